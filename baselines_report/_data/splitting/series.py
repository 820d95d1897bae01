"""Folds for forecasts, with held-out units or split in time."""

from functools import cached_property, partial

import numpy as np

from baselines_report._base.errors import refusal
from baselines_report._base.types import Array, Record
from baselines_report._data.reading.dataset import Dataset
from baselines_report._data.reading.target import TRANSFORMS
from baselines_report._data.splitting.folds import Fold, Round, SeriesFold, Truth, Validation, sample
from baselines_report._data.splitting.origins import Given, Origins, Windows, last_slot_where
from baselines_report._data.splitting.panel import Cases, Panel, offsets_of, range_sums, ranges
from baselines_report._data.splitting.sides import TEST, TRAIN, UNNAMED, VALIDATION, Sides
from baselines_report._data.splitting.unit_validation import unit_folds
from baselines_report._spec.schema import Spec

_TUNING_SERIES = 2000
_TUNING_WINDOWS = 3
_CASES_PER_WINDOW = 40
_REFITS = 10
_COHORTS = 4


class SeriesPlanner:
    def __init__(self, spec: Spec, dataset: Dataset, sides: Sides, given: Given | None) -> None:
        self.spec, self.dataset, self.sides = spec, dataset, sides
        usable = (sides.phase != UNNAMED) & np.isfinite(dataset.y)
        self.rows = None if usable.all() else np.flatnonzero(usable)
        self.panel = self._panel()
        self.origins = Origins(spec, dataset, sides, self.panel, given)
        self.timeline = self.origins.timeline
        self.unit = dataset.unit.codes[dataset.offsets[:-1]]
        self.nothing = np.full(len(self.unit), -1)
        self.without_history = 0

    def rounds(self) -> tuple[list[Round], Truth, Record]:
        # Training units' later rows are fair only where time is each unit's own age, not a date.
        with_peers = bool(self.sides.partitions) and not self.timeline.clock.dated
        rounds: list[Round] = []
        truths: list[Truth] = []
        horizon = 0
        for index, (label, side) in enumerate(self.sides.partitions.items() or [(None, None)]):
            tested = np.arange(len(self.unit)) if side is None else np.flatnonzero(side[self.unit] == TEST)
            windows = self._answerable(self.origins.windows(tested), count=True)
            if not len(windows):
                continue
            horizon = max(horizon, int(np.median(windows.last - windows.slot)))
            if side is not None and with_peers:
                built = [self._peer_round(label, side, windows, index)]
            else:
                training = self._training_slots(side, windows)
                built = [self._time_round(label, side, training, part, index) for part in self._cohorts(windows)]
            rounds += [round_ for round_, _ in built]
            truths += [truth for _, truth in built]
        design = {"form": "peers" if with_peers else "history", "horizon": horizon}
        return rounds, Truth.join(truths), design | {"series_without_history": self.without_history}

    def _panel(self) -> Panel:
        data = self.dataset
        rows = slice(None) if self.rows is None else self.rows
        past, future, static = (
            np.array([feature.kind == kind for feature in data.features], bool) for kind in ("past", "future", "static")
        )
        return Panel(
            data.offsets if self.rows is None else np.searchsorted(self.rows, data.offsets),
            data.time[rows],
            data.slot[rows],
            TRANSFORMS[self.spec.data.transform].forward(data.y[rows]),
            data.x[:, past][rows],
            data.x[:, future][rows],
            data.x[data.offsets[:-1]][:, static],
        )

    def _data_rows(self, panel_rows: Array) -> Array:
        return panel_rows if self.rows is None else self.rows[panel_rows]

    def _rows_until(self, last_slot: Array) -> Array:
        ends = self.panel.end_at(np.arange(len(last_slot)), last_slot)
        return self._data_rows(ranges(self.panel.offsets[:-1], ends))

    def _answerable(self, windows: Windows, count: bool = False) -> Windows:
        """Keeps the windows that have both a history and something to score."""
        end = self.panel.end_at(windows.series, windows.slot)
        asked = self.panel.end_at(windows.series, windows.last) > end
        has_history = end > self.panel.offsets[windows.series]
        if count:
            self.without_history += len(np.setdiff1d(windows.series[asked], windows.series[has_history]))
        return windows.take(asked & has_history)

    def _per_series(self, windows: Windows, reduce: np.ufunc) -> Array:
        """Each series' earliest or latest origin slot; -1 for a series with no window."""
        slots = self.nothing.copy()
        slots[windows.series] = windows.slot
        reduce.at(slots, windows.series, windows.slot)
        return slots

    def _cases(self, windows: Windows, seen: Panel) -> tuple[Cases, Array]:
        """The forecasts as baselines see them, and the panel rows that answer them."""
        start, end = (self.panel.end_at(windows.series, slot) for slot in (windows.slot, windows.last))
        rows = ranges(start, end)
        cases = Cases(
            seen, windows.series, seen.end_at(windows.series, windows.slot), windows.time, windows.rank,
            offsets_of(end - start), self.panel.time[rows], self.panel.slot[rows], self.panel.future[rows],
        )  # fmt: skip
        return cases, rows

    def _fold(
        self, windows: Windows, train_last: Array, index: int, peers: Windows | None = None
    ) -> tuple[Fold, Truth]:
        seen_last = self._per_series(windows, np.maximum)
        seen = self.panel.until(seen_last)
        train = seen if np.array_equal(seen_last, train_last) else self.panel.until(train_last)
        cases, rows = self._cases(windows, seen)
        peer_cases, peer_rows = (None, None) if peers is None else self._cases(peers, train)
        fold = SeriesFold(train, cases, peer_cases, None if peer_rows is None else self.panel.y[peer_rows])
        data_rows = self._data_rows(rows)
        spread = partial(np.repeat, repeats=np.diff(cases.offsets))
        uses_mase = "mase" in (self.spec.metric.name, *self.spec.metric.also)
        origin_slot = spread(windows.slot.astype(self.panel.slot.dtype))
        truth = Truth(
            data_rows, self.dataset.y[data_rows], spread(self.unit[windows.series]),
            np.full(len(rows), index, np.int16), spread(windows.time), origin_slot,
            spread(windows.rank.astype(np.int32)), cases.slot - origin_slot,
            spread(self._mase_scale(windows)) if uses_mase else np.empty(0),
        )  # fmt: skip
        return fold, truth

    @cached_property
    def _seasonal_changes(self) -> tuple[Array, Array]:
        panel, season = self.panel, self.spec.data.season
        y = TRANSFORMS[self.spec.metric.transform].forward(self.dataset.y[self._data_rows(np.arange(len(panel.y)))])
        before = panel.end_at(panel.series, panel.slot - season) - 1
        found = (before >= panel.offsets[panel.series]) & (panel.slot[before] == panel.slot - season)
        return np.where(found, np.abs(y - y[before]), 0), found.astype(float)

    def _mase_scale(self, windows: Windows) -> Array:
        start, end = self.panel.offsets[windows.series], self.panel.end_at(windows.series, windows.slot)
        total, count = (range_sums(values, start, end) for values in self._seasonal_changes)
        return np.where(total > 0, total / np.maximum(count, 1), np.nan)

    def _whole(self, units: Array) -> Array:
        """The last slots that keep these units' series, up to the last scored time, and no others."""
        return np.where(np.isin(self.unit, units), self.origins.end, -1)

    def _peer_round(self, label: str | None, side: Array, windows: Windows, index: int) -> tuple[Round, Truth]:
        train_last = self._whole(np.flatnonzero((side == TRAIN) | (side == VALIDATION)))
        peers, windows = self.origins.peer_windows(np.flatnonzero(train_last >= 0), windows)
        peers = self._answerable(peers)
        if not len(peers):
            remedy = "Held-out units need training units that run past the origin. Or split in time only."
            raise refusal("split", "no training unit has rows on both sides of the origin.", remedy)
        fold, truth = self._fold(windows, train_last, index, peers)
        validation = partial(self._peer_validation, side, peers)
        return Round(label, [fold], validation, partial(self._rows_until, train_last)), truth

    def _peer_validation(self, side: Array, peers: Windows) -> Validation:
        most = max(self.spec.tuning.folds, _TUNING_SERIES * len(np.unique(self.unit[peers.series])) // len(peers))
        pairs, design = unit_folds(self.spec, side, most)
        built = []
        for index, (fitted, held) in enumerate(pairs):
            own, asked = (peers.take(np.isin(self.unit[peers.series], units)) for units in (fitted, held))
            if len(own) and len(asked):
                built.append(self._fold(asked, self._whole(fitted), index, own))
        return Validation([fold for fold, _ in built], Truth.join([truth for _, truth in built]), design)

    def _cohorts(self, windows: Windows) -> list[Windows]:
        """Groups series by the date of their first origin, so that an early one does not starve the rest."""
        if not self.timeline.clock.dated:
            return [windows]
        _, first, of_window = np.unique(windows.series, return_index=True, return_inverse=True)
        dates = np.sort(windows.time[first])
        floors = dates[:1]
        while len(floors) < _COHORTS:
            cohort = np.searchsorted(floors, dates, side="right") - 1
            later = np.searchsorted(cohort, cohort, side="right") - np.arange(len(dates))
            gain = (dates - floors[cohort]) * later / len(dates)
            if gain.max() <= 0.02 * dates[-1]:  # Dates count from the earliest row, so this is 2% of the span.
                break
            floors = np.sort(np.append(floors, dates[gain.argmax()]))
        cohort = np.searchsorted(floors, windows.time[first], side="right")[of_window] - 1
        return [windows.take(cohort == index) for index in range(len(floors))]

    def _known_at(self, windows: Windows, allowed: Array) -> Array:
        """The last slots that a fit across series may use for these forecasts."""
        own = self._per_series(windows, np.minimum)
        last = np.where(own >= 0, np.minimum(own, allowed), allowed)
        if self.timeline.clock.dated:
            last = np.minimum(last, self.timeline.slots_at(windows.time.min()))
        return last

    def _training_slots(self, side: Array | None, windows: Windows) -> Array:
        """Each series' last slot that no forecast scores."""
        if side is not None:
            return self._whole(np.flatnonzero((side == TRAIN) | (side == VALIDATION)))
        return self._per_series(windows, np.minimum) if self.origins.first is None else self.origins.first

    def _time_round(
        self, label: str | None, side: Array | None, training: Array, windows: Windows, index: int
    ) -> tuple[Round, Truth]:
        built, ranks = [], np.unique(windows.rank)
        for part in np.array_split(ranks, min(_REFITS, len(ranks))):
            block = windows.take(np.isin(windows.rank, part))
            # As the origin rolls on, the rows behind it become training data, unless the unit is held out.
            allowed = np.maximum(training, self._per_series(block, np.minimum)) if side is None else training
            built.append(self._fold(block, self._known_at(block, allowed), index))
        before_first = self._known_at(windows, training)
        validation = partial(self._time_validation, before_first, windows, side)
        round_ = Round(label, [fold for fold, _ in built], validation, partial(self._rows_until, before_first))
        return round_, Truth.join([truth for _, truth in built])

    def _time_validation(self, known: Array, tested: Windows, side: Array | None) -> Validation:
        """Windows counted back from the end of what is known before the first origin."""
        known = np.minimum(known, self.panel.last_slot)
        pool = np.flatnonzero((known >= self.panel.first_slot) & (self.panel.length > 0))
        series = sample(pool, _TUNING_SERIES, self.spec.seed)
        allowed = self.nothing.copy()
        allowed[series] = known[series]
        if side is not None and (side[self.unit[series]] == VALIDATION).any():
            series = series[side[self.unit[series]] == VALIDATION]
        if self.timeline.clock.dated and len(series):
            ends = self.timeline.time_at(series, known[series])
            series = series[ends >= np.median(ends)]
        if self.sides.kind == "column_time" and (self.sides.phase == VALIDATION).any():
            slot = last_slot_where(self.dataset, self.sides.phase == TRAIN)[series]
            parts = [self.timeline.windows(series, slot, known[series], np.zeros_like(series))]
            design: Record = {"kind": "declared_rows"}
        else:
            parts, design = self._back_windows(series, known, int(np.median(tested.last - tested.slot)))
        parts = [part for part in map(self._answerable, parts) if len(part)]
        built = [self._fold(part, self._known_at(part, allowed), index) for index, part in enumerate(parts)]
        truth = Truth.join([truth for _, truth in built])
        design |= {"folds": len(built), "units": len(np.unique(truth.unit)), "of": len(np.unique(self.unit[pool]))}
        return Validation([fold for fold, _ in built], truth, design)

    def _back_windows(self, series: Array, known: Array, horizon: int) -> tuple[list[Windows], Record]:
        if not len(series):
            return [], {"kind": "windows"}
        first = self.panel.first_slot
        length = int(np.median(known[series] - first[series] + 1))
        horizon = max(1, min(horizon, length // 2))
        # With few series, one origin a window is too little to choose on.
        origins = max(1, min(-(-_CASES_PER_WINDOW // len(series)), length // (2 * _TUNING_WINDOWS * horizon)))
        parts = []
        for window in range(_TUNING_WINDOWS):
            back = (window * origins + np.arange(origins, 0, -1)) * horizon
            each, slot = np.repeat(series, origins), (known[series, None] - back).ravel()
            part = self.timeline.windows(each, slot, slot + horizon, np.zeros_like(each))
            # A short history no longer resembles the test's, so its series sits out.
            left = slot - first[each] + 1
            parts.append(part.take(left >= np.maximum(2, (known - first + 1)[each] // 2)))
        return parts, {"kind": "windows", "horizon": horizon, "origins": origins}

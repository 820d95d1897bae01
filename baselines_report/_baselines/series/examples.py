"""Turns series into a learning problem: from recent changes, predict each step's change from the last value."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from baselines_report._base.types import Array
from baselines_report._baselines.encoding import Encoder
from baselines_report._baselines.protocol import Problem, Settings
from baselines_report._baselines.series.seasons import MOST_CYCLES, Seasons, estimate_seasons
from baselines_report._data.reading.features import Feature
from baselines_report._data.splitting.folds import SeriesFold, sample
from baselines_report._data.splitting.panel import Cases, Panel, ranges

SCALES = ("raw", "spread", "log", "log_spread")
MEMORY = 0.85
_MOST_KNOTS = 24
_MOST_SEASONAL_KNOTS = 400
_UNBLOCKED_LAGS = 24
_FEATURE_LAGS = 100
_MOST_LAGS = 2000
_MOST_CELLS = 5_000_000


@dataclass(frozen=True)
class Histories:
    """Origins in a panel, each with its own scale."""

    panel: Panel
    series: Array
    last: Array
    """The last observed row."""
    changes: Array
    """(origins, lags) earlier values minus the last one, on the learning scale; newest first."""
    knee: Array | None
    """On a log scale, the size below which it turns linear, so that zeros and negatives are fine."""
    level: Array
    spread: Array
    seasons: Seasons
    """Estimated at each origin from its own past, so that training examples look like real forecasts."""

    def __len__(self) -> int:
        return len(self.series)

    @property
    def slot(self) -> Array:
        return self.panel.slot[self.last]

    def scaled(self, rows: Array, which: Array) -> Array:
        y = self.seasons.remove(self.panel.y[rows], which, self.panel.slot[rows])
        y = y if self.knee is None else np.arcsinh(y / self.knee[which])
        return np.asarray((y - self.level[which]) / self.spread[which])

    def long_slopes(self, season: int) -> Array:
        """(origins, 2) the change per step over about half of the history and over all of it, beyond any lags."""
        elapsed = self.slot - self.panel.first_slot[self.series]
        back = (elapsed[:, None] * np.array([0.5, 1])).astype(int) // season * season
        rows = self.panel.end_at(self.series[:, None], self.slot[:, None] - back) - 1
        return np.asarray(-self.scaled(rows, np.arange(len(self))[:, None]) / np.maximum(back, 1))

    def unscaled(self, change: Array, which: Array) -> Array:
        y = change * self.spread[which] + self.level[which]
        return np.asarray(y if self.knee is None else np.sinh(y) * self.knee[which])


def _histories(cases: Cases, lags: int, season: int, scale: str, adjustment: Settings) -> Histories:
    panel, series, last = cases.panel, cases.series, cases.end - 1
    seasons = estimate_seasons(cases, season, adjustment) if len(cases) else Seasons()
    first = panel.slot[panel.offsets[series], None]
    wanted = panel.slot[last, None] - np.arange(lags + 1)
    real = wanted >= first
    # Before a series starts, its first season stands in.
    slots = np.minimum(np.where(real, wanted, first + (wanted - first) % season), wanted[:, :1])
    rows = panel.end_at(series[:, None], slots) - 1
    y, knee = seasons.remove(panel.y[rows], np.arange(len(rows))[:, None], panel.slot[rows]), None
    if scale.startswith("log"):
        knee = 0.01 * np.abs(y).mean(axis=1)
        knee[knee == 0] = 1
        y = np.arcsinh(y / knee[:, None])
    spread = np.ones(len(y))
    if scale.endswith("spread"):
        spread = (np.abs(np.diff(y, axis=1)) * real[:, 1:]).sum(axis=1) / np.maximum(real[:, 1:].sum(axis=1), 1)
        spread = np.maximum(spread, 1e-6 * np.abs(y[:, 0]) + 1e-100)
    return Histories(panel, series, last, (y[:, 1:] - y[:, :1]) / spread[:, None], knee, y[:, 0], spread, seasons)


class Examples:
    def __init__(
        self,
        fold: SeriesFold,
        problem: Problem,
        *,
        lags: int,
        scale: str,
        most: int,
        origins: str = "all",
        seasonality: str = "none",
        memory: float = MEMORY,
    ) -> None:
        self.fold, self.problem = fold, problem
        cases, panel, season = fold.query, fold.train, problem.season
        lags = min(lags, _MOST_LAGS)
        if fold.peers is not None and origins == "same":
            last = fold.peers.end - 1
        else:
            # Origins with almost no history behind them teach little about the real ones.
            needed = np.minimum(min(lags, max(4, season + 1)), panel.length // 3)
            last = ranges(panel.offsets[:-1] + needed, np.maximum(panel.offsets[1:] - 1, panel.offsets[:-1] + needed))
        width = lags if seasonality == "none" else max(lags, min(problem.history, MOST_CYCLES * season))
        last = sample(last, min(most, _MOST_CELLS // width), problem.seed)
        series = np.searchsorted(panel.offsets, last, side="right") - 1
        adjustment = {"seasonality": seasonality, "memory": memory}
        self.train = _histories(Cases.unasked(panel, series, last + 1), lags, season, scale, adjustment)
        self.query = _histories(cases, lags, season, scale, adjustment)
        self.parts = self.train, self.query
        self.step = cases.step
        self.scale = scale

    @cached_property
    def knots(self) -> Array:
        """The steps that get a model of their own. Steps between them are interpolated."""
        furthest = int(self.step.max())
        most = _MOST_SEASONAL_KNOTS if self.problem.season > 1 else _MOST_KNOTS
        return np.unique(np.linspace(1, furthest, min(furthest, most)).round().astype(int))

    def target_rows(self, step: Array, which: Array) -> tuple[Array, Array]:
        """The training rows ``step`` slots after these origins, and whether they exist."""
        train = self.train
        slot = train.slot[which] + step
        rows = train.panel.end_at(train.series[which], slot) - 1
        return rows, train.panel.slot[rows] == slot

    def targets(self, step: Array, which: Array | None = None) -> Array:
        which = np.arange(len(self.train))[:, None] if which is None else which
        rows, found = self.target_rows(step, which)
        return np.where(found, np.clip(self.train.scaled(rows, which), *self._range), np.nan)

    @cached_property
    def _range(self) -> tuple[float, float]:
        """A change after a flat stretch is huge on the spread scale, and must not dominate the fit."""
        limit = 10.0 + 3 * self.step.max() if self.scale.endswith("spread") else np.inf
        return -limit, limit

    def brackets(self) -> tuple[Array, Array, Array]:
        """Per query row: the knots on either side of its step, and the share of the later one."""
        position = np.interp(self.step, self.knots, np.arange(len(self.knots)))
        return position.astype(int), np.ceil(position).astype(int), position % 1

    def between_knots(self, at_knots: Array) -> Array:
        """Query rows' values from (cases, knots) values."""
        (left, right, share), case = self.brackets(), self.fold.query.case
        return np.asarray(at_knots[case, left] * (1 - share) + at_knots[case, right] * share)

    def restore(self, change: Array) -> Array:
        cases = self.fold.query
        values = self.query.seasons.restore(cases, self.query.unscaled(change, cases.case))
        never_negative = cases.each(cases.length, lambda tail: tail.y.min(axis=1)) >= 0
        return np.where(never_negative[cases.case] & self.problem.untransformed, np.maximum(values, 0), values)

    def lag_matrices(self) -> tuple[Array, Array]:
        """Changes on a common scale. Without a season, distant lags are averaged in widening blocks."""
        lags = self.train.changes.shape[1]
        size = float(np.sqrt(np.mean(self.train.changes**2))) or 1.0
        if self.problem.season > 1 or lags <= _UNBLOCKED_LAGS:
            return self.train.changes / size, self.query.changes / size
        edges = np.unique(np.geomspace(1, lags + 1, _UNBLOCKED_LAGS + 1).round().astype(int)) - 1
        train, query = (np.add.reduceat(p.changes, edges[:-1], axis=1) / np.diff(edges) / size for p in self.parts)
        return train, query

    def context(self) -> tuple[Array, Array]:
        """What else is known at the origin: static features, the others' recent values, and long-run slopes."""
        problem = self.problem
        varying = [*problem.of_kind("past"), *problem.of_kind("future")]
        numeric = np.array([feature.levels is None for feature in varying], bool)
        features = [*problem.of_kind("static"), *varying]
        depth = max(3, min(self.train.changes.shape[1] + 1, _UNBLOCKED_LAGS, _FEATURE_LAGS // max(numeric.sum(), 1)))
        matrices = []
        for part in self.parts:
            rows = np.maximum(part.last[:, None] - np.arange(max(depth, 8)), part.panel.offsets[part.series, None])
            recent = np.concatenate([part.panel.past[rows], part.panel.future[rows]], axis=2)
            earlier = [*(recent[:, lag, numeric] for lag in range(1, depth)), recent[:, :, numeric].mean(axis=1)]
            columns = [part.panel.static[part.series], recent[:, 0], *earlier, part.long_slopes(problem.season)]
            if self.scale == "raw" or problem.has_peers:
                columns.append(part.panel.y[part.last, None])
            if problem.has_peers:
                columns.append(part.panel.time[part.last, None])
            matrices.append(np.hstack(columns))
        features += [Feature("", "static")] * (matrices[0].shape[1] - len(features))
        encode = Encoder(features, matrices[0])
        return encode(matrices[0]), encode(matrices[1])

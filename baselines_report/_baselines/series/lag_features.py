"""Turns series into a regression: from lag features at an origin, predict each later step's change."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import TypeAlias

import numpy as np

from baselines_report._base import Array
from baselines_report._base.sampling import sample, sample_of
from baselines_report._baselines.base import Problem
from baselines_report._baselines.series.histories import Framing, Histories, scale_histories
from baselines_report._baselines.series.seasons import Seasons, estimate_seasons, period_in_slots
from baselines_report._data.splitting import Cases, SeriesFold, offsets_of
from baselines_report._inputs.encoder import Encoder
from baselines_report._inputs.numbers import Number

# These bound the time and memory.
_MOST_CELLS = 5_000_000
_CASES_AT_ONCE = 5000
_MOST_KNOTS = 24
_MOST_SEASONAL_KNOTS = 400
_MOST_SEPARATE_LAGS = 24
_MOST_COVARIATE_COLUMNS = 100
_CYCLES_IN_A_LONG_HISTORY = 6
# Heuristics.
_SHORTEST_HISTORY = 4
_FEWEST_COVARIATE_VALUES = 3
_FEWEST_VALUES_IN_COVARIATE_MEAN = 8
_LARGEST_CHANGE = 10.0  # In units of the series' divisor.
_LARGEST_CHANGE_PER_STEP = 3
# From histories to a matrix of inputs, or to the change at each of their query rows.
Mapper: TypeAlias = Callable[[Histories], Array]


class Examples:
    """At most ``most`` origins in the training series, and the way to put any other origin in the same terms."""

    def __init__(self, fold: SeriesFold, problem: Problem, framing: Framing, most: int) -> None:
        self.fold = fold
        self.problem = problem
        self.framing = framing
        self.period = period_in_slots(problem, framing.period)
        cases = self._training_origins(most)
        self.train = scale_histories(cases, problem.season, framing, self._training_seasons(cases))

    def _training_origins(self, most: int) -> Cases:
        panel = self.fold.train
        lags = self.framing.lags
        width = lags if self.framing.seasonality == "none" else max(lags, self.period)
        most = min(most, _MOST_CELLS // width)
        if self.fold.training_cases is not None and self.framing.origins == "same":
            last_rows = sample(self.fold.training_cases.end - 1, most, self.problem.seed)
        else:
            # Origins with almost no history behind them teach little about the real ones.
            wanted = min(lags, max(_SHORTEST_HISTORY, self.problem.season + 1))
            earliest = panel.offsets[:-1] + np.minimum(wanted, panel.length // 3)
            last_rows = _sample_of_ranges(
                earliest, np.maximum(panel.offsets[1:] - 1, earliest), most, self.problem.seed
            )
        series = np.searchsorted(panel.offsets, last_rows, "right") - 1
        return Cases.unasked(panel, series, last_rows + 1)

    def _training_seasons(self, cases: Cases) -> Seasons:
        """The cases' seasonal indices. To save time, neighbouring origins share those of the earliest among them."""
        if not len(cases) or self.framing.seasonality == "none":
            return Seasons()
        is_long = cases.length > _CYCLES_IN_A_LONG_HISTORY * self.period
        stride = np.where(is_long, self.period, max(self.period // 4, 1))
        earlier_ends = cases.end - (cases.length - 1) % stride
        ends, first_case, row = np.unique(earlier_ends, return_index=True, return_inverse=True)
        return replace(self._seasons(Cases.unasked(cases.panel, cases.series[first_case], ends)), row=row)

    def _seasons(self, cases: Cases) -> Seasons:
        return estimate_seasons(cases, self.period, seasonality=self.framing.seasonality, memory=self.framing.memory)

    @cached_property
    def knots(self) -> Array:
        """The steps that get a model of their own. Steps between them are interpolated."""
        reach = self.fold.reach
        most = _MOST_SEASONAL_KNOTS if self.problem.season > 1 else _MOST_KNOTS
        return np.unique(np.linspace(1, reach, min(reach, most)).round().astype(int))

    def target_rows(self, step: Array, origin: Array) -> tuple[Array, Array]:
        """The training rows ``step`` slots after these training origins, and whether they exist."""
        train = self.train
        slot = train.slot[origin] + step
        rows = train.panel.end_at(train.cases.series[origin], slot) - 1
        return rows, train.panel.slot[rows] == slot

    def targets(self, step: Array, origin: Array) -> Array:
        """The changes ``step`` slots after these training origins. NaN where no row lies there."""
        rows, exists = self.target_rows(step, origin)
        changes = self.train.scaled(rows, origin)
        if self.framing.scale.endswith(("spread", "mean")):
            # After a flat stretch the divisor is tiny, and one change must not dominate the fit.
            limit = _LARGEST_CHANGE + _LARGEST_CHANGE_PER_STEP * self.fold.reach
            changes = np.clip(changes, -limit, limit)
        return np.where(exists, changes, np.nan)

    def targets_at_knots(self) -> Array:
        """(training origins, knots)"""
        return self.targets(self.knots[None], np.arange(len(self.train))[:, None])

    def forecast(self, cases: Cases, predict_changes: Mapper) -> Array:
        """(..., query rows) forecasts of other cases. A series that was never negative stays so."""
        parts = []
        for block in cases.blocks(_CASES_AT_ONCE):
            histories = scale_histories(block, self.problem.season, self.framing, self._seasons(block))
            parts.append(histories.seasons.restore(block, histories.unscaled(predict_changes(histories), block.case)))
        values = np.concatenate(parts, axis=-1)
        if not self.problem.modelled_on:
            negative = np.flatnonzero(cases.panel.y < 0)
            never_negative = np.searchsorted(negative, cases.start) == np.searchsorted(negative, cases.end)
            np.maximum(values, 0, out=values, where=never_negative[cases.case])
        return values

    @cached_property
    def _typical_change(self) -> float:
        return float(np.sqrt(np.mean(self.train.changes**2))) or 1.0

    def lags(self, histories: Histories) -> Array:
        """(cases, columns) standardised lag features. Without a season, far lags are averaged in widening blocks."""
        lags = self.framing.lags
        if self.problem.season > 1 or lags <= _MOST_SEPARATE_LAGS:
            return histories.changes / self._typical_change
        edges = np.unique(np.geomspace(1, lags + 1, _MOST_SEPARATE_LAGS + 1).round().astype(int)) - 1
        block_means = np.add.reduceat(histories.changes, edges[:-1], axis=1) / np.diff(edges)
        return block_means / self._typical_change

    def covariates(self, histories: Histories) -> Array:
        """(cases, columns) what else is known at the origin, encoded: features, their lags, and long-run slopes."""
        encode, train = self._encoded_covariates
        return train if histories is self.train else encode(self._raw_covariates(histories))

    @cached_property
    def _encoded_covariates(self) -> tuple[Encoder, Array]:
        train = self._raw_covariates(self.train)
        declared = [each for kind in ("static", "past", "future") for each in self.problem.features_that_are(kind)]
        derived = [Number(name="")] * (train.shape[1] - len(declared))
        encode = Encoder(declared + derived, train)
        return encode, encode(train)

    def _raw_covariates(self, histories: Histories) -> Array:
        """(cases, columns) the declared features at the origin come first, and all further columns are numbers."""
        problem = self.problem
        panel = histories.panel
        columns = [
            panel.static[histories.cases.series],
            *self._lagged_covariates(histories),
            histories.long_slopes(problem.season),
        ]
        if self.framing.scale == "raw" or problem.has_training_units:
            columns.append(panel.y[histories.last, None])
        if problem.has_training_units:
            columns.append(panel.time[histories.last, None])
        return np.hstack(columns)

    def _lagged_covariates(self, histories: Histories) -> list[Array]:
        """The time-varying features at the origin; then the numeric ones at each lag, and their recent mean."""
        panel = histories.panel
        varying = [*self.problem.features_that_are("past"), *self.problem.features_that_are("future")]
        numeric = np.array([feature.is_quantity for feature in varying], bool)
        affordable = _MOST_COVARIATE_COLUMNS // max(numeric.sum(), 1)
        depth = max(_FEWEST_COVARIATE_VALUES, min(self.framing.lags + 1, _MOST_SEPARATE_LAGS, affordable))
        ages = np.arange(max(depth, _FEWEST_VALUES_IN_COVARIATE_MEAN))
        rows = np.maximum(histories.last[:, None] - ages, histories.cases.start[:, None])
        recent = np.concatenate([panel.past[rows], panel.future[rows]], axis=2)  # (cases, ages, features)
        lagged = [recent[:, lag, numeric] for lag in range(1, depth)]
        return [recent[:, 0], *lagged, recent[:, :, numeric].mean(axis=1)]


def _sample_of_ranges(start: Array, end: Array, most: int, seed: int) -> Array:
    """At most ``most`` of the rows in the ranges from each start to its end, without listing them all."""
    offsets = offsets_of(end - start)
    positions = sample_of(int(offsets[-1]), most, seed)
    within = np.searchsorted(offsets, positions, "right") - 1
    return np.asarray(start[within] + positions - offsets[within])

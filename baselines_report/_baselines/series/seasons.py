"""Seasonal adjustment by classical decomposition, with indices that favour recent cycles and shrink if noisy."""

from dataclasses import dataclass

import numpy as np

from baselines_report._base import Array, limits
from baselines_report._baselines.base import Problem
from baselines_report._baselines.settings import FRACTION, Domain, Setting, Settings, Space
from baselines_report._data.splitting import Cases, SeriesFold, Tail
from baselines_report._schema import Details

SEASON_SETTINGS = {
    "seasonality": Setting("none", Domain(("none", "additive", "multiplicative"))),
    "memory": Setting(1, FRACTION),
    "period": Setting("season", Domain(("season",), whole=True, lowest=2, highest=limits.SEASON)),
}
# Heuristics: the cycles that indices are estimated from, and those that a longer period needs to be tried.
_FEWEST_CYCLES = 4
_MOST_CYCLES = 30
_NEGLIGIBLE_CYCLE_WEIGHT = 0.02
_CYCLES_FOR_A_LONGER_PERIOD = 2.5
_SMALLEST_FACTOR = 0.01  # Values are divided by it.


def _longer_periods(problem: Problem) -> list[int]:
    return [period for period in problem.longer_seasons if _CYCLES_FOR_A_LONGER_PERIOD * period < problem.history]


def period_space(problem: Problem) -> Space:
    """The periods to search: the season, and the longer ones that the histories hold a few times."""
    longer = _longer_periods(problem)
    return {"period": ["season", *longer]} if longer else {}


def with_longer_period(problem: Problem, guess: Settings) -> list[Settings]:
    """The guess with the shortest of the longer periods. Empty if there is none."""
    return [guess | {"period": period} for period in _longer_periods(problem)[:1]]


def period_in_slots(problem: Problem, period: int | str) -> int:
    return problem.season if period == "season" else int(period)


def season_space(problem: Problem) -> Space:
    """The seasonal settings to search. Empty if the series have no cycle."""
    if problem.season == 1 and not _longer_periods(problem):
        return {}
    return {
        "seasonality": ["none", "additive", "multiplicative"],
        "memory": [1, 0.9, 0.75, 0.5, 0.2],
        **period_space(problem),
    }


@dataclass(frozen=True, kw_only=True)
class Seasons:
    """Seasonal indices: y = adjusted × factor + shift. Without them, nothing is adjusted."""

    factor: Array | None = None  # (cases, period)
    shift: Array | None = None  # (cases, period)
    row: Array | None = None
    """Each case's row in both, if cases share rows."""

    def _cells(self, case: Array, slot: Array) -> Array:
        """Positions in the flattened indices, which are quicker to read than pairs."""
        assert self.factor is not None
        row = case if self.row is None else self.row[case]
        period = self.factor.shape[1]
        return np.asarray(row * period + slot % period)

    def adjusted(self, tail: Tail) -> Array:
        """(cases, width) the seasonally adjusted values."""
        return tail.y if self.factor is None else self.remove(tail.y, tail.cases[:, None], tail.slot)

    def remove(self, y: Array, case: Array, slot: Array) -> Array:
        """The seasonally adjusted ``y``. The three arrays broadcast together."""
        if self.factor is None or self.shift is None:
            return y
        cells = self._cells(case, slot)
        return np.asarray((y - self.shift.take(cells)) / self.factor.take(cells))

    def restore(self, cases: Cases, adjusted: Array) -> Array:
        """(..., query rows) forecasts with the season put back."""
        if self.factor is None or self.shift is None:
            return adjusted
        cells = self._cells(cases.case, cases.slot)
        return np.asarray(adjusted * self.factor.take(cells) + self.shift.take(cells))

    def details(self) -> Details:
        if self.factor is None or self.shift is None:
            return Details()
        unadjusted = ((self.factor == 1) & (self.shift == 0)).all(axis=1)
        return Details(unadjusted=int(unadjusted.sum()))


def seasons_of(fold: SeriesFold, problem: Problem, settings: Settings) -> Seasons:
    """The indices of a fold's query, which a task's trials share."""

    def estimate() -> Seasons:
        period = period_in_slots(problem, settings["period"])
        return estimate_seasons(fold.query, period, seasonality=settings["seasonality"], memory=settings["memory"])

    key = [fold.query.origin.tobytes(), *(settings[name] for name in SEASON_SETTINGS)]
    return fold.once("seasons", key, estimate)


def estimate_seasons(cases: Cases, period: int, *, seasonality: str, memory: float | str) -> Seasons:
    """Each case's indices, from its own history. A cycle weighs ``memory`` times as much as the next."""
    if period == 1 or seasonality == "none":
        return Seasons()
    decay = 1 if isinstance(memory, str) else memory

    def factor_and_shift(tail: Tail) -> Array:
        # Ratios need positive values; other series are adjusted additively.
        by_ratio = (tail.y > 0).all(axis=1, keepdims=True) & (seasonality == "multiplicative")
        trend = _trend_cycle(tail, period)
        with np.errstate(all="ignore"):
            detrended = np.where(by_ratio, tail.y / trend - 1, tail.y - trend)
        profile = _shrunk_profile(tail, detrended, decay ** (tail.age / period), period)
        factor = np.where(by_ratio, np.maximum(1 + profile, _SMALLEST_FACTOR), 1)
        shift = np.where(by_ratio, 0, profile)
        return np.stack([factor, shift], axis=1)

    indices = cases.each(cases.window(_cycles_used(decay) * period), factor_and_shift)
    return Seasons(factor=indices[:, 0].copy(), shift=indices[:, 1].copy())


def _cycles_used(decay: float) -> int:
    if decay == 1:
        return _MOST_CYCLES
    return int(np.clip(np.log(_NEGLIGIBLE_CYCLE_WEIGHT) / np.log(decay), _FEWEST_CYCLES, _MOST_CYCLES))


def _centred_moving_average(y: Array, period: int) -> Array:
    """The means of each row over one period, without the half period at either end."""
    sums = np.pad(np.cumsum(y, axis=1), ((0, 0), (1, 0)))
    means = (sums[:, period:] - sums[:, :-period]) / period
    return means if period % 2 else (means[:, 1:] + means[:, :-1]) / 2


def _trend_cycle(tail: Tail, period: int) -> Array:
    """(cases, width) the centred moving average, extended at each end along the slope of the outermost cycle.

    NaN in the padding, and for a history of at most one and a half cycles.
    """
    width = tail.y.shape[1]
    half = period // 2
    if width <= 2 * half:
        return np.full(tail.y.shape, np.nan)
    means = _centred_moving_average(tail.y, period)

    def mean_at(column: Array) -> Array:
        return np.take_along_axis(means, column, axis=1)

    # These count the columns of `means`. `first` is the earliest that is free of padding.
    observed = tail.seen.sum(axis=1, keepdims=True)
    last = means.shape[1] - 1
    first = np.minimum(width - observed, last)
    column = np.arange(width) - half
    nearest = np.clip(column, first, last)

    run = np.minimum(period, last - first)
    rise = np.where(column < first, mean_at(first + run) - mean_at(first), means[:, -1:] - mean_at(last - run))
    nearest_mean = mean_at(nearest)
    trend = nearest_mean + rise / np.maximum(run, 1) * (column - nearest)
    # An extension that crosses zero would flip the sign of the ratios to it.
    trend = np.where(trend * nearest_mean > 0, trend, nearest_mean)
    return np.where(tail.seen & (observed >= period + half + 1), trend, np.nan)


def _shrunk_profile(tail: Tail, detrended: Array, weight: Array, period: int) -> Array:
    """(cases, period) the weighted mean at each position, centred, and shrunk by the share of it that is noise."""
    cases = len(detrended)
    cell = (np.arange(cases)[:, None] * period + tail.slot % period).ravel()
    known = np.isfinite(detrended)
    detrended = np.where(known, detrended, 0)
    weight = np.where(known, weight, 0)

    def sum_per_position(values: Array) -> Array:
        return np.bincount(cell, values.ravel(), cases * period).reshape(-1, period)

    total_weight = np.maximum(sum_per_position(weight), 1e-150)
    profile = sum_per_position(weight * detrended) / total_weight

    residuals = detrended - profile.ravel()[cell].reshape(detrended.shape)
    inverse_sample_size = sum_per_position(weight**2) / total_weight**2
    degrees_of_freedom = (total_weight * (1 - inverse_sample_size)).sum(axis=1)
    residual_variance = (weight * residuals**2).sum(axis=1) / np.maximum(degrees_of_freedom, 1e-150)
    sampling_variance = residual_variance * inverse_sample_size.mean(axis=1)

    profile -= profile.mean(axis=1, keepdims=True)
    profile_variance = (profile**2).mean(axis=1)
    shrinkage = np.clip(1 - sampling_variance / np.maximum(profile_variance, 1e-300), 0, 1)
    return np.asarray(profile * shrinkage[:, None])

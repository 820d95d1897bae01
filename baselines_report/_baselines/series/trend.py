"""The local rate of change, extended."""

from typing import ClassVar

import numpy as np

from baselines_report._base import Array
from baselines_report._baselines.base import Baseline, Output
from baselines_report._baselines.series.seasons import SEASON_SETTINGS, season_space, seasons_of
from baselines_report._baselines.series.smoothing import SMOOTHING, auto_smoothed_level, smoothing_span
from baselines_report._baselines.settings import FRACTION, WINDOW, Domain, Setting, Settings, Space, ladder
from baselines_report._data.splitting import SeriesFold, Tail
from baselines_report._spec.schema import Options, Searched, Windowed

# Over the whole horizon, these leave about 60% and 15% of the slope.
_DAMPING_RATES = (0.5, 2)


class Drift(Baseline[SeriesFold]):
    """The line from the first observation to the last."""

    id = "drift"

    def predict(self, fold: SeriesFold, settings: Settings) -> Output:
        cases = fold.query
        panel = cases.panel
        last = cases.end - 1
        slope = (panel.y[last] - panel.y[cases.start]) / (panel.time[last] - panel.time[cases.start])
        return Output(cases.per_row(slope) * cases.lead + cases.per_row(cases.last))


class Trend(Baseline[SeriesFold]):
    """The least-squares line through the latest observations."""

    id = "trend"
    keys: ClassVar[type[Options]] = Windowed
    settings = {"window": Setting("half", WINDOW)}

    def predict(self, fold: SeriesFold, settings: Settings) -> Output:
        cases = fold.query
        settings = {name: setting.default for name, setting in TrendStrong.settings.items()} | settings
        seasons = seasons_of(fold, self.problem, settings)
        window = cases.window(settings["window"])
        smoothing = settings["smoothing"]

        def line(tail: Tail) -> Array:
            y = seasons.adjusted(tail)
            time = tail.time - tail.time[:, -1:]
            level, slope = _least_squares_line(time, y, inside=tail.age < window[tail.cases, None])
            slope *= settings["drift"]
            if smoothing != "none":
                level = _smoothed_level(y - slope[:, None] * time, tail, smoothing)
            spacing = -time[:, 0] / (tail.seen.sum(axis=1) - 1)
            return np.column_stack([level, slope, spacing])

        width = np.minimum(cases.length, np.maximum(window, smoothing_span(smoothing)))
        level, slope, spacing = cases.each(width, line)[cases.case].T
        lead = cases.lead
        damping = settings["damping"]
        if damping not in ("none", 1):
            # The damped trend's φ + φ² + … + φʰ, where h counts steps of the mean spacing.
            lead = spacing * damping * (1 - damping ** (lead / spacing)) / (1 - damping)
        return Output(seasons.restore(cases, level + slope * lead), seasons.details())


class TrendStrong(Trend):
    """With a smoothed level, a damped or reduced slope, and seasonal adjustment."""

    id = "trend_strong"
    keys = Searched
    role = "strong"
    shared_by = tuple(SEASON_SETTINGS)
    settings = {
        "window": Setting("half", WINDOW),
        "smoothing": SMOOTHING,
        "damping": Setting("none", FRACTION),
        "drift": Setting(1, Domain(lowest=0, highest=1)),
        **SEASON_SETTINGS,
    }

    def space(self) -> Space:
        history = self.problem.history
        windows = [n for n in ladder([history / 32, history / 16, history / 8, history / 4], history) if n > 3]
        dampings = [float(f"{np.exp(-rate / self.problem.horizon):.4g}") for rate in _DAMPING_RATES]
        return {
            "window": [*windows, "half", "all"],
            "smoothing": ["none", 0.1, 0.25, 0.45, 0.7, 1, "auto"],
            "damping": ["none", *dampings],
            "drift": [1, 0.75, 0.5],
            **season_space(self.problem),
        }

    def first_guesses(self) -> list[Settings]:
        # Exponential smoothing with half of the overall slope is the Theta method.
        theta = {"window": "all", "smoothing": "auto", "drift": 0.5, "seasonality": "multiplicative", "memory": 0.9}
        return [theta, theta | {"smoothing": 0.45 if self.problem.season > 4 else 1}]


def _least_squares_line(time: Array, y: Array, *, inside: Array) -> tuple[Array, Array]:
    """The (cases,) intercepts and slopes through the cells of (cases, width) matrices that are ``inside``."""
    mean_time = np.average(time, axis=1, weights=inside, keepdims=True)
    mean_y = np.average(y, axis=1, weights=inside, keepdims=True)
    centred_time = (time - mean_time) * inside
    slope = (centred_time * (y - mean_y)).sum(axis=1) / (centred_time**2).sum(axis=1)
    return mean_y[:, 0] - slope * mean_time[:, 0], slope


def _smoothed_level(detrended: Array, tail: Tail, smoothing: float | str) -> Array:
    """(cases,) the last level by exponential smoothing."""
    if isinstance(smoothing, str):
        return auto_smoothed_level(detrended, tail.seen)
    return np.asarray(np.average(detrended, axis=1, weights=(1 - smoothing) ** tail.age * tail.seen))

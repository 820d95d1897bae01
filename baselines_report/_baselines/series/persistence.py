"""Correlation in time: the latest level, or the latest season, carried forward."""

import numpy as np

from baselines_report._base import Array
from baselines_report._baselines.protocol import Baseline, Output, Unavailable
from baselines_report._baselines.series.seasons import SEASON_SETTINGS, estimate_seasons, season_space
from baselines_report._baselines.settings import FRACTION, WINDOW, Setting, Settings, Space, ladder
from baselines_report._data.splitting import SeriesFold, Tail
from baselines_report._spec.schema import Windowed


class Persistence(Baseline[SeriesFold]):
    id = "persistence"
    keys = Windowed
    settings = {"window": Setting(1, WINDOW)}

    def predict(self, fold: SeriesFold, settings: Settings) -> Output:
        cases = fold.query
        return Output((cases.last if settings["window"] == 1 else cases.recent_mean(settings["window"]))[cases.case])


class PersistenceStrong(Baseline[SeriesFold]):
    id = "persistence_strong"
    role = "strong"
    settings = {"window": Setting(1, WINDOW), "smoothing": Setting("none", FRACTION), **SEASON_SETTINGS}

    def space(self) -> Space:
        windows = ladder([1, 2, 5, 12, self.problem.season], max(self.problem.history, 2))
        return {"window": windows, "smoothing": ["none", 0.7, 0.45, 0.25, 0.1], **season_space(self.problem)}

    def first_guess(self) -> Settings:
        return {"smoothing": 0.45, "seasonality": "multiplicative", "memory": 0.9}

    def predict(self, fold: SeriesFold, settings: Settings) -> Output:
        cases = fold.query
        seasons, window = (estimate_seasons(cases, self.problem.season, settings), cases.window(settings["window"]))
        decay = 0 if settings["smoothing"] == "none" else 1 - settings["smoothing"]

        def level(tail: Tail) -> Array:
            # The mean of the last `window` values of the exponentially smoothed series.
            weight = decay ** np.maximum(tail.age - window[tail.cases, None] + 1, 0) - decay ** (tail.age + 1)
            return np.asarray(np.average(seasons.adjusted(tail), axis=1, weights=weight * tail.seen))

        levels = cases.each(np.minimum(cases.length, window + smoothing_span(decay)), level)
        return Output(seasons.restore(cases, levels[cases.case]), seasons.details())


def smoothing_span(decay: float) -> int:
    """How many observations carry any weight to speak of."""
    return int(np.log(1e-6) / np.log(decay)) + 1 if decay else 0


class Seasonal(Baseline[SeriesFold]):
    id = "seasonal"

    def unavailable(self) -> Unavailable | None:
        return None if self.problem.season > 1 else Unavailable("not_applicable", "no_season")

    def predict(self, fold: SeriesFold, settings: Settings) -> Output:
        cases, season = fold.query, self.problem.season
        panel = cases.panel

        def latest_per_position(tail: Tail) -> Array:
            rows = np.full((len(tail.cases), season), -1)
            np.maximum.at(rows, (np.arange(len(rows))[:, None], tail.slot % season), tail.rows)
            return np.where(rows >= 0, panel.y[rows], np.nan)

        profile = cases.each(cases.window("all" if panel.has_gaps else season), latest_per_position)
        profile[panel.slot[cases.end - 1] - panel.slot[cases.start] + 1 < season] = np.nan
        return Output(profile[cases.case, cases.slot % season])

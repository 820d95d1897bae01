"""What the learners of a forecast share. Pooled over all series, they predict each step's change from a level."""

from collections.abc import Callable

import numpy as np

from baselines_report._baselines.base import Baseline, Output
from baselines_report._baselines.series.histories import DEFAULT_MEMORY, MOST_LAGS, SCALES, Framing
from baselines_report._baselines.series.lag_features import Examples, Mapper
from baselines_report._baselines.series.seasons import SEASON_SETTINGS, period_space, season_space, with_longer_period
from baselines_report._baselines.settings import Domain, Setting, Settings, Space, ladder
from baselines_report._data.splitting import SeriesFold
from baselines_report._schema import Details

FRAMING = {
    "lags": Setting("auto", Domain(("auto",), whole=True, lowest=1)),
    "scale": Setting("raw", Domain(SCALES)),
    "anchor": Setting(1, Domain(("all",), whole=True, lowest=1)),
    "origins": Setting("all", Domain(("all", "same"))),
    **SEASON_SETTINGS,
    "memory": SEASON_SETTINGS["memory"]._replace(default=DEFAULT_MEMORY),
}
# Heuristics: `lags: auto` covers the horizon, and at least this much.
_AUTO_LAGS = 8
_AUTO_SEASONS = 3
_MANY_SERIES = 100


def examples_setting(most: int, *, in_trials: int) -> dict[str, Setting]:
    return {"examples": Setting(most, Domain(whole=True, lowest=2, highest=10**7), in_trials=in_trials)}


class SeriesLearner(Baseline[SeriesFold]):
    """A global model on lag features. A subclass writes ``learn``."""

    role = "strong"
    costly = True
    stops_early = True
    shared_by = tuple(FRAMING)
    usual_scale = "log"

    def learn(self, examples: Examples, settings: Settings, details: Details) -> Mapper | None:
        """What maps histories to the change at each query row, or None if the examples are too few."""
        raise NotImplementedError

    def inputs(self) -> list[str]:
        return [feature.name for feature in self.problem.features]

    def _auto_lags(self) -> int:
        problem = self.problem
        wanted = max(_AUTO_LAGS, _AUTO_SEASONS * problem.season, problem.horizon)
        return max(1, min(problem.history - 1, wanted))

    def _lags_to_search(self) -> list[int | str]:
        """Numbers of lags in rising order, with `auto` in its place among them."""
        problem = self.problem
        wanted = [n * problem.season for n in (2, 4, 8)] if problem.season > 1 else [4, 16, problem.history - 1]
        counts = ladder(wanted, 1.5 * problem.history)
        auto = self._auto_lags()
        return [*(n for n in counts if n < auto), "auto", *(n for n in counts if n > auto)]

    def _long_anchor(self) -> int:
        return max(self.problem.season, 4)

    def framing_space(self) -> Space:
        problem = self.problem
        space: Space = {
            "lags": self._lags_to_search(),
            "scale": list(SCALES),
            "anchor": [1, self._long_anchor(), "all"],
        }
        if season_space(problem):
            space["seasonality"] = ["none", "multiplicative"]
            space |= period_space(problem)
        if problem.has_training_units:
            space["origins"] = ["all", "same"]
        return space

    def first_guesses(self) -> list[Settings]:
        usual: Settings = {"seasonality": "multiplicative"}
        if self.problem.has_training_units:
            usual["origins"] = "same"
        else:
            usual["scale"] = self.usual_scale
        from_recent_mean = usual | {"scale": "mean", "anchor": self._long_anchor()}
        # Where the last value is mostly noise, as in sparse counts, the mean is the better level to start from.
        from_long_mean = {"scale": "mean", "anchor": "all", "lags": self._lags_to_search()[-1]}
        return [usual, from_recent_mean, from_long_mean, *with_longer_period(self.problem, usual)]

    @property
    def has_many_series(self) -> bool:
        """Over so many, even small gains in validation carry over to the test, so tuning is more thorough."""
        return self.problem.series >= _MANY_SERIES

    def fewest_trials_with_one_split(self) -> int:
        return 20 if self.has_many_series else 0

    def framing(self, settings: Settings) -> Framing:
        """The framing that the settings name, with `auto` and `all` turned into numbers."""
        chosen = {name: settings.get(name, setting.default) for name, setting in FRAMING.items()}
        if chosen["lags"] == "auto":
            chosen["lags"] = self._auto_lags()
        chosen["lags"] = min(chosen["lags"], MOST_LAGS)
        if chosen["anchor"] == "all":
            chosen["anchor"] = chosen["lags"] + 1
        return Framing(**chosen)

    def most_examples(self, settings: Settings) -> int:
        return int(settings["examples"])

    def fit(self, fold: SeriesFold, settings: Settings) -> Callable[[SeriesFold], Output]:
        framing = self.framing(settings)
        most = self.most_examples(settings)
        examples = fold.once("examples", (framing, most), lambda: Examples(fold, self.problem, framing, most))
        details = Details()
        predict_changes = self.learn(examples, settings, details) if len(examples.train) > 1 else None

        def predict(fold: SeriesFold) -> Output:
            if predict_changes is None:
                shape = (len(settings[self.path]), len(fold)) if self.path else (len(fold),)
                return Output(np.full(shape, np.nan))
            return Output(examples.forecast(fold.query, predict_changes), details)

        return predict

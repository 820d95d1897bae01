"""Gradient-boosted trees for forecasts."""

from collections.abc import Callable

from baselines_report._base import Array
from baselines_report._baselines.base import Problem
from baselines_report._baselines.learners.boosting import (
    BOOSTING_LOSS,
    BOOSTING_SETTINGS,
    EVERY_ROUND_IN_TRIALS,
    LIGHTGBM,
    RegressionObjective,
    binned,
    boost,
    require_lightgbm,
    tree_share,
)
from baselines_report._baselines.series.all_steps import AllStepsLearner
from baselines_report._baselines.series.learner import FRAMING, examples_setting
from baselines_report._baselines.settings import Domain, Setting, Settings, Space
from baselines_report._schema import Details

_BINS = 63  # Heuristic: a quarter of LightGBM's default, for speed.
_FEWEST_COLUMNS_PER_TREE = 50
# Refits would take most of such a study's time, and twice the examples gain under 1%.
_MANY_REFITS = 3
_EXAMPLES_PER_REFIT = 30_000


class Boosting(AllStepsLearner):
    id = "boosting"
    libraries = LIGHTGBM
    path = "max_iter"
    settings = {
        **BOOSTING_SETTINGS,
        "loss": BOOSTING_LOSS,
        **FRAMING,
        **examples_setting(60_000, in_trials=15_000),
        "subsample": BOOSTING_SETTINGS["subsample"]._replace(default=0.5),
        "max_features": BOOSTING_SETTINGS["max_features"]._replace(default=0.5),
        "splits": BOOSTING_SETTINGS["splits"]._replace(default="random"),
        "repeats": BOOSTING_SETTINGS["repeats"]._replace(default=1, in_trials=None),
        "max_iter": BOOSTING_SETTINGS["max_iter"]._replace(default=80),
        "calendar": Setting("week", Domain(("week", "year"))),
    }

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        if self.has_many_series:
            self.settings = self.settings | EVERY_ROUND_IN_TRIALS

    def default(self) -> Settings:
        return super().default() | ({"examples": _EXAMPLES_PER_REFIT} if self.problem.refits >= _MANY_REFITS else {})

    def prepare(self) -> Details:
        return require_lightgbm()

    def space(self) -> Space:
        problem = self.problem
        space: Space = {"max_iter": [25, 50, 80, 120], "max_leaf_nodes": [15, 31], "splits": ["best", "random"]}
        if problem.has_training_units:
            # There may be only one example a unit, too few for large leaves.
            space["min_samples_leaf"] = [5, 20]
        if problem.clock and problem.clock.dated:
            space["calendar"] = ["week", "year"]
        return space | self.framing_space()

    def first_guesses(self) -> list[Settings]:
        guesses = super().first_guesses()
        if self.problem.has_training_units:
            guesses = [guess | {"min_samples_leaf": 5} for guess in guesses]
        from_recent_mean = guesses[1]
        return [*guesses, from_recent_mean | {"calendar": "year"}]

    def train(self, x: Array, y: Array, settings: Settings) -> Callable[[Array], Array]:
        objective = RegressionObjective(y, self.problem, settings)
        data = binned(x, bins=_BINS)
        share = tree_share(settings, x.shape[1], fewest=_FEWEST_COLUMNS_PER_TREE)
        predict = boost(data, None, objective, settings, self.problem.seed, columns_per_tree=share)
        return lambda x: predict(x)[..., 0]

"""A scikit-learn regressor of the user's own, as a forecast baseline."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from baselines_report._base import Array
from baselines_report._baselines.base import SCIKIT_LEARN, Problem
from baselines_report._baselines.series.all_steps import AllStepsLearner
from baselines_report._baselines.series.histories import Framing
from baselines_report._baselines.series.lag_features import Examples, Mapper
from baselines_report._baselines.series.learner import FRAMING
from baselines_report._baselines.settings import Settings, Space
from baselines_report._baselines.user import UserEstimator
from baselines_report._schema import Details

# It keeps the framing's settings apart from the estimator's parameters, none of which can hold a dot.
_PREFIX = "inputs."
_MOST_EXAMPLES = 30_000  # As many as `ridge` learns from.


class UserForecaster(AllStepsLearner):
    """It gets the features of `boosting`, standardised, and the same search over how the series are framed."""

    stops_early = False
    libraries = SCIKIT_LEARN
    shared_by = tuple(_PREFIX + name for name in FRAMING)

    def __init__(self, problem: Problem, own: UserEstimator) -> None:
        super().__init__(problem)
        self.own = own
        self.settings = own.settings | _prefixed(FRAMING)

    def space(self) -> Space:
        return self.own.space | _prefixed(self.framing_space())

    def first_guesses(self) -> list[Settings]:
        default = {name: setting.default for name, setting in FRAMING.items()}
        return [_prefixed(default | guess) for guess in super().first_guesses()]

    def framing(self, settings: Settings) -> Framing:
        return super().framing({name: settings[_PREFIX + name] for name in FRAMING if _PREFIX + name in settings})

    def most_examples(self, settings: Settings) -> int:
        return _MOST_EXAMPLES

    def learn(self, examples: Examples, settings: Settings, details: Details) -> Mapper | None:
        # The estimator's parameters go no further, so none can be taken for a setting of the features.
        return super().learn(examples, {"estimator": self.own.build(settings, self.problem.seed)}, details)

    def train(self, x: Array, y: Array, settings: Settings) -> Callable[[Array], Array]:
        x_mean = x.mean(axis=0)
        x_scale = np.where(np.ptp(x, axis=0) > 0, x.std(axis=0), 1)
        y_scale = np.abs(y).mean() or 1
        model = settings["estimator"].fit((x - x_mean) / x_scale, y / y_scale)
        return lambda x: model.predict((x - x_mean) / x_scale).ravel() * y_scale


def _prefixed(named: Mapping[str, Any]) -> dict[str, Any]:
    return {_PREFIX + name: value for name, value in named.items()}

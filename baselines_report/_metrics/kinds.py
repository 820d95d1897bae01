"""The kinds of prediction. Each knows the shape of its arrays, so that no caller has to guess it."""

from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from baselines_report._base import Array


@dataclass(frozen=True)
class Points:
    """(rows,) values."""

    classes = 0
    levels = (0.5,)
    """To a quantile metric, a point is a median."""

    def central(self, predictions: Array) -> Array:
        """What a metric that reads no quantiles is given."""
        return predictions

    def exact(self, y: Array) -> Array:
        """The predictions of a model that is always right."""
        return y

    def plotted(self, predictions: Array, y: Array) -> Array:
        """One number per row, to set against the target."""
        return predictions


@dataclass(frozen=True)
class Probabilities:
    """(rows, classes) probabilities. Targets are positions among the classes."""

    classes: int
    levels = ()

    def central(self, predictions: Array) -> Array:
        return predictions

    def exact(self, y: Array) -> Array:
        return np.eye(self.classes)[y.astype(int)]

    def plotted(self, predictions: Array, y: Array) -> Array:
        return predictions[np.arange(len(y)), y.astype(int)]


@dataclass(frozen=True)
class Quantiles:
    """(rows, levels) values, with the levels in rising order."""

    levels: tuple[float, ...]
    classes = 0

    def central(self, predictions: Array) -> Array:
        """The median, between its neighbours if it is no level itself."""
        shares = [np.interp(0.5, self.levels, row) for row in np.eye(len(self.levels))]
        return np.asarray(predictions @ shares)

    def exact(self, y: Array) -> Array:
        return np.broadcast_to(y[:, None], (len(y), len(self.levels)))

    def plotted(self, predictions: Array, y: Array) -> Array:
        return self.central(predictions)


PredictionKind: TypeAlias = Points | Probabilities | Quantiles
POINTS = Points()

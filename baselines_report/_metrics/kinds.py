"""The kinds of prediction. Each knows the shape of its arrays, so that no caller has to guess it."""

from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from baselines_report._base import Array


@dataclass(frozen=True)
class Points:
    """(rows,) values."""

    classes = 0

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

    def exact(self, y: Array) -> Array:
        return np.eye(self.classes)[y.astype(int)]

    def plotted(self, predictions: Array, y: Array) -> Array:
        return predictions[np.arange(len(y)), y.astype(int)]


PredictionKind: TypeAlias = Points | Probabilities
POINTS = Points()

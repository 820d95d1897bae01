"""Ridge regression on kernel features. For classes, a softmax turns its scores into probabilities."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from baselines_report._base import Array
from baselines_report._base.sampling import sample_of
from baselines_report._baselines.learners.kernel_features import KernelFeatures, kernel_settings
from baselines_report._baselines.learners.linear import affine, class_probabilities
from baselines_report._baselines.settings import POSITIVE, Domain, Setting, Settings, Space
from baselines_report._baselines.table.item_kernel import ItemDistances, ItemKernelRidge
from baselines_report._baselines.table.learner import Predictor, balanced_weights
from baselines_report._baselines.table.penalised import (
    PREPARATION,
    Penalised,
    PenalisedClassifier,
    PenalisedRegressor,
    ridge_path,
)
from baselines_report._data.splitting import TableFold
from baselines_report._schema import Details

_KERNEL_ROWS = 50_000
_CALIBRATION_ROWS = 3000
_LOG_SHARPNESS = (-1, 4)
_BISECTIONS = 7  # To within 2%.
_CENTRES = 1500
_ITEM_SETTINGS = {
    **{name: kernel_settings(_CENTRES, in_trials=_CENTRES)[name] for name in ("width", "shape")},
    "examples": Setting(6000, Domain(whole=True, lowest=2, highest=30_000), in_trials=1500),
}


class _KernelFit(NamedTuple):
    rows: Array
    """The training rows that it used."""
    scores: Predictor
    """Gives (penalties, rows, outputs)."""
    left_out: Callable[[], Array]
    """The same for the rows that it used, as leave-one-out residuals."""


class _Kernel(Penalised):
    id = "kernel"
    path_values: list[float]
    item_path_values: list[float]
    """Fewer, since each needs a decomposition of its own."""
    centres_in_trials = 400
    is_calibrated = False

    def input_settings(self) -> dict[str, Setting]:
        if self.has_dense_items:
            return super().input_settings() | _ITEM_SETTINGS
        return super().input_settings() | kernel_settings(_CENTRES, in_trials=self.centres_in_trials) | PREPARATION

    def space(self) -> Space:
        if self.has_dense_items:
            return {self.path: self.item_path_values, "width": [0.3, 1, 4], **self.choices("shape")}
        return {
            self.path: self.path_values,
            "width": [0.1, 0.3, 1, 3, 10, 100],
            **self.choices("shape", "inputs", "weighting", "loss"),
        }

    def target_settings(self) -> dict[str, Setting]:
        settings = super().target_settings()
        return {name: each for name, each in settings.items() if name != "loss" or not self.has_dense_items}

    def first_guesses(self) -> list[Settings]:
        if self.has_dense_items:
            return [
                {"width": 4},
                *({"view": view, "width": 4} for view in ("structure", "descriptors")),
                {"shape": "laplace"},
            ]
        relevant = {"weighting": "relevance", "width": 3}
        return [relevant, relevant | {"shape": "laplace"}, relevant | {"inputs": "log", "target": "log"}, {"width": 10}]

    def _fit(self, fold: TableFold, settings: Settings, penalties: list[float], details: Details) -> _KernelFit:
        rows = sample_of(len(fold.y), settings.get("examples", _KERNEL_ROWS), self.problem.seed)
        details.examples = len(rows) if len(rows) < len(fold.y) else None
        weights = self.row_weights(fold, settings)
        weights = None if weights is None else weights[rows]
        outcomes = self.outcomes(fold)[rows]
        if self.has_dense_items:
            distances = fold.once(
                "distances", len(rows), lambda: ItemDistances(self.features(fold), fold.x[rows], settings["view"])
            )
            exact = ItemKernelRidge(distances, outcomes, weights, penalties, settings, leave_out=self.is_calibrated)
            return _KernelFit(rows=rows, scores=exact, left_out=lambda: exact.left_out)
        train, transform = self.prepared(fold, settings)
        train = train[rows]  # The other rows would take memory beside the kernel's.
        kernel = KernelFeatures(train, settings, self.problem.seed)
        if kernel.count < len(rows):
            details.centres = kernel.count
        path = ridge_path(kernel(train), outcomes, weights, penalties, settings, overwrite=True)
        solutions = np.hstack([path.weights(penalty) for penalty in penalties])

        def scores(x: Array) -> Array:
            return np.stack(np.split(affine(kernel(transform(x)), solutions), len(penalties), axis=1))

        return _KernelFit(rows=rows, scores=scores, left_out=lambda: path.left_out(penalties))


class KernelRegressor(_Kernel, PenalisedRegressor):
    settings = {"alpha": Setting(1.0, POSITIVE)}
    path_values = [1e-6, 1e-5, 1e-4, 1e-3, 0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0]
    item_path_values = [1e-4, 0.01, 0.04, 0.2, 1.0, 5.0]

    def learn(self, fold: TableFold, settings: Settings, details: Details) -> Predictor:
        return self._fit(fold, settings, settings["alpha"], details).scores


class KernelClassifier(_Kernel, PenalisedClassifier):
    settings = {"C": Setting(1.0, POSITIVE)}
    path_values = [0.1, 0.3, 1.0, 3.0, 10.0, 100.0, 1e3]
    item_path_values = [0.2, 1.0, 5.0, 30.0, 1e3]
    centres_in_trials = 200  # Labels say too little to tell finer kernels apart.
    is_calibrated = True

    def learn(self, fold: TableFold, settings: Settings, details: Details) -> Predictor:
        fit = self._fit(fold, settings, [1 / value for value in settings["C"]], details)
        rows = sample_of(len(fit.rows), _CALIBRATION_ROWS, self.problem.seed)
        left_out_scores = (self.outcomes(fold)[fit.rows] - fit.left_out())[:, rows]
        y = fold.y[fit.rows][rows]
        sharpness = _sharpness(left_out_scores, y, balanced_weights(y, settings))
        scores = fit.scores
        return lambda x: class_probabilities(sharpness * scores(x))


def _sharpness(scores: Array, y: Array, weights: Array | None) -> Array:
    """Temperature scaling: (penalties, 1, 1) factors on the (penalties, rows, classes) scores with the least log loss.

    The loss is convex in the factor, so bisection on the sign of its slope serves all penalties at once.
    """
    # With the classes first, sums over them are quick.
    margins = np.ascontiguousarray((scores - scores.max(axis=2, keepdims=True)).transpose(2, 0, 1))
    observed = margins[y, :, np.arange(len(y))].T  # (penalties, rows)
    low, high = np.full((2, len(scores)), [[_LOG_SHARPNESS[0]], [_LOG_SHARPNESS[1]]], float)
    for _ in range(_BISECTIONS):
        middle = (low + high) / 2
        odds = np.exp(np.exp(middle)[:, None] * margins)
        slopes = (odds * margins).sum(axis=0) / odds.sum(axis=0) - observed
        is_too_sharp = (slopes if weights is None else slopes * weights).sum(axis=1) > 0
        low = np.where(is_too_sharp, low, middle)
        high = np.where(is_too_sharp, middle, high)
    return np.asarray(np.exp((low + high) / 2)[:, None, None])

"""Ridge regression, and logistic regression with a ridge penalty; or either with the lasso's."""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np

from baselines_report._base import Array, Record
from baselines_report._baselines.learners.linear import LassoPath, affine, class_probabilities, coefficients_of
from baselines_report._baselines.learners.logistic import Logistic
from baselines_report._baselines.settings import POSITIVE, Domain, Setting, Settings, Space
from baselines_report._baselines.table.learner import Predictor
from baselines_report._baselines.table.penalised import (
    PREPARATION,
    Penalised,
    PenalisedClassifier,
    PenalisedRegressor,
    Prepared,
    ridge_path,
)
from baselines_report._data.splitting import TableFold
from baselines_report._schema import Details

_SETTINGS = {"penalty": Setting("l2", Domain(("l2", "l1"))), **PREPARATION}
# Of the gradient. That of a rare word is small, so sparse inputs need a finer one.
_TOLERANCE = 3e-4
_SPARSE_TOLERANCE = 1e-4
_LASSO: Record = {"max_iter": 100, "tol": 1e-3}
# From a value of the path to (1 + columns, outputs) coefficients.
_Solver: TypeAlias = Callable[[float], Array]


class _Ridge(Penalised):
    id = "ridge"
    decades: int
    """The penalties span this many powers of ten on either side of 1, in half steps."""

    def space(self) -> Space:
        powers = range(-2 * self.decades, 2 * self.decades + 1)
        penalties = [float(f"{10 ** (power / 2):.1g}") for power in powers]
        if self.has_dense_items:  # Over their hundreds of correlated columns, the lasso is slow and seldom better.
            return {self.path: penalties, **self.choices("inputs", "weighting")}
        return {self.path: penalties, **self.choices("penalty", "inputs", "weighting", "loss")}

    def first_guesses(self) -> list[Settings]:
        return [
            {"target": "log"},
            {"target": "log", "inputs": "log"},
            {"target": "raw", "inputs": "log"},
            {"penalty": "l1"},
        ]

    def _solver(self, model: Any, prepared: Prepared, fold: TableFold, settings: Settings, unit: float = 1) -> _Solver:
        """Of a scikit-learn model, whose parameter is ``unit`` times the path's value."""
        weights = self.row_weights(fold, settings)
        weights = None if weights is None else weights / weights.mean()

        def solve(value: float) -> Array:
            setattr(model, self.path, value * unit)
            model.fit(prepared.train, fold.y, weights)
            return coefficients_of(model)

        return solve


def _solutions(solve: _Solver, path: list[float], *, descending: bool) -> list[Array]:
    """The coefficients for each value, found from the strongest penalty to the weakest.

    They change smoothly along the path, so every other one is taken as the mean of its neighbours.
    """
    ordered = sorted(path, reverse=descending)
    solutions = {value: solve(value) for value in dict.fromkeys([*ordered[::2], ordered[-1]])}
    for before, value, after in zip(ordered[::2], ordered[1::2], ordered[2::2], strict=False):
        solutions[value] = (solutions[before] + solutions[after]) / 2
    return [solutions[value] for value in path]


def _along_path(prepared: Prepared, solutions: list[Array]) -> Predictor:
    """Gives (path, rows, outputs) linear scores."""
    stacked = np.hstack(solutions)
    return lambda x: np.stack(np.split(affine(prepared.transform(x), stacked), len(solutions), axis=1))


class RidgeRegressor(_Ridge, PenalisedRegressor):
    decades = 4
    settings = {"alpha": Setting(1.0, POSITIVE), **_SETTINGS}

    def learn(self, fold: TableFold, settings: Settings, details: Details) -> Predictor:
        from sklearn.linear_model import Ridge

        prepared = self.prepared(fold, settings)
        alphas = settings["alpha"]
        if settings["penalty"] == "l1":
            solve = self._lasso(prepared, fold, settings)
        elif self.is_sparse:
            solve = self._solver(Ridge(), prepared, fold, settings)
        else:
            path = ridge_path(prepared.train, self.outcomes(fold), self.row_weights(fold, settings), alphas, settings)
            return _along_path(prepared, [path.weights(alpha) for alpha in alphas])
        return _along_path(prepared, _solutions(solve, alphas, descending=True))

    def _lasso(self, prepared: Prepared, fold: TableFold, settings: Settings) -> _Solver:
        from sklearn.linear_model import Lasso

        # The lasso's penalty is per row and in the target's unit; this puts it in the range of ridge's.
        unit = (fold.y.std() or 1) / len(fold.y)
        if self.is_sparse:
            return self._solver(Lasso(**_LASSO, warm_start=True), prepared, fold, settings, unit)
        path = LassoPath(prepared.train, self.outcomes(fold), self.row_weights(fold, settings), **_LASSO)
        return lambda alpha: path.weights(alpha * unit)


class RidgeClassifier(_Ridge, PenalisedClassifier):
    decades = 3
    settings = {"C": Setting(1.0, POSITIVE), **_SETTINGS}

    def learn(self, fold: TableFold, settings: Settings, details: Details) -> Predictor:
        prepared = self.prepared(fold, settings)
        if settings["penalty"] == "l1":
            solve = self._solver(self._lasso(), prepared, fold, settings)
        else:
            weights = self.row_weights(fold, settings)
            tolerance = _SPARSE_TOLERANCE if self.is_sparse else _TOLERANCE
            solve = Logistic(prepared.train, fold.y, weights, tolerance=tolerance, most_steps=200).fit
        scores = _along_path(prepared, _solutions(solve, settings["C"], descending=False))
        # A class that training lacks gets no probability.
        seen = self.problem.target.outcomes(np.unique(fold.y))
        return lambda x: class_probabilities(scores(x)) @ seen

    def _lasso(self) -> Any:
        from sklearn.linear_model import LogisticRegression

        seed = self.problem.seed
        model = LogisticRegression(solver="saga", l1_ratio=1, max_iter=10, tol=0.01, warm_start=True, random_state=seed)
        if self.is_sparse and len(self.problem.target.class_names) == 2:
            # Many times quicker there. It penalises the intercept too, but hardly at this scaling.
            model.set_params(solver="liblinear", warm_start=False, max_iter=100, intercept_scaling=10)
        if model.get_params().get("penalty") == "l2":  # Before scikit-learn 1.8, l1_ratio alone does not count.
            model.set_params(penalty="l1")
        return model

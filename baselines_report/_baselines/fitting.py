"""Fits a formula's parameters to many sets of rows: at once where it is linear, else one by one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np

from baselines_report._baselines.formula import Formula
from baselines_report._types import Array

_REWEIGHTINGS = 12
_STARTS = 300
_START_ROWS = 200


@dataclass(frozen=True)
class Fitter:
    formula: Formula
    start: Mapping[str, float]
    bounds: Mapping[str, tuple[float, float]]

    def predict(self, parameters: Array, variables: Mapping[str, Array]) -> Array:
        """``parameters`` is (..., parameters), and broadcasts against the variables."""
        named = dict(zip(self.formula.parameters, np.moveaxis(parameters, -1, 0), strict=True))
        return self.formula({**variables, **named})

    def fit(self, variables: Mapping[str, Array], y: Array, seen: Array, loss: str) -> Array:
        """(sets, parameters) from (sets, rows) matrices. NaN for a set that cannot be fitted."""
        formula = self.formula
        if not formula.parameters:
            return np.empty((len(y), 0))
        if formula.linear == formula.parameters and not self.bounds:
            offset, basis = self._linear_form(variables, y.shape)
            return _robust_solve(basis, y - offset, seen, loss)[0]
        fitted = np.full((len(y), len(formula.parameters)), np.nan)
        for index, rows in enumerate(seen):
            own = {name: np.broadcast_to(values, y.shape)[index, rows] for name, values in variables.items()}
            fitted[index] = self.fit_one(own, y[index, rows], loss)
        return fitted

    def fit_one(
        self,
        variables: Mapping[str, Array],
        y: Array,
        loss: str,
        residual: Callable[[Array, Array], Array] = np.subtract,
    ) -> Array:
        """Iterative least squares of ``residual(prediction, y)``, from the most promising starts."""
        from scipy.optimize import least_squares

        names = self.formula.parameters
        low, high = np.array([self.bounds.get(name, (-np.inf, np.inf)) for name in names]).T
        best, lowest = np.full(len(names), np.nan), np.inf
        for start in np.clip(self._starts(variables, y), low, high):
            # Rows where the formula has no value, such as log(0), are left out.
            rows = np.isfinite(np.broadcast_to(self.predict(start, variables), y.shape))
            if rows.sum() < len(names):
                continue
            own = {name: values[rows] for name, values in variables.items()}
            # Solvers' tolerances are absolute, so they must not depend on the target's unit.
            size = float(y[rows].std()) or float(np.abs(y[rows]).mean()) or 1.0

            def errors(parameters: Array, own: dict = own, y: Array = y[rows], size: float = size) -> Array:
                return np.nan_to_num(residual(self.predict(parameters, own), y) / size, nan=1e8).clip(-1e8, 1e8)

            with np.errstate(all="ignore"):
                fit = least_squares(errors, start, bounds=(low, high), x_scale="jac", max_nfev=200)
                if loss != "squared" and (knee := float(_knee(fit.fun[None], loss)[0, 0])) > 0:
                    fit = least_squares(
                        errors, fit.x, bounds=(low, high), x_scale="jac", max_nfev=100, loss="huber", f_scale=knee
                    )
            if (cost := np.abs(fit.fun).mean() if loss != "squared" else fit.cost) < lowest:
                best, lowest = fit.x, cost
            if self.start and fit.success:
                break
        return best

    def _linear_form(self, values: Mapping[str, Array], shape: tuple[int, ...]) -> tuple[Array, Array]:
        """The formula as offset + basis · linear parameters."""
        zeros = {**values, **dict.fromkeys(self.formula.linear, 0.0)}
        offset = np.broadcast_to(self.formula(zeros), shape)
        with np.errstate(invalid="ignore"):
            columns = [self.formula({**zeros, name: 1.0}) - offset for name in self.formula.linear]
        return offset, np.stack(columns, axis=-1) if columns else np.empty((*shape, 0))

    def _starts(self, variables: Mapping[str, Array], y: Array) -> Array:
        """Tries non-linear parameters over many magnitudes, solving for the linear ones at each."""
        formula = self.formula
        if len(y) < len(formula.parameters):
            return np.empty((0, len(formula.parameters)))
        rows = np.unique(np.linspace(0, len(y) - 1, _START_ROWS).astype(int))
        values = {name: column[rows] for name, column in variables.items()}
        generator, guesses = np.random.default_rng(0), {}
        free = [name for name in formula.parameters if name not in formula.linear]
        count = _STARTS * min(len(set(free) - set(self.start)), 3) or 1
        # A parameter is often a rate, an exponent, or a position along one of the variables.
        sizes = [float(np.abs(column[np.isfinite(column)]).max(initial=0)) or 1.0 for column in values.values()]
        scales = np.array([1.0, *sizes, *(1 / size for size in sizes)])
        for name in free:
            drawn = generator.choice(scales, count) * generator.choice([-1, 1, 1], count)
            drawn *= 10 ** generator.uniform(-1.5, 1.3, count)
            drawn = np.full(count, self.start[name]) if name in self.start else drawn
            guesses[name] = np.clip(drawn, *self.bounds.get(name, (-np.inf, np.inf)))[:, None]
        offset, basis = self._linear_form({**values, **guesses}, (count, len(rows)))
        solved, residuals = _robust_solve(basis, y[rows] - offset, np.ones(offset.shape, bool), "squared")
        for name, column in zip(formula.linear, solved.T, strict=True):
            guesses[name] = np.full((count, 1), self.start[name]) if name in self.start else column[:, None]
        with np.errstate(all="ignore"):
            order = np.lexsort([np.nansum(residuals**2, axis=1), np.isnan(residuals).sum(axis=1)])
        starts = np.hstack([guesses[name] for name in formula.parameters])[order]
        return starts[np.isfinite(starts).all(axis=1)][: 1 + (len(free) > 1)]


def _knee(residuals: Array, loss: str) -> Array:
    """The residual beyond which the loss grows linearly: Huber's 1.345 robust deviations, or nearly zero."""
    ordered = np.sort(np.abs(residuals), axis=1)
    typical = np.take_along_axis(ordered, np.isfinite(ordered).sum(axis=1, keepdims=True) // 2, axis=1)
    return np.asarray(typical * (1.345 / 0.6745 if loss == "huber" else 0.05))


def _robust_solve(basis: Array, y: Array, seen: Array, loss: str) -> tuple[Array, Array]:
    """Batched least squares, reweighted for a robust loss. Returns parameters, and residuals with NaN if unused."""
    with np.errstate(all="ignore"):
        seen = seen & (np.abs(y) < 1e150) & (np.abs(basis) < 1e150).all(axis=-1)
        basis, y = np.where(seen[..., None], basis, 0), np.where(seen, y, 0)
        norm = np.sqrt(np.einsum("snp,snp->sp", basis, basis))
        norm[norm == 0] = 1
        # Reweighting works in an orthonormal basis, where normal equations are well conditioned.
        u, singular, vt = np.linalg.svd(basis / norm[:, None], full_matrices=False)
        solid = singular > 1e-11 * singular[:, :1]
        u = u * solid[:, None]
        weights = np.einsum("snp,sn->sp", u, y)
        for _ in range(0 if loss == "squared" else _REWEIGHTINGS):
            residuals = np.where(seen, y - np.einsum("snp,sp->sn", u, weights), np.nan)
            trust = np.nan_to_num(_knee(residuals, loss) / np.abs(residuals), nan=1.0).clip(1e-8, 1)
            weighted = (u * trust[..., None]).transpose(0, 2, 1)
            weights = np.linalg.solve(weighted @ u + 1e-14 * np.eye(u.shape[2]), weighted @ y[..., None])[..., 0]
        parameters = np.einsum("sqp,sq->sp", vt, np.where(solid, weights / singular, 0)) / norm
        residuals = np.where(seen, y - np.einsum("snp,sp->sn", u, weights), np.nan)
    parameters[seen.sum(axis=1) < basis.shape[2]] = np.nan
    return parameters, residuals

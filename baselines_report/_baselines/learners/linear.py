"""Ridge regression and the lasso along a path of penalties, which share one decomposition or Gram matrix."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from baselines_report._base import Array
from baselines_report._base.blocks import blocks_of

# These bound the memory.
_LARGE_MATRIX = 1400
_ROWS_AT_ONCE = 300
# These stay clear of rounding errors in double precision.
_NULL_EIGENVALUE = 1e-13  # Relative to the largest.
_SMALLEST_CHOLESKY_PENALTY = 1e-12  # Relative to the trace.
_JITTER = 1e-9
# Set by hand, with no published source: a residual below this share of the median one gains no further weight.
_SMALL_RESIDUAL = 0.5


@dataclass(frozen=True, kw_only=True)
class _Decomposition:
    """(XᵀX + λI)⁻¹ Xᵀy = eigenvectors @ (xty / (eigenvalues + λ))"""

    eigenvalues: Array  # (rank,)
    eigenvectors: Array  # (columns, rank)
    xty: Array  # (rank, outputs) Xᵀy in the basis of the eigenvectors


class _Centred:
    """Weighted least squares with a free intercept, as plain least squares on centred and scaled rows."""

    def __init__(self, x: Array, y: Array, weights: Array | None, *, overwrite: bool = False) -> None:
        """With ``overwrite``, ``x`` is centred in place, which saves a copy."""
        self._x_mean = x.mean(axis=0) if weights is None else weights @ x / weights.sum()
        self._y_mean = np.average(y, axis=0, weights=weights)
        self._root_weights = np.ones((len(x), 1)) if weights is None else np.sqrt(weights / weights.mean())[:, None]
        self._x = np.subtract(x, self._x_mean, out=x if overwrite else None)
        if weights is not None:
            self._x *= self._root_weights
        self._y = (y - self._y_mean) * self._root_weights

    def _slopes(self, penalty: float) -> Array:
        """(columns, outputs)"""
        raise NotImplementedError

    def weights(self, penalty: float) -> Array:
        """(1 + columns, outputs) coefficients, with the intercept first."""
        slopes = self._slopes(penalty)
        return np.vstack([self._y_mean - self._x_mean @ slopes, slopes])


class LassoPath(_Centred):
    """For one output. All penalties share the Gram matrix, and each starts from the solution before."""

    def __init__(self, x: Array, y: Array, weights: Array | None, *, max_iter: int, tol: float) -> None:
        super().__init__(x, y, weights)
        self._x = np.asfortranarray(self._x, float)
        target = np.ascontiguousarray(self._y[:, 0], float)
        self._options = {"y": target, "max_iter": max_iter, "tol": tol, "check_input": False, "precompute": False}
        if len(x) > x.shape[1]:
            self._options |= {"precompute": np.ascontiguousarray(self._x.T @ self._x), "Xy": target @ self._x}
        self._solution = np.zeros(x.shape[1])

    def _slopes(self, penalty: float) -> Array:
        from sklearn.linear_model import lasso_path

        _, slopes, _ = lasso_path(self._x, alphas=[penalty], coef_init=self._solution, **self._options)
        self._solution = slopes[:, 0].copy()
        return np.asarray(slopes)


class RidgePath(_Centred):
    """It is solved in the dual if columns outnumber rows."""

    def __init__(
        self, x: Array, y: Array, weights: Array | None = None, only: float | None = None, *, overwrite: bool = False
    ) -> None:
        """If ``only`` one penalty will be asked for, Cholesky's decomposition serves, in less time and memory."""
        super().__init__(x, y, weights, overwrite=overwrite)
        self._only = only

    @cached_property
    def _decomposition(self) -> _Decomposition:
        """Of XᵀX. It waits for its first use, by when the caller's copy of the inputs may be freed."""
        x = self._x
        is_dual = x.shape[1] > len(x)
        gram = x @ x.T if is_dual else x.T @ x
        if self._only and not is_dual and self._only > _SMALLEST_CHOLESKY_PENALTY * np.trace(gram):
            # In this basis XᵀX + λI is the identity, so for this λ it serves as eigenvectors with eigenvalues 1 − λ.
            eigenvectors = inverse_root(gram, self._only)
            eigenvalues = np.full(len(gram), 1 - self._only)
        else:
            eigenvalues, eigenvectors = _positive_eigenpairs(gram)
            if is_dual:
                eigenvectors = x.T @ eigenvectors / np.sqrt(eigenvalues)
        return _Decomposition(eigenvalues=eigenvalues, eigenvectors=eigenvectors, xty=eigenvectors.T @ (x.T @ self._y))

    def _slopes(self, penalty: float) -> Array:
        parts = self._decomposition
        return np.asarray(parts.eigenvectors @ (parts.xty / (parts.eigenvalues + penalty)[:, None]))

    def weights_beside(self, own: Array, output: int, penalties: Sequence[float]) -> Array:
        """(penalties, 1 + columns + own columns) coefficients of one output that has further inputs of its own.

        The shared inputs are eliminated by a Schur complement, so their decomposition serves every output.
        """
        parts = self._decomposition
        own_mean = (self._root_weights[:, 0] ** 2) @ own / len(own)
        own = (own - own_mean) * self._root_weights
        cross = (own.T @ self._x) @ parts.eigenvectors  # (own columns, rank)
        xty = parts.xty[:, output]
        inverses = 1 / np.add.outer(penalties, parts.eigenvalues)  # (penalties, rank)
        scaled = cross * inverses[:, None]
        complements = own.T @ own + np.multiply.outer(penalties, np.eye(len(cross))) - scaled @ cross.T
        remainders = own.T @ self._y[:, output] - scaled @ xty
        own_slopes = np.linalg.solve(complements, remainders[..., None])[..., 0]
        slopes = (inverses * (xty - own_slopes @ cross)) @ parts.eigenvectors.T
        intercepts = self._y_mean[output] - slopes @ self._x_mean - own_slopes @ own_mean
        return np.column_stack([intercepts, slopes, own_slopes])

    def left_out(self, penalties: Sequence[float] | Array) -> Array:
        """(penalties, rows, outputs) leave-one-out residuals: each residual over 1 minus its row's leverage."""
        parts = self._decomposition
        inverses = 1 / np.add.outer(parts.eigenvalues, penalties)  # (rank, penalties)
        blocks = blocks_of(self._x, _ROWS_AT_ONCE)
        slope_leverage = np.vstack([(block @ parts.eigenvectors) ** 2 @ inverses for block in blocks]).T[..., None]
        intercept_leverage = self._root_weights**2 / len(self._y)
        residuals = np.stack([self._y - self._x @ self._slopes(penalty) for penalty in penalties])
        return np.asarray(residuals / np.maximum(1 - slope_leverage - intercept_leverage, _JITTER) / self._root_weights)


def _positive_eigenpairs(gram: Array) -> tuple[Array, Array]:
    """The eigenvalues above zero, and their eigenvectors as columns. A large ``gram`` is overwritten."""
    if len(gram) < _LARGE_MATRIX:
        eigenvalues, eigenvectors = np.linalg.eigh(gram)
    else:
        from scipy import linalg

        # Slower than NumPy's, which needs memory for four more such matrices.
        eigenvalues, eigenvectors = linalg.eigh(gram.T, overwrite_a=True, driver="evr")
    nullity = int((eigenvalues <= _NULL_EIGENVALUE * eigenvalues.max(initial=0)).sum())
    return eigenvalues[nullity:], eigenvectors[:, nullity:]


def inverse_root(matrix: Array, ridge: float) -> Array:
    """The upper triangular R with R @ R.T = (matrix + ridge × I)⁻¹. The symmetric ``matrix`` is overwritten."""
    from scipy import linalg

    matrix[np.diag_indices(len(matrix))] += ridge
    factor = linalg.cholesky(matrix.T, overwrite_a=True)
    inverse, _ = linalg.lapack.dtrtri(factor, overwrite_c=True)
    return np.asarray(inverse)


def towards_absolute(residuals: Array) -> Array:
    """(rows,) weights for one step of iteratively reweighted least squares towards the absolute error."""
    error = np.abs(residuals).mean(axis=1)
    return np.asarray(1 / np.maximum(error, _SMALL_RESIDUAL * np.median(error) + 1e-100))


def affine(x: Array, weights: Array) -> Array:
    """(rows, outputs) predictions from coefficients whose first row is the intercept."""
    return np.asarray(weights[0] + x @ weights[1:])


def coefficients_of(model: Any) -> Array:
    """Those of a fitted linear model of scikit-learn, as ``affine`` takes them."""
    return np.vstack([model.intercept_, np.atleast_2d(model.coef_).T])


def class_probabilities(scores: Array) -> Array:
    """(..., classes) from a score per class or, for two classes, from the log-odds of the second."""
    from scipy.special import softmax

    if scores.shape[-1] == 1:
        scores = np.concatenate([np.zeros_like(scores), scores], axis=-1)
    return np.asarray(softmax(scores, axis=-1))

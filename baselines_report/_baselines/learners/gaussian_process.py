"""A Gaussian process whose length scales are fitted by marginal likelihood (Rasmussen and Williams, 2006, ch. 5).

All outputs share one kernel, and so one decomposition. Each has its own amplitude and its own share of noise.
The kernel is 1 + k(r) + c z·z', where z are the inputs over their length scales and r = ‖z − z'‖.
"""

from collections.abc import Iterator

import numpy as np

from baselines_report._base import Array
from baselines_report._base.blocks import blocks_of
from baselines_report._base.sampling import sample_of
from baselines_report._inputs.views import squared_distances

SHAPES = ("gaussian", "matern52", "matern32", "laplace")
# Each parameter's logarithm stays within these. The least noise keeps the kernel's decomposition stable.
_SCALE_BOUNDS = (np.log(1e-4), np.log(1e2))
_LINEAR_BOUNDS = (np.log(1e-6), np.log(1e2))
_NOISE_BOUNDS = (np.log(1e-11), np.log(1e2))
_FIRST_LINEAR = 0.1
# The search starts from the likeliest of these. Set by hand, to span smooth to rough and exact to noisy.
_FIRST_SCALES = (0.3, 1, 3)
_FIRST_NOISES = (1e-6, 1e-2)
# An output's own noise is the shared one times one of these.
_NOISE_FACTORS = np.logspace(-1, 8, 19)
_MOST_EVALUATIONS = 30
_ROWS_AT_ONCE = 100  # Bounds the memory that working out the kernel takes.
_CONVERGED = 1e-3  # The relative gain in a step of the search.


def _correlation(squared: Array, shape: str) -> tuple[Array, Array]:
    """k and its derivative by r², from r²."""
    if shape == "gaussian":
        value = np.exp(-squared / 2)
        return value, -value / 2
    order = {"laplace": 1, "matern32": 3, "matern52": 5}[shape]
    r = np.sqrt(order * squared)
    decay = np.exp(-r)
    if shape == "laplace":
        return decay, np.divide(-decay, 2 * r, out=np.zeros_like(r), where=r > 1e-6)
    if shape == "matern32":
        return (1 + r) * decay, -1.5 * decay
    return (1 + r + r**2 / 3) * decay, -5 / 6 * (1 + r) * decay


def _kernel(a: Array, b: Array, linear: float, shape: str) -> tuple[Array, Array]:
    """Between scaled inputs; and the derivative of its stationary part by r²."""
    value, slope = _correlation(squared_distances(a, b), shape)
    return 1 + value + (linear * a) @ b.T, slope


class _Likelihood:
    """Minus the log marginal likelihood per row and output, with one amplitude for all outputs profiled out.

    The outputs that are hardest to predict, on their own scales, then count most, as they do in the error.
    Its parameters are the logarithms of each group's inverse length scale, of c, and of the noise variance.
    """

    def __init__(self, x: Array, y: Array, groups: Array, shape: str) -> None:
        self.x = x
        self.y = y / (np.sqrt(np.vdot(y, y) / len(y)) or 1)
        self.groups = groups
        self.shape = shape

    def __call__(self, parameters: Array) -> tuple[float, Array]:
        """The value and its gradient."""
        from scipy.linalg import lapack

        rows = len(self.x)
        z = self.x * np.exp(parameters[self.groups])
        linear, noise = np.exp(parameters[-2:])
        kernel, slope = _kernel(z, z, linear, self.shape)
        kernel[np.diag_indices(rows)] += noise
        factor, failed = lapack.dpotrf(kernel, lower=True)
        if failed:  # Too little noise for the rounding errors: the way out is towards more.
            return 1e2 - parameters[-1], np.append(np.zeros(len(parameters) - 1), -1)
        solution, _ = lapack.dpotrs(factor, self.y, lower=True)
        fit = max(np.vdot(self.y, solution) / rows, 1e-300)
        value = np.log(fit) / 2 + np.log(np.diag(factor)).mean()

        lower, _ = lapack.dpotri(factor, lower=True, overwrite_c=True)
        inverse = lower + np.tril(lower, -1).T
        by_kernel = (inverse - solution @ solution.T / fit) / (2 * rows)
        by_squared = by_kernel * slope
        of_stationary = 4 * (by_squared.sum(axis=1) @ z**2 - (z * (by_squared @ z)).sum(axis=0))
        of_linear = linear * (z * (by_kernel @ z)).sum(axis=0)
        by_scale = np.bincount(self.groups, of_stationary + 2 * of_linear)
        return float(value), np.array([*by_scale, of_linear.sum(), noise * np.trace(by_kernel)])

    def best_parameters(self) -> Array:
        from scipy.optimize import minimize

        count = self.groups.max() + 1
        starts = [
            np.log([*[scale] * count, _FIRST_LINEAR, noise]) for scale in _FIRST_SCALES for noise in _FIRST_NOISES
        ]
        start = min(starts, key=lambda parameters: self(parameters)[0])
        bounds = [*[_SCALE_BOUNDS] * count, _LINEAR_BOUNDS, _NOISE_BOUNDS]
        options = {"maxfun": _MOST_EVALUATIONS, "ftol": _CONVERGED / 10}
        return np.asarray(minimize(self, start, jac=True, method="L-BFGS-B", bounds=bounds, options=options).x)


class GaussianProcess:
    """The posterior mean of (rows, outputs) ``y``.

    ``groups`` numbers each column's length scale from 0, so that columns can share one. The length scales are fitted
    to at most ``scale_rows`` of the rows, since that takes dozens of decompositions.
    """

    def __init__(self, x: Array, y: Array, groups: Array, *, shape: str, scale_rows: int, seed: int) -> None:
        self._shape = shape
        self._x_mean = x.mean(axis=0)
        self._y_mean = y.mean(axis=0)
        x = x - self._x_mean
        y = y - self._y_mean
        spread = np.sqrt(np.vdot(x, x) / len(x)) or 1
        some = sample_of(len(x), scale_rows, seed)
        parameters = _Likelihood(x[some] / spread, y[some], groups, shape).best_parameters()
        self._scales = np.exp(parameters[groups]) / spread
        self._linear, noise = np.exp(parameters[-2:])
        self._train = x * self._scales
        self._weights = _solved(np.vstack(list(self._kernel_blocks(self._train))), y, noise * _NOISE_FACTORS)

    def __call__(self, x: Array) -> Array:
        """(rows, outputs)"""
        blocks = self._kernel_blocks((x - self._x_mean) * self._scales)
        return np.concatenate([self._y_mean + kernel @ self._weights for kernel in blocks])

    def _kernel_blocks(self, z: Array) -> Iterator[Array]:
        """The kernel between these scaled inputs and the training rows, a few rows at a time."""
        for block in blocks_of(z, _ROWS_AT_ONCE):
            yield _kernel(block, self._train, self._linear, self._shape)[0]


def _solved(kernel: Array, y: Array, noises: Array) -> Array:
    """(K + σ²I)⁻¹ y, with each output's likeliest σ² among ``noises``."""
    eigenvalues, eigenvectors = np.linalg.eigh(kernel)
    variances = np.add.outer(noises, np.maximum(eigenvalues, 0))  # (noises, rows)
    rotated = eigenvectors.T @ y
    losses = np.log((1 / variances) @ rotated**2 + 1e-300) + np.log(variances).mean(axis=1, keepdims=True)
    return np.asarray(eigenvectors @ (rotated / variances[losses.argmin(axis=0)].T))

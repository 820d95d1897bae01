"""Finds the columns of whole numbers that name groups, such as a store's number, and do not measure anything."""

import numpy as np
from scipy.special import chdtrc

from baselines_report._base import Array
from baselines_report._base.sampling import sample_of
from baselines_report._baselines.learners.linear import RidgePath

_ROWS = 20_000
_FEWEST_GROUPS = 4
_FEWEST_ROWS_A_GROUP = 2
_MOST_COLUMNS_ADJUSTED_FOR = 200
_OUTLIERS = 0.01  # On either side.
_ALPHA = 1e-6  # Strict, since a wide table has many columns to test.
# Of the variance between groups that a line leaves, the share that neighbouring numbers must differ by.
_ROUGH = 0.5


def numbered_categories(x: Array, quantities: Array, outcomes: Array, seed: int) -> list[int]:
    """Those of the ``quantities`` columns whose neighbouring values have mean outcomes as unlike as any two."""
    rows = sample_of(len(x), _ROWS, seed)
    values, outcomes = x[np.ix_(rows, quantities)], outcomes[rows]
    is_whole = (np.isnan(values) | (values == np.rint(values))).all(axis=0)
    has_range = np.fmax.reduce(values, initial=-np.inf) - np.fmin.reduce(values, initial=np.inf) >= _FEWEST_GROUPS - 1
    candidates = np.flatnonzero(is_whole & has_range)
    if not len(candidates):
        return []
    residuals = _residuals(values, outcomes)
    # An outlier in a group of its own would pass for that group's effect.
    residuals = residuals.clip(*np.quantile(residuals, [_OUTLIERS, 1 - _OUTLIERS], axis=0))
    return [int(quantities[column]) for column in candidates if _is_rough(values[:, column], residuals)]


def _residuals(values: Array, outcomes: Array) -> Array:
    """What a linear fit on all quantities leaves, if they are few enough for one."""
    if values.shape[1] > min(_MOST_COLUMNS_ADJUSTED_FOR, len(values) // 5):
        return outcomes
    masked = np.ma.masked_invalid(values)
    scores = np.ma.filled((masked - masked.mean(axis=0)) / masked.std(axis=0), 0)
    return np.asarray(RidgePath(scores, outcomes).left_out([1.0])[0])


def _is_rough(column: Array, residuals: Array) -> bool:
    """Von Neumann's test: the differences between successive groups' means, against the scatter within groups."""
    known = np.isfinite(column)
    _, group, sizes = np.unique(column[known], return_inverse=True, return_counts=True)
    if len(sizes) < _FEWEST_GROUPS or sizes.mean() < _FEWEST_ROWS_A_GROUP:
        return False
    residuals = residuals[known]
    means = np.column_stack([np.bincount(group, outcome) for outcome in residuals.T]) / sizes[:, None]
    # Each group counts once, as in the differences. One large group, such as an area's zeros, would set the scatter.
    squares = np.bincount(group, ((residuals - means[group]) ** 2).sum(axis=1))[sizes > 1]
    group_freedoms = sizes[sizes > 1] - 1
    within = np.mean(squares / group_freedoms)
    successive = np.mean((np.diff(means, axis=0) ** 2).sum(axis=1) / (1 / sizes[1:] + 1 / sizes[:-1]))
    between = sizes @ ((means - residuals.mean(axis=0)) ** 2).sum(axis=1) / (len(sizes) - 1)
    # Successive differences share a group, so they have about two thirds of the degrees of freedom. Those of the
    # scatter are Satterthwaite's. Both variances are estimates, and the smaller number dominates.
    freedom = 1 / (1.5 / (len(sizes) - 1) + np.mean(1 / group_freedoms) / len(group_freedoms))
    is_significant = chdtrc(freedom, freedom * successive / max(within, 1e-300)) < _ALPHA
    return bool(is_significant and successive - within > _ROUGH * (between - within) and successive > 0)


def as_positions(train: Array, values: Array) -> Array:
    """Each value's position among the distinct training values; NaN for one that training lacks."""
    levels = np.unique(train[np.isfinite(train)])
    return np.where(np.isin(values, levels), np.searchsorted(levels, values), np.nan)

"""Spearman's correlation of weighted rows, so that leaving units out, or resampling them, needs no new sort."""

import numpy as np

from baselines_report._base import Array

_EXACT_GROUPS, _EXACT_CELLS = 200, 4_000_000
_CELLS_AT_ONCE = 1_000_000


def correlation(sums: Array) -> Array:
    """From the sums of uv, uu and vv over centred ranks. Constant predictions order nothing, and score 0."""
    both, targets, predictions = np.moveaxis(sums, -1, 0)
    with np.errstate(divide="ignore", invalid="ignore"):
        return np.where(targets > 0, np.where(predictions > 0, both / np.sqrt(targets * predictions), 0), np.nan)


class _Order:
    def __init__(self, values: Array) -> None:
        self.order = np.argsort(values, kind="stable")
        self.tie = np.unique(values, return_inverse=True)[1]
        self.starts = np.flatnonzero(np.diff(self.tie[self.order], prepend=-1))

    def centred(self, weights: Array) -> Array:
        """Per row: half of the weight below it, less half of that above it. With weights of 1, its centred rank."""
        tied = np.add.reduceat(weights[..., self.order], self.starts, axis=-1)
        upto = tied.cumsum(axis=-1)
        return np.asarray((upto - tied / 2 - upto[..., -1:] / 2)[..., self.tie])


class RankedPairs:
    def __init__(self, y: Array, f: Array) -> None:
        self.rows, self.y, self.f = len(y), _Order(y), _Order(f)

    def weighted(self, weights: Array) -> Array:
        """(..., rows) weights to (...) correlations."""
        u, v = self.y.centred(weights), self.f.centred(weights)
        return correlation(np.stack([(weights * term).sum(axis=-1) for term in (u * v, u * u, v * v)], axis=-1))

    def without_each(self, group: Array) -> Array:
        """The correlation with each group left out: exact, or to first order where groups are many and small."""
        groups = int(group.max()) + 1
        if groups <= _EXACT_GROUPS or groups * self.rows <= _EXACT_CELLS:
            blocks = np.array_split(np.arange(groups), min(groups, -(-groups * self.rows // _CELLS_AT_ONCE)))
            return np.concatenate([self.weighted((group != block[:, None]).astype(float)) for block in blocks])
        y, f = self.y, self.f
        u, v = y.centred(np.ones(self.rows)), f.centred(np.ones(self.rows))
        slopes = (u * v - y.centred(v) - f.centred(u), u * u - 2 * y.centred(u), v * v - 2 * f.centred(v))
        return correlation(np.array([u @ v, u @ u, v @ v]) - np.column_stack([np.bincount(group, s) for s in slopes]))

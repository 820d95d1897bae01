"""Whole series as curves on one grid of times, and means of such curves."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from baselines_report._base import Array
from baselines_report._base.blocks import blocks_of
from baselines_report._data.splitting import Panel

# These bound the memory.
_MOST_GRID_POINTS = 5000
_SERIES_AT_ONCE = 1000


def grid_of(times: Array) -> Array:
    """The distinct times in order, or evenly spaced quantiles of them if they are too many."""
    grid = np.unique(times)
    return grid if len(grid) <= _MOST_GRID_POINTS else np.quantile(grid, np.linspace(0, 1, _MOST_GRID_POINTS))


@dataclass(frozen=True, kw_only=True)
class Curves:
    """Some series, with time counted from each one's ``origin`` and values from its ``level``."""

    panel: Panel
    series: Array  # (curves,)
    origin: Array  # (curves,)
    level: Array  # (curves,)

    def take(self, curves: Array) -> Self:
        return replace(self, series=self.series[curves], origin=self.origin[curves], level=self.level[curves])

    def on(self, grid: Array) -> Array:
        """(curves, grid) interpolated values. NaN beyond a series' own times."""
        panel = self.panel
        values = np.empty((len(self.series), len(grid)))
        for curve, series in enumerate(self.series):
            rows = slice(panel.offsets[series], panel.offsets[series + 1])
            time = panel.time[rows] - self.origin[curve]
            values[curve] = np.interp(grid, time, panel.y[rows], left=np.nan, right=np.nan)
        return values - self.level[:, None]

    def mean(self, grid: Array, at: Array) -> Array:
        """The mean of the curves that reach each time in ``at``. Where none does, that at the nearest time reached."""
        total = np.zeros(len(grid))
        count = np.zeros(len(grid))
        for chunk in blocks_of(np.arange(len(self.series)), _SERIES_AT_ONCE):
            values = self.take(chunk).on(grid)
            total += np.nansum(values, axis=0)
            count += np.isfinite(values).sum(axis=0)
        reached = count > 0
        if not reached.any():
            return np.full(at.shape, np.nan)
        return np.interp(at, grid[reached], total[reached] / count[reached])


def neighbour_means(train: Array, outcomes: Array, query: Array, neighbours: int) -> Array:
    """(query rows, outputs) the mean ``outcomes`` of the nearest rows of ``train``, leaving out NaN."""
    from sklearn.neighbors import NearestNeighbors

    search = NearestNeighbors(n_neighbors=min(neighbours, len(train)), algorithm="brute").fit(train)
    is_neighbour = search.kneighbors_graph(query)
    return np.asarray((is_neighbour @ np.nan_to_num(outcomes)) / (is_neighbour @ np.isfinite(outcomes)))


def interpolate_rows(grid: Array, at: Array, values: Array, row: Array) -> Array:
    """(..., len(at)): row ``row[i]`` of the (..., rows, grid) ``values``, interpolated at ``at[i]``."""
    position = np.interp(at, grid, np.arange(len(grid)))
    left = position.astype(int)
    right = np.ceil(position).astype(int)
    share = position % 1
    return np.asarray(values[..., row, left] * (1 - share) + values[..., row, right] * share)

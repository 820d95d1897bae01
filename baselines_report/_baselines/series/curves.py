"""Whole series as curves on one grid of times, and means of such curves."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from baselines_report._base import Array
from baselines_report._data.splitting import Panel

_GRID_POINTS = 5000


def grid_of(times: Array) -> Array:
    grid = np.unique(times)
    return grid if len(grid) <= _GRID_POINTS else np.quantile(grid, np.linspace(0, 1, _GRID_POINTS))


@dataclass(frozen=True)
class Curves:
    """Some series, with time counted from each one's ``origin`` and values from its ``base``."""

    panel: Panel
    series: Array
    origin: Array
    base: Array

    def take(self, which: Array) -> Self:
        return type(self)(self.panel, self.series[which], self.origin[which], self.base[which])

    def on(self, grid: Array) -> Array:
        """(series, grid); NaN beyond a series' own times."""
        panel, curves = self.panel, np.empty((len(self.series), len(grid)))
        for row, index in enumerate(self.series):
            own = slice(panel.offsets[index], panel.offsets[index + 1])
            curves[row] = np.interp(grid, panel.time[own] - self.origin[row], panel.y[own], left=np.nan, right=np.nan)
        return curves - self.base[:, None]

    def mean(self, grid: Array, at: Array) -> Array:
        """The mean of the series that reach each time. Where none does, the nearest time that one reaches."""
        total, count = np.zeros(len(grid)), np.zeros(len(grid))
        for part in np.array_split(np.arange(len(self.series)), len(self.series) // 1000 + 1):
            curves = self.take(part).on(grid)
            total, count = total + np.nansum(curves, axis=0), count + np.isfinite(curves).sum(axis=0)
        reached = count > 0
        return np.interp(at, grid[reached], (total / count)[reached]) if reached.any() else at * np.nan


def neighbour_means(shapes: Array, curves: Array, asked: Array, count: int) -> Array:
    """For each shape in ``asked``, the mean of the curves whose ``shapes`` are nearest to it."""
    from sklearn.neighbors import NearestNeighbors

    graph = NearestNeighbors(n_neighbors=min(count, len(shapes)), algorithm="brute").fit(shapes).kneighbors_graph(asked)
    return np.asarray((graph @ np.nan_to_num(curves)) / (graph @ np.isfinite(curves)))


def between(grid: Array, at: Array, curves: Array, which: Array) -> Array:
    """Interpolates row ``which[i]`` of (..., curves, grid) values at ``at[i]``."""
    position = np.interp(at, grid, np.arange(len(grid)))
    left, right, share = position.astype(int), np.ceil(position).astype(int), position % 1
    return np.asarray(curves[..., which, left] * (1 - share) + curves[..., which, right] * share)

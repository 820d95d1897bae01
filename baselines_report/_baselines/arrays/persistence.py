"""The input of the target's shape, as it is or through a linear filter. Without one, the nearest training rows."""

from itertools import product

import numpy as np

from baselines_report._base import Array, refusal
from baselines_report._base.blocks import blocks_of
from baselines_report._base.sampling import sample_of
from baselines_report._baselines.arrays.base import ArrayBaseline, carried_column, refuse_unclear_carried
from baselines_report._baselines.base import Output, Problem
from baselines_report._baselines.learners.linear import RidgePath, affine
from baselines_report._baselines.settings import Domain, Setting, Settings, Space
from baselines_report._baselines.table import persistence
from baselines_report._data.splitting import TableFold
from baselines_report._metrics.transforms import TRANSFORMS
from baselines_report._schema import Details
from baselines_report._targets.arrays import mean_array

_LARGEST_STENCIL = 125
_STENCIL_VALUES = 3_000_000  # The filter is fitted to this many values, and applied to as many at a time.
_PENALTY = 1e-10  # Relative to the inputs' sum of squares: enough to keep collinear neighbours finite.
_FILTER_SETTINGS = {
    "radius": Setting(0, Domain(whole=True, lowest=0, highest=100)),
    "boundary": Setting("clip", Domain(("clip", "wrap"))),
}


class Persistence(ArrayBaseline, persistence.Persistence):
    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.column = carried_column(problem)
        self.stand_in = self.column is None

    def validate(self) -> None:
        refuse_unclear_carried(self.problem)

    def inputs(self) -> list[str]:
        return super().inputs() if self.column is None else self.names([self.column])

    def predict(self, fold: TableFold, settings: Settings) -> Output:
        if self.column is None:
            return self._by_similarity(self.unmasked(fold), settings)
        values = TRANSFORMS[self.problem.modelled_on].forward(self.carried(fold.query, self.target.elements_of(fold.y)))
        is_empty = np.isnan(fold.query[:, self.column, None])
        return Output(np.where(np.isfinite(values) | is_empty, values, mean_array(fold.y)))


class PersistenceStrong(Persistence, persistence.PersistenceStrong):
    """Each element's anomaly as a linear function of the input's anomalies around it, with one stencil for all.

    That covers damping, shifts and smoothing, which need more components than a study has rows.
    """

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        if self.column is not None:
            self.settings = _FILTER_SETTINGS

    def validate(self) -> None:
        largest = max((each for each in self.options.search.get("radius", ()) if isinstance(each, int)), default=0)
        if self.column is not None and len(self._offsets(largest)) > 10 * _LARGEST_STENCIL:
            cause = f"a radius of {largest} needs {len(self._offsets(largest)):,} weights."
            raise refusal(f"baselines.{self.id}.search.radius", cause, "Use a smaller one.")

    def space(self) -> Space:
        if self.column is None:
            return super().space()
        sizes = {len(self._offsets(radius)): radius for radius in (16, 8, 4, 2, 1, 0)}
        radii = sorted(radius for size, radius in sizes.items() if size <= _LARGEST_STENCIL)
        return {"radius": radii, "boundary": ["clip", "wrap"]}

    def _offsets(self, radius: int) -> Array:
        """(neighbours, axes)"""
        reaches = [min(radius, length - 1) for length in self.target.shape]
        return np.array(list(product(*(range(-reach, reach + 1) for reach in reaches))))

    def predict(self, fold: TableFold, settings: Settings) -> Output:
        if self.column is None:
            return super().predict(fold, settings)
        shape = self.target.shape
        centres = np.array(np.unravel_index(self.target.elements_of(fold.y), shape))  # (axes, elements)
        around = centres[:, :, None] + self._offsets(settings["radius"]).T[:, None]
        stencils = np.ravel_multi_index(tuple(around), shape, mode=settings["boundary"])  # (elements, neighbours)
        y_mean = mean_array(fold.y)
        x_mean = fold.once("mean input", None, lambda: mean_array(self._inputs(fold.x)))

        def anomalies(x: Array) -> Array:
            """(rows × elements, neighbours)"""
            values = self._inputs(x) - x_mean
            values[np.isnan(values)] = 0
            return values.take(stencils, axis=1).reshape(-1, stencils.shape[1])

        at_once = _STENCIL_VALUES // stencils.size + 1
        rows = sample_of(len(fold.y), at_once, self.problem.seed)
        y = (fold.y[rows] - y_mean).reshape(-1, 1)
        is_known = ~np.isnan(y[:, 0])
        x = anomalies(fold.x[rows])[is_known]
        weights = RidgePath(x, y[is_known]).weights(_PENALTY * np.vdot(x, x) or 1)
        weights[0] = 0  # Over all rows, the anomalies have a mean of zero.
        blocks = blocks_of(fold.query, at_once)
        values = np.concatenate([affine(anomalies(block), weights) for block in blocks]).reshape(len(fold), -1)
        return Output(values + y_mean, Details(examples=len(rows) if len(rows) < len(fold.y) else None))

    def _inputs(self, x: Array) -> Array:
        """(rows, all elements)"""
        return self.carried(x, np.arange(self.target.size))

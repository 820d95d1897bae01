"""The stand-in for persistence: the nearest training rows."""

import numpy as np

from baselines_report._base import Array
from baselines_report._base.sampling import sample_of
from baselines_report._baselines.base import Output
from baselines_report._baselines.settings import Domain, Setting, Settings, Space
from baselines_report._baselines.table.base import TableBaseline
from baselines_report._data.splitting import TableFold
from baselines_report._inputs.distances import nearest, row_distance

_MOST_ROWS = 30_000
_MOST_ITEMS = 10_000
_ITEMS_SEARCHED = 200  # Ties beyond them are left out.
_CELLS_AT_ONCE = 4_000_000
_TREE_DIMENSIONS = 6  # Beyond them, a k-d tree is slower than brute force.
_TIED_DISTANCE = 1e-6
_SPARE_NEIGHBOURS = 3  # Searched for at first, to see whether the last wanted one is tied.


class _Neighbours:
    """Sums over the k nearest rows and any that tie with the last of them.

    Identical rows are one point with a weight, which keeps the ties of discrete features cheap.
    """

    def __init__(self, train: Array, outcomes: Array) -> None:
        from sklearn.neighbors import NearestNeighbors

        points, point_of_row, self._weights = np.unique(train, axis=0, return_inverse=True, return_counts=True)
        algorithm = "kd_tree" if points.shape[1] <= _TREE_DIMENSIONS else "brute"
        self._index = NearestNeighbors(algorithm=algorithm).fit(points)
        sums = [np.bincount(point_of_row.ravel(), outcome) for outcome in outcomes.T]
        self._sums = np.column_stack([*sums, self._weights])

    def sums(self, query: Array, k: int, searched: int) -> Array:
        """(query rows, outputs + 1), ending in the number of rows summed.

        ``searched`` points are looked at, and more where the ties go on.
        """
        searched = min(searched, len(self._weights))
        if len(query) > 1 and len(query) * searched * self._sums.shape[1] > _CELLS_AT_ONCE:
            return np.concatenate([self.sums(half, k, searched) for half in np.array_split(query, 2)])
        distances, nearest = self._index.kneighbors(query, searched)
        last = (np.cumsum(self._weights[nearest], axis=1) >= k).argmax(axis=1)
        counts = distances <= np.take_along_axis(distances, last[:, None], axis=1) + _TIED_DISTANCE
        sums = (self._sums[nearest] * counts[..., None]).sum(axis=1)
        ties_go_on = counts[:, -1]
        if searched < len(self._weights) and ties_go_on.any():
            sums[ties_go_on] = self.sums(query[ties_go_on], k, 4 * searched)
        return np.asarray(sums)


class Persistence(TableBaseline):
    id = "persistence"
    stand_in = True
    costly = True

    def predict(self, fold: TableFold, settings: Settings) -> Output:
        if self.has_items:
            return self._by_similarity(fold, settings)
        rows = sample_of(len(fold.y), _MOST_ROWS, self.problem.seed)
        outcomes = self.outcomes(fold)[rows]

        def index() -> tuple[_Neighbours, Array]:
            coordinates = self.encoder(fold)
            return _Neighbours(coordinates(fold.x[rows]), outcomes), coordinates(fold.query)

        neighbours, query = fold.once("neighbours", None, index)
        k = min(settings.get("neighbours", 1), len(rows))
        sums = fold.once("sums", k, lambda: neighbours.sums(query, k, searched=k + _SPARE_NEIGHBOURS))
        return self._shrunk_means(fold, outcomes, sums[:, :-1], sums[:, -1:], settings)

    def _by_similarity(self, fold: TableFold, settings: Settings) -> Output:
        """Each kind of item has its own similarity, for which there is no index."""
        from scipy import sparse

        rows = sample_of(len(fold.y), _MOST_ITEMS, self.problem.seed)
        outcomes = self.outcomes(fold)[rows]
        k = min(settings.get("neighbours", 1), len(rows))
        searched = min(max(2 * k, _ITEMS_SEARCHED), len(rows))

        def search() -> tuple[Array, Array]:
            return nearest(row_distance(self.features(fold), fold.x[rows]), fold.query, fold.x[rows], searched)

        distances, neighbours = fold.once("neighbours", searched, search)
        counts = distances <= distances[:, k - 1 : k] + _TIED_DISTANCE
        pairs = (np.nonzero(counts)[0], neighbours[counts])
        is_neighbour = sparse.csr_array((np.ones(counts.sum()), pairs), shape=(len(fold), len(rows)))
        total = is_neighbour @ outcomes
        return self._shrunk_means(fold, outcomes, total, counts.sum(axis=1, keepdims=True), settings)

    def _shrunk_means(self, fold: TableFold, outcomes: Array, total: Array, count: Array, settings: Settings) -> Output:
        """The neighbours' means, drawn towards the mean of all the ``outcomes`` searched."""
        shrinkage = settings.get("shrinkage", 0)
        means = (total + shrinkage * outcomes.mean(axis=0)) / (count + shrinkage)
        return self.output(means, examples=len(outcomes) if len(outcomes) < len(fold.y) else None)


class PersistenceStrong(Persistence):
    id = "persistence_strong"
    role = "strong"
    shared_by = ("neighbours",)
    settings = {"neighbours": Setting(1, Domain(whole=True, lowest=1)), "shrinkage": Setting(0, Domain(lowest=0))}

    def space(self) -> Space:
        return {"neighbours": [1, 2, 3, 5, 8, 13, 21, 35, 60, 100], "shrinkage": [0, 1]}

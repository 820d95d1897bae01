"""What the table baselines share: targets as a matrix, a ranking of features, and fitted predictions."""

from typing import Any

import numpy as np

from baselines_report._base import Array
from baselines_report._baselines import estimators
from baselines_report._baselines.encoding import Encoder
from baselines_report._baselines.protocol import Baseline, Output, Unavailable
from baselines_report._baselines.settings import Settings
from baselines_report._data.reading.target import TRANSFORMS
from baselines_report._data.splitting import TableFold, sample_of
from baselines_report._results.schema import Details

_RANKING_ROWS = 20_000
_QUERY_ROWS_AT_ONCE = 50_000


class TableBaseline(Baseline[TableFold]):
    needs_sklearn = True

    def unavailable(self) -> Unavailable | None:
        return None if self.problem.features else Unavailable("not_applicable", "no_features")

    def inputs(self) -> list[str]:
        return [feature.name for feature in self.problem.features]

    def fits_on(self, fold: TableFold, settings: Settings) -> str | None:
        """A strong baseline fits on the scored scale, or on that of its ``target`` setting."""
        name = self.problem.scored_on or ("log" if settings.get("target") == "log" else None)
        adapts = self.role == "strong" and not self.problem.modelled_on
        return name if adapts and fold.y.min() > TRANSFORMS[name].floor else None

    def outcomes(self, fold: TableFold) -> Array:
        """(rows, outputs): the target, or one indicator per class. Means of it are predictions."""
        return np.eye(len(self.problem.classes))[fold.y] if self.problem.classes else fold.y[:, None]

    def output(self, means: Array, **details: Any) -> Output:
        return Output(means if self.problem.classes else means[:, 0], Details(**details))

    def encoder(self, fold: TableFold, columns: list[int], wide: bool = False) -> Encoder:
        return Encoder([self.problem.features[column] for column in columns], fold.x[:, columns], wide)

    def names(self, columns: list[int]) -> list[str]:
        return [self.problem.features[column].name for column in columns]

    def best_features(self, fold: TableFold, count: int) -> list[int]:
        """Forward selection by the training error of a linear fit, charged for its degrees of freedom."""
        rows = sample_of(len(fold.y), _RANKING_ROWS, self.problem.seed)
        x, residual = fold.x[rows], self.outcomes(fold)[rows]
        residual = residual - residual.mean(axis=0)
        blocks = {i: Encoder([feature], x[:, [i]])(x[:, [i]]) for i, feature in enumerate(self.problem.features)}
        blocks = {index: block - block.mean(axis=0) for index, block in blocks.items()}
        chosen: list[int] = []
        while blocks and len(chosen) < count:
            bases = {index: _basis(block) for index, block in blocks.items()}
            errors = {
                index: ((residual**2).sum() - ((basis.T @ residual) ** 2).sum())
                / max(len(rows) - basis.shape[1] - 1, 1e-9) ** 2
                + (np.inf if basis.shape[1] >= len(rows) - 1 else 0)
                for index, basis in bases.items()
            }
            chosen.append(min(errors, key=errors.__getitem__))
            basis = bases[chosen[-1]]
            residual = residual - basis @ (basis.T @ residual)
            blocks = {i: block - basis @ (basis.T @ block) for i, block in blocks.items() if i != chosen[-1]}
        return chosen

    def fit_predict(self, model: Any, train: Array, y: Array, query: Array, prepare: Any = np.asarray) -> Array:
        """(query rows, outputs) from a scikit-learn model. ``prepare`` maps blocks of the query to inputs."""
        classes = len(self.problem.classes)
        if classes and len(np.unique(y)) == 1:
            return np.tile(np.eye(classes)[y[0]], (len(query), 1))
        model.fit(train, y)
        blocks = np.array_split(query, len(query) // _QUERY_ROWS_AT_ONCE + 1)
        if not classes:
            return np.concatenate([model.predict(prepare(block)).reshape(-1, 1) for block in blocks])
        return np.concatenate([model.predict_proba(prepare(b)) for b in blocks]) @ np.eye(classes)[model.classes_]

    def linear_model(self, penalty: float, settings: Settings) -> Any:
        from sklearn.linear_model import LogisticRegression, Ridge

        if not self.problem.classes:
            return Ridge(alpha=penalty)
        weights = estimators.class_weight(self.problem, settings)
        return LogisticRegression(C=1 / penalty, max_iter=500, class_weight=weights)


def _basis(block: Array) -> Array:
    vectors, singular, _ = np.linalg.svd(block, full_matrices=False)
    return np.asarray(vectors[:, singular > 1e-7])

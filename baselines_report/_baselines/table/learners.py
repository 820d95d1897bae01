"""Ridge, kernel, boosting and the user's estimators, on all declared features."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from baselines_report._base import Array
from baselines_report._baselines import estimators
from baselines_report._baselines.protocol import Output
from baselines_report._baselines.settings import POSITIVE, Domain, Setting, Settings, Space
from baselines_report._baselines.table.shared import TableBaseline
from baselines_report._data.splitting import TableFold, sample_of

_KERNEL_ROWS = 50_000


class _Learner(TableBaseline):
    role = "strong"
    costly = True

    @property
    def _for_metric(self) -> dict[str, Setting]:
        """Ways to fit that may suit the metric, but do not always."""
        problem = self.problem
        if problem.metric.percent and not problem.modelled_on:
            return {"target": Setting("log", Domain(("log", "raw")))}
        if problem.metric.balanced:
            return {"class_weight": Setting("balanced", Domain(("balanced", "none")))}
        return {}

    def space(self) -> Space:
        return {name: list(setting.domain.words) for name, setting in self._for_metric.items()}


class Ridge(_Learner):
    """Ridge regression, or logistic regression with a ridge penalty."""

    id = "ridge"

    @property
    def _penalty(self) -> str:
        return "C" if self.problem.classes else "alpha"

    @property
    def settings(self) -> Mapping[str, Setting]:  # type: ignore[override]
        return {self._penalty: Setting(1.0, POSITIVE), **self._for_metric}

    def space(self) -> Space:
        return {self._penalty: [float(f"{10 ** (power / 2):.1g}") for power in range(-8, 9)], **super().space()}

    def _model(self, settings: Settings) -> Any:
        return self.linear_model(1 / settings["C"] if self.problem.classes else settings["alpha"], settings)

    def predict(self, fold: TableFold, settings: Settings) -> Output:
        encode = self.encoder(fold, list(range(fold.x.shape[1])), wide=True)
        return self.output(self.fit_predict(self._model(settings), encode(fold.x), fold.y, fold.query, encode))


class Kernel(Ridge):
    id = "kernel"

    @property
    def settings(self) -> Mapping[str, Setting]:  # type: ignore[override]
        return {**super().settings, **estimators.KERNEL_SETTINGS}

    def space(self) -> Space:
        penalties = [0.1, 1.0, 10.0, 100.0, 1e3] if self.problem.classes else [1e-4, 1e-3, 0.01, 0.1, 1.0, 10.0]
        return super().space() | {self._penalty: penalties, "gamma": estimators.gammas(len(self.problem.features))}

    def predict(self, fold: TableFold, settings: Settings) -> Output:
        encode = self.encoder(fold, list(range(fold.x.shape[1])))
        rows = sample_of(len(fold.y), _KERNEL_ROWS, self.problem.seed)
        kernel = estimators.kernel_map(encode(fold.x[rows]), settings, self.problem.seed)

        def prepare(x: Array) -> Array:
            return np.asarray(kernel.transform(encode(x)))

        values = self.fit_predict(self._model(settings), prepare(fold.x[rows]), fold.y[rows], fold.query, prepare)
        exact = settings["n_components"] >= len(rows)
        return self.output(values, **({} if exact else {"examples": len(rows), "centres": settings["n_components"]}))


class Boosting(_Learner):
    id = "boosting"

    @property
    def settings(self) -> Mapping[str, Setting]:  # type: ignore[override]
        loss = {} if self.problem.classes else {"loss": estimators.BOOSTING_LOSS}
        return {**estimators.BOOSTING_SETTINGS, **loss, **self._for_metric}

    def space(self) -> Space:
        space: Space = {"learning_rate": [0.01, 0.03, 0.1, 0.2], "max_leaf_nodes": [3, 7, 15, 31, 63]}
        return space | {"min_samples_leaf": [2, 5, 20, 50], "max_iter": [50, 100, 250], **super().space()}

    def first_guess(self) -> Settings:
        return {"learning_rate": 0.03, "max_leaf_nodes": 7, "min_samples_leaf": 5}

    def predict(self, fold: TableFold, settings: Settings) -> Output:
        features = self.problem.features
        categories = [index for index, feature in enumerate(features) if feature.levels is not None]
        # Trees take gaps as they are, but cannot bin a column with no value at all.
        numbers = [i for i in range(len(features)) if i not in categories and np.isfinite(fold.x[:, i]).any()]
        encode = self.encoder(fold, categories)

        def prepare(x: Array) -> Array:
            return np.hstack([x[:, numbers], encode(x[:, categories])])

        model = estimators.boosting(self.problem, settings)
        return self.output(self.fit_predict(model, prepare(fold.x), fold.y, fold.query, prepare))

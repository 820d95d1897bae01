"""What the baselines of a table share."""

from collections.abc import Callable
from copy import copy
from dataclasses import replace
from itertools import islice
from typing import Any, Self

import numpy as np

from baselines_report._base import Array, Record
from baselines_report._base.blocks import blocks_of
from baselines_report._base.sampling import sample_of
from baselines_report._baselines.base import SCIKIT_LEARN, Baseline, Output, Unavailable
from baselines_report._baselines.settings import Settings
from baselines_report._baselines.table.forward_selection import forward_selection
from baselines_report._data.splitting import TableFold
from baselines_report._inputs.base import Representation
from baselines_report._inputs.encoder import Encoder
from baselines_report._schema import Details

_RANKING_ROWS = 20_000
_QUERY_ROWS_AT_ONCE = 20_000


class TableBaseline(Baseline[TableFold]):
    libraries = SCIKIT_LEARN

    def unavailable(self) -> Unavailable | None:
        return None if self.problem.features else Unavailable("not_applicable", "no_features")

    def inputs(self) -> list[str]:
        return [feature.name for feature in self.problem.features]

    def fits_on(self, fold: TableFold, settings: Settings) -> str | None:
        """A strong baseline fits on the scored scale, or on that of its ``target`` setting."""
        if self.role != "strong" or self.problem.modelled_on:
            return None
        if not self.problem.scored_on and settings.get("target") == "log" and fold.y.min() >= 0:
            return "log" if fold.y.min() > 0 else "log1p"
        return self.problem.scored_on

    @property
    def has_items(self) -> bool:
        return any(feature.scale == "item" for feature in self.problem.features)

    def outcomes(self, fold: TableFold) -> Array:
        """(training rows, outputs): the target, or one indicator per class. Means of it are predictions."""
        return self.problem.target.outcomes(fold.y)

    def output(self, means: Array, **details: Any) -> Output:
        """From (..., query rows, outputs) predicted outcomes."""
        return Output(self.problem.target.from_outcomes(means), Details(**details))

    def settled_outcomes(self, fold: TableFold) -> Array | None:
        """(query rows, outputs) if the training targets leave one answer only."""
        return np.tile(self.outcomes(fold)[0], (len(fold), 1)) if self.problem.target.is_settled(fold.y) else None

    def features(self, fold: TableFold) -> list[Representation]:
        """Fitted to the fold's training rows."""
        pairs = zip(self.problem.features, fold.x.T, strict=True)
        return fold.noted("features", lambda: [feature.fitted(values) for feature, values in pairs])

    def encoder(self, fold: TableFold, columns: list[int] | None = None, **options: bool) -> Encoder:
        """Of these columns, or of all."""
        features = self.features(fold)
        if columns is None:
            columns = list(range(len(features)))
        return Encoder([features[column] for column in columns], fold.x[:, columns], **options)

    def on_other_features(
        self, fold: TableFold, name: str, features: list[Representation], x: Array, query: Array
    ) -> tuple[Self, TableFold]:
        """This baseline and fold with features that are derived from the study's. ``name`` tells which."""
        derived = copy(self)
        derived.problem = replace(self.problem, features=features)
        memory: Record = fold.once("derived", name, dict)
        notes: Record = fold.noted(name, dict)
        return derived, replace(fold, x=x, query=query, memory=memory, notes=notes)

    def names(self, columns: list[int]) -> list[str]:
        return [self.problem.features[column].name for column in columns]

    def best_features(self, fold: TableFold, count: int) -> list[int]:
        """The columns of the first ``count`` features in a forward selection, which a task's trials share."""

        def start() -> tuple[list[int], Any]:
            rows = sample_of(len(fold.y), _RANKING_ROWS, self.problem.seed)
            encoder = Encoder(self.features(fold), fold.x[rows])
            return [], forward_selection(encoder(fold.x[rows]), encoder.sources, self.outcomes(fold)[rows])

        found, further = fold.once("ranking", None, start)
        found += islice(further, max(count - len(found), 0))
        return found[:count]

    def in_blocks(self, fold: TableFold, predict: Callable[[Array], Array]) -> Array:
        """Joins the (..., rows, outputs) predictions of blocks of the query, which bounds memory."""
        return np.concatenate([predict(block) for block in blocks_of(fold.query, _QUERY_ROWS_AT_ONCE)], axis=-2)

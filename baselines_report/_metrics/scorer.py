"""Holds the targets of a set of rows, and scores any model's predictions of them."""

import copy
from collections.abc import Callable
from functools import cached_property

import numpy as np

from baselines_report._base import Array
from baselines_report._metrics.definitions import METRICS, Rows, placements, ranked_classes
from baselines_report._metrics.kinds import POINTS, PredictionKind
from baselines_report._metrics.ranks import RankedPairs


class Scorer:
    """One metric on one set of rows. Rows where it is undefined leave every model's score alike."""

    def __init__(
        self,
        name: str,
        y: Array,
        unit: Array,
        *,
        fold: Array | None = None,
        history_scale: Array | None = None,
        kind: PredictionKind = POINTS,
        average: str | None = None,
        scale: float = 1,
        transform: Callable[[Array], Array] = np.asarray,
    ) -> None:
        self.name, self.metric, self.kind, self.transform = name, METRICS[name], kind, transform
        self.pooled = average == "pooled" if average else self.metric.pooled
        self.target, self.factor = y, scale**self.metric.power
        self.within_folds = self.metric.reads == "ranks" and self.pooled
        y = y.astype(int) if kind.classes else transform(y)
        fold = np.zeros(len(y), np.int8) if fold is None else fold
        ones = np.broadcast_to(1.0, len(y))
        history_scale = history_scale if self.metric.scaled and history_scale is not None else ones
        self.kept = self.metric.defined(y, history_scale) if self.metric.defined else np.ones(len(y), bool)
        if self.metric.needs_spread and len(y):
            group = unit if not self.pooled else fold if self.within_folds else np.zeros(len(y), int)
            self.kept = np.isfinite(self._value(self._sums(y, kind.exact(y), history_scale, group)))[group]
        self._which = slice(None) if self.kept.all() else self.kept
        self._y, self._scale, self._fold = y[self._which], history_scale[self._which], fold[self._which]
        present = np.bincount(unit[self._which]) > 0
        self.units = np.flatnonzero(present)
        self.unit = (np.cumsum(present) - 1)[unit[self._which]]

    def of_points(self) -> "Scorer":
        scorer = copy.copy(self)
        scorer.kind = POINTS
        return scorer

    def _sums(self, y: Array, f: Array, scale: Array, group: Array, groups: int = 0) -> Array:
        with np.errstate(over="ignore"):
            f = f if self.metric.reads == "quantiles" else self.kind.central(f)
            return self.metric.sums(Rows(y, f, scale, group, groups or int(group.max()) + 1, self.kind.levels))

    def _value(self, sums: Array) -> Array:
        with np.errstate(divide="ignore", invalid="ignore"):
            return self.metric.value(sums) * self.factor

    def sums(self, predictions: Array, group: Array, groups: int = 0) -> Array:
        return self._sums(self._y, self.transform(predictions[self._which]), self._scale, group, groups)

    def loss_of(self, sums: Array) -> Array:
        return self.flip(self._value(sums))

    def flip(self, values: Array) -> Array:
        """Scores to losses, and back."""
        return 1 - values if self.metric.higher_is_better else values

    def evaluate(self, predictions: Array) -> "Evaluation":
        if self.metric.correlates and self.pooled:
            return _Correlated(self, predictions)
        return (_WithinFolds if self.within_folds else Evaluation)(self, predictions)

    def score(self, predictions: Array) -> float:
        return float(self.flip(np.asarray(self.evaluate(predictions).loss))) if len(self.units) else np.nan


class Evaluation:
    """One model's loss, and what intervals need to know about each unit's part in it."""

    def __init__(self, scorer: Scorer, predictions: Array) -> None:
        self.scorer, self.predictions = scorer, predictions

    @cached_property
    def _sums(self) -> Array:
        return self.scorer.sums(self.predictions, self.scorer.unit)

    @cached_property
    def loss(self) -> float:
        pooled = self.scorer.pooled
        return float(self.scorer.loss_of(self._sums.sum(axis=0)) if pooled else self.values.mean())

    @cached_property
    def values(self) -> Array:
        """Per unit: its loss or, for a pooled metric, its jackknife pseudo-value. Their mean is the loss."""
        if not self.scorer.pooled:
            return self.scorer.loss_of(self._sums)
        return _pseudo_values(self.loss, self._without_each_unit())

    def _without_each_unit(self) -> Array:
        return self.scorer.loss_of(self._sums.sum(axis=0) - self._sums)

    def resampled(self, counts: Array) -> Array:
        """The loss of each resample, given (resamples, units) counts of how often a unit was drawn."""
        return self.scorer.loss_of(counts @ self._sums)

    def over_time(self, moment: Array) -> Array:
        """Pseudo-values per moment, from 0 up: for a plain mean, the mean loss at each."""
        scorer, moments = self.scorer, int(moment.max()) + 1
        sums = scorer.sums(self.predictions, scorer.unit * moments + moment, len(scorer.units) * moments)
        rest = self._sums[:, None] - sums.reshape(len(scorer.units), moments, -1)
        without = scorer.loss_of(rest.sum(axis=0)) if scorer.pooled else scorer.loss_of(rest).mean(axis=0)
        return _pseudo_values(self.loss, without)


class _WithinFolds(Evaluation):
    """Pooled AUROC: pairs span units, so it needs ranks, and they never span folds."""

    @cached_property
    def _fold(self) -> Array:
        return np.unique(self.scorer._fold, return_inverse=True)[1]

    @cached_property
    def _fold_sums(self) -> Array:
        return self.scorer.sums(self.predictions, self._fold)

    @cached_property
    def loss(self) -> float:
        return float(self.scorer.loss_of(self._fold_sums).mean())

    def _classes(self) -> list[tuple[Array, Array]]:
        f = self.predictions[self.scorer.kept]
        return [(f[:, label], self.scorer._y == label) for label in ranked_classes(f)]

    def _without_each_unit(self) -> Array:
        scorer = self.scorer
        fold = np.zeros(len(scorer.units), int)
        fold[scorer.unit] = self._fold
        involved = [np.bincount(scorer.unit, placements(self._fold, *pair)) for pair in self._classes()]
        removed = self._sums.copy()
        # A pair within one unit appears in the placements of both its rows.
        removed[:, : len(involved)] = np.column_stack(involved) - removed[:, : len(involved)]
        losses = scorer.loss_of(self._fold_sums)
        return self.loss + (scorer.loss_of(self._fold_sums[fold] - removed) - losses[fold]) / len(losses)

    @cached_property
    def _ties(self) -> list[list[tuple[Array, Array, Array]]]:
        """Per fold and class, in order of score: each row's unit, its class, and where ties start."""
        ties = []
        for fold in range(len(self._fold_sums)):
            rows, classes = np.flatnonzero(self._fold == fold), []
            for score, positive in self._classes():
                order = rows[np.argsort(score[rows])]
                starts = np.unique(score[order], return_index=True)[1]
                classes.append((self.scorer.unit[order], positive[order], starts))
            ties.append(classes)
        return ties

    def resampled(self, counts: Array) -> Array:
        losses = []
        for classes in self._ties:
            sums = []
            for unit, positive, starts in classes:
                up, down = (np.add.reduceat(counts[:, unit] * side, starts, axis=1) for side in (positive, ~positive))
                sums.append([(up * (down.cumsum(axis=1) - down / 2)).sum(axis=1), up.sum(axis=1), down.sum(axis=1)])
            losses.append(self.scorer.loss_of(np.array(sums).transpose(2, 1, 0).reshape(len(counts), -1)))
        return np.asarray(np.mean(losses, axis=0))


class _Correlated(Evaluation):
    """Pooled Spearman correlation: leaving a unit out changes every other unit's ranks."""

    @cached_property
    def _pairs(self) -> RankedPairs:
        scorer = self.scorer
        return RankedPairs(scorer._y, scorer.kind.central(self.predictions[scorer.kept]))

    @cached_property
    def loss(self) -> float:
        return float(1 - self._pairs.weighted(np.ones(self._pairs.rows)))

    def _without_each_unit(self) -> Array:
        return 1 - self._pairs.without_each(self.scorer.unit)

    def resampled(self, counts: Array) -> Array:
        return 1 - self._pairs.weighted(counts[:, self.scorer.unit])

    def over_time(self, moment: Array) -> Array:
        return _pseudo_values(self.loss, 1 - self._pairs.without_each(moment))


def _pseudo_values(estimate: float, without: Array) -> Array:
    return np.asarray(estimate - (len(without) - 1) * (without - without.mean()))

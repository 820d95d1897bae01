"""Ridge, kernel and boosting, each pooled over all series. They predict each step's change from the last value."""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
import pandas as pd

from baselines_report._base import Array
from baselines_report._baselines import estimators
from baselines_report._baselines.encoding import Encoder
from baselines_report._baselines.protocol import Baseline, Output
from baselines_report._baselines.series.ahead import Ahead
from baselines_report._baselines.series.curves import between
from baselines_report._baselines.series.examples import MEMORY, MOST_LAGS, SCALES, Examples, Framing, Histories
from baselines_report._baselines.series.seasons import SEASON_SETTINGS
from baselines_report._baselines.settings import Domain, Setting, Settings, Space, ladder
from baselines_report._data.splitting import SeriesFold, range_sums, sample_of
from baselines_report._results.schema import Details

FRAMING = {
    "lags": Setting("auto", Domain(("auto",), whole=True, lowest=1)),
    "scale": Setting("raw", Domain(SCALES)),
    "origins": Setting("all", Domain(("all", "same"))),
    "seasonality": SEASON_SETTINGS["seasonality"],
    "memory": SEASON_SETTINGS["memory"]._replace(plain=MEMORY),
}
_QUERY_ROWS_AT_ONCE = 100_000
_LEVEL_ROWS = 500_000
# From histories to a matrix of inputs, or to the change at each of their query rows.
Mapper: TypeAlias = Callable[[Histories], Array]


class _Learner(Baseline[SeriesFold]):
    role = "strong"
    costly = True
    needs_sklearn = True
    most_examples = 30_000
    usual_scale = "log"

    def inputs(self) -> list[str]:
        return [feature.name for feature in self.problem.features]

    def _usual_lags(self) -> int:
        problem = self.problem
        return max(1, min(problem.history - 1, max(8, 3 * problem.season, problem.horizon)))

    def framing_space(self) -> Space:
        problem = self.problem
        reaches = [n * problem.season for n in (2, 4, 8)] if problem.season > 1 else [4, 16, problem.history - 1]
        lags = [n for n in ladder(reaches, 1.5 * problem.history) if n != self._usual_lags()]
        below = [n for n in lags if n < self._usual_lags()]
        space: Space = {"lags": [*below, "auto", *lags[len(below) :]], "scale": list(SCALES)}
        space |= {"seasonality": ["none", "multiplicative"]} if problem.season > 1 else {}
        return space | ({"origins": ["all", "same"]} if problem.has_peers else {})

    def first_guess(self) -> Settings:
        guess = {"origins": "same"} if self.problem.has_peers else {"scale": self.usual_scale}
        return guess | {"seasonality": "multiplicative"}

    def framing(self, settings: Settings) -> Framing:
        chosen = {name: settings.get(name, setting.plain) for name, setting in FRAMING.items()}
        lags = self._usual_lags() if chosen["lags"] == "auto" else chosen["lags"]
        return Framing(**chosen)._replace(lags=min(lags, MOST_LAGS))

    def fit(self, fold: SeriesFold, settings: Settings) -> Callable[[SeriesFold], Output]:
        examples, details = Examples(fold, self.problem, self.framing(settings), self.most_examples), Details()
        changes = self._learn(examples, settings, details) if len(examples.train) > 1 else None

        def predict(fold: SeriesFold) -> Output:
            part = examples.histories(fold.query)
            return Output(examples.restore(part, changes(part)) if changes else np.full(len(fold), np.nan), details)

        return predict

    def _learn(self, examples: Examples, settings: Settings, details: Details) -> Mapper | None:
        raise NotImplementedError


class _PerStep(_Learner):
    """A linear model per knot. Its weights are a column of one matrix, with the intercept first."""

    settings = {**estimators.PENALTY, **FRAMING}

    def space(self) -> Space:
        return {"alpha": [1e-4, 0.01, 0.1, 1.0, 10.0, 100.0, 1e3, 1e4], **self.framing_space()}

    def _inputs(self, examples: Examples, settings: Settings, details: Details) -> Mapper:
        return lambda part: np.hstack([examples.lags(part), examples.context(part)])

    def _learn(self, examples: Examples, settings: Settings, details: Details) -> Mapper | None:
        inputs, ahead = self._inputs(examples, settings, details), Ahead(examples)
        x, targets, alpha = inputs(examples.train), examples.targets(examples.knots[None]), settings["alpha"]
        details.examples, width = len(x), x.shape[1]
        looks_ahead = bool(self.problem.of_kind("future")) or ahead.irregular
        fitted = self._each_step(x, targets, alpha, ahead) if looks_ahead else self._in_blocks(x, targets, alpha)
        if not fitted:
            return None
        # A knot with no model of its own keeps the one before it.
        weights = pd.DataFrame(fitted).T.reindex(range(len(examples.knots))).ffill().to_numpy().T

        def changes(part: Histories) -> Array:
            cases, at_knots = part.cases, weights[0] + inputs(part) @ weights[1 : 1 + width]
            change = between(examples.knots, cases.step, at_knots, cases.case)
            if looks_ahead:
                columns = ahead.query(part, np.arange(len(change))).T
                for known, effect in zip(columns, weights[1 + width :], strict=True):
                    change += known * np.interp(cases.step, examples.knots, effect)
            return change

        return changes

    def _in_blocks(self, x: Array, targets: Array, alpha: float) -> dict[int, Array]:
        """Consecutive knots share a fit while that keeps most of their examples."""
        known, fitted, first = np.isfinite(targets), dict[int, Array](), 0
        while first < targets.shape[1]:
            complete = np.logical_and.accumulate(known[:, first:], axis=1)
            count = int((complete.sum(axis=0) >= 0.6 * known[:, first].sum()).sum())
            if len(rows := np.flatnonzero(complete[:, count - 1])) > 1:
                fitted.update(enumerate(self._weights(x[rows], targets[rows, first : first + count], alpha), first))
            first += count
        return fitted

    def _each_step(self, x: Array, targets: Array, alpha: float, ahead: Ahead) -> dict[int, Array]:
        """Inputs that are known ahead differ by step, so each knot needs its own fit."""
        known, fitted = np.isfinite(targets), dict[int, Array]()
        for knot, step in enumerate(ahead.examples.knots):
            rows = np.flatnonzero(known[:, knot])
            # Near the end of the training series, the last sound model beats one from a handful of examples.
            if len(rows) > 1 and not (fitted and len(rows) < 0.3 * known[:, 0].sum()):
                inputs = np.hstack([x[rows], ahead.train(step, rows)])
                (fitted[knot],) = self._weights(inputs, targets[rows, knot, None], alpha)
        return fitted

    def _weights(self, x: Array, y: Array, alpha: float) -> Array:
        """(outputs, 1 + inputs)"""
        from sklearn.linear_model import Ridge

        model = Ridge(alpha).fit(x, y)
        if not self.problem.metric.squared:
            # One reweighting moves the fit towards the absolute error that the metric charges.
            error = np.abs(model.predict(x).reshape(y.shape) - y).mean(axis=1)
            weight = 1 / np.maximum(error, 0.5 * np.median(error) + 1e-100)
            model.fit(x, y, sample_weight=weight / weight.mean())
        return np.column_stack([np.ravel(model.intercept_), model.coef_.reshape(y.shape[1], -1)])


class Ridge(_PerStep):
    id = "ridge"
    settings = {**_PerStep.settings, "target": Setting("change", Domain(("change", "level")))}

    def space(self) -> Space:
        return super().space() | ({"target": ["change", "level"]} if self.problem.of_kind("future") else {})

    def fit(self, fold: SeriesFold, settings: Settings) -> Callable[[SeriesFold], Output]:
        if settings["target"] != "level" or not self.problem.of_kind("future"):
            return super().fit(fold, settings)
        # A plain regression on the future features, with shared slopes and an intercept per series.
        train = fold.train
        rows = sample_of(len(train.y), _LEVEL_ROWS, self.problem.seed)
        encode = Encoder(self.problem.of_kind("future"), train.future[rows])
        columns = pd.DataFrame(np.column_stack([train.y[rows], encode(train.future[rows])]))
        centred = (columns - columns.groupby(train.series[rows]).transform("mean")).to_numpy()
        slopes = self._weights(centred[:, 1:], centred[:, :1], settings["alpha"])[0, 1:]

        def predict(fold: SeriesFold) -> Output:
            cases = fold.query
            residuals = cases.panel.y - encode(cases.panel.future) @ slopes
            intercepts = range_sums(residuals, cases.start, cases.end) / cases.length
            return Output(intercepts[cases.case] + encode(cases.future) @ slopes)

        return predict


class Kernel(_PerStep):
    """Ridge on the inputs together with their Gaussian kernel features."""

    id = "kernel"
    most_examples = 12_000
    settings = {**_PerStep.settings, **estimators.KERNEL_SETTINGS}

    def space(self) -> Space:
        inputs = self._usual_lags() if self.problem.season > 1 else min(self._usual_lags(), 24)
        gammas = estimators.gammas(inputs + len(self.problem.features))
        return {"alpha": [1e-4, 1e-3, 0.01, 0.1, 1.0, 10.0], "gamma": gammas, **self.framing_space()}

    def _inputs(self, examples: Examples, settings: Settings, details: Details) -> Mapper:
        plain = super()._inputs(examples, settings, details)
        train = plain(examples.train)
        kernel = estimators.kernel_map(train, settings, self.problem.seed)
        linear = 0.3 / (np.sqrt(train.var(axis=0).sum()) or 1)
        details.centres = settings["n_components"] if settings["n_components"] < len(train) else None
        return lambda part: np.hstack([kernel.transform(x := plain(part)), linear * x])


class Boosting(_Learner):
    """One model for all steps, with the step among its inputs."""

    id = "boosting"
    usual_scale = "log_spread"
    settings = {**estimators.BOOSTING_SETTINGS, "loss": estimators.BOOSTING_LOSS, **FRAMING}

    def space(self) -> Space:
        # With held-out units there may be only one example a unit, too few for large leaves.
        leaves = {"min_samples_leaf": [5, 20]} if self.problem.has_peers else {}
        return {"learning_rate": [0.05, 0.1, 0.2], "max_leaf_nodes": [7, 15, 31], **leaves, **self.framing_space()}

    def first_guess(self) -> Settings:
        return super().first_guess() | ({"min_samples_leaf": 5} if self.problem.has_peers else {})

    def model(self, settings: Settings) -> Any:
        return estimators.boosting(self.problem, settings)

    def _learn(self, examples: Examples, settings: Settings, details: Details) -> Mapper | None:
        reach, ahead = examples.fold.reach, Ahead(examples)
        pairs = sample_of(len(examples.train) * reach, self.most_examples, self.problem.seed)
        y = examples.targets(pairs % reach + 1, pairs // reach)
        which, step, y = (values[np.isfinite(y)] for values in (pairs // reach, pairs % reach + 1, y))
        if len(y) < 2:
            return None

        def at_origin(part: Histories) -> Array:
            return np.hstack([self._summaries(part), examples.context(part)])

        train = examples.train
        x = np.hstack([at_origin(train)[which], self._at_step(train, which, step), ahead.train(step, which)])
        mean, spread = x.mean(axis=0), np.where(np.ptp(x, axis=0) > 0, x.std(axis=0), 1)
        size, details.examples = float(np.abs(y).mean()) or 1.0, len(y)
        model = self.model(settings).fit((x - mean) / spread, y / size)

        def changes(part: Histories) -> Array:
            case, step, known, parts = part.cases.case, part.cases.step, at_origin(part), []
            for rows in np.array_split(np.arange(len(case)), len(case) // _QUERY_ROWS_AT_ONCE + 1):
                x = np.hstack([known[case[rows]], self._at_step(part, case[rows], step[rows]), ahead.query(part, rows)])
                parts.append(model.predict((x - mean) / spread).ravel() * size)
            return np.concatenate(parts)

        return changes

    def _summaries(self, part: Histories) -> Array:
        """A few lags, means over widening windows, and the volatility: trees do badly on many raw lags."""
        changes, season = part.changes, self.problem.season
        lags = changes.shape[1]
        picked = np.array(ladder([1, 2, 3, season, 2 * season, lags / 2, lags], lags + 1))
        spans = np.array(ladder([3, 6, season, 2 * season, lags / 2, lags], lags + 1))
        means = np.cumsum(changes, axis=1)[:, spans - 1] / spans
        volatility = np.abs(np.diff(changes, axis=1, prepend=0)).mean(axis=1) * part.spread
        return np.column_stack([changes[:, picked - 1], means, np.diff(means, axis=1), volatility])

    def _at_step(self, part: Histories, which: Array, step: Array) -> Array:
        """The step, the drift that far ahead, and earlier cycles' values at its position in the season."""
        season, lags = self.problem.season, part.changes.shape[1]
        columns = [step, -part.changes[which, -1] / lags * step]
        if season > 1:
            back = (-step % season)[:, None] + season * np.arange(max(1, lags // season))
            same = np.where(back > 0, part.changes[which[:, None], back.clip(1, lags) - 1], 0)
            start = np.column_stack([np.zeros(len(part)), part.changes[:, season - 1 :: season]])[which]
            moves = same - start[:, 1 : same.shape[1] + 1] if lags >= season else same
            columns += [same[:, 0], same[:, -1], same.mean(axis=1), moves[:, 0], moves.mean(axis=1)]
        return np.column_stack(columns)

"""Ridge, kernel, boosting and the user's estimators, each pooled over all series."""

from typing import Any

import numpy as np
import pandas as pd

from baselines_report._base.types import Array, Record
from baselines_report._baselines import estimators
from baselines_report._baselines.encoding import Encoder
from baselines_report._baselines.protocol import Baseline, Domain, Output, Setting, Settings, Space, ladder
from baselines_report._baselines.series.ahead import Ahead
from baselines_report._baselines.series.examples import MEMORY, SCALES, Examples, Histories
from baselines_report._baselines.series.seasons import SEASON_SETTINGS
from baselines_report._data.splitting.folds import SeriesFold, sample
from baselines_report._data.splitting.panel import range_sums

_FRAMING = {
    "lags": Setting("auto", Domain(("auto",), whole=True, lowest=1)),
    "scale": Setting("raw", Domain(SCALES)),
    "origins": Setting("all", Domain(("all", "same"))),
    "seasonality": SEASON_SETTINGS["seasonality"],
    "memory": SEASON_SETTINGS["memory"]._replace(plain=MEMORY),
}
_QUERY_ROWS_AT_ONCE = 100_000
_LEVEL_ROWS = 500_000


class _Learner(Baseline):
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

    def _framing(self) -> Space:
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

    def predict(self, fold: SeriesFold, settings: Settings) -> Output:
        framing = {name: settings.get(name, setting.plain) for name, setting in _FRAMING.items()}
        if framing["lags"] == "auto":
            framing["lags"] = self._usual_lags()
        examples = Examples(fold, self.problem, most=self.most_examples, **framing)
        if len(examples.train) < 2:
            return Output(np.full(len(fold), np.nan))
        change, details = self._changes(examples, settings)
        return Output(examples.restore(change), details)

    def _changes(self, examples: Examples, settings: Settings) -> tuple[Array, Record]:
        raise NotImplementedError


class _PerStep(_Learner):
    """A linear model per step ahead."""

    settings = {**estimators.PENALTY, **_FRAMING}

    def space(self) -> Space:
        return {"alpha": [1e-4, 0.01, 0.1, 1.0, 10.0, 100.0, 1e3, 1e4], **self._framing()}

    def _inputs(self, examples: Examples, settings: Settings) -> tuple[Array, Array, Record]:
        train, query = (np.hstack(pair) for pair in zip(examples.lag_matrices(), examples.context(), strict=True))
        return train, query, {"examples": len(train)}

    def _changes(self, examples: Examples, settings: Settings) -> tuple[Array, Record]:
        train, query, details = self._inputs(examples, settings)
        knots, case = examples.knots, examples.fold.query.case
        targets = examples.targets(knots[None])
        known = np.isfinite(targets)
        ahead = Ahead(examples)
        stepwise = bool(self.problem.of_kind("future")) or ahead.irregular
        left, right, share = examples.brackets()
        change, at_knots = np.zeros(len(case)), np.zeros((len(query), len(knots)))
        model, first = None, 0
        while first < len(knots):
            # Steps share a fit while that keeps most of their examples.
            complete = np.logical_and.accumulate(known[:, first:], axis=1)
            count = 1 if stepwise else int((complete.sum(axis=0) >= 0.6 * known[:, first].sum()).sum())
            rows, block = np.flatnonzero(complete[:, count - 1]), slice(first, first + count)
            # Near the end of the training series, the last sound model beats one from a handful of examples.
            scarce = stepwise and model is not None and len(rows) < 0.3 * known[:, 0].sum()
            if len(rows) >= 2 and not scarce:
                x = np.hstack([train[rows], ahead.train(knots[first], rows)]) if stepwise else train[rows]
                model = self._fit(x, targets[rows, block], settings["alpha"])
            if model is None:
                change[(left == first) | (right == first)] = at_knots[:, block] = np.nan
            elif stepwise:
                weight = (left == first) * (1 - share) + (right == first) * share
                if len(asked := np.flatnonzero(weight)):
                    x = np.hstack([query[case[asked]], ahead.query(asked)])
                    change[asked] += weight[asked] * model.predict(x).ravel()
            else:
                # Steps that no training series reaches keep the furthest model.
                at_knots[:, block] = model.predict(query).reshape(len(query), -1)[:, -count if len(rows) >= 2 else -1 :]
            first += count
        return change if stepwise else examples.between_knots(at_knots), details

    def _fit(self, x: Array, y: Array, alpha: float) -> Any:
        from sklearn.linear_model import Ridge

        model = Ridge(alpha).fit(x, y)
        if self.problem.squared:
            return model
        # One reweighting moves the fit towards the absolute error that the metric charges.
        error = np.abs(model.predict(x).reshape(y.shape) - y).mean(axis=1)
        weight = 1 / np.maximum(error, 0.5 * np.median(error) + 1e-100)
        return model.fit(x, y, sample_weight=weight / weight.mean())


class Ridge(_PerStep):
    id = "ridge"
    settings = {**_PerStep.settings, "target": Setting("change", Domain(("change", "level")))}

    def space(self) -> Space:
        return super().space() | ({"target": ["change", "level"]} if self.problem.of_kind("future") else {})

    def predict(self, fold: SeriesFold, settings: Settings) -> Output:
        if settings["target"] == "level" and self.problem.of_kind("future"):
            return Output(self._level(fold, settings["alpha"]))
        return super().predict(fold, settings)

    def _level(self, fold: SeriesFold, alpha: float) -> Array:
        """A plain regression on the future features, with shared slopes and an intercept per series."""
        train, cases = fold.train, fold.query
        rows = sample(np.arange(len(train.y)), _LEVEL_ROWS, self.problem.seed)
        encode = Encoder(self.problem.of_kind("future"), train.future[rows])
        columns = pd.DataFrame(np.column_stack([train.y[rows], encode(train.future[rows])]))
        centred = (columns - columns.groupby(train.series[rows]).transform("mean")).to_numpy()
        slopes = self._fit(centred[:, 1:], centred[:, :1], alpha).coef_.ravel()
        residuals = cases.panel.y - encode(cases.panel.future) @ slopes
        intercepts = range_sums(residuals, cases.start, cases.end) / cases.length
        return np.asarray(intercepts[cases.case] + encode(cases.future) @ slopes)


class Kernel(_PerStep):
    """Ridge on the inputs together with their Gaussian kernel features."""

    id = "kernel"
    most_examples = 12_000
    settings = {**_PerStep.settings, **estimators.KERNEL_SETTINGS}

    def space(self) -> Space:
        inputs = self._usual_lags() if self.problem.season > 1 else min(self._usual_lags(), 24)
        gammas = estimators.gammas(inputs + len(self.problem.features))
        return {"alpha": [1e-4, 1e-3, 0.01, 0.1, 1.0, 10.0], "gamma": gammas, **self._framing()}

    def _inputs(self, examples: Examples, settings: Settings) -> tuple[Array, Array, Record]:
        train, query, details = super()._inputs(examples, settings)
        kernel = estimators.kernel_map(train, settings, self.problem.seed)
        linear = 0.3 / (np.sqrt(train.var(axis=0).sum()) or 1)
        if settings["n_components"] < len(train):
            details["centres"] = settings["n_components"]
        train, query = (np.hstack([kernel.transform(x), linear * x]) for x in (train, query))
        return train, query, details


class Boosting(_Learner):
    """One model for all steps, with the step among its inputs."""

    id = "boosting"
    usual_scale = "log_spread"
    settings = {**estimators.BOOSTING_SETTINGS, "loss": estimators.BOOSTING_LOSS, **_FRAMING}

    def space(self) -> Space:
        # With held-out units there may be only one example a unit, too few for large leaves.
        leaves = {"min_samples_leaf": [5, 20]} if self.problem.has_peers else {}
        return {"learning_rate": [0.05, 0.1, 0.2], "max_leaf_nodes": [7, 15, 31], **leaves, **self._framing()}

    def first_guess(self) -> Settings:
        return super().first_guess() | ({"min_samples_leaf": 5} if self.problem.has_peers else {})

    def _model(self, settings: Settings) -> Any:
        return estimators.boosting(self.problem, settings)

    def _changes(self, examples: Examples, settings: Settings) -> tuple[Array, Record]:
        generator, origins = np.random.default_rng(self.problem.seed), len(examples.train)
        furthest = int(examples.step.max())
        pairs = generator.choice(origins * furthest, min(origins * furthest, self.most_examples), replace=False)
        which, step = np.sort(pairs) // furthest, np.sort(pairs) % furthest + 1
        y = examples.targets(step, which)
        which, step, y = (values[np.isfinite(y)] for values in (which, step, y))
        case = examples.fold.query.case
        if len(y) < 2:
            return np.full(len(case), np.nan), {}
        train, query = (
            np.hstack([self._summaries(part), context])
            for part, context in zip(examples.parts, examples.context(), strict=True)
        )
        ahead = Ahead(examples)
        x = np.hstack([train[which], self._at_step(examples.train, which, step), ahead.train(step, which)])
        mean, spread = x.mean(axis=0), np.where(np.ptp(x, axis=0) > 0, x.std(axis=0), 1)
        size = float(np.abs(y).mean()) or 1.0
        model = self._model(settings).fit((x - mean) / spread, y / size)
        parts = []
        for rows in np.array_split(np.arange(len(case)), len(case) // _QUERY_ROWS_AT_ONCE + 1):
            at_step = self._at_step(examples.query, case[rows], examples.step[rows])
            x = np.hstack([query[case[rows]], at_step, ahead.query(rows)])
            parts.append(model.predict((x - mean) / spread).ravel() * size)
        return np.concatenate(parts), {"examples": len(y)}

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


class Own(Boosting):
    """The user's estimator, on the same inputs as boosting."""

    own: estimators.OwnEstimator

    def _model(self, settings: Settings) -> Any:
        return self.own.build(settings, self.problem.seed)

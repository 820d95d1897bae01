"""Ridge and kernel regression for forecasts, by the direct strategy: a linear model per step ahead."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import ceil
from typing import TypeAlias

import numpy as np
import pandas as pd

from baselines_report._base import Array
from baselines_report._base.sampling import sample_of
from baselines_report._baselines.base import SCIKIT_LEARN, Output
from baselines_report._baselines.learners.kernel_features import KernelFeatures, kernel_settings
from baselines_report._baselines.learners.linear import RidgePath, affine, towards_absolute
from baselines_report._baselines.series.curves import interpolate_rows
from baselines_report._baselines.series.future_covariates import FutureCovariates
from baselines_report._baselines.series.histories import Histories
from baselines_report._baselines.series.lag_features import Examples, Mapper
from baselines_report._baselines.series.learner import FRAMING, SeriesLearner, examples_setting
from baselines_report._baselines.settings import POSITIVE, Domain, Setting, Settings, Space
from baselines_report._data.splitting import SeriesFold, range_sums
from baselines_report._inputs.encoder import Encoder
from baselines_report._schema import Details

_MOST_LEVEL_ROWS = 500_000  # Bounds the time.
# Heuristics.
_SHARE_KEPT_IN_A_BLOCK = 0.6  # Of the examples of the block's first knot.
_SHARE_KEPT_WITH_COVARIATES = 0.9  # Their models have more to fit.
_PILOT_KNOTS = 6
_SHARE_NEEDED_FOR_A_KNOT = 0.3  # Of the examples of the first step.
_LINEAR_PART_SIZE = 0.3  # The inputs' total standard deviation, beside kernel features whose norm is at most 1.
# Gives the (rows, columns) future covariates of one knot. Those of all knots at once might not fit in memory.
_OwnInputs: TypeAlias = Callable[[], Array]


class _PerStep(SeriesLearner):
    path = "alpha"
    libraries: tuple[str, ...] = ("scipy.linalg",)
    pilot_penalty = 1.0
    """Under an absolute metric, the residuals at this penalty decide the rows' weights."""

    def _feature_map(self, train: Array, settings: Settings, details: Details) -> Callable[[Array], Array]:
        """What maps lags and covariates to the linear model's (cases, columns) inputs."""
        return lambda x: x

    def learn(self, examples: Examples, settings: Settings, details: Details) -> Mapper | None:
        def plain_inputs(histories: Histories) -> Array:
            return np.hstack([examples.lags(histories), examples.covariates(histories)])

        train = plain_inputs(examples.train)
        feature_map = self._feature_map(train, settings, details)
        future = FutureCovariates(examples)
        knots = examples.knots
        x = feature_map(train)
        targets = examples.targets_at_knots()
        details.examples = len(x)
        uses_future = bool(self.problem.features_that_are("future")) or future.irregular
        by_knot: dict[int, Array] = {}
        for block, rows in _blocks(np.isfinite(targets), uses_future=uses_future):
            own = [partial(future.in_training, step, rows) for step in knots[block]] if uses_future else []
            fitted = self._coefficients(x, rows, targets[rows, block], settings["alpha"], own)
            by_knot.update(enumerate(fitted, block.start))
        if not by_knot:
            return None
        coefficients = _fill_forward(by_knot, len(knots))  # (alphas, 1 + inputs + future columns, knots)
        first_future_column = 1 + x.shape[1]

        def predict_changes(histories: Histories) -> Array:
            cases = histories.cases
            at_origin = feature_map(plain_inputs(histories))
            at_knots = np.stack([affine(at_origin, each[:first_future_column]) for each in coefficients])
            change = interpolate_rows(knots, cases.step, at_knots, cases.case)
            if uses_future:
                at_rows = future.in_query(histories, np.arange(len(cases.case)))
                for column, values in enumerate(at_rows.T, first_future_column):
                    change += values * [np.interp(cases.step, knots, each[column]) for each in coefficients]
            return change

        return predict_changes

    def _coefficients(
        self, x: Array, rows: Array, y: Array, alphas: list[float], own: Sequence[_OwnInputs] = ()
    ) -> Array:
        """(outputs, alphas, 1 + inputs), with the intercept first. Any ``own`` inputs of each output come last.

        ``y`` belongs to these ``rows`` of ``x``. Only one copy of them is held at a time.
        """
        weights = None if self.problem.metric.squared else towards_absolute(self._pilot_residuals(x, rows, y, own))
        path = RidgePath(x[rows], y, weights, overwrite=True)
        if own:
            return np.stack([path.weights_beside(inputs(), output, alphas) for output, inputs in enumerate(own)])
        return np.stack([path.weights(alpha) for alpha in alphas]).transpose(2, 0, 1)

    def _pilot_residuals(self, x: Array, rows: Array, y: Array, own: Sequence[_OwnInputs]) -> Array:
        """(rows, outputs), or of a few outputs if each has inputs of its own."""
        path = RidgePath(x[rows], y, overwrite=True)
        if not own:
            return np.asarray(y - affine(x, path.weights(self.pilot_penalty))[rows])
        residuals = []
        for output in range(0, len(own), ceil(len(own) / _PILOT_KNOTS)):
            inputs = own[output]()
            (weights,) = path.weights_beside(inputs, output, [self.pilot_penalty])
            shared, further = np.split(weights, [1 + x.shape[1]])
            residuals.append(y[:, output] - affine(x, shared)[rows] - inputs @ further)
        return np.column_stack(residuals)


def _blocks(known: Array, *, uses_future: bool) -> Iterator[tuple[slice, Array]]:
    """Consecutive knots, and the examples that all of them know. They share one decomposition."""
    share = _SHARE_KEPT_WITH_COVARIATES if uses_future else _SHARE_KEPT_IN_A_BLOCK
    fewest = 2
    first = 0
    while first < known.shape[1]:
        complete = np.logical_and.accumulate(known[:, first:], axis=1)
        count = int((complete.sum(axis=0) >= share * known[:, first].sum()).sum())
        rows = np.flatnonzero(complete[:, count - 1])
        if len(rows) >= fewest:
            yield slice(first, first + count), rows
            if uses_future:
                # Near the end of the training series, the last sound model beats one from a handful of examples.
                fewest = max(2, ceil(_SHARE_NEEDED_FOR_A_KNOT * known[:, 0].sum()))
        first += count


def _fill_forward(by_knot: dict[int, Array], knots: int) -> Array:
    """The coefficients with the knots as a last axis. A knot without its own keeps those before it, or else NaN."""
    latest = np.full_like(by_knot[min(by_knot)], np.nan)
    filled = []
    for knot in range(knots):
        latest = by_knot.get(knot, latest)
        filled.append(latest)
    return np.stack(filled, axis=2)


class Ridge(_PerStep):
    id = "ridge"
    settings = {
        "alpha": Setting(1.0, POSITIVE),
        **FRAMING,
        **examples_setting(30_000, in_trials=10_000),
        "target": Setting("change", Domain(("change", "level"))),
    }

    def space(self) -> Space:
        space: Space = {"alpha": [1e-4, 0.01, 0.1, 1.0, 10.0, 100.0, 1e3, 1e4], **self.framing_space()}
        if self.problem.features_that_are("future"):
            space["target"] = ["change", "level"]
        return space

    def first_guesses(self) -> list[Settings]:
        guesses = super().first_guesses()
        if self.problem.features_that_are("future"):
            guesses.append({"target": "level"})
        return guesses

    def fit(self, fold: SeriesFold, settings: Settings) -> Callable[[SeriesFold], Output]:
        if settings["target"] == "level" and self.problem.features_that_are("future"):
            return self._fit_fixed_effects(fold, settings["alpha"])
        return super().fit(fold, settings)

    def _fit_fixed_effects(self, fold: SeriesFold, alphas: list[float]) -> Callable[[SeriesFold], Output]:
        """A regression on the future covariates alone, with shared slopes and an intercept per series."""
        train = fold.train
        rows = sample_of(len(train.y), _MOST_LEVEL_ROWS, self.problem.seed)
        encode = Encoder(self.problem.features_that_are("future"), train.future[rows])
        y_and_x = pd.DataFrame(np.column_stack([train.y[rows], encode(train.future[rows])]))
        centred = (y_and_x - y_and_x.groupby(train.series[rows]).transform("mean")).to_numpy()
        slopes = self._coefficients(centred[:, 1:], np.arange(len(rows)), centred[:, :1], alphas)[0, :, 1:]

        def predict(fold: SeriesFold) -> Output:
            cases = fold.query
            residuals = cases.panel.y - slopes @ encode(cases.panel.future).T
            intercepts = np.array([range_sums(each, cases.start, cases.end) / cases.length for each in residuals])
            return Output(intercepts[:, cases.case] + slopes @ encode(cases.future).T)

        return predict


class Kernel(_PerStep):
    """Ridge on the inputs together with their kernel features."""

    id = "kernel"
    libraries = SCIKIT_LEARN
    pilot_penalty = 0.1
    settings = {
        "alpha": Setting(1.0, POSITIVE),
        **FRAMING,
        **examples_setting(12_000, in_trials=5000),
        **kernel_settings(300, in_trials=150),
    }

    def space(self) -> Space:
        return {"alpha": [1e-4, 1e-3, 0.01, 0.1, 1.0, 10.0, 100.0], "width": [0.3, 1, 4, 20], **self.framing_space()}

    def _feature_map(self, train: Array, settings: Settings, details: Details) -> Callable[[Array], Array]:
        kernel = KernelFeatures(train, settings, self.problem.seed)
        linear_weight = _LINEAR_PART_SIZE / (np.sqrt(train.var(axis=0).sum()) or 1)
        details.centres = kernel.count if kernel.count < len(train) else None
        return lambda x: np.hstack([kernel(x), linear_weight * x])

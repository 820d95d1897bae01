"""Each metric as sums over rows and a function of those sums, so that units can be left out cheaply."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal, NamedTuple

import numpy as np
import pandas as pd

from baselines_report._base import Array
from baselines_report._metrics.constants import relative_median, symmetric_best, weighted_median
from baselines_report._metrics.ranks import correlation


class Rows(NamedTuple):
    y: Array
    f: Array
    """Predictions; for classes, (rows, classes) probabilities."""
    scale: Array
    group: Array
    groups: int
    levels: tuple[float, ...] = ()
    """Those of (rows, levels) quantiles."""

    def total(self, values: Array | None = None) -> Array:
        return np.bincount(self.group, values, self.groups).astype(float)

    def per_class(self, label: Array, values: Array | None = None) -> Array:
        classes = self.f.shape[1]
        return np.bincount(self.group * classes + label, values, self.groups * classes).reshape(-1, classes)


@dataclass(frozen=True)
class Metric:
    sums: Callable[[Rows], Array]
    """(groups, sums)"""
    value: Callable[[Array], Array]
    """(..., sums) to (...); NaN where undefined."""
    formula: str
    """LaTeX, for the rows of one unit or for all rows."""
    reads: Literal["values", "quantiles", "labels", "ranks", "probabilities"] = "values"
    """What it takes from a prediction. The last three are for classes."""
    higher_is_better: bool = False
    lowest: float = 0
    pooled: bool = False
    per_unit: str | None = None
    """The metric that ranks models within one unit, where this one cannot."""
    power: int = 0
    """The power of the target's unit that the score carries."""
    percent: bool = False
    """Whether errors count in percent of the target."""
    in_percent: bool = False
    """Whether the score is a percentage, though errors count as they are."""
    correlates: bool = False
    """Whether it compares ranks, which change with the rows that are scored together."""
    favours_low: bool = False
    """Whether it pays to predict below the median."""
    scaled: bool = False
    """Whether errors are divided by the typical change in a series' history."""
    root: bool = False
    """Whether the score is the root of a mean."""
    squared: bool = False
    """Whether to fit by squared error, so that the mean is the best constant; else by absolute error."""
    best_constant: Callable[[Array, Array], Array] = weighted_median
    """Unless it is the mean."""
    balanced: bool = False
    """Whether every class weighs the same, however rare."""
    refuses_labels: bool = False
    judges: bool = True
    """Whether it can rank models, and so carry a verdict."""
    needs_spread: bool = False
    """Whether it is undefined on some sets of targets, such as those that do not vary."""
    defined: Callable[[Array, Array], Array] | None = None
    """Which rows can be scored, from the target and the history's scale."""
    undefined_if: str = ""
    trivial_skill: float = 0.99
    """The skill from which a simple baseline makes a numeric problem look trivial."""
    symbols: str = "plain"
    """The message that explains the formula."""
    binary_formula: str | None = None

    @property
    def tasks(self) -> tuple[str, ...]:
        numeric = ("forecast",) if self.scaled or self.reads == "quantiles" else ("forecast", "regression")
        return numeric if self.reads in ("values", "quantiles") else ("classification",)


def _mean_of(term: Callable[[Rows], Array]) -> Callable[[Rows], Array]:
    return lambda rows: np.column_stack([rows.total(term(rows)), rows.total()])


def _ratio(sums: Array) -> Array:
    return sums[..., 0] / sums[..., 1]


def _ratio_if_defined(sums: Array) -> Array:
    return np.where(sums[..., 1] > 0, _ratio(sums), np.nan)


def _root(sums: Array) -> Array:
    return np.sqrt(np.maximum(_ratio(sums), 0))


def _hit(rows: Rows) -> Array:
    return rows.f.argmax(axis=1) == rows.y


def _absolute(rows: Rows) -> Array:
    errors = rows.y - rows.f
    return np.abs(errors, out=errors)


def _squared(rows: Rows) -> Array:
    return (rows.y - rows.f) ** 2


def _symmetric_percentage(rows: Rows) -> Array:
    size = np.abs(rows.y) + np.abs(rows.f)
    return 200 * _absolute(rows) / np.where(size > 0, size, 1)


def _quantile_loss(rows: Rows) -> Array:
    error, levels = rows.y[:, None] - rows.f.reshape(len(rows.y), -1), np.array(rows.levels)
    return np.asarray((np.abs(error).sum(axis=1) + error @ (2 * levels - 1)) / len(levels))


def _covered(rows: Rows) -> Array:
    return (rows.f[:, 0] <= rows.y) & (rows.y <= rows.f[:, -1])


def _r2_sums(rows: Rows) -> Array:
    centred = rows.y - rows.y.mean()
    return np.column_stack([rows.total(values) for values in (_squared(rows), centred, centred**2, None)])


def _r2(sums: Array) -> Array:
    error, first, second, count = np.moveaxis(sums, -1, 0)
    spread = second - first**2 / count
    return np.where(spread > 1e-12 * second, 1 - error / spread, np.nan)


def _rank_sums(rows: Rows) -> Array:
    middle = (rows.total()[rows.group] + 1) / 2
    u, v = (pd.Series(values).groupby(rows.group).rank().to_numpy() - middle for values in (rows.y, rows.f))
    return np.column_stack([rows.total(values) for values in (u * v, u * u, v * v)])


def _true_probability(rows: Rows) -> Array:
    return rows.f[np.arange(len(rows.y)), rows.y]


def _brier(rows: Rows) -> Array:
    error = (rows.f**2).sum(axis=1) - 2 * _true_probability(rows) + 1
    return np.maximum(error / 2 if rows.f.shape[1] == 2 else error, 0)


def _confusion(rows: Rows) -> Array:
    """Per class: correct, true and predicted counts."""
    label = rows.f.argmax(axis=1)
    return np.hstack([rows.per_class(rows.y, label == rows.y), rows.per_class(rows.y), rows.per_class(label)])


def _mean_over_classes(top: Array, bottom: Array) -> Array:
    return np.where(bottom > 0, top / bottom, 0).sum(axis=-1) / (bottom > 0).sum(axis=-1)


def _balanced_accuracy(sums: Array) -> Array:
    correct, true, _ = np.split(sums, 3, axis=-1)
    return _mean_over_classes(correct, true)


def _macro_f1(sums: Array) -> Array:
    correct, true, predicted = np.split(sums, 3, axis=-1)
    return _mean_over_classes(2 * correct, true + predicted)


def _auroc_sums(rows: Rows) -> Array:
    """Per class: correctly ordered pairs, positives and negatives, within each group."""
    columns = []
    for label in ranked_classes(rows.f):
        positive = rows.y == label
        ordered = placements(rows.group, rows.f[:, label], positive) * positive
        columns.append([rows.total(values) for values in (ordered, positive, ~positive)])
    return np.array(columns).transpose(2, 1, 0).reshape(rows.groups, -1)


def _auroc(sums: Array) -> Array:
    ordered, positives, negatives = np.split(sums, 3, axis=-1)
    return _mean_over_classes(ordered, positives * negatives)


def ranked_classes(probabilities: Array) -> range:
    return range(1 if probabilities.shape[1] == 2 else 0, probabilities.shape[1])


def placements(group: Array, score: Array, positive: Array) -> Array:
    """Per row: the rows of the other class in its group that it is ordered correctly against. Ties count half."""
    scores = pd.Series(score)
    others_below = (scores.groupby(group).rank() - scores.groupby([group, positive]).rank()).to_numpy()
    return np.where(positive, others_below, np.bincount(group, positive)[group] - others_below)


_MEAN = r"\frac{1}{n}\sum\nolimits_{i=1}^{n}"
_QUANTILE_LOSS = r"\frac{2}{|P|}\sum\nolimits_{p\in P}\left|(y_i-q_{ip})(\mathbf{1}(y_i\le q_{ip})-p)\right|"
_OVER_CLASSES = r"\frac{1}{C}\sum\nolimits_{c=1}^{C}"

_SHARE_OF_CLASSES = partial(
    Metric, _confusion, reads="labels", higher_is_better=True, pooled=True, per_unit="accuracy", balanced=True
)

METRICS = {
    "mae": Metric(_mean_of(_absolute), _ratio, _MEAN + r"\left|y_i-f_i\right|", power=1),
    "mse": Metric(_mean_of(_squared), _ratio, _MEAN + r"(y_i-f_i)^2", power=2, squared=True, trivial_skill=0.999),
    "rmse": Metric(
        _mean_of(_squared), _root, r"\sqrt{" + _MEAN + r"(y_i-f_i)^2}", pooled=True, power=1, root=True, squared=True
    ),
    "mape": Metric(
        _mean_of(lambda rows: 100 * _absolute(rows) / np.abs(rows.y)),
        _ratio,
        _MEAN + r"\frac{100\,\left|y_i-f_i\right|}{\left|y_i\right|}",
        percent=True,
        favours_low=True,
        best_constant=relative_median,
        defined=lambda y, _: y != 0,
        undefined_if="every target is zero",
    ),
    "smape": Metric(
        _mean_of(_symmetric_percentage),
        _ratio,
        _MEAN + r"\frac{200\,\left|y_i-f_i\right|}{\left|y_i\right|+\left|f_i\right|}",
        percent=True,
        best_constant=symmetric_best,
    ),
    "mase": Metric(
        _mean_of(lambda rows: _absolute(rows) / rows.scale),
        _ratio,
        _MEAN + r"\frac{\left|y_i-f_i\right|}{s_i}",
        scaled=True,
        defined=lambda _, scale: np.isfinite(scale),
        undefined_if="every history is flat, or no longer than a season",
        symbols="mase",
    ),
    "rmsse": Metric(
        _mean_of(lambda rows: _squared(rows) / rows.scale),
        _root,
        r"\sqrt{" + _MEAN + r"\frac{(y_i-f_i)^2}{s_i^2}}",
        scaled=True,
        root=True,
        squared=True,
        defined=lambda _, scale: np.isfinite(scale),
        undefined_if="every history is flat, or no longer than a season",
        symbols="rmsse",
    ),
    "r2": Metric(
        _r2_sums,
        _r2,
        r"1-\frac{\sum_i (y_i-f_i)^2}{\sum_i (y_i-\bar{y})^2}",
        higher_is_better=True,
        lowest=-np.inf,
        pooled=True,
        per_unit="rmse",
        squared=True,
        needs_spread=True,
        undefined_if="the target does not vary",
        trivial_skill=0.999,
    ),
    "wape": Metric(
        lambda rows: np.column_stack([rows.total(100 * _absolute(rows)), rows.total(np.abs(rows.y))]),
        _ratio_if_defined,
        r"\frac{100\sum_i \left|y_i-f_i\right|}{\sum_i \left|y_i\right|}",
        pooled=True,
        per_unit="mae",
        in_percent=True,
        needs_spread=True,
        undefined_if="every target is zero",
    ),
    "spearman": Metric(
        _rank_sums,
        correlation,
        r"\frac{\sum_i u_i v_i}{\sqrt{\sum_i u_i^2 \sum_i v_i^2}}",
        higher_is_better=True,
        lowest=-1,
        pooled=True,
        per_unit="mae",
        correlates=True,
        squared=True,
        needs_spread=True,
        undefined_if="the target does not vary",
        symbols="ranks",
    ),
    "mql": Metric(_mean_of(_quantile_loss), _ratio, _MEAN + _QUANTILE_LOSS, "quantiles", power=1, symbols="quantiles"),
    "wql": Metric(
        lambda rows: np.column_stack([rows.total(_quantile_loss(rows)), rows.total(np.abs(rows.y))]),
        _ratio_if_defined,
        r"\frac{1}{\sum_i |y_i|}\sum\nolimits_{i=1}^{n}" + _QUANTILE_LOSS,
        "quantiles",
        pooled=True,
        per_unit="mql",
        needs_spread=True,
        undefined_if="every target is zero",
        symbols="quantiles",
    ),
    "sql": Metric(
        _mean_of(lambda rows: _quantile_loss(rows) / rows.scale),
        _ratio,
        _MEAN + r"\frac{1}{s_i}" + _QUANTILE_LOSS,
        "quantiles",
        scaled=True,
        defined=lambda _, scale: np.isfinite(scale),
        undefined_if="every history is flat, or no longer than a season",
        symbols="scaled_quantiles",
    ),
    "coverage": Metric(_mean_of(_covered), _ratio, "", "quantiles", judges=False),
    "accuracy": Metric(_mean_of(_hit), _ratio, _MEAN + r"\mathbf{1}(f_i=y_i)", "labels", higher_is_better=True),
    "balanced_accuracy": _SHARE_OF_CLASSES(
        _balanced_accuracy, _OVER_CLASSES + r"\frac{\mathrm{TP}_c}{\mathrm{TP}_c+\mathrm{FN}_c}", symbols="counts"
    ),
    "macro_f1": _SHARE_OF_CLASSES(
        _macro_f1,
        _OVER_CLASSES + r"\frac{2\,\mathrm{TP}_c}{2\,\mathrm{TP}_c+\mathrm{FP}_c+\mathrm{FN}_c}",
        symbols="counts",
    ),
    "brier": Metric(
        _mean_of(_brier),
        _ratio,
        _MEAN + r"\sum\nolimits_{c}\left(p_{ic}-\mathbf{1}(y_i=c)\right)^2",
        "probabilities",
        symbols="probability",
        binary_formula=_MEAN + r"(p_i-y_i)^2",
    ),
    "log_loss": Metric(
        _mean_of(lambda rows: -np.log(np.maximum(_true_probability(rows), np.finfo(float).eps))),
        _ratio,
        "-" + _MEAN + r"\ln p_{i,y_i}",
        "probabilities",
        refuses_labels=True,
        symbols="probability",
    ),
    "auroc": Metric(
        _auroc_sums,
        _auroc,
        r"\Pr(p^{+}>p^{-})+\frac{1}{2}\Pr(p^{+}=p^{-})",
        "ranks",
        higher_is_better=True,
        pooled=True,
        per_unit="brier",
        needs_spread=True,
        undefined_if="no fold or unit holds two classes",
        symbols="auroc",
    ),
}

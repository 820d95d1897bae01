"""The method of analogues: what followed the most similar seasonally adjusted stretches in all histories."""

from collections.abc import Callable

import numpy as np

from baselines_report._base import Array
from baselines_report._baselines.base import Output, Problem
from baselines_report._baselines.series.curves import interpolate_rows, neighbour_means
from baselines_report._baselines.series.histories import MOST_LAGS, Framing, Histories
from baselines_report._baselines.series.lag_features import Examples
from baselines_report._data.splitting import SeriesFold

MOST_CANDIDATES = 5000  # The stretches or units that neighbours are drawn from. It bounds the time.
# Heuristics.
_DEFAULT_LAGS = 8
_DEFAULT_SEASONS = 2
_POSITIVE_SHARE_FOR_LOGS = 0.99


def fit_analogues(
    fold: SeriesFold, problem: Problem, *, window: int | str, anchor: int, neighbours: int
) -> Callable[[SeriesFold], Output]:
    """What forecasts a query by the mean continuation of each history's nearest stretches."""
    lags = window if isinstance(window, int) else max(_DEFAULT_LAGS, _DEFAULT_SEASONS * problem.season)
    lags = min(lags, MOST_LAGS)
    takes_logs = not problem.modelled_on and (fold.train.y > 0).mean() > _POSITIVE_SHARE_FOR_LOGS
    framing = Framing(lags=lags, scale="log" if takes_logs else "spread", seasonality="multiplicative")
    examples = fold.once("examples", lags, lambda: Examples(fold, problem, framing, MOST_CANDIDATES))
    if not len(examples.train):
        return lambda fold: Output(np.full(len(fold), np.nan))

    def anchor_level(histories: Histories) -> Array:
        """(cases, 1) the mean of the last ``anchor`` values. The last one is zero on this scale, and is not held."""
        return histories.changes[:, : anchor - 1].sum(axis=1, keepdims=True) / anchor

    train_level = anchor_level(examples.train)
    stretches = examples.train.changes - train_level
    continuations = examples.targets_at_knots() - train_level

    def predict_changes(histories: Histories) -> Array:
        cases = histories.cases
        level = anchor_level(histories)
        at_knots = neighbour_means(stretches, continuations, histories.changes - level, neighbours) + level
        return interpolate_rows(examples.knots, cases.step, at_knots, cases.case)

    return lambda fold: Output(examples.forecast(fold.query, predict_changes))

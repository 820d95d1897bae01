"""Fits a baseline on a fold and predicts its query, with a fallback for what it cannot answer."""

import time
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from baselines_report._base import Array, Record, first_line
from baselines_report._baselines.base import Baseline, Problem
from baselines_report._baselines.settings import Settings
from baselines_report._data.splitting import Fold, TableFold
from baselines_report._fitting.isolation import isolated
from baselines_report._metrics.transforms import TRANSFORMS
from baselines_report._schema import Details

# The square of anything larger is close to overflowing.
_LARGEST_PREDICTION = 1e150


@dataclass(kw_only=True)
class Attempt:
    """One baseline with one set of settings on one fold."""

    predictions: list[Array] = field(default_factory=list)
    """On the target's original scale, for each value of the baseline's path; none if it raised ``error``."""
    outputs: dict[str, Array] = field(default_factory=dict)
    """Those of the baseline's ``Output``, on a test fold."""
    seconds: float = 0
    fallbacks: int = 0
    """Forecasts, or table rows, that it could not answer."""
    asked: int = 0
    details: Details = field(default_factory=Details)
    error: str | None = None


def attempts(
    baseline: Baseline,
    settings: list[Settings],
    fold: Fold,
    *,
    is_test: bool,
    notes: dict[str | None, Record] | None = None,
) -> list[Attempt]:
    """An attempt for each of the settings. ``notes`` keeps the fold's notes for later calls, by transform.

    A test fold is revealed an origin at a time. A validation fold holds only training data, and goes at once.
    """
    notes = {} if notes is None else notes
    memory: Record = {}
    results = []
    with isolated(baseline.libraries):
        for each in settings:
            result = Attempt()
            started = time.thread_time()
            try:
                transform = baseline.fits_on(replace(fold, memory=memory), each)
                sharing = replace(fold, memory=memory, notes=notes.setdefault(transform, {}))
                result.predictions = _predict(baseline, each, sharing, result, transform=transform, is_test=is_test)
            except Exception as error:  # One failing baseline is reported, and the study goes on.
                result.error = first_line(error)
            result.seconds = time.thread_time() - started
            results.append(result)
    memory.clear()  # What it holds refers to the fold, and would wait for the garbage collector.
    return results


def _predict(
    baseline: Baseline, settings: Settings, whole: Any, result: Attempt, *, transform: str | None, is_test: bool
) -> list[Array]:
    """The predictions for each value of the baseline's path. Details and counts go to ``result``."""
    if baseline.path and not isinstance(settings[baseline.path], list):
        settings = settings | {baseline.path: [settings[baseline.path]]}
    forward, back, _ = TRANSFORMS[transform]
    predict = None
    rows_by_turn: list[Any] = []
    values_by_turn = []
    for rows, fold in whole.in_turns() if is_test else [(slice(None), whole)]:
        given = replace(fold, y=forward(fold.y)) if transform else fold
        predict = predict or baseline.fit(given, settings)
        output = predict(given)
        result.details = output.details.model_copy(update={"transform": transform})
        result.outputs = output.outputs if is_test else {}
        along_path = output.values if baseline.path else [output.values]
        values_by_turn.append([_with_fallbacks(baseline.problem, fold, back(each), result) for each in along_path])
        rows_by_turn.append(rows)
    if len(values_by_turn) == 1:
        return values_by_turn[0]
    order = np.argsort(np.concatenate(rows_by_turn))
    return [np.concatenate(turns)[order] for turns in zip(*values_by_turn, strict=True)]


def _with_fallbacks(problem: Problem, fold: Fold, values: Array, result: Attempt) -> Array:
    """The values on the original scale, with what cannot be scored replaced, and counted in ``result``.

    A whole forecast gives way to persistence, and a table's row to the target's own fallback.
    """
    target = problem.target
    values = target.from_model(values)
    if len(values) != len(fold):
        raise ValueError(f"it returned {len(values)} predictions for {len(fold)} rows")
    usable = (values > max(TRANSFORMS[problem.scored_on].floor, -_LARGEST_PREDICTION)) & (values < _LARGEST_PREDICTION)
    failed = ~usable.reshape(len(fold), -1).all(axis=1)
    result.asked += len(fold.query)
    if isinstance(fold, TableFold):
        values[failed] = target.fallback(fold.y)
    elif failed.any():
        case = fold.query.case
        failed = np.bincount(case, failed) > 0
        values = np.where(failed[case], target.from_model(fold.query.last)[case], values.T).T
    result.fallbacks += int(failed.sum())
    return values

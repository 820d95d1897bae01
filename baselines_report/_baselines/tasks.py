"""The unit of work that runs here, in another process or on a cluster: one baseline, one setting, some folds."""

import time
import warnings
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from baselines_report._base import Array
from baselines_report._baselines.protocol import Baseline, Problem
from baselines_report._baselines.settings import Settings
from baselines_report._data.reading.target import TRANSFORMS
from baselines_report._data.splitting import Fold, TableFold
from baselines_report._results.schema import Details


@dataclass(frozen=True, eq=False)
class Batch:
    """Folds that many tasks share. A cluster receives each batch once."""

    folds: list[Fold]
    is_test: bool = False
    """Test folds are revealed an origin at a time. Validation holds only training data, and goes at once."""


@dataclass
class Attempt:
    predictions: Array | None = None
    """On the target's original scale; None if the baseline raised ``error``."""
    seconds: float = 0
    fallbacks: int = 0
    """Forecasts, or table rows, that it could not answer."""
    asked: int = 0
    details: Details = field(default_factory=Details)
    error: str | None = None


def attempt(baseline: Baseline, settings: Settings, batch: Batch) -> Attempt:
    started, result = time.thread_time(), Attempt()
    try:
        with np.errstate(all="ignore"), warnings.catch_warnings(action="ignore"):
            parts = [_answer(baseline, settings, fold, batch.is_test, result) for fold in batch.folds]
        result.predictions = np.concatenate(parts) if len(parts) > 1 else parts[0]
    except Exception as error:  # One failing baseline is reported, and the study goes on.
        result.error = f"{type(error).__name__}: {str(error).strip().partition(chr(10))[0][:200]}"
    result.seconds = time.thread_time() - started
    return result


def _answer(baseline: Baseline, settings: Settings, whole: Any, in_turns: bool, result: Attempt) -> Array:
    predict, positions, parts = None, list[Any](), []
    transform = baseline.fits_on(whole, settings)
    for rows, fold in whole.in_turns() if in_turns else [(slice(None), whole)]:
        given = replace(fold, y=TRANSFORMS[transform].forward(fold.y)) if transform else fold
        predict = predict or baseline.fit(given, settings)
        output = predict(given)
        result.details = output.details.model_copy(update={"transform": transform})
        parts.append(_completed(baseline.problem, fold, TRANSFORMS[transform].back(output.values), result))
        positions.append(rows)
    return parts[0] if len(parts) == 1 else np.concatenate(parts)[np.argsort(np.concatenate(positions))]


def _completed(problem: Problem, fold: Fold, values: Array, result: Attempt) -> Array:
    """Replaces what cannot be scored: a whole forecast by persistence, a table's row by the training mean."""
    back, classes = TRANSFORMS[problem.modelled_on].back, len(problem.classes)
    values = back(values)
    if len(values) != len(fold):
        raise ValueError(f"it returned {len(values)} predictions for {len(fold)} rows")
    usable = (np.abs(values) < 1e150) & (values > TRANSFORMS[problem.scored_on].floor)
    failed = ~usable.reshape(len(fold), -1).all(axis=1)
    result.asked += len(fold.query)
    if isinstance(fold, TableFold):
        values[failed] = np.bincount(fold.y, minlength=classes) / len(fold.y) if classes else back(fold.y.mean())
    elif failed.any():
        case = fold.query.case
        failed = np.bincount(case, failed) > 0
        values = np.where(failed[case], back(fold.query.last)[case], values)
    result.fallbacks += int(failed.sum())
    return values

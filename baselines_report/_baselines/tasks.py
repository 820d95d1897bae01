"""The unit of work that runs here, in another process or on a cluster: one baseline, one setting, some folds."""

import time
import warnings
from dataclasses import dataclass, field, replace

import numpy as np

from baselines_report._base.types import Array, Record
from baselines_report._baselines.physics import FormulaBaseline
from baselines_report._baselines.protocol import Baseline, Output, Settings
from baselines_report._data.reading.target import TRANSFORMS
from baselines_report._data.splitting.folds import Fold, SeriesFold, TableFold


@dataclass(frozen=True)
class Scales:
    modelled: str | None
    scored: str | None


@dataclass
class Attempt:
    predictions: Array | None
    """On the target's original scale; None if the baseline raised ``error``."""
    seconds: float
    fallbacks: int = 0
    """Forecasts, or table rows, that it could not answer."""
    asked: int = 0
    details: Record = field(default_factory=dict)
    error: str | None = None


def attempt(baseline: Baseline, settings: Settings, folds: list[Fold], scales: Scales) -> Attempt:
    started = time.thread_time()
    result, parts = Attempt(None, 0), []
    try:
        with np.errstate(all="ignore"), warnings.catch_warnings(action="ignore"):
            for fold in folds:
                output = _predicted(baseline, fold, settings, scales)
                values, fallbacks, asked = _completed(baseline, fold, output.values, scales)
                parts.append(values)
                result.fallbacks, result.asked = result.fallbacks + fallbacks, result.asked + asked
                result.details = output.details
        result.predictions = np.concatenate(parts) if len(parts) > 1 else parts[0]
    except Exception as error:  # One failing baseline is reported, and the study goes on.
        result.error = f"{type(error).__name__}: {str(error).strip().partition(chr(10))[0][:200]}"
    result.seconds = time.thread_time() - started
    return result


def _predicted(baseline: Baseline, fold: Fold, settings: Settings, scales: Scales) -> Output:
    """A table's strong baselines fit on the scored scale, or that of ``target``. A formula keeps its own."""
    adapts = baseline.role == "strong" and not isinstance(baseline, FormulaBaseline)
    name = scales.scored or ("log" if settings.get("target") == "log" else None)
    transform = TRANSFORMS[name]
    if not (adapts and name and not scales.modelled and isinstance(fold, TableFold) and fold.y.min() > transform.floor):
        return baseline.predict(fold, settings)
    output = baseline.predict(replace(fold, y=transform.forward(fold.y)), settings)
    return Output(transform.back(output.values), output.details | {"transform": name})


def _completed(baseline: Baseline, fold: Fold, values: Array, scales: Scales) -> tuple[Array, int, int]:
    """Replaces what cannot be scored: a whole forecast by persistence, a table's row by the training mean."""
    back, classes = TRANSFORMS[scales.modelled].back, baseline.problem.classes
    values = back(values)
    if len(values) != len(fold):
        raise ValueError(f"it returned {len(values)} predictions for {len(fold)} rows")
    unusable = ~((np.abs(values) < 1e150) & (values > TRANSFORMS[scales.scored].floor))
    unusable = np.asarray(unusable.any(axis=1)) if classes else unusable
    if isinstance(fold, SeriesFold):
        cases = fold.query
        if not unusable.any():
            return values, 0, len(cases)
        failed = np.bincount(cases.case, unusable) > 0
        return (np.where(failed[cases.case], back(cases.last)[cases.case], values), int(failed.sum()), len(cases))
    values[unusable] = np.bincount(fold.y, minlength=classes) / len(fold.y) if classes else back(fold.y.mean())
    return values, int(unusable.sum()), len(fold)

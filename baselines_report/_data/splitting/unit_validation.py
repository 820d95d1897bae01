"""Validation on whole training units, for tables and forecasts alike."""

import numpy as np

from baselines_report._base.types import Array
from baselines_report._data.splitting.folds import deal, sample
from baselines_report._data.splitting.sides import TRAIN, VALIDATION
from baselines_report._results.schema import ValidationRecord
from baselines_report._spec.schema import Spec


def unit_folds(
    spec: Spec, side: Array, most: int, strata: Array | None = None
) -> tuple[list[tuple[Array, Array]], ValidationRecord]:
    """(fitted units, validated units) per fold, and the design's record. At most ``most`` units a side."""
    training, declared = np.flatnonzero(side == TRAIN), np.flatnonzero(side == VALIDATION)
    used = sample(training, most, spec.seed)
    if len(declared):
        held = sample(declared, most, spec.seed)
        return [(used, held)], ValidationRecord(kind="declared", folds=1, units=len(held), of=len(declared))
    hands = deal(used, spec.tuning.folds, spec.seed, None if strata is None else strata[used])
    folds = [(np.setdiff1d(used, hand), hand) for hand in hands if len(hands) > 1]
    return folds, ValidationRecord(kind="unit_folds", folds=len(folds), units=len(used), of=len(training))

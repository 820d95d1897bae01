"""The account of what was read."""

import numpy as np

from baselines_report._data.dataset import Dataset
from baselines_report._data.inputs import Inputs
from baselines_report._schema.data import Account, DataRecord, FeatureRecord, TimeRecord
from baselines_report._spec.schema import Spec

_SECONDS = {"days": 86400, "hours": 3600, "minutes": 60}


def describe_data(spec: Spec, inputs: Inputs) -> DataRecord:
    """Without the cohort, which takes a pass over every column."""
    data, plan, anonymous = inputs.dataset, inputs.plan, spec.report.anonymous
    trained = data.unit.codes[plan.rounds[0].training_rows()] if plan.design.split.one_holdout else None
    return DataRecord(
        unit=next(iter(data.keys)) if spec.data.unit else None,
        time=data.time_columns[0] if data.time_columns else None,
        target=data.target.name,
        features=[FeatureRecord(name=feature.name, kind=feature.availability) for feature in data.features],
        classes=data.target.class_names,
        units=len(data.unit.names),
        training_units=None if trained is None else int(np.count_nonzero(np.bincount(trained))),
        excluded=[] if anonymous else spec.data.exclude,
        excluded_units=len(set(spec.data.exclude)),
        **spec.data.model_dump(include={"transform", "frequency"}),
        season=spec.data.seasons[0],
        further_seasons=spec.data.seasons[1:],
        account=_account(spec, inputs),
    )


def _account(spec: Spec, inputs: Inputs) -> Account:
    data, plan, anonymous = inputs.dataset, inputs.plan, spec.report.anonymous
    sheet = data.sheet
    return Account(
        files=[] if anonymous else list(sheet.digests),
        sheet=None if anonymous else sheet.tab,
        target=data.target.describe(),
        features=[feature.describe() for feature in data.features if feature.name not in data.time_columns[:1]],
        unused_columns=[] if anonymous else list(sheet.dropped_columns),
        time=_time(data) if data.clock else None,
        units=plan.unit_counts,
        unscored={reason: len(series) for reason, series in plan.unscored.items()},
    )


def _time(data: Dataset) -> TimeRecord:
    clock = data.clock
    assert clock
    step, unit = clock.step if clock.gridded else data.step, str(clock.kind)
    if step and clock.kind == "seconds":
        seconds = round(step if clock.gridded else step * clock.step, 3)
        unit = next((name for name, size in _SECONDS.items() if not seconds % size), "seconds")
        step = seconds / _SECONDS.get(unit, 1)
    first, last = data.time_span
    return TimeRecord(columns=data.time_columns, first=first, last=last, step=step, step_unit=unit)

"""The account of what was read."""

import numpy as np

from baselines_report._data.inputs import Inputs
from baselines_report._results.schema.data import DataRecord, FeatureRecord
from baselines_report._spec.schema import Spec


def describe_data(spec: Spec, inputs: Inputs) -> DataRecord:
    data, plan, anonymous = inputs.dataset, inputs.plan, spec.report.anonymous
    trained = data.unit.codes[plan.rounds[0].training_rows()] if plan.design.split.one_holdout else None
    return DataRecord(
        unit=next(iter(data.keys)) if spec.data.unit else None,
        time=data.time_columns[0] if data.time_columns else None,
        target=data.target,
        features=[FeatureRecord(name=feature.name, kind=feature.kind) for feature in data.features],
        classes=data.classes,
        units=len(data.unit.names),
        training_units=None if trained is None else int(np.count_nonzero(np.bincount(trained))),
        excluded=[] if anonymous else spec.data.exclude,
        excluded_units=len(set(spec.data.exclude)),
        **spec.data.model_dump(include={"season", "transform", "frequency"}),
    )

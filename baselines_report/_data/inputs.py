"""Gathers everything that a spec points at: data, split and predictions."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from baselines_report._base import Fault, Faults, refusal
from baselines_report._data.predictions import ORIGIN_KEY, Joined, PredictionsFile
from baselines_report._data.reading.dataset import Dataset, build_dataset
from baselines_report._data.reading.files import lengthen, no_such_file, read_file, read_frame
from baselines_report._data.reading.sheet import Sheet, stack
from baselines_report._data.splitting.folds import Plan
from baselines_report._data.splitting.origins import Given
from baselines_report._data.splitting.plan import make_plan
from baselines_report._metrics.kinds import POINTS, PredictionKind, Probabilities
from baselines_report._spec.data import Reading
from baselines_report._spec.load import SpecFile
from baselines_report._spec.schema import Source, Spec


@dataclass(frozen=True)
class Inputs:
    dataset: Dataset
    plan: Plan
    supplied: dict[str, Joined]
    """The predictions of candidates, extra baselines and a supplied physics model, by name."""
    digests: dict[str, str]

    @property
    def kind(self) -> PredictionKind:
        return Probabilities(len(self.dataset.classes)) if self.dataset.classes else POINTS


def read_dataset(spec: Spec, file: SpecFile, frame: Any = None) -> Dataset:
    data = spec.data
    wanted = [data.target, data.unit or "", *data.time, *data.features, spec.split.column or ""]
    if frame is not None:
        if isinstance(data.path, dict):
            raise refusal("data.path", "one data frame cannot replace two files.", "Use split.column instead.")
        sheets = [read_frame(frame, "the data frame", data, "data")]
    elif data.path is None:
        raise refusal("data.path", "no data is given.", "Name the data file, or pass data= in Python.")
    else:
        paths = [data.path] if isinstance(data.path, str) else [data.path["train"], data.path["test"]]
        sheets = [read_file(file.resolve(path), data, "data", wanted) for path in paths]
    if data.layout == "wide":
        shared = [spec.split.column or "", *data.past_features, *data.future_features]
        sheets = [lengthen(sheet, data.time, data.unit or "", data.target, shared) for sheet in sheets]
    if len(sheets) > 1:
        for name in [data.target, *(name for name in data.features if sheets[0].find(name))]:
            sheets[1].require(name, "data.path.test")
    return build_dataset(spec, stack(*sheets) if len(sheets) > 1 else sheets[0])


def read_inputs(
    spec: Spec, file: SpecFile, dataset: Dataset, frames: Mapping[str, Any], *, join: bool = True
) -> Inputs:
    """With ``join`` false, predictions are read only where they define the origins."""
    faults, files = Faults(), {}
    sheets: dict[str, Sheet] = {}
    from_predictions = spec.split.origins == "predictions"
    for name, (key, source) in _sources(spec).items() if join or from_predictions else ():
        with faults.gather():
            sheet = _sheet(spec, file, dataset, name, frames.get(name), sheets)
            files[name] = PredictionsFile(spec, dataset, sheet, source, name, key)
    given = None
    if from_predictions:
        if not spec.candidates:
            faults.add("split.origins", "there is no candidate to take them from.", "Give a count instead.")
        faults.raise_any()
        parts = [files[candidate.name].origins() for candidate in spec.candidates]
        series, time = (np.concatenate([getattr(part, field) for part in parts]) for field in ("series", "time"))
        given = Given(series, time, max(part.horizon for part in parts))
    supplied = {}
    with faults.gather():
        plan = make_plan(spec, dataset, given)
        for name, predictions in files.items() if join else ():
            with faults.gather():
                supplied[name] = predictions.join(plan)
    faults.raise_any()
    digests = dict(dataset.sheet.digests)
    for name, predictions in files.items():
        for file_name, digest in predictions.sheet.digests.items():
            digests[file_name if digests.get(file_name, digest) == digest else f"{file_name} ({name})"] = digest
    return Inputs(dataset, plan, supplied, digests)


def absent_predictions(spec: Spec, file: SpecFile, frames: Mapping[str, Any]) -> list[Fault]:
    """Faults that can be told even where the data is unreadable."""
    paths = {key: source.predictions for name, (key, source) in _sources(spec).items() if name not in frames}
    resolved = {key: file.resolve(path) for key, path in paths.items() if path}
    return [no_such_file(f"{key}.predictions", path) for key, path in resolved.items() if not path.exists()]


def _sources(spec: Spec) -> dict[str, tuple[str, Source]]:
    sources: dict[str, tuple[str, Source]] = {}
    if spec.baselines.physics.predictions or spec.baselines.physics.column:
        sources["physics"] = ("baselines.physics", spec.baselines.physics)
    for key, models in (("baselines.extra", spec.baselines.extra), ("candidates", spec.candidates)):
        sources |= {model.name: (f"{key}[{index}]", model) for index, model in enumerate(models)}
    return sources


def _sheet(spec: Spec, file: SpecFile, dataset: Dataset, name: str, frame: Any, already_read: dict) -> Sheet:
    key, source = _sources(spec)[name]
    path = source.predictions or (spec.data.path if source.sheet and isinstance(spec.data.path, str) else None)
    if frame is not None:
        sheet = read_frame(frame, f"the data frame of {name}", source, key)
    elif path:
        identity = path + source.model_dump_json(include=set(Reading.model_fields))
        if identity not in already_read:
            wanted = [*dataset.keys, *dataset.time_columns, source.column or "prediction", name]
            already_read[identity] = read_file(file.resolve(path), source, key, wanted)
        sheet = already_read[identity]
    else:
        return dataset.sheet
    if source.layout == "wide":
        shared = [source.origin_column or ORIGIN_KEY, getattr(source, "seed_column", None) or ""]
        unit = spec.data.unit or "unit"
        return lengthen(sheet, dataset.time_columns, unit, source.column or "prediction", shared)
    return sheet

"""Gathers everything that a spec points at: data, split and predictions."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from baselines_report._base import Fault, Faults, refusal
from baselines_report._data.array_rows import ArrayRows, array_rows
from baselines_report._data.audit import Audit
from baselines_report._data.building import build_dataset
from baselines_report._data.dataset import Dataset
from baselines_report._data.named_columns import named_in_data, named_in_predictions
from baselines_report._data.predictions import Joined, PredictionsFile
from baselines_report._data.scored_items import items_in_data, items_of_first_candidate, score_columns
from baselines_report._data.splitting.folds import Plan
from baselines_report._data.splitting.origins import Given
from baselines_report._data.splitting.plan import make_plan
from baselines_report._data.splitting.sides import UnitSplits
from baselines_report._data.supplied.headers import read_predictions_file, read_predictions_frame
from baselines_report._data.supplied.keys import ORIGIN_KEY, KeyColumns
from baselines_report._reading.array_files import digest_of, file_and_key, with_arrays
from baselines_report._reading.cells import blank_rows
from baselines_report._reading.files import no_such_file, read_file, read_frame
from baselines_report._reading.layouts import continued, lengthen
from baselines_report._reading.sheet import Doubt, Sheet, expand, stack
from baselines_report._reading.totals import without_total_rows, without_total_units
from baselines_report._reading.where import rows_where
from baselines_report._spec.data import ReadOptions
from baselines_report._spec.load import SpecFile
from baselines_report._spec.schema import Source, Spec
from baselines_report._targets.arrays import ArrayTarget
from baselines_report._targets.base import Target

# In place of a frame of predictions.
TO_BE_TRAINED = object()


@dataclass(frozen=True, kw_only=True)
class Inputs:
    dataset: Dataset
    plan: Plan
    supplied: dict[str, Joined]
    """The predictions of candidates, extra baselines and a supplied physics model, by name."""
    digests: dict[str, str]
    doubts: tuple[Doubt, ...] = ()
    """What was guessed in reading the files of predictions."""
    audits: dict[str, Audit] = field(default_factory=dict)
    """Of the user's estimators, by name."""

    @property
    def target(self) -> Target:
        return self.dataset.target


def read_dataset(spec: Spec, file: SpecFile, frame: Any = None, frames: Mapping[str, Any] | None = None) -> Dataset:
    """``frames`` stand in for the models' files."""
    data = spec.data
    if spec.is_of_scores and frame is None and data.path is None:
        return items_of_first_candidate(spec, file, frames or {})
    wanted = [data.target, data.unit or "", *data.time, *data.features, spec.split.column or ""]
    if spec.is_of_scores:
        wanted += [*data.id, *score_columns(spec)]
    named = named_in_data(spec)
    if frame is not None:
        if isinstance(data.path, dict):
            raise refusal("data.path", "one data frame cannot replace two files.", "Use split.column instead.")
        sheets = [read_frame(frame, "the data frame", data, "data", named)]
        folders: tuple[Path, ...] = (file.folder,)
    elif data.path is None:
        raise refusal("data.path", "no data is given.", "Name the data file, or pass data= in Python.")
    else:
        paths = [data.path] if isinstance(data.path, str) else [data.path["train"], data.path["test"]]
        sheets = [read_file(file.resolve(path), data, "data", wanted, named) for path in paths]
        folders = tuple(file.resolve(path).parent for path in paths)
    sheets = with_arrays(sheets, {name: file.resolve(path) for name, path in data.arrays.items()})
    rows_read = tuple(sheet.frame.index for sheet in sheets)
    sheets = rows_where(sheets, data, "data")
    if spec.is_of_scores:
        return items_in_data(spec, sheets[0], _read_from_data(spec, file))
    train, *tests = (_observations(spec, sheet) for sheet in sheets)
    sheet = _stacked(spec, train, tests[0]) if tests else train
    return replace(build_dataset(spec, sheet, folders, _read_from_data(spec, file)), rows_read=rows_read)


def _read_from_data(spec: Spec, file: SpecFile) -> list[str]:
    """The models whose predictions file is a data file, under whatever path."""
    given = spec.data.path.values() if isinstance(spec.data.path, dict) else [spec.data.path]
    data_files = {file.resolve(path).resolve() for path in given if path}
    paths = {name: source.predictions for name, (_, source) in supplied_sources(spec).items()}
    return [name for name, path in paths.items() if path and file.resolve(path).resolve() in data_files]


def _observations(spec: Spec, sheet: Sheet) -> Sheet:
    """A row per observation, without the totals that spreadsheets add."""
    data = spec.data
    if not spec.is_forecast and data.layout == "long":
        sheet = sheet.unnesting([*data.features, data.target] if ArrayTarget.is_chosen_by(spec) else data.features)
        if ArrayTarget.is_chosen_by(spec) and ArrayTarget.recognises(spec, sheet):
            in_data = {name: source for name, (_, source) in supplied_sources(spec).items() if not source.predictions}
            sheet = sheet.unnesting([stem for name, source in in_data.items() for stem in source.stems(name)])
    sheet.refuse_nested([*data.features, *data.past_features, *data.future_features])
    columns = expand([data.target, *data.features], sheet.columns)
    listed = {*data.exclude, *spec.split.test_units, *spec.split.validation_units}
    if data.layout == "long":
        return without_total_rows(sheet, columns, timed=bool(data.time), listed=listed)
    shared = [spec.split.column or "", *data.where, *data.past_features, *data.future_features]
    if data.layout == "rows":
        shared += [spec.split.fold_column or "", data.series or "", *data.features]
    elif all(map(sheet.find, data.time)):
        values = [column for column in sheet.columns if column not in expand(data.time, sheet.columns)]
        sheet = without_total_rows(sheet, values, timed=True, listed=listed)
    sheet = lengthen(sheet, data.time, data.unit or "", data.target, shared)
    unit, target, *time = (sheet.require(name or "", "data") for name in (data.unit, data.target, *data.time))
    return without_total_units(sheet, unit, time, target, listed)


def _stacked(spec: Spec, train: Sheet, test: Sheet) -> Sheet:
    data = spec.data
    target = test.find(data.target)
    if train.find(data.target) and (not target or blank_rows(test.frame[[target]]).all()):
        cause = f"{test.name} has no values of '{data.target}', so nothing in it can be scored."
        how = "split.horizon" if spec.is_forecast else "split.folds or split.test_fraction"
        raise refusal("data.path.test", cause, f"Set data.path to {train.name} alone, and split it with {how}.")
    for name in (name for name in data.features if train.find(name)):
        test.require(name, "data.path.test")
    return stack(train, continued(train, test, data.time[0], data.unit or "") if data.layout == "rows" else test)


def read_inputs(
    spec: Spec,
    file: SpecFile,
    dataset: Dataset,
    frames: Mapping[str, Any],
    *,
    join: bool = True,
    unit_splits: UnitSplits | None = None,
) -> Inputs:
    """With ``join`` false, predictions are read only where they define the origins."""
    faults, files = Faults(), {}
    sheets: dict[str, Sheet] = {}
    if dataset.with_repeats and dataset.items_of and dataset.items_of not in frames:
        first = spec.candidates[0]
        sheets[_identity(first.predictions or "", first)] = dataset.with_repeats
    arrays: dict[str, ArrayRows] = {}
    from_predictions = spec.split.origins == "predictions"
    sources = {name: source for name, source in supplied_sources(spec).items() if frames.get(name) is not TO_BE_TRAINED}
    for name, (key, source) in sources.items() if join or from_predictions else ():
        with faults.gather():
            if array := array_rows(dataset, file, key, source, frames.get(name)):
                arrays[name] = array
                continue
            sheet = _sheet(spec, file, dataset, name, frames.get(name), sheets)
            files[name] = PredictionsFile(
                name, KeyColumns(spec=spec, dataset=dataset, sheet=sheet, source=source, key=key)
            )
    given = None
    if from_predictions:
        if not spec.candidates:
            faults.add("split.origins", "there is no candidate to take them from.", "Give a count instead.")
        faults.raise_any()
        given = Given.join([files[candidate.name].origins() for candidate in spec.candidates])
    supplied = {}
    with faults.gather():
        plan = make_plan(spec, dataset, given, unit_splits=unit_splits)
        for name, predictions in (files | arrays).items() if join else ():
            with faults.gather():
                supplied[name] = predictions.join(plan)
    faults.raise_any()
    target = dataset.target.knowing({name: each.runs for name, each in supplied.items()})
    if target is not dataset.target:  # A copy would work out its cached columns again.
        dataset = replace(dataset, target=target)
    digests = dict(dataset.sheet.digests)
    by_model = {name: predictions.sheet.digests for name, predictions in files.items()}
    by_model |= {name: {array.name: digest_of(array.values)} for name, array in arrays.items()}
    for name, own in by_model.items():
        for file_name, digest in own.items():
            digests[file_name if digests.get(file_name, digest) == digest else f"{file_name} ({name})"] = digest
    return Inputs(dataset=dataset, plan=plan, supplied=supplied, digests=digests, doubts=tuple(_doubts(dataset, files)))


def _doubts(dataset: Dataset, files: Mapping[str, PredictionsFile]) -> Iterator[Doubt]:
    """The guesses about the files of predictions."""
    for name, predictions in files.items():
        sheet = predictions.sheet
        if sheet is dataset.sheet:
            continue
        if sheet.like_tabs:
            yield Doubt(key="like_prediction_sheets", facts={"name": name, "count": sheet.like_tabs + 1})
        # A row that was wrongly taken for a header is refused later, as a missing prediction.
        yield from (doubt for doubt in sheet.doubts if doubt.key != "header_row")


def absent_predictions(spec: Spec, file: SpecFile, frames: Mapping[str, Any]) -> list[Fault]:
    """Faults that can be told even where the data is unreadable."""
    paths = {key: source.predictions for name, (key, source) in supplied_sources(spec).items() if name not in frames}
    resolved = {key: file_and_key(file.resolve(path))[0] for key, path in paths.items() if path}
    return [no_such_file(f"{key}.predictions", path) for key, path in resolved.items() if not path.exists()]


def supplied_sources(spec: Spec) -> dict[str, tuple[str, Source]]:
    """The models that supply predictions, by name: where the spec describes each, and its keys."""
    sources: dict[str, tuple[str, Source]] = {}
    if spec.baselines.physics.is_supplied:
        sources["physics"] = ("baselines.physics", spec.baselines.physics)
    for key, models in (("baselines.extra", spec.baselines.extra), ("candidates", spec.candidates)):
        sources |= {model.name: (f"{key}[{index}]", model) for index, model in enumerate(models)}
    return sources


def _identity(path: str, source: Source) -> str:
    """Models that share this read their file once."""
    return path + source.model_dump_json(include=set(ReadOptions.model_fields) - {"where"})


def _sheet(spec: Spec, file: SpecFile, dataset: Dataset, name: str, frame: Any, already_read: dict) -> Sheet:
    key, source = supplied_sources(spec)[name]
    is_elsewhere_in_data = (source.sheet or source.where) and isinstance(spec.data.path, str)
    path = source.predictions or (str(spec.data.path) if is_elsewhere_in_data else None)
    keys = [*dataset.keys, *dataset.time_columns]
    named = named_in_predictions(spec)
    if dataset.with_repeats and (name == dataset.items_of or (frame is None and not path)):
        sheet = dataset.with_repeats
    elif frame is not None:
        sheet = read_predictions_frame(frame, f"the data frame of {name}", source, key, keys, named)
    elif path:
        identity = _identity(path, source)
        if identity not in already_read:
            wanted = [*keys, *source.stems(name), *map(str, source.columns.values())]
            already_read[identity] = read_predictions_file(file.resolve(path), source, key, wanted, named)
        sheet = already_read[identity]
    elif source.where:
        remedy = f"Name the file as {key}.predictions, or pass the model's own frame."
        raise refusal(f"{key}.where", "it picks rows of a file, and this model has none.", remedy)
    else:
        return dataset.sheet
    (sheet,) = rows_where([sheet], source, key)
    if isinstance(dataset.target, ArrayTarget):
        sheet = sheet.unnesting([*source.stems(name), dataset.target.name])
    shared = [source.origin_column or ORIGIN_KEY, getattr(source, "seed_column", None) or "", *source.where]
    if source.layout != "long" and not dataset.time_columns:
        raise refusal(f"{key}.layout", "it needs a time, and the data has none.", "Remove it, or add data.time.")
    time = dataset.time_columns
    if source.layout == "wide":
        time = KeyColumns(spec=spec, dataset=dataset, sheet=sheet, source=source, key=key).time
    return lengthen(sheet, time, spec.data.unit or "unit", source.column or "prediction", shared)

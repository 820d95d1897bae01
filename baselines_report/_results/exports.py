"""The data files of a report folder."""

import io
import json
from collections.abc import Collection
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from baselines_report._base import Array
from baselines_report._data.dataset import Dataset
from baselines_report._data.inputs import Inputs
from baselines_report._data.splitting import Plan
from baselines_report._data.supplied.keys import FOLD_KEY, ORIGIN_KEY
from baselines_report._fitting.run import Model
from baselines_report._reading.cells import Labels
from baselines_report._results.csv import csv_bytes, for_excel
from baselines_report._scoring.contest import Contest


def label_column(labels: Labels) -> pa.Array:
    return pa.DictionaryArray.from_arrays(labels.codes.astype(np.int32), pa.array(labels.names, pa.string()))


def _constant(text: str, length: int) -> pa.Array:
    return pa.DictionaryArray.from_arrays(np.zeros(length, np.int8), pa.array([text]))


def time_column(stamps: Any) -> pa.Array:
    """Whole numbers stay whole."""
    values = stamps.to_numpy()
    if values.dtype.kind == "f" and np.abs(values).max(initial=0) < 2**53 and (values == np.rint(values)).all():
        return pa.array(values.astype(np.int64))
    return pa.array(stamps)


def key_columns(data: Dataset, rows: Array, origin: Array | None = None) -> dict[str, pa.Array]:
    """What identifies each of these rows, under the user's column names."""
    columns = {name: label_column(labels.take(rows)) for name, labels in data.keys.items()}
    if data.clock:
        columns[data.time_columns[0]] = time_column(data.stamps.iloc[rows])
        if origin is not None:
            columns = beside(columns, {ORIGIN_KEY: time_column(data.clock.stamps(origin))})
    return columns


def beside(keys: dict[str, pa.Array], ours: dict[str, pa.Array]) -> dict[str, pa.Array]:
    """Adds the toolkit's own columns; a user's column of the same name makes way."""
    return {f"{name}_key" if name in ours else name: column for name, column in keys.items()} | ours


def fold_column(plan: Plan) -> dict[str, pa.Array]:
    return {FOLD_KEY: label_column(Labels(plan.truth.fold, plan.fold_names or ["1"]))}


def _probability(model: Model, run: Array) -> pa.Array:
    """That of the positive class; missing if the model gives labels alone."""
    probabilities = model.outputs.get("probabilities") if model.outputs else run
    if probabilities is None or model.record.labels_only:
        return pa.nulls(len(run), pa.float64())
    return pa.array(probabilities[:, 1], pa.float64())


def too_large_to_export(inputs: Inputs, models: list[Model], contest: Contest, focus: str | None) -> list[str]:
    """The models for which predictions.parquet has no room.

    It takes the leading candidate and the strongest baseline first, then the other candidates, then the best.
    """

    def priority(model: Model) -> tuple[bool, bool, bool, float]:
        loss = contest.entries[model.id].loss if model.id in contest.entries else np.inf
        return model.id != focus, model.id != contest.strongest, model.record.role != "candidate", loss

    room = inputs.target.most_exported_bytes
    left_out = []
    for model in sorted(models, key=priority):
        size = sum(run.nbytes for run in model.runs)
        if size > room:
            left_out.append(model.id)
        else:
            room -= size
    return left_out


def predictions_parquet(inputs: Inputs, models: list[Model], rolling: bool, left_out: Collection[str] = ()) -> bytes:
    data, plan = inputs.dataset, inputs.plan
    keys, length = key_columns(data, plan.truth.row, plan.truth.origin if rolling else None), len(plan.truth)
    shared = (fold_column(plan) if plan.fold_names else {}) | {"test_set": label_column(plan.test_set)}
    seeded, tables = any(len(model.runs) > 1 for model in models), []
    has_thresholds = any(fit.threshold is not None for model in models for fit in model.record.fits)
    for model in models:
        for number, run in enumerate(model.runs):
            columns = shared | {"model": _constant(model.id, length)}
            if seeded:
                seeds = inputs.supplied[model.id].seeds if model.id in inputs.supplied else [""]
                columns["seed"] = _constant(seeds[number], length)
            columns |= data.target.exported_columns(run)
            if has_thresholds:
                columns["probability"] = _probability(model, run)
            table = pa.table(beside(keys, columns))
            tables.append(table[:0] if model.id in left_out else table)  # With no rows, the file still has columns.
    table, stream = pa.concat_tables(tables), io.BytesIO()
    coded = [field.name for field in table.schema if pa.types.is_dictionary(field.type)]
    sizes = {
        "row_group_size": 2**22,
        "dictionary_pagesize_limit": 2**28,
        "write_batch_size": 2**16,
    }
    pq.write_table(table, stream, use_dictionary=coded, write_statistics=False, store_schema=False, **sizes)
    return stream.getvalue()


def unit_scores_csv(data: Dataset, contests: dict[str, Contest]) -> bytes:
    tables = []
    for test_set, contest in contests.items():
        scorer, count = contest.unit_scorer, len(contest.scorer.units)
        unit = label_column(Labels(contest.scorer.units, data.unit.names))
        for name, entry in contest.entries.items():
            columns = {"test_set": _constant(test_set, count), "unit": unit, "model": _constant(name, count)}
            columns |= {"metric": _constant(scorer.name, count), "score": pa.array(scorer.flip(entry.unit_loss))}
            tables.append(pa.table(columns))
    return for_excel(csv_bytes(pa.concat_tables(tables)))


def trials_csv(models: list[Model]) -> bytes:
    trials = [dict(trial) | {"model": model.id} for model in models for trial in model.trials]
    trials = [trial | {"settings": json.dumps(trial["settings"], ensure_ascii=False)} for trial in trials]
    text, number = pa.string(), pa.float64()
    columns = {"model": text, "fold": text, "trial": pa.int64(), "settings": text}
    columns |= {"validation_score": number, "seconds": number, "error": text, "cut_short": pa.bool_()}
    return csv_bytes(pa.Table.from_pylist(trials, pa.schema(columns)))

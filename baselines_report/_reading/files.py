"""Reads a file or a data frame into a Sheet."""

import csv
import hashlib
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import python_calamine

from baselines_report._base import Fault, InputError, Record, examples, refusal
from baselines_report._reading.delimited import read_delimited
from baselines_report._reading.frames import flat_columns, read_parquet
from baselines_report._reading.header import name_columns
from baselines_report._reading.json_lines import read_records
from baselines_report._reading.records import Names, Table, tabulate
from baselines_report._reading.sheet import NestedColumns, Sheet, refuse_huge, tidy
from baselines_report._reading.workbook import read_workbook
from baselines_report._spec.data import ReadOptions

_PARQUET = (".parquet", ".pq")
_JSON_LINES = (".jsonl", ".ndjson")
_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
# Any suffix but these and the above is read as delimited text.
_OTHER_FORMATS = {
    "a NumPy file": ".npy .npz",
    "an archive": ".zip .7z .rar .tar .tgz .bz2 .xz .zst",
    "a Monash time series file": ".tsf",
    "an sktime file": ".ts",
    "a Weka file": ".arff",
    "a JSON file": ".json",
    "an Inspect log": ".eval",
    "an HDF5 or NetCDF file": ".h5 .hdf5 .nc",
    "a MATLAB file": ".mat",
    "a Python pickle": ".pkl .pickle .pt .joblib",
    "an Arrow file": ".feather .arrow",
    "an R file": ".rds .rda .rdata",
    "an SPSS, Stata or SAS file": ".sav .dta .sas7bdat .xpt",
    "a database": ".db .sqlite .duckdb",
    "a document": ".pdf .docx .hwp .numbers",
}
_UNREADABLE = (
    OSError,
    EOFError,
    zlib.error,
    csv.Error,
    pd.errors.ParserError,
    pa.ArrowException,
    python_calamine.CalamineError,
)


def read_file(
    path: Path, reading: ReadOptions, key: str, wanted: Sequence[str] = (), named: Sequence[str] = ()
) -> Sheet:
    """The table in the file of the spec's section ``key``.

    The ``wanted`` column names help to find its header. Of nested objects, only the ``named`` fields are read.
    """
    where = f"{key}.path" if key == "data" else f"{key}.predictions"
    try:
        with path.open("rb") as stream, ThreadPoolExecutor() as threads:
            digest = threads.submit(hashlib.file_digest, stream, "sha256")
            _refuse_other_format(path, where)
            sheet = _read_table(path, reading, key, where, wanted=wanted, named=named)
            return replace(sheet, digests={path.name: digest.result().hexdigest()})
    except FileNotFoundError:
        raise InputError(no_such_file(where, path)) from None
    except _UNREADABLE as error:
        cause = f"cannot read {path.name}: {str(error).strip()}."
        raise refusal(where, cause, "Check its quotes, or save it again as CSV, xlsx or Parquet.") from None


def _read_table(
    path: Path, reading: ReadOptions, key: str, where: str, *, wanted: Sequence[str], named: Sequence[str]
) -> Sheet:
    suffix = _suffix(path)
    if suffix in _PARQUET:
        frame, nested = read_parquet(path)
        return _with_nested(_sheet(frame, path.name, reading, key), nested, named)
    if suffix in _JSON_LINES:
        table = tabulate(partial(read_records, path, reading, key), Names(named), path.name)
        _refuse_no_values(table, path, where)
        return _with_fields(_sheet(table.frame, path.name, reading, key), table)
    read_grid = read_workbook if suffix in _WORKBOOKS else read_delimited
    grid = read_grid(path, reading, key, wanted)
    frame, subheaders = name_columns(grid, path.name, reading, key, wanted)
    sheet = _sheet(frame, path.name, reading, key)
    if subheaders.doubtful_row:
        sheet = sheet.doubting("header_row", row=subheaders.doubtful_row)
    return replace(sheet, dropped=Counter(header=subheaders.count), tab=grid.tab, like_tabs=grid.like_tabs)


def has_named_columns(path: Path) -> bool:
    """Whether the file's format names its columns, so that it has no header to find."""
    return _suffix(path) in (*_PARQUET, *_JSON_LINES)


def _suffix(path: Path) -> str:
    return Path(path.name.lower().removesuffix(".gz")).suffix


def no_such_file(where: str, path: Path) -> Fault:
    return Fault(where, f"there is no file {path}.", "Paths are relative to the spec.")


def in_pandas(values: Any) -> Any:
    """Polars and Arrow frames and columns in pandas' form. Anything else stays as it is."""
    if isinstance(values, pd.DataFrame | pd.Series):
        return values
    import narwhals

    native = narwhals.from_native(values, pass_through=True, eager_only=True, allow_series=True)
    return native.to_pandas() if isinstance(native, narwhals.DataFrame | narwhals.Series) else values


def read_frame(frame: Any, name: str, reading: ReadOptions, key: str, named: Sequence[str] = ()) -> Sheet:
    """The table in a pandas, Polars or Arrow frame. A named index counts among its columns."""
    frame = in_pandas(frame)
    if not isinstance(frame, pd.DataFrame):
        raise refusal(key, f"{name} is a {type(frame).__name__}.", "Pass a pandas, Polars or Arrow data frame.")
    named_levels = [level for level in frame.index.names if level is not None and level not in frame.columns]
    if named_levels:
        frame = frame.reset_index(named_levels)
    refuse_huge(name, *frame.shape)
    frame, nested = flat_columns(frame)
    numbered = frame.set_axis(pd.RangeIndex(1, len(frame) + 1))
    sheet = replace(_sheet(numbered, name, reading, key), digests={"DataFrame": _digest(frame, nested)})
    return _with_nested(sheet, nested, named)


def _with_nested(sheet: Sheet, nested: NestedColumns, named: Sequence[str]) -> Sheet:
    """The sheet with its columns of lists or records, and with the ``named`` fields inside them."""
    names = Names(named)
    entered = [name for name in nested if names.lead_into((name,))]

    def records() -> Iterator[tuple[int, Record]]:
        for number, *cells in zip(sheet.frame.index, *(nested[name]() for name in entered), strict=True):
            yield number, dict(zip(entered, cells, strict=True))

    if not entered:
        return _with_fields(sheet, Table(frame=sheet.frame, nested=nested, unread=()))
    inner = tabulate(records, names, sheet.name)
    frame = pd.concat([sheet.frame, inner.frame.rename(columns=tidy)], axis=1)
    return _with_fields(replace(sheet, frame=frame), replace(inner, nested=nested | inner.nested))


def _with_fields(sheet: Sheet, table: Table) -> Sheet:
    """The sheet, which also knows of the table's fields that are not in its frame."""
    nested = {tidy(name): cells for name, cells in table.nested.items()}
    reached = [*sheet.columns, *nested]
    unused = [name for name in nested if not any(column.startswith(f"{name}.") for column in reached)]
    return replace(sheet, nested_columns=nested, dropped_columns=tuple(unused), unread_fields=table.unread)


def _digest(frame: pd.DataFrame, nested: NestedColumns) -> str:
    objects = frame.columns[frame.dtypes == "O"]
    # Even with nothing to convert, astype would copy a wide frame column by column.
    row_hashes = pd.util.hash_pandas_object(frame.astype(dict.fromkeys(objects, str)) if len(objects) else frame)
    digest = hashlib.sha256(row_hashes.to_numpy())
    for cells in nested.values():
        for cell in cells():
            # NumPy would print a long array in part.
            is_numeric = isinstance(cell, np.ndarray) and cell.dtype != object
            digest.update(cell.tobytes() if is_numeric else repr(cell).encode())
    return digest.hexdigest()


def _sheet(frame: pd.DataFrame, name: str, reading: ReadOptions, key: str) -> Sheet:
    if frame.empty:
        raise refusal(key, f"{name} has no rows of data.", "It needs a header row, and data below it.")
    frame = frame.set_axis([tidy(column) for column in frame.columns], axis=1)
    return Sheet(frame=frame, name=name, key=key, reading=reading, digests={})


def _refuse_no_values(table: Table, path: Path, where: str) -> None:
    if table.frame.empty:
        fields = [*table.unread, *table.nested]
        remedy = f"Name those inside its objects with dots. It has {examples(fields, 12)}."
        raise refusal(where, f"{path.name} has no field of single values.", remedy if fields else "Check the file.")


def _refuse_other_format(path: Path, where: str) -> None:
    suffix = _suffix(path)
    for name, suffixes in _OTHER_FORMATS.items():
        if suffix in suffixes.split():
            cause = f"{path.name} is {name} ({suffix}), which is not read."
            remedy = "Save its table as CSV, JSONL, xlsx or Parquet, or pass a data frame in Python."
            raise refusal(where, cause, remedy)

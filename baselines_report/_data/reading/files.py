"""Reads CSV, TSV, xlsx and Parquet files, and data frames, into a Sheet."""

import csv
import gzip
import hashlib
import io
import re
import zlib
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import python_calamine

from baselines_report._base import Fault, InputError, limits, refusal, suggestion
from baselines_report._data.reading.cells import as_text, is_blank
from baselines_report._data.reading.sheet import Sheet, folded, tidy
from baselines_report._spec.data import Reading

_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
_HEADER_SEARCH_ROWS = 100
_UNREADABLE = (EOFError, zlib.error, csv.Error, pa.ArrowException, python_calamine.CalamineError)


def read_file(path: Path, reading: Reading, key: str, wanted: Sequence[str] = ()) -> Sheet:
    """Reads a table. The ``wanted`` column names help to find its header row."""
    where = f"{key}.path" if key == "data" else f"{key}.predictions"
    try:
        with path.open("rb") as stream:
            digest = hashlib.file_digest(stream, "sha256").hexdigest()
        if path.suffix.lower() in (".parquet", ".pq"):
            frame = _parquet(path)
        elif path.suffix.lower() in _WORKBOOKS:
            frame = _workbook(path, reading, key, wanted)
        else:
            frame = _delimited(path, reading, key, wanted)
    except FileNotFoundError:
        raise InputError(no_such_file(where, path)) from None
    except (OSError, pd.errors.ParserError, *_UNREADABLE) as error:
        cause = f"cannot read {path.name}: {str(error).strip()}."
        raise refusal(where, cause, "Check its quotes, or save it again as CSV, xlsx or Parquet.") from None
    return _sheet(frame, path.name, reading, key, {path.name: digest})


def no_such_file(where: str, path: Path) -> Fault:
    return Fault(where, f"there is no file {path}.", "Paths are relative to the spec.")


def read_frame(frame: Any, name: str, reading: Reading, key: str) -> Sheet:
    if not isinstance(frame, pd.DataFrame):
        raise refusal(key, f"{name} is a {type(frame).__name__}.", "Pass a pandas DataFrame.")
    named_index = [level for level in frame.index.names if level is not None and level not in frame.columns]
    frame = frame.reset_index(named_index) if named_index else frame
    _refuse_huge(name, *frame.shape)
    hashed = pd.util.hash_pandas_object(frame.astype(dict.fromkeys(frame.columns[frame.dtypes == "O"], str)))
    digest = hashlib.sha256(hashed.to_numpy()).hexdigest()
    return _sheet(frame.set_axis(pd.RangeIndex(1, len(frame) + 1)), name, reading, key, {"DataFrame": digest})


def _sheet(frame: pd.DataFrame, name: str, reading: Reading, key: str, digests: dict[str, str]) -> Sheet:
    if frame.empty:
        raise refusal(key, f"{name} has no rows of data.", "It needs a header row, and data below it.")
    return Sheet(frame.set_axis([tidy(c) for c in frame.columns], axis=1), name, key, reading, digests)


def _refuse_huge(name: str, rows: int, columns: int) -> None:
    if rows * columns > limits.TABLE_CELLS:
        cause = f"{rows:,} rows × {columns:,} columns is above the limit of {limits.TABLE_CELLS:,} cells."
        raise refusal(f"{name}, whole table", cause, "Drop the columns or units that the study does not use.")


def _parquet(path: Path) -> pd.DataFrame:
    metadata = pq.read_metadata(path)
    _refuse_huge(path.name, metadata.num_rows, metadata.num_columns)
    table = pq.ParquetFile(path, read_dictionary=metadata.schema.names).read()
    frame = table.to_pandas(ignore_metadata=True, split_blocks=True, self_destruct=True)
    frame.index = pd.RangeIndex(1, len(frame) + 1)
    pa.default_memory_pool().release_unused()
    return frame


def _workbook(path: Path, reading: Reading, key: str, wanted: Sequence[str]) -> pd.DataFrame:
    with python_calamine.CalamineWorkbook.from_path(path) as book:
        names = book.sheet_names
        if reading.sheet:
            choices = {str(n): name for n, name in enumerate(names, 1)} | {folded(n): n for n in names}
            if folded(reading.sheet) not in choices:
                cause = f"{path.name} has no sheet '{reading.sheet}'."
                raise refusal(f"{key}.sheet", cause, suggestion(reading.sheet, names))
            names = [choices[folded(reading.sheet)]]

        def merit(name: str) -> tuple[int, bool]:
            top = book.get_sheet_by_name(name).to_python(skip_empty_area=False, nrows=_HEADER_SEARCH_ROWS)
            return _find_header(top, wanted, reading.header)[0][0], bool(top)

        sheet = book.get_sheet_by_name(max(names, key=merit))
        _refuse_huge(path.name, sheet.total_height, sheet.total_width)
        rows = sheet.to_python(skip_empty_area=False)
    if not rows:
        return pd.DataFrame()
    header = _find_header(rows[:_HEADER_SEARCH_ROWS], wanted, reading.header)[1]
    return _below_header(pd.DataFrame(rows[header + 1 :], dtype=object), rows[header], header)


def _delimited(path: Path, reading: Reading, key: str, wanted: Sequence[str]) -> pd.DataFrame:
    text = _decoded(path, reading, key)
    layouts = {}
    for delimiter in ",;\t|":
        top = list(islice(csv.reader(io.StringIO(text[:2_000_000], newline=""), delimiter=delimiter), 200))
        layouts[delimiter] = (*_find_header(top[:_HEADER_SEARCH_ROWS], wanted, reading.header), top)
    delimiter = max(layouts, key=lambda mark: layouts[mark][0])
    _, header, top = layouts[delimiter]
    if len(top) <= header + 1:
        return pd.DataFrame()
    names, width = top[header], max(map(len, top[header:]))
    _refuse_huge(path.name, text.count("\n"), width)
    as_written = {"dtype": str, "na_filter": False, "skip_blank_lines": False, "skipinitialspace": delimiter != "\t"}
    stream = io.BytesIO(text.encode())
    body = pd.read_csv(stream, sep=delimiter, header=None, names=range(width + 1), skiprows=header + 1, **as_written)
    overflow = np.flatnonzero(~_blank_rows(body.iloc[:, len(names) :]))
    if len(overflow):
        cause = f"it has more cells than the header's {len(names)}."
        remedy = f"Put quotes around values that hold '{delimiter}', or name the header's row with {key}.header."
        raise refusal(f"{path.name}, row {overflow[0] + header + 2}", cause, remedy)
    return _below_header(body, names, header)


def _decoded(path: Path, reading: Reading, key: str) -> str:
    with (gzip.open if path.suffix.lower() == ".gz" else open)(path, "rb") as stream:
        blocks = list(islice(iter(lambda: stream.read(10**6), b""), limits.TEXT_BYTES // 10**6))
        if stream.read(1):
            cause = f"it is above the limit of {limits.TEXT_BYTES:,} bytes of text."
            raise refusal(f"{path.name}, whole table", cause, "Save it as Parquet.")
    try:
        return b"".join(blocks).decode(reading.encoding or "utf-8").removeprefix("\ufeff")
    except (UnicodeError, LookupError):
        cause = f"{path.name} is not {reading.encoding or 'UTF-8'} text."
        remedy = f"Set {key}.encoding: cp949 for Korean Windows, cp1252 for Western, utf-16 for 'Unicode text'."
        raise refusal(f"{key}.encoding", cause, remedy) from None


def _find_header(rows: list[list[Any]], wanted: Sequence[str], given: int | None) -> tuple[tuple[int, ...], int]:
    """The header's merit and index: the row with most wanted names, else the first about as full as the rest."""
    names = {folded(name) for name in wanted}
    filled = [[folded(as_text(cell)) for cell in row if not is_blank(cell)] for row in rows]
    usual = int(np.median([len(row) for row in filled if row] or [0]))
    merits = [(len(names & set(row)), len(row) > max(1, 0.6 * usual)) for row in filled]
    if not merits:
        return (0, 0), 0
    index = min(given - 1, len(rows) - 1) if given else max(range(len(rows)), key=merits.__getitem__)
    return (merits[index][0], len(filled[index]) if index < 20 else 0), index


def _blank_rows(frame: pd.DataFrame) -> Any:
    blank = np.ones(len(frame), bool)
    for position in range(frame.shape[1]):
        codes, cells = pd.factorize(frame.iloc[blank, position])
        blank[blank] = np.array([*map(is_blank, cells.tolist()), True])[codes]
    return blank


def _below_header(body: pd.DataFrame, names: list[Any], header: int) -> pd.DataFrame:
    """Names the columns, numbers the rows as a spreadsheet does, and drops the empty ones of both."""
    if body.empty:
        return body
    body.index = pd.RangeIndex(header + 2, header + 2 + len(body))
    kept = [i for i, name in enumerate(names) if not (is_blank(name) and _blank_rows(body.iloc[:, [i]]).all())]
    labels = [f"column {i + 1}" if is_blank(names[i]) else as_text(names[i]) for i in kept]
    body = body.iloc[:, kept].set_axis(labels, axis=1)
    return body[~_blank_rows(body)]


def lengthen(sheet: Sheet, time: Sequence[str], unit: str, value: str, keep: Sequence[str] = ()) -> Sheet:
    """Turns a column per unit into a row per unit and time."""
    times = [sheet.require(name, "data.time") for name in time]
    shared = times + [column for column in map(sheet.find, keep) if column]
    units = [sheet.require(column, f"{sheet.key}.layout") for column in sheet.columns if column not in shared]
    timed = np.flatnonzero(~_blank_rows(sheet.frame[times]))
    if not units or not len(timed):
        remedy = "A wide table has a time column, then one column per unit."
        raise refusal(f"{sheet.key}.layout", f"{sheet.name} has no unit columns, or no times.", remedy)
    # Spreadsheets often carry summaries under the table. They have no time, and are counted.
    frame = sheet.frame.iloc[: timed[-1] + 1]
    parts = []
    for column in units:
        filled = np.flatnonzero(~_blank_rows(frame[[column]]))
        span = frame.iloc[filled[0] : filled[-1] + 1] if len(filled) else frame.iloc[:0]
        name = re.sub(r"""^(['"])(.+)\1$""", r"\2", column)
        parts.append(span[shared].assign(**{tidy(unit): name, tidy(value): span[column]}))
    return replace(sheet, frame=pd.concat(parts), footer_rows=len(sheet.frame) - len(frame))

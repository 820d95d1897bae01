"""Cells as text: ids, labels and categories."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, time
from typing import Any, Self

import numpy as np
import pandas as pd

from baselines_report._base import Array
from baselines_report._reading.sheet import Sheet

MISSING_LABELS = frozenset({"", "na", "n/a", "nan", "null", "#n/a", "<na>"})
# Exported CSV files guard would-be formulas with an apostrophe.
_GUARDED_FORMULA = re.compile(r"'+[=+\-@]")
# An empty row of a file with another separator is one cell of commas or semicolons.
_FILLER = " \t\r\n\xa0,;"


def is_blank(cell: Any) -> bool:
    """Whether the cell is null, or holds only spaces and separators."""
    if isinstance(cell, str):
        return not cell.strip(_FILLER)
    return bool(pd.isna(cell))


def blank_rows(frame: pd.DataFrame) -> Array:
    """A mask of the rows whose cells are all blank."""
    blank = np.ones(len(frame), bool)
    for position in range(frame.shape[1]):
        codes, cells = pd.factorize(frame.iloc[blank, position])
        # Nulls have the code -1, and so get the last entry.
        blank[blank] = np.array([*map(is_blank, cells.tolist()), True])[codes]
    return blank


def as_text(cell: Any) -> str:
    """The same text for a cell, whether it came from CSV, xlsx or Parquet."""
    if isinstance(cell, str):
        text = cell.strip() if cell.isascii() else unicodedata.normalize("NFC", cell).strip()
        return text[1:] if text[:1] == "'" and _GUARDED_FORMULA.match(text) else text
    if isinstance(cell, float | np.floating) and float(cell).is_integer():
        return str(int(cell))
    if isinstance(cell, datetime) and cell.time() == time():
        return cell.date().isoformat()
    return str(cell)


def row_texts(row: Iterable[Any]) -> list[str]:
    """Each cell's text, which is empty where the cell is blank."""
    return ["" if is_blank(cell) else as_text(cell) for cell in row]


@dataclass(frozen=True)
class Labels:
    """A column of text, as integer codes and the names that they stand for."""

    codes: Array
    """Each row's position in ``names``; -1 where it is blank."""
    names: list[str]

    def take(self, rows: Array | slice) -> Self:
        """The labels of these rows, with all the names."""
        return type(self)(self.codes[rows], self.names)

    def codes_in(self, names: list[str]) -> Array:
        """Each row's position in another list of names; -1 where it is not there."""
        positions = pd.Index(names, dtype=object).get_indexer(self.names)
        return np.append(positions, -1)[self.codes]


def distinct_cells(column: pd.Series) -> tuple[Array, list[str]]:
    """Codes and texts, so that each distinct cell is parsed once. Nulls get the last text, which is empty."""
    codes, cells = _factorized(column)
    return codes, [*map(as_text, cells.tolist()), ""]


def _factorized(column: pd.Series) -> tuple[Array, pd.Index]:
    """Codes in the order in which the cells first appear. Text from Parquet usually has those already."""
    if isinstance(column.dtype, pd.CategoricalDtype):
        codes = column.array.codes
        categories = column.dtype.categories
        changes = np.append(codes[:1], codes[1:][codes[1:] != codes[:-1]])
        if np.array_equal(pd.unique(changes), np.arange(len(categories))):
            return codes.astype(np.int32, copy=False), categories
    return pd.factorize(column)


def read_labels(sheet: Sheet, column: str, missing: Iterable[str] = ()) -> Labels:
    """A column as text, coded in an order that does not depend on the order of the rows."""
    codes, texts = distinct_cells(sheet.frame[column])
    absent = {"", *(text.casefold() for text in missing)}
    names = sorted(dict.fromkeys(text for text in texts if text.casefold() not in absent))
    names.sort(key=len)  # So that 9 comes before 10.
    position = {name: index for index, name in enumerate(names)}
    recoded = np.array([position.get(text, -1) for text in texts], np.int32)
    return Labels(recoded[codes], names)


def read_categories(sheet: Sheet, column: str, known: Iterable[str] = ()) -> Labels:
    """A column's labels, with NA and its like as missing, unless they are ``known`` labels."""
    kept = {label.casefold() for label in (*known, *sheet.reading.not_missing)}
    return read_labels(sheet, column, (MISSING_LABELS - kept) | set(sheet.reading.missing))

"""Cells as numbers, with decimal commas, digit groups and the usual spellings of 'missing'."""

import numpy as np
import pandas as pd

from baselines_report._base import Array, refusal, shortened
from baselines_report._data.reading.cells import MISSING_LABELS, distinct_cells
from baselines_report._data.reading.sheet import Sheet

MISSING = MISSING_LABELS | {"none", "nat", "-", "--", "–", "—", "?", ".", "n.a.", "#na", "missing", "\\n"}
_PATTERNS = {
    mark: rf"[+-]?(([0-9]+|[1-9][0-9]{{0,2}}([{group} '][0-9]{{3}})+)([{mark}][0-9]*)?|[{mark}][0-9]+)"
    r"([eE][+-]?[0-9]+)?"
    for mark, group in ((".", ","), (",", "."))
}
_EVIDENCE_ROWS = 2000


class _Cells:
    """A column's distinct texts, and which of them are numbers under each decimal mark."""

    def __init__(self, column: pd.Series, missing: list[str]) -> None:
        self.codes, texts = distinct_cells(column)
        self.texts = pd.Series(texts, dtype="string[pyarrow]")
        self.clean = self.texts.str.replace("−", "-").str.replace("[\xa0\u202f’]", " ", regex=True)
        absent = MISSING | {text.lower() for text in missing}
        self.missing = self.texts.str.lower().isin(absent).to_numpy(bool)
        matches = {mark: self.clean.str.fullmatch(pattern).to_numpy(bool) for mark, pattern in _PATTERNS.items()}
        self.valid = {mark: found & ~self.missing for mark, found in matches.items()}

    def votes(self) -> dict[str, int]:
        """How many texts are numbers under one mark only."""
        point, comma = self.valid["."], self.valid[","]
        return {".": int((point & ~comma).sum()), ",": int((comma & ~point).sum())}

    def holding(self, mark: str) -> Array:
        return self.clean.str.contains(mark, regex=False).to_numpy(bool) & self.valid[mark]

    def first(self, among: Array) -> tuple[int, str]:
        position = int(np.argmax(among[self.codes]))
        return position, shortened(self.texts.iloc[self.codes[position]])


def holds_numbers(sheet: Sheet, column: str) -> bool:
    """Whether most filled cells are numbers, so that the rest are mistakes rather than categories."""
    if pd.api.types.is_numeric_dtype(sheet.frame[column]):
        return True
    cells = _Cells(sheet.frame[column], sheet.reading.missing)
    numeric = (cells.valid["."] | cells.valid[","])[cells.codes].sum()
    return bool(2 * numeric >= (~cells.missing)[cells.codes].sum())


def read_numbers(sheet: Sheet, column: str, *, remedy: str = "", is_key: bool = False) -> Array:
    """Floats, with NaN for missing values. Any other text is refused with its row."""
    raw = sheet.frame[column]
    missing = [] if is_key else sheet.reading.missing
    if pd.api.types.is_numeric_dtype(raw):
        values = raw.to_numpy(float, na_value=np.nan)
    else:
        values = _parse(sheet, column, _Cells(raw, missing), remedy)
    if missing:
        sentinels = pd.to_numeric(pd.Series(missing).str.replace(",", "."), errors="coerce")
        values = np.where(np.isin(values, sentinels), np.nan, values)
    if np.isinf(values).any():
        place = sheet.place(int(np.argmax(np.isinf(values))), column)
        raise refusal(place, "the value is infinite.", "Correct it, or leave the cell empty.")
    return values


def _parse(sheet: Sheet, column: str, cells: _Cells, remedy: str) -> Array:
    mark = sheet.reading.decimal or _decimal_mark(sheet, column, cells)
    valid, clean = cells.valid[mark], cells.clean
    digits = clean[valid].str.replace(f"[{',' if mark == '.' else '.'} ']", "", regex=True)
    values = np.full(len(clean), np.nan)
    values[valid] = digits.str.replace(",", ".").to_numpy(object).astype(float)
    result, wrong = values[cells.codes], (~valid & ~cells.missing)[cells.codes]
    if sheet.frame[column].dtype == object:
        # A workbook's true numbers have no decimal mark to interpret.
        raw = sheet.frame[column].to_numpy()
        native = np.array([isinstance(cell, int | float) for cell in raw], bool)
        result[native], wrong[native] = raw[native].astype(float), False
    if wrong.any():
        position = int(np.argmax(wrong))
        text = shortened(cells.texts.iloc[cells.codes[position]])
        more = f" ({wrong.sum():,} such cells)" if wrong.sum() > 1 else ""
        under = f" with '{mark}' as the decimal mark" if set(text) & set(".,") else ""
        cause = f"'{text}' is not a number{under}{more}."
        remedy = f"Correct it, or list it under {sheet.key}.missing if it means 'no value'. {remedy}".strip()
        raise refusal(sheet.place(position, column), cause, remedy)
    return result


def _decimal_mark(sheet: Sheet, column: str, cells: _Cells) -> str:
    votes = cells.votes()
    if any(votes.values()):
        return max(votes, key=votes.__getitem__)
    commas, points = cells.holding(","), cells.holding(".")
    if not commas.any() and not points.any():
        return "."
    # Every value reads both ways (1,234), so ask the file's other columns.
    others = (_Cells(cells, []) for _, cells in sheet.frame.iloc[:_EVIDENCE_ROWS].items())
    marks = {mark for other in others for mark, count in other.votes().items() if count}
    if not commas.any() and "," not in marks:
        return "."
    if marks == {","} and not points.any():
        return ","
    position, text = cells.first(commas | points)
    remedy = f"Name the decimal mark: set {sheet.key}.decimal to '.' or ','."
    raise refusal(sheet.place(position, column), f"the mark in '{text}' could separate decimals or thousands.", remedy)

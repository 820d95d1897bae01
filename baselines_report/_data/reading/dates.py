"""Cells as times: numbers, or dates in their usual spellings."""

import re
from collections.abc import Sequence
from datetime import timedelta, timezone
from itertools import product

import numpy as np
import pandas as pd

from baselines_report._base import refusal, shortened
from baselines_report._data.reading.cells import distinct_cells
from baselines_report._data.reading.numbers import MISSING, holds_numbers, read_numbers
from baselines_report._data.reading.sheet import Sheet

MIXED_OFFSETS = timezone(timedelta(0), "mixed offsets")
# Separators are reduced to single spaces before these are tried.
_DAYS = [
    "%Y %m %d", "%d %m %Y", "%m %d %Y", "%d %m %y", "%m %d %y", "%y %m %d",
    "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y", "%d %b %y", "%Y %b %d",
    "%Y %m", "%m %Y", "%b %Y", "%B %Y", "%Y %b", "%b %y",
]  # fmt: skip
_CLOCK = r"(?i)(?:^|[ T])((?:[AP]M )?\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)?(?: ?[AP]M)?)$"
_ISO = r"\d{4}-\d\d-\d\d([ T]\d\d(:\d\d(:\d\d(\.\d+)?)?)? ?(Z|[+-]\d\d(:?\d\d)?)?)?"
_ZONE = r"\d:\d\d.*(?:Z|[+-]\d\d(?::?\d\d)?)$"


def read_times(sheet: Sheet, columns: Sequence[str], hint: str | None = None) -> pd.Series:
    """Floats or timestamps, null where blank. ``hint`` is a format that settles day-or-month-first."""
    first = sheet.frame[columns[0]]
    if pd.api.types.is_timedelta64_dtype(first):
        remedy = "Convert them to numbers, such as hours since the start."
        raise refusal(sheet.place(0, columns[0]), "these times are durations, which have no one unit.", remedy)
    if str(first.dtype).lower() == "float32":  # Its 2.3 is not float64's 2.3, but prints like it.
        codes, values = pd.factorize(first.to_numpy(np.float32, na_value=np.nan), use_na_sentinel=False)
        return pd.Series(values.astype(str).astype(float)[codes])
    if isinstance(first.dtype, pd.PeriodDtype):
        stamps = first.dt.start_time.reset_index(drop=True)
    elif pd.api.types.is_datetime64_any_dtype(first):
        stamps = first.reset_index(drop=True)
    elif len(columns) == 1 and not sheet.reading.date_format and holds_numbers(sheet, columns[0]):
        return pd.Series(read_numbers(sheet, columns[0], is_key=True), copy=False)
    elif len(columns) == 2 and "%H" in (sheet.reading.date_format or ""):
        joined = first.astype(str) + " " + sheet.frame[columns[1]].astype(str)
        return _dates(sheet, columns[0], joined, hint)
    else:
        stamps = _dates(sheet, columns[0], first, hint)
    if len(columns) == 2:
        codes, texts = distinct_cells(sheet.frame[columns[1]])
        offsets = pd.to_timedelta([_time_of_day(text) for text in texts])
        _refuse_unread(sheet, columns[1], codes, texts, offsets.isna(), "a time of day, such as 18:30")
        stamps = stamps + offsets[codes]
    return stamps


def parse_dates(texts: pd.Series, date_format: str | None) -> dict[str, pd.Series]:
    """The readings that understand the most texts, by format. More than one means that they are ambiguous."""
    if date_format:
        try:
            return {date_format: pd.to_datetime(texts, format=date_format, errors="coerce")}
        except (ValueError, re.error):
            return {date_format: pd.Series(pd.NaT, texts.index)}
    if texts.str.fullmatch(_ISO).all():
        offsets = texts.str.extract(r"(Z|[+-]\d\d(?::?\d\d)?)$")[0][texts.str.contains(_ZONE)]
        mixed = offsets.nunique() > 1 or 0 < len(offsets) < len(texts)
        stamps = pd.to_datetime(texts, format="ISO8601", errors="coerce", utc=mixed)
        return {"ISO8601": stamps.dt.tz_convert(MIXED_OFFSETS) if mixed else stamps}
    texts = texts.str.replace("오전", "AM").str.replace("오후", "PM")
    offsets = pd.to_timedelta(texts.str.extract(_CLOCK)[0].fillna("0:00").map(_time_of_day))
    days = texts.str.replace(_CLOCK, "", regex=True).str.replace(r"[-/.,년월일\s]+", " ", regex=True).str.strip()
    for quarter, spelling in product(range(1, 5), (r"(?i)^(\d{{4}}) ?Q{}$", r"(?i)^Q{} (\d{{4}})$")):
        days = days.str.replace(spelling.format(quarter), rf"\1 {3 * quarter - 2}", regex=True)
    readings = {form: pd.to_datetime(days, format=form, errors="coerce") + offsets for form in _DAYS}
    most = max(stamps.notna().sum() for stamps in readings.values())
    best: dict[str, pd.Series] = {}
    for form, stamps in readings.items():
        if stamps.notna().sum() == most and not any(stamps.equals(other) for other in best.values()):
            best[form] = stamps
    return best


def _dates(sheet: Sheet, column: str, raw: pd.Series, hint: str | None) -> pd.Series:
    codes, texts = distinct_cells(raw)
    filled = pd.Series(texts, dtype=object)[[text.lower() not in MISSING for text in texts]]
    readings = parse_dates(filled, sheet.reading.date_format)
    if len(readings) > 1 and hint:
        readings = parse_dates(filled, hint)
    first, *others = readings.values()
    stamps = first.reindex(range(len(texts)))
    _refuse_unread(sheet, column, codes, texts, stamps.isna().to_numpy(), "a number or a date like the others")
    if others:
        index = int((first != others[0]).idxmax())
        mark = next((character for character in texts[index] if character in "/.-"), " ")
        formats = " or ".join(f"'{form.replace(' ', mark)}'" for form in readings)
        cause = f"'{texts[index]}' could be {first[index]:%d %B %Y} or {others[0][index]:%d %B %Y}."
        remedy = f"Set {sheet.key}.date_format to {formats} (add ' %H:%M' if there is a time of day)."
        raise refusal(sheet.place(int(np.argmax(codes == index)), column), cause, remedy)
    return stamps.iloc[codes].reset_index(drop=True)


def _time_of_day(text: str) -> pd.Timedelta | None:
    text = text.upper().replace("오전", "AM").replace("오후", "PM")
    match = re.fullmatch(r"([AP]M)? ?(\d{1,2})(?:[:.](\d\d)(?:[:.](\d\d(?:[.,]\d+)?))?)? ?([AP]M)?", text)
    if not match or int(match[2]) > 24 or int(match[3] or 0) > 59:
        return None
    half = match[1] or match[5]
    hours = int(match[2]) % 12 + 12 * (half == "PM") if half else int(match[2])
    seconds = float((match[4] or "0").replace(",", "."))
    return pd.Timedelta(hours=hours, minutes=int(match[3] or 0), seconds=seconds)


def _refuse_unread(
    sheet: Sheet, column: str, codes: np.ndarray, texts: list[str], unread: np.ndarray, expected: str
) -> None:
    wrong = (unread & np.array([text.lower() not in MISSING for text in texts]))[codes]
    if wrong.any():
        position = int(np.argmax(wrong))
        cause = f"'{shortened(texts[codes[position]])}' is not {expected}."
        remedy = f"Correct it, or describe the column with {sheet.key}.date_format, such as '%d/%m/%Y %H:%M'."
        raise refusal(sheet.place(position, column), cause, remedy)

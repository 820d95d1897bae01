"""The study's rows: parsed, checked, and sorted into an order that is the same for any file order."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from baselines_report._base import Array, examples, refusal, suggestion
from baselines_report._inputs.base import Representation
from baselines_report._inputs.items import Item
from baselines_report._reading.cells import Labels, read_labels
from baselines_report._reading.clock import Clock
from baselines_report._reading.dates import parse_dates
from baselines_report._reading.sheet import Sheet
from baselines_report._targets.base import Target

ROW_KEY = "row"
_STEP_ROWS = 20_000


@dataclass(frozen=True, kw_only=True)
class Dataset:
    sheet: Sheet
    order: Array | None
    """Each sorted row's position in the sheet; None if the sheet was in order."""
    keys: dict[str, Labels]
    """The unit, series and id columns, under the user's names."""
    unit: Labels
    offsets: Array
    """(series + 1,) where each series starts. In a table, each unit is one series."""
    time_columns: list[str]
    clock: Clock | None
    stamps: pd.Series
    time: Array
    target: Target
    y: Array
    """As the target reads it; NaN where missing."""
    features: list[Representation]
    x: Array
    """(rows, features)"""
    items_of: str | None = None
    """The candidate whose file of scores gave the rows, for lack of a data file."""
    with_repeats: Sheet | None = None
    """The file of items with all its rows, where it may have one for each model or repeated sample."""
    rows_read: tuple[pd.Index, ...] = ()
    """The numbers of each file's rows, before any were left out."""

    def __len__(self) -> int:
        return len(self.y)

    @cached_property
    def has_target(self) -> Array:
        """(rows,)"""
        return self.target.is_known(self.y)

    @property
    def leading_item(self) -> tuple[Item, Array] | None:
        """The feature by which rows are similar, and its values: the first item, where declared ones come first."""
        items = [(each, values) for each, values in zip(self.features, self.x.T, strict=True) if isinstance(each, Item)]
        return min(items, key=lambda item: not item[0].declared, default=None)

    def in_sheet(self, rows: Array) -> Array:
        return rows if self.order is None else self.order[rows]

    def as_read(self, rows: Array) -> Array:
        """The positions of these rows among all that were read, file after file."""
        positions = self.in_sheet(rows)
        numbers = self.sheet.frame.index[positions]
        if self.sheet.file_of_row is None:
            return np.asarray(self.rows_read[0].get_indexer(numbers))
        first, second = self.rows_read
        in_second = self.sheet.file_of_row[positions] == 1
        return np.where(in_second, len(first) + second.get_indexer(numbers), first.get_indexer(numbers))

    def labels(self, column: str) -> Labels:
        labels = read_labels(self.sheet, column)
        return labels if self.order is None else labels.take(self.order)

    def series_of(self, rows: Array) -> Array:
        return np.searchsorted(self.offsets, rows, side="right") - 1

    @cached_property
    def slot(self) -> Array:
        """What season, horizon and step count: grid positions, or else rows within the series."""
        if self.clock and self.clock.gridded:
            return self.clock.grid(self.time).astype(np.int64)
        steps = np.ones(len(self), np.int32)
        steps[self.offsets[:-1]] = np.append(0, 1 - np.diff(self.offsets[:-1]))  # Back to 0 where a series starts.
        return np.cumsum(steps, out=steps)

    @cached_property
    def local_slot(self) -> Array | None:
        """Slots by the local clock, where it is put forward or back between rows that go on evenly."""
        if not self.clock or self.clock.zone is self.clock.home:
            return None
        offset = (self.stamps.dt.tz_localize(None) - self.stamps.dt.tz_convert(None)).dt.total_seconds().to_numpy()
        if not np.ptp(offset):
            return None
        shift = (offset - offset.min()) / (self.clock.step * (1 if self.clock.gridded else self.step or 1))
        return self.slot + np.rint(shift).astype(np.int64) if np.allclose(shift, np.rint(shift)) else None

    @cached_property
    def step(self) -> float | None:
        """The usual time from one row of a series to the next, on the clock's axis."""
        within = np.diff(self.series_of(np.arange(min(len(self.time), _STEP_ROWS)))) == 0
        steps = np.diff(self.time[:_STEP_ROWS])[within]
        return float(np.quantile(steps, 0.5, method="lower")) if len(steps) else None

    @cached_property
    def time_span(self) -> tuple[str, str]:
        """The first and the last time, spelled out."""
        skipna = self.stamps.hasnans  # Skipping copies the column.
        return spell_time(self.stamps.min(skipna=skipna)), spell_time(self.stamps.max(skipna=skipna))

    @property
    def first_year(self) -> int | None:
        return self.clock.start.year - 1 if self.clock and isinstance(self.clock.start, pd.Timestamp) else None

    def describe(self, row: int) -> str:
        """A row as its owner would name it."""
        parts = [f"{name} {labels.names[labels.codes[row]]}" for name, labels in self.keys.items()]
        if self.time_columns:
            parts.append(f"{self.time_columns[0]} {spell_time(self.stamps.iloc[row])}")
        return " / ".join(parts)

    def time_at(self, text: str, key: str) -> float:
        """A time written in the spec, on the clock's axis."""
        assert self.clock
        if not self.clock.dated:
            number = float(pd.to_numeric(text, errors="coerce"))
            if not np.isfinite(number):
                raise refusal(key, f"'{text}' is not a number, but the data's times are.", "Give a number.")
            return float(self.clock.time(pd.Series([number]))[0])
        texts = pd.Series([text], dtype=object)
        for date_format in (self.sheet.reading.date_format, None):
            first, *others = parse_dates(texts, date_format, self.first_year).values()
            if not others and first.notna().all():
                break
        else:
            raise refusal(key, f"'{text}' is not an unambiguous date.", "Write it as 2024-03-31 or 2024-03-31 18:00.")
        time = float(self.clock.time(first)[0])
        # A row stamped at a month's end lies after a cutoff in the middle of that month.
        later = self.clock.local(self.stamps[self.time == time]) > self.clock.local(first).iloc[0]
        return time - 1 / self.clock.step if self.clock.kind != "seconds" and later.any() else time


def spell_time(stamp: float | pd.Timestamp) -> str:
    if isinstance(stamp, pd.Timestamp):
        return str(stamp.tz_localize(None)).removesuffix(":00").removesuffix(" 00:00")
    return f"{stamp:.12g}"


def unit_positions(names: list[str], units: list[str], key: str) -> Array:
    positions = pd.Index(units, dtype=object).get_indexer([name.strip() for name in names])
    unknown = [name for name, position in zip(names, positions, strict=True) if position < 0]
    if unknown:
        raise refusal(key, f"the data has no unit {examples(unknown)}.", suggestion(unknown[0], units[:5000]))
    return np.asarray(positions)

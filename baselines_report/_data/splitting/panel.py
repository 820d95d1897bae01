"""Many series as flat arrays with offsets, and the forecasts asked of them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from baselines_report._base import Array
from baselines_report._base.blocks import blocks_of

_CHUNK_CELLS = 250_000


def offsets_of(lengths: Array) -> Array:
    return np.concatenate([[0], np.cumsum(lengths)])


def ranges(start: Array, end: Array) -> Array:
    """The concatenation of arange(start[i], end[i])."""
    offsets = offsets_of(end - start)
    rows = np.repeat(start - offsets[:-1], end - start)
    rows += np.arange(offsets[-1])
    return rows


def window_width(setting: int | str, length: Array) -> Array:
    """How many of ``length`` observations a ``window`` setting covers."""
    if isinstance(setting, int):
        return np.minimum(length, setting)
    return (length + 1) // 2 if setting == "half" else length


def is_among_first(counts: Array, lengths: Array) -> Array:
    """(rows,) whether each is among the first so many of its series."""
    return np.repeat(np.tile([True, False], len(counts)), np.column_stack([counts, lengths - counts]).ravel())


def range_sums(values: Array, start: Array, end: Array) -> Array:
    # reduceat cannot name the end of the array, and padding would copy it; so the last value is added apart.
    edges = np.minimum(np.column_stack([start, end]), len(values) - 1)
    sums = np.where(edges[:, 1] > start, np.add.reduceat(values, edges.ravel())[::2], 0)
    return sums + np.where((end == len(values)) & (end > start), values[-1], 0)


@dataclass(frozen=True)
class Panel:
    offsets: Array  # (series + 1,); a series may be empty
    time: Array  # (rows,)
    slot: Array  # (rows,)
    y: Array  # (rows,), on the modelling scale
    past: Array  # (rows, past features)
    future: Array  # (rows, future features)
    static: Array  # (series, static features)

    @cached_property
    def length(self) -> Array:
        return np.diff(self.offsets)

    @cached_property
    def series(self) -> Array:
        return np.repeat(np.arange(len(self.length)), self.length)

    @cached_property
    def first_slot(self) -> Array:
        return self._slot_at(self.offsets[:-1])

    @cached_property
    def last_slot(self) -> Array:
        """-1 for an empty series."""
        return self._slot_at(self.offsets[1:] - 1)

    def _slot_at(self, rows: Array) -> Array:
        slots = np.full(len(rows), -1, np.int64)
        slots[self.length > 0] = self.slot[rows[self.length > 0]]
        return slots

    @cached_property
    def has_gaps(self) -> bool:
        return bool((self.last_slot - self.first_slot >= np.maximum(self.length, 1)).any())

    @cached_property
    def _sort_key(self) -> tuple[Array, int]:
        stride = int(self.last_slot.max()) + 2
        return self.series * stride + self.slot, stride

    def end_at(self, series: Array, slot: Array) -> Array:
        """One past the last row of each series at or before ``slot``."""
        if self.has_gaps:
            key, stride = self._sort_key
            return np.searchsorted(key, series * stride + np.clip(slot, -1, stride - 1), side="right")
        return self.offsets[series] + np.clip(slot - self.first_slot[series] + 1, 0, self.length[series])

    def take(self, rows: Array, *, offsets: Array, static: Array) -> Self:
        """A copy of these rows, as the series that ``offsets`` marks."""
        return type(self)(
            offsets=offsets,
            time=self.time[rows],
            slot=self.slot[rows],
            y=self.y[rows],
            past=self.past[rows],
            future=self.future[rows],
            static=static,
        )

    def until(self, last_slot: Array) -> Self:
        """A copy that holds nothing after each series' ``last_slot``."""
        kept = self.end_at(np.arange(len(self.length)), last_slot) - self.offsets[:-1]
        mask = is_among_first(kept, self.length)
        past, future = (x[mask] if x.size else x[: kept.sum()] for x in (self.past, self.future))
        return type(self)(offsets_of(kept), self.time[mask], self.slot[mask], self.y[mask], past, future, self.static)


@dataclass(frozen=True)
class Tail:
    """The latest observations of some cases as (cases, width) matrices, newest last."""

    panel: Panel
    cases: Array
    rows: Array
    seen: Array
    """False in the padding to the left of a short history, where ``rows`` repeats its first row."""

    @cached_property
    def y(self) -> Array:
        return self.panel.y[self.rows]

    @cached_property
    def time(self) -> Array:
        return self.panel.time[self.rows]

    @cached_property
    def slot(self) -> Array:
        return self.panel.slot[self.rows]

    @property
    def age(self) -> Array:
        """(width,) 0 for the newest column."""
        return np.arange(self.rows.shape[1])[::-1]


@dataclass(frozen=True)
class Cases:
    """One series at one origin each: its history, and the rows to forecast, without their targets."""

    panel: Panel
    series: Array  # (cases,)
    end: Array  # (cases,) one past the last observed row
    origin: Array  # (cases,) the origin's time
    rank: Array  # (cases,) which of the rolling origins
    offsets: Array  # (cases + 1,) into the query rows below
    time: Array
    slot: Array
    future: Array

    @classmethod
    def unasked(cls, panel: Panel, series: Array, end: Array) -> Self:
        """Histories alone, with no rows to forecast."""
        none, zeros = np.empty(0), np.zeros(len(series) + 1, int)
        return cls(panel, series, end, panel.time[end - 1], zeros[1:], zeros, none, none, panel.future[:0])

    def __len__(self) -> int:
        return len(self.series)

    def turns(self) -> list[Array]:
        """The cases in groups that hold at most one of each series, from the earliest origin on."""
        # Origins that come from predictions can share a rank.
        series_and_rank = self.series * (int(self.rank.max()) + 1) + self.rank
        within_rank = np.arange(len(self)) - np.searchsorted(series_and_rank, series_and_rank)
        turn = self.rank * len(self) + within_rank
        order = np.argsort(turn, kind="stable")
        return np.split(order, np.flatnonzero(np.diff(turn[order])) + 1)

    def blocks(self, most: int) -> Iterator[Self]:
        """The cases in order, at most ``most`` at a time. They share this panel."""
        for chosen in blocks_of(np.arange(len(self)), most):
            yield self._take(chosen, self.panel, series=self.series[chosen], end=self.end[chosen])

    def query_rows(self, chosen: Array) -> Array:
        return ranges(self.offsets[chosen], self.offsets[chosen + 1])

    def alone(self, chosen: Array, compact: bool) -> tuple[Array, Self]:
        """These cases' query rows, and the cases in a copy of the panel that ends at their origins. One per series.

        ``compact`` leaves the other series out altogether, and so renumbers these.
        """
        source = self.panel
        if compact:
            series = np.arange(len(chosen))
            lengths = self.length[chosen]
            static = source.static[self.series[chosen]]
        else:
            series = self.series[chosen]
            lengths = np.bincount(series, self.length[chosen], len(source.length)).astype(int)
            static = source.static
        history = ranges(self.start[chosen], self.end[chosen])
        panel = source.take(history, offsets=offsets_of(lengths), static=static)
        return self.query_rows(chosen), self._take(chosen, panel, series=series, end=panel.offsets[series + 1])

    def _take(self, chosen: Array, panel: Panel, *, series: Array, end: Array) -> Self:
        """These cases, whose histories are found in ``panel`` by ``series`` and ``end``."""
        rows = self.query_rows(chosen)
        return type(self)(
            panel=panel,
            series=series,
            end=end,
            origin=self.origin[chosen],
            rank=self.rank[chosen],
            offsets=offsets_of(np.diff(self.offsets)[chosen]),
            time=self.time[rows],
            slot=self.slot[rows],
            future=self.future[rows],
        )

    @cached_property
    def start(self) -> Array:
        return self.panel.offsets[self.series]

    @cached_property
    def length(self) -> Array:
        return self.end - self.start

    @cached_property
    def case(self) -> Array:
        """(query rows,) the case that each belongs to."""
        return self.per_row(np.arange(len(self)))

    def per_row(self, values: Array) -> Array:
        """(query rows,) each case's value, for each of its rows."""
        return np.repeat(values, np.diff(self.offsets))

    @property
    def last(self) -> Array:
        return self.panel.y[self.end - 1]

    @property
    def lead(self) -> Array:
        """(query rows,) time since the last observation."""
        return self.time - self.per_row(self.panel.time[self.end - 1])

    @property
    def step(self) -> Array:
        """(query rows,) slots since the last observation."""
        return self.slot - self.per_row(self.panel.slot[self.end - 1])

    def window(self, setting: int | str) -> Array:
        return window_width(setting, self.length)

    def recent_mean(self, setting: int | str) -> Array:
        width = self.window(setting)
        return range_sums(self.panel.y, self.end - width, self.end) / width

    def tail(self, cases: Array, width: Array) -> Tail:
        rows, first = self.end[cases, None] + np.arange(-width.max(), 0), (self.end[cases] - width)[:, None]
        return Tail(self.panel, cases, np.maximum(rows, first), rows >= first)

    def each(self, width: Array, summarise: Callable[[Tail], Array]) -> Array:
        """Summarises each case's last ``width`` observations, in chunks of similar width."""
        order = np.argsort(-width, kind="stable")
        parts, done = [], 0
        while done < len(order):
            widest = int(width[order[done]])
            cases = order[done : done + max(1, _CHUNK_CELLS // widest)]
            parts.append(summarise(self.tail(cases, width[cases])))
            done += len(cases)
        return np.concatenate(parts)[np.argsort(order)]

"""Maps the user's times onto the one numeric axis that baselines work on."""

import re
from dataclasses import dataclass, replace
from datetime import UTC, tzinfo
from typing import Literal

import numpy as np
import pandas as pd

from baselines_report._base import Array, refusal
from baselines_report._base.blocks import blocks_of
from baselines_report._reading.dates import MIXED_OFFSETS

# The length of each of pandas' frequency aliases.
_MONTHS = {"M": 1, "MS": 1, "ME": 1, "Q": 3, "QS": 3, "QE": 3, "Y": 12, "YS": 12, "YE": 12, "A": 12}
_SECONDS = {"ms": 0.001, "s": 1, "min": 60, "t": 60, "h": 3600, "d": 86400, "w": 604800}
_FREQUENCY = re.compile(r"(?P<multiple>[1-9]\d{0,5})?\s*(?P<alias>[A-Za-z]+)(-[A-Za-z]{3})?")

# A float64 has almost 16 significant digits, and arithmetic spoils the last ones.
_SIGNIFICANT_DIGITS = 14
_LARGEST_EXACT_POWER_OF_TEN = 22
_TIME_DECIMALS = 10
# A time within a millionth of a step lies on the grid.
_GRID_DECIMALS = 6
# Long columns are scanned in blocks, to bound the temporary memory.
_BLOCK_ROWS = 50_000


@dataclass(frozen=True, kw_only=True)
class Clock:
    """Numbers stay as they are. Dates become steps (by default days) since the earliest one."""

    kind: Literal["number", "seconds", "months", "weekdays"]
    step: float
    """One step, in the unit that ``kind`` names."""
    gridded: bool
    """Whether the spec gives a frequency, so that gaps count as steps."""
    start: float | pd.Timestamp
    zone: tzinfo | None = None
    """The zone whose wall clock the axis follows."""
    home: tzinfo | None = None
    """The data's own zone, in which a time with no zone is meant."""

    @property
    def dated(self) -> bool:
        return self.kind != "number"

    def local(self, stamps: pd.Series) -> pd.Series:
        """The times by the axis' wall clock, without a zone."""
        if not self.dated or (stamps.dt.tz is None and self.home is None):
            return stamps
        if stamps.dt.tz is None:
            stamps = self._in_home_zone(stamps)
        if self.zone:
            stamps = stamps.dt.tz_convert(self.zone)
        return stamps.dt.tz_localize(None)

    def _in_home_zone(self, stamps: pd.Series) -> pd.Series:
        if str(self.home) == str(MIXED_OFFSETS):
            cause = f"its times have several UTC offsets, so '{stamps.min()}', which has none, is ambiguous."
            remedy = "Give the split's and the predictions' times an offset, such as -04:00."
            raise refusal("data.time", cause, remedy)
        return stamps.dt.tz_localize(self.home, ambiguous=True, nonexistent="shift_forward")

    def time(self, stamps: pd.Series) -> Array:
        """Each time's place on the axis."""
        if not isinstance(self.start, pd.Timestamp):
            return _without_rounding_error(stamps.to_numpy(float))
        stamps = self.local(stamps)
        if self.kind == "months":
            elapsed = (stamps.dt.year - self.start.year) * 12 + stamps.dt.month - self.start.month
        elif self.kind == "weekdays":
            elapsed = _weekdays_since(self.start, stamps)
        else:
            elapsed = (stamps - self.start).dt.total_seconds()
        return np.round(elapsed.to_numpy(float) / self.step, _TIME_DECIMALS)

    def stamps(self, time: Array) -> pd.Series:
        """The user's times at these places on the axis: the inverse of ``time``."""
        if not isinstance(self.start, pd.Timestamp):
            return pd.Series(time)
        codes, elapsed = pd.factorize(time * self.step)
        if self.kind == "seconds":
            stamps = self.start + pd.to_timedelta(elapsed, unit="s").round("ms")
        elif self.kind == "weekdays":
            stamps = pd.DatetimeIndex([self.start + pd.offsets.BDay(int(n)) for n in elapsed])
        else:
            day = 31 if self.start.is_month_end else self.start.day  # A shorter month cuts it to its last day.
            stamps = pd.DatetimeIndex([self.start + pd.DateOffset(months=round(n), day=day) for n in elapsed])
        if self.zone:
            stamps = stamps.tz_localize(self.zone, ambiguous=True, nonexistent="shift_forward").tz_convert(self.home)
        return pd.Series(stamps[codes])

    def grid(self, time: Array | float) -> Array:
        """Positions on the frequency's grid; whole numbers for times that lie on it."""
        if self.dated:
            return np.asarray(time)
        return np.asarray(np.round((time - self.start) / self.step, _GRID_DECIMALS))

    def time_of_slot(self, slot: Array) -> Array:
        """The places on the axis of these grid positions: the inverse of ``grid``."""
        if self.dated:
            return slot.astype(float)
        return np.round(self.start + slot * self.step, _TIME_DECIMALS)


def make_clock(stamps: pd.Series, frequency: str | None) -> Clock:
    """The clock for a column of numbers or dates, with the spec's frequency if it gives one."""
    if not pd.api.types.is_datetime64_any_dtype(stamps):
        return _numeric_clock(stamps, frequency)
    daily = Clock(
        kind="seconds",
        step=_SECONDS["d"],
        gridded=bool(frequency),
        start=0,
        zone=_axis_zone(stamps),
        home=stamps.dt.tz,
    )
    local = daily.local(stamps.drop_duplicates())
    daily = replace(daily, start=local.min())
    if frequency:
        return _with_frequency(daily, frequency)
    # Months differ in length, but a monthly series is evenly spaced to its owner.
    return replace(daily, kind="months", step=1) if _is_monthly(local) else daily


def _numeric_clock(times: pd.Series, frequency: str | None) -> Clock:
    if frequency and not (re.fullmatch(r"\d*\.?\d+", frequency) and float(frequency) > 0):
        cause = f"the times are numbers, and '{frequency}' is not a positive number."
        raise refusal("data.frequency", cause, "Give the step between times, or set data.date_format.")
    return Clock(kind="number", step=float(frequency or 1), gridded=bool(frequency), start=float(times.min()))


def _with_frequency(clock: Clock, frequency: str) -> Clock:
    if match := _FREQUENCY.fullmatch(frequency):
        multiple = int(match["multiple"] or 1)
        alias = match["alias"]
        if alias in _MONTHS:
            return replace(clock, kind="months", step=multiple * _MONTHS[alias])
        if alias.lower() in _SECONDS:
            return replace(clock, step=multiple * _SECONDS[alias.lower()])
        if alias == "B":
            return replace(clock, kind="weekdays", step=multiple)
    remedy = "Use s, min, h, D, B (weekdays), W, MS, QS or YS, with an optional multiple such as 15min."
    raise refusal("data.frequency", f"'{frequency}' is not a frequency of dates.", remedy)


def _is_monthly(stamps: pd.Series) -> bool:
    """Whether all the times fall at the same point of their months."""
    same_day = stamps.dt.day.nunique() == 1 or stamps.dt.is_month_end.all()
    return bool(same_day and stamps.dt.time.nunique() == 1)


def _weekdays_since(start: pd.Timestamp, stamps: pd.Series) -> pd.Series:
    """The count of weekdays. A weekend lies halfway between Friday and Monday, and so off the grid."""
    days = stamps.fillna(start).to_numpy("datetime64[D]")
    count = np.busday_count(start.date(), days)
    return pd.Series(np.where(np.is_busday(days), count, count - 0.5)).where(stamps.notna().to_numpy())


def _without_rounding_error(time: Array) -> Array:
    """The times with their fractions rounded, so that 0.1 + 0.2 meets 0.3."""
    if all((block == np.rint(block)).all() for block in blocks_of(time, _BLOCK_ROWS)):
        return time
    with np.errstate(all="ignore"):
        decimals = _SIGNIFICANT_DIGITS - 1 - np.floor(np.log10(np.abs(time)))
        factor = 10.0 ** np.clip(decimals, 0, _LARGEST_EXACT_POWER_OF_TEN)
    return np.where(time != np.rint(time), np.rint(time * factor) / factor, time)


def _axis_zone(stamps: pd.Series) -> tzinfo | None:
    """The data's own zone if the times keep to its wall clock, or else UTC.

    Hourly times do not keep to it: at a change of daylight saving, an hour would repeat or be skipped.
    """
    zone: tzinfo | None = stamps.dt.tz
    if zone is None:
        return None
    distinct = stamps.drop_duplicates()
    wall = distinct.dt.tz_localize(None)
    universal = distinct.dt.tz_convert(None)
    if (wall - universal).nunique() == 1:
        return zone
    follows_wall_clock = _count_times_of_day(wall) < _count_times_of_day(universal)
    return zone if follows_wall_clock and wall.is_unique else UTC


def _count_times_of_day(stamps: pd.Series) -> int:
    return int((stamps - stamps.dt.normalize()).nunique())

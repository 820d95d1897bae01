"""The recent past of each series, on a scale that makes series comparable."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from baselines_report._base import Array
from baselines_report._baselines.series.seasons import Seasons
from baselines_report._data.splitting import Cases, Panel

SCALES = ("raw", "spread", "log", "log_spread", "mean")
MOST_LAGS = 2000  # Bounds the memory.
# Heuristics.
DEFAULT_MEMORY = 0.85
_LINEAR_SHARE_OF_MEAN = 0.01  # Where a log scale turns linear.
_SHARE_OF_MAXIMUM = 0.05  # Added to the mean, so that a rare spike is not huge on the scale `mean`.


@dataclass(frozen=True, kw_only=True)
class Framing:
    """How series become examples. docs/baselines.md explains each field as a setting."""

    lags: int
    scale: str
    seasonality: str
    memory: float | str = DEFAULT_MEMORY
    origins: str = "all"
    period: int | str = "season"
    anchor: int = 1


@dataclass(frozen=True, kw_only=True)
class Histories:
    """Some cases on the learning scale: seasonally adjusted, perhaps logged, minus ``level``, over ``divisor``."""

    cases: Cases
    changes: Array
    """(cases, lags) earlier values on the learning scale, newest first."""
    linear_below: Array | None
    """(cases,) the log scale is an arcsinh, linear below this size, so that it takes zeros and negatives."""
    level: Array  # (cases,)
    divisor: Array  # (cases,)
    seasons: Seasons
    """Estimated at each origin from its own past, so that training examples look like real forecasts."""

    def __len__(self) -> int:
        return len(self.cases)

    @property
    def panel(self) -> Panel:
        return self.cases.panel

    @cached_property
    def last(self) -> Array:
        """(cases,) the last observed row."""
        return self.cases.end - 1

    @property
    def slot(self) -> Array:
        """(cases,) the slot of that row."""
        return self.panel.slot[self.last]

    def scaled(self, rows: Array, case: Array) -> Array:
        """The panel's values at ``rows``, each on the learning scale of its ``case``."""
        y = self.seasons.remove(self.panel.y[rows], case, self.panel.slot[rows])
        if self.linear_below is not None:
            y = np.arcsinh(y / self.linear_below[case])
        return np.asarray((y - self.level[case]) / self.divisor[case])

    def unscaled(self, change: Array, case: Array) -> Array:
        """The seasonally adjusted values that these changes lead to."""
        y = change * self.divisor[case] + self.level[case]
        if self.linear_below is not None:
            y = np.sinh(y) * self.linear_below[case]
        return np.asarray(y)

    def long_slopes(self, season: int) -> Array:
        """(cases, 2) the change per step over about half of the history and over all of it, in whole seasons."""
        elapsed = self.slot - self.panel.first_slot[self.cases.series]
        steps_back = (elapsed[:, None] * np.array([0.5, 1])).astype(int) // season * season
        rows = self.panel.end_at(self.cases.series[:, None], self.slot[:, None] - steps_back) - 1
        return np.asarray(-self.scaled(rows, np.arange(len(self))[:, None]) / np.maximum(steps_back, 1))


def scale_histories(cases: Cases, season: int, framing: Framing, seasons: Seasons) -> Histories:
    """The cases' last ``framing.lags`` values, each case on its own scale."""
    panel = cases.panel
    rows, in_history = _lagged_rows(cases, framing.lags, season)
    y = seasons.remove(panel.y[rows], np.arange(len(rows))[:, None], panel.slot[rows])
    linear_below = None
    if framing.scale.startswith("log"):
        linear_below = _LINEAR_SHARE_OF_MEAN * np.abs(y).mean(axis=1)
        linear_below[linear_below == 0] = 1
        y = np.arcsinh(y / linear_below[:, None])
    divisor = _divisor(y, in_history, framing.scale)
    level = y[:, : framing.anchor].mean(axis=1)
    # If the level is the last value, that value's change is always zero, and is left out.
    lagged = y[:, 1:] if framing.anchor == 1 else y[:, :-1]
    return Histories(
        cases=cases,
        changes=(lagged - level[:, None]) / divisor[:, None],
        linear_below=linear_below,
        level=level,
        divisor=divisor,
        seasons=seasons,
    )


def _lagged_rows(cases: Cases, lags: int, season: int) -> tuple[Array, Array]:
    """The (cases, 1 + lags) rows at lags 0, 1, …, and whether each lag falls within the history.

    A gap takes the row before it. Before a series starts, its first season stands in.
    """
    panel = cases.panel
    ages = np.arange(lags + 1)
    first_slot = panel.slot[cases.start, None]
    last_slot = panel.slot[cases.end - 1, None]
    rows = cases.end[:, None] - 1 - ages
    # Most cases have a row at every lag. Only the others need a search.
    is_unbroken = (cases.length > lags) & (panel.slot[rows[:, -1].clip(min=0)] == last_slot[:, 0] - lags)
    broken = np.flatnonzero(~is_unbroken)
    first, last = first_slot[broken], last_slot[broken]
    wanted = last - ages
    slots = np.where(wanted >= first, wanted, first + (wanted - first) % season)
    rows[broken] = panel.end_at(cases.series[broken, None], np.minimum(slots, last)) - 1
    return rows, ages <= last_slot - first_slot


def _divisor(y: Array, in_history: Array, scale: str) -> Array:
    """(cases,) the mean absolute step, the mean absolute value or 1, as ``scale`` says. It is never zero."""
    if scale.endswith("spread"):
        observed = in_history[:, 1:]
        mean_step = (np.abs(np.diff(y, axis=1)) * observed).sum(axis=1) / np.maximum(observed.sum(axis=1), 1)
        return np.maximum(mean_step, 1e-6 * np.abs(y[:, 0]) + 1e-100)
    if scale == "mean":
        floor = _SHARE_OF_MAXIMUM * np.abs(y).max(axis=1) + 1e-100
        return np.abs(y).mean(axis=1) + floor
    return np.ones(len(y))

"""The series as baselines see them. Splits count elapsed steps, but seasons follow the local clock."""

import numpy as np
import pandas as pd

from baselines_report._base import Array
from baselines_report._data.splitting.origins import Windows
from baselines_report._data.splitting.panel import Panel


class View:
    def __init__(self, panel: Panel) -> None:
        self.panel = panel

    def until(self, last_slot: Array) -> Panel:
        return self.panel.until(last_slot)

    def slots(self, windows: Windows, rows: Array, counts: Array) -> tuple[Array, Array]:
        """Of the windows' origins, and of their rows to forecast, of which each has ``counts``."""
        return windows.slot, self.panel.slot[rows]


class LocalView(View):
    """An hour that is skipped is a gap. One that is repeated is forecast and scored twice, but is history once."""

    def __init__(self, panel: Panel, local_slot: Array) -> None:
        super().__init__(panel)
        self.local_slot = local_slot
        self.reached = pd.Series(local_slot).groupby(panel.series).cummax().to_numpy()
        new = np.flatnonzero((np.diff(self.reached, prepend=-1) != 0) | (np.diff(panel.series, prepend=-1) != 0))
        columns = (values[new] for values in (panel.time, local_slot, panel.y, panel.past, panel.future))
        time, slot, y, past, future = columns
        self.local = Panel(np.searchsorted(new, panel.offsets), time, slot, y, past, future, panel.static)

    def until(self, last_slot: Array) -> Panel:
        return self.local.until(self._reached_at(np.arange(len(last_slot)), last_slot))

    def slots(self, windows: Windows, rows: Array, counts: Array) -> tuple[Array, Array]:
        origin = self._reached_at(windows.series, windows.slot)
        return origin, np.maximum(self.local_slot[rows], np.repeat(origin, counts) + 1)

    def _reached_at(self, series: Array, slot: Array) -> Array:
        end = self.panel.end_at(series, slot)
        return np.where(end > self.panel.offsets[series], self.reached[end - 1], -1)

"""What a learner knows about the rows that it predicts: future covariates, and any irregular lead time."""

from functools import cached_property

import numpy as np

from baselines_report._base import Array
from baselines_report._base.sampling import sample
from baselines_report._baselines.series.histories import Histories
from baselines_report._baselines.series.lag_features import Examples
from baselines_report._inputs.encoder import Encoder

_INSPECTED_ROWS = 100_000  # Bounds the time.
# Heuristics.
_LAGS = (0, 1, 2, 3)
_IRREGULAR_VARIATION = 0.2  # The coefficient of variation of a step's duration.
_LARGEST_RESCALING = 10


class FutureCovariates:
    def __init__(self, examples: Examples) -> None:
        self._examples = examples
        self._fold = examples.fold
        problem = examples.problem
        future = self._fold.train.future
        self._encode = Encoder(problem.features_that_are("future"), sample(future, _INSPECTED_ROWS, problem.seed))
        self._encoded = self._encode(future)
        self._train_totals = _running_totals(self._encoded)

    @cached_property
    def _typical_lead(self) -> float:
        return float(np.median(self._fold.query.lead))

    @cached_property
    def irregular(self) -> bool:
        """Whether a step's duration varies enough for the elapsed time to matter."""
        panel = self._fold.train
        time = panel.time[:_INSPECTED_ROWS]
        is_first = np.zeros(len(time), bool)
        is_first[panel.offsets[panel.offsets < len(time)]] = True
        durations = (np.diff(time) / np.diff(panel.slot[:_INSPECTED_ROWS]))[~is_first[1:]]
        return bool(len(durations) and durations.std() > _IRREGULAR_VARIATION * durations.mean())

    def in_training(self, step: Array, origin: Array) -> Array:
        """(origins, columns) for the rows ``step`` slots after these training origins."""
        histories = self._examples.train
        panel = histories.panel
        rows, _ = self._examples.target_rows(step, origin)
        first_row = panel.offsets[histories.cases.series[origin]]
        lagged = [self._encoded.take(np.maximum(rows - lag, first_row), axis=0) for lag in _LAGS]
        total = self._train_totals[rows + 1] - self._train_totals[histories.last[origin] + 1]
        return self._columns(histories, origin, lagged=lagged, total=total, time=panel.time[rows])

    def in_query(self, histories: Histories, rows: Array) -> Array:
        """(rows, columns) for these query rows."""
        cases = histories.cases
        case = cases.case[rows]
        first_row = cases.offsets[case]
        lagged = []
        for lag in _LAGS:
            # A lag that reaches back to the origin, or beyond, is read from the history.
            step = rows - lag - first_row + 1
            history_row = np.maximum(histories.last[case] + np.minimum(step, 0), cases.start[case])
            query_row = np.maximum(rows - lag, first_row)
            values = np.where(step[:, None] > 0, cases.future[query_row], histories.panel.future[history_row])
            lagged.append(self._encode(values))
        totals = _running_totals(self._encode(cases.future))
        total = totals[rows + 1] - totals[first_row]
        return self._columns(histories, case, lagged=lagged, total=total, time=cases.time[rows])

    def _columns(self, histories: Histories, case: Array, *, lagged: list[Array], total: Array, time: Array) -> Array:
        """The covariates at the row, their change and total since the origin, and their lags."""
        panel = histories.panel
        origin_row = histories.last[case]
        current, *earlier = lagged
        change = current - self._encode(panel.future[origin_row])
        # Rounding keeps a total free of the other series that its running sum went through.
        total = total.round(6) / np.sqrt(self._fold.reach)
        # Effects are additive in the target, so they are divided by what the target is divided by.
        rescaling = (np.median(self._examples.train.divisor) / histories.divisor[case]).clip(max=_LARGEST_RESCALING)
        columns = [current, *(effect * rescaling[:, None] for effect in (change, total, *earlier))]
        if self.irregular:
            columns.append((time - panel.time[origin_row])[:, None] / self._typical_lead)
        return np.hstack(columns)


def _running_totals(encoded: Array) -> Array:
    """(1 + rows, columns) the sums before each row."""
    return np.pad(encoded.cumsum(axis=0), ((1, 0), (0, 0)))

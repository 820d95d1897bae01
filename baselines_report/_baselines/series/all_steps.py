"""One regressor for all steps ahead, with the step among its inputs, and the features that it is given."""

from collections.abc import Callable, Iterator

import numpy as np

from baselines_report._base import Array
from baselines_report._base.blocks import blocks_of
from baselines_report._base.sampling import sample_of
from baselines_report._baselines.series.calendar import DAYS_IN_52_WEEKS, calendar_features
from baselines_report._baselines.series.future_covariates import FutureCovariates
from baselines_report._baselines.series.histories import Histories
from baselines_report._baselines.series.lag_features import Examples, Mapper
from baselines_report._baselines.series.learner import SeriesLearner
from baselines_report._baselines.settings import Settings, ladder
from baselines_report._schema import Details

_QUERY_ROWS_AT_ONCE = 100_000  # Bounds the memory.


class AllStepsLearner(SeriesLearner):
    """An example is a pair of an origin and a step. A subclass writes ``train``."""

    usual_scale = "log_spread"

    def train(self, x: Array, y: Array, settings: Settings) -> Callable[[Array], Array]:
        """Fits the regressor, and returns what maps inputs to (..., rows) predictions."""
        raise NotImplementedError

    def learn(self, examples: Examples, settings: Settings, details: Details) -> Mapper | None:
        train = examples.train
        season = self.problem.season
        future = FutureCovariates(examples)
        origin, step, y = self._sample_pairs(examples, self.most_examples(settings))
        if len(y) < 2:
            return None
        details.examples = len(y)

        def at_origin(histories: Histories) -> Array:
            return np.hstack([_window_features(histories, season), examples.covariates(histories)])

        def at_row(histories: Histories, case: Array, step: Array, time: Array) -> Array:
            return np.hstack(
                [
                    _step_features(histories, case, step, season),
                    *self._long_seasonal_lags(histories, case, step),
                    calendar_features(self.problem, time, of_year=settings.get("calendar") == "year"),
                ]
            )

        target_rows, _ = examples.target_rows(step, origin)
        time = train.panel.time[target_rows]
        x = np.hstack([at_origin(train)[origin], at_row(train, origin, step, time), future.in_training(step, origin)])
        predict = self.train(x, y, settings)

        def predict_changes(histories: Histories) -> Array:
            cases = histories.cases
            steps = cases.step
            of_origins = at_origin(histories)
            changes = []
            for rows in blocks_of(np.arange(len(steps)), _QUERY_ROWS_AT_ONCE):
                case = cases.case[rows]
                of_rows = at_row(histories, case, steps[rows], cases.time[rows])
                changes.append(predict(np.hstack([of_origins[case], of_rows, future.in_query(histories, rows)])))
            return np.concatenate(changes, axis=-1)

        return predict_changes

    def _sample_pairs(self, examples: Examples, most: int) -> tuple[Array, Array, Array]:
        """The training origin, the step and the target of at most ``most`` pairs whose target is known."""
        reach = examples.fold.reach
        pairs = sample_of(len(examples.train) * reach, most, self.problem.seed)
        origin = pairs // reach
        step = pairs % reach + 1
        y = examples.targets(step, origin)
        known = np.isfinite(y)
        return origin[known], step[known], y[known]

    def _long_seasonal_lags(self, histories: Histories, case: Array, step: Array) -> Iterator[Array]:
        """(rows, 3) for each longer season: the row's value one cycle ago, and two differences from it.

        One is from the values a season before and after, which shows a holiday. The other is from the level one
        cycle before the origin.
        """
        season = self.problem.season
        series = histories.cases.series[case]
        origin = histories.slot[case]
        first = histories.panel.first_slot[series]

        def value_at(slot: Array) -> Array:
            rows = histories.panel.end_at(series, np.clip(slot, first, origin)) - 1
            return np.where((slot >= first) & (slot <= origin), histories.scaled(rows, case), np.nan)

        for longer in self.problem.longer_seasons:
            # Some holidays keep their weekday, and others their date.
            for cycle in (longer, 365) if longer == DAYS_IN_52_WEEKS else (longer,):
                lag = _round_up(step, cycle)
                slot = origin + step - lag
                value = value_at(slot)
                neighbours = (value_at(slot - season) + value_at(slot + season)) / 2
                ages = ladder([1, season / 3, season / 1.5, season], cycle)
                level = np.mean([value_at(origin - lag - age) for age in ages], axis=0)
                yield np.nan_to_num(np.column_stack([value, value - neighbours, value - level]))


def _round_up(values: Array, multiple: int) -> Array:
    return values + -values % multiple


def _window_features(histories: Histories, season: int) -> Array:
    """(cases, columns) a few lags, rolling means, the volatility and the level. Trees do badly on many raw lags."""
    changes = histories.changes
    lags = changes.shape[1]
    picked_lags = np.array(ladder([1, 2, 3, season, 2 * season, lags / 2, lags], lags + 1))
    windows = np.array(ladder([3, 6, season, 2 * season, lags / 2, lags], lags + 1))
    means = np.cumsum(changes, axis=1)[:, windows - 1] / windows
    level = histories.unscaled(means[:, 0], np.arange(len(histories)))
    volatility = np.abs(np.diff(changes, axis=1, prepend=0)).mean(axis=1) * histories.divisor
    return np.column_stack([changes[:, picked_lags - 1], means, np.diff(means, axis=1), volatility, level])


def _step_features(histories: Histories, case: Array, step: Array, season: int) -> Array:
    """(rows, columns) the step, the drift that far ahead, and earlier cycles' values at the row's position."""
    changes = histories.changes
    lags = changes.shape[1]
    drift = -changes[case, -1] / lags * step
    if season == 1:
        return np.column_stack([step, drift])
    cycles = max(1, lags // season)
    seasonal_lags = (-step % season)[:, None] + season * np.arange(cycles)  # (rows, cycles)
    values = np.where(seasonal_lags > 0, changes[case[:, None], seasonal_lags.clip(1, lags) - 1], 0)
    # How far each earlier cycle moved from the origin's position in the season to the row's.
    moves = values
    if lags >= season:
        moves = values - changes[:, season - 1 :: season][case]
    return np.column_stack(
        [step, drift, values[:, 0], values[:, -1], values.mean(axis=1), moves[:, 0], moves.mean(axis=1)]
    )

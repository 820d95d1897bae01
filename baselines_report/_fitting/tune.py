"""One round: tunes every strong baseline on one validation design with one budget, then fits all baselines."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from baselines_report._base import Array
from baselines_report._baselines.base import Problem
from baselines_report._baselines.settings import Settings, Space
from baselines_report._data.splitting import Folds, Round, Truth, Validation
from baselines_report._fitting.attempts import Attempt
from baselines_report._fitting.configure import ConfiguredBaseline
from baselines_report._fitting.early_stopping import RunningTrial, Stage, run_batch
from baselines_report._fitting.error_quantiles import ErrorQuantiles
from baselines_report._fitting.plateau import is_flat
from baselines_report._fitting.search import Search
from baselines_report._fitting.tasks import FoldRef, Steps, Task, Workspace
from baselines_report._fitting.thresholds import ThresholdSearch
from baselines_report._fitting.validation_scorer import ValidationScorer
from baselines_report._metrics.classes import labels_at
from baselines_report._metrics.scorer import Scorer
from baselines_report._schema import FitRecord, Trial

# Trials are first compared once they have this many validation rows behind them, and again at twice the folds.
_ROWS_BEFORE_STOPPING = 250
# Under cross-validation, an unlucky stop costs only one fold. There a share of the rows will do, down to a floor.
_SHARE_BEFORE_STOPPING = 1 / 3
_FEWEST_ROWS_BEFORE_STOPPING = 50
_SERIES_PER_TASK = 16


@dataclass(kw_only=True)
class Fit:
    """One baseline in one round."""

    record: FitRecord
    predictions: Array | None = None
    validation_predictions: Array | None = None
    trials: list[Trial] = field(default_factory=list)
    outputs: dict[str, Array] = field(default_factory=dict)
    """Those of the baseline's ``Output``."""


@dataclass(kw_only=True)
class Tuner:
    """It lives as long as its round is under way, and works out only what its baselines need."""

    round: Round
    number: int
    label: str | None
    workspace: Workspace
    make_scorer: Callable[[Truth], Scorer]
    problem: Problem
    budget: int
    fewest_trials: int

    @cached_property
    def validation(self) -> Validation:
        return self.round.validation()

    @cached_property
    def test_folds(self) -> list[FoldRef]:
        return self._refs(self.round.folds, is_test=True)

    @cached_property
    def validation_folds(self) -> list[FoldRef]:
        return self._refs(self.validation.folds, is_test=False)

    def _refs(self, folds: Folds, *, is_test: bool) -> list[FoldRef]:
        return [
            FoldRef(round=self.number, is_test=is_test, position=position, indices=indices)
            for position, indices in enumerate(folds.indices)
        ]

    @cached_property
    def error_quantiles(self) -> ErrorQuantiles | None:
        """None unless the study scores quantiles."""
        if not self.problem.levels:
            return None
        validation = replace(self.validation, folds=Folds(self.workspace.fold, self.validation_folds))
        return ErrorQuantiles(self.problem, validation, Folds(self.workspace.fold, self.test_folds))

    @cached_property
    def scorer(self) -> ValidationScorer | None:
        """None where the training data is too small to validate on."""
        return self._scorer_of(self.validation.truth) if self.validation.folds else None

    def _scorer_of(self, truth: Truth) -> ValidationScorer | None:
        whole = self.make_scorer(truth)
        if not len(whole.units):
            return None
        points = whole.of_points() if self.error_quantiles else whole
        thresholds = ThresholdSearch(whole) if self._tunes_thresholds else None
        return ValidationScorer(points, whole, self.error_quantiles, thresholds)

    @property
    def _tunes_thresholds(self) -> bool:
        return self.problem.metric.reads == "labels" and self.problem.target.has_open_threshold

    @cached_property
    def _early_scorers(self) -> dict[int, ValidationScorer]:
        """For each number of folds after which trials may be stopped, a scorer of those folds."""
        truth = self.validation.truth
        ends = np.cumsum(np.unique(truth.fold, return_counts=True)[1])
        fewest = _ROWS_BEFORE_STOPPING if self.problem.has_one_split else _FEWEST_ROWS_BEFORE_STOPPING
        rows = np.clip(_SHARE_BEFORE_STOPPING * len(truth), fewest, _ROWS_BEFORE_STOPPING)
        first = int(np.searchsorted(ends, rows)) + 1
        counts = [count for count in (first, 2 * first) if count < len(ends)]
        scorers = {count: self._scorer_of(truth.take(slice(ends[count - 1]))) for count in counts}
        return {count: scorer for count, scorer in scorers.items() if scorer}

    def _stages(self, configured: ConfiguredBaseline) -> list[Stage]:
        """Empty if there is nothing to validate on."""
        if not self.scorer:
            return []
        folds = self.validation_folds
        early = self._early_scorers if configured.baseline.stops_early else {}
        stages, start = [], 0
        for end, scorer in (early | {len(folds): self.scorer}).items():
            stages.append(Stage(folds=folds[start:end], scorer=scorer))
            start = end
        return stages

    @cached_property
    def _series_groups(self) -> list[tuple[Array, FoldRef]]:
        """The test forecasts in small groups, each with its rows among the round's."""
        groups, start = [], 0
        for ref in self.test_folds:
            fold = self.workspace.fold(ref)
            for rows, group in ref.indices.groups(fold, _SERIES_PER_TASK):
                groups.append((start + rows, replace(ref, position=None, indices=group)))
            start += len(fold)
        return groups

    def space(self, configured: ConfiguredBaseline) -> Space:
        """The search space, without the default settings that this round's data give no use for."""
        if not configured.default_space or not configured.space:
            return configured.space
        inactive = configured.baseline.inactive_settings(self.workspace.fold(self.test_folds[0]))
        return {name: values for name, values in configured.space.items() if name not in inactive}

    def _search(self, configured: ConfiguredBaseline, space: Space) -> Search:
        guesses = [configured.default | guess for guess in configured.baseline.first_guesses()]
        if not configured.own:  # The user's estimator has no default among the values to search.
            guesses.insert(0, configured.default)
        off_path = {name: values for name, values in space.items() if name != configured.path}
        return Search(off_path, self.budget, self.problem.seed, guesses or [{}], self.fewest_for(configured))

    def fewest_for(self, configured: ConfiguredBaseline) -> int:
        """The trials that its search runs before a plateau can end it."""
        if not configured.stops_on_plateau:
            return self.budget
        if self.problem.has_one_split:
            return max(self.fewest_trials, configured.baseline.fewest_trials_with_one_split())
        return self.fewest_trials

    def validates(self, configured: ConfiguredBaseline) -> bool:
        """Whether it runs on the validation folds: to be tuned, or for the errors that give it quantiles."""
        return configured.tuned or (bool(self.problem.levels) and not configured.baseline.automatic)

    def most_attempts(self, configured: ConfiguredBaseline, space: Space) -> int:
        if configured.baseline.automatic:
            return len(self._series_groups)
        if not self.validates(configured) or not self.scorer:
            return len(self.test_folds)
        trials = self._search(configured, space).allowed if configured.tuned else 1
        return trials * len(self.validation_folds) + len(self.test_folds)

    def fit(self, configured: ConfiguredBaseline, space: Space) -> Steps[Fit]:
        """The baseline's predictions of the test folds, after tuning it over ``space`` if it is a strong one."""
        if configured.tuned:
            fit, chosen = yield from self._tune(configured, space)
        else:
            fit, chosen = Fit(record=FitRecord(fold=self.label, settings=configured.default, trials=0)), {}
            if self.validates(configured) and self.scorer:
                validated = yield from _on_each(self.validation_folds, configured, configured.default)
                fit.validation_predictions = _predictions(validated)
        groups = self._series_groups if configured.baseline.automatic else []
        folds = [ref for _, ref in groups] or self.test_folds
        attempts = yield from _on_each(folds, configured, configured.default | chosen)
        fit.predictions = _predictions(attempts)
        fit.outputs = attempts[-1].outputs  # Only tables have any, and their rounds have one test fold.
        if groups and fit.predictions is not None:
            fit.predictions = fit.predictions[np.argsort(np.concatenate([rows for rows, _ in groups]))]
        fit.record = fit.record.model_copy(update=attempts[-1].details.model_dump(exclude_none=True))
        fit.record.fit_seconds = sum(attempt.seconds for attempt in attempts)
        fit.record.error = _first_error(attempts)
        fit.record.fallbacks = sum(attempt.fallbacks for attempt in attempts)
        fit.record.asked = sum(attempt.asked for attempt in attempts)
        return fit

    def with_quantiles(self, fit: Fit, *, has_own: bool = False) -> Array | None:
        """The fit's test predictions as the study scores them: quantiles, or else just as they are."""
        if not self.error_quantiles or fit.predictions is None:
            return fit.predictions
        if has_own:
            return self.error_quantiles.own(fit.predictions)
        return self.error_quantiles.in_test(fit.predictions, fit.validation_predictions)

    def with_threshold(self, fit: Fit) -> Fit:
        """The fit with the labels of its best threshold in validation. Other metrics still get its probabilities."""
        if not self._tunes_thresholds or fit.predictions is None:
            return fit
        outputs = fit.outputs or dict.fromkeys(self.problem.target.metrics_read, fit.predictions)
        validated = fit.validation_predictions
        # Of an estimator with labels of its own, or a baseline that is always sure, there is nothing to move.
        if validated is None or np.isin(validated, (0, 1)).all() or not (self.scorer and self.scorer.thresholds):
            return replace(fit, outputs=outputs)
        threshold = self.scorer.thresholds.best(validated)
        labels = labels_at(fit.predictions, threshold)
        record = fit.record.model_copy(update={"threshold": threshold})
        return replace(fit, record=record, predictions=labels, outputs=outputs | {"labels": labels})

    def _tune(self, configured: ConfiguredBaseline, space: Space) -> Steps[tuple[Fit, Settings]]:
        """The search's record and best validation predictions, and the settings that it chose."""
        search = self._search(configured, space)
        stages = self._stages(configured)
        path = {configured.path: configured.space[configured.path]} if configured.path else {}
        fixed = configured.default | configured.in_trials
        chosen = _best_guess(configured, search)
        best: RunningTrial | None = None
        trials: list[Trial] = []
        while stages and (points := search.next_batch()):
            batch = [RunningTrial(point=point, settings=fixed | search.settings(point) | path) for point in points]
            yield from run_batch(configured, batch, stages)
            earlier_best = best
            for trial in batch:
                error = _first_error(trial.attempts)
                cut_short = len(trial.attempts) < len(self.validation_folds) and not error
                search.losses[trial.point] = trial.loss
                settings = search.settings(trial.point) | {name: path[name][trial.best_on_path] for name in path}
                if trial.loss < (best.loss if best else np.inf):
                    best = trial
                    chosen = settings
                trials.append(
                    Trial(
                        fold=self.label,
                        trial=len(trials) + 1,
                        settings=plain_values(settings),
                        validation_score=self._score(trial.loss),
                        seconds=sum(attempt.seconds for attempt in trial.attempts),
                        error=error,
                        cut_short=cut_short,
                    )
                )
            if search.fewest <= len(trials) < search.allowed and is_flat(batch, earlier_best, stages):
                break
        record = self._search_record(configured, search, trials, chosen, best.loss if best else np.inf)
        return Fit(record=record, validation_predictions=best.best_predictions if best else None, trials=trials), chosen

    def _search_record(
        self, configured: ConfiguredBaseline, search: Search, trials: list[Trial], chosen: Settings, loss: float
    ) -> FitRecord:
        return FitRecord(
            fold=self.label,
            settings=plain_values(chosen),
            trials=len(trials),
            cut_short=sum(trial.cut_short for trial in trials),
            path=configured.path,
            in_trials=configured.in_trials,
            edges=configured.edges(chosen),
            trials_allowed=self.budget,
            space_size=search.size,
            exhausted=len(trials) == search.size,
            plateau=0 < len(trials) < search.allowed,
            seconds=sum(trial.seconds for trial in trials),
            validation=self.validation.design if self.scorer else None,
            validation_loss=loss,
            validation_score=self._score(loss),
        )

    def _score(self, loss: float) -> float | None:
        return self.scorer.score(loss) if self.scorer else None


def _best_guess(configured: ConfiguredBaseline, search: Search) -> Settings:
    """The settings to use if no trial can be scored: the search's second guess, which follows the default."""
    settings = search.settings(search.point(search.guesses[min(1, len(search.guesses) - 1)]))
    if configured.path:
        settings[configured.path] = (configured.default | configured.baseline.first_guesses()[0])[configured.path]
    return settings


def _on_each(folds: list[FoldRef], configured: ConfiguredBaseline, settings: Settings) -> Steps[list[Attempt]]:
    """One attempt on each fold."""
    results = yield [Task(baseline=configured.id, settings=[settings], fold=fold) for fold in folds]
    return [attempt for (attempt,) in results]


def _predictions(attempts: list[Attempt]) -> Array | None:
    """Those of all the attempts, end to end; None if one failed."""
    return None if _first_error(attempts) else joined([attempt.predictions[0] for attempt in attempts])


def _first_error(attempts: list[Attempt]) -> str | None:
    return next((attempt.error for attempt in attempts if attempt.error), None)


def joined(parts: list[Array]) -> Array:
    """The parts end to end. A single one is not copied."""
    return np.concatenate(parts) if len(parts) > 1 else parts[0]


def plain_values(value: Any) -> Any:
    """Settings as JSON can hold them; the user's estimators may take any object."""
    if isinstance(value, dict):
        return {name: plain_values(item) for name, item in value.items()}
    if isinstance(value, list):
        return [plain_values(item) for item in value]
    value = value.item() if isinstance(value, np.generic) else value
    return value if isinstance(value, int | float | str | None) else repr(value)

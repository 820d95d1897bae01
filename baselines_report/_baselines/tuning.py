"""Tunes every strong baseline on one validation design with one budget, then fits all baselines."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any

import numpy as np

from baselines_report._base import Array
from baselines_report._baselines.progress import Progress
from baselines_report._baselines.roster import Entrant
from baselines_report._baselines.search import Point, Search
from baselines_report._baselines.settings import Settings
from baselines_report._baselines.tasks import Attempt, Batch
from baselines_report._baselines.workers import Task, Workers
from baselines_report._data.splitting import Round, Truth, Validation
from baselines_report._metrics.scorer import Scorer
from baselines_report._results.schema import FitRecord, Trial

_WORTH_A_POOL = 30


@dataclass
class Fit:
    """One baseline in one round."""

    record: FitRecord
    predictions: Array | None = None
    validation_predictions: Array | None = None
    trials: list[Trial] = field(default_factory=list)


@dataclass
class Tuner:
    round: Round
    label: str | None
    make_scorer: Callable[[Truth], Scorer]
    budget: int
    seed: int

    @cached_property
    def validation(self) -> Validation:
        return self.round.validation()

    @cached_property
    def scorer(self) -> Scorer | None:
        """None where the training data is too small to validate on."""
        scorer = self.make_scorer(self.validation.truth) if self.validation.folds else None
        return scorer if scorer and len(scorer.units) else None

    def search(self, entrant: Entrant) -> Search:
        guesses = [entrant.plain, entrant.plain | entrant.baseline.first_guess()][entrant.own :]
        return Search(entrant.space, self.budget, self.seed, guesses)

    def tasks(self, entrant: Entrant) -> int:
        return 1 + (self.search(entrant).allowed if entrant.tuned else 0)

    def fit(self, entrants: list[Entrant], workers: Workers, progress: Progress) -> dict[str, Fit]:
        searches = {entrant.id: self.search(entrant) for entrant in entrants if entrant.tuned}
        validating = Batch(self.validation.folds if searches and self.scorer else [])
        testing = Batch(self.round.folds, is_test=True)
        costly = sum(self.tasks(entrant) for entrant in entrants if entrant.baseline.costly)
        workers.share([validating, testing], worthwhile=costly >= _WORTH_A_POOL)
        # Slow baselines come last in the table; starting them first keeps every worker busy to the end.
        entrants = entrants[::-1]
        fits = {e.id: Fit(FitRecord(fold=self.label, settings=e.plain, trials=0)) for e in entrants}
        if validating.folds:
            self._tune([e for e in entrants if e.tuned], searches, fits, validating, workers, progress)
        chosen = {e.id: self._choose(e, searches[e.id], fits[e.id]) for e in entrants if e.tuned}
        tasks = [Task(e.baseline, e.plain | chosen.get(e.id, {}), testing) for e in entrants]
        for number, result in workers.run(tasks):
            fit = fits[entrants[number].id]
            record = fit.record = fit.record.model_copy(update=result.details.model_dump(exclude_none=True))
            record.fit_seconds, record.fallbacks, record.asked = result.seconds, result.fallbacks, result.asked
            fit.predictions, record.error = result.predictions, result.error
            progress.advance(entrants[number].id, result.seconds)
        return fits

    def _tune(
        self, entrants: list[Entrant], searches: dict[str, Search], fits: dict[str, Fit], batch: Batch,
        workers: Workers, progress: Progress,
    ) -> None:  # fmt: skip
        while wave := [(entrant, point) for entrant in entrants for point in searches[entrant.id].next_wave()]:
            tasks = [Task(e.baseline, e.plain | searches[e.id].settings(point), batch) for e, point in wave]
            done, recorded = {}, 0
            for index, result in workers.run(tasks):
                done[index] = result
                progress.advance(wave[index][0].id, result.seconds)
                while recorded in done:  # In the wave's order, whichever finishes first.
                    entrant, point = wave[recorded]
                    self._record(searches[entrant.id], point, done.pop(recorded), fits[entrant.id])
                    recorded += 1

    def _record(self, search: Search, point: Point, result: Attempt, fit: Fit) -> None:
        assert self.scorer
        score = np.nan if result.predictions is None else self.scorer.score(result.predictions)
        # Rounded, so that settings with the same predictions tie and the earlier one is kept.
        loss = float(f"{self.scorer.flip(np.asarray(score)):.10g}") if np.isfinite(score) else np.inf
        if loss < min(search.losses.values(), default=np.inf):
            fit.validation_predictions = result.predictions
        search.losses[point], settings = loss, plain_values(search.settings(point))
        trial = partial(Trial, fold=self.label, trial=len(search.losses), settings=settings)
        fit.trials.append(trial(validation_score=score, seconds=result.seconds, error=result.error))

    def _choose(self, entrant: Entrant, search: Search, fit: Fit) -> Settings:
        loss = min(search.losses.values(), default=np.inf)
        best = min(search.losses, key=search.losses.__getitem__) if loss < np.inf else search.point(search.guesses[-1])
        chosen = search.settings(best)
        fit.record = FitRecord(
            fold=self.label,
            settings=plain_values(chosen),
            trials=len(search.losses),
            edges=entrant.edges(chosen),
            trials_allowed=self.budget,
            space_size=search.size,
            exhausted=len(search.losses) == search.size,
            seconds=sum(trial.seconds for trial in fit.trials),
            validation=self.validation.design if self.scorer else None,
            validation_loss=loss,
            validation_score=float(self.scorer.flip(np.asarray(loss))) if self.scorer else None,
        )
        return chosen


def plain_values(value: Any) -> Any:
    """Settings as JSON can hold them; the user's estimators may take any object."""
    if isinstance(value, dict):
        return {name: plain_values(item) for name, item in value.items()}
    if isinstance(value, list):
        return [plain_values(item) for item in value]
    value = value.item() if isinstance(value, np.generic) else value
    return value if isinstance(value, int | float | str | None) else repr(value)

"""Tunes every strong baseline on one validation design with one budget, then fits all baselines."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Protocol

import numpy as np

from baselines_report._base.types import Array, Record
from baselines_report._baselines.registry import Entrant
from baselines_report._baselines.search import Point, Search
from baselines_report._baselines.tasks import Attempt, Scales
from baselines_report._baselines.workers import Batch, Task, Workers
from baselines_report._data.splitting.folds import Round, Truth
from baselines_report._metrics.scorer import Scorer

_WORTH_A_POOL = 30


class Progress(Protocol):
    def expect(self, name: str, tasks: int) -> None: ...
    def advance(self, name: str, seconds: float) -> None: ...


@dataclass
class Fit:
    """One baseline in one round."""

    record: Record
    predictions: Array | None = None
    validation_predictions: Array | None = None
    trials: list[Record] = field(default_factory=list)


@dataclass
class Tuner:
    round: Round
    make_scorer: Callable[[Truth], Scorer]
    scales: Scales
    budget: int
    seed: int

    @cached_property
    def validation(self) -> Any:
        return self.round.validation()

    @cached_property
    def scorer(self) -> Scorer | None:
        """None where the training data is too small to validate on."""
        scorer = self.make_scorer(self.validation.truth) if self.validation.folds else None
        return scorer if scorer and len(scorer.units) else None

    def search(self, entrant: Entrant) -> Search:
        guesses = [] if entrant.own else [entrant.plain, entrant.plain | entrant.baseline.first_guess()]
        return Search(entrant.space, self.budget, self.seed, guesses)

    def tasks(self, entrant: Entrant) -> int:
        return 1 + (self.search(entrant).allowed if entrant.tuned else 0)

    def fit(self, entrants: list[Entrant], workers: Workers, progress: Progress) -> dict[str, Fit]:
        searches = {entrant.id: self.search(entrant) for entrant in entrants if entrant.tuned}
        validating = Batch(self.validation.folds if searches and self.scorer else [])
        testing = Batch(self.round.folds)
        costly = sum(self.tasks(entrant) for entrant in entrants if entrant.baseline.costly)
        workers.share([validating, testing], worthwhile=costly >= _WORTH_A_POOL)
        fits = {entrant.id: Fit({"fold": self.round.label}) for entrant in entrants}
        if validating.folds:
            self._tune(
                [entrant for entrant in entrants if entrant.tuned], searches, fits, validating, workers, progress
            )
        # Slow baselines come last in the table; starting them first keeps every worker busy to the end.
        entrants = entrants[::-1]
        tasks = [Task(e.baseline, self._choose(e, searches.get(e.id), fits[e.id]), testing) for e in entrants]
        for number, result in workers.run(tasks, self.scales):
            fit = fits[entrants[number].id]
            fit.predictions = result.predictions
            fit.record |= {"fit_seconds": result.seconds, "fallbacks": result.fallbacks, "asked": result.asked}
            fit.record |= {"error": result.error, **result.details}
            progress.advance(entrants[number].id, result.seconds)
        return fits

    def _tune(
        self,
        entrants: list[Entrant],
        searches: dict[str, Search],
        fits: dict[str, Fit],
        batch: Batch,
        workers: Workers,
        progress: Progress,
    ) -> None:
        best: dict[str, tuple[float, int]] = {}
        while wave := [(entrant, point) for entrant in entrants[::-1] for point in searches[entrant.id].next_wave()]:
            tasks, numbers = [], []
            for entrant, point in wave:
                search = searches[entrant.id]
                numbers.append(len(search.losses))
                search.losses[point] = np.inf
                fits[entrant.id].trials.append({})
                tasks.append(Task(entrant.baseline, entrant.plain | search.settings(point), batch))
            for index, result in workers.run(tasks, self.scales):
                (entrant, point), number = wave[index], numbers[index]
                fit = fits[entrant.id]
                loss, fit.trials[number] = self._trial(searches[entrant.id], point, number, result)
                if (loss, number) < best.get(entrant.id, (np.inf, -1)):
                    best[entrant.id], fit.validation_predictions = (loss, number), result.predictions
                progress.advance(entrant.id, result.seconds)

    def _trial(self, search: Search, point: Point, number: int, result: Attempt) -> tuple[float, Record]:
        assert self.scorer
        score = np.nan if result.predictions is None else self.scorer.score(result.predictions)
        # Rounded, so that settings with the same predictions tie and the earlier one is kept.
        search.losses[point] = float(f"{self.scorer.flip(np.asarray(score)):.10g}") if np.isfinite(score) else np.inf
        return search.losses[point], {
            "fold": self.round.label,
            "trial": number + 1,
            "settings": plain_values(search.settings(point)),
            "validation_score": score,
            "seconds": result.seconds,
            "error": result.error,
        }

    def _choose(self, entrant: Entrant, search: Search | None, fit: Fit) -> Record:
        if search is None:
            fit.record |= {"settings": entrant.plain, "trials": 0}
            return entrant.plain
        point = min(search.losses, key=search.losses.__getitem__, default=None)
        loss = np.nan if point is None else search.losses[point]
        if point is None or np.isinf(loss):
            point = search.point(search.guesses[-1] if search.guesses else {})
        chosen = search.settings(point)
        fit.record |= {
            "settings": plain_values(chosen),
            "trials": len(search.losses),
            "edges": entrant.edges(chosen),
            "trials_allowed": self.budget,
            "space_size": search.size,
            "exhausted": len(search.losses) == search.size,
            "seconds": sum(trial["seconds"] for trial in fit.trials),
            "validation": self.validation.design if self.scorer else None,
            "validation_loss": loss,
            "validation_score": float(self.scorer.flip(np.asarray(loss))) if self.scorer else None,
        }
        return entrant.plain | chosen


def plain_values(value: Any) -> Any:
    """Settings as JSON can hold them; the user's estimators may take any object."""
    if isinstance(value, dict):
        return {name: plain_values(item) for name, item in value.items()}
    if isinstance(value, list):
        return [plain_values(item) for item in value]
    value = value.item() if isinstance(value, np.generic) else value
    return value if isinstance(value, int | float | str | None) else repr(value)

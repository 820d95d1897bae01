"""Every baseline, in table order, and the roster that a spec makes of them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from numbers import Real
from typing import Any

import numpy as np

from baselines_report._base.errors import Faults, suggestion
from baselines_report._baselines.estimators import OwnEstimator
from baselines_report._baselines.protocol import Baseline, Domain, Problem, Settings, Space, Unavailable
from baselines_report._baselines.series import learners, lookup, mean, persistence, physics, trend
from baselines_report._baselines.table import learners as table_learners
from baselines_report._baselines.table import lookup as table_lookup
from baselines_report._baselines.table import mean as table_mean
from baselines_report._baselines.table import persistence as table_persistence
from baselines_report._baselines.table import physics as table_physics
from baselines_report._baselines.table import trend as table_trend
from baselines_report._data.reading.dataset import Dataset
from baselines_report._data.splitting.folds import Plan, SeriesFold
from baselines_report._metrics.definitions import METRICS
from baselines_report._spec.schema import Spec

SERIES: list[type[Baseline]] = [
    mean.Mean,
    persistence.Persistence,
    trend.Trend,
    physics.Physics,
    lookup.Lookup,
    trend.Drift,
    persistence.Seasonal,
    mean.MeanStrong,
    persistence.PersistenceStrong,
    trend.TrendStrong,
    physics.PhysicsStrong,
    lookup.LookupStrong,
    learners.Ridge,
    learners.Kernel,
    learners.Boosting,
]
TABLE: list[type[Baseline]] = [
    table_mean.Mean,
    table_persistence.Persistence,
    table_trend.Trend,
    table_physics.Physics,
    table_lookup.Lookup,
    table_mean.MeanStrong,
    table_persistence.PersistenceStrong,
    table_trend.TrendStrong,
    table_physics.PhysicsStrong,
    table_lookup.LookupStrong,
    table_learners.Ridge,
    table_learners.Kernel,
    table_learners.Boosting,
]


@dataclass(frozen=True)
class Entrant:
    """A baseline with what the spec decided for it."""

    baseline: Baseline
    absent: Unavailable | None
    plain: Settings
    space: Space
    own: bool = False

    @property
    def id(self) -> str:
        return self.baseline.id

    @property
    def tuned(self) -> bool:
        return self.baseline.role == "strong"

    def edges(self, chosen: Settings) -> list[str]:
        """The settings whose chosen value ends their grid, where a value beyond it would mean something."""
        found = []
        for name, value in chosen.items():
            grid = self.space[name]
            numbers = [item for item in grid if isinstance(item, Real) and not isinstance(item, bool)]
            if len(numbers) < 2 or not isinstance(value, Real):
                continue
            domain = Domain(lowest=0) if self.own else self.baseline.settings[name].domain
            problem = self.baseline.problem
            whole = {"window": problem.history, "lags": problem.history - 1, "features": len(problem.features)}
            open_above = not any(word in grid for word in ("all", "half", "none"))
            at_top = value == max(numbers) and open_above and value < whole.get(name, domain.highest)
            if at_top or (value == min(numbers) and value != domain.lowest):
                found.append(name)
        return found


def describe_problem(spec: Spec, dataset: Dataset, plan: Plan | None = None) -> Problem:
    """Without a plan, it is still enough to validate the baselines' options."""
    problem = Problem(
        task=spec.task,
        options=spec.baselines,
        features=dataset.features,
        time=dataset.time_columns[0] if dataset.time_columns else None,
        columns=dataset.sheet.columns,
        classes=len(dataset.classes),
        season=spec.data.season,
        metric=spec.metric.name,
        squared=METRICS[spec.metric.name].squared,
        untransformed=not spec.data.transform,
        seed=spec.seed,
    )
    if plan and isinstance(fold := plan.rounds[0].folds[0], SeriesFold):
        history = int(np.median(fold.query.length))
        return replace(problem, has_peers=fold.peers is not None, history=history, horizon=plan.design["horizon"])
    return problem


def is_on(problem: Problem, name: str) -> bool:
    options = problem.options
    enabled = getattr(options, name).enabled if name in type(options).model_fields else True
    return enabled and (options.only is None or name in options.only)


def roster(problem: Problem, own: Sequence[OwnEstimator] = ()) -> list[Entrant]:
    forecast, faults, entrants = problem.task == "forecast", Faults(), []
    for kind in SERIES if forecast else TABLE:
        with faults.gather():
            entrants.append(_enter(kind(problem), faults))
    known = [kind.id for kind in (SERIES if forecast else TABLE)] + ["combination"]
    known += [estimator.name for estimator in own] + [extra.name for extra in problem.options.extra]
    for name in problem.options.only or ():
        if name not in known:
            faults.add("baselines.only", f"'{name}' is not a baseline of a {problem.task}.", suggestion(name, known))
    faults.raise_any()
    for estimator in own:
        baseline: Any = (learners.Own if forecast else table_learners.Own)(problem)
        baseline.id, baseline.own = estimator.name, estimator
        entrants.append(Entrant(baseline, baseline.unavailable(), {}, estimator.space, own=True))
    return entrants


def _enter(baseline: Baseline, faults: Faults) -> Entrant:
    baseline.validate()
    key, settings = f"baselines.{baseline.id}", baseline.settings
    search = getattr(baseline.options, "search", {})
    given = {f"{key}.search.{name}": (name, values) for name, values in search.items()}
    if getattr(baseline.options, "window", None) is not None:
        given[f"{key}.window"] = ("window", [baseline.options.window])
    for where, (name, values) in given.items():
        if name not in settings:
            faults.add(where, f"{baseline.id} has no such setting in this study.", suggestion(name, list(settings)))
        elif wrong := [value for value in values if value not in settings[name].domain]:
            faults.add(where, f"got {wrong[0]!r}.", f"Use {settings[name].domain}.")
    absent = baseline.unavailable()
    if not is_on(baseline.problem, baseline.id):
        absent = Unavailable("off", "off")
    if absent or faults.found:
        return Entrant(baseline, absent, {}, {})
    plain = baseline.plain()
    space = {name: list(dict.fromkeys(values)) for name, values in search.items()} or {
        name: values if plain[name] in values else [plain[name], *values] for name, values in baseline.space().items()
    }
    return Entrant(baseline, None, plain, space)

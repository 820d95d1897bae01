"""Which baselines a spec enters, and with which settings."""

import difflib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from numbers import Real
from pathlib import Path
from typing import Any

from baselines_report._base import Faults, suggestion
from baselines_report._baselines.base import Baseline, Problem, Unavailable
from baselines_report._baselines.registry import baselines_for, every_baseline
from baselines_report._baselines.series.calendar import longer_seasons
from baselines_report._baselines.series.user_forecaster import UserForecaster
from baselines_report._baselines.settings import Settings, Space
from baselines_report._baselines.user import UserEstimator, UserLearner
from baselines_report._data.dataset import Dataset
from baselines_report._data.splitting import Plan
from baselines_report._spec.schema import Baselines, Spec
from baselines_report._targets.arrays import ArrayTarget

# Values of a setting that lie beyond any number.
_UNBOUNDED = ("all", "half", "none")


@dataclass(frozen=True, kw_only=True)
class ConfiguredBaseline:
    """A baseline with what the spec decided for it."""

    id: str
    baseline: Baseline
    absent: Unavailable | None
    default: Settings = field(default_factory=dict)
    space: Space = field(default_factory=dict)
    own: bool = False
    """Whether it is an estimator of the user's."""
    default_space: bool = False
    """Whether the search space is the baseline's, and not the spec's."""

    @property
    def path(self) -> str | None:
        """The setting whose values all come from one fit. In the user's own search, each value is a trial."""
        return self.baseline.path if self.default_space else None

    @property
    def in_trials(self) -> Settings:
        """The cheaper values that some settings have during tuning."""
        return {
            name: setting.in_trials
            for name, setting in self.baseline.settings.items()
            if setting.in_trials not in (None, self.default.get(name)) and not {name, setting.scales} & set(self.space)
        }

    @property
    def tuned(self) -> bool:
        return self.baseline.role == "strong" and not self.baseline.automatic

    @property
    def stops_on_plateau(self) -> bool:
        """A search that the user wrote is run as far as the budget allows."""
        return self.baseline.stops_early and self.default_space

    def edges(self, chosen: Settings) -> list[str]:
        """The settings whose chosen value ends their grid, where a value beyond it would mean something."""
        return [name for name, value in chosen.items() if self._is_edge(name, value)]

    def _is_edge(self, name: str, value: Any) -> bool:
        grid = self.space[name]
        numbers = [item for item in grid if isinstance(item, Real) and not isinstance(item, bool)]
        fewest = 3 if self.default_space else 2  # Either of two built-in values is an end, which says nothing.
        if len(numbers) < fewest or not isinstance(value, Real):
            return False
        domain = self.baseline.settings[name].domain
        problem = self.baseline.problem
        limits = {"window": problem.history, "lags": problem.history - 1, "features": len(problem.features)}
        could_rise = value < limits.get(name, domain.highest) and not any(word in grid for word in _UNBOUNDED)
        could_fall = value != domain.lowest
        return bool((value == max(numbers) and could_rise) or (value == min(numbers) and could_fall))


def describe_problem(spec: Spec, folder: Path, dataset: Dataset, plan: Plan | None = None) -> Problem:
    """Without a plan, it is still enough to validate the baselines' options."""
    metric = spec.main_metric
    problem = Problem(
        target=dataset.target,
        options=spec.baselines,
        features=dataset.features,
        time=dataset.time_columns[0] if dataset.time_columns else None,
        columns=dataset.sheet.columns,
        season=spec.data.seasons[0],
        clock=dataset.clock,
        series=len(dataset.offsets) - 1,
        metric_name=spec.metric.name,
        user_metric=metric.model_copy(update={"function": None}) if metric.user_defined else None,
        has_one_split=plan is not None and len(plan.rounds) == 1,
        seed=spec.seed,
        folder=folder,
    )
    if not plan or not spec.is_forecast:
        return problem
    return replace(
        problem,
        longer_seasons=longer_seasons(dataset, problem.season, spec.data.seasons, plan.history),
        has_training_units=plan.design.form == "peers",
        history=plan.history,
        horizon=plan.design.horizon,
        refits=plan.design.refits,
    )


def is_on(options: Baselines, name: str) -> bool:
    return getattr(options, name).enabled and (options.only is None or name in options.only)


def configure_baselines(spec: Spec, problem: Problem, own: Sequence[UserEstimator] = ()) -> list[ConfiguredBaseline]:
    """The built-in baselines in the table's order, then the user's. Raises one InputError with every fault."""
    kinds = baselines_for(problem.target, spec.is_forecast)
    users = [*(estimator.name for estimator in own), *(extra.name for extra in spec.baselines.extra)]
    taken = [*users, *(candidate.name for candidate in spec.candidates)]
    names = {kind.id: _free_name(kind.id, taken) for kind in kinds}
    # Under `only`, a name that one of the user's baselines has taken means that one.
    listed = set(spec.baselines.only or ()) - set(users)
    faults = Faults()
    configured = []
    for kind in kinds:
        options = getattr(spec.baselines, kind.id)
        is_listed = kind.id in listed or names[kind.id] in listed
        on = (options is None or options.enabled) and (spec.baselines.only is None or is_listed)
        if kind.opt_in and not (on and (options or is_listed)):
            continue
        with faults.gather():
            configured.append(_configure(names[kind.id], kind(problem), on, faults))
    _refuse_inapplicable(spec, names, users, faults)
    if dict(spec.baselines)["persistence"].of and not isinstance(problem.target, ArrayTarget):
        faults.add("baselines.persistence.of", "it applies to a target of arrays only.", "Remove it.")
    faults.raise_any()
    for estimator in own:
        baseline = (UserForecaster if spec.is_forecast else UserLearner)(problem, estimator)
        absent = baseline.unavailable()
        configured.append(
            ConfiguredBaseline(id=estimator.name, baseline=baseline, absent=absent, space=baseline.space(), own=True)
        )
    return configured


def _free_name(name: str, taken: list[str]) -> str:
    while name in taken:
        name += "_baseline"
    return name


def _refuse_inapplicable(spec: Spec, names: dict[str, str], users: list[str], faults: Faults) -> None:
    """``names`` maps the id of each built-in baseline of this study to its name here."""
    others = [kind for kind in every_baseline() if kind.id not in names]
    for kind in others:
        if kind.opt_in and (options := getattr(spec.baselines, kind.id)) and options.enabled:
            faults.add(f"baselines.{kind.id}", f"it forecasts series, and this is a {spec.task}.", "Remove it.")
    choices = list(dict.fromkeys([*names.values(), "combination", *users]))
    for name in spec.baselines.only or ():
        if name in choices or name in names:
            continue
        is_misspelt = all(name != kind.id for kind in others) and difflib.get_close_matches(name.lower(), choices)
        remedy = suggestion(name, choices) if is_misspelt else f"Use one of: {', '.join(choices)}."
        faults.add("baselines.only", f"'{name}' is not a baseline of a {spec.task}.", remedy)


def _configure(name: str, baseline: Baseline, on: bool, faults: Faults) -> ConfiguredBaseline:
    baseline.validate()
    search = getattr(baseline.options, "search", {})
    _refuse_bad_settings(baseline, search, faults)
    absent = baseline.unavailable() if on else Unavailable("off", "off")
    if absent or faults.found:
        return ConfiguredBaseline(id=name, baseline=baseline, absent=absent)
    default = baseline.default()
    if search:
        space = {setting: list(dict.fromkeys(values)) for setting, values in search.items()}
    else:
        space = {
            setting: values if default[setting] in values else [default[setting], *values]
            for setting, values in baseline.space().items()
        }
    return ConfiguredBaseline(
        id=name, baseline=baseline, absent=None, default=default, space=space, default_space=not search
    )


def _refuse_bad_settings(baseline: Baseline, search: Space, faults: Faults) -> None:
    key = f"baselines.{baseline.id}"
    settings = baseline.settings
    given = {f"{key}.search.{name}": (name, values) for name, values in search.items()}
    if getattr(baseline.options, "window", None) is not None:
        given[f"{key}.window"] = ("window", [baseline.options.window])
    for where, (name, values) in given.items():
        if name not in settings:
            faults.add(where, f"{baseline.id} has no such setting in this study.", suggestion(name, list(settings)))
        elif wrong := [value for value in values if value not in settings[name].domain]:
            faults.add(where, f"got {wrong[0]!r}.", f"Use {settings[name].domain}.")

"""What a baseline is, and what it may know about the study."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from baselines_report._base import Array
from baselines_report._baselines.settings import Setting, Settings, Space
from baselines_report._data.splitting import SeriesFold, TableFold
from baselines_report._inputs.base import EachCell, Representation
from baselines_report._metrics.base import Metric
from baselines_report._metrics.constants import weighted_mean
from baselines_report._metrics.registry import METRICS
from baselines_report._metrics.transforms import TRANSFORMS
from baselines_report._reading.clock import Clock
from baselines_report._schema import Details, Role, Status
from baselines_report._spec.schema import Baselines, Options
from baselines_report._targets.base import Target
from baselines_report._targets.number import NumberTarget

SCIKIT_LEARN: tuple[str, ...] = ("sklearn.ensemble", "sklearn.linear_model", "sklearn.neighbors")
# An automatic baseline's attempt searches many forms for each of several series.
_AUTOMATIC_COST = 10
F = TypeVar("F", SeriesFold, TableFold)


@dataclass(frozen=True, kw_only=True)
class Problem:
    """The study's shape. It holds no value of the target."""

    target: Target = field(default_factory=lambda: NumberTarget(name="y"))
    options: Baselines = field(default_factory=Baselines)
    features: list[Representation] = field(default_factory=list)
    time: str | None = None
    columns: list[str] = field(default_factory=list)
    """All of the data's columns, to catch a formula that names an undeclared one."""
    season: int = 1
    longer_seasons: tuple[int, ...] = ()
    """The others that the spec declares, and those of the calendar."""
    clock: Clock | None = None
    series: int = 1
    has_training_units: bool = False
    history: int = 1
    """A typical history's length."""
    horizon: int = 1
    refits: int = 1
    """How often a forecast's chosen settings are fitted, as the origin moves on."""
    has_one_split: bool = False
    """Whether one choice of settings decides all, as it does without cross-validation."""
    metric_name: str = "mae"
    user_metric: Metric | None = None
    """The user's own, without its function: workers fit, and never score."""
    seed: int = 0
    folder: Path = Path()
    """The base of the spec's paths."""

    @property
    def metric(self) -> Metric:
        return self.user_metric or METRICS[self.metric_name]

    @property
    def levels(self) -> tuple[float, ...]:
        """Those of a quantile forecast."""
        return self.target.quantile_levels

    @property
    def modelled_on(self) -> str | None:
        return self.target.modelled_on

    @property
    def scored_on(self) -> str | None:
        return self.target.scored_on

    def best_constant(self, y: Array, weights: Array) -> Array:
        """(sets,) from (sets, rows), both on the modelling scale. It is best on the scale that is scored."""
        modelled, scored = TRANSFORMS[self.modelled_on], TRANSFORMS[self.scored_on]
        best = weighted_mean if self.metric.squared else self.metric.best_constant
        return modelled.forward(scored.back(best(scored.forward(modelled.back(y)), weights)))

    @property
    def mean_is_best(self) -> bool:
        return self.metric.squared and self.modelled_on == self.scored_on

    def features_that_are(self, availability: str) -> list[Representation]:
        return [feature for feature in self.features if feature.availability == availability]


class Unavailable(NamedTuple):
    status: Status
    reason: str


SAME_AS_MEAN = Unavailable("not_applicable", "same_as_mean")


@dataclass
class Output:
    values: Array
    """One per query row, on the modelling scale; for classes, (rows, classes). NaN asks for the fallback."""
    details: Details = field(default_factory=Details)
    outputs: dict[str, Array] = field(default_factory=dict)
    """For a user's classifier, what it gives each kind of metric: labels, ranks or probabilities."""


class Baseline(Generic[F]):
    """A constructor only stores. Write ``predict`` or, if one fit can serve several origins, ``fit``."""

    id: str
    role: ClassVar[Role] = "simple"
    keys: ClassVar[type[Options] | None] = None
    """What the spec accepts for it. Default: ``enabled``, ``note`` and, for a strong one, ``search``."""
    stand_in: bool = False
    opt_in: ClassVar[bool] = False
    """Whether it runs only if the spec asks for it."""
    automatic: ClassVar[bool] = False
    """Whether it chooses its own form for each series, and so has no trials.

    Its series are spread over workers, and it gives its own quantiles.
    """
    costly: ClassVar[bool] = False
    """Whether its trials are worth sending to other processes."""
    stops_early: ClassVar[bool] = False
    """Whether a trial that is far behind after the first folds is cut short."""
    libraries: tuple[str, ...] = ()
    """The modules to load before its clock starts."""
    settings: Mapping[str, Setting] = {}
    path: str | None = None
    """A setting whose values all come from one fit. It arrives as a list, and the output has a row for each."""
    shared_by: ClassVar[tuple[str, ...]] = ()
    """Trials that agree on these settings run together, so that they can share work through ``fold.once``."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem

    @property
    def options(self) -> Any:
        return getattr(self.problem.options, self.id) or (self.keys or Options)()

    @property
    def cost(self) -> int:
        """Of one attempt, roughly, where a learner's trial on one fold is 1. It decides whether workers are started."""
        if not self.costly:
            return 0
        return _AUTOMATIC_COST if self.automatic else 1

    def validate(self) -> None:
        """Refuses options that do not fit the data."""

    def featurise(self, each: EachCell) -> None:
        """Computes, once per study, any inputs of its own that need no fitting."""

    def prepare(self) -> Details:
        """Gets what it needs from outside before anything is fitted, and says which version that is."""
        return Details()

    def unavailable(self) -> Unavailable | None:
        return None

    def default(self) -> Settings:
        given = {name: getattr(self.options, name, None) for name in self.settings}
        return {
            name: setting.default if given[name] is None else given[name] for name, setting in self.settings.items()
        }

    def space(self) -> Space:
        """The default search space. It includes the default value of each setting."""
        return {}

    def inactive_settings(self, fold: F) -> list[str]:
        """Settings that make no difference on this training data."""
        return []

    def fewest_trials_with_one_split(self) -> int:
        """Without cross-validation one choice of settings decides its score, so a plateau ends no shorter search."""
        return 0

    def first_guesses(self) -> list[Settings]:
        """Settings that usually do well, tried early when the space is larger than the budget."""
        return [{}]

    def inputs(self) -> list[str]:
        """The declared features that it may use."""
        return []

    def fits_on(self, fold: F, settings: Settings) -> str | None:
        """Tables: a transform of the training targets that it wants, beyond the study's own."""
        return None

    def predict(self, fold: F, settings: Settings) -> Output:
        raise NotImplementedError

    def fit(self, fold: F, settings: Settings) -> Callable[[F], Output]:
        """Learns from the training data, and returns what answers each query on it, from the earliest origin on."""
        return partial(self.predict, settings=settings)

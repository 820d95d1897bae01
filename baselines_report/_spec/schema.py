"""The keys of a study spec. Each docstring is that key's help in the JSON Schema."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import BeforeValidator, Field, ValidationError, ValidationInfo, WrapValidator, model_validator
from pydantic.json_schema import SkipJsonSchema

from baselines_report._base import Fault, limits
from baselines_report._metrics.base import Metric
from baselines_report._metrics.registry import METRICS, SCORER_NAMES
from baselines_report._metrics.supplied import mean_score
from baselines_report._metrics.user import user_metric
from baselines_report._schema import Audience
from baselines_report._spec.data import Data, ReadOptions, Transform
from baselines_report._spec.fields import Choices, Section, Setting, Text, Texts, defaults, shorthand


def _usual_name(value: Any) -> Any:
    return SCORER_NAMES.get(value, value) if isinstance(value, str) else value


def _any_name_for_a_function(value: Any, validate: Callable[[Any], Any], info: ValidationInfo) -> Any:
    is_named_function = info.data.get("function") is not None and isinstance(value, str) and value.strip()
    return value if is_named_function else validate(value)


if TYPE_CHECKING:
    MetricName = str
else:
    MetricName = Annotated[
        Literal[tuple(METRICS)], BeforeValidator(_usual_name, json_schema_input_type=Literal[(*METRICS, *SCORER_NAMES)])
    ]
Steps = Annotated[int, Field(ge=1, le=limits.STEPS)]
Folds = Annotated[int, Field(ge=2, le=limits.FOLDS)]
Bound = Annotated[float, Field(allow_inf_nan=True)]
NO_TARGET = "(none)"
"""Stands for data.target in a study of scores."""


class BySimilarity(Section):
    similarity: Annotated[float, Field(gt=0, le=1)]
    """Items that are at least this similar, directly or through others, stay on one side."""


def _scaffold_or_similarity(value: Any, validate: Callable[[Any], Any]) -> Any:
    try:
        return validate(value)
    except ValidationError:
        raise ValueError("write scaffold, or {similarity: 0.4} with a number above 0 and up to 1") from None


class Split(Section):
    column: Text | None = None
    """The column that labels rows as training, validation or test."""
    train: Annotated[Texts, Field(min_length=1)] = ["train"]
    """The column's training values."""
    validation: Texts = []
    """The column's validation values."""
    test: Annotated[Texts, Field(min_length=1)] = ["test"]
    """The column's test values. Each is a test set; the first gives the headline."""
    test_units: Texts = []
    """Units to hold out. With a column, they narrow its test sets."""
    validation_units: Texts = []
    """Training units to tune on."""
    test_fraction: Annotated[float, Field(gt=0, lt=1)] | None = None
    """The share of units to hold out at random."""
    folds: Folds | None = None
    """Cross-validate over this many random folds of units."""
    by: Annotated[Literal["scaffold"] | BySimilarity | None, WrapValidator(_scaffold_or_similarity)] = None
    """With test_fraction or folds: keep whole scaffolds, or clusters of similar items, on one side."""
    fold_column: Text | None = None
    """Cross-validate over the folds in this column."""
    cutoff: Text | None = None
    """The last observed time, inclusive."""
    until: Text | None = None
    """The last scored time, inclusive."""
    horizon: Steps | None = None
    """Steps scored after each origin. Without a cutoff, each series' last ones."""
    origins: Steps | Literal["all", "predictions"] | None = None
    """Rolling origins: a count, all, or those in the predictions."""
    step: Steps | None = None
    """Steps between rolling origins. Default: the horizon."""
    score: Literal["all", "last"] = "all"
    """Tables with a time: last scores each unit's last row only."""
    note: Text | None = None
    """Your own words on how the split was made, for the report."""


class MetricOptions(Section):
    # It comes first, since the name is validated by it.
    function: SkipJsonSchema[Callable[..., Any] | None] = Field(None, exclude=True)
    """In Python: your own metric, as function(y, prediction)."""
    name: Annotated[MetricName, WrapValidator(_any_name_for_a_function)]
    """The metric that tuning and the verdict use."""
    better: Literal["lower", "higher"] | None = None
    """With supplied scores, or a function: which scores are better."""
    best: Annotated[float, Field(gt=0)] | None = None
    """With supplied scores of which higher is better: the best possible one. Default: 1, if all lie from 0 to 1."""
    scale: Annotated[float, Field(ge=1e-30, le=1e30)] = 1
    """Converts the target's unit: 1000 for Ah to mAh."""
    label: Text | None = None
    """The target's unit after scaling."""
    also: Annotated[list[MetricName], BeforeValidator(lambda v: [v] if isinstance(v, str) else v)] = []
    """Further metrics for the tables."""
    average: Literal["unit", "pooled"] | None = None
    """Average per unit, or pool all rows. Default: the metric's own."""
    transform: Transform | None = None
    """Score on a log scale."""
    quantiles: Annotated[list[Annotated[float, Field(gt=0, lt=1)]], Field(min_length=1, max_length=199)] | None = None
    """The levels of a quantile forecast. Default: the nine deciles."""
    threshold: Annotated[float, Field(gt=0, lt=1)] | None = None
    """Two classes: the probability from which every model predicts the positive one."""

    @property
    def built_in(self) -> list[str]:
        """The names of the study's metrics, other than the user's own."""
        return self.also if self.function is not None else [self.name, *self.also]

    @property
    def levels(self) -> tuple[float, ...]:
        """Empty unless a metric reads quantiles."""
        if not any(METRICS[name].reads == "quantiles" for name in self.built_in):
            return ()
        return tuple(sorted(set(self.quantiles or [n / 10 for n in range(1, 10)])))


class ScoreOptions(MetricOptions):
    """Those of supplied scores, which may have any name."""

    name: Text

    @property
    def built_in(self) -> list[str]:
        return []


def _of_scores(value: Any, info: ValidationInfo) -> Any:
    if info.data.get("task") != "scores" or not isinstance(value, str | dict):
        return value
    return ScoreOptions.model_validate({"name": value} if isinstance(value, str) else value)


class Source(ReadOptions):
    predictions: Text | None = None
    """The predictions file. Default: the data file."""
    column: Text | None = None
    """The predictions' column. Default: prediction, else the model's name."""
    origin_column: Text | None = None
    """The column of forecast origins. Default: origin or cutoff."""
    columns: dict[Text, Text | dict[Text, Text]] = {}
    """The file's column for a quantile's level, a class, one of several targets, or a key column of the data."""

    @property
    def is_supplied(self) -> bool:
        """Whether any key says where predictions are."""
        return bool(self.predictions or self.column or self.columns)

    def stems(self, model: str) -> list[str]:
        """What the columns of a model's predictions may be called, or start with."""
        return [self.column] if self.column else ["prediction", model]


class Options(Section):
    enabled: bool = True
    """false turns the baseline off."""
    note: Text | None = None
    """What this baseline measures in your problem."""
    cite: Texts = []
    """Its sources: keys in report.bibliography."""


class Windowed(Options):
    window: Setting = None
    """How many of the latest observations to use."""


class Carried(Windowed):
    of: Text | None = None
    """A target of arrays: the input that is carried over unchanged, or none."""


class Grouped(Options):
    by: Texts = []
    """Declared features whose values form the groups."""


class PretrainedModel(Options):
    model: Text | None = None
    """A name on the model hub, or a folder: a Chronos model for a forecast, or an encoder of text or images."""


class Searched(Options):
    search: dict[str, Choices] = {}
    """Values to try per setting. Replaces the default space."""


class GroupedSearch(Grouped, Searched):
    pass


class Formulated(Windowed):
    formula: Annotated[Text, Field(max_length=limits.FORMULA_CHARACTERS)] | None = None
    """Arithmetic in the time and the features. Other names are fitted parameters."""
    fit: Literal["unit", "pooled"] | None = None
    """Fit the parameters to each series, or once to all training rows."""
    start: dict[str, float] = {}
    """Starting values of parameters."""
    bounds: dict[str, tuple[Bound, Bound]] = {}
    """[lowest, highest] per parameter."""


class Physics(Formulated, Source):
    not_applicable: Text | None = None
    """Your reason why no formula exists. The report prints it as yours."""


class PhysicsSearch(Formulated, Searched):
    pass


class Budget(Section):
    trials: Annotated[int, Field(ge=0, le=10**9)] | None = None
    """Settings tried."""
    seconds: Annotated[float, Field(ge=0)] | None = None
    """Compute time."""
    validation: Text | None = None
    """How validation data was used."""


class Supplied(Source):
    name: Text
    """The model's name in the report."""
    note: Text | None = None
    """What the model is."""
    cite: Texts = []
    """Its sources: keys in report.bibliography."""
    features: Texts | None = None
    """The inputs that it saw. Default: all that data declares."""
    tuning: Budget = defaults()
    """Its tuning, printed as declared."""
    seed_column: Text | None = None
    """The column that tells repeated training runs apart, or repeated samples of supplied scores."""


class Candidate(Supplied):
    primary: bool = False
    """The one claim made in advance: judged with no correction for other candidates."""
    ablation_of: Text | None = None
    """The candidate that this one is a variant of. It is compared with that one, and not with the baselines."""


class Baselines(Section):
    # The registry of baselines adds a key for each of the others.
    only: Texts | None = None
    """Run these baselines alone."""
    physics: Annotated[Physics, shorthand("enabled", bool | Physics)] = defaults()
    combination: Annotated[Options, shorthand("enabled", bool | Options)] = defaults()
    extra: Annotated[list[Supplied], Field(max_length=limits.CANDIDATES)] = []
    """Your own strong baselines, as predictions."""


class Tuning(Section):
    budget: Annotated[int, Field(ge=1, le=limits.BUDGET)] | None = None
    """Trials per strong baseline. Default: 20, or the most that a candidate declares."""
    folds: Folds = 5
    """Validation folds of training units."""


class Verdict(Section):
    rule: Literal["guarded", "chapter"] = "guarded"
    """chapter: a percentile bootstrap against the strongest baseline alone."""
    level: Annotated[float, Field(ge=0.5, le=0.9999)] = 0.95
    """The confidence level."""
    resamples: Annotated[int, Field(ge=100, le=limits.RESAMPLES)] = 5000
    """Bootstrap resamples."""
    margin: Annotated[float, Field(gt=0)] | None = None
    """The largest difference that does not matter, in the metric's printed unit."""


class Report(Section):
    audience: Audience | None = None
    """Who reads it. Default: course if the spec has a course key, else lab."""
    labels: dict[Text, Text] = {}
    """What to call a column, a class, a model or a test set."""
    unit: Annotated[Texts, Field(max_length=2)] = []
    """What a unit is called: patient, or [mouse, mice]."""
    bibliography: Text | None = None
    """A BibTeX file, for cite and for @KEY in your own prose."""
    prefix: Annotated[Text, Field(max_length=10)] | None = None
    """S numbers the tables S1, S2, and so on."""
    anonymous: bool = False
    """Leave out the author, file names and unit ids."""
    discussion: Text | None = None
    """A Markdown file with your own prose."""
    templates: Text | None = None
    """A folder whose files replace the built-in templates and themes of the same name."""


class Course(Section):
    exercise_results: Texts = []
    """JUnit XML files from the two exercises' tests."""


class Spec(Section):
    """A baselines-report study."""

    version: Annotated[int, Field(ge=1, le=1)] = 1
    """The spec format."""
    title: Text | None = None
    author: Texts = []
    date: Text | None = None
    description: Text | None = None
    language: Literal["en", "ko"] = "en"
    seed: Annotated[int, Field(ge=0, lt=2**32)] = 0
    task: Literal["forecast", "regression", "classification", "scores"]
    data: Data
    split: Split = defaults()
    metric: Annotated[MetricOptions, shorthand("name", MetricName | MetricOptions), BeforeValidator(_of_scores)]
    baselines: Baselines = defaults()
    tuning: Tuning = defaults()
    candidates: Annotated[list[Candidate], Field(max_length=limits.CANDIDATES)] = []
    slices: Texts = []
    """Columns to break the scores down by; in a forecast, also horizon."""
    verdict: Verdict = defaults()
    report: Report = defaults()
    course: Course = defaults()

    @model_validator(mode="before")
    @classmethod
    def _scores_need_no_target(cls, content: Any) -> Any:
        if not isinstance(content, dict) or content.get("task") != "scores":
            return content
        data = content.get("data") or {}
        return content | {"data": {"target": NO_TARGET} | data} if isinstance(data, dict) else content

    def further_conflicts(self) -> Iterable[Fault]:
        """Those that only a registry can tell."""
        return ()

    def metric_named(self, name: str) -> Metric:
        """A built-in metric, or this study's own."""
        options = self.metric
        if self.is_of_scores:
            is_higher = (
                options.better == "higher" if options.better else name in METRICS and METRICS[name].higher_is_better
            )
            # Where each item is a unit, the two averages are one.
            return mean_score(name, higher_is_better=is_higher, pooled=bool(self.data.unit))
        if options.function is None or name in METRICS:
            return METRICS[name]
        is_higher = options.better == "higher"
        return user_metric(name, options.function, higher_is_better=is_higher, of_classes=self.task == "classification")

    @property
    def main_metric(self) -> Metric:
        """The one that tuning and the verdict use."""
        return self.metric_named(self.metric.name)

    @property
    def is_forecast(self) -> bool:
        """Whether the rows form series. In any other study they form a table."""
        return self.task == "forecast"

    @property
    def is_of_scores(self) -> bool:
        """Whether each model's score on each item is supplied, so that there is no target and nothing to fit."""
        return self.task == "scores"

    @property
    def focus(self) -> str | None:
        """The name of the primary candidate, or else of the first."""
        primary = [candidate for candidate in self.full_candidates if candidate.primary]
        return next((candidate.name for candidate in primary or self.full_candidates), None)

    @property
    def full_candidates(self) -> list[Candidate]:
        """The candidates that are judged against the baselines."""
        return [candidate for candidate in self.candidates if not candidate.ablation_of]

    @property
    def budget(self) -> int:
        return self.tuning.budget or max(20, self.fewest_trials)

    @property
    def fewest_trials(self) -> int:
        """A search that has reached a plateau still goes on to a budget that was set, or that a candidate had."""
        declared = [candidate.tuning.trials or 0 for candidate in self.full_candidates]
        return self.tuning.budget or min(max([limits.FEWEST_TRIALS, *declared]), limits.BUDGET)

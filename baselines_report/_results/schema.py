"""The contents of results.json. Each stage fills in its part; a field that is never set is not written."""

import json
from enum import StrEnum
from math import isfinite
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from baselines_report._base import Record
from baselines_report._spec.schema import Budget, Metric, Verdict

SCHEMA = 1
TYPES = ("mean", "persistence", "trend", "physics", "lookup")
RAISED = ("warn", "fail")

Number = Annotated[float | None, AfterValidator(lambda value: value if value is None or isfinite(value) else None)]
Interval = tuple[Number, Number]
Role = Literal["simple", "strong", "candidate"]
Status = Literal["ok", "failed", "not_supplied", "not_applicable", "off"]
Outcome = Literal["not_applicable", "pass", "warn", "fail"]


class Part(BaseModel):
    # Keys from a later release survive loading and saving.
    model_config = ConfigDict(extra="allow", defer_build=True)

    def as_json(self) -> Record:
        return json.loads(self.model_dump_json(exclude_unset=True, by_alias=True))


class SplitKind(StrEnum):
    UNITS = "units"
    FRACTION = "fraction"
    FOLDS = "folds"
    OWN_FOLDS = "own_folds"
    TIME = "time"
    COLUMN_TIME = "column_time"

    @property
    def in_time_only(self) -> bool:
        return self in (self.TIME, self.COLUMN_TIME)

    @property
    def one_holdout(self) -> bool:
        return self in (self.UNITS, self.FRACTION)

    @property
    def drawn(self) -> bool:
        return self in (self.FRACTION, self.FOLDS)

    @property
    def labels_folds(self) -> bool:
        """Whether predictions can show, by a fold column, that they used this split."""
        return self.drawn or self is self.OWN_FOLDS

    @property
    def marks_periods(self) -> bool:
        """Whether the data say where each series turns from training to test."""
        return self is self.COLUMN_TIME


class Design(Part):
    split: SplitKind
    form: Literal["table", "peers", "history"]
    """peers: a forecast that may learn from training units at later ages; history: any other forecast."""
    horizon: int = 0
    series_without_history: int = 0
    origins: int | None
    refits: int
    dated: bool
    unnamed_labels: list[str]
    cutoff: str | None
    until: str | None
    step: int | None
    score: str
    fixed_horizon: bool
    given_origins: bool
    folds: int
    rounds: int

    @property
    def rolling(self) -> bool:
        return (self.origins or 0) > 1


class FeatureRecord(Part):
    name: str
    kind: str


class DataRecord(Part):
    unit: str | None
    time: str | None
    target: str
    features: list[FeatureRecord]
    classes: list[str]
    units: int
    training_units: int | None
    excluded: list[str]
    excluded_units: int
    season: int
    transform: str | None
    frequency: str | None


class MetricRecord(Metric, Part):
    pooled: bool
    per_unit: str


class Counts(Part):
    """Why each row of the data is, or is not, scored. The others add up to ``read``."""

    read: int
    footer: int
    excluded: int
    unnamed: int
    missing_target: int
    training: int
    unscored: int
    scored: int


class StudyRecord(Part):
    title: str | None
    author: list[str]
    date: str | None
    description: str | None
    language: str
    task: str
    verdict: Verdict
    prefix: str
    anonymous: bool
    focus: str | None
    """The candidate that the report leads with."""
    primary: bool
    budget: int
    data: DataRecord
    design: Design
    counts: Counts
    metric: MetricRecord


class ValidationRecord(Part):
    kind: Literal["declared", "unit_folds", "declared_rows", "windows"]
    folds: int = 0
    units: int = 0
    of: int = 0
    horizon: int | None = None
    origins: int | None = None


class Details(Part):
    """What a baseline tells about its own fit."""

    parameters: dict[str, Number] | None = None
    features: list[str] | None = None
    transform: str | None = None
    examples: int | None = None
    centres: int | None = None
    unadjusted: int | None = None


class FitRecord(Details):
    fold: str | None
    settings: Record
    trials: int
    edges: list[str] = []
    trials_allowed: int = 0
    space_size: int | None = None
    """None unless the baseline had a search."""
    exhausted: bool = False
    seconds: float | None = None
    validation: ValidationRecord | None = None
    validation_loss: Number = None
    validation_score: Number = None
    fit_seconds: float = 0
    fallbacks: int = 0
    asked: int = 0
    error: str | None = None


class Trial(Part):
    """A row of trials.csv."""

    fold: str | None
    trial: int
    settings: Record
    validation_score: Number
    seconds: float
    error: str | None


class ModelRecord(Part):
    id: str
    renamed_from: str | None = None
    """A built-in baseline's usual id, where one of the user's models has taken it."""
    role: Role
    origin: Literal["built_in", "own", "supplied"]
    stand_in: bool
    note: str | None
    status: Status
    reason: str | None = None
    error: str | None = None
    inputs: list[str] | None = None
    space: dict[str, list[Any]] = {}
    fixed: Record = {}
    formula: str | None = None
    fits: list[FitRecord]
    fallbacks: int = 0
    asked: int = 0
    declared: Budget | None = None
    labels_only: bool = False
    score: Number = None
    interval: Interval = (None, None)
    scores: dict[str, Number] = {}
    skill_vs_mean: Number = None

    @property
    def usual_id(self) -> str | None:
        """The id that the toolkit knows it by; None for the user's own models."""
        return (self.renamed_from or self.id) if self.origin == "built_in" or self.role == "simple" else None


class Difference(Part):
    """A candidate's loss minus one baseline's."""

    baseline: str
    difference: float
    interval: Interval
    units_won: int
    skill: Number


class Against(Difference):
    obstacle: str | None


class ComparisonRecord(Difference):
    candidate: str
    verdict: str
    guarded_verdict: str
    chapter_verdict: str
    bootstrap_interval: Interval
    resamples: int
    skill_vs_mean: Number
    decided_by: str
    reason: str
    deciding_bound: Number
    deciding_alpha: float
    claims: int
    seeds: int
    constant_difference: bool
    units_needed: int | None
    against: list[Against]


class SetRecord(Part):
    name: str
    units: int
    rows: int
    undefined: dict[str, dict[str, int]]
    in_time: bool
    moments: int | None
    distinct_baselines: int
    strongest: str
    models: list[ModelRecord]
    comparisons: list[ComparisonRecord]

    def model(self, name: str) -> ModelRecord:
        return next(model for model in self.models if model.id == name)


class Finding(Part):
    outcome: Outcome
    key: str
    """Names a sentence in the message catalogue, which ``facts`` fill in."""
    facts: Record


class Check(Part):
    code: str
    outcome: Outcome
    findings: list[Finding]
    message: str = ""
    remedy: str | None = None


class Criterion(Part):
    id: int
    met: bool | None
    key: str
    facts: Record
    message: str = ""


class InputFile(Part):
    name: str
    sha256: str


class Provenance(Part):
    created: str
    seed: int
    inputs: list[InputFile]
    versions: dict[str, str]


class ResultsRecord(Part):
    format: int = Field(alias="schema")
    study: StudyRecord
    test_sets: list[SetRecord]
    checks: list[Check]
    criteria: list[Criterion]
    provenance: Provenance

"""What was asked: the study's settings and the user's wording."""

from typing import Literal

from pydantic import Field

from baselines_report._schema.data import Counts, DataRecord, Design
from baselines_report._schema.metric import MetricRecord
from baselines_report._schema.part import Part

Audience = Literal["paper", "lab", "course"]


class VerdictRule(Part):
    rule: str = "guarded"
    level: float = 0.95
    resamples: int = 5000
    margin: float | None = None


class Wording(Part):
    """The user's choice of reader and of words. No figure depends on it."""

    audience: Audience = "course"
    labels: dict[str, str] = {}
    unit: list[str] = []
    citations: dict[str, list[str]] = {}
    """Keys in the user's bibliography, by model."""
    cited_in_prose: list[str] = []
    why_no_physics: str | None = None
    split_note: str | None = None


class Since(Part):
    """The earlier run that the test sets' changes are taken from."""

    created: str
    dropped: list[str]
    """Its candidates that this run does not have."""


class StudyRecord(Part):
    title: str | None
    author: list[str]
    date: str | None
    description: str | None
    language: str
    task: str
    verdict: VerdictRule
    prefix: str
    anonymous: bool
    focus: str | None
    """The primary candidate, or else the first: the one that the report leads with."""
    primary: bool
    """Whether the spec marks that candidate as primary."""
    budget: int
    methods: int = 1
    """The edition of the built-in methods, so that a saved folder is described by those that made it."""
    data: DataRecord
    design: Design
    counts: Counts
    metric: MetricRecord
    report: Wording = Field(default_factory=Wording)
    since: Since | None = None

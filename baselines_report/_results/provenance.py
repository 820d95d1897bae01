"""The study's description and provenance."""

import hashlib
import platform
from datetime import UTC, datetime
from importlib.metadata import version

import numpy as np
import yaml

from baselines_report import __version__
from baselines_report._base import Array, Record
from baselines_report._data.inputs import Inputs
from baselines_report._data.predictions import DOCUMENT_HASH
from baselines_report._fitting.run import Model
from baselines_report._results.account import describe_data
from baselines_report._results.anonymity import anonymous_spec
from baselines_report._schema import METHODS, InputFile, MetricRecord, Provenance, StudyRecord, Wording
from baselines_report._schema.cohort import Cohort
from baselines_report._scoring.contest import Contest
from baselines_report._spec.rules import unused_beside_scores
from baselines_report._spec.schema import Spec


def resolved_spec(spec: Spec) -> bytes:
    """resolved.yml: the spec with every default filled in."""
    content = spec.model_dump(exclude_none=True)
    content["tuning"]["budget"] = spec.budget
    if spec.is_of_scores:
        content = spec.model_dump(exclude_none=True, exclude=unused_beside_scores(spec))
        del content["split"], content["tuning"]
    if spec.report.anonymous:
        content = anonymous_spec(spec, content)
    return yaml.safe_dump(content, sort_keys=False, allow_unicode=True).encode()


def describe_study(
    spec: Spec, inputs: Inputs, contest: Contest, wording: Wording, cohort: Cohort | None
) -> StudyRecord:
    """The `study` of results.json. ``contest`` is that of the first test set."""
    anonymous = spec.report.anonymous
    data = describe_data(spec, inputs)
    data.cohort = cohort
    return StudyRecord(
        **spec.model_dump(include={"title", "date", "description", "language", "task", "verdict"}),
        author=[] if anonymous else spec.author,
        prefix=spec.report.prefix or "",
        anonymous=anonymous,
        focus=spec.focus,
        primary=any(candidate.primary for candidate in spec.candidates),
        budget=spec.budget,
        methods=METHODS,
        data=data,
        design=inputs.plan.design,
        counts=inputs.plan.counts,
        metric=_describe_metric(spec, contest),
        report=wording,
    )


def _describe_metric(spec: Spec, contest: Contest) -> MetricRecord:
    options: Record = dict(spec.metric) | {"quantiles": list(spec.metric.levels) or None}
    del options["function"], options["better"]  # The facts give the direction.
    used = [spec.metric.name, *spec.metric.also, contest.unit_scorer.name]
    return MetricRecord(
        **options,
        pooled=contest.scorer.pooled,
        per_unit=contest.unit_scorer.name,
        folds=contest.scorer.folds,
        facts={name: spec.metric_named(name).facts for name in used} | {spec.metric.name: contest.scorer.metric.facts},
    )


def provenance(spec: Spec, inputs: Inputs, models: list[Model]) -> Provenance:
    """When the study ran, on which files, and with which versions."""
    used = [fit.library for model in models for fit in model.record.fits if fit.library]
    used += [feature.library_version for feature in inputs.dataset.features if feature.library_version]
    libraries = {name: version(name) for name in ("numpy", "scipy", "pandas", "scikit-learn")}
    libraries |= dict(library.split() for library in used)
    return Provenance(
        created=datetime.now(UTC).isoformat(timespec="seconds"),
        seed=spec.seed,
        inputs=[InputFile(name=name, sha256=digest) for name, digest in inputs.digests.items()],
        versions={"baselines-report": __version__, "Python": platform.python_version(), **libraries},
        targets=None if spec.report.anonymous else digest_of_targets(inputs),
    )


def digest_of_targets(inputs: Inputs, order: Array | slice = slice(None)) -> str | None:
    """SHA-256 over the scored rows. Supplied scores have no targets, but a log may have a hash of each item."""
    data, truth = inputs.dataset, inputs.plan.truth
    if not inputs.target.is_observed:
        if DOCUMENT_HASH not in data.sheet.columns:
            return None
        digest = hashlib.sha256()
        for item in data.sheet.frame[DOCUMENT_HASH].to_numpy()[data.in_sheet(truth.row[order])]:
            digest.update(str(item).encode())
        return digest.hexdigest()
    # In single precision, since another file format may change the last digit of a number.
    with np.errstate(over="ignore"):
        rounded = truth.y[order].astype("<f4", order="C")
    rounded += 0  # −0 and 0 have different bits, and so may two NaNs.
    rounded[np.isnan(rounded)] = np.inf
    return hashlib.sha256(rounded.data).hexdigest()

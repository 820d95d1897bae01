"""The pipeline: spec, data, baselines, scores, verdict, checks, results."""

from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from baselines_report._base import Faults
from baselines_report._baselines.base import Unavailable
from baselines_report._checks import criteria
from baselines_report._checks.finding import Evidence
from baselines_report._checks.registry import run_checks
from baselines_report._data.dataset import Dataset
from baselines_report._data.inputs import Inputs, absent_predictions, read_dataset, read_inputs
from baselines_report._data.splitting.sides import UnitSplits
from baselines_report._fitting.cache import Cache
from baselines_report._fitting.configure import ConfiguredBaseline, configure_baselines, describe_problem
from baselines_report._fitting.executor import Workers
from baselines_report._fitting.progress import Progress
from baselines_report._fitting.run import Model, fit_baselines
from baselines_report._report.text.findings import add_messages
from baselines_report._results import anonymity, exports, provenance
from baselines_report._results.cohort import describe_cohort
from baselines_report._results.earlier.matching import match_earlier
from baselines_report._results.earlier.run import EarlierRun
from baselines_report._results.figure_data import figure_data
from baselines_report._results.saved import Saved
from baselines_report._results.wording import describe_wording, names_in, refuse_stray_labels
from baselines_report._schema import SCHEMA, Criterion, ResultsRecord, Wording
from baselines_report._schema.cohort import Cohort
from baselines_report._scoring import assessment, classifiers
from baselines_report._scoring.changes import Earlier, describe_changes
from baselines_report._scoring.slices import Slicing, describe_slices, read_slices
from baselines_report._spec.assets import read_assets
from baselines_report._spec.load import SpecFile
from baselines_report._spec.schema import Spec


@dataclass(frozen=True, kw_only=True)
class Study:
    """Everything read and validated; nothing fitted."""

    spec: Spec
    inputs: Inputs
    baselines: list[ConfiguredBaseline]
    scoring: assessment.Scoring
    test_sets: list[assessment.ScoredSet]
    exercises: Criterion
    assets: dict[str, str]
    wording: Wording
    slices: dict[str, Slicing]
    names: list[str]
    """All that a label may name."""
    earlier: Earlier | None


def prepare(
    spec: Spec,
    file: SpecFile,
    data: Any = None,
    predictions: Any = None,
    own: Sequence = (),
    shared_labels: Collection[str] = (),
    *,
    unit_splits: Callable[[Dataset], UnitSplits] | None = None,
    since: EarlierRun | None = None,
) -> Study:
    """Raises one InputError with every fault that can be found. ``shared_labels`` may be for other studies.

    ``unit_splits`` gives folds that take the place of the spec's split.
    """
    faults = Faults()
    with file.locating():
        with faults.gather():
            exercises = criteria.exercise_results(spec, file)
        with faults.gather():
            assets = read_assets(spec, file)
        with faults.gather():
            dataset = read_dataset(spec, file, data, predictions)
            with faults.gather():
                configure_baselines(spec, describe_problem(spec, file.folder, dataset), own)
            splits = unit_splits(dataset) if unit_splits else None
            inputs = read_inputs(spec, file, dataset, predictions or {}, unit_splits=splits)
            earlier = match_earlier(since, spec, inputs) if since else None
            inputs = anonymity.anonymised(spec, inputs) if spec.report.anonymous else inputs
            scoring = assessment.Scoring(spec, inputs.target, inputs.plan)
            test_sets = assessment.scored_sets(inputs, scoring)
            slices = read_slices(spec, inputs)
        faults.found += absent_predictions(spec, file, predictions or {})
        faults.raise_any()
        problem = describe_problem(spec, file.folder, dataset, inputs.plan)
        baselines = _excusing_physics(spec, configure_baselines(spec, problem, own))
        names = names_in(inputs, [baseline.id for baseline in baselines], slices)
        refuse_stray_labels([name for name in spec.report.labels if name not in shared_labels], names)
    citations = {each.id: each.baseline.options.cite for each in baselines if not each.own}
    return Study(
        spec=spec,
        inputs=inputs,
        baselines=baselines,
        scoring=scoring,
        test_sets=test_sets,
        exercises=exercises,
        assets=assets,
        wording=describe_wording(spec, assets, citations),
        slices=slices,
        names=names,
        earlier=earlier,
    )


def _excusing_physics(spec: Spec, baselines: list[ConfiguredBaseline]) -> list[ConfiguredBaseline]:
    excused = ("physics", "physics_strong") if spec.baselines.physics.not_applicable else ()
    declared = Unavailable("not_applicable", "declared")
    return [replace(each, absent=declared) if each.id in excused else each for each in baselines]


def conduct(study: Study, *, jobs: int | None, scheduler: str | None, cache: bool) -> Saved:
    return conduct_on(study, Workers(jobs, scheduler), cache)


def conduct_on(study: Study, pool: AbstractContextManager[Workers], cache: bool) -> Saved:
    """Fits, scores and checks a study. The pool is left after the fits, since scoring may need its memory."""
    # Describing millions of rows takes as long as fitting simple baselines to them, so the two run side by side.
    with ThreadPoolExecutor() as threads:
        with pool as workers:
            cohort = threads.submit(describe_cohort, study.spec, study.inputs)
            models = _fitted(study, workers, Cache() if cache else None)
        return _saved(study, _scored(study, models), cohort.result())


def _fitted(study: Study, workers: Workers, cache: Cache | None) -> list[Model]:
    """The baselines, and the models whose predictions were supplied."""
    spec, inputs = study.spec, study.inputs
    baselines = []
    if study.baselines:
        with Progress() as progress:
            baselines = fit_baselines(
                spec, inputs, study.baselines, study.scoring.scorer, workers=workers, cache=cache, progress=progress
            )
    models = assessment.with_supplied(spec, inputs, baselines)
    return [anonymity.anonymous_model(model) for model in models] if spec.report.anonymous else models


def _scored(study: Study, models: list[Model]) -> Evidence:
    spec, inputs = study.spec, study.inputs
    contests, records = {}, []
    for number, test_set in enumerate(study.test_sets):
        contest = assessment.hold_contest(spec, inputs, test_set, models)
        record = assessment.describe_set(spec, test_set, contest, models)
        record.slices = list(describe_slices(spec, inputs, test_set, contest, models, study.slices))
        if study.earlier:
            record.changes = describe_changes(study.earlier, contest, number, test_set.rows)
        if inputs.target.class_names:
            leading = [model for name in (spec.focus, contest.strongest) for model in models if model.id == name]
            record.confusion = classifiers.describe_confusion(inputs, test_set, leading)
        if len(inputs.target.class_names) == 2:
            record.calibration = classifiers.describe_calibration(inputs, test_set, models)
        contests[test_set.name] = contest
        records.append(record)
    without_ablations = spec.model_copy(update={"candidates": spec.full_candidates})
    return Evidence(without_ablations, inputs, models, contests, records)


def _saved(study: Study, evidence: Evidence, cohort: Cohort | None) -> Saved:
    spec, inputs = study.spec, study.inputs
    models, contests = evidence.models, evidence.contests
    headline = study.test_sets[0]
    left_out = exports.too_large_to_export(inputs, models, contests[headline.name], spec.focus)
    record = ResultsRecord(
        schema=SCHEMA,
        study=provenance.describe_study(spec, inputs, contests[headline.name], study.wording, cohort),
        test_sets=evidence.test_sets,
        checks=run_checks(evidence),
        criteria=[criteria.table_criterion(evidence), criteria.verdict_criterion(evidence), study.exercises],
        provenance=provenance.provenance(spec, inputs, models),
        predictions_left_out=left_out,
    )
    if study.earlier:
        record.study.since = study.earlier.record
    figures = figure_data(inputs, headline, contests[headline.name], models, record.study.focus)
    files = {
        "resolved.yml": partial(provenance.resolved_spec, spec),
        "unit_scores.csv": partial(exports.unit_scores_csv, inputs.dataset, contests),
        "trials.csv": partial(exports.trials_csv, models),
        "predictions.parquet": partial(exports.predictions_parquet, inputs, models, bool(spec.split.origins), left_out),
    }
    return Saved(add_messages(ResultsRecord(**record.as_json())), figures, study.assets, files)

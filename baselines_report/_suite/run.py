"""A suite's pipeline: check every study, run each in turn, and sum them up."""

import sys
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from typing import Any, Literal, TypeVar

from baselines_report._base import refusal
from baselines_report._base.errors import printable
from baselines_report._data.inputs import read_dataset, supplied_sources
from baselines_report._fitting.executor import Workers
from baselines_report._full_spec import FullSpec
from baselines_report._reading.sheet import expand, folded
from baselines_report._results.wording import describe_wording, refuse_stray_labels
from baselines_report._schema import SCHEMA
from baselines_report._schema import suite as schema
from baselines_report._spec.assets import BIBLIOGRAPHY, read_assets
from baselines_report._spec.bibliography import cited_keys, keys_of, refuse_shared_keys
from baselines_report._spec.load import SpecFile
from baselines_report._spec.schema import Spec
from baselines_report._study import Study, conduct_on, prepare
from baselines_report._suite.overall import Tournament
from baselines_report._suite.overlap import Fingerprint, fingerprint, fingerprint_of_items, groups_sharing_rows
from baselines_report._suite.saved import SavedSuite, StudyStore
from baselines_report._suite.spec import Member, StudyFaults, Suite, read_studies
from baselines_report._targets.supplied import narrow_to_target

T = TypeVar("T")


def load_studies(source: Any) -> Suite | tuple[Spec, SpecFile]:
    """The suite that a spec holds, or else its one study and that study's file."""
    return read_studies(source, FullSpec)


def spec_of(member: Member, data: Any = None) -> Spec:
    """One target's study reads that target's predictions, and never sees the other targets."""
    spec = member.spec.model_copy(deep=True)
    if not member.targets:
        return spec
    hidden = {folded(target) for target in member.targets}
    with member.file.locating():
        for key, source in supplied_sources(spec).values():
            hidden |= set(map(folded, narrow_to_target(source, spec, member.targets, key)))
        # The past of another target is known at the origin, so it may be a past feature.
        for key in ("features", "future_features"):
            given = getattr(spec.data, key)
            if named := [name for name in given if folded(name) in hidden]:
                cause = f"'{named[0]}' is a target or a prediction, so it cannot be an input."
                raise refusal(f"data.{key}", cause, "Remove it from the list.")
            if any(mark in name for name in given for mark in "*?["):
                columns = expand(given, [feature.name for feature in read_dataset(spec, member.file, data).features])
                setattr(spec.data, key, [name for name in columns if folded(name) not in hidden])
    return spec


def each_study(suite: Suite, step: Callable[[Member], T]) -> list[T]:
    """The outcome of one step for every study. The faults of all studies are raised at once."""
    faults = StudyFaults()
    outcomes = []
    for member in suite.members:
        with faults.of(member.name):
            outcomes.append(step(member))
    faults.raise_any()
    return outcomes


def prepared(suite: Suite, member: Member, data: Any = None, predictions: Any = None, own: Sequence = ()) -> Study:
    """One of the suite's studies, read and validated."""
    labels = suite.cover.report.labels
    return prepare(spec_of(member, data), member.file, data, predictions, own, labels, since=member.earlier)


def check_suite(suite: Suite, look: Callable[[Study], T], *given: Any) -> list[T]:
    """Reads every study, one at a time, and fits nothing. ``given`` are the further arguments of ``prepared``."""
    known = {member.name: None for member in suite.members}
    bibliographies: dict[str, str] = {}
    cited: set[str] = set()

    def note_citations(name: str, spec: Spec, assets: dict[str, str]) -> None:
        bibliographies[name] = assets.get(BIBLIOGRAPHY, "")
        documents = [text for path, text in assets.items() if path != BIBLIOGRAPHY]
        cited.update(cited_keys(spec, documents, keys_of(bibliographies[name])))

    def checked(member: Member) -> T:
        study = prepared(suite, member, *given)
        _refuse_without_ratios(study)
        known.update(dict.fromkeys(study.names))
        note_citations(f"'{member.name}'", study.spec, study.assets)
        return look(study)

    with suite.file.locating():
        note_citations("the suite", suite.cover, read_assets(suite.cover, suite.file))
    outcomes = each_study(suite, checked)
    with suite.file.locating():
        refuse_stray_labels(suite.cover.report.labels, [*known])
        refuse_shared_keys(bibliographies, cited)
    return outcomes


def _refuse_without_ratios(study: Study) -> None:
    scorer = study.test_sets[0].scorer
    if scorer.perfect_loss_is_zero:
        return
    if not study.spec.is_of_scores:
        cause = f"a suite takes ratios of losses, and perfect predictions have a loss under {scorer.name}."
        remedy = "Make them score 0 if lower is better, or 1 if higher is; or run the studies one by one."
        raise refusal("metric.function", cause, remedy)
    cause = f"a suite takes ratios of shortfalls from the best possible {scorer.name}, which is not known."
    remedy = "Give it as metric.best" if scorer.metric.higher_is_better else "Shift the scores so that it is 0"
    raise refusal("metric", cause, f"{remedy}; or run the studies one by one.")


def conduct_suite(
    suite: Suite, ready: Callable[[Member], Study], *, jobs: int | None, scheduler: str | None, cache: bool
) -> SavedSuite:
    """Runs a suite that has been checked. ``ready`` reads a study again, so that one is in memory at a time."""
    store = StudyStore()
    fingerprints = {}
    with Workers(jobs, scheduler) as workers:
        for number, member in enumerate(suite.members, 1):
            if sys.stderr.isatty():
                print(printable(f"Study {number} of {len(suite.members)}: {member.name}"), file=sys.stderr)
            faults = StudyFaults()
            with faults.of(member.name):
                study = ready(member)
                fingerprints[member.name] = _fingerprint(study)
                store.add(member.name, conduct_on(study, nullcontext(workers), cache))
                del study
            faults.raise_any()
    assets = read_assets(suite.cover, suite.file)
    summary = _summary(suite, store, assets, groups_sharing_rows(fingerprints))
    # Through JSON, so that it equals what a saved folder gives back.
    record = schema.SuiteRecord(**schema.SuiteRecord(schema=SCHEMA, suite=summary).as_json())
    return SavedSuite(record, assets, store)


def _fingerprint(study: Study) -> Fingerprint:
    data = study.inputs.dataset
    rows = study.test_sets[0].truth.row
    if data.target.is_observed:
        return fingerprint(data, rows)
    return fingerprint_of_items(data, study.inputs.supplied[study.spec.baselines.extra[0].name].runs[0])


def _summary(suite: Suite, store: StudyStore, assets: dict[str, str], sharing: list[list[str]]) -> schema.Summary:
    """The suite's part of results.json. ``sharing`` are the groups of studies that share test rows."""
    cover = suite.cover
    records = {name: saved.record for name, saved in store.studies.items()}
    dependence: Literal["shared_units", "shared_rows"] | None = None
    if suite.has_several_targets:
        dependence = "shared_units"
    elif sharing:
        dependence = "shared_rows"
    tournament = Tournament(records, level=cover.verdict.level, dependence=dependence)
    leading = (record.study.focus for record in records.values() if record.study.focus)
    return schema.Summary(
        **cover.model_dump(include={"title", "date", "description", "language"}),
        author=[] if cover.report.anonymous else cover.author,
        level=cover.verdict.level,
        prefix=cover.report.prefix or "",
        report=describe_wording(cover, assets, {}),
        focus=tournament.primary() or next(leading, None),
        independent=dependence is None,
        dependence=dependence,
        same_data=sharing,
        zero_loss=tournament.zero_loss(),
        studies=[
            schema.Member(name=member.name, folder=member.folder, created=records[member.name].provenance.created)
            for member in suite.members
        ],
        models=tournament.standings(),
        comparisons=tournament.comparisons(),
    )

"""Scores every model on every test set. This stage alone sees the test targets."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from baselines_report._base.errors import examples, refusal
from baselines_report._base.types import Array, Record
from baselines_report._baselines.field import Model
from baselines_report._baselines.protocol import Problem
from baselines_report._baselines.registry import is_on
from baselines_report._data.inputs import Inputs
from baselines_report._data.reading.target import TRANSFORMS
from baselines_report._data.splitting.folds import Truth
from baselines_report._metrics.scorer import Scorer
from baselines_report._scoring.contest import Contest
from baselines_report._spec.schema import Spec, Supplied

_UNDEFINED = {
    "mape": "every target is zero",
    "mase": "every history is flat, or no longer than a season",
    "r2": "the target does not vary",
    "auroc": "no fold or unit holds two classes",
}


@dataclass(frozen=True)
class Scoring:
    spec: Spec
    classes: int

    def scorer(self, truth: Truth, name: str | None = None, average: str | None = None) -> Scorer:
        metric = self.spec.metric
        return Scorer(
            name or metric.name,
            truth.y,
            truth.unit,
            fold=truth.fold,
            mase_scale=truth.scale,
            classes=self.classes,
            average=average or metric.average,
            scale=metric.scale,
            transform=TRANSFORMS[metric.transform].forward,
        )


@dataclass(frozen=True)
class ScoredSet:
    """One test set's rows."""

    name: str
    rows: Array | slice
    truth: Truth
    scoring: Scoring

    @cached_property
    def scorer(self) -> Scorer:
        return self.scoring.scorer(self.truth)


def scored_sets(inputs: Inputs, scoring: Scoring) -> list[ScoredSet]:
    labels, parts = inputs.plan.test_set, []
    for code, name in enumerate(labels.names):
        rows = slice(None) if len(labels.names) == 1 else np.flatnonzero(labels.codes == code)
        parts.append(ScoredSet(name, rows, inputs.plan.truth.take(rows), scoring))
        if not len(parts[-1].scorer.units):
            metric = scoring.spec.metric.name
            cause = f"{metric} is undefined on all of the test set '{name}': {_UNDEFINED[metric]}."
            raise refusal("metric", cause, "Choose another metric, or pool the rows with metric.average.")
    return parts


def with_supplied(spec: Spec, inputs: Inputs, problem: Problem, baselines: list[Model]) -> list[Model]:
    """The table of models: built-in baselines, then the user's own, then the candidates."""
    models = []
    for model in baselines:
        if model.id == "physics" and "physics" in inputs.supplied and is_on(problem, "physics"):
            record = model.record | {"status": "ok", "reason": None, "origin": "supplied", "inputs": None}
            model = Model(record, inputs.supplied["physics"].runs)
        models.append(model)
    for role, sources in (("strong", spec.baselines.extra), ("candidate", spec.candidates)):
        models += [_supplied(source, role, inputs) for source in sources]
    if not any(model.runs for model in models if model.record["role"] != "candidate"):
        errors = examples(
            f"{m.id} ({m.record.get('error') or m.record['status']})" for m in baselines if m.record["status"] != "off"
        )
        raise refusal("baselines", f"no baseline could run: {errors or 'all are off'}.", "Turn more of them on.")
    return models


def _supplied(source: Supplied, role: str, inputs: Inputs) -> Model:
    joined = inputs.supplied[source.name]
    declared = [feature.name for feature in inputs.dataset.features]
    record = {"id": source.name, "role": role, "origin": "supplied", "stand_in": False, "note": source.note}
    record |= {"status": "ok", "fits": [], "declared": source.tuning.model_dump(), "labels_only": joined.labels_only}
    return Model(record | {"inputs": declared if source.features is None else source.features}, joined.runs)


def hold_contest(spec: Spec, inputs: Inputs, part: ScoredSet, models: list[Model]) -> Contest:
    scorer, design, truth = part.scorer, inputs.plan.design, part.truth
    runs = {model.id: [run[part.rows] for run in model.runs] for model in models if model.runs}
    candidates = {candidate.name: runs.pop(candidate.name) for candidate in spec.candidates}
    moment = None
    if design["split"] in ("time", "column_time"):
        moment = truth.rank if design["origins"] > 1 else truth.step
    return Contest(
        scorer,
        part.scoring.scorer(truth, scorer.metric.per_unit, "unit") if scorer.pooled else scorer,
        {name: run for name, (run,) in runs.items()},
        candidates,
        target=truth.y,
        level=spec.verdict.level,
        shared_training=bool(inputs.plan.fold_names),
        moment=moment,
    )


def describe_set(spec: Spec, part: ScoredSet, contest: Contest, models: list[Model]) -> Record:
    """A test set as results.json holds it."""
    scorer, verdict = part.scorer, spec.verdict
    others = {name: part.scoring.scorer(part.truth, name) for name in spec.metric.also if name != scorer.name}
    rows = []
    for model in models:
        scores = dict.fromkeys([scorer.name, *others])
        record = model.record | {"score": None, "interval": [None, None], "scores": scores, "skill_vs_mean": None}
        if model.runs:
            scores[scorer.name] = record["score"] = contest.score(model.id)
            record |= {"interval": contest.score_interval(model.id), "skill_vs_mean": contest.skill(model.id, "mean")}
            for name, other in others.items():
                if not (name == "log_loss" and model.record.get("labels_only")):
                    scores[name] = float(np.mean([other.score(run[part.rows]) for run in model.runs]))
        rows.append(record)
    all_units = int(np.count_nonzero(np.bincount(part.truth.unit)))
    return {
        "name": part.name,
        "units": len(scorer.units),
        "rows": int(scorer.kept.sum()),
        "undefined": {
            name: {"rows": int((~each.kept).sum()), "units": all_units - len(each.units)}
            for name, each in [(scorer.name, scorer), *others.items()]
            if not each.kept.all()
        },
        "in_time": contest.in_time,
        "moments": len(contest.entries[contest.strongest].values) if contest.in_time else None,
        "distinct_baselines": contest.distinct,
        "strongest": contest.strongest,
        "models": rows,
        "comparisons": [
            contest.comparison(
                candidate.name,
                rule=verdict.rule,
                claims=1 if candidate.primary else len(spec.candidates),
                resamples=verdict.resamples,
                seed=spec.seed,
            )
            for candidate in spec.candidates
        ],
    }

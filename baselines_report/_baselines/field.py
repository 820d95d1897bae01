"""The whole field of baselines: fitted or taken from the cache, combined, and recorded."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

import numpy as np

from baselines_report._base.types import Array, Record
from baselines_report._baselines.cache import Cache, code_version, fingerprint
from baselines_report._baselines.physics import FormulaBaseline
from baselines_report._baselines.protocol import Problem
from baselines_report._baselines.registry import Entrant, is_on
from baselines_report._baselines.tasks import Scales
from baselines_report._baselines.tuning import Fit, Progress, Tuner, plain_values
from baselines_report._baselines.workers import Workers
from baselines_report._data.inputs import Inputs
from baselines_report._data.splitting.folds import Truth
from baselines_report._metrics.scorer import Scorer
from baselines_report._spec.schema import Spec

_COMBINATION_MARGIN = 0.25


@dataclass
class Model:
    """A baseline or a candidate: its record, and its predictions of all scored rows per training run."""

    record: Record
    runs: list[Array] = field(default_factory=list)
    trials: list[Record] = field(default_factory=list)

    @property
    def id(self) -> str:
        return str(self.record["id"])


def fit_baselines(
    spec: Spec,
    inputs: Inputs,
    problem: Problem,
    entrants: list[Entrant],
    make_scorer: Callable[[Truth], Scorer],
    *,
    workers: Workers,
    cache: Cache | None,
    progress: Progress,
) -> list[Model]:
    scales = Scales(spec.data.transform, spec.metric.transform)
    tuners = [Tuner(round_, make_scorer, scales, spec.budget, spec.seed) for round_ in inputs.plan.rounds]
    running = [entrant for entrant in entrants if not entrant.absent]
    keys = _cache_keys(spec, inputs, problem, running) if cache else {}
    rounds: list[dict[str, Fit]] = [{} for _ in tuners]
    for number, (tuner, fits) in enumerate(zip(tuners, rounds, strict=True)):
        for entrant in running:
            if cache and entrant.id in keys and (entry := cache.get(f"{keys[entrant.id]}-{number}")):
                fits[entrant.id] = Fit(entry[0]["record"], trials=entry[0]["trials"], **entry[1])
            else:
                progress.expect(entrant.id, tuner.tasks(entrant))
    for number, (tuner, fits) in enumerate(zip(tuners, rounds, strict=True)):
        missing = [entrant for entrant in running if entrant.id not in fits]
        for name, fit in tuner.fit(missing, workers, progress).items() if missing else ():
            fits[name] = fit
            failed = fit.predictions is None or any(trial["error"] for trial in fit.trials)
            if cache and name in keys and not failed:
                arrays = {"predictions": fit.predictions, "validation_predictions": fit.validation_predictions}
                stored = {part: array for part, array in arrays.items() if array is not None}
                cache.put(f"{keys[name]}-{number}", {"record": fit.record, "trials": fit.trials}, stored)
    models = [_model(entrant, [fits.get(entrant.id) for fits in rounds]) for entrant in entrants]
    strong = [model.id for model in models if model.runs and model.record["role"] == "strong"]
    return [*models, _combination(problem, tuners, rounds, strong, models)]


def _cache_keys(spec: Spec, inputs: Inputs, problem: Problem, entrants: list[Entrant]) -> dict[str, str]:
    data, plan = inputs.dataset, inputs.plan
    sides = data.labels(data.sheet.require(spec.split.column, "split.column")) if spec.split.column else None
    study = fingerprint(
        code_version(),
        [data.y, data.time, data.x, data.offsets, data.unit.codes[data.offsets[:-1]], data.clock, sides],
        [plan.truth.row, plan.truth.origin_slot, plan.truth.fold, plan.fold_names, plan.counts],
        [spec.split, spec.data.transform, spec.tuning.folds, spec.metric.model_dump(exclude={"label", "also"})],
        replace(problem, options=None, columns=[]),  # type: ignore[arg-type]
    )
    return {
        entrant.id: fingerprint(
            study,
            [entrant.id, entrant.plain, entrant.space, spec.budget if entrant.tuned else 0],
            [entrant.baseline.options.model_dump(exclude={"note"}), entrant.baseline.inputs()],
        )
        for entrant in entrants
        if not entrant.own  # The code of the user's estimator can change unseen.
    }


def _model(entrant: Entrant, fits: list[Fit | None]) -> Model:
    baseline = entrant.baseline
    record: Record = {"id": entrant.id, "role": baseline.role, "origin": "own" if entrant.own else "built_in"}
    record |= {"stand_in": baseline.stand_in, "note": None if entrant.own else baseline.options.note}
    if entrant.absent:
        return Model(record | {"status": entrant.absent.status, "reason": entrant.absent.reason, "fits": []})
    record |= {"inputs": baseline.inputs(), "space": plain_values(entrant.space)}
    if isinstance(baseline, FormulaBaseline):
        record["formula"] = baseline.fitter.formula.text
    record["fixed"] = {name: value for name, value in entrant.plain.items() if name not in entrant.space}
    return _joined(record, [fit for fit in fits if fit])


def _joined(record: Record, fits: list[Fit]) -> Model:
    record["fits"] = [fit.record for fit in fits]
    trials = [{"model": record["id"], **trial} for fit in fits for trial in fit.trials]
    parts = [fit.predictions for fit in fits if fit.predictions is not None]
    error = next((fit.record["error"] for fit in fits if fit.predictions is None), None)
    record |= {count: sum(fit.record.get(count, 0) for fit in fits) for count in ("fallbacks", "asked")}
    if error or 0 < record["asked"] == record["fallbacks"]:
        # Scoring persistence under another baseline's name would be a wrong number.
        reason = "error" if error else "all_fallbacks"
        return Model(record | {"status": "failed", "reason": reason, "error": error}, trials=trials)
    return Model(record | {"status": "ok"}, [np.concatenate(parts) if len(parts) > 1 else parts[0]], trials)


def _combination(
    problem: Problem, tuners: list[Tuner], rounds: list[dict[str, Fit]], strong: list[str], models: list[Model]
) -> Model:
    record: Record = {"id": "combination", "role": "strong", "origin": "built_in", "stand_in": False}
    record |= {"note": problem.options.combination.note, "fits": []}
    if not is_on(problem, "combination"):
        return Model(record | {"status": "off", "reason": "off"})
    combined, members = [], set()
    for tuner, fits in zip(tuners, rounds, strict=True):
        losses = {name: fits[name].record["validation_loss"] for name in strong}
        losses = {name: loss for name, loss in losses.items() if np.isfinite(loss)}
        if len(losses) < 2:
            return Model(record | {"status": "not_applicable", "reason": "nothing_to_combine"})
        chosen = [name for name, loss in losses.items() if loss <= (1 + _COMBINATION_MARGIN) * min(losses.values())]
        predictions, validated = (
            np.mean([getattr(fits[name], part) for name in chosen], axis=0)
            for part in ("predictions", "validation_predictions")
        )
        assert tuner.scorer
        fit = {"fold": tuner.round.label, "settings": {"members": chosen}, "trials": 0}
        combined.append(Fit(fit | {"validation_score": tuner.scorer.score(validated)}, predictions))
        members.update(chosen)
    inputs = [name for model in models if model.id in members for name in model.record["inputs"]]
    return _joined(record | {"inputs": list(dict.fromkeys(inputs))}, combined)

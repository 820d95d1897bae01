"""The study's design, its tuning and its methods paragraph, in words."""

import yaml

from baselines_report._base import TEMPLATES
from baselines_report._report.account import left_out as left_out  # Templates call it here.
from baselines_report._report.reading import Reading
from baselines_report._results.schema import ModelRecord


def task(r: Reading) -> list[str]:
    data, say = r.data, r.say
    sentences = [say("design.task", target=data.target, time=data.time, classes=say.listed(data.classes))]
    if len(data.classes) == 2:
        sentences.append(say("design.positive", label=data.classes[1]))
    sentences.append(say("design.unit" if data.unit else "design.no_unit", unit=data.unit, count=data.units))
    for kind in ("static", "past", "future"):
        if names := [feature.name for feature in data.features if feature.kind == kind]:
            sentences.append(say(f"design.{kind}", names=say.listed(names)))
    if data.season > 1:
        sentences.append(say("design.season", count=data.season))
    if data.transform:
        sentences.append(say("design.transform", transform=data.transform))
    if data.excluded_units:
        key = "design.excluded_named" if data.excluded else "design.excluded"
        sentences.append(say(key, count=data.excluded_units, names=say.listed(data.excluded, most=100)))
    return sentences


def split(r: Reading) -> list[str]:
    design, say = r.design, r.say
    sizes = [say("split.set", name=part.name, units=part.units) for part in r.test_sets]
    tested = say.listed(sizes) if len(sizes) > 1 else say("split.one_set", units=r.headline.units)
    sentences = [say(f"split.{design.split}", training=r.data.training_units, tested=tested, folds=design.folds)]
    if r.study.task != "forecast":
        return sentences + ([say("split.last")] if design.score == "last" else [])
    facts = {"time": r.data.time, **dict(design)}
    if design.rolling:
        sentences.append(say("split.rolling", **facts))
        if design.form == "history":
            key = "split.refit_each" if design.refits >= (design.origins or 0) else "split.refits"
            sentences.append(say(key, count=design.refits))
    elif design.given_origins:
        sentences.append(say("split.given", **facts))
    elif design.cutoff:
        sentences.append(say("split.cutoff_horizon" if design.fixed_horizon else "split.cutoff", **facts))
    else:
        sentences.append(say("split.typical" if design.split.marks_periods else "split.last_steps", **facts))
    if design.until:
        sentences.append(say("split.until", **facts))
    if design.dated and r.data.units > 1:
        sentences.append(say("split.dated"))
    if design.rounds > max(design.folds, 1):
        sentences.append(say("split.cohorts", count=design.rounds))
    if design.series_without_history:
        sentences.append(say("split.no_history", count=design.series_without_history))
    return sentences


def metric(r: Reading) -> list[str]:
    name = r.metric.name
    key = "within_folds" if r.definition.reads == "ranks" and r.metric.pooled and r.design.folds else None
    key = key or ("pooled" if r.metric.pooled else "per_unit")
    better = r.say("scoring.higher" if r.higher_is_better else "scoring.lower")
    return [r.say(f"scoring.{key}", metric=r.say(f"metric_long.{name}"), better=better)]


def formula(r: Reading) -> str:
    return (len(r.data.classes) == 2 and r.definition.binary_formula) or r.definition.formula


def symbols(r: Reading) -> list[str]:
    chosen = r.definition.symbols if formula(r) == r.definition.formula else "binary"
    sentences = [r.say(f"symbols.{chosen}", season=r.data.season)]
    if r.metric.transform:
        sentences.append(r.say("symbols.transformed", transform=r.metric.transform))
    if r.metric.scale != 1 and r.definition.power:
        sentences.append(r.say("symbols.scaled", scale=f"{r.metric.scale:,g}"))
    return sentences + undefined_rows(r)


def undefined_rows(r: Reading) -> list[str]:
    found = [(part.name, name, left) for part in r.test_sets for name, left in part.undefined.items()]
    return [r.say("symbols.undefined", metric=r.metric_name(m), test_set=part, **left) for part, m, left in found]


def searched(r: Reading) -> list[ModelRecord]:
    return [model for model in r.models.values() if any(fit.space_size for fit in model.fits)]


def tuning(r: Reading) -> list[str]:
    fits = [fit for model in searched(r) for fit in model.fits]
    if not fits:
        return [r.say("tuning.none")]
    validation = next((fit.validation for fit in fits if fit.validation), None)
    if not validation:
        return [r.say("tuning.impossible")]
    sentences = [r.say("tuning.budget", budget=r.study.budget), r.say(f"tuning.{validation.kind}", **dict(validation))]
    if validation.units < validation.of:
        sentences.append(r.say("tuning.sampled", **dict(validation)))
    sentences.append(r.say("tuning.per_fold" if r.design.folds else "tuning.refit"))
    supplied = [model.id for model in r.ran(None, "strong") if model.origin == "supplied"]
    return sentences + ([r.say("tuning.supplied", names=r.names(supplied))] if supplied else [])


def methods(r: Reading) -> tuple[list[str], list[str]]:
    """A paragraph to paste into a paper, and its references."""
    say, cited = r.say, []
    ran = [model for model in r.models.values() if model.status == "ok"]
    simple, strong = ([model.id for model in ran if model.role == role] for role in ("simple", "strong"))
    version = r.record.provenance.versions["baselines-report"]
    roles = {"simple": simple, "strong": strong}
    groups = [say(f"methods.{role}", count=len(ids), names=r.names(ids)) for role, ids in roles.items() if ids]
    candidates = say.listed([c.candidate for c in r.headline.comparisons], most=20)
    key = "methods.compared" if r.focus else "methods.evaluated"
    sentences = [say(key, candidates=candidates, groups=say.listed(groups), version=version)]
    sentences += split(r) + (tuning(r) if searched(r) else [])
    if {"ridge", "kernel", "boosting"} & set(strong):
        sentences.append(say("methods.sklearn"))
        cited.append("pedregosa")
    key = "methods.metric_pooled" if r.metric.pooled else "methods.metric"
    sentences.append(say(key, metric=say(f"metric_long.{r.metric.name}")))
    if r.definition.scaled:
        sentences.append(say("methods.mase"))
        cited.append("hyndman")
    if r.focus and r.by_chapter:
        sentences.append(say("methods.chapter", level=r.level, count=r.focus.resamples))
        cited.append("efron")
    elif r.focus:
        sentences.append(say("methods.interval", level=r.level))
        treatments = {"jackknife": r.metric.pooled, "batches": r.headline.in_time, "folds": r.design.folds}
        treatments["seeds"] = r.focus.seeds >= 3
        sentences += [say(f"methods.{name}") for name, applies in treatments.items() if applies]
        sentences.append(say("methods.guarded"))
        sentences += [say("methods.claims", count=r.focus.claims)] if r.focus.claims > 1 else []
        cited += ["berger", "johnson"]
    references = yaml.safe_load((TEMPLATES / "references.yml").read_text("utf-8"))
    return sentences, [references[name] for name in sorted(cited)]

"""The verdict in words: what it is, what decided it, and how far it reaches."""

from baselines_report._base import Record
from baselines_report._report import digits
from baselines_report._report.reading import Reading
from baselines_report._results.schema import ComparisonRecord, SetRecord


def _facts(r: Reading, part: SetRecord, comparison: ComparisonRecord) -> Record:
    scores = {model.id: model.score for model in part.models}
    return {
        "candidate": comparison.candidate,
        "baseline": r.name(comparison.baseline),
        "decider": r.name(comparison.decided_by),
        "metric": r.metric_name(),
        "score": r.with_unit(r.score(scores[comparison.candidate])),
        "baseline_score": r.with_unit(r.score(scores[comparison.baseline])),
        "difference": r.with_unit(r.difference(comparison.difference), difference=True),
        "span": r.span(r.interval(comparison)),
        "units": part.units,
        "basis": r.basis(part),
        "test_set": part.name,
    }


def headline(r: Reading, part: SetRecord, comparison: ComparisonRecord | None) -> str:
    if comparison is None:
        return r.say("verdict.none", baseline=r.name(part.strongest))
    key = comparison.verdict
    if r.by_chapter and key == "wins":
        key = "wins_strongest"
    elif key == "loses" and comparison.decided_by != comparison.baseline:
        key = "loses_other"
    return r.say(f"headline.{key}", **_facts(r, part, comparison))


def evidence(r: Reading, part: SetRecord, comparison: ComparisonRecord | None) -> list[str]:
    """The numbers behind the headline, and whatever decided it if they did not."""
    if comparison is None:
        model = part.model(part.strongest)
        low, high = map(r.score, model.interval)
        span = r.say("report.no_span" if None in model.interval else "report.span", level=r.level, low=low, high=high)
        score = r.with_unit(r.score(model.score))
        return [r.say("verdict.bar", metric=r.metric_name(), score=score, span=span, basis=r.basis(part))]
    facts = _facts(r, part, comparison)
    sentences = [r.say("verdict.numbers", **facts)]
    reason = "by_chapter" if r.by_chapter else comparison.reason
    if reason != "plain":
        key = "lost_to_other" if reason == "other_baseline" and comparison.verdict == "loses" else reason
        bound, one_sided = r.difference(comparison.deciding_bound), digits.level(1 - comparison.deciding_alpha)
        sentences.append(r.say(f"decided.{key}", **facts, bound=bound, level=one_sided))
    if comparison.constant_difference:
        sentences.append(r.say("verdict.constant"))
    return sentences


def absences(r: Reading) -> list[str]:
    """Baselines that the verdict does not cover."""
    by_status = {s: [m.id for m in r.models.values() if m.status == s] for s in ("failed", "off", "not_supplied")}
    return [r.say(f"verdict.{status}", baselines=r.names(models)) for status, models in by_status.items() if models]


def skills(r: Reading) -> str | None:
    if not r.focus:
        skill = r.models[r.headline.strongest].skill_vs_mean
        return r.say("verdict.baseline_skill", skill=digits.skill(skill)) if skill else None
    facts = {"skill": digits.skill(r.focus.skill), "skill_vs_mean": digits.skill(r.focus.skill_vs_mean)}
    key = "skills" if r.focus.skill_vs_mean is not None else "skill_alone"
    sentences = [r.say(f"verdict.{key}", **facts, candidate=r.focus.candidate)] if r.focus.skill is not None else []
    if (units := r.headline.units) > 1:
        metric = r.metric_name(r.metric.per_unit)
        sentences.append(r.say("verdict.units_won", won=r.focus.units_won, units=units, metric=metric))
    return " ".join(sentences)


def elsewhere(r: Reading) -> list[str]:
    """The verdicts that the headline leaves out: other candidates, and other test sets."""
    sentences = []
    others = [c for c in r.headline.comparisons if c is not r.focus]
    for verdict in ("wins", "undecided", "loses"):
        if names := [c.candidate for c in others if c.verdict == verdict]:
            sentences.append(r.say(f"others.{verdict}", names=r.say.listed(names, most=5), count=len(names)))
    for part in r.test_sets[1:4]:
        if comparison := r.comparison(part):
            verdict = r.say(f"verdict.{comparison.verdict}")
            sentences.append(r.say("others.test_set", **_facts(r, part, comparison), verdict=verdict))
    return sentences


def rules(r: Reading) -> list[str]:
    """How the verdict was reached, and what the other rule says."""
    focus, part = r.focus, r.headline
    assert focus
    sentences = [r.say("rule.higher" if r.higher_is_better else "rule.lower", metric=r.metric_name())]
    sentences.append(r.say("rule.chapter" if r.by_chapter else "rule.guarded", count=part.distinct_baselines))
    if len(part.comparisons) > 1 and not r.by_chapter:
        key = "rule.primary" if r.study.primary else "rule.several"
        sentences.append(r.say(key, count=len(part.comparisons), candidate=focus.candidate))
    disagreements = []
    for name, c in ((each.name, c) for each in r.test_sets for c in each.comparisons):
        if c.chapter_verdict != c.guarded_verdict and None not in c.bootstrap_interval:
            words = {"chapter": r.say(f"verdict.{c.chapter_verdict}"), "guarded": r.say(f"verdict.{c.guarded_verdict}")}
            disagreements.append(r.say("rule.disagree", candidate=c.candidate, test_set=name, **words))
    agreement = [] if None in focus.bootstrap_interval else [r.say("rule.agree")]
    return sentences + (disagreements[:4] or agreement)


def reach(r: Reading) -> list[str]:
    """What the verdict covers."""
    focus, part = r.focus, r.headline
    assert focus
    sentences = []
    if part.in_time:
        sentences.append(r.say("reach.in_time", units=part.units, moments=part.moments))
    elif focus.verdict == "wins":
        missed = digits.percent(1 - 0.05 ** (1 / part.units))
        sentences.append(r.say("reach.rare_failures", units=part.units, share=missed))
    if r.design.folds:
        sentences.append(r.say("reach.folds"))
    sentences.append(r.say("reach.seeds" if focus.seeds >= 3 else "reach.one_seed", count=focus.seeds))
    if focus.units_needed:
        needed = focus.units_needed
        rounded = int(float(f"{needed:.2g}")) if needed > 2 * part.units else needed
        sentences.append(r.say("reach.needed", count=rounded, units=part.units))
    if r.models[focus.candidate].labels_only and r.definition.reads != "labels":
        sentences.append(r.say("reach.labels_only", candidate=focus.candidate, metric=r.metric_name()))
    return sentences

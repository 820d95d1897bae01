"""The tables of rows, scores, verdicts and checks."""

from itertools import product

from baselines_report._report import digits
from baselines_report._report.account import counts
from baselines_report._report.model_tables import budgets, models, provenance
from baselines_report._report.reading import Reading
from baselines_report._report.table import Column, Row, Table, number_columns, text_columns
from baselines_report._results.schema import RAISED, TYPES, ModelRecord

_SETS_SIDE_BY_SIDE = 3
_FAILURES = {
    "weak": ("weak-baselines", "baseline-failed", "season-gaps"),
    "untuned": ("unequal-budget",),
    "means": ("few-units",),
    "borrowed": ("split-unverified", "unequal-inputs"),
}


def measures(r: Reading, model: ModelRecord) -> str:
    if model.status != "ok":
        return r.say(f"absent.{model.reason}", error=model.error)
    if model.note:
        return str(model.note)
    if model.origin != "built_in":
        return r.say(f"measures.{'candidate' if model.role == 'candidate' else model.origin}")
    grouped = model.id == "lookup" and r.design.form == "history" and model.inputs
    return r.say("measures.lookup_by" if grouped else f"measures.{model.usual_id}")


def baselines(r: Reading) -> Table:
    parts, rows = r.test_sets if len(r.test_sets) <= _SETS_SIDE_BY_SIDE else r.test_sets[:1], []
    titles = [part.name for part in parts] if len(r.test_sets) > 1 else [r.metric_heading()]
    columns = text_columns(r.say, model=25, measures=62 - 7 * len(parts))
    columns += [Column(title, 14 if len(parts) == 1 else 11, numeric=True) for title in titles]
    for name, model in r.models.items():
        if model.status in ("ok", "failed") or name in TYPES:
            scores = ["†" * (part.strongest == name) + r.score(part.model(name).score) for part in parts]
            cells = [r.label(name), measures(r, model), *scores]
            rows.append(Row(cells, r.say(f"role.{model.role}"), bold=name == r.headline.strongest))
    better = r.say("scoring.higher" if r.higher_is_better else "scoring.lower")
    caption = r.say("caption.baselines", metric=r.metric_heading(), better=better)
    return Table(caption, columns, rows, r.say("column.role"))


def _decimals(r: Reading, metric: str) -> int:
    smallest = min((abs(score) for model in r.ran() if (score := model.scores[metric])), default=None)
    return r.decimals if metric == r.metric.name else max(0, digits.decimals_for(smallest) - 1)


def metrics(r: Reading) -> Table | None:
    """Test sets stand side by side while they fit, and else one below the other."""
    decimals = {metric: _decimals(r, metric) for metric in r.headline.models[0].scores}
    if len(decimals) == 1 and len(r.test_sets) <= _SETS_SIDE_BY_SIDE:
        return None
    wide, rows = len(decimals) * len(r.test_sets) <= 6, []
    blocks = [r.test_sets] if wide else [[part] for part in r.test_sets]
    for block, model in product(blocks, [model for model in r.models.values() if model.status == "ok"]):
        cells = [digits.number(part.model(model.id).scores[m], decimals[m]) for part, m in product(block, decimals)]
        rows.append(Row([r.label(model.id), *cells], r.say(f"role.{model.role}") if wide else block[0].name))
    titles = [r.metric_heading(m) + f", {part.name}" * (len(blocks[0]) > 1) for part, m in product(blocks[0], decimals)]
    columns = text_columns(r.say, model=30) + [Column(title, max(12, 70 // len(titles)), True) for title in titles]
    return Table(r.say("caption.metrics"), columns, rows, r.say("column.role" if wide else "column.test_set"))


def verdicts(r: Reading) -> Table | None:
    rows = []
    for part in r.test_sets:
        group = r.say("report.against", test_set=part.name, baseline=r.name(part.strongest))
        for each in part.comparisons:
            numbers = [r.difference(each.difference), r.bracket(each.interval), r.bracket(each.bootstrap_interval)]
            won, verdict = f"{each.units_won:,} / {part.units:,}", r.say(f"verdict.{each.verdict}")
            rows.append(Row([each.candidate, *numbers, won, verdict], group))
    middle = number_columns(r.say, difference=12, guarded=21, bootstrap=21, won=16)
    columns = text_columns(r.say, candidate=19) + middle + text_columns(r.say, verdict=13)
    caption = r.say("caption.verdicts", metric=r.metric_heading(), level=r.level)
    return Table(caption, columns, rows, r.say("column.test_set")) if rows else None


def against(r: Reading) -> Table | None:
    if not r.focus:
        return None
    rows = []
    for each in sorted(r.focus.against, key=lambda each: -each.difference):
        numbers = [r.difference(each.difference), r.bracket(each.interval), digits.skill(each.skill)]
        strongest = each.baseline == r.focus.baseline
        rows.append(Row([r.label(each.baseline), *numbers, f"{each.units_won:,}"], bold=strongest))
    columns = text_columns(r.say, baseline=32) + number_columns(r.say, difference=15, guarded=25, skill=13, won=15)
    facts = {"candidate": r.focus.candidate, "test_set": r.headline.name, "units": r.headline.units}
    return Table(r.say("caption.against", metric=r.metric_heading(), level=r.level, **facts), columns, rows)


def checks(r: Reading) -> Table:
    rows = []
    for check in r.record.checks:
        names, text = [r.say(f"check.{check.code}"), r.say(f"outcome.{check.outcome}")], check.message
        rows.append(Row([*names, f"{text} {check.remedy}" if check.remedy else text], bold=check.outcome in RAISED))
    return Table(r.say("caption.checks"), text_columns(r.say, check=24, outcome=12, finding=64), rows)


def failures(r: Reading) -> Table:
    fired, rows = {check.code for check in r.raised_checks}, []
    strong = r.ran(None, "strong")
    tuned = sum(any(fit.trials for fit in model.fits) for model in strong)
    facts = {"simple": len(r.ran(None, "simple")), "strong": len(strong), "tuned": tuned, "budget": r.study.budget}
    supplied = [m.id for m in r.ran(None, "simple", "strong") if m.origin == "supplied"]
    answers = {
        "weak": "weak" if strong else "only_weak",
        "untuned": "untuned" if tuned else "none_tuned",
        "means": "means" if r.record.criteria[1].met else "no_claim",
        "borrowed": "supplied" if supplied else "borrowed",
    }
    for failure, codes in _FAILURES.items():
        answer: str = r.say(f"answer.{answers[failure]}", **facts, basis=r.basis(r.headline), names=r.names(supplied))
        raised = [r.say(f"check.{code}") for code in codes if code in fired]
        answer += f" {r.say('answer.but', names=r.say.listed([f'“{name}”' for name in raised]))}" if raised else ""
        rows.append(Row([r.say(f"failure.{failure}"), answer]))
    return Table(r.say("caption.failures"), text_columns(r.say, failure=36, answer=64), rows)


def criteria(r: Reading) -> Table:
    status = {True: "met", False: "unmet", None: "unknown"}
    found = r.record.criteria
    rows = [Row([r.say(f"criterion.{c.id}"), r.say(f"criterion.{status[c.met]}"), c.message]) for c in found]
    return Table(r.say("caption.criteria"), text_columns(r.say, criterion=42, status=14, evidence=44), rows)


_TABLES = (counts, baselines, metrics, budgets, verdicts, against, checks, failures, criteria, models, provenance)


def all_tables(r: Reading) -> dict[str, Table]:
    """The tables that this study has, by name, in the report's order."""
    return {build.__name__: table for build in _TABLES if (table := build(r))}

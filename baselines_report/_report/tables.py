"""The report's tables, as plain text cells that every format shares."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from baselines_report._base.types import Record
from baselines_report._checks.outcomes import RAISED
from baselines_report._report import digits
from baselines_report._report.design_text import searched
from baselines_report._report.reading import Reading

_SETS_SIDE_BY_SIDE = 3
_FAILURES = {
    "weak": ("weak-baselines", "baseline-failed", "season-gaps"),
    "untuned": ("unequal-budget",),
    "means": ("few-units",),
    "borrowed": ("split-unverified", "unequal-inputs"),
}


@dataclass(frozen=True)
class Column:
    title: str
    width: int
    """Relative to the other columns."""
    numeric: bool = False


@dataclass(frozen=True)
class Row:
    cells: list[str]
    group: str = ""
    bold: bool = False


@dataclass(frozen=True)
class Table:
    caption: str
    columns: list[Column]
    rows: list[Row] = field(default_factory=list)
    group_title: str = ""

    def grouped(self) -> Iterator[tuple[str | None, Row]]:
        """Each row, with its group's heading where a new group starts."""
        for index, row in enumerate(self.rows):
            yield (row.group if row.group and (not index or row.group != self.rows[index - 1].group) else None), row


def _columns(r: Reading, **widths: int) -> list[Column]:
    """A negative width marks a column of numbers."""
    return [Column(r.say(f"column.{key}"), abs(width), width < 0) for key, width in widths.items()]


def _role(r: Reading, model: Record) -> str:
    return r.say(f"role.{model['role']}")


def counts(r: Reading) -> Table:
    steps = r.study["counts"]
    mixed = r.design["split"] not in ("units", "fraction", "column_time")
    rows = [
        Row(
            [r.say("count.unscored_mixed" if key == "unscored" and mixed else f"count.{key}"), f"{value:,}"],
            bold=key == "scored",
        )
        for key, value in steps.items()
        if value or key == "scored"
    ]
    if len(r.test_sets) > 1 or r.headline["rows"] != steps["scored"]:
        rows += [Row([r.say("count.in_set", name=p["name"], units=p["units"]), f"{p['rows']:,}"]) for p in r.test_sets]
    return Table(r.say("caption.counts"), _columns(r, rows_kind=80, rows=-20), rows)


def measures(r: Reading, model: Record) -> str:
    if model["status"] != "ok":
        return r.say(f"absent.{model['reason']}", error=model.get("error"))
    if model["note"]:
        return str(model["note"])
    if model["origin"] != "built_in":
        return r.say(f"measures.{'candidate' if model['role'] == 'candidate' else model['origin']}")
    grouped = model["id"] == "lookup" and r.design["form"] == "history" and model["inputs"]
    return r.say("measures.lookup_by" if grouped else f"measures.{model['id']}")


def baselines(r: Reading) -> Table:
    parts = r.test_sets if len(r.test_sets) <= _SETS_SIDE_BY_SIDE else r.test_sets[:1]
    titles = [part["name"] for part in parts] if len(r.test_sets) > 1 else [r.metric_heading()]
    columns = _columns(r, model=25, measures=62 - 7 * len(parts)) + [
        Column(t, 14 if len(parts) == 1 else 11, True) for t in titles
    ]
    rows = []
    for index, model in enumerate(r.models.values()):
        optional = model["role"] == "strong" or model["id"] in ("drift", "seasonal")
        if model["status"] in ("ok", "failed") or not optional:
            marks = ["†" if part["strongest"] == model["id"] else "" for part in parts]
            scores = [mark + r.score(part["models"][index]["score"]) for part, mark in zip(parts, marks, strict=True)]
            rows.append(Row([r.label(model["id"]), measures(r, model), *scores], _role(r, model), bool(marks[0])))
    better = r.say("scoring.higher" if r.higher_is_better else "scoring.lower")
    caption = r.say("caption.baselines", metric=r.metric_heading(), better=better)
    return Table(caption, columns, rows, r.say("column.role"))


def metrics(r: Reading) -> Table | None:
    names = list(r.headline["models"][0]["scores"])
    if len(names) == 1 and len(r.test_sets) <= _SETS_SIDE_BY_SIDE:
        return None
    wide = len(names) * len(r.test_sets) <= 6
    blocks = [r.test_sets] if wide else [[part] for part in r.test_sets]
    decimals = {}
    for name in names:
        values = [abs(model["scores"][name]) for model in r.ran() if model["scores"][name]]
        decimals[name] = max(0, digits.decimals_for(min(values, default=None)) - 1)
    decimals[names[0]] = r.decimals
    rows = []
    for block in blocks:
        for index, model in enumerate(r.models.values()):
            if model["status"] == "ok":
                cells = [digits.number(p["models"][index]["scores"][n], decimals[n]) for p in block for n in names]
                rows.append(Row([r.label(model["id"]), *cells], _role(r, model) if wide else block[0]["name"]))
    titles = [
        f"{r.metric_heading(name)}, {part['name']}" if len(blocks[0]) > 1 else r.metric_heading(name)
        for part in blocks[0]
        for name in names
    ]
    columns = _columns(r, model=30) + [Column(title, max(12, 70 // len(titles)), True) for title in titles]
    return Table(r.say("caption.metrics"), columns, rows, r.say("column.role" if wide else "column.test_set"))


def _settings(settings: Record) -> str:
    return ", ".join(f"{name} {digits.setting(value)}" for name, value in settings.items())


def _chosen(r: Reading, model: Record) -> str:
    if model["id"] == "combination":
        texts = [r.names(fit["settings"]["members"]) for fit in model["fits"]]
    else:
        texts = [_settings(fit["settings"]) or digits.DASH for fit in model["fits"]]
    commonest = max(texts, key=texts.count)
    if texts.count(commonest) == len(texts):
        return commonest
    return r.say("tuning.commonest", settings=commonest, count=texts.count(commonest), total=len(texts))


def budgets(r: Reading) -> Table | None:
    rows = []
    for model in r.models.values():
        fits = model["fits"]
        if model in searched(r) or (model["id"] == "combination" and fits):
            scores = [fit["validation_score"] for fit in fits if fit["validation_score"] is not None]
            spent = digits.seconds(sum(fit["seconds"] for fit in fits)) if "seconds" in fits[0] else digits.DASH
            size, trials = fits[0].get("space_size"), max(fit["trials"] for fit in fits)
            space = (
                digits.DASH
                if size is None
                else r.say("tuning.exhausted" if fits[0]["exhausted"] else "tuning.size", count=size)
            )
            used = digits.DASH if size is None else f"{trials:,} / {r.study['budget']:,}"
            validated = r.score(sum(scores) / len(scores) if scores else None)
            rows.append(
                Row([r.label(model["id"]), used, space, spent, validated, _chosen(r, model)], r.say("tuning.measured"))
            )
    for model in r.models.values():
        if declared := model.get("declared"):
            trials = digits.DASH if declared["trials"] is None else f"{declared['trials']:,}"
            remark = declared["validation"] or (
                r.say("tuning.undeclared") if declared["trials"] is None else digits.DASH
            )
            cells = [model["id"], trials, digits.DASH, digits.seconds(declared["seconds"]), digits.DASH, remark]
            rows.append(Row(cells, r.say("tuning.as_declared")))
    columns = _columns(r, model=22, trials=-10, space=-11, seconds=-9, validation=-12, chosen=42)
    return (
        Table(r.say("caption.budgets", metric=r.metric_heading()), columns, rows, r.say("column.source"))
        if rows
        else None
    )


def verdicts(r: Reading) -> Table | None:
    rows = [
        Row(
            [
                c["candidate"],
                r.difference(c["difference"]),
                r.bracket(c["interval"]),
                r.bracket(c["bootstrap_interval"]),
                f"{c['units_won']:,} / {part['units']:,}",
                r.say(f"verdict.{c['verdict']}"),
            ],
            r.say("report.against", test_set=part["name"], baseline=r.name(part["strongest"])),
        )
        for part in r.test_sets
        for c in part["comparisons"]
    ]
    columns = _columns(r, candidate=19, difference=-12, guarded=-21, bootstrap=-21, won=-16, verdict=13)
    caption = r.say("caption.verdicts", metric=r.metric_heading(), level=r.level)
    return Table(caption, columns, rows, r.say("column.test_set")) if rows else None


def against(r: Reading) -> Table | None:
    if not r.focus:
        return None
    rows = [
        Row(
            [
                r.label(a["baseline"]),
                r.difference(a["difference"]),
                r.bracket(a["interval"]),
                digits.skill(a["skill"]),
                f"{a['units_won']:,}",
            ],
            bold=a["baseline"] == r.focus["baseline"],
        )
        for a in sorted(r.focus["against"], key=lambda a: -a["difference"])
    ]
    columns = _columns(r, baseline=32, difference=-15, guarded=-25, skill=-13, won=-15)
    facts = {"candidate": r.focus["candidate"], "test_set": r.headline["name"], "units": r.headline["units"]}
    return Table(r.say("caption.against", metric=r.metric_heading(), level=r.level, **facts), columns, rows)


def checks(r: Reading) -> Table:
    rows = [
        Row(
            [
                r.say(f"check.{c['code']}"),
                r.say(f"outcome.{c['outcome']}"),
                " ".join(filter(None, [c["message"], c["remedy"]])),
            ],
            bold=c["outcome"] in RAISED,
        )
        for c in r.record["checks"]
    ]
    return Table(r.say("caption.checks"), _columns(r, check=24, outcome=12, finding=64), rows)


def failures(r: Reading) -> Table:
    fired, rows = {check["code"] for check in r.raised_checks}, []
    facts = {
        "simple": len(r.ran(None, "simple")),
        "strong": len(r.ran(None, "strong")),
        "tuned": sum(any(fit["trials"] for fit in model["fits"]) for model in r.ran(None, "strong")),
        "budget": r.study["budget"],
        "basis": r.basis(r.headline),
    }
    supplied = [m["id"] for m in r.ran(None, "simple", "strong") if m["origin"] == "supplied"]
    answers = {
        "weak": "weak" if facts["strong"] else "only_weak",
        "untuned": "untuned" if facts["tuned"] else "none_tuned",
        "means": "means" if r.record["criteria"][1]["met"] else "no_claim",
        "borrowed": "supplied" if supplied else "borrowed",
    }
    for failure, codes in _FAILURES.items():
        answer: str = r.say(f"answer.{answers[failure]}", **facts, names=r.names(supplied))
        raised = [r.say(f"check.{code}") for code in codes if code in fired]
        answer += f" {r.say('answer.but', names=r.say.listed([f'“{name}”' for name in raised]))}" if raised else ""
        rows.append(Row([r.say(f"failure.{failure}"), answer]))
    return Table(r.say("caption.failures"), _columns(r, failure=36, answer=64), rows)


def criteria(r: Reading) -> Table:
    status = {True: "met", False: "unmet", None: "unknown"}
    rows = [
        Row([r.say(f"criterion.{c['id']}"), r.say(f"criterion.{status[c['met']]}"), c["message"]])
        for c in r.record["criteria"]
    ]
    return Table(r.say("caption.criteria"), _columns(r, criterion=42, status=14, evidence=44), rows)


def _implementation(r: Reading, model: Record) -> str:
    fit, parts = (model["fits"] or [{}])[0], []
    if model.get("formula"):
        parts.append(r.say("model.formula", formula=model["formula"]))
    if fit.get("parameters"):
        parts.append(r.say("model.parameters", settings=_settings(fit["parameters"])))
    if model.get("space"):
        space = "; ".join(
            f"{name}: {', '.join(map(digits.setting, values))}" for name, values in model["space"].items()
        )
        parts.append(r.say("model.space", space=space))
    fixed = {
        name: value
        for name, value in model.get("fixed", {}).items()
        if name not in ("seasonality", "memory") or r.data["season"] > 1
    }
    if fixed:
        parts.append(r.say("model.fixed", settings=_settings(fixed)))
    if fit.get("transform"):
        parts.append(r.say("model.transform", transform=fit["transform"]))
    if fit.get("features"):
        parts.append(r.say("model.features", names=r.say.listed(fit["features"])))
    parts += [r.say(f"model.{key}", count=fit[key]) for key in ("examples", "centres", "unadjusted") if fit.get(key)]
    if model["origin"] == "supplied":
        parts.append(r.say("model.supplied"))
    if model["id"] == "combination":
        parts.append(r.say("model.combination"))
    return " ".join(parts) or r.say("model.nothing")


def models(r: Reading) -> Table:
    rows, declared = [], [feature["name"] for feature in r.data["features"]]
    for model in r.models.values():
        if model["status"] == "ok":
            features = model["inputs"] or []
            inputs = [r.say("model.all_features")] if len(features) > 2 and set(features) == set(declared) else features
            if r.study["task"] == "forecast":
                pooled = r.design["form"] == "peers" and model["id"] in ("mean", "mean_strong", "lookup")
                inputs = [r.say("model.training_units" if pooled else "model.history"), *inputs]
            text = (
                r.say("model.unknown") if model["inputs"] is None else r.say.listed(inputs) or r.say("model.no_inputs")
            )
            rows.append(Row([r.label(model["id"]), text, _implementation(r, model)], _role(r, model)))
    return Table(
        r.say("caption.models"), _columns(r, model=22, inputs=19, implementation=59), rows, r.say("column.role")
    )


def provenance(r: Reading) -> Table:
    record = r.record["provenance"]
    rows = [Row([r.say("provenance.input", name=item["name"]), item["sha256"][:16]]) for item in record["inputs"]]
    rows += [
        Row(
            [
                r.say("provenance.software"),
                ", ".join(f"{name} {version}" for name, version in record["versions"].items()),
            ]
        ),
        Row([r.say("provenance.seed"), str(record["seed"])]),
        Row([r.say("provenance.created"), record["created"][:10]]),
    ]
    return Table(r.say("caption.provenance"), _columns(r, item=40, value=60), rows)


_TABLES: list[Callable[[Reading], Table | None]] = [
    counts, baselines, metrics, budgets, verdicts, against, checks, failures, criteria, models, provenance,
]  # fmt: skip


def all_tables(r: Reading) -> dict[str, Table]:
    """The tables that this study has, by name, in the report's order."""
    return {build.__name__: table for build in _TABLES if (table := build(r))}

"""The sentences of checks and pass criteria."""

from baselines_report._base.types import Record
from baselines_report._checks.outcomes import RAISED
from baselines_report._report import digits
from baselines_report._report.reading import Reading
from baselines_report._report.words import Words
from baselines_report._spec.schema import BASELINE_IDS


def _facts(say: Words, facts: Record) -> Record:
    def name(model: str) -> str:
        return say(f"name.{model}") if model in BASELINE_IDS else model

    spelled = {
        "baseline": name,
        "baselines": lambda models: say.listed([name(model) for model in models]),
        "names": say.listed,
        "share": digits.percent,
    }
    return {key: spelled[key](value) if key in spelled else value for key, value in facts.items()}


def check_message(say: Words, check: Record, most: int = 4) -> str:
    findings = check["findings"]
    sentences = [say(f"finding.{item['key']}", **_facts(say, item["facts"])) for item in findings[:most]]
    return " ".join(sentences + ([say("finding.more", count=len(findings) - most)] if len(findings) > most else []))


def check_remedy(say: Words, check: Record) -> str | None:
    raised = [item["key"] for item in check["findings"] if item["outcome"] in RAISED]
    return " ".join(dict.fromkeys(say(f"remedy.{key}") for key in raised)) or None


def add_messages(record: Record) -> Record:
    say = Reading(record).say
    for check in record["checks"]:
        check |= {"message": check_message(say, check), "remedy": check_remedy(say, check)}
    for criterion in record["criteria"]:
        criterion["message"] = say(f"evidence.{criterion['key']}", **_facts(say, criterion["facts"]))
    return record

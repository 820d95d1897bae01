"""The sentences of checks and pass criteria."""

from collections.abc import Callable

from baselines_report._base import Record
from baselines_report._report import digits
from baselines_report._report.reading import Reading
from baselines_report._report.words import Words
from baselines_report._results.schema import RAISED, Check, ResultsRecord


def _facts(say: Words, facts: Record, name: Callable[[str], str]) -> Record:
    spelled: Record = {"baseline": name, "names": say.listed, "share": digits.percent}
    spelled["baselines"] = lambda models: say.listed([name(model) for model in models])
    return {key: spelled[key](value) if key in spelled else value for key, value in facts.items()}


def check_message(say: Words, check: Check, name: Callable[[str], str] = str, most: int = 4) -> str:
    findings = check.findings
    sentences = [say(f"finding.{item.key}", **_facts(say, item.facts, name)) for item in findings[:most]]
    return " ".join(sentences + ([say("finding.more", count=len(findings) - most)] if len(findings) > most else []))


def check_remedy(say: Words, check: Check) -> str | None:
    raised = [item.key for item in check.findings if item.outcome in RAISED]
    return " ".join(dict.fromkeys(say(f"remedy.{key}") for key in raised)) or None


def add_messages(record: ResultsRecord) -> ResultsRecord:
    r = Reading(record)
    for check in record.checks:
        check.message, check.remedy = check_message(r.say, check, r.name), check_remedy(r.say, check)
    for criterion in record.criteria:
        criterion.message = r.say(f"evidence.{criterion.key}", **_facts(r.say, criterion.facts, r.name))
    return record

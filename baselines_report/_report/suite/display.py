"""A suite's verdict and tables, for a terminal and for a notebook."""

from baselines_report._report import display
from baselines_report._report.suite import tables, text
from baselines_report._report.suite.reading import SuiteReading


def _paragraphs(s: SuiteReading) -> list[str]:
    verdict = [text.headline(s), *text.evidence(s), *text.others(s)]
    raised = [(outcome, alert) for outcome in ("fail", "warn") for alert in text.alerts(s, outcome)]
    notes = [f"{s.say('outcome.' + outcome)} ({studies}): {message}" for outcome, (_, studies, message) in raised]
    return [*filter(None, map(" ".join, (verdict, text.omissions(s)))), *notes]


def as_text(s: SuiteReading) -> str:
    return display.plain(s.title, [tables.studies(s), tables.standings(s)], _paragraphs(s))


def as_html(s: SuiteReading) -> str:
    return display.html(s.title, [tables.studies(s), tables.standings(s)], _paragraphs(s))

"""Files that could be read, but perhaps not as their owner meant them."""

import re
from collections.abc import Iterator

import numpy as np

from baselines_report._checks.finding import Evidence, finding
from baselines_report._data.dataset import Dataset
from baselines_report._reading.cells import read_categories
from baselines_report._reading.dates import MIXED_OFFSETS
from baselines_report._reading.numbers import holds_numbers
from baselines_report._reading.spellings import two_spellings
from baselines_report._reading.totals import TOTAL
from baselines_report._schema import Finding
from baselines_report._spec.schema import Spec
from baselines_report._targets.supplied import Predicted

_NAMED_LIKE_A_DATE = "(?i)date|datum|day|month|week|time|^ds$|날짜|일자|일시"
_FIRST_SPREADSHEET_DAY = 25_000  # In 1968.
_LAST_SPREADSHEET_DAY = 55_000  # In 2050.
# Enough rows to tell a target of labels from one of numbers.
_SAMPLE_ROWS = 200
# Facts that can be a unit's id, which an anonymous report does not show.
_IDENTIFYING_FACTS = {"columns", "spelling", "other_spelling"}


def doubtful_reading(evidence: Evidence) -> Iterator[Finding]:
    spec = evidence.spec
    data = evidence.inputs.dataset
    findings = [
        *_guesses(evidence),
        *_kept_totals(spec, data),
        *_two_spellings(spec, data),
        *_in_times(spec, data),
        *_in_features(data),
        *data.target.doubts(spec, data.sheet, data.y),
        *_in_predictions(evidence),
    ]
    yield from map(_without_ids, findings) if spec.report.anonymous else findings
    yield finding("pass", "read_plainly")


def _without_ids(item: Finding) -> Finding:
    facts = {key: "…" if key in _IDENTIFYING_FACTS else value for key, value in item.facts.items()}
    return finding(item.outcome, item.key, **facts)


def _guesses(evidence: Evidence) -> Iterator[Finding]:
    """What the readers had to guess, in the data and in the files of predictions."""
    inputs = evidence.inputs
    if inputs.dataset.sheet.like_tabs:
        yield finding("warn", "like_sheets", count=inputs.dataset.sheet.like_tabs + 1)
    for doubt in (*inputs.dataset.sheet.doubts, *inputs.doubts):
        yield finding("warn", doubt.key, **doubt.facts)


def _kept_totals(spec: Spec, data: Dataset) -> Iterator[Finding]:
    naming = dict(data.keys)
    first = data.sheet.columns[0]
    used = [data.target.name, *(feature.name for feature in data.features)]
    is_unused_text = first not in used and data.sheet.frame.dtypes.iloc[0].kind == "O"
    # The first column usually names a table's rows, even where the spec does not use it.
    if not spec.is_forecast and is_unused_text and data.sheet.columns.count(first) == 1:
        naming[first] = data.labels(first)
    for column, labels in naming.items():
        if len(labels.names) > 2 and (totals := list(filter(TOTAL.fullmatch, labels.names))):
            yield finding("warn", "total_unit", column=column, label=totals[0])


def _two_spellings(spec: Spec, data: Dataset) -> Iterator[Finding]:
    """Among units, series, categories and classes. Other ids only tell rows apart, however they are spelled."""
    grouping = [data.sheet.find(name) for name in (spec.data.unit, spec.data.series) if name]
    categories = [feature.name for feature in data.features if feature.scale == "category"]
    top = data.sheet.take(np.arange(min(len(data), _SAMPLE_ROWS)))
    target = [data.target.name] if data.target.class_names and not holds_numbers(top, data.target.name) else []
    for column in filter(None, [*grouping, *categories, *target]):
        as_read = None if spec.report.anonymous else data.keys.get(column)
        if pair := two_spellings((as_read or read_categories(data.sheet, column)).names):
            yield finding("warn", "two_spellings", column=column, spelling=pair[0], other_spelling=pair[1])


def _in_times(spec: Spec, data: Dataset) -> Iterator[Finding]:
    if not data.clock:
        return
    column = data.time_columns[0]
    may_be_dates = not data.clock.dated and not spec.data.date_format and re.search(_NAMED_LIKE_A_DATE, column)
    if may_be_dates and data.time.min() > _FIRST_SPREADSHEET_DAY and data.time.max() < _LAST_SPREADSHEET_DAY:
        yield finding("warn", "serial_dates", column=column)
    if spec.data.seasons[0] > 1 and str(data.clock.home) == str(MIXED_OFFSETS):
        yield finding("warn", "no_local_clock")


def _in_features(data: Dataset) -> Iterator[Finding]:
    for feature, values in zip(data.features, data.x.T, strict=True):
        if np.isnan(values[0]) and np.isnan(values).all():
            yield finding("warn", "empty_feature", column=feature.name)
        if doubt := feature.doubt():
            yield finding("warn", doubt, column=feature.name)


def _in_predictions(evidence: Evidence) -> Iterator[Finding]:
    spec, inputs = evidence.spec, evidence.inputs
    for name, joined in inputs.supplied.items():
        predicted = Predicted(values=joined.runs[0], labels_only=joined.labels_only, of_positive=joined.of_positive)
        yield from joined.doubts
        yield from inputs.target.doubts_about(name, predicted, spec, inputs.plan.truth.y)

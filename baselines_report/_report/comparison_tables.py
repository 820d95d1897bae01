"""The tables of paired differences and verdicts."""

from baselines_report._report import digits
from baselines_report._report.reading import Reading
from baselines_report._report.table import Column, Row, Table, number_columns, text_columns
from baselines_report._report.verdict_text import deciding_level, is_overruled
from baselines_report._results.schema import ComparisonRecord


def _deciding(r: Reading, comparison: ComparisonRecord) -> str:
    """The interval that decided, where it is not the plain one against the strongest baseline."""
    if not is_overruled(r, comparison):
        return ""
    interval = r.bracket(comparison.deciding_interval)
    if None in comparison.deciding_interval:
        interval = r.say("report.reaching", bound=r.difference(comparison.deciding_bound))
    key = "report.deciding" if comparison.decided_by == comparison.baseline else "report.deciding_other"
    return r.say(key, interval=interval, level=deciding_level(comparison), baseline=r.name(comparison.decided_by))


def _finished(r: Reading, table: Table) -> Table:
    """The column of deciding intervals stays only if a row needs it."""
    title = r.say("column.deciding")
    position = [column.title for column in table.columns].index(title)
    if not any(row.cells[position] for row in table.rows):
        return table.without(title)
    return Table(f"{table.caption} {r.say('caption.deciding')}", table.columns, table.rows, table.group_title)


def overview(r: Reading) -> Table | None:
    """The leading candidate on every test set."""
    if len(r.test_sets) < 2:
        return None
    rows = []
    for part in r.test_sets:
        cells = [r.say("report.sized", name=part.name, count=part.units), r.label(part.strongest)]
        cells.append(r.score(part.model(part.strongest).score))
        if each := r.comparison(part):
            difference = f"{r.gap(part, each.candidate, each.baseline)} {r.bracket(r.interval(each))}"
            cells += [r.score(part.model(each.candidate).score), difference, _deciding(r, each)]
            cells.append(r.say(f"verdict.{each.verdict}"))
        rows.append(Row(cells))
    columns = text_columns(r.say, sized_set=21, strongest=27) + number_columns(r.say, its_score=11)
    if not r.focus:
        return Table(r.say("caption.overview_alone", metric=r.metric_heading()), columns, rows)
    columns += [Column(r.label(r.focus.candidate), 12, True)]
    columns += [Column(r.say("column.with_interval", level=r.level), 26, True)]
    columns += number_columns(r.say, deciding=19) + text_columns(r.say, verdict=13)
    caption = r.say("caption.overview", metric=r.metric_heading(), candidate=r.focus.candidate)
    return _finished(r, Table(caption, columns, rows))


def verdicts(r: Reading) -> Table | None:
    rows = []
    for part in r.test_sets:
        key = "report.against" if len(r.test_sets) > 1 or not r.paper else "report.against_alone"
        group = r.say(key, test_set=part.name, baseline=r.name(part.strongest))
        for each in part.comparisons:
            intervals = [r.interval(each)] if r.paper else [each.interval, each.bootstrap_interval]
            cells = [r.label(each.candidate), r.gap(part, each.candidate, each.baseline), *map(r.bracket, intervals)]
            cells += [_deciding(r, each), f"{each.units_won:,} / {part.units:,}", r.say(f"verdict.{each.verdict}")]
            rows.append(Row(cells, group))
    columns = text_columns(r.say, candidate=19) + number_columns(r.say, difference=13) + [_interval_column(r)]
    columns += [] if r.paper else number_columns(r.say, bootstrap=21)
    columns += number_columns(r.say, deciding=21, won=14) + text_columns(r.say, verdict=14)
    caption = r.say("caption.verdicts", metric=r.metric_heading(), level=r.level)
    return _finished(r, Table(caption, columns, rows, r.say("column.test_set"))) if rows else None


def _interval_column(r: Reading) -> Column:
    return Column(r.say("column.interval" if r.paper else "column.guarded", level=r.level), 22, numeric=True)


def against(r: Reading) -> Table | None:
    if not r.focus:
        return None
    rows, candidate = [], r.focus.candidate
    for each in sorted(r.focus.against, key=lambda each: -each.difference):
        strongest = each.baseline == r.focus.baseline
        interval = r.interval(r.focus) if strongest and r.paper else each.interval
        numbers = [r.gap(r.headline, candidate, each.baseline), r.bracket(interval), digits.skill(each.skill)]
        rows.append(Row([r.label(each.baseline), *numbers, f"{each.units_won:,}"], bold=strongest))
    columns = text_columns(r.say, baseline=32) + number_columns(r.say, difference=15) + [_interval_column(r)]
    columns += number_columns(r.say, skill=11, won=17)
    facts = {"candidate": candidate, "where": r.where(r.headline.name), "units": r.headline.units}
    return Table(r.say("caption.against", metric=r.metric_heading(), level=r.level, **facts), columns, rows)

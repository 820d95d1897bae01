"""What was read, and what was left out, as a table and in words."""

from baselines_report._report.reading import Reading
from baselines_report._report.table import Row, Table, number_columns, text_columns


def counts(r: Reading) -> Table:
    split, rows = r.design.split, []
    for key, count in r.study.counts:
        mixed = key == "unscored" and not (split.one_holdout or split.marks_periods)
        if count or key == "scored":
            label = r.say(f"count.{key}_mixed" if mixed else f"count.{key}")
            rows.append(Row([label, f"{count:,}"], bold=key == "scored"))
    if len(r.test_sets) > 1 or r.headline.rows != r.study.counts.scored:
        rows += [Row([r.say("count.in_set", name=p.name, units=p.units), f"{p.rows:,}"]) for p in r.test_sets]
    return Table(r.say("caption.counts"), text_columns(r.say, rows_kind=80) + number_columns(r.say, rows=20), rows)


def left_out(r: Reading) -> list[str]:
    """Rows that a typing error could have dropped."""
    counts, labels = r.study.counts, r.say.listed([f"“{label}”" for label in r.design.unnamed_labels], most=5)
    sentences = [r.say("design.unnamed", labels=labels)] if labels else []
    return sentences + ([r.say("design.missing_target", count=counts.missing_target)] if counts.missing_target else [])

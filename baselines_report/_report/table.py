"""A table as plain text cells, which every format shares."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from baselines_report._report.words import Words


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


def text_columns(say: Words, **widths: int) -> list[Column]:
    return [Column(say(f"column.{key}"), width) for key, width in widths.items()]


def number_columns(say: Words, **widths: int) -> list[Column]:
    return [Column(say(f"column.{key}"), width, numeric=True) for key, width in widths.items()]

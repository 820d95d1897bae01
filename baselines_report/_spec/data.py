"""The keys that say how to read the data, and the rules between them."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from baselines_report._base import Fault, limits
from baselines_report._spec.fields import Count, Section, Text, Texts

Transform = Literal["log", "log10", "log1p"]


class Reading(Section):
    sheet: Text | None = None
    """A workbook's sheet, by name or by number from 1."""
    header: Count | None = None
    """The number of the row that holds the column names, from 1."""
    layout: Literal["long", "wide"] = "long"
    """wide: a time column, then one column per unit."""
    missing: Texts = []
    """Further values that mean 'missing', such as -200."""
    encoding: Text | None = None
    """The text encoding, such as cp949. Default: UTF-8."""
    decimal: Literal[".", ","] | None = None
    """The decimal mark, where the file leaves it open."""
    date_format: Text | None = None
    """A strptime format such as %d/%m/%Y, where the file leaves it open."""


def _two_files_or_one(value: Any) -> Any:
    if isinstance(value, dict) and set(value) != {"train", "test"}:
        raise ValueError("separate files are written {train: FILE, test: FILE}")
    return value


class Data(Reading):
    path: Annotated[Text | dict[str, Text], AfterValidator(_two_files_or_one)] | None = None
    """A CSV, TSV, xlsx or Parquet file, or {train: FILE, test: FILE}."""
    unit: Text | None = None
    """The column of independent units: cells, patients, regions."""
    series: Text | None = None
    """The column that tells a unit's several series apart."""
    time: Annotated[Texts, Field(max_length=2)] = []
    """The column of numbers or dates, or [date column, time-of-day column]."""
    frequency: Text | None = None
    """The time grid (h, D, B, W, MS, QS, YS, 15min, or a number), so that gaps count as steps."""
    id: Texts = []
    """Tables: the columns that, with the unit, identify a row."""
    target: Text
    """The column to predict."""
    features: Texts = []
    """Input columns, or patterns such as fp_*. In a forecast they are constant per series."""
    past_features: Texts = []
    """Forecasts: inputs seen up to the origin only."""
    future_features: Texts = []
    """Forecasts: inputs known ahead."""
    categorical: Texts = []
    """Features to read as categories even though they hold numbers."""
    season: Annotated[int, Field(ge=1, le=limits.SEASON)] = 1
    """Steps in one seasonal cycle."""
    transform: Transform | None = None
    """Baselines model the transformed target."""
    positive: Text | None = None
    """Two classes: the label that a single probability refers to. Default: the larger."""
    exclude: Texts = []
    """Units to leave out."""


def reading_conflicts(data: Data) -> Iterator[Fault]:
    if data.layout == "wide" and not data.time:
        yield Fault("data.layout", "a wide table needs its time column.", "Add data.time.")

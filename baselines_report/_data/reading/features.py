"""The declared inputs, as one matrix of numbers and category codes."""

from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Literal

import numpy as np

from baselines_report._base import Array, Faults, refusal
from baselines_report._data.reading.cells import read_categories
from baselines_report._data.reading.numbers import holds_numbers, read_numbers
from baselines_report._data.reading.sheet import Sheet, folded
from baselines_report._spec.schema import Spec

Kind = Literal["static", "past", "future"]
_KEYS: dict[Kind, str] = {"static": "features", "past": "past_features", "future": "future_features"}


@dataclass(frozen=True)
class Feature:
    name: str
    kind: Kind
    levels: tuple[str, ...] | None = None
    """A categorical feature's labels. Its values are positions in them."""


def expand(patterns: list[str], columns: list[str]) -> list[str]:
    """The columns that names or patterns such as fp_* stand for."""
    found: list[str] = []
    for pattern in patterns:
        named = [c for c in columns if c == pattern] or [c for c in columns if folded(c) == folded(pattern)]
        found += named or sorted(c for c in columns if fnmatchcase(folded(c), folded(pattern)))
    return list(dict.fromkeys(found))


def declare(spec: Spec, sheet: Sheet, reserved: dict[str, str], faults: Faults) -> dict[str, Kind]:
    """Each feature's column and kind. ``reserved`` maps the columns that would leak to their role."""
    kinds: dict[str, Kind] = {}
    for kind, key in _KEYS.items():
        for pattern in getattr(spec.data, key):
            with faults.gather():
                allowed = [column for column in sheet.columns if column not in reserved]
                matches = [] if sheet.find(pattern) else expand([pattern], allowed)
                for column in matches or [sheet.require(pattern, f"data.{key}")]:
                    if column in reserved:
                        cause = f"'{column}' is {reserved[column]}, so it cannot be an input."
                        raise refusal(f"data.{key}", cause, "Remove it from the list.")
                    if kinds.setdefault(column, kind) != kind:
                        cause = f"'{column}' is also under data.{_KEYS[kinds[column]]}."
                        raise refusal(f"data.{key}", cause, "List it once.")
    for name in spec.data.categorical:
        if not expand([name], list(kinds)):
            faults.add("data.categorical", f"'{name}' is not a declared feature.", "Add it to data.features.")
    return kinds


def read_features(spec: Spec, sheet: Sheet, kinds: dict[str, Kind], faults: Faults) -> tuple[list[Feature], Array]:
    categorical = expand(spec.data.categorical, list(kinds))
    features, values = [], np.empty((len(sheet.frame), len(kinds)))
    for index, (column, kind) in enumerate(kinds.items()):
        if column in categorical or not holds_numbers(sheet, column):
            labels = read_categories(sheet, column)
            features.append(Feature(column, kind, tuple(labels.names)))
            values[:, index] = np.where(labels.codes < 0, np.nan, labels.codes)
        else:
            features.append(Feature(column, kind))
            with faults.gather():
                remedy = "If the column holds categories, list it under data.categorical."
                values[:, index] = read_numbers(sheet, column, remedy=remedy)
    return features, values

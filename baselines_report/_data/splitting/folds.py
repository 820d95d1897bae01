"""What every split becomes: folds for the baselines, and the truth for the scorer alone."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from typing import Self, TypeAlias

import numpy as np

from baselines_report._base.types import Array, Record
from baselines_report._data.reading.cells import Labels
from baselines_report._data.splitting.panel import Cases, Panel


@dataclass(frozen=True)
class SeriesFold:
    train: Panel
    """All that a fit across series may use."""
    query: Cases
    peers: Cases | None = None
    """With held-out units: the same forecasts, asked of the training units."""
    peer_y: Array | None = None

    def __len__(self) -> int:
        return len(self.query.time)


@dataclass(frozen=True)
class TableFold:
    x: Array  # (training rows, features)
    y: Array  # (training rows,), on the modelling scale, or class positions
    query: Array  # (query rows, features)

    def __len__(self) -> int:
        return len(self.query)


Fold: TypeAlias = SeriesFold | TableFold


@dataclass(frozen=True)
class Truth:
    """The scored rows, in the order of the folds' queries. Forecast fields are empty for a table."""

    row: Array
    y: Array
    unit: Array
    fold: Array
    origin: Array
    """The origin's time."""
    origin_slot: Array
    rank: Array
    step: Array
    """Slots after the origin."""
    scale: Array
    """MASE's denominator, if the spec asks for MASE."""

    def __len__(self) -> int:
        return len(self.row)

    def take(self, rows: Array | slice) -> Self:
        columns = (getattr(self, field.name) for field in fields(self))
        return type(self)(*(column[rows] if len(column) else column for column in columns))

    @classmethod
    def join(cls, parts: list[Self]) -> Self:
        if len(parts) == 1:
            return parts[0]
        columns = ([getattr(part, field.name) for part in parts] for field in fields(cls))
        return cls(*(np.concatenate(column) if column else np.empty(0, int) for column in columns))


@dataclass(frozen=True)
class Validation:
    folds: list[Fold]
    truth: Truth
    design: Record


@dataclass(frozen=True)
class Round:
    """One tuning, and the folds on which the chosen settings are then refitted."""

    label: str | None
    folds: list[Fold]
    validation: Callable[[], Validation]
    training_rows: Callable[[], Array]


@dataclass(frozen=True)
class Plan:
    rounds: list[Round]
    truth: Truth
    test_set: Labels
    """Of each scored row."""
    fold_names: list[str]
    """Cross-validation's folds, which ``truth.fold`` points into; else empty."""
    design: Record
    counts: dict[str, int]
    """Why each row of the data is, or is not, scored."""


def deal(units: Array, count: int, seed: int, strata: Array | None = None) -> list[Array]:
    """Deals units into folds like shuffled cards, which spreads each stratum evenly."""
    order = np.random.default_rng(seed).permutation(len(units))
    if strata is not None:
        order = order[np.argsort(strata[order], kind="stable")]
    return [np.sort(units[order[index::count]]) for index in range(min(count, len(units)))]


def sample(items: Array, most: int, seed: int) -> Array:
    if len(items) <= most:
        return items
    return items[np.sort(np.random.default_rng(seed).choice(len(items), most, replace=False))]

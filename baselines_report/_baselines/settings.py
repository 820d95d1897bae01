"""A baseline's settings: the values that each accepts, and the spaces that are searched."""

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass
from typing import Any, NamedTuple, TypeAlias

Settings: TypeAlias = dict[str, Any]
Space: TypeAlias = dict[str, list[Any]]


@dataclass(frozen=True)
class Domain:
    """The values that a setting accepts: these words and, if there is a ``lowest``, a range of numbers."""

    words: tuple[str, ...] = ()
    _: KW_ONLY
    whole: bool = False
    lowest: float | None = None
    highest: float = 1e9

    def __contains__(self, value: object) -> bool:
        if isinstance(value, str):
            return value in self.words
        if self.lowest is None or not isinstance(value, int | float):
            return False
        if self.whole and not isinstance(value, int):
            return False
        return self.lowest <= value <= self.highest

    def __str__(self) -> str:
        kind = "a whole number" if self.whole else "a number"
        numbers = [] if self.lowest is None else [f"{kind} from {self.lowest:g} to {self.highest:g}"]
        return " or ".join([*numbers, *self.words])


WINDOW = Domain(("all", "half"), whole=True, lowest=1)
COUNT = Domain(("all",), whole=True, lowest=1)
FRACTION = Domain(("none",), lowest=1e-6, highest=1)
POSITIVE = Domain(lowest=1e-15, highest=1e15)


class Setting(NamedTuple):
    default: Any
    """Its value in the family's simple form, and wherever a search does not name it."""
    domain: Domain
    in_trials: Any = None
    """A cheaper value for tuning, where the default is known to be better."""
    scales: str | None = None
    """A setting that it multiplies. Where that one is searched, trials keep the default."""


def ladder(values: Iterable[float], below: float) -> list[int]:
    """The values rounded to distinct whole numbers, in order, keeping those from 1 to under ``below``."""
    return sorted({round(value) for value in values if 1 <= round(value) < below})

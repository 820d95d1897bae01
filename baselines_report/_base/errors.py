"""Errors that tell the user where a fault is, what caused it, and what to do."""

import difflib
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple


class Fault(NamedTuple):
    where: str
    cause: str
    remedy: str

    def __str__(self) -> str:
        return f"{self.where}: {self.cause}\n  {self.remedy}"


class InputError(ValueError):
    """One or more faults in a spec, its data or its predictions."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


class RenderError(RuntimeError):
    """Quarto is missing or failed. The results and the ``.qmd`` are kept."""


def refusal(where: str, cause: str, remedy: str) -> InputError:
    return InputError(Fault(where, cause, remedy))


class Faults:
    """Gathers the faults of independent steps, so that the user sees them all at once."""

    def __init__(self) -> None:
        self.found: list[Fault] = []

    def add(self, where: str, cause: str, remedy: str) -> None:
        self.found.append(Fault(where, cause, remedy))

    @contextmanager
    def gather(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.found.extend(error.faults)

    def raise_any(self) -> None:
        if self.found:
            raise InputError(*dict.fromkeys(self.found))


def examples(values: Iterable[object], most: int = 5) -> str:
    """The first few values, and how many more there are."""
    items = list(values)
    shown = ", ".join(shortened(item) for item in items[:most])
    return shown if len(items) <= most else f"{shown} and {len(items) - most:,} more"


def printable(text: str) -> str:
    """Text that cannot steer a terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "?", text)


def shortened(value: object, most: int = 80) -> str:
    text = str(value)
    return text if len(text) <= most else f"{text[:most]}…"


def suggestion(name: str, choices: Sequence[str]) -> str:
    """A remedy that offers the nearest valid name, or else lists the valid ones."""
    by_lower_case = {choice.lower(): choice for choice in choices}
    near = difflib.get_close_matches(name.lower()[:200], by_lower_case, n=1)
    if near:
        return f"Did you mean '{by_lower_case[near[0]]}'?"
    return f"Use one of: {examples(choices, 25)}." if choices else "Remove it."


def first_line(error: Exception) -> str:
    return f"{type(error).__name__}: {str(error).strip().partition(chr(10))[0][:200]}"

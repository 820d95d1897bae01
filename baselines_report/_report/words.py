"""The message catalogues. Messages are plain text; each output format escapes them as a whole."""

from collections.abc import Sequence
from functools import cache
from string import Formatter
from typing import Any

import yaml

from baselines_report._base import TEMPLATES


@cache
def catalogue(language: str) -> dict[str, str]:
    loader, paths = getattr(yaml, "CBaseLoader", yaml.BaseLoader), (TEMPLATES / "messages" / language).glob("*.yml")
    groups = [group for path in sorted(paths) for group in yaml.load(path.read_text("utf-8"), loader).items()]
    return {f"{group}.{key}": message for group, messages in groups for key, message in messages.items()}


class _Formatter(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        """``{n:unit|units}`` gives '1 unit' or '1,428 units'; ``{name:^}`` starts with a capital."""
        if "|" in format_spec:
            return f"{value:,} {format_spec.split('|')[value != 1]}"
        if format_spec == "^":
            return capitalised(value)
        return f"{value:,}" if isinstance(value, int) else str(value)


def capitalised(text: str) -> str:
    """A word with capitals of its own, such as sMAPE, keeps them."""
    return text[:1].upper() + text[1:] if isinstance(text, Term) and text.partition(" ")[0].islower() else text


class Term(str):
    """The toolkit's own word, which may take a capital. The user's names never change."""


class Words:
    def __init__(self, language: str, variants: Sequence[str] = ()) -> None:
        """A message ``key@variant`` stands in for ``key``; earlier variants win."""
        self.language, self.variants, self.messages = language, variants, catalogue(language)

    def __call__(self, key: str, /, **facts: Any) -> str:
        keys = [*(f"{key}@{variant}" for variant in self.variants), key]
        message = self.messages[next((name for name in keys if name in self.messages), key)]
        return Term(_Formatter().vformat(message, (), facts))

    def listed(self, items: Sequence[str], most: int = 8) -> str:
        if len(items) > most:
            return self("list.more", items=", ".join(items[:most]), count=len(items) - most)
        if len(items) < 2:
            return items[0] if items else ""
        text = self("list.last", items=", ".join(items[:-1]), last=items[-1])
        return text if isinstance(items[0], Term) else str(text)

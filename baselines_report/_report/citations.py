"""Citations. They travel through plain text as marks, which each format then writes in its own way."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache

import yaml

from baselines_report._base import TEMPLATES, Faults, refusal, suggestion
from baselines_report._spec.schema import Options, Spec

# Unicode noncharacters. A mark that opens with the second names its authors in the sentence.
_ASIDE, _NAMED, _END = "\ufdd0", "\ufdd1", "\ufdd2"
_KEY = r"\w+(?:[:.#$%&+?~/-]+\w+)*"
_MARK = re.compile(rf"( ?{_ASIDE}|{_NAMED})({_KEY}(?:;{_KEY})*){_END}")
_IN_PROSE = re.compile(rf"\[@{_KEY}(?:; *@{_KEY})*\]|(?<![\w\\@])@{_KEY}", re.ASCII)
_ENTRY = re.compile(r"(?im)^\s*@(?!comment|string|preamble)\w+\s*[{(]\s*([^\s,]+)\s*,")


@cache
def _sources() -> dict[str, list[str]]:
    return dict(yaml.safe_load((TEMPLATES / "references.yml").read_text("utf-8")))


def sources_of(method: str, variants: Sequence[str] = ()) -> list[str]:
    """The keys of a built-in baseline's, a metric's, a method's or a library's sources."""
    names = [*(f"{method}@{variant}" for variant in variants), method]
    return [f"br-{key}" for key in next((_sources()[name] for name in names if name in _sources()), [])]


def mark(keys: Iterable[str]) -> str:
    """To follow the words that it supports."""
    joined = ";".join(dict.fromkeys(keys))
    return f" {_ASIDE}{joined}{_END}" if joined else ""


def keys_in_prose(text: str) -> list[str]:
    return [key for found in _IN_PROSE.findall(text) for key in re.findall(f"@({_KEY})", found)]


def marked(text: str, known: Collection[str]) -> str:
    """Turns @key and [@key; @other] into marks. Any other @ stays text."""

    def replaced(match: re.Match[str]) -> str:
        keys = keys_in_prose(match[0])
        opening = _ASIDE if match[0].startswith("[") else _NAMED
        return f"{opening}{';'.join(keys)}{_END}" if all(key in known for key in keys) else match[0]

    return _IN_PROSE.sub(replaced, text) if known else text


def restored(markdown: str, known: Collection[str]) -> str:
    """Lifts the escape from each \\@key that the bibliography has. Pandoc reads the rest, page numbers included."""
    return re.sub(rf"(?<!\w)\\@({_KEY})", lambda m: m[0][1:] if m[1] in known else m[0], markdown, flags=re.ASCII)


def written(text: str, plain: Callable[[str], str], cite: Callable[[list[str], bool], str]) -> str:
    """Text with marks in one format. ``cite`` gets the keys, and whether the sentence names the authors."""
    first, *rest = _MARK.split(text)
    marks = zip(rest[::3], rest[1::3], rest[2::3], strict=True)
    return plain(first) + "".join(cite(keys.split(";"), kind == _NAMED) + plain(after) for kind, keys, after in marks)


def unmarked(text: str) -> str:
    """For formats with no list of references."""
    return written(text, str, lambda keys, named: keys[0] if named else "")


def keys_of(bibliography: str) -> set[str]:
    return set(_ENTRY.findall(bibliography))


def _models(spec: Spec) -> dict[str, Options]:
    models = {f"baselines.{name}": options for name, options in spec.baselines if isinstance(options, Options)}
    for key, listed in (("baselines.extra", spec.baselines.extra), ("candidates", spec.candidates)):
        models |= {f"{key}[{index}]": Options(note=m.note, cite=m.cite) for index, m in enumerate(listed)}
    return models


def own_texts(spec: Spec) -> dict[str, str]:
    """The spec's prose, by its key."""
    texts = {"description": spec.description, "baselines.physics.not_applicable": spec.baselines.physics.not_applicable}
    texts |= {f"{key}.note": model.note for key, model in _models(spec).items()}
    return {key: text for key, text in texts.items() if text}


def checked_bibliography(spec: Spec, text: str | None, discussion: str) -> str | None:
    """The user's BibTeX, once every citation is known to be in it."""
    faults, known = Faults(), sorted(keys_of(text or ""))
    wanted = {f"{key}.cite": model.cite for key, model in _models(spec).items()}
    if text is not None:
        _refuse_broken(text)
        for key, prose in (own_texts(spec) | {"report.discussion": discussion}).items():
            # A bare @word may be a handle, but one that opens a bracket can only be a citation.
            wanted[key] = [name for aside in re.findall(r"\[@[^\]\n]*\](?!\()", prose) for name in keys_in_prose(aside)]
    for where, keys in wanted.items():
        for key in keys:
            if text is None:
                faults.add(where, f"there is no bibliography to find '{key}' in.", "Add report.bibliography.")
            elif key not in known:
                faults.add(where, f"the bibliography has no entry '{key}'.", suggestion(key, known))
            elif not re.fullmatch(_KEY, key):
                faults.add(where, f"Quarto cannot cite the key '{key}'.", "Use letters, digits, '-', '_' and ':'.")
    faults.raise_any()
    # Reference managers note where each PDF lies, under its owner's name.
    return (
        re.sub(r"(?im)^\s*(file|owner|local-url)\s*=.*[},]\s*,\s*$", "", text)
        if text and spec.report.anonymous
        else text
    )


def _refuse_broken(text: str) -> None:
    entries = list(_ENTRY.finditer(text))
    if not entries:
        raise refusal("report.bibliography", "it holds no BibTeX entry.", "Export your references as BibTeX.")
    for entry, end in zip(entries, [*(each.start() for each in entries[1:]), len(text)], strict=True):
        braces = re.findall(r"(?<!\\)[{}]", re.sub(r"(?m)^\s*%.*", "", text[entry.start() : end]))
        if braces.count("{") > braces.count("}"):
            raise refusal("report.bibliography", f"the entry '{entry[1]}' has an unclosed brace.", "Close it.")

"""Reads a spec from YAML or a dict, and places each fault on its line."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any, get_args

import yaml
from pydantic import BaseModel, ValidationError

from baselines_report._base import Fault, Faults, InputError, Record, limits, refusal, shortened, suggestion
from baselines_report._spec.rules import conflicts
from baselines_report._spec.schema import Spec

_YAML_REMEDY = "Indent with spaces, close every bracket, and put quotes around text that holds ': ', '#', '%' or '`'."


@dataclass
class SpecFile:
    """Where a spec came from: the base of its paths, and the line of each key."""

    folder: Path
    name: str = "spec"
    lines: dict[str, int] = field(default_factory=dict)

    def resolve(self, path: str) -> Path:
        return self.folder / Path(path).expanduser()

    @contextmanager
    def locating(self) -> Iterator[None]:
        """Adds the file and line to faults that name only a key."""
        try:
            yield
        except InputError as error:
            raise InputError(*map(self._locate, error.faults)) from None

    def _locate(self, fault: Fault) -> Fault:
        if not self.lines or ", " in fault.where:
            return fault
        key = fault.where
        while key not in self.lines and (parent := re.sub(r"(\.[^.\[]*|\[\d+\])$", "", key)) != key:
            key = parent
        if key in self.lines:
            return fault._replace(where=f"{self.name}, line {self.lines[key]}, {fault.where}")
        return fault._replace(where=f"{self.name}, {fault.where}") if key in Spec.model_fields else fault


def read_spec(source: str | PathLike[str] | Mapping[str, Any], schema: type[Spec]) -> tuple[Spec, SpecFile]:
    content, file, found = read_content(source, schema)
    return validated(content, file, schema, found), file


def read_content(
    source: str | PathLike[str] | Mapping[str, Any], schema: type[Spec]
) -> tuple[Record, SpecFile, list[Fault]]:
    """The keys as they were written, and the faults that do not stop their validation."""
    faults = Faults()
    if isinstance(source, Mapping):
        file, content = SpecFile(Path.cwd()), dict(source)
    else:
        file = SpecFile(Path(source).parent, Path(source).name)
        content = _parse(read_text(Path(source), str(source), limits.SPEC_BYTES), schema, file, faults)
    return content, file, faults.found


def validated(content: Record, file: SpecFile, schema: type[Spec], found: list[Fault]) -> Spec:
    faults = Faults()
    faults.found += found
    with file.locating():
        try:
            spec = schema.model_validate(content)
        except ValidationError as error:
            faults.found += _explain(error, schema)
        else:
            faults.found += conflicts(spec)
        faults.raise_any()
    if spec.data.layout == "wide" and not spec.data.unit:
        spec.data.unit = "unit"
    spec.report.audience = spec.report.audience or ("course" if "course" in (*content, *file.lines) else "lab")
    return spec


def read_text(path: Path, where: str, most_bytes: int) -> str:
    try:
        with path.open("rb") as stream:
            content = stream.read(most_bytes + 1)
        if len(content) > most_bytes:
            raise refusal(where, f"{path.name} is above the limit of {most_bytes:,} bytes.", "Shorten it.")
        return content.decode("utf-8-sig")
    except OSError as error:
        raise refusal(where, f"cannot read {path}: {error.strerror}.", "Check the path.") from None
    except UnicodeDecodeError:
        raise refusal(where, f"{path.name} is not UTF-8 text.", "Save it as UTF-8.") from None


def _parse(text: str, schema: type[Spec], file: SpecFile, faults: Faults) -> Any:
    try:
        _refuse_deep_nesting(text, file.name)
        root = yaml.compose(text, yaml.BaseLoader)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        where = f"{file.name}, line {mark.line + 1}" if mark else file.name
        cause = getattr(error, "problem", None) or getattr(error, "reason", "")
        raise refusal(where, f"not valid YAML: {cause}.", _YAML_REMEDY) from None
    if not isinstance(root, yaml.MappingNode):
        raise refusal(file.name, "it holds no 'key: value' lines.", "Start one with `baselines-report init`.")
    return _Builder(schema, file, faults).build(root, "", 0)


def _too_deep(where: str) -> InputError:
    return refusal(where, f"nested beyond the limit of {limits.SPEC_DEPTH} levels.", "Flatten the spec.")


def _refuse_deep_nesting(text: str, name: str) -> None:
    depth = 0
    for event in yaml.parse(text, yaml.BaseLoader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > limits.SPEC_DEPTH:
            raise _too_deep(name)


@dataclass
class _Builder:
    """Turns YAML nodes into text, lists and dicts. It counts them, since aliases can multiply."""

    schema: type[Spec]
    file: SpecFile
    faults: Faults
    values: int = 0

    def build(self, node: yaml.Node, key: str, depth: int) -> Any:
        self.values += 1
        if depth > limits.SPEC_DEPTH:
            raise _too_deep(self.file.name)
        if self.values > limits.SPEC_VALUES:
            cause = f"it expands beyond the limit of {limits.SPEC_VALUES:,} values."
            raise refusal(self.file.name, cause, "Put long lists of units in a column of the data.")
        self.file.lines.setdefault(key, node.start_mark.line + 1)
        if isinstance(node, yaml.SequenceNode):
            return [self.build(item, f"{key}[{i}]", depth + 1) for i, item in enumerate(node.value)]
        return self._mapping(node, key, depth) if isinstance(node, yaml.MappingNode) else node.value

    def _mapping(self, node: yaml.MappingNode, key: str, depth: int) -> dict[str, Any]:
        content: dict[str, Any] = {}
        for name_node, value in node.value:
            name = name_node.value if isinstance(name_node, yaml.ScalarNode) else "?"
            path, line = f"{key}.{name}".lstrip("."), name_node.start_mark.line + 1
            if name in content:
                cause = f"the key is repeated; it is also on line {self.file.lines[path]}."
                self.faults.add(f"{self.file.name}, line {line}, {path}", cause, "Keep one of them.")
            self.file.lines.setdefault(path, line)
            unset = isinstance(value, yaml.ScalarNode) and not value.style and value.value in ("", "~", "null")
            content[name] = None if unset else self.build(value, path, depth + 1)
        # An empty key means its default, but an unknown one must still be refused.
        known = _keys_at(self.schema, re.findall(r"[^.\[\]]+", key))
        return {name: value for name, value in content.items() if value is not None or name not in known}


def _section_in(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_section_in, get_args(annotation))), None)


def _keys_at(section: type[BaseModel] | None, location: list[Any]) -> list[str]:
    for part in location:
        if section and not str(part).isdigit():
            known = section.model_fields.get(part)
            section = _section_in(known.annotation) if known else None
    return list(section.model_fields) if section else []


def _explain(error: ValidationError, schema: type[Spec]) -> list[Fault]:
    faults: dict[str, Fault] = {}
    for detail in error.errors():
        # Pydantic appends the branch of a union to the location; keep the keys alone.
        location = [p for p in detail["loc"] if not re.match(r"\w+-\w+\[|constrained-|(literal|dict|list)\[", str(p))]
        key = "".join(f"[{p}]" if isinstance(p, int) else f".{p}" for p in location).lstrip(".")
        got = shortened(repr(detail["input"]))
        if detail["type"] == "extra_forbidden":
            cause, remedy = "unknown key.", suggestion(str(location[-1]), _keys_at(schema, location[:-1]))
        elif detail["type"] == "missing":
            cause, remedy = "this key is required.", f"Add '{location[-1]}: …'."
        elif detail["type"] == "model_type":
            cause, remedy = f"got {got}.", f"Give keys here: {', '.join(_keys_at(schema, location))}."
        else:
            remedy = detail["msg"].removeprefix("Value error, ").replace("Input should be", "It must be")
            cause, remedy = f"got {got}.", f"{remedy[0].upper()}{remedy[1:]}."
        if key in faults:
            remedy = f"{faults[key].remedy} Or: {remedy[0].lower()}{remedy[1:]}"
        faults[key] = Fault(key or "spec", cause, remedy)
    return list(faults.values())

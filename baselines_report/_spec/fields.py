"""Field types that accept the short forms people write in YAML."""

from datetime import date
from os import PathLike
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, WithJsonSchema

from baselines_report._spec.descriptions import describe_keys


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", json_schema_extra=describe_keys, allow_inf_nan=False, defer_build=True)


def defaults() -> Any:
    """The default of a section. An instance would have its validator built on import, and slow the start."""
    return Field({}, validate_default=True)


def _as_text(value: Any) -> Any:
    """A number, date or path as text. Anything else is left for validation."""
    return str(value) if isinstance(value, int | float | date | PathLike) else value


def _as_list(value: Any) -> Any:
    """A sequence as a list, and a single value as a list of one."""
    return list(value) if isinstance(value, list | tuple | range) else [value]


def _as_setting(value: Any) -> Any:
    """A number where the text spells one, else a word; None and false are the word 'none'."""
    if not isinstance(value, str):
        return "none" if value is None or value is False else value
    for number in (int, float):
        try:
            return number(value)
        except ValueError:
            continue
    word = value.lower()
    return "none" if word in ("null", "~", "false") else word


def shorthand(key: str, accepted: Any) -> BeforeValidator:
    """A validator that lets `kernel: false` stand for `kernel: {enabled: false}`, and the like."""

    def in_full(value: Any) -> Any:
        return {key: value} if isinstance(value, bool | str) else value

    return BeforeValidator(in_full, json_schema_input_type=accepted)


_SCALAR = {"type": ["string", "number", "boolean"]}

Text = Annotated[str, Field(min_length=1), BeforeValidator(_as_text), WithJsonSchema(_SCALAR)]
Texts = Annotated[list[Text], BeforeValidator(_as_list, json_schema_input_type=Text | list[Text])]
Setting = Annotated[Any, BeforeValidator(_as_setting), WithJsonSchema(_SCALAR)]
Choices = Annotated[
    list[Setting], Field(min_length=1), BeforeValidator(_as_list, json_schema_input_type=Setting | list[Setting])
]
Count = Annotated[int, Field(ge=1, le=10**9)]

"""Writes a short, commented spec to start from."""

import json
import os
import re
from pathlib import Path
from typing import Any

from baselines_report._base.errors import refusal
from baselines_report._base.paths import TEMPLATES
from baselines_report._commands.guesses import Guess, Guesser
from baselines_report._data.reading.files import read_file
from baselines_report._spec.schema import Reading

_FORMULAS = {
    "power law": "p0 * {x}^p1",
    "exponential": "p0 + p1*exp(-p2*{x})",
    "Arrhenius, if the variable is in kelvin": "p0 * exp(-Ea/(8.314*{x}))",
    "logistic": "p0 / (1 + exp(-p1*({x} - p2)))",
    "square root plus linear": "p0 - p1*sqrt({x}) - p2*{x}",
}
_HINTS = {
    "unit": "the independent unit, such as a cell or patient",
    "id": "with the unit, it identifies a row",
    "features": "keep only what is known when predicting",
    "frequency": "missing dates still count as steps",
    "cutoff": "the last observed time",
    "horizon": "steps ahead",
    "date_format": "the day or the month may come first",
    "missing": "it looks like a code for 'no value'",
}
_BLANK = Guess(
    "forecast",
    {"unit": "cell", "time": "cycle", "target": "capacity"},
    {"column": "split", "cutoff": 200},
    variable="cycle",
)


class _Comment(str):
    """The toolkit's own words, which need no quotes."""


def _yaml(value: Any) -> str:
    if isinstance(value, _Comment):
        return value
    if isinstance(value, list):
        return f"[{', '.join(map(_yaml, value))}]"
    text = str(value)
    plain = re.fullmatch(r"[\w.][\w./ ()*^+-]*", text) and text != "null" and text == text.strip()
    return text if plain else json.dumps(text, ensure_ascii=False)


def write_starter(output: Path, data: Path | None, target: str | None, sheet: str | None, encoding: str | None) -> None:
    import jinja2

    guess, reading, path = _BLANK, Reading(sheet=sheet, encoding=encoding), "data.csv"
    if data:
        guess = Guesser(read_file(data, reading, "data"), target).run()
        nearby = data.resolve().is_relative_to(output.resolve().parent.parent)
        path = Path(os.path.relpath(data.resolve(), output.resolve().parent) if nearby else data.resolve()).as_posix()
    variable = guess.variable or "x"
    variable = variable if re.fullmatch(r"[^\W\d]\w*", variable) else f"`{variable}`"
    environment = jinja2.Environment(finalize=_yaml, trim_blocks=True, keep_trailing_newline=True)
    environment.filters["comment"] = _Comment
    text = environment.from_string((TEMPLATES / "starter" / "study.yml").read_text("utf-8")).render(
        guess=guess,
        title=data.name.partition(".")[0] or "My study" if data else "My study",
        given={"path": path, **reading.model_dump(exclude_defaults=True)},
        mark=_Comment("guess" if data else "example"),
        hints=_HINTS,
        formulas={name: formula.format(x=variable) for name, formula in _FORMULAS.items()},
    )
    try:
        output.parent.mkdir(parents=True, exist_ok=True)
        with output.open("x", encoding="utf-8") as stream:
            stream.write(text)
    except OSError as error:
        raise refusal(
            f"{output}, output", f"cannot create it: {error.strerror}.", "Choose another file with -o."
        ) from None

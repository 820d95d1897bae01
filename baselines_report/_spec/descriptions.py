"""Puts the docstrings of a spec's keys into its JSON Schema.

Pydantic can do so, but it reads the source as each class is made, which slows the start of every command and worker.
"""

import ast
import inspect
import sys
from functools import cache
from itertools import pairwise

from pydantic import BaseModel

from baselines_report._base import Record


def describe_keys(schema: Record, section: type[BaseModel]) -> None:
    for owner in section.__mro__[: section.__mro__.index(BaseModel)]:
        docstrings = _docstrings(owner.__module__).get(owner.__name__, {})
        for name in docstrings.keys() & schema["properties"]:
            schema["properties"][name].setdefault("description", docstrings[name])


@cache
def _docstrings(module: str) -> dict[str, dict[str, str]]:
    """By class and attribute."""
    statements = ast.parse(inspect.getsource(sys.modules[module])).body
    return {each.name: _of_attributes(each) for each in statements if isinstance(each, ast.ClassDef)}


def _of_attributes(definition: ast.ClassDef) -> dict[str, str]:
    docstrings = {}
    for statements in pairwise(definition.body):
        match statements:
            case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(text))):
                docstrings[name] = inspect.cleandoc(text)
    return docstrings

"""Compare a new model with simple and strong baselines, and report the verdict."""

from typing import TYPE_CHECKING, Any

from baselines_report._imports import import_quickly as _import

if TYPE_CHECKING:
    from baselines_report._api.arrays import from_arrays
    from baselines_report._api.evaluation import evaluate
    from baselines_report._api.results import Results
    from baselines_report._api.run import run
    from baselines_report._base.errors import InputError, RenderError
    from baselines_report._scoring.compare import compare

__version__ = "0.3.0"
__all__ = ["InputError", "RenderError", "Results", "compare", "evaluate", "from_arrays", "run"]

# Imported on first use, so that `baselines-report --help` does not wait for pandas.
_HOMES = {"InputError": "_base.errors", "RenderError": "_base.errors", "compare": "_scoring.compare"}
_HOMES |= {"Results": "_api.results", "evaluate": "_api.evaluation", "from_arrays": "_api.arrays", "run": "_api.run"}


def __getattr__(name: str) -> Any:
    if name == "course":
        return _import(f"{__name__}.course")
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(_import(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "course"]

"""What every stage shares: errors, limits, paths and type names."""

import os
from importlib.resources import files
from pathlib import Path
from typing import Any, TypeAlias

import platformdirs
from numpy.typing import NDArray

from baselines_report._base.errors import (
    Fault,
    Faults,
    InputError,
    examples,
    first_line,
    refusal,
    shortened,
    suggestion,
)

Array: TypeAlias = NDArray[Any]
Record: TypeAlias = dict[str, Any]
TEMPLATES = Path(str(files("baselines_report.templates")))


def cache_folder() -> Path:
    return Path(os.environ.get("BASELINES_REPORT_CACHE") or platformdirs.user_cache_dir("baselines-report"))

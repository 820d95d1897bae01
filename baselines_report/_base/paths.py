"""Where the templates and the user's cache are."""

import os
from importlib.resources import files
from pathlib import Path

import platformdirs

TEMPLATES = Path(str(files("baselines_report.templates")))


def cache_folder() -> Path:
    return Path(os.environ.get("BASELINES_REPORT_CACHE") or platformdirs.user_cache_dir("baselines-report"))

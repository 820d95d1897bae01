"""What runs in a worker process on this machine. It starts before the numerical libraries are loaded."""

import gc
import math
import os
import shutil
import signal
from contextlib import suppress
from functools import cache, lru_cache
from multiprocessing.connection import Connection
from pathlib import Path
from threading import Thread
from typing import Any

import joblib
from joblib.externals.loky import process_executor

from baselines_report._imports import import_quickly


def start(lifeline: Connection, folder: str) -> None:
    # Ctrl-C reaches every process of the terminal. The parent answers it, and ends its workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # loky would take the study's data and folds for a leak, and restart the worker again and again.
    process_executor._MAX_MEMORY_LEAK_SIZE = math.inf
    Thread(target=_end_with_parent, args=(lifeline, folder), daemon=True).start()


def _end_with_parent(lifeline: Connection, folder: str) -> None:
    """Nothing is ever sent on the lifeline. The system closes it when the parent ends, however that happens."""
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    shutil.rmtree(folder, ignore_errors=True)
    os._exit(1)


def run(workspace: Path, task: Any) -> Any:
    """The task's attempts."""
    attempts = _load(workspace).run(task)
    _freeze_imports()
    return attempts


@cache
def _freeze_imports() -> None:
    """Once the first task has loaded the libraries, the garbage collector may pass over them."""
    gc.freeze()


@lru_cache(maxsize=1)
def _load(path: Path) -> Any:
    """The arrays are mapped from the file, so all workers share one copy of the data."""
    tasks = import_quickly("baselines_report._fitting.tasks")
    return tasks.Workspace(*joblib.load(path, mmap_mode="c"))

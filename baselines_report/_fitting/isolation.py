"""What a trial runs under: one thread and no warnings. The process is left as it was found."""

import sys
import warnings
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from functools import cache, lru_cache
from importlib import import_module
from threading import Lock, current_thread, main_thread

import numpy as np
from threadpoolctl import ThreadpoolController

from baselines_report._imports import import_quickly


class _SharedByThreads:
    """Holds the warning filters and thread limits of a whole process, while any of its threads runs a trial.

    If each of a cluster's threads saved and restored them, one would restore what another had set. So they are set
    when the first thread comes in, and restored when the last one leaves. A thread of its own does both, because
    threadpoolctl lets only the thread that has limited OpenBLAS lift the limit.
    """

    def __init__(self) -> None:
        self._lock = Lock()
        self._trials = 0
        self._changes = ExitStack()
        self._limited: ThreadpoolController | None = None

    @contextmanager
    def held(self, pools: ThreadpoolController) -> Iterator[None]:
        with self._lock:
            if not self._trials:
                self._keeper = ThreadPoolExecutor(1)
                self._changes.enter_context(warnings.catch_warnings(action="ignore"))
            if pools is not self._limited:
                self._keeper.submit(lambda: self._changes.enter_context(pools.limit(limits=1))).result()
                self._limited = pools
            self._trials += 1
        try:
            yield
        finally:
            with self._lock:
                self._trials -= 1
                if not self._trials:
                    self._limited = None
                    with self._keeper:
                        self._keeper.submit(self._changes.close).result()


_SHARED = _SharedByThreads()


@contextmanager
def isolated(libraries: tuple[str, ...]) -> Iterator[None]:
    """One thread prevents oversubscription, and keeps sums in the same order on a machine of any size."""
    _load(libraries)
    pools = _thread_pools(len(sys.modules))
    with ExitStack() as stack:
        if current_thread() is main_thread():
            stack.enter_context(warnings.catch_warnings(action="ignore"))
        else:
            stack.enter_context(_SHARED.held(pools))
        stack.enter_context(pools.limit(limits=1))  # Some limits, such as OpenMP's, belong to the calling thread.
        stack.enter_context(np.errstate(all="ignore"))
        if libraries:  # The user's estimator may ask for n_jobs.
            stack.enter_context(import_module("joblib").parallel_config("sequential"))
        yield


@cache
def _load(libraries: tuple[str, ...]) -> None:
    """So that their thread pools can be limited, and an import is not charged to a trial."""
    for module in libraries:
        with suppress(ImportError, OSError):  # The attempt reports it.
            import_quickly(module)


@lru_cache(maxsize=1)
def _thread_pools(modules_loaded: int) -> ThreadpoolController:
    """The search for them is slow, and is repeated only after an import, which can bring more."""
    return ThreadpoolController()

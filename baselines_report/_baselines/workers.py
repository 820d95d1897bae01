"""Runs tasks in this process, on all cores, or on a Dask cluster, with the same results."""

import warnings
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import ExitStack, suppress
from importlib import import_module
from typing import Any, Self

from threadpoolctl import ThreadpoolController

from baselines_report._base import refusal
from baselines_report._baselines.protocol import Baseline
from baselines_report._baselines.settings import Settings
from baselines_report._baselines.tasks import Attempt, Shared, Task, attempts

_CONNECT_SECONDS = 3
_WORKER_SECONDS = 30
_RESENDS = 3
_controllers: dict[tuple[str, ...], ThreadpoolController] = {}


def _run(number: int, baseline: Baseline, settings: list[Settings], shared: Shared) -> tuple[int, list[Attempt]]:
    # Loaded here so that an import is not charged to a trial, and its thread pools are known below.
    for module in baseline.libraries:
        with suppress(ImportError, OSError):  # The attempt reports it.
            import_module(module)
    if baseline.libraries not in _controllers:
        _controllers[baseline.libraries] = ThreadpoolController()
    # One thread a task: no oversubscription, and sums in the same order on any machine size.
    with _controllers[baseline.libraries].limit(limits=1):
        return number, attempts(baseline, settings, shared)


class Workers:
    def __init__(self, jobs: int | None, scheduler: str | None) -> None:
        self.jobs, self.scheduler = jobs, scheduler
        self._client: Any = None
        self._parallel: Any = None
        self._shared: list[Shared] = []
        self._connection, self._pool = ExitStack(), ExitStack()

    def __enter__(self) -> Self:
        if self.scheduler:
            self._client = self._connection.enter_context(_connect(self.scheduler))
        return self

    def __exit__(self, *error: object) -> None:
        self._pool.close()
        self._connection.close()

    def share(self, folds: list[Shared], worthwhile: bool) -> None:
        """Opens the pool for tasks on these folds. Small work stays here unless workers were asked for."""
        self._pool.close()
        self._parallel, self._shared = None, folds
        if not self._client and (self.jobs == 1 or not (self.jobs or worthwhile)):
            return
        from joblib import Parallel, parallel_config

        if self._client:
            self._pool.enter_context(parallel_config(_dask_backend(self._client, folds)))
        else:
            self._pool.enter_context(parallel_config("loky", inner_max_num_threads=1))
            # The pool replaces a worker that has grown large, between tasks. Nothing is lost.
            self._pool.enter_context(warnings.catch_warnings())
            warnings.filterwarnings("ignore", "A worker stopped while some jobs")
        jobs = -1 if self._client else self.jobs or -1
        self._parallel = self._pool.enter_context(Parallel(jobs, return_as="generator_unordered", batch_size=1))

    def run(self, tasks: Sequence[Task]) -> Iterator[tuple[int, list[Attempt]]]:
        """Each task's position and result, as they finish."""
        if self._parallel is None:
            yield from (_run(number, *task) for number, task in enumerate(tasks))
            return
        from joblib import delayed

        waiting = dict(enumerate(tasks))
        for resends_left in reversed(range(_RESENDS + 1)):
            try:
                for number, result in self._parallel([delayed(_run)(n, *task) for n, task in waiting.items()]):
                    del waiting[number]
                    yield number, result
                return
            except CancelledError:
                # A worker left with the only copy of the data.
                if not (self._client and resends_left):
                    raise
                self.share(self._shared, worthwhile=True)


def _dask_backend(client: Any, folds: list[Shared]) -> Any:
    from joblib._dask import DaskDistributedBackend

    class Remote(DaskDistributedBackend):
        def effective_n_jobs(self, n_jobs: int) -> int:
            # For a cluster with one thread, joblib would do the work in this process.
            return max(2, int(super().effective_n_jobs(n_jobs)))

    return Remote(client=client, scatter=folds)


def _connect(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError:
        raise refusal("--scheduler", "Dask is not installed.", "Run: pip install 'dask[distributed]'") from None
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError):
        remedy = "Check that the scheduler runs, and the address (tcp://HOST:8786). Or leave the option out."
        raise refusal("--scheduler", f"no Dask scheduler answers at {address}.", remedy) from None
    from baselines_report._baselines.cache import code_version

    try:
        client.wait_for_workers(1, timeout=_WORKER_SECONDS)
        versions = set(client.run(code_version).values())
    except Exception as error:  # Workers without this package fail in many ways.
        versions = {f"{type(error).__name__}"}
    if versions != {code_version()}:
        client.close()
        cause = "the cluster has no worker, or its workers run another version of baselines-report."
        raise refusal("--scheduler", cause, "Install the same packages on every worker as here.")
    return client

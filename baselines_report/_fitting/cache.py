"""A cache of fitted baselines, keyed by everything that their predictions depend on."""

import json
import tempfile
from contextlib import suppress
from dataclasses import fields, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from baselines_report._base import Record, cache_folder
from baselines_report._baselines.base import Problem
from baselines_report._data.splitting import Plan
from baselines_report._fitting.configure import ConfiguredBaseline
from baselines_report._fitting.tune import Fit, Tuner
from baselines_report._fitting.versions import versions
from baselines_report._inputs.base import Arrays, Representation
from baselines_report._schema import FitRecord, Trial
from baselines_report._spec.schema import Spec

_MOST_BYTES = 2_000_000_000
# Listing a large cache is slow, so it is trimmed only after it has grown by this share of its size.
_SLACK = 0.05


def fingerprint(*parts: Any) -> str:
    import joblib

    return str(joblib.hash(parts, "sha1"))


class CacheKeys:
    """A key is made of the data and the folds' own indices, so it does not matter how the spec came by them."""

    def __init__(self, spec: Spec, plan: Plan, problem: Problem, prepared: dict[str, Record]) -> None:
        self.spec = spec
        self.plan = plan
        self.problem = problem
        self.prepared = prepared
        self._baselines: dict[str, str] = {}

    def of_round(self, tuner: Tuner, baselines: list[ConfiguredBaseline]) -> dict[str, str]:
        """Each baseline's key. The user's code can change unseen, so what rests on it has none."""
        built_in = [configured for configured in baselines if not configured.own]
        if self.problem.user_metric:
            built_in = [configured for configured in built_in if not configured.tuned]
        test = fingerprint(tuner.label, [ref.indices for ref in tuner.test_folds])
        validation = _of_validation(tuner) if any(map(tuner.validates, built_in)) else None
        return {
            each.id: fingerprint(self._of_baseline(each), test, validation if tuner.validates(each) else None)
            for each in built_in
        }

    @cached_property
    def _of_study(self) -> str:
        # Each baseline adds its own options. The rest of what is left out serves only to refuse a spec.
        problem = replace(self.problem, options=None, features=[], columns=[], folder=Path())  # type: ignore[arg-type]
        features = [_identity(feature) for feature in self.problem.features]
        metric = self.spec.metric.model_dump(exclude={"label", "also"})
        return fingerprint(self.plan.cutter.arrays(), problem, features, metric)

    def _of_baseline(self, configured: ConfiguredBaseline) -> str:
        if configured.id not in self._baselines:
            baseline = configured.baseline
            self._baselines[configured.id] = fingerprint(
                self._of_study,
                versions(baseline.libraries),
                baseline.id,
                baseline.options.model_dump(exclude={"note"}),
                baseline.inputs(),
                self.prepared[configured.id],
                configured.default,
                configured.space,
                self.spec.budget if configured.tuned else None,
                self.spec.fewest_trials if configured.stops_on_plateau else None,
            )
        return self._baselines[configured.id]


def _identity(feature: Representation) -> tuple[str, list[Any]]:
    """Without what is computed from it."""
    return feature.id, [getattr(feature, each.name) for each in fields(feature) if each.compare]


def _of_validation(tuner: Tuner) -> str:
    validation = tuner.validation
    truth = validation.truth
    return fingerprint(validation.folds.indices, truth.y, truth.unit, truth.fold, validation.design.as_json())


class Cache:
    """Never raises: a damaged entry is a miss, and an unwritable folder stores nothing."""

    def __init__(self) -> None:
        self.folder = cache_folder() / "fits"
        self._bytes_added = 0

    def get(self, key: str) -> Fit | None:
        arrays: Record | None = self.get_arrays(key)
        if not arrays:
            return None
        saved = json.loads(arrays.pop("record").tobytes())
        return Fit(record=FitRecord(**saved["fit"]), trials=[Trial(**trial) for trial in saved["trials"]], **arrays)

    def put(self, key: str, fit: Fit) -> None:
        arrays = {name: value for name, value in vars(fit).items() if isinstance(value, np.ndarray)}
        text = json.dumps({"fit": fit.record.as_json(), "trials": [trial.as_json() for trial in fit.trials]})
        self.put_arrays(key, arrays | {"record": np.frombuffer(text.encode(), np.uint8)})

    def get_arrays(self, key: str) -> Arrays | None:
        path = self.folder / f"{key}.npz"
        try:
            with np.load(path) as archive:
                arrays = {str(name): archive[name] for name in archive[key]}  # A renamed file lacks this list.
        except Exception:  # Damage surfaces as many kinds of error; the zip's checksums catch the silent kind.
            return None
        with suppress(OSError):
            path.touch()
        return arrays

    def put_arrays(self, key: str, arrays: Arrays) -> None:
        entry: Record = {key: np.array(list(arrays)), **arrays}
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=self.folder) as staging:
                np.savez(Path(staging, "entry.npz"), **entry)
                Path(staging, "entry.npz").replace(self.folder / f"{key}.npz")
            self._bytes_added += (self.folder / f"{key}.npz").stat().st_size

    def trim(self) -> None:
        """Drops the least recently used entries, if the cache may have grown past its size."""
        if not self._bytes_added:
            return
        ledger = self.folder / "growth.txt"
        with suppress(OSError):
            with ledger.open("ab") as stream:  # Appending is safe beside other runs.
                stream.write(b"%d\n" % self._bytes_added)
            self._bytes_added = 0
            if sum(int(line) for line in ledger.read_bytes().split() if line.isdigit()) < _SLACK * _MOST_BYTES:
                return
            ledger.unlink()
            entries = {path: path.stat() for path in self.folder.glob("*.npz")}
            total = 0
            for path in sorted(entries, key=lambda path: entries[path].st_mtime, reverse=True):
                total += entries[path].st_size
                if total > (1 - _SLACK) * _MOST_BYTES:
                    path.unlink()

"""A cache of fitted baselines, keyed by everything that their predictions depend on."""

import hashlib
import json
import tempfile
from contextlib import suppress
from dataclasses import fields, is_dataclass
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np

from baselines_report._base.paths import cache_folder
from baselines_report._base.types import Array, Record

_MOST_BYTES = 2_000_000_000


@cache
def code_version() -> str:
    """Changes with the fitting code or its libraries, even between releases."""
    package = Path(__file__).parents[1]
    sources = sorted(path for part in ("_baselines", "_data", "_metrics") for path in (package / part).rglob("*.py"))
    libraries = [version(name) for name in ("numpy", "scipy", "scikit-learn")]
    return fingerprint([path.read_text("utf-8") for path in sources], libraries)


def fingerprint(*parts: Any) -> str:
    digest, seen = hashlib.sha256(), set()

    def feed(part: Any) -> None:
        if isinstance(part, np.ndarray):
            digest.update(f"{part.dtype}{part.shape}".encode())
            if id(part) not in seen:
                digest.update(np.ascontiguousarray(part).reshape(-1).data)
            seen.add(id(part))
        elif is_dataclass(part):
            feed([getattr(part, field.name) for field in fields(part)])
        elif isinstance(part, list | tuple):
            digest.update(f"[{len(part)}".encode())
            for item in part:
                feed(item)
        else:
            digest.update(repr(part).encode())

    feed(parts)
    return digest.hexdigest()


class Cache:
    """Never raises: a damaged entry is a miss, and an unwritable folder stores nothing."""

    def __init__(self) -> None:
        self.folder = cache_folder() / "fits"

    def get(self, key: str) -> tuple[Record, dict[str, Array]] | None:
        path = self.folder / f"{key}.npz"
        try:
            with np.load(path) as archive:
                arrays = {name: archive[name] for name in archive.files}
            record = json.loads(arrays.pop("record").tobytes())
        except Exception:  # Damage surfaces as many kinds of error; the zip's checksums catch the silent kind.
            return None
        with suppress(OSError):
            path.touch()
        return (record, arrays) if record.pop("contents", None) == [key, *sorted(arrays)] else None

    def put(self, key: str, record: Record, arrays: dict[str, Any]) -> None:
        text = json.dumps(record | {"contents": [key, *sorted(arrays)]})
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=self.folder) as staging:
                np.savez(Path(staging, "entry.npz"), record=np.frombuffer(text.encode(), np.uint8), **arrays)
                Path(staging, "entry.npz").replace(self.folder / f"{key}.npz")
            self._drop_least_recent()

    def _drop_least_recent(self) -> None:
        total = 0
        for status, path in sorted(((p.stat(), p) for p in self.folder.glob("*.npz")), key=lambda e: -e[0].st_mtime):
            total += status.st_size
            if total > _MOST_BYTES:
                path.unlink()

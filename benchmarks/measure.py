"""What the benchmarks share: whole-process measurements, and synthetic series."""

import re
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd
import psutil
import yaml

COMMAND = [sys.executable, "-m", "baselines_report"]
STUDIES = Path(__file__).parents[2] / "shared" / "studies"
ARENA = STUDIES.with_name("arena")
SCIENCE = STUDIES.with_name("science")
FIELDS = STUDIES.with_name("fields")
POINTS, HORIZON, SEASON = 100, 20, 12


class Usage(NamedTuple):
    seconds: float
    megabytes: float
    output: str


def measure(command: list, folder: Path, repeats: int = 1) -> Usage:
    """The quickest of some runs. Memory is the peak of the process, or of its whole tree if that is higher."""
    return min(_once([str(part) for part in command], folder) for _ in range(repeats))


def _once(command: list[str], folder: Path) -> Usage:
    log, peak, finished = folder / "output.txt", 0, threading.Event()

    def watch() -> None:
        nonlocal peak
        while not finished.wait(0.1):
            with suppress(psutil.Error, OSError, IndexError):
                peak = max(peak, _bytes_used(psutil.Process(process.pid)))

    with log.open("w") as stream:
        started = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, stdout=stream, stderr=subprocess.STDOUT)
        threading.Thread(target=watch).start()
        process.wait()
        seconds = time.perf_counter() - started
    finished.set()
    if process.returncode:
        raise SystemExit(f"{' '.join(command)} failed:\n{log.read_text()}")
    return Usage(seconds, peak / 1e6, log.read_text())


def _bytes_used(process: psutil.Process) -> int:
    """Linux keeps the process's own peak. Workers share pages, so the tree counts by proportional size."""
    own_peak = 1024 * int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[0])
    children = process.children(recursive=True)
    return max(own_peak, sum(each.memory_full_info().pss for each in (process, *children)) if children else 0)


def run_spec(folder: Path, spec: dict, *options: str) -> Usage:
    (folder / "study.yml").write_text(yaml.safe_dump(spec))
    return measure([*COMMAND, "run", "study.yml", "-o", "report", "--to", "none", *options], folder)


def series_study(folder: Path, count: int, candidate: bool = False) -> dict:
    """Writes seasonal random walks as Parquet, and returns their spec."""
    rng, step = np.random.default_rng(0), np.arange(POINTS)
    y = 100 + rng.normal(0.05, 1, (count, POINTS)).cumsum(axis=1)
    y += rng.uniform(0, 5, (count, 1)) * np.sin(2 * np.pi * step / SEASON)
    ids = pd.Categorical.from_codes(np.repeat(np.arange(count), POINTS), [f"s{n:06}" for n in range(count)])
    frame = pd.DataFrame({"unique_id": ids, "ds": np.tile(step, count), "y": y.ravel()}).astype({"unique_id": str})
    frame.to_parquet(folder / "series.parquet")
    data = {"path": "series.parquet", "unit": "unique_id", "time": "ds", "target": "y", "season": SEASON}
    spec = {"task": "forecast", "data": data, "split": {"horizon": HORIZON}, "metric": "mae"}
    if candidate:
        scored = frame[frame.ds >= POINTS - HORIZON]
        scored.assign(prediction=scored.y + rng.normal(0, 3, len(scored))).to_parquet(folder / "new.parquet")
        spec["candidates"] = [{"name": "New", "predictions": "new.parquet"}]
    return spec

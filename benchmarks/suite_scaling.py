"""Time and memory of a suite as its studies grow tenfold, beside one study alone.

Usage: python benchmarks/suite_scaling.py [SERIES]
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import run_spec, series_study


def main(series: int = 5000) -> None:
    with TemporaryDirectory() as name:
        folder = Path(name)
        spec = series_study(folder, series, candidate=True) | {"baselines": {"only": ["mean", "persistence", "trend"]}}
        print("| Studies | Time | Memory |\n|---|---|---|")
        alone = run_spec(folder, spec, "--jobs", "1", "--no-cache")
        for count in (3, 30):
            studies = [{"name": f"study {number}"} for number in range(count)]
            usage = run_spec(folder, spec | {"studies": studies}, "--jobs", "1", "--no-cache")
            print(
                f"| {count} | {usage.seconds / alone.seconds:.1f}× | {usage.megabytes / alone.megabytes:.2f}× |",
                flush=True,
            )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

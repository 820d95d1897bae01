"""How time and memory grow from 10,000 to 100,000 series, and what a table of a million rows needs."""

import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
from measure import run_spec, series_study

SIMPLE = {"baselines": {"only": ["mean", "persistence", "drift", "seasonal"]}}
EVERY = {"baselines": {"physics": {"formula": "a + b*sqrt(ds)"}}}


def table_study(folder: Path, rows: int) -> dict:
    rng = np.random.default_rng(0)
    frame = pd.DataFrame(rng.normal(size=(rows, 8)), columns=[f"x{n}" for n in range(8)])
    frame["site"], frame["id"] = rng.choice(list("abcdef"), rows), np.arange(rows)
    signal = 2 * frame.x0 + np.sin(3 * frame.x1) + frame.x2 * frame.x3 + (frame.site == "a")
    frame["y"], frame["prediction"] = signal + rng.normal(size=rows), signal
    frame.assign(split=np.where(frame.id % 5, "train", "test")).to_parquet(folder / "table.parquet")
    data = {"path": "table.parquet", "unit": "id", "target": "y", "features": ["x*", "site"]}
    spec = {"task": "regression", "data": data, "split": {"column": "split"}, "metric": "rmse"}
    return spec | {"baselines": {"physics": {"formula": "a + b*x0"}}, "candidates": [{"name": "New"}]}


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for label, options in (("four simple baselines", SIMPLE), ("every baseline and a candidate", EVERY)):
            small, large = (
                run_spec(folder, series_study(folder, count, options is EVERY) | options, "--no-cache")
                for count in (10_000, 100_000)
            )
            print(
                f"{label}: time {small.seconds:.1f} to {large.seconds:.1f} s ({large.seconds / small.seconds:.1f}×), "
                f"memory {small.megabytes:.0f} to {large.megabytes:.0f} MB ({large.megabytes / small.megabytes:.1f}×)",
                flush=True,
            )
        usage = run_spec(folder, table_study(folder, 1_000_000), "--no-cache")
        print(f"a table of a million rows: {usage.seconds:.0f} s, {usage.megabytes:.0f} MB")


if __name__ == "__main__":
    main()

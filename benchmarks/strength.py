"""The built-in baselines, with default settings, on forecasting competitions.

Usage: python benchmarks/strength.py [SET ...]. The data must be beside the checkout.
"""

import sys
import time

import yaml
from measure import STUDIES

import baselines_report as br

SETS = ["m3/yearly", "m3/quarterly", "m3/monthly", "m4-hourly/study"]


def main() -> None:
    for name in sys.argv[1:] or SETS:
        path = STUDIES / f"{name}.yml"
        spec = yaml.safe_load(path.read_text()) | {"candidates": []}
        spec["data"]["path"] = path.parent / spec["data"]["path"]
        started = time.perf_counter()
        scores = br.run(spec, cache=False).table().set_index("model").score.dropna().sort_values()
        ranking = ", ".join(f"{model} {score:.3f}" for model, score in scores.head(6).items())
        print(f"{name} ({time.perf_counter() - started:.0f} s): {ranking}", flush=True)


if __name__ == "__main__":
    main()

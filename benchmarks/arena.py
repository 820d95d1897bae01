"""Do models that anyone can fit in one line beat the default baselines? The arena must be beside the checkout.

Usage: python benchmarks/arena.py [--pretrained] [--quantiles] [STUDY ...]
"""

import argparse

import numpy as np
import yaml
from measure import ARENA

import baselines_report as br

PRETRAINED = ("bolt", "chronos2")
WITH_QUANTILES = ("ets", "mstl")


def load(name: str, pretrained: bool, quantiles: bool) -> dict:
    spec = yaml.safe_load((ARENA / name / "study.yml").read_text())
    spec["data"]["path"] = ARENA / name / spec["data"]["path"]
    rivals = [rival | {"predictions": ARENA / name / rival["predictions"]} for rival in spec["candidates"]]
    spec["candidates"] = [rival for rival in rivals if pretrained or rival["column"] not in PRETRAINED]
    if quantiles:
        spec["metric"] = {"name": "wql", "also": "coverage"}
        spec["candidates"] = [rival for rival in rivals if rival["column"] in WITH_QUANTILES]
    return spec | ({"baselines": {"pretrained": True}} if pretrained else {})


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("studies", nargs="*", default=sorted(path.parent.name for path in ARENA.glob("*/study.yml")))
    parser.add_argument("--pretrained", action="store_true", help="the forecasts, with the pretrained model")
    parser.add_argument("--quantiles", action="store_true", help="the forecasts, under wql")
    options, ratios = parser.parse_args(), []
    print(
        "| Study | Strongest baseline | Best rival | Ratio | Rivals that beat every baseline |\n|---|---|---|---|---|"
    )
    for name in options.studies:
        spec = load(name, options.pretrained, options.quantiles)
        if spec["task"] != "forecast" and (options.pretrained or options.quantiles):
            continue
        (part,) = br.run(spec).to_dict()["test_sets"]
        ours = next(model for model in part["models"] if model["id"] == part["strongest"])
        theirs = min((model for model in part["models"] if model["role"] == "candidate"), key=lambda m: m["score"])
        uppers = {each["candidate"]: [pair["interval"][1] for pair in each["against"]] for each in part["comparisons"]}
        beaten = ", ".join(rival for rival, ends in uppers.items() if None not in ends and max(ends) < 0) or "none"
        ratios.append(ours["score"] / theirs["score"])
        covers = f", covers {ours['scores']['coverage']:.0%}" if options.quantiles else ""
        cells = f"{ours['score']:.4g} (`{ours['id']}`{covers}) | {theirs['score']:.4g} ({theirs['id'].split()[-1]})"
        print(f"| {name} | {cells} | {ratios[-1]:.3f} | {beaten} |", flush=True)
    print(f"Geometric mean of the ratios: {np.exp(np.mean(np.log(ratios))):.3f}")


if __name__ == "__main__":
    main()

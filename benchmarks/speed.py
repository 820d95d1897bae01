"""Whole processes with no cache, beside an earlier commit and beside a plain scikit-learn script.

Usage: python benchmarks/speed.py [--against COMMIT] [--repeats N] [--plain] [WORK ...]
"""

import argparse
import compileall
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import geometric_mean

import yaml
from measure import ARENA, SCIENCE, measure

ROOT = Path(__file__).absolute().parents[1]
FROM_TREE = "import sys; sys.path.insert(0, sys.argv.pop(1))\n"
COMMAND_LINE = "from baselines_report.cli import main; sys.exit(main())"
CLASSIFY = """
import baselines_report as br
from sklearn import datasets, ensemble
X, y = datasets.load_{}(return_X_y=True, as_frame=True)
br.evaluate(ensemble.RandomForestClassifier(random_state=0), X, y, cache=False)
"""
SPARSE = """
import baselines_report as br, numpy, scipy.sparse, sklearn.linear_model
X = scipy.sparse.random(180, 4000, density=0.01, format="csr", random_state=0)
y = numpy.random.default_rng(0).normal(size=180)
br.evaluate(sklearn.linear_model.Ridge(), X, y, baselines={"only": ["mean"]}, cache=False)
"""
CALLS = {"wine": CLASSIFY.format("wine"), "breast-cancer": CLASSIFY.format("breast_cancer"), "sparse": SPARSE}
ARENA_SPECS = {path.parent.name: path for path in sorted(ARENA.glob("*/study.yml"))}
SPECS = ARENA_SPECS | {"prices-np": SCIENCE / "prices-np/study.yml"}


def command(work: str, tree: Path) -> list:
    if work in CALLS:
        return [sys.executable, "-c", FROM_TREE + CALLS[work], tree]
    arguments = ["demo"] if work == "demo" else ["run", SPECS[work]]
    arguments += ["--to", "none", "--no-cache", "-o", f"{work}-{tree.name}"]
    return [sys.executable, "-c", FROM_TREE + COMMAND_LINE, tree, *arguments]


def check_out(commit: str, folder: Path) -> Path:
    subprocess.run(["git", "clone", "-q", ROOT, folder], check=True)
    subprocess.run(["git", "-C", folder, "checkout", "-q", commit], check=True)
    (folder / "baselines_report/templates").symlink_to(folder / "templates")
    return folder


def plain_script(work: str, folder: Path) -> str:
    if work not in SPECS or yaml.safe_load(SPECS[work].read_text())["task"] == "forecast":
        return ""
    script = [sys.executable, ROOT / "benchmarks/plain_search.py", SPECS[work].parent]
    return f"{measure(script, folder).seconds:.1f} s"


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("work", nargs="*", default=["demo", *CALLS, *SPECS])
    parser.add_argument("--against", default="02e9b9c", help="a commit; by default, the last release")
    parser.add_argument("--repeats", type=int, default=3, help="the quickest of so many runs counts")
    parser.add_argument("--plain", action="store_true", help="also a RandomizedSearchCV, for tables")
    options = parser.parse_args()
    ratios = {}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        trees = (ROOT, check_out(options.against, folder / "earlier"))
        for tree in trees:  # As an install does; otherwise the fresh clone would pay for it.
            compileall.compile_dir(tree / "baselines_report", quiet=1)
        print(f"| Work | Now | {options.against} | Ratio | Peak memory | Its ratio | Plain script |")
        print("|---|---|---|---|---|---|---|")
        for work in options.work:
            # In turns, so that a slow spell of the machine falls on both.
            turns = [[measure(command(work, tree), folder) for tree in trees] for _ in range(options.repeats)]
            now, then = map(min, zip(*turns, strict=True))
            ratios[work] = now.seconds / then.seconds
            times = f"{now.seconds:.1f} s | {then.seconds:.1f} s | {ratios[work]:.2f}"
            memory = f"{now.megabytes:,.0f} MB | {now.megabytes / then.megabytes:.2f}"
            plain = plain_script(work, folder) if options.plain else ""
            print(f"| {work} | {times} | {memory} | {plain} |", flush=True)
    if in_arena := [ratio for work, ratio in ratios.items() if work in ARENA_SPECS]:
        print(f"Geometric mean of the arena's ratios: {geometric_mean(in_arena):.2f}")


if __name__ == "__main__":
    main()

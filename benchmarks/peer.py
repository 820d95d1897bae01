"""Four simple baselines on 100,000 series, beside statsforecast with utilsforecast.

Usage: python benchmarks/peer.py [PYTHON]. Without the peer's Python, it is installed in a temporary environment.
"""

import compileall
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from measure import measure, run_spec, series_study

from baselines_report import Results

HERE = Path(__file__).absolute().parent
REPEATS = 5
NAMES = ["mean", "persistence", "drift", "seasonal"]


def install_peer(folder: Path) -> Path:
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    subprocess.run([folder / "bin/pip", "install", "-q", "statsforecast", "utilsforecast", "pyarrow"], check=True)
    return folder / "bin/python"


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        python = Path(sys.argv[1]).absolute() if sys.argv[1:] else install_peer(folder / "peer")
        spec = series_study(folder, 100_000) | {"baselines": {"only": NAMES}}
        compileall.compile_dir(HERE.with_name("baselines_report"), quiet=1)  # As the peer's install did.
        peer = [python, HERE / "peer_statsforecast.py"]
        # In turns, so that a slow spell of the machine falls on both.
        turns = [(run_spec(folder, spec, "--no-cache"), measure(peer, folder)) for _ in range(REPEATS)]
        ours, theirs = map(min, zip(*turns, strict=True))
        scores = Results.load(folder / "report").table().set_index("model").score
    gap = max(abs(scores[name] / score - 1) for name, score in json.loads(theirs.output.splitlines()[-1]).items())
    for label, usage in (("baselines-report", ours), ("statsforecast", theirs)):
        print(f"{label:<18}{usage.seconds:6.1f} s {usage.megabytes:7.0f} MB")
    print(f"ratio of time {ours.seconds / theirs.seconds:.2f}, of memory {ours.megabytes / theirs.megabytes:.2f}")
    print(f"largest relative difference between scores {gap:.0e}")


if __name__ == "__main__":
    main()

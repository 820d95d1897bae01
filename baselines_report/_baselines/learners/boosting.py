"""Gradient-boosted trees from LightGBM. One run gives the predictions after every number of rounds."""

import ctypes
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from importlib import import_module
from importlib.metadata import version
from importlib.util import find_spec
from math import ceil
from pathlib import Path
from typing import Any, Protocol

import numpy as np

from baselines_report._base import Array, Record, first_line, refusal
from baselines_report._baselines.base import SCIKIT_LEARN, Problem
from baselines_report._baselines.learners.linear import class_probabilities
from baselines_report._baselines.settings import Domain, Setting, Settings
from baselines_report._schema import Details

LIGHTGBM: tuple[str, ...] = (*SCIKIT_LEARN, "lightgbm")
BOOSTING_SETTINGS = {
    "learning_rate": Setting(0.1, Domain(lowest=1e-6, highest=10)),
    "max_iter": Setting(100, Domain(whole=True, lowest=1, highest=100_000)),
    "max_leaf_nodes": Setting(31, Domain(whole=True, lowest=2, highest=100_000)),
    "max_depth": Setting("none", Domain(("none",), whole=True, lowest=1)),
    "min_samples_leaf": Setting(20, Domain(whole=True, lowest=1)),
    "l2_regularization": Setting(0.0, Domain(lowest=0)),
    "max_features": Setting(1.0, Domain(lowest=1e-6, highest=1)),
    "subsample": Setting(1.0, Domain(lowest=0.01, highest=1)),
    "repeats": Setting(3, Domain(whole=True, lowest=1, highest=100), in_trials=1),
    "stride": Setting(1, Domain(whole=True, lowest=1, highest=10), in_trials=2, scales="learning_rate"),
    "splits": Setting("best", Domain(("best", "random"))),
}
EVERY_ROUND_IN_TRIALS = {"stride": BOOSTING_SETTINGS["stride"]._replace(in_trials=None)}
BOOSTING_LOSS = Setting("auto", Domain(("auto", "squared_error", "absolute_error")))
# Set by hand, with no published source.
_FEW_ROWS = 200  # Too few to subsample.
_MANY_ROWS = 100_000  # Enough that one fit is stable without repeats.
_LARGEST_LOG_ODDS_STEP = 5  # A pure leaf would otherwise step without bound.
_LEAST_DOUBT_IN_A_LEAF = 0.1  # The sum of p(1 − p). Rows that are already certain get no further splits.
_IDLE_ROUNDS = 10  # After so many rounds in a row without a split, there is nothing left to fit.
_FEWEST_ROWS_PER_CATEGORY = 10  # LightGBM's default of 100 would rule out splits on categories in a small table.

_QUIET = {"verbosity": -1, "num_threads": 1, "deterministic": True, "force_col_wise": True}
# LightGBM's wheels leave out the OpenMP library that they need.
_INSTALL_OPENMP = {
    "linux": "Run: apt-get install libgomp1 (on Fedora or RHEL: dnf install libgomp).",
    "darwin": "Run: brew install libomp.",
    "win32": "Install the Microsoft Visual C++ Redistributable.",
}


def require_lightgbm() -> Details:
    """LightGBM's name and version, or a refusal if it does not load."""
    try:
        _load_compiled_library()
    except OSError as error:
        install = _INSTALL_OPENMP.get(sys.platform, "Install OpenMP.")
        cause = f"LightGBM, which needs OpenMP, does not load ({first_line(error)})."
        raise refusal("baselines.boosting", cause, f"{install} Or set baselines.boosting to false.") from None
    return Details(library=f"lightgbm {version('lightgbm')}")


def _load_compiled_library() -> None:
    """Importing the package imports scikit-learn too, which is slow. So a wheel's library is loaded by itself."""
    package = find_spec("lightgbm")
    folder = Path(package.origin).parent if package and package.origin else None
    if folder and (library := next(folder.glob("lib/lib_lightgbm.*"), None)):
        ctypes.CDLL(str(library))
    else:
        import_module("lightgbm")


def binned(x: Array, categories: Sequence[int] = (), bins: int = 255) -> Any:
    """Inputs in LightGBM's form, which serves any target and settings."""
    import lightgbm

    options = _QUIET | {"max_bin": bins, "feature_pre_filter": False, "min_data_in_bin": 1}
    return lightgbm.Dataset(x, np.zeros(len(x)), categorical_feature=list(categories), params=options).construct()


class Objective(Protocol):
    """LightGBM's loss for one kind of target."""

    options: Record
    labels: Array

    def link(self, scores: Array) -> Array:
        """Predictions from (..., rows, outputs) raw scores."""


class RegressionObjective:
    def __init__(self, y: Array, problem: Problem, settings: Settings) -> None:
        squared = settings["loss"] == "squared_error" or (settings["loss"] == "auto" and problem.metric.squared)
        self.options: Record = {"objective": "l2" if squared else "l1", "num_class": 1}
        # LightGBM holds targets in single precision, so they are standardised.
        self._centre = float(np.median(y))
        self._scale = float(y.std()) or 1.0
        self.labels = (y - self._centre) / self._scale

    def link(self, scores: Array) -> Array:
        return scores * self._scale + self._centre


class ClassObjective:
    def __init__(self, y: Array, classes: int) -> None:
        is_binary = classes == 2
        self.options: Record = {
            "objective": "binary" if is_binary else "multiclass",
            "num_class": 1 if is_binary else classes,
            "max_delta_step": _LARGEST_LOG_ODDS_STEP,
            "min_sum_hessian_in_leaf": _LEAST_DOUBT_IN_A_LEAF,
        }
        self.labels = y.astype(float)

    def link(self, scores: Array) -> Array:
        return class_probabilities(scores)


@dataclass(frozen=True, kw_only=True)
class _Stretch:
    """The trees that one model grew between two values of ``max_iter``."""

    model: Any
    stage: int
    first_tree: int
    trees: int


def boost(
    data: Any,
    weights: Array | None,
    objective: Objective,
    settings: Settings,
    seed: int,
    *,
    columns_per_tree: float = 1,
) -> Callable[[Array], Array]:
    """Fits, and returns what maps inputs to (values of max_iter, rows, outputs) predictions.

    Each tree draws the share ``columns_per_tree`` of the columns, and each split draws its ``max_features`` from those.
    A tree stands for ``stride`` rounds, by a step that is so many times as long.
    """
    import lightgbm

    rows = len(objective.labels)
    options = _options(settings, rows, columns_per_tree) | objective.options
    data.set_label(objective.labels).set_weight(None if weights is None else weights / weights.mean())
    is_random = min(options["bagging_fraction"], settings["max_features"]) < 1 or options["extra_trees"]
    repeats = settings["repeats"] if is_random and rows <= _MANY_ROWS else 1
    stretches: list[_Stretch] = []
    for repeat in range(repeats):
        model = lightgbm.Booster(options | {"seed": (seed + repeat) % 2**31}, data)
        stretches += _grow(model, [ceil(rounds / settings["stride"]) for rounds in settings["max_iter"]])

    def predict(x: Array) -> Array:
        scores = np.zeros((len(settings["max_iter"]), len(x), options["num_class"]))
        for stretch in stretches:
            added = stretch.model.predict(x, stretch.first_tree, stretch.trees, raw_score=True, num_threads=1)
            scores[stretch.stage :] += np.reshape(added, (len(x), -1)) / repeats
        return objective.link(scores)

    return predict


def tree_share(settings: Settings, columns: int, *, fewest: int) -> float:
    """The share of the columns that each tree draws: as many as a split may use, but at least ``fewest``.

    A column that a tree does not draw costs nothing; one that only a split passes over costs as much as any.
    """
    return float(min(1, max(settings["max_features"], fewest / columns)))


def _options(settings: Settings, rows: int, columns_per_tree: float) -> Record:
    """The settings under LightGBM's names."""
    return _QUIET | {
        "learning_rate": settings["learning_rate"] * settings["stride"],
        "num_leaves": settings["max_leaf_nodes"],
        "max_depth": -1 if settings["max_depth"] == "none" else settings["max_depth"],
        "min_data_in_leaf": settings["min_samples_leaf"],
        "lambda_l2": settings["l2_regularization"],
        "feature_fraction": columns_per_tree,
        "feature_fraction_bynode": settings["max_features"] / columns_per_tree,
        "extra_trees": settings["splits"] == "random",
        "bagging_fraction": settings["subsample"] if rows > _FEW_ROWS else 1,
        "bagging_freq": 1,
        "min_data_per_group": _FEWEST_ROWS_PER_CATEGORY,
    }


def _grow(model: Any, rounds: list[int]) -> Iterator[_Stretch]:
    """Trains the model up to each number of rounds in turn, and yields the trees that were added."""
    idle_rounds = 0
    for stage, count in enumerate(np.diff([0, *rounds])):
        first_tree = model.current_iteration()
        for _ in range(count):
            if idle_rounds == _IDLE_ROUNDS:
                break
            found_no_split = model.update()
            idle_rounds = idle_rounds + 1 if found_no_split else 0
        # A round that finds no split adds no tree, so trees are counted apart from rounds.
        if trees := model.current_iteration() - first_tree:
            yield _Stretch(model=model, stage=stage, first_tree=first_tree, trees=trees)

"""The scikit-learn estimators behind the learned baselines, and their settings."""

from typing import Any

from baselines_report._base import Array
from baselines_report._baselines.protocol import Problem
from baselines_report._baselines.settings import POSITIVE, Domain, Setting, Settings

KERNEL_SETTINGS = {
    "gamma": Setting("scale", Domain(("scale",), lowest=1e-15)),
    "n_components": Setting(300, Domain(whole=True, lowest=1, highest=10_000)),
}
PENALTY = {"alpha": Setting(1.0, POSITIVE)}
BOOSTING_SETTINGS = {
    "learning_rate": Setting(0.1, Domain(lowest=1e-6, highest=10)),
    "max_iter": Setting(100, Domain(whole=True, lowest=1, highest=100_000)),
    "max_leaf_nodes": Setting(31, Domain(whole=True, lowest=2, highest=100_000)),
    "max_depth": Setting("none", Domain(("none",), whole=True, lowest=1)),
    "min_samples_leaf": Setting(20, Domain(whole=True, lowest=1)),
    "l2_regularization": Setting(0.0, Domain(lowest=0)),
    "max_features": Setting(1.0, Domain(lowest=1e-6, highest=1)),
}
BOOSTING_LOSS = Setting("auto", Domain(("auto", "squared_error", "absolute_error")))


def boosting(problem: Problem, settings: Settings) -> Any:
    from sklearn.ensemble import HistGradientBoostingClassifier, HistGradientBoostingRegressor

    options = {name: None if settings[name] == "none" else settings[name] for name in BOOSTING_SETTINGS}
    options |= {"max_features": float(settings["max_features"]), "early_stopping": False}
    if problem.classes:
        weights = class_weight(problem, settings)
        return HistGradientBoostingClassifier(class_weight=weights, random_state=problem.seed, **options)
    fitting = "squared_error" if problem.metric.squared else "absolute_error"
    loss = fitting if settings["loss"] == "auto" else settings["loss"]
    return HistGradientBoostingRegressor(loss=loss, random_state=problem.seed, **options)


def kernel_map(train: Array, settings: Settings, seed: int) -> Any:
    """A Gaussian kernel's feature map: exact up to ``n_components`` rows, and Nyström's approximation beyond."""
    from sklearn.kernel_approximation import Nystroem

    gamma = 1 / (train.var(axis=0).sum() or 1) if settings["gamma"] == "scale" else settings["gamma"]
    return Nystroem(gamma=gamma, n_components=min(settings["n_components"], len(train)), random_state=seed).fit(train)


def gammas(inputs: int) -> list[Any]:
    """Kernel widths around the usual one for this many standardised inputs."""
    return [*(float(f"{factor / max(inputs, 1):.1g}") for factor in (0.01, 0.04, 0.2, 1, 4)), "scale"]


def class_weight(problem: Problem, settings: Settings) -> str | None:
    """Metrics that weigh classes equally call for a fit that does."""
    weighs = problem.metric.balanced and settings.get("class_weight") != "none"
    return "balanced" if weighs else None

"""The level of a series by exponential smoothing, with one weight for all series or each series' own."""

import numpy as np

from baselines_report._base import Array
from baselines_report._baselines.settings import Domain, Setting

SMOOTHING = Setting("none", Domain(("none", "auto"), lowest=1e-6, highest=1))
_WEIGHTS = (0.01, 0.03, 0.07, 0.15, 0.25, 0.4, 0.55, 0.75, 1)
_AUTO_SPAN = 400


def smoothing_span(smoothing: float | str) -> int:
    """How many observations carry any weight to speak of."""
    if smoothing == "auto":
        return _AUTO_SPAN
    return 0 if isinstance(smoothing, str) or smoothing == 1 else int(np.log(1e-6) / np.log(1 - smoothing)) + 1


def own_level(y: Array, seen: Array) -> Array:
    """(cases,) the mean over smoothing weights, each as likely as its one-step errors in that history make it."""
    from scipy.signal import lfilter

    count = seen.sum(axis=1)
    start = np.average(y, axis=1, weights=seen & (seen.cumsum(axis=1) <= 10))
    y = np.where(seen, y - start[:, None], 0)
    levels, errors = [], []
    for weight in _WEIGHTS:
        level = lfilter([weight], [1, weight - 1], y)
        levels.append(level[:, -1])
        errors.append(np.abs(y[:, 1:] - level[:, :-1]).sum(axis=1) + 1e-300)
    # Tempered, since the best weight for one step ahead is only roughly the best for later ones.
    likelihood = (np.min(errors, axis=0) / errors) ** (count / 2)
    return np.asarray(start + np.average(levels, axis=0, weights=likelihood))

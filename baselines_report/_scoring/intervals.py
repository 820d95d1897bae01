"""Confidence intervals for a mean of paired differences."""

from collections.abc import Callable

import numpy as np
from scipy.special import ndtri, stdtrit

from baselines_report._base import Array

BATCHES = 6
_UNDERSTATEMENT = 1.5
_DRAWS_AT_ONCE = 1_000_000


def t_quantile(alpha: float, count: float) -> float:
    return float(stdtrit(count - 1, 1 - alpha))


def half_widths(values: Array, alpha: float) -> tuple[float, float]:
    """Student's t below and above the mean, widened on the skewed side."""
    count = len(values)
    if count < 2 or not np.isfinite(values).all():
        return np.nan, np.nan
    centred = values - values.mean()
    spread = float(np.sqrt(np.mean(centred**2)))
    if spread <= 1e-12 * abs(values.mean()):
        return 0.0, 0.0
    standard = centred / spread
    skewness, error = float(np.mean(standard * standard * standard)), spread / (count - 1) ** 0.5
    return error * _widened(alpha, -skewness, count), error * _widened(alpha, skewness, count)


def _widened(alpha: float, skewness: float, count: int) -> float:
    """Student's quantile plus the larger of two corrections: Hall's (1992) transformation and Johnson's (1978) term."""
    quantile, normal = t_quantile(alpha, count), float(ndtri(1 - alpha))
    if skewness < 1e-6:
        return quantile
    # A sample that misses the tail also understates the skewness.
    skew = _UNDERSTATEMENT * skewness / count**0.5
    hall = 3 / skew * (1 - float(np.cbrt(1 - skew * (normal + skew / 6)))) - normal
    return quantile + max(hall, skewness / count**0.5 * (2 * quantile**2 + 1) / 6)


def batch_means(values: Array) -> Array:
    if len(values) < BATCHES:
        return np.full(BATCHES, np.nan)
    return np.array([batch.mean() for batch in np.array_split(values, BATCHES)])


def effective_size(values: Array) -> float:
    """T(1 − r) / (1 + r), with r the lag-1 autocorrelation clipped at 0."""
    centred = values - values.mean()
    energy = float(centred @ centred)
    constant = energy <= 1e-24 * float(values @ values)
    correlation = 0.0 if constant else max(float(centred[1:] @ centred[:-1]) / energy, 0.0)
    return len(values) * (1 - correlation) / (1 + correlation)


def percentile_bootstrap(
    statistic: Callable[[Array], Array], units: int, *, resamples: int, level: float, seed: int, cost: int = 0
) -> tuple[float, float]:
    """Resamples whole units. ``statistic`` maps (resamples, units) draws to one value each.

    Draws come in blocks, so memory is bounded; ``cost`` is the numbers that one resample needs.
    """
    generator, block = np.random.default_rng(seed), max(1, _DRAWS_AT_ONCE // max(units, cost))
    sizes = [min(block, resamples - done) for done in range(0, resamples, block)]
    values = np.concatenate([statistic(generator.integers(0, units, (size, units))) for size in sizes])
    if not np.isfinite(values).any():
        return np.nan, np.nan
    low, high = np.nanpercentile(values, [50 * (1 - level), 50 * (1 + level)])
    return float(low), float(high)


def draw_counts(draws: Array) -> Array:
    """How often each unit occurs in each resample."""
    shifted = draws + np.arange(len(draws))[:, None] * draws.shape[1]
    return np.bincount(shifted.ravel(), minlength=draws.size).reshape(draws.shape).astype(float)

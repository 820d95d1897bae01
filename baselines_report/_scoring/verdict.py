"""The guarded rule and the chapter's rule. A negative difference favours the candidate."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import ceil, hypot, isnan, sqrt

import numpy as np

from baselines_report._base import Array
from baselines_report._scoring.intervals import BATCHES, batch_means, effective_size, half_widths, t_quantile

FEWEST_DIFFERENCES = 6
_POWER = 0.8


@dataclass(frozen=True)
class Paired:
    """A candidate's loss minus one baseline's."""

    values: Array
    """Per unit or, with ``in_time``, per moment."""
    differing: int
    """How many of them are not zero."""
    per_seed: Array = field(default_factory=lambda: np.empty(0))
    """The mean difference of each training run."""
    shared_training: bool = False
    in_time: bool = False
    copy: bool = False
    their_seeds: Array = field(default_factory=lambda: np.empty(0))
    """The other side's loss in each training run."""

    @property
    def difference(self) -> float:
        return float(self.per_seed.mean() if len(self.per_seed) else self.values.mean())

    @property
    def obstacle(self) -> str | None:
        """Why this pair can give no verdict, whatever its interval."""
        if self.copy:
            return "copy"
        if self.in_time and (len(self.values) < 2 * BATCHES or effective_size(self.values) < 2 * BATCHES):
            return "short_time"
        if self.differing < FEWEST_DIFFERENCES:
            return "few_units" if len(self.values) < FEWEST_DIFFERENCES else "few_differences"
        return None if np.isfinite(self.values).all() else "undefined"

    @property
    def too_small(self) -> bool:
        """Whether its interval cannot be trusted even to describe."""
        return len(self.values) < FEWEST_DIFFERENCES or self.obstacle in ("short_time", "undefined")

    def seed_half_width(self, alpha: float) -> float:
        sides = [runs for runs in (self.per_seed, self.their_seeds) if len(runs) >= 3]
        return hypot(*(t_quantile(alpha, len(runs)) * float(runs.std(ddof=1)) / sqrt(len(runs)) for runs in sides))

    def interval(self, alpha: float) -> tuple[float, float]:
        widths = half_widths(batch_means(self.values) if self.in_time else self.values, alpha)
        widening = sqrt(2) if self.shared_training else 1
        below, above = (hypot(width, self.seed_half_width(alpha)) * widening for width in widths)
        return self.difference - below, self.difference + above


@dataclass(frozen=True)
class Decision:
    verdict: str
    decided_by: str
    reason: str
    """plain: the headline interval says it all. Else: other_baseline, correction, or the pair's obstacle."""
    bound: float
    alpha: float
    """The one-sided level of ``bound``."""


def count_differing(candidate: Array, baseline: Array) -> int:
    """Differences beyond rounding error."""
    return int((~np.isclose(candidate, baseline, rtol=1e-9, atol=0)).sum())


def sign_verdict(interval: tuple[float, float]) -> str:
    return "wins" if interval[1] < 0 else "loses" if interval[0] > 0 else "undecided"


def guarded(pairs: Mapping[str, Paired], strongest: str, *, level: float, claims: int, distinct: int) -> Decision:
    """Wins against every baseline at α/claims; loses against any at α/(claims × distinct baselines)."""
    alpha = (1 - level) / 2
    to_win, to_lose = alpha / claims, alpha / (claims * distinct)
    usable = {name: pair for name, pair in pairs.items() if not pair.obstacle}
    lower = {name: pair.interval(to_lose)[0] for name, pair in usable.items()}
    upper = {name: pair.interval(to_win)[1] for name, pair in usable.items()}
    if lower.get(strongest, 0) > 0:
        return Decision("loses", strongest, "plain", lower[strongest], to_lose)
    if max(lower.values(), default=0) > 0:
        name = max(lower, key=lower.__getitem__)
        return Decision("loses", name, "other_baseline", lower[name], to_lose)
    if len(usable) == len(pairs) and max(upper.values()) < 0:
        return Decision("wins", strongest, "plain", upper[strongest], to_win)
    if obstacle := pairs[strongest].obstacle:
        return Decision("undecided", strongest, obstacle, np.nan, to_win)
    headline = sign_verdict(pairs[strongest].interval(alpha))
    if headline == "loses":
        return Decision("undecided", strongest, "correction", lower[strongest], to_lose)
    if upper[strongest] >= 0:
        reason = "correction" if headline == "wins" else "plain"
        return Decision("undecided", strongest, reason, upper[strongest], to_win)
    name = next((name for name in pairs if name not in usable), None) or max(upper, key=upper.__getitem__)
    return Decision("undecided", name, pairs[name].obstacle or "other_baseline", upper.get(name, np.nan), to_win)


def units_needed(pairs: Mapping[str, Paired], *, level: float, claims: int, distinct: int) -> int | None:
    """About how many units would settle differences of the observed size and spread, with 80% power."""
    alpha = (1 - level) / 2 / claims
    ahead = [pair for pair in pairs.values() if pair.difference > 0]
    if ahead:
        needs = [_needed(pair, alpha / distinct) for pair in ahead]
        return min((need for need in needs if need), default=None)
    needs = [_needed(pair, alpha) for pair in pairs.values()]
    return max(need for need in needs if need) if all(needs) else None


def _needed(pair: Paired, alpha: float) -> int | None:
    widening = 2 if pair.shared_training else 1
    # More units do not narrow the part of the interval that comes from training seeds.
    room = pair.difference**2 / widening - pair.seed_half_width(alpha) ** 2
    if pair.in_time or pair.copy or len(pair.values) < 2 or not pair.differing or room <= 0:
        return None
    ratio = float(pair.values.var(ddof=1)) / room
    if isnan(ratio) or ratio > 1e12:
        return None
    count = max(FEWEST_DIFFERENCES, ceil(ratio * (t_quantile(alpha, 1e9) + t_quantile(1 - _POWER, 1e9)) ** 2))
    while count < ratio * (t_quantile(alpha, count) + t_quantile(1 - _POWER, count)) ** 2:
        count += 1
    return max(count, len(pair.values) + 1, ceil(FEWEST_DIFFERENCES * len(pair.values) / pair.differing))

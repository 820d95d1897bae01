"""Numbers as a reader wants them: digits follow the uncertainty, and rounding never hides a sign."""

from collections.abc import Iterable, Sequence
from math import floor, log10

DASH = "–"
_MOST_DECIMALS = 6


def decimals_for(intervals: Iterable[Sequence[float | None]], fallback: float | None) -> int:
    """Enough decimals for two digits of the narrowest half-width, or else four of ``fallback``."""
    widths = [(high - low) / 2 for low, high in intervals if low is not None and high is not None]
    size = abs(fallback or 0)
    widths = [width for width in widths if width > 1e-9 * size]
    if widths:
        return max(0, min(1 - floor(log10(min(widths))), 4 - floor(log10(size)) if size else 99))
    return max(0, 3 - floor(log10(size))) if size else 2


def number(value: float | None, decimals: int, *, signed: bool = False) -> str:
    """A signed number that is not zero never prints as zero."""
    if value is None:
        return DASH
    if not value:
        return "0" if signed or decimals > _MOST_DECIMALS else f"{0:.{decimals}f}"
    if signed and round(value, decimals) == 0:
        decimals = -floor(log10(abs(value)))
    sign = "+" if signed else ""
    if abs(value) >= 1e10 or (decimals > _MOST_DECIMALS and abs(value) < 1e-3):
        text = f"{value:{sign}.{min(max(decimals + floor(log10(abs(value))), 0), 3)}e}"
    else:
        text = f"{round(value, decimals) + 0:{sign},.{decimals}f}"
    return text.replace("-", "−")


def skill(value: float | None) -> str:
    """Two decimals, and more where two would read as exactly 0 or 1."""
    if value is None:
        return DASH
    decimals = next((d for d in range(2, 6) if round(value, d) not in (0, 1)), 2)
    return number(value, 0 if abs(value) >= 100 else decimals)


def percent(share: float) -> str:
    decimals = next((d for d in range(4) if round(100 * share, d) not in (0, 100)), 0)
    return f"{number(100 * share, decimals)}%"


def level(share: float) -> str:
    return f"{100 * share:.4g}%" if share < 0.9999 else f"{100 * share:.6g}%"


def seconds(value: float | None) -> str:
    if value is None:
        return DASH
    return "<0.1" if value < 0.05 else number(value, 1 if value < 100 else 0)


def setting(value: object) -> str:
    return f"{value:.4g}".replace("-", "−") if isinstance(value, float) else str(value)

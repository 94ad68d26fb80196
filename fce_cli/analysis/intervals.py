"""Confidence intervals for rates, for means, and for their differences."""

from functools import lru_cache
from math import atan, cos, hypot, pi, sin, sqrt
from statistics import NormalDist
from typing import NamedTuple

LEVEL = 0.95
RISK = 0.01  # that a run makes any claim when there is no real effect


class Sums(NamedTuple):
    """All that is kept of a figure's observations."""

    n: int = 0
    total: float = 0
    squares: float = 0

    def mean(self) -> float:
        return self.total / self.n

    def squared_error(self) -> float:
        """Of the mean."""
        return max(0.0, self.squares - self.total**2 / self.n) / (self.n - 1) / self.n


class Estimate(NamedTuple):
    value: float
    low: float | None = None  # one observation gives a mean no interval
    high: float | None = None

    def above(self, bound: float | None) -> bool:
        return self.low is not None and bound is not None and self.low > bound

    def below(self, bound: float | None) -> bool:
        return self.high is not None and bound is not None and self.high < bound


def _wilson(sums: Sums, level: float) -> tuple[float, float, float]:
    z, n, rate = NormalDist().inv_cdf((1 + level) / 2), sums.n, sums.mean()
    centre = (rate + z * z / (2 * n)) / (1 + z * z / n)
    half = z * sqrt(rate * (1 - rate) / n + (z / (2 * n)) ** 2) / (1 + z * z / n)
    return rate, centre - half if rate else 0.0, centre + half if rate < 1 else 1.0


def rate_interval(sums: Sums, level: float = LEVEL) -> Estimate:
    """Wilson's score interval."""
    return Estimate(*_wilson(sums, level))


def mean_interval(sums: Sums, level: float = LEVEL) -> Estimate:
    """Student's t interval."""
    if sums.n < 2:
        return Estimate(sums.mean())
    half = t_critical(level, sums.n - 1) * sqrt(sums.squared_error())
    return Estimate(sums.mean(), sums.mean() - half, sums.mean() + half)


def rate_difference(before: Sums, after: Sums, level: float = LEVEL) -> Estimate:
    """Newcombe's interval, built from the two Wilson intervals."""
    (old, old_low, old_high), (new, new_low, new_high) = (
        _wilson(before, level),
        _wilson(after, level),
    )
    change = new - old
    down, up = hypot(new - new_low, old_high - old), hypot(new_high - new, old - old_low)
    return Estimate(change, change - down, change + up)


def mean_difference(before: Sums, after: Sums, level: float = LEVEL) -> Estimate:
    """Welch's interval, which lets the two sides vary by different amounts."""
    change = after.mean() - before.mean()
    if min(before.n, after.n) < 2:
        return Estimate(change)
    old, new = before.squared_error(), after.squared_error()
    spread = old**2 / (before.n - 1) + new**2 / (after.n - 1)
    freedom = max(1, int((old + new) ** 2 / spread + 1e-9)) if spread else 1
    half = t_critical(level, freedom) * sqrt(old + new)
    return Estimate(change, change - half, change + half)


@lru_cache(maxsize=512)
def t_critical(level: float, freedom: int) -> float:
    """The t within which `level` of the distribution lies. SciPy is too heavy for this alone."""
    if freedom > 200:
        z = NormalDist().inv_cdf((1 + level) / 2)
        return z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
    low, high = 0.0, 1e6
    while high - low > 1e-8:
        middle = (low + high) / 2
        low, high = (middle, high) if _t_within(middle, freedom) < level else (low, middle)
    return low


def _t_within(t: float, freedom: int) -> float:
    """P(|T| < t), by the finite series that holds for whole degrees of freedom."""
    angle, odd = atan(t / sqrt(freedom)), freedom % 2
    term, series = cos(angle) if odd else 1.0, 0.0
    for power in range(odd, freedom - 1, 2):
        series += term
        term *= cos(angle) ** 2 * (power + 1) / (power + 2)
    return 2 / pi * (angle + sin(angle) * series) if odd else sin(angle) * series

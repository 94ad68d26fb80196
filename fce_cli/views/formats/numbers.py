"""Figures as people read them."""

from math import sqrt

from fce_cli.analysis.figures import MEAN, RATE, Figure
from fce_cli.analysis.intervals import Estimate, Sums


def number(figure: Figure, value: float, sign: str = "") -> str:
    if figure.kind != MEAN:
        return f"{100 * value:{sign}.1f}" if sign else f"{value:.1%}"
    return f"{value:{sign}.{2 if abs(round(value, 2)) < 10 else 1}f}"


def span(figure: Figure, estimate: Estimate, sign: str = "", link: str = "to") -> str:
    if estimate.low is None or estimate.high is None:
        return "none"
    return f"{number(figure, estimate.low, sign)} {link} {number(figure, estimate.high, sign)}"


def shown_estimate(figure: Figure, sums: Sums) -> Estimate:
    """With its 95% interval. That of two games says less than their values do, so it has those."""
    if sums.n != 2 or figure.kind == RATE:
        return figure.estimate(sums)
    mean = sums.mean()
    gap = sqrt(max(0, sums.squares / 2 - mean**2))
    return Estimate(mean, round(mean - gap, 6) + 0, round(mean + gap, 6))


def spread(figure: Figure, estimate: Estimate, n: int) -> str:
    both = n == 2 and figure.kind != RATE
    return span(figure, estimate, link="and" if both else "to")


def with_span(figure: Figure, sums: Sums) -> str:
    estimate = shown_estimate(figure, sums)
    interval = "" if estimate.low is None else f" ({spread(figure, estimate, sums.n)})"
    return number(figure, estimate.value) + interval


def with_range(figure: Figure, sums: Sums) -> str:
    """With its 95% interval, however few the observations."""
    estimate = figure.estimate(sums)
    return number(figure, estimate.value) + (
        "" if estimate.low is None else f" ({span(figure, estimate)})"
    )

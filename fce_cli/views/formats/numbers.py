"""Figures as people read them."""

from fce_cli.analysis.figures import MEAN, Figure
from fce_cli.analysis.intervals import Estimate, Sums


def number(figure: Figure, value: float, sign: str = "") -> str:
    if figure.kind != MEAN:
        return f"{100 * value:{sign}.1f}" if sign else f"{value:.1%}"
    return f"{value:{sign}.{2 if abs(round(value, 2)) < 10 else 1}f}"


def span(figure: Figure, estimate: Estimate, sign: str = "") -> str:
    if estimate.low is None or estimate.high is None:
        return "none"
    return f"{number(figure, estimate.low, sign)} to {number(figure, estimate.high, sign)}"


def with_span(figure: Figure, sums: Sums) -> str:
    estimate = figure.estimate(sums)
    interval = "" if estimate.low is None else f" ({span(figure, estimate)})"
    return number(figure, estimate.value) + interval

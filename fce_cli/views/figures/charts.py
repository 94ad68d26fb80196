"""Estimates with their intervals, laid out along a scale for the pages to draw."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from math import ceil, floor, log10
from typing import NamedTuple

from fce_cli.analysis.figures import MEAN, RATE, Figure, figures_shown
from fce_cli.analysis.groups import Group, short_titles
from fce_cli.analysis.intervals import Estimate
from fce_cli.analysis.versions import RATING
from fce_cli.views.formats.document import Bar, BarRow, Block, Chart, Heading
from fce_cli.views.formats.numbers import number, shown_estimate, spread

_HOW_TO_READ = (
    "A line is the figure, and its band is the 95% interval: where the true value probably lies. "
    "Where bands overlap much, the games do not tell them apart. Each figure has its own scale. "
    "n counts the games, and where they are few, each is a dot."
)


class Measured(NamedTuple):
    tag: str
    colour: int
    estimate: Estimate
    n: int
    games: Sequence[float] = ()  # each game's own value, if they are few


def _scale(values: Sequence[float], figure: Figure) -> tuple[float, float]:
    """Round numbers just outside the values, so that even a narrow interval has room."""
    low, high = min(values), max(values)
    if high - low < 1e-9:
        low, high = (min(0, low), max(1, high)) if figure.kind == MEAN else (0, 1)
    step = 10 ** floor(log10((high - low) / 2))
    step *= 5 if (high - low) / step > 15 else 1
    return floor(low / step + 1e-9) * step, ceil(high / step - 1e-9) * step


def chart_row(
    figure: Figure, name: str, bars: Sequence[Measured], seats: Collection[int]
) -> BarRow:
    """One figure's bars, as percentages of a scale of its own."""
    reach = [value for bar in bars for value in (*bar.estimate, *bar.games) if value is not None]
    even = figure.even(min(seats)) if len(set(seats)) == 1 else None
    low, high = _scale([*reach, even] if even else reach, figure)

    def along(value: float | None, otherwise: float = 0) -> float:
        return round(100 * ((otherwise if value is None else value) - low) / (high - low), 2)

    def dots(games: Sequence[float]) -> list[tuple[float, int]]:
        """Equal values stack."""
        places = Counter(round(along(value) / 2) * 2 for value in games)
        return [(at, min(level, 4)) for at, count in places.items() for level in range(count)]

    drawn = [
        Bar(
            tag,
            colour,
            along(estimate.value),
            along(estimate.low, estimate.value),
            along(estimate.high, estimate.value),
            number(figure, estimate.value),
            "no interval" if estimate.low is None else spread(figure, estimate, n),
            n,
            dots(games),
        )
        for tag, colour, estimate, n, games in bars
    ]
    ends = (f"{end:g}" if figure.kind == MEAN else f"{100 * end:g}%" for end in (low, high))
    return BarRow(name, (next(ends), next(ends)), along(even) if even else None, drawn)


def tag_of(place: int) -> str:
    return chr(ord("A") + place) if place < 26 else str(place + 1)


def figure_charts(groups: Sequence[Group]) -> Iterator[Block]:
    """A chart for each section, with a row for each figure and the groups side by side."""
    charts: dict[str, list[BarRow]] = {}
    tags = [tag_of(place) if len(groups) > 1 else "" for place in range(len(groups))]
    for figure in dict.fromkeys(
        [RATING, *(f for each in groups for f in figures_shown(each.rules))]
    ):
        bars = []
        for place, group in enumerate(groups):
            chronicle, key = group.chronicle, figure.key
            sums = chronicle.ratings if chronicle and figure is RATING else group.tally.sums(key)
            few = chronicle.few if chronicle and figure.kind != RATE else ()
            if sums.n and (sums.squares or not key.startswith(("points.", "share."))):
                games = [game[key] for game in few if key in game]
                estimate = shown_estimate(figure, sums)
                bars.append(Measured(tags[place], place, estimate, sums.n, games))
        if bars:
            charts.setdefault(figure.section, []).append(
                chart_row(figure, figure.name, bars, [it.rules.seats for it in groups])
            )
    titles = list(zip(tags, short_titles(groups), strict=True)) if len(groups) > 1 else []
    if charts:
        yield from (Heading("How to read the charts"), _HOW_TO_READ)
    for section, rows in charts.items():
        yield from (Heading(section), Chart(rows, titles))

"""What differs between the games of two rule sets."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from fce_cli.analysis.figures import RATE, Figure, figures_for
from fce_cli.analysis.groups import Group
from fce_cli.analysis.intervals import RISK, Estimate, Sums, mean_difference, rate_difference
from fce_cli.game.play.endings import STOPPED

FEWEST_FOR_A_MEAN = 10  # below this, a lopsided figure makes the t interval too sure of itself
FEWEST_FOR_A_GUESS = 3
_SEASONS = (10, 12, 15, 20, 25, 30, 40, 50, 75, 100, 150, 200, 300, 500)
MOST_GAMES_GUESSED = _SEASONS[-1]
_STOPPED = Figure(STOPPED.key, "Results", "Stopped, too long", RATE)


class Difference(NamedTuple):
    figure: Figure
    before: Sums
    after: Sums
    change: Estimate | None  # None when only one side has the figure
    clear: bool
    shift: float = 0  # in what is a fair share of wins, which `change` leaves out

    def stands_out(self) -> bool:
        """It passes the test, though it may rest on too few games to be `clear`."""
        return bool(self.change and (self.change.above(1e-9) or self.change.below(-1e-9)))

    def never(self) -> bool:
        """It was zero in every game that has it."""
        return not (self.before.squares or self.after.squares)

    def size(self) -> float:
        """The change, against how much the figure varies from game to game."""
        spreads = (it.squares / it.n - it.mean() ** 2 for it in (self.before, self.after))
        return abs(self.after.mean() - self.before.mean() - self.shift) / sqrt(
            max(sum(spreads) / 2, 1e-9)
        )


def _sums(group: Group, key: str) -> Sums:
    if key == _STOPPED.key:
        endings = group.tally.endings
        return Sums(endings.total(), endings[key], endings[key])
    return group.tally.sums(key)


def compare(
    before: Group, after: Group, risk: float = RISK, more: Sequence[tuple[Figure, Sums, Sums]] = ()
) -> list[Difference]:
    """The intervals are widened so that any is wrong only at that risk (Bonferroni)."""
    figures = list(dict.fromkeys([_STOPPED, *figures_for(before.rules), *figures_for(after.rules)]))
    sections = list(dict.fromkeys(figure.section for figure in figures))
    figures.sort(key=lambda figure: sections.index(figure.section))
    pairs = [(figure, _sums(before, figure.key), _sums(after, figure.key)) for figure in figures]
    pairs += more
    level = 1 - risk / max(1, sum(bool(old.n and new.n) for _, old, new in pairs))
    return [
        _difference(figure, old, new, level, _shift(figure, before, after))
        for figure, old, new in pairs
        if old.n or new.n
    ]


def difference(figure: Figure, before: Group, after: Group, level: float) -> Difference:
    return _difference(
        figure,
        _sums(before, figure.key),
        _sums(after, figure.key),
        level,
        _shift(figure, before, after),
    )


def _shift(figure: Figure, before: Group, after: Group) -> float:
    return (figure.even(after.rules.seats) or 0) - (figure.even(before.rules.seats) or 0)


def _difference(figure: Figure, old: Sums, new: Sums, level: float, shift: float) -> Difference:
    if not (old.n and new.n):
        return Difference(figure, old, new, None, False)
    is_rate = figure.kind == RATE
    change = (rate_difference if is_rate else mean_difference)(old, new, level)
    change = Estimate._make(None if end is None else end - shift for end in change)
    enough = is_rate or min(old.n, new.n) >= FEWEST_FOR_A_MEAN
    return Difference(
        figure, old, new, change, enough and (change.above(1e-9) or change.below(-1e-9)), shift
    )


def games_to_tell(found: Difference, level: float) -> int | None:
    """About how many games each side needs to show this gap, should it and the spread hold."""
    if min(found.before.n, found.after.n) < FEWEST_FOR_A_GUESS:
        return None

    def grown(sums: Sums, games: int) -> Sums:
        times = max(1, games / sums.n)
        return Sums(max(games, sums.n), sums.total * times, sums.squares * times)

    for games in _SEASONS:
        if _difference(
            found.figure, grown(found.before, games), grown(found.after, games), level, found.shift
        ).clear:
            return games
    return None

"""What a rule change does to bots' games, and which of that a second bot bears out."""

from typing import NamedTuple

from fce_cli.analysis.comparison import Difference, compare, difference
from fce_cli.analysis.forced import forced
from fce_cli.analysis.groups import Group
from fce_cli.bots.studies.duels import Duel, incompetent, second_witness, witness_games
from fce_cli.bots.studies.run import Run, Series
from fce_cli.bots.studies.simulation import Match

_SURE = 0.99
_LEAST_SHARE = 0.25  # of a change, that the second bot's games must leave room for


class Change(NamedTuple):
    """A figure that clearly moved."""

    seen: Difference
    again: Difference  # in the second bot's games
    stands: bool


class Comparison:
    def __init__(self, before: Match, after: Match, games: int) -> None:
        self.sides = [Series(match, games, among=2) for match in (before, after)]
        self._again = [Series(second_witness(it), witness_games(games)) for it in (before, after)]
        self.witness = self._again[0].match.bots[0]
        self.incompetent: list[Duel] = []

    def run(self, run: Run) -> None:
        run.play([*self.sides, *self._again])
        matches = [side.match for side in self.sides]
        self.incompetent = incompetent(matches, self.sides[0].games, run)

    def groups(self) -> tuple[Group, Group]:
        return self.sides[0].group, self.sides[1].group

    def differences(self) -> list[Difference]:
        return compare(*self.groups())

    def second_opinion(self, seen: Difference) -> Difference:
        return difference(seen.figure, self._again[0].group, self._again[1].group, _SURE)

    def changes(self) -> list[Change]:
        """The largest first, without those that the rule change itself forces."""
        by_rule = forced(*self.groups())
        clear = (it for it in self.differences() if it.clear and not by_rule.moves(it.figure))
        return [self._judged(each) for each in sorted(clear, key=Difference.size, reverse=True)]

    def did_nothing(self) -> bool:
        """The same seeds gave the same figures, to the last digit."""
        same_seeds = self.sides[0].match.seed == self.sides[1].match.seed
        return same_seeds and all(it.before == it.after or it.never() for it in self.differences())

    def following(self) -> int:
        """How many more figures clearly moved along with those."""
        by_rule, clear = (
            forced(*self.groups()),
            (it.figure for it in self.differences() if it.clear),
        )
        return sum(by_rule.moves(figure) and not by_rule.sets(figure) for figure in clear)

    def _judged(self, seen: Difference) -> Change:
        again = self.second_opinion(seen)
        assert seen.change
        agrees, least = again.clear, _LEAST_SHARE * seen.change.value
        contradicts = False
        if again.change:
            agrees &= again.change.value * least > 0
            contradicts = again.change.below(least) if least > 0 else again.change.above(least)
        # A bot that plays these rules badly is no witness by itself.
        return Change(seen, again, not contradicts and (agrees or not self.incompetent))

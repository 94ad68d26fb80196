"""Try every idea, combine the best, and count decisions for a short list."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import ceil, inf

from fce_cli.analysis.figures import DECISIONS
from fce_cli.analysis.groups import Group
from fce_cli.bots.improving.aims import Aim, spoils
from fce_cli.bots.improving.ideas import Idea, applied
from fce_cli.bots.studies.decisions import counted_in
from fce_cli.bots.studies.run import GAMES_FOR_A_FIT, Run, Series
from fce_cli.bots.studies.simulation import Match
from fce_cli.bots.studies.worth_playing import SELF_PLAY
from fce_cli.game.rules.ruleset import Rules

USUAL_GAMES = 400  # on which a proposal is confirmed. The numbers below go with it.
_FIRST_LOOK, _SECOND_LOOK = 40, 80  # games
_COMBINED, _COMBINATIONS, _SHORT_LIST = 12, 30, 8  # ideas; mixes of each size; mixes
_A_CHANGE = 0.15  # what each costs, where an aim that is missed by its whole scale costs 1
_HOPED_FOR = 0.2  # from an idea that may add decisions, until they have been counted
_NUMBERS_APART = 10**6  # so that each look has games of its own


@dataclass(eq=False)
class Candidate:
    ideas: tuple[Idea, ...]
    group: Group  # its games so far

    @classmethod
    def unplayed(cls, ideas: tuple[Idea, ...], rules: Rules) -> "Candidate":
        return cls(ideas, Series(Match(rules, SELF_PLAY, 0), 1).group)

    def differs_in_kind(self, other: "Candidate") -> bool:
        kinds, others = ({idea.kind for idea in it.ideas} for it in (self, other))
        return len({*self.ideas} & {*other.ideas}) <= 1 and bool(kinds - others and others - kinds)


def more_games(
    group: Group, seed: int, games: int, look: int, count_decisions: bool = False
) -> Series:
    """Every rule set gets the same deals at the same look, and other deals at any other."""
    observe = counted_in if count_decisions else None
    match = Match(group.rules, SELF_PLAY, seed, observe=observe, judged=count_decisions)
    return Series(match, games, look * _NUMBERS_APART + 1).adding_to(group)


class Search:
    def __init__(self, before: Group, aims: Sequence[Aim], games: int, seed: int, run: Run) -> None:
        self._before, self._aims, self._seed, self._run = before, aims, seed, run
        self._effort, self._looks = games / USUAL_GAMES, 0
        self._costs: dict[frozenset[Idea], float] = {}  # before any decisions were counted
        self._singles: list[Candidate] = []
        self.leaders: list[Candidate] = []  # the best so far, in order
        self.tried = 0

    def cost(self, candidate: Candidate) -> float:
        group = candidate.group
        if candidate.ideas and spoils(group, self._before, self._aims):
            return inf
        cost = _A_CHANGE * len(candidate.ideas)
        for aim in self._aims:
            shortfall = aim.shortfall(group)
            if shortfall is None:
                cost += (aim.shortfall(self._before) or 0) / aim.scale
                if aim.key == DECISIONS.key:
                    cost -= _HOPED_FOR * sum(idea.deepens for idea in candidate.ideas)
            else:
                cost += shortfall / aim.scale
        return cost

    def _scaled(self, number: int, least: int) -> int:
        return max(least, ceil(number * self._effort))

    def _look_at(
        self, candidates: Sequence[Candidate], games: int, decisions: bool = False
    ) -> list[Candidate]:
        """The best first, without those that spoil the game."""
        self._looks += 1
        series = [
            more_games(it.group, self._seed, games, self._looks, decisions) for it in candidates
        ]
        self._run.play(series, abreast=False)
        return sorted((it for it in candidates if self.cost(it) < inf), key=self.cost)

    def _sift(self, mixes: Iterable[tuple[Idea, ...]]) -> list[Candidate]:
        """A few games for each, and then more for the better half."""
        made = ((ideas, applied(self._before.rules, ideas)) for ideas in mixes)
        candidates = [Candidate.unplayed(ideas, rules) for ideas, rules in made if rules]
        best = self._look_at(candidates, self._scaled(_FIRST_LOOK, 8))
        self.tried += sum(bool(it.group.tally.endings) for it in candidates)
        best = self._look_at(best[: ceil(len(candidates) / 2)], self._scaled(_SECOND_LOOK, 16))
        self._costs |= {frozenset(it.ideas): self.cost(it) for it in best}
        worthwhile = [it for it in best if self._earns_its_changes(it)]
        self.leaders = sorted([*self.leaders, *worthwhile], key=self.cost)
        return best

    def _earns_its_changes(self, candidate: Candidate) -> bool:
        """Whether it does better than it would with one of them left out."""
        fewer = map(frozenset, combinations(candidate.ideas, len(candidate.ideas) - 1))
        unchanged = self.cost(Candidate((), self._before))
        return all(
            self.cost(candidate) < (self._costs.get(it, inf) if it else unchanged) for it in fewer
        )

    def try_ideas(self, ideas: Sequence[Idea]) -> None:
        best, kinds = self._sift((idea,) for idea in ideas), Counter[str]()
        for candidate in best:  # so that one kind does not crowd out the rest
            kinds[candidate.ideas[0].kind] += 1
            if kinds[candidate.ideas[0].kind] <= _COMBINED // 4:
                self._singles.append(candidate)
        del self._singles[_COMBINED:]

    def combine(self) -> None:
        pairs = self._sift(self._grown(self._singles))
        self._sift(self._grown(pairs[:_COMBINED]))

    def _grown(self, starts: Sequence[Candidate]) -> list[tuple[Idea, ...]]:
        """Each with one idea more. Those whose parts did best come first."""
        promise: dict[tuple[Idea, ...], float] = {}
        for start in starts:
            for single in self._singles:
                if not any(single.ideas[0].clashes_with(idea) for idea in start.ideas):
                    mix = tuple(sorted((*start.ideas, *single.ideas)))
                    promise.setdefault(mix, self.cost(start) + self.cost(single))
        return sorted(promise, key=promise.__getitem__)[
            : min(_COMBINATIONS, self._scaled(_COMBINATIONS, 12))
        ]

    def count_decisions(self) -> None:
        """It takes fifty times as long as a plain game, so only for a varied few."""
        size, used = min(_SHORT_LIST, self._scaled(_SHORT_LIST, 4)), Counter[object]()
        listed: list[Candidate] = []
        for candidate in self.leaders:
            pairs = list(combinations(candidate.ideas, 2))
            is_samey = any(used[it] > size / 2 for it in candidate.ideas) or any(
                used[it] > 2 for it in pairs
            )
            if len(listed) < size and not is_samey:
                listed.append(candidate)
                used.update([*candidate.ideas, *pairs])
        self.leaders = self._look_at(listed, self._scaled(GAMES_FOR_A_FIT, 2), decisions=True)

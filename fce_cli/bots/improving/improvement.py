"""From the rules as they are to a few proposals, each confirmed on games that did not choose it."""

from collections.abc import Callable, Iterator, Sequence
from math import ceil
from typing import NamedTuple

from fce_cli.analysis.comparison import FEWEST_FOR_A_MEAN, Difference, difference
from fce_cli.analysis.figures import DECISIONS
from fce_cli.analysis.goals import Goal
from fce_cli.analysis.groups import Group
from fce_cli.analysis.intervals import LEVEL
from fce_cli.bots.improving.aims import Moved, moved, own_aims, spoils, usual_aims
from fce_cli.bots.improving.ideas import Idea
from fce_cli.bots.improving.search import USUAL_GAMES, Candidate, Search, more_games
from fce_cli.bots.studies.duels import YARDSTICK, beaten_by_one_idea, incompetent
from fce_cli.bots.studies.run import Run, Series
from fce_cli.bots.studies.simulation import Match
from fce_cli.bots.studies.worth_playing import SELF_PLAY
from fce_cli.game.rules.ruleset import Rules

MOST_PROPOSALS = 3
WITNESSES = {YARDSTICK: 2, "expert": 25}  # each plays so many times fewer games than the planner
_COUNTED_GAMES = 48  # for decisions, at the usual effort. With fewer, a real gain is not clear.
_PLAIN_LOOK, _DECISIONS_LOOK = 100, 101  # far from those of the search
_ROUNDS_OF_CHECKS = 3

Tell = Callable[[str, float], None]  # what is being done, and the share of the work before it


class Proposal(NamedTuple):
    ideas: tuple[Idea, ...]
    group: Group
    moved: list[Moved]
    unshared: list[tuple[str, Difference]]  # a gain as another bot saw it, which was not as much


class Improvement:
    def __init__(
        self, rules: Rules, goals: Sequence[Goal], ideas: Sequence[Idea], games: int, seed: int
    ) -> None:
        self.goals, self.ideas, self.games, self.seed = goals, ideas, games, seed
        self.before = Candidate.unplayed((), rules).group
        self.aims = usual_aims(rules)
        self.proposals: list[Proposal] = []
        self.tried, self.interrupted, self.is_met = 0, False, False

    def run(self, run: Run, tell: Tell) -> None:
        tell("Playing your rules as they are.", 0)
        run.play([self._plain(self.before), self._counted(self.before)], abreast=False)
        if self.goals:
            self.aims = own_aims(self.goals, self.before)
        self.is_met = all(aim.is_met(self.before) for aim in self.aims)
        if not (self.is_met or run.interrupted):
            search = self._searched(run, tell)
            self.tried = search.tried
            tell("Checking the best on fresh games.", 0.6)
            self.proposals = self._confirmed(search.leaders, run, tell)
            if run.interrupted:
                found = (self._proposal(it, {}) for it in _varied(search.leaders, []))
                self.proposals = list(found)
        self.interrupted = run.interrupted

    def _searched(self, run: Run, tell: Tell) -> Search:
        search = Search(self.before, self.aims, self.games, self.seed, run)
        tell(f"Trying {len(self.ideas)} ideas, one at a time.", 0.06)
        search.try_ideas(self.ideas)
        tell("Combining the best.", 0.2)
        search.combine()
        if any(aim.key == DECISIONS.key for aim in self.aims) and not run.interrupted:
            tell("Counting the decisions in a short list.", 0.38)
            search.count_decisions()
        return search

    def _plain(self, group: Group) -> Series:
        return more_games(group, self.seed, self.games, _PLAIN_LOOK)

    def _counted(self, group: Group) -> Series:
        games = ceil(_COUNTED_GAMES * self.games / USUAL_GAMES)
        return more_games(group, self.seed, games, _DECISIONS_LOOK, count_decisions=True)

    def _confirmed(self, leaders: list[Candidate], run: Run, tell: Tell) -> list[Proposal]:
        """The winners of a search owe part of their lead to luck, so their games start afresh."""
        waiting, sound = leaders[:], list[Candidate]()
        for _ in range(_ROUNDS_OF_CHECKS):
            chosen = list(_varied(waiting, sound))
            waiting = [it for it in waiting if it not in chosen]
            sound += self._sound(
                [Candidate.unplayed(it.ideas, it.group.rules) for it in chosen], run
            )
        tell("Counting their decisions, and asking other bots.", 0.68)
        asked = [self.before, *(it.group for it in sound)] if sound else []
        witnessed = {
            bot: [
                Series(Match(it.rules, (bot, bot), self.seed), ceil(self.games / fewer))
                for it in asked
            ]
            for bot, fewer in WITNESSES.items()
        }
        counting = [self._counted(it.group) for it in sound]
        run.play(
            [*counting, *(it for series in witnessed.values() for it in series)], abreast=False
        )
        proposals = (
            self._proposal(
                it, {bot: (own[0].group, own[at].group) for bot, own in witnessed.items()}
            )
            for at, it in enumerate(sound, 1)
            if not spoils(it.group, self.before, self.aims)
        )
        aimed = {aim.key for aim in self.aims}
        return [
            it
            for it in proposals
            if any(gain and seen.figure.key in aimed for seen, gain in it.moved)
        ]

    def _sound(self, candidates: list[Candidate], run: Run) -> list[Candidate]:
        """Rules can look deep because the planner plays them badly, or misses an easy answer."""
        run.play([self._plain(it.group) for it in candidates], abreast=False)
        kept = [it for it in candidates if not spoils(it.group, self.before, self.aims)]
        matches = [Match(it.group.rules, SELF_PLAY, self.seed) for it in kept]
        games = ceil(self.games / 4)
        failed = (*beaten_by_one_idea(matches, games, run), *incompetent(matches, games, run))
        return [it for it in kept if not any(duel.rules is it.group.rules for duel in failed)]

    def _proposal(
        self, candidate: Candidate, witnessed: dict[str, tuple[Group, Group]]
    ) -> Proposal:
        changes, unshared = moved(self.before, candidate.group, self.aims), []
        for seen in (seen for seen, is_better in changes if is_better and seen.change):
            for bot, groups in witnessed.items():
                if _is_not_shared(seen, again := difference(seen.figure, *groups, LEVEL)):
                    unshared.append((bot, again))
        return Proposal(candidate.ideas, candidate.group, changes, unshared)


def _is_not_shared(seen: Difference, again: Difference) -> bool:
    """The other bot's games go the other way, or rule out even half of the gain."""
    if not (seen.change and again.change) or again.after.n < FEWEST_FOR_A_MEAN:
        return False
    half = seen.change.value / 2
    falls_short = again.change.below(half) if half > 0 else again.change.above(half)
    return falls_short or again.change.value * half <= 0


def _varied(ranked: Sequence[Candidate], taken: Sequence[Candidate]) -> Iterator[Candidate]:
    """The best that differ in kind from one another, and from those already taken."""
    chosen = list(taken)
    for candidate in ranked:
        if len(chosen) < MOST_PROPOSALS and all(map(candidate.differs_in_kind, chosen)):
            chosen.append(candidate)
            yield candidate

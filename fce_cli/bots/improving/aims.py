"""What a better game would be, and how far some games fall short of it."""

from collections.abc import Sequence
from typing import NamedTuple

from fce_cli.analysis.comparison import Difference, difference
from fce_cli.analysis.figures import DECISIONS, MEAN, Figure, figures_for
from fce_cli.analysis.goals import Goal
from fce_cli.analysis.groups import Group
from fce_cli.analysis.intervals import LEVEL, RISK
from fce_cli.game.rules.ruleset import Rules

# Which way is better, for the figures on which nobody would disagree.
BETTER_WAY = {
    "decisions": 1, "blocked": -1, "ties": -1, "passed": -1,
    "draws": -1, "comeback": 1, "changed_hands": 1, "after_settled": -1,
}  # fmt: skip
# With no goal: the value beyond which there is no more credit, and the shortfall that counts as 1.
_USUAL = {
    "decisions": (0.65, 0.2),
    "blocked": (0, 0.3),
    "ties": (0.1, 0.25),
    "passed": (0.42, 0.25),
}
_NEAR_ENOUGH = 0.02  # of a mean's target
_SHORTEST, _LONGEST = 0.6, 1.25  # times as many rounds
_FEWEST_TAKEOVERS = 1 / 3  # times as many terrains that change hands


class Aim(NamedTuple):
    goal: Goal
    scale: float = 1

    @property
    def key(self) -> str:
        return self.goal.figure.key

    def shortfall(self, group: Group) -> float | None:
        """None if these games do not give the figure. To pass a goal is as good as to meet it."""
        if not (estimate := self.goal.estimate(group)):
            return None
        gap = (self.goal.target or 0) - estimate.value
        return max(0, BETTER_WAY[self.key] * gap) if self.key in BETTER_WAY else abs(gap)

    def is_met(self, group: Group) -> bool:
        estimate, shortfall = self.goal.estimate(group), self.shortfall(group)
        if not estimate or shortfall is None:
            return False
        target = self.goal.target or 0
        if self.key in BETTER_WAY:
            return shortfall == 0
        is_near = self.goal.figure.kind == MEAN and shortfall <= _NEAR_ENOUGH * abs(target)
        return is_near or not (
            estimate.low is None or estimate.above(target) or estimate.below(target)
        )


def usual_aims(rules: Rules) -> list[Aim]:
    figures = {figure.key: figure for figure in (*figures_for(rules), DECISIONS)}
    aims = []
    for key, (target, scale) in _USUAL.items():
        times = rules.seats if key == DECISIONS.key else 1  # it counts every player's
        aims.append(Aim(Goal(figures[key], target * times), scale * times))
    return aims


def own_aims(goals: Sequence[Goal], before: Group) -> list[Aim]:
    """Each counts the same, however it is measured. Meeting one is worth several changes."""
    return [Aim(goal, (Aim(goal).shortfall(before) or 1) / 2) for goal in goals]


def spoils(after: Group, before: Group, aims: Sequence[Aim]) -> bool:
    """Whether it gains by making the game much longer or shorter, endless, stiff or unfair."""
    tally, aimed = after.tally, {aim.key for aim in aims}
    if not tally.games or tally.games < 0.98 * tally.endings.total():
        return True
    was = before.tally.sums("rounds")
    times = tally.sums("rounds").mean() / was.mean() if was.n else 1
    if "rounds" not in aimed and not _SHORTEST <= times <= _LONGEST:
        return True
    # A rule that lets a holder keep every terrain does away with ties, and with the contest too.
    taken, taken_before = (it.tally.sums("changed_hands") for it in (after, before))
    if taken_before.n and taken_before.mean() >= 1:
        is_stiff = taken.mean() < _FEWEST_TAKEOVERS * taken_before.mean()
        if is_stiff and "changed_hands" not in aimed:
            return True
    seats = range(after.rules.seats if after.rules.seats > 2 else 1)
    leans = any(tally.seats.evidence(seat).lean(RISK / len(seats)) for seat in seats)
    return leans and not any(key.endswith("_player_wins") for key in aimed)


class Moved(NamedTuple):
    seen: Difference
    is_better: bool


def moved(before: Group, after: Group, aims: Sequence[Aim]) -> list[Moved]:
    """The figures that clearly got better or worse. It takes more to claim a gain than a loss."""
    figures: dict[str, Figure] = {it.key: it for it in (*figures_for(before.rules), DECISIONS)}
    own = {aim.key: aim for aim in aims if aim.key not in BETTER_WAY}
    found = []
    for key, way in BETTER_WAY.items():
        seen = difference(figures[key], before, after, LEVEL)
        if seen.stands_out():
            is_better = way * (seen.after.mean() - seen.before.mean()) > 0
            is_sure = key == DECISIONS.key or difference(seen.figure, before, after, 1 - RISK).clear
            if is_sure or not is_better:
                found.append(Moved(seen, is_better))
    for aim in own.values():
        old, new = aim.goal.distance(before), aim.goal.distance(after)
        if old and new and (old.clearly_beyond(new) or new.clearly_beyond(old)):
            found.append(Moved(difference(aim.goal.figure, before, after, LEVEL), new < old))
    return found

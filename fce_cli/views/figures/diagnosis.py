"""A game's faults and strengths as planners play it, each with a weight to rank it by."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from fce_cli.analysis.figures import DECISIONS
from fce_cli.analysis.groups import Group
from fce_cli.bots.players.careless import MARKING, PLACING
from fce_cli.bots.studies.worth_playing import Trials
from fce_cli.english import counted

_IDLE, _LONG_SETTLED = 0.4, 0.3  # shares of the turns, and of the rounds
_OFTEN_BLOCKED, _OFTEN_TIED = 0.05, 0.2
_SLIGHT = 0.06  # of the win rate
_MANY_DECISIONS = 0.5  # for a player in a round
MOSTLY_LUCK = 0.5


class Finding(NamedTuple):
    is_fault: bool
    weight: float  # how far it makes the game worse, or better, from 0 to 1
    text: str


def ranked(found: Iterable[Finding], faults: bool) -> list[str]:
    weightiest = sorted(found, key=lambda finding: -finding.weight)
    return [finding.text for finding in weightiest if finding.is_fault == faults]


def findings(planners: Group) -> Iterator[Finding]:
    sums = planners.tally.sums
    if not sums("rounds").n:
        return
    if sums(DECISIONS.key).n:
        yield _decisions(planners)
    passed, tied, blocked = (sums(key).mean() for key in ("passed", "ties", "blocked"))
    if passed >= _IDLE:
        yield Finding(True, 0.8 * passed, f"The game idles: {passed:.0%} of turns are passed.")
    else:
        yield Finding(False, 0.3, f"The game seldom idles: {passed:.0%} of turns are passed.")
    if tied > _OFTEN_TIED:
        said = f"Ties are common: {tied:.0%} of the terrains end with no single leader in ranks."
        yield Finding(True, 1.5 * tied, said)
    if blocked > _OFTEN_BLOCKED:
        said = f"The map often jams: {blocked:.0%} of games end with cells that no tile can reach."
        yield Finding(True, 1.5 * blocked, said)
    if sums("after_settled").n:
        yield _settling(planners)


def _decisions(planners: Group) -> Finding:
    a_round = planners.tally.sums(DECISIONS.key).mean()
    each = a_round / planners.rules.seats
    is_fault = each < _MANY_DECISIONS
    lead = "Most moves are obvious" if is_fault else "Many moves need thought"
    said = f"{lead}: thinking ahead finds a better move {a_round:.2f} times a round"
    how_often = (
        f" That is once in {1 / each:.1f} rounds for each player." if 0.05 < each < 1 else ""
    )
    return Finding(
        is_fault, 1 - each if is_fault else each, f"{said}, all players together.{how_often}"
    )


def _settling(planners: Group) -> Finding:
    rounds, after, hands = (
        planners.tally.sums(key).mean() for key in ("rounds", "after_settled", "changed_hands")
    )
    is_early = after >= _LONG_SETTLED * rounds
    return Finding(
        is_early,
        after / rounds if is_early else 1 - after / rounds,
        f"It is settled {'early' if is_early else 'late'}: the winner stays ahead for the last "
        f"{after:.1f} of its {rounds:.1f} rounds, and {hands:.1f} of the "
        f"{len(planners.rules.terrains)} terrains change hands.",
    )


def findings_of_trials(trials: Trials) -> Iterator[Finding]:
    yield from findings(trials.planners())
    yield from _care(trials, PLACING, "Where tiles go", "places them")
    if trials.has_marks():
        yield from _care(trials, MARKING, "The Energy mark", "marks")
    if luck := trials.luck():
        share = (
            f"between equal bots, the draws explain about {luck.value:.0%} of the result "
            f"({luck.low:.0%} to {luck.high:.0%}), by a measure that errs low."
        )
        if luck.above(MOSTLY_LUCK):
            yield Finding(True, luck.value, f"Luck rules: {share}")
        elif luck.below(MOSTLY_LUCK):
            yield Finding(False, 1 - luck.value, f"Luck does not rule: {share}")


def _care(trials: Trials, bot: str, choice: str, does: str) -> Iterator[Finding]:
    """Too few games to tell are not taken for a sign that it does not matter."""
    if not (cost := trials.cost(bot)):
        return
    assert cost.high is not None and cost.low is not None
    value, low, high = (round(100 * each) for each in (cost.value, cost.low, cost.high))
    points = f"{counted(value, 'point')} of win rate ({low} to {high})"
    if value < 0:
        points = f"nothing here, and at most {counted(max(0, high), 'point')} of win rate"
    loses = f"a planner that {does} at random loses {points}."
    if cost.high < _SLIGHT:
        yield Finding(True, 0.35, f"{choice} hardly matters: {loses}")
    elif cost.above(0):
        yield Finding(False, 2 * cost.value, f"{choice} matters: {loses}")

"""Why a game may be dull, the most important first. A cure is named only as something to test."""

from collections.abc import Iterator
from typing import NamedTuple

from fce_cli.bots.players.careless import MARKING, PLACING
from fce_cli.bots.studies.worth_playing import Trials
from fce_cli.english import counted
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.scoring.sources import ENERGY

_IDLE, _LONG_SETTLED = 0.25, 0.25  # shares of the turns, and of the rounds
_SELDOM_BY_CHOICE = 0.1  # of the Makes
_SLIGHT = 0.06  # of the win rate
_MANY_DECISIONS = 0.5  # for a player in a round
_BONUS_TRIED = 6


class Finding(NamedTuple):
    weight: float  # how far it explains dullness, from 0 to 1. Above that, it outweighs the rest.
    text: str
    cure: str = ""  # a setting


def findings(trials: Trials) -> Iterator[Finding]:
    if not trials.figure("rounds").n:
        return
    yield from (_decisions(trials), _idling(trials), *_settling(trials))
    rules = trials.rules
    bonus = f"scoring.bonus_cell={max(_BONUS_TRIED, 3 * rules.bonus_cell_points)}"
    yield from _care(trials, PLACING, "Where tiles go", "places", bonus * bool(rules.bonus_cells))
    if trials.has_marks():
        # Where the designer has put a line in its place, this would score Energy twice.
        by_cubes = ENERGY.can_score(rules) and not rules.energy_from_value
        energy = "scoring.energy=dominion" if by_cubes else ""
        yield from _care(trials, MARKING, "The Energy mark", "marks", energy)


def _decisions(trials: Trials) -> Finding:
    picks, turns = (trials.decisions(kind).mean() for kind in ("picks", "turns"))
    rounds = trials.figure("rounds").mean()
    each = (picks + turns) / trials.rules.seats / rounds
    lead = "Many moves need thought" if each >= _MANY_DECISIONS else "Most moves are obvious"
    how_often = f" That is one in {1 / each:.1f} rounds for each player." if 0.05 < each < 1 else ""
    return Finding(
        max(0, 1 - each),
        f"{lead}: in a game of {rounds:.0f} rounds, thinking ahead finds a better move at "
        f"{picks:.1f} picks and {turns:.1f} turns, all players together.{how_often}",
    )


def _idling(trials: Trials) -> Finding:
    passed, optional = (trials.figure(key).mean() for key in ("passed", "optional_makes"))
    rules = trials.rules
    makes = sum(trials.figure(f"makes.{kind.name}").mean() for kind in rules.terrains)
    if passed < _IDLE:
        return Finding(passed, f"The game seldom idles: {passed:.0%} of turns are passed.")
    fewer = 1 if optional < _SELDOM_BY_CHOICE * makes else rules.turns - 1
    return Finding(
        passed,
        f"The game idles: {passed:.0%} of turns are passed. Of a game's {makes:.0f} Makes, "
        f"{optional:.1f} are on a turn that could have been passed.",
        f"turns={fewer}" if rules.turns > 1 else "",
    )


def _settling(trials: Trials) -> Iterator[Finding]:
    if not (settled := trials.figure("settled")).n:
        return
    after, hands = (trials.figure(key).mean() for key in ("after_settled", "changed_hands"))
    idle = after / (settled.mean() + after)
    yield Finding(
        idle,
        f"It is settled {'early' if idle >= _LONG_SETTLED else 'late'}: on average the winner "
        f"stays ahead from round {settled.mean():.0f} of {settled.mean() + after:.0f}, and "
        f"{hands:.1f} of {len(trials.rules.terrains)} terrains change hands.",
        _shorter(trials.rules, settled.mean()) if idle >= _LONG_SETTLED else "",
    )


def _shorter(rules: Rules, settled: float) -> str:
    return "" if round(settled) == rules.last_round else f"end.rounds={round(settled)}"


def _care(trials: Trials, bot: str, choice: str, does: str, cure: str) -> Iterator[Finding]:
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
        yield Finding(0.6, f"{choice} hardly matters: {loses}", cure)
    elif cost.above(0):
        yield Finding(0.15, f"{choice} matters: {loses}")
    else:
        yield Finding(0.3, f"{choice} makes no clear difference in so few games: {loses}", cure)

"""Where a game idles, and when it is settled. A log gives the same with or without its passes."""

from collections.abc import Sequence
from itertools import pairwise

from fce_cli.game.play.endings import BLOCKED
from fce_cli.game.play.events import Acted, Event, Held, Made, RoundEnded
from fce_cli.game.play.state import State
from fce_cli.game.table.ledger import BySeat
from fce_cli.game.table.position import ahead, lead_of


def leads(standings: Sequence[BySeat], winner: int | None) -> dict[str, float]:
    leaders = [ahead(totals) for totals in standings]
    someone = [leader for leader in leaders if leader is not None]
    facts: dict[str, float] = {
        "rounds": len(leaders),
        "lead_changes": sum(before != after for before, after in pairwise(someone)),
    }
    if winner is not None and leaders:
        # A winner who never led, as on a tiebreak, settled it in the last round.
        behind = [number for number, leader in enumerate(leaders[:-1], 1) if leader != winner]
        settled = max(behind, default=0) + 1 if leaders[-1] == winner else len(leaders)
        facts["comeback"] = lead_of(standings[(len(leaders) - 1) // 2], winner) < 0
        facts |= {"settled": settled, "after_settled": len(leaders) - settled}
    return facts


def changed_hands(events: Sequence[Event]) -> int:
    holders = {(event.terrain, event.player) for event in events if type(event) is Held}
    terrains = [terrain for terrain, _ in holders]
    return sum(terrains.count(terrain) > 1 for terrain in set(terrains))


def passed(state: State, events: Sequence[Event]) -> dict[str, float]:
    in_round = state.rules.seats * state.rules.turns
    turns, actions, in_last = 0, 0, list[int]()
    for event in events:
        if isinstance(event, (Made, Acted)):
            actions += 1
            in_last.append(event.player)
        elif type(event) is RoundEnded:
            turns, in_last = turns + in_round, []
    played_out = state.round.closed or state.ending is BLOCKED
    turns += in_round if played_out and state.round.number else _turns_for(state, in_last)
    return {"passed": max(0, 1 - actions / turns)} if turns else {}


def _turns_for(state: State, actors: Sequence[int]) -> int:
    """The fewest in which these players could have acted, in a round that the end cut short."""
    seating, seat, turns = state.rules.seating, state.round.active, 0
    for actor in actors:
        turns += 1 + (actor - seat) % len(seating.seats)
        seat = seating.after[actor]
    return turns

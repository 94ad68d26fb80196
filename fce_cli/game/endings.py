"""The ways in which a game ends."""

from collections.abc import Callable
from typing import NamedTuple

from fce_cli.game.position import Position
from fce_cli.game.rules import Rules


class Ending(NamedTuple):
    key: str
    told: str
    by_rule: bool = True  # the game was played out, so it counts in stats
    # For one that a position reaches by itself: the test, and whether these rules have it.
    reached: Callable[[Position], bool] | None = None
    applies: Callable[[Rules], bool] = lambda rules: True


FULL = Ending("full", "The map is full.", reached=lambda position: not position.board.empty)
BLOCKED = Ending("blocked", "The players stopped on a blocked map.")
STOPPED = Ending("stopped", "The players stopped early.", by_rule=False)

UNFINISHED = "unfinished"  # where a game with no ending is counted beside the others
# They are looked for in this order.
ENDINGS = {ending.key: ending for ending in (FULL, BLOCKED, STOPPED)}


def watched(rules: Rules) -> list[Ending]:
    return [ending for ending in ENDINGS.values() if ending.reached and ending.applies(rules)]


def by_agreement(position: Position) -> Ending:
    """The ending if the players stop here."""
    return BLOCKED if position.board.blocked() else STOPPED

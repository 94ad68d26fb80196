"""When a player may not pass."""

from typing import NamedTuple

from fce_cli.game.partial_make import legal_prices
from fce_cli.game.position import Position
from fce_cli.game.round import Round


class Duty(NamedTuple):
    """Why a turn must be a Make."""

    brief: str  # for a prompt
    rule: str


_FIRST_TURN = Duty(
    "must Make", "A player's first turn in a round must be a Make, and a legal one was there."
)


def can_make(position: Position, player: int) -> bool:
    board = position.board
    for terrain, held in enumerate(position.supply[player]):
        if held and legal_prices(board, terrain, held):
            return True
    return False


def duty(position: Position, round_: Round, player: int) -> Duty | None:
    """None if the player may pass, or has no turn left."""
    if not round_.turns[player] and can_make(position, player):
        return _FIRST_TURN
    return None

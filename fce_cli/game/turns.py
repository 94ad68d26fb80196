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


def duty_if_able(position: Position, round_: Round, player: int) -> Duty | None:
    """What binds the player, should they have a legal Make."""
    return None if round_.turns[player] else _FIRST_TURN


def duty(position: Position, round_: Round, player: int) -> Duty | None:
    """None if the player may pass, or has no turn left."""
    owed = duty_if_able(position, round_, player)
    return owed if owed and can_make(position, player) else None

"""When a player may not pass."""

from typing import NamedTuple

from fce_cli.english import listing
from fce_cli.game.play.round import Round
from fce_cli.game.table.partial_make import legal_prices
from fce_cli.game.table.position import Position


class Duty(NamedTuple):
    """Why a turn must be a Make."""

    brief: str  # for a prompt
    rule: str
    terrains: tuple[int, ...] = ()  # if only these will do


_FIRST_TURN = Duty(
    "must Make", "A player's first turn in a round must be a Make, and a legal one was there."
)


def can_make(position: Position, player: int) -> bool:
    for terrain, held in enumerate(position.supply[player]):
        if held and legal_prices(position, player, terrain):
            return True
    return False


def duty_if_able(position: Position, player: int, taken: int) -> Duty | None:
    """What binds the player after so many turns in the round, should they have a legal Make."""
    rules = position.rules
    if taken >= rules.turns:
        return None
    if rules.pressing_terrains and (pressed := _pressed(position, player)):
        return pressed
    if not taken:
        return _FIRST_TURN
    if rules.supply_limit and (held := sum(position.supply[player])) >= rules.supply_limit:
        rule = f"A player who holds {rules.supply_limit} or more cubes may not pass"
        return Duty(f"must Make, holding {held} cubes", f"{rule}, and a legal Make was there.")
    return None


def _pressed(position: Position, player: int) -> Duty | None:
    kinds, supply = position.rules.terrains, position.supply[player]
    terrains = tuple(
        terrain
        for terrain in position.rules.pressing_terrains
        if supply[terrain] >= (kinds[terrain].must_make_at or 0)
        and legal_prices(position, player, terrain)
    )
    if not terrains:
        return None
    titles = listing((kinds[terrain].title for terrain in terrains), "or")
    held = listing(f"{supply[terrain]} {kinds[terrain].title}" for terrain in terrains)
    bounds = listing(
        (f"{kinds[at].must_make_at} or more {kinds[at].title}" for at in terrains), "or"
    )
    rule = f"A player who starts a turn with {bounds} cubes must Make that terrain."
    return Duty(f"must Make {titles}, holding {held}", rule, terrains)


def duty(position: Position, round_: Round, player: int) -> Duty | None:
    """None if the player may pass, or has no turn left."""
    owed = duty_if_able(position, player, round_.turns[player])
    return owed if owed and can_make(position, player) else None

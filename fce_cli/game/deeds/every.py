"""Every kind of move."""

from functools import lru_cache

from fce_cli.game.deeds.deed import Deed
from fce_cli.game.deeds.exchange import Exchange
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.table.kinds import MoveKind
from fce_cli.game.table.moves import (
    Adjust,
    Award,
    Concede,
    Draft,
    Draw,
    End,
    Make,
    Mark,
    Missed,
    Note,
    Pass,
    Pick,
    UnknownDraw,
)

DEEDS: tuple[type[Deed], ...] = (Exchange,)

# A draw, a draft and an adjustment have shapes of their own, and declare no parts.
KINDS: tuple[type[MoveKind], ...] = (
    Pick,
    Make,
    Pass,
    Mark,
    *DEEDS,
    Award,
    Concede,
    End,
    Missed,
    Note,
)

Turn = Make | Pass | Deed
Decided = Pick | Turn | Mark  # by a player
Play = Draw | UnknownDraw | Draft | Decided
Move = Play | Award | Adjust | Concede | End | Note


@lru_cache(maxsize=32)
def deeds_in(rules: Rules) -> tuple[type[Deed], ...]:
    return tuple(kind for kind in DEEDS if kind.titles(rules))

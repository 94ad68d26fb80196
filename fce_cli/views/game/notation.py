"""Moves in the recorder's shorthand."""

from collections.abc import Iterable, Sequence
from typing import Any, assert_never

from fce_cli.game.deeds.deed import Deed
from fce_cli.game.deeds.every import Decided
from fce_cli.game.rules.ruleset import RESTORE, RESTORE_LETTER, Rules
from fce_cli.game.table.kinds import Part, PartType, values_of
from fce_cli.game.table.moves import Make, Mark, Pass, Pick


def letters(cubes: Iterable[int], rules: Rules) -> str:
    return "".join(
        RESTORE_LETTER if cube == RESTORE else rules.terrains[cube].letter for cube in cubes
    ).lower()


def shorthand(move: Decided, rules: Rules, players: Sequence[str] = ()) -> str:
    """`players` are for a move that names a rival."""
    match move:
        case Pick(_, cubes):
            return letters(cubes, rules)
        case Pass():
            return "-"
        case Mark(_, terrain):
            return f"mark {letters([terrain], rules)}"
        case Make(_, terrain, price, at, extra, erased):
            cells = [*at, *([f"+{extra}"] if extra else []), *(f"-{cell}" for cell in erased)]
            terrain_at_price = f"{'' if price is None else price}{letters([terrain], rules)}"
            return f"{terrain_at_price} {' '.join(cells).lower()}"
        case Deed():
            typed = (_typed(part, value, rules, players) for part, value in values_of(move)[1:])
            return " ".join([move.key, *typed])
        case other:
            assert_never(other)


def _typed(part: Part, value: Any, rules: Rules, players: Sequence[str]) -> str:
    if part.holds is PartType.PLAYER:
        return str(players[value])
    if part.holds in (PartType.TERRAIN, PartType.CUBES):
        return letters([value] if isinstance(value, int) else value, rules)
    return (" ".join(value) if part.holds is PartType.CELLS else str(value)).lower()


def with_player(move: Decided, rules: Rules, players: Sequence[str]) -> str:
    """It reads the same whoever is due."""
    return f"{players[move.player]}: {shorthand(move, rules, players)}"

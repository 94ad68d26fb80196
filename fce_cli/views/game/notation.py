"""Moves in the recorder's shorthand."""

from collections.abc import Iterable, Sequence

from fce_cli.game.rules.ruleset import RESTORE, RESTORE_LETTER, Rules
from fce_cli.game.table.moves import Make, Mark, Pass, Pick

PlayerMove = Pick | Make | Pass | Mark


def letters(cubes: Iterable[int], rules: Rules) -> str:
    return "".join(
        RESTORE_LETTER if cube == RESTORE else rules.terrains[cube].letter for cube in cubes
    ).lower()


def shorthand(move: PlayerMove, rules: Rules) -> str:
    match move:
        case Pick(_, cubes):
            return letters(cubes, rules)
        case Pass():
            return "-"
        case Mark(_, terrain):
            return f"mark {letters([terrain], rules)}"
    cells = [*move.at, *([f"+{move.extra}"] if move.extra else []), *(f"-{c}" for c in move.erased)]
    price = "" if move.cubes is None else move.cubes
    return f"{price}{letters([move.terrain], rules)} {' '.join(cells).lower()}"


def with_player(move: PlayerMove, rules: Rules, players: Sequence[str]) -> str:
    """It reads the same whoever is due."""
    return f"{players[move.player]}: {shorthand(move, rules)}"

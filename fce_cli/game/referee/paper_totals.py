"""Which one slip in adding up would explain the totals that a table wrote down."""

from collections.abc import Iterator, Sequence

from fce_cli.game.play.result import breakdown
from fce_cli.game.scoring.source import Players, Row
from fce_cli.game.scoring.sources import ENERGY, totals
from fce_cli.game.table.position import Pair, Position

MOST_NAMED = 3


def explained(position: Position, players: Players, written: Sequence[tuple[int, int]]) -> str:
    """`written` holds (player, total), for one player or both."""
    real = totals(position)
    if len(written) == 2 and all(total == real[1 - player] for player, total in written):
        return "They would agree with the two totals the other way round."
    slips = [
        slip
        for line in breakdown(position, players)
        for slip, points in _slips(position, line, players)
        if all(total - real[who] == points[who] - line.points[who] for who, total in written)
    ]
    if not slips:
        return "No single line of the breakdown explains that."
    return f"They would agree with {', or with '.join(list(dict.fromkeys(slips))[:MOST_NAMED])}."


def _slips(position: Position, line: Row, players: Players) -> Iterator[tuple[str, Pair]]:
    """Ways to get one line wrong, each with the points that it would then give."""
    one, other = line.points
    name = f"{line.label} ({line.how})" if line.source == ENERGY.key else line.label
    yield f"{name} left out", (0, 0)
    yield f"{name} given to the other player", (other, one)
    if line.value is not None:
        yield f"{name} scored by {players[0]} alone", (line.value, 0)
        yield f"{name} scored by {players[1]} alone", (0, line.value)
        yield f"{name} scored by both", (line.value, line.value)
        yield f"{name} split between them", (line.value // 2, line.value // 2)
    if line.value and line.tiles and not (one % line.value or other % line.value):
        shares = one // line.value * line.tiles, other // line.value * line.tiles
        yield f"all {line.tiles} {name} tiles counted at 1 each", shares
    yield f"{name} left out for {players[0]}", (0, other) if other else (one, other)
    yield f"{name} left out for {players[1]}", (one, 0) if one else (one, other)
    yield f"{name} counted twice", (2 * one, 2 * other)

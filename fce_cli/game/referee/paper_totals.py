"""Which one slip in adding up would explain the totals that a table wrote down."""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations

from fce_cli.game.play.result import breakdown
from fce_cli.game.rules.grid import each
from fce_cli.game.scoring import bonus_cells
from fce_cli.game.scoring.source import Players, ScoreRow
from fce_cli.game.scoring.sources import BONUS_CELLS, ENERGY, totals
from fce_cli.game.table.ledger import BySeat
from fce_cli.game.table.position import Position

MOST_NAMED = 3


def explained(position: Position, players: Players, written: Sequence[tuple[int, int]]) -> str:
    """`written` holds (player, total), for any of the players."""
    real = totals(position)
    if sorted(total for _, total in written) == sorted(real):
        order = (
            "the two totals the other way round"
            if len(real) == 2
            else "the totals in another order"
        )
        return f"They would agree with {order}."
    slips = [
        slip
        for line in breakdown(position, players)
        for slip, points in _slips(position, line, players)
        if all(total - real[who] == points[who] - line.points[who] for who, total in written)
    ]
    if not slips:
        return "No single line of the breakdown explains that."
    return f"They would agree with {', or with '.join(list(dict.fromkeys(slips))[:MOST_NAMED])}."


def _slips(position: Position, line: ScoreRow, players: Players) -> Iterator[tuple[str, BySeat]]:
    """Ways to get one line wrong, each with the points that it would then give."""
    real, seats = line.points, range(len(players))
    name = f"{line.label} ({line.how})" if line.source == ENERGY.key else line.label
    yield f"{name} left out", (0,) * len(real)
    for one, other in combinations(seats, 2):
        swapped = tuple(real[{one: other, other: one}.get(seat, seat)] for seat in seats)
        pair = f"swapped between {players[one]} and {players[other]}"
        yield f"{name} {'given to the other player' if len(real) == 2 else pair}", swapped
    if line.source == BONUS_CELLS.key:
        yield from _misplaced_bonus_cells(position, real, players)
    if line.value is not None:
        for seat in seats:
            yield f"{name} scored by {players[seat]} alone", position.only_for(seat, line.value)
        ranks = line.ranks or real
        sharing = [len(real) == 2 or own == max(ranks) for own in ranks]
        whole = tuple(line.value * shares for shares in sharing)
        yield f"{name} scored by {'both' if len(real) == 2 else 'each leader'}", whole
        yield f"{name} split between them", tuple(it // sum(sharing) for it in whole)
    if line.value and line.tiles and not any(own % line.value for own in real):
        plain = tuple(own // line.value * line.tiles for own in real)
        yield f"all {line.tiles} {name} tiles counted at 1 each", plain
    for seat in seats:
        if sum(map(bool, real)) > 1:
            without = tuple(0 if at == seat else own for at, own in enumerate(real))
            yield f"{name} left out for {players[seat]}", without
    yield f"{name} counted twice", tuple(2 * own for own in real)


def _misplaced_bonus_cells(
    position: Position, real: BySeat, players: Players
) -> Iterator[tuple[str, BySeat]]:
    for owner, other in permutations(range(len(players)), 2):
        for cell in each(bonus_cells.owners(position)[owner]):
            points, worth = list(real), bonus_cells.worth(position.rules, cell)
            points[owner] -= worth
            points[other] += worth
            name = f"a bonus cell of {players[owner]}'s"
            yield f"{name} given to {players[other]}", tuple(points)

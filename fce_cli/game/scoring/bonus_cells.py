"""Who scores a bonus cell. Whatever needs to know asks here, bots included."""

from collections.abc import Sequence

from fce_cli.game.rules.grid import Cells, union
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.table.position import Position


def owners(position: Position) -> Sequence[Cells]:
    """The bonus cells that each player scores."""
    return position.first_on


def worth(rules: Rules, cells: Cells) -> int:
    usual = rules.bonus_cell_points
    points = usual * cells.bit_count()
    for cell, own in rules.cell_points:
        points += own - usual if cell & cells else 0
    return points


def by_worth(rules: Rules, cells: Cells) -> list[tuple[Cells, int]]:
    """These bonus cells, in groups, each with what one of its cells scores."""
    own = [(cell, points) for cell, points in rules.cell_points if cell & cells]
    rest = cells & ~sum(cell for cell, _ in own) if own else cells
    return [*own, (rest, rules.bonus_cell_points)] if rest else own


def at_stake(position: Position) -> Cells:
    """The bonus cells that a tile could still win."""
    return position.untouched


def within_reach(position: Position, player: int, terrain: int) -> Cells:
    """The bonus cells that the player would score by putting a tile of that terrain there."""
    return at_stake(position)


def unattributed(position: Position) -> Cells:
    """Covered bonus cells that score for nobody, only because the log does not say who."""
    known = position.untouched | union(position.first_on)
    return position.rules.bonus_cells & position.board.filled() & ~known

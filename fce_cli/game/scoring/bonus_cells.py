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
    if not rules.cell_points:
        return [(cells, rules.bonus_cell_points)] if cells else []
    own = [(cell, points) for cell, points in rules.cell_points if cell & cells]
    rest = cells & ~sum(cell for cell, _ in own)
    return [*own, (rest, rules.bonus_cell_points)] if rest else own


def best_worth(rules: Rules, cells: Cells) -> int:
    """Of one of these bonus cells."""
    if not rules.cell_points:
        return rules.bonus_cell_points if cells else 0
    return max((points for _, points in by_worth(rules, cells)), default=0)


def unattributed(position: Position) -> Cells:
    """Covered bonus cells that score for nobody, only because the log does not say who."""
    known = position.untouched | union(position.first_on)
    return position.rules.bonus_cells & position.board.filled() & ~known

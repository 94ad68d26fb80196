"""The rules in force, as a page that teaches them to players."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby
from typing import Any

from fce_cli.game.rules.grid import Cell, each, make_grid
from fce_cli.game.rules.keys import END, MAKE, MAP, ROUND, SCORING
from fce_cli.game.rules.prices import Prices
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.scoring.values import portions
from fce_cli.game.table.board import Board
from fce_cli.rulesets.outline import SET_UP
from fce_cli.rulesets.rulings import Ruling, rulings
from fce_cli.views.game.map_svg import Drawing, drawing

_FREE, _PAID, _EXTRA = "+", "$", "e"
_SIGNS = {
    _FREE: "shows where its next tile may go.",
    _PAID: "shows where it may go for a sacrifice.",
    _EXTRA: "shows where only the extra tile may go.",
}
_DRAWN = ("cubes", "letter")  # the page shows these by the terrain's name


def _paragraphs(chosen: Iterable[Ruling]) -> list[tuple[str, str]]:
    """Each with its lead."""
    groups = groupby(chosen, lambda ruling: ruling.lead)
    return [(lead, " ".join(ruling.text for ruling in group)) for lead, group in groups]


def _place(ruling: Ruling) -> object:
    """Its terrain or topic. All the ways to end the game stand together."""
    if ruling.declared and ruling.declared.topic == END:
        return END
    if ruling.lead == SET_UP:
        return SET_UP
    return ruling.terrain or ruling.section


def lessons(rules: Rules) -> dict[str, Any]:
    taught = [
        ruling
        for ruling in rulings(rules)
        if ruling.taught and not (ruling.declared and ruling.declared.name in _DRAWN)
    ]
    taught.sort(key=lambda ruling: ruling.terrain is not None)
    taught.sort(key=lambda ruling: ruling.key == "end.when")  # it speaks of all the endings
    topics = {
        "map": MAP,
        "set_up": SET_UP,
        "round": ROUND,
        "make": MAKE,
        "end": END,
        "scoring": SCORING,
    }
    diagrams = [_diagram(rules, terrain) for terrain in range(len(rules.terrains))]
    signs = {cell.sign for diagram in diagrams for cell in diagram.cells}
    return {
        **{
            name: _paragraphs(ruling for ruling in taught if _place(ruling) == topic)
            for name, topic in topics.items()
        },
        "prices": Prices.of(rules.settings["makes"]),
        "terrains": [
            {
                "title": kind.title,
                "cubes": kind.cubes,
                "text": " ".join(ruling.text for ruling in taught if _place(ruling) is kind),
                "diagram": diagram,
            }
            for kind, diagram in zip(rules.terrains, diagrams, strict=True)
        ],
        "signs": [(sign, words) for sign, words in _SIGNS.items() if sign in signs],
        "worths": any(kind.beside for kind in rules.terrains),
    }


def _diagram(rules: Rules, terrain: int) -> Drawing:
    """Two of its tiles beside one of another terrain, and the cells that the engine offers."""
    kind, shifted = rules.terrains[terrain], rules.grid.staggered
    grid = make_grid(type(rules.grid), (5, 4, 5, 4, 5) if shifted else (5,) * 5)
    tiles = [0] * len(rules.terrains)
    tiles[terrain] = grid.cells["B3"] | grid.cells["C3"]
    if kind.growth.rings_islands and not shifted:
        tiles[terrain] |= grid.cells["B2"]  # a pool there takes four
    if (other := _neighbour(rules, terrain)) is not None:
        tiles[other] = grid.cells["D3"]
    board = Board(replace(rules, grid=grid, bonus_cells=0), tiles)
    signs: dict[Cell, str] = dict.fromkeys(each(board.extras(terrain)), _EXTRA)
    signs |= dict.fromkeys(each(board.paid(terrain)), _PAID)
    signs |= dict.fromkeys(each(board.free(terrain)), _FREE)
    for cells, points, _ in portions(board.rules, tiles, terrain) if kind.beside else ():
        signs |= dict.fromkeys(each(cells), str(points))
    return drawing(board, signs=signs)


def _neighbour(rules: Rules, terrain: int) -> int | None:
    """One that shows what the terrain can do: it raises its worth, or can be replaced."""
    others = [at for at in range(len(rules.terrains)) if at != terrain]
    beside = [at for at, _ in rules.terrains[terrain].beside if at != terrain]
    soft = [at for at in others if at != rules.line_terrain and at not in rules.permanent_terrains]
    return next(iter((*beside, *soft, *others)), None)

"""The rules in force, as a page that teaches them to players."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby
from typing import Any

from fce_cli.english import listing
from fce_cli.game.rules.grid import Cell, each, make_grid
from fce_cli.game.rules.keys import END, MAKE, MAP, ROUND, SCORING
from fce_cli.game.rules.prices import Prices, powers_in_words
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.scoring.values import portions
from fce_cli.game.table.board import Board
from fce_cli.rulesets.rulings import Ruling, rulings
from fce_cli.views.game.map_svg import Drawing, drawing

_FREE, _PAID, _EXTRA = "+", "$", "e"
_SIGNS = {_FREE: "may go here", _PAID: "for a sacrifice", _EXTRA: "only the extra tile"}
_DRAWN = ("prices", "cubes", "letter")  # the page shows these as a table, or by the terrain's name


def _paragraphs(chosen: Iterable[Ruling]) -> list[tuple[str, str]]:
    """Each with its lead."""
    groups = groupby(chosen, lambda ruling: ruling.lead)
    return [(lead, " ".join(ruling.text for ruling in group)) for lead, group in groups]


def _place(ruling: Ruling) -> object:
    """Its terrain or topic. All the ways to end the game stand together."""
    if ruling.declared and ruling.declared.topic == END:
        return END
    return ruling.terrain or ruling.section


def lessons(rules: Rules) -> dict[str, Any]:
    def in_words(ruling: Ruling) -> bool:
        key = ruling.declared
        return not (key and key.name in _DRAWN) or bool(key.shared and ruling.terrain)

    taught = [ruling for ruling in rulings(rules) if ruling.taught and in_words(ruling)]
    taught.sort(key=lambda ruling: ruling.terrain is not None)
    topics = {"map": MAP, "round": ROUND, "make": MAKE, "end": END, "scoring": SCORING}
    diagrams = [_diagram(rules, terrain) for terrain in range(len(rules.terrains))]
    signs = {cell.sign for diagram in diagrams for cell in diagram.cells}
    return {
        **{
            name: _paragraphs(ruling for ruling in taught if _place(ruling) == topic)
            for name, topic in topics.items()
        },
        "powers": powers_in_words(rules.settings["makes"], rules.words()["name"]),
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


def how_to_score(rules: Rules) -> list[str]:
    """For the score sheet. Terrains that score alike share a sentence."""
    taught = [ruling for ruling in rulings(rules) if ruling.taught]
    alike: dict[tuple[str, str], list[Ruling]] = {}
    for ruling in taught:
        key = ruling.declared
        if ruling.terrain and key and (key.scores or key.topic == SCORING):
            alike.setdefault((key.path, repr(ruling.value)), []).append(ruling)
    own = []
    for first, *others in alike.values():
        assert first.declared
        name = listing((ruling.section for ruling in (first, *others)), "or")
        own.append(
            first.declared.sentence(first.value, {**rules.words(), "name": name, "own": f"{name} "})
        )
    shared = [it.text for it in taught if it.section == SCORING and not it.terrain]
    return [*shared[:1], *own, *shared[1:]]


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

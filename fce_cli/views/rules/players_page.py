"""The rules in force, as a page that teaches them to players."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from fce_cli.english import counted, listing
from fce_cli.game.rules.grid import Cell, each, make_grid
from fce_cli.game.rules.prices import Prices
from fce_cli.game.rules.ruleset import (
    END,
    MAKE,
    ROUND,
    RULE_KEYS,
    SCORING,
    TERRAIN_KEYS,
    Rules,
    Terrain,
)
from fce_cli.game.scoring.values import portions
from fce_cli.game.table.board import Board
from fce_cli.rulesets.changes import changes_in_words, value_of
from fce_cli.rulesets.loading import built_in
from fce_cli.views.game.map_svg import Drawing, drawing

_KEYS = {key.path: key for key in RULE_KEYS}
_FREE, _PAID, _EXTRA = "+", "$", "e"


class _Teller:
    """Each key's own sentence, once. A key that no lesson asks for still comes under its topic."""

    def __init__(self, rules: Rules) -> None:
        self._rules, self._untold = rules, dict(_KEYS)

    def __call__(self, *paths: str, when: object = True) -> str:
        keys = [self._untold.pop(path) for path in paths]
        values = [(key, value_of(self._rules, key)) for key in keys] if when else []
        return " ".join(key.ruling(value)[1] for key, value in values if value not in (None, 0))

    def rest(self, topic: str) -> list[str]:
        return [self(path) for path, key in list(self._untold.items()) if key.topic == topic]


def lessons(rules: Rules) -> dict[str, Any]:
    say, usual = _Teller(rules), Prices.of(rules.settings["makes"])
    say("makes", when=False)  # it is a table
    sections = {
        "round": [*_round(rules, say), *say.rest(ROUND)],
        "make": [*_make(rules, say), *say.rest(MAKE)],
        "end": [*_end(rules, say), *say.rest(END)],
        "scoring": [*_scoring(rules, say), *say.rest(SCORING)],
    }
    terrains = [_terrain(rules, terrain) for terrain in range(len(rules.terrains))]
    signs = {cell.sign for terrain in terrains for cell in terrain["diagram"].cells}
    meanings = {_FREE: "may go here", _PAID: "for a sacrifice", _EXTRA: "only the extra tile"}
    return {name: list(filter(None, texts)) for name, texts in sections.items()} | {
        "pouch": _pouch(rules),
        "prices": usual,
        "terrains": terrains,
        "signs": [(sign, words) for sign, words in meanings.items() if sign in signs],
        "worths": any(sign.lstrip("-").isdigit() for sign in signs),
        "changes": changes_in_words(built_in(), rules, brief=True),
    }


def _pouch(rules: Rules) -> str:
    restore = f" and {counted(rules.restore_cubes, 'Restore cube')}" if rules.restore_cubes else ""
    return f"Put each terrain's cubes{restore} in the pouch."


def _round(rules: Rules, say: _Teller) -> Iterator[str]:
    say("draft", "restore_cubes", when=False)
    restore = " Set aside any Restore cubes that come out." if rules.restore_cubes else ""
    yield (
        f"Draw from the pouch until you have {counted(sum(rules.draft), 'terrain cube')}.{restore} "
        "If the pouch runs short, take all of it; that counts as a Restore."
    )
    picks = (f"{('Active', 'Other')[at % 2]} takes {size}" for at, size in enumerate(rules.draft))
    yield f"Draft them into your supplies: {', '.join(picks)}."
    yield (
        f"Take turns, Active first. A turn is a Make or a pass. {say('turns')} "
        f"If you have no legal Make, you pass. {say('passing', 'supply_limit')}"
    )
    yield (
        "After a Restore, Active marks a terrain for Energy, and the Restore cubes and the discard "
        f"pile go back in the pouch. {say('marking.per', 'marking.repeats')}"
    )
    yield "Keep your unspent cubes. The other player is now Active."


def _make(rules: Rules, say: _Teller) -> Iterator[str]:
    yield (
        "Spend cubes of one terrain, into the discard pile, and take the Dominion ranks. Draw "
        "its tiles one at a time, each on an empty cell that touches that terrain. Draw every "
        "tile that you paid for, unless no free cell is left."
    )
    paying = [kind for kind in rules.terrains if kind.growth.for_sacrifice]
    price = paying[0].prices.find(None, 1 + paying[0].sacrifice.tiles) if paying else None
    if price and paying[0].sacrifice.tiles and price.tiles == 2:
        bought = f"one {paying[0].title} {paying[0].growth.for_sacrifice} and no other tile"
        yield f"{say('sacrifice')} So {counted(price.cubes, 'cube')} buy {bought}."
    else:
        yield say("sacrifice", when=paying)
    yield say("wiped_out")


def _end(rules: Rules, say: _Teller) -> Iterator[str]:
    ranks = (f"{counted(n, 'rank')} in {rules.cube_title(at)}" for at, n in rules.ending_ranks)
    also = f", or when a player has {listing(ranks, 'or')}" if rules.ending_ranks else ""
    yield f"The game ends when the map is full{also}. {say('end.when', 'end.rounds')}"
    yield say("blocked")


def _scoring(rules: Rules, say: _Teller) -> Iterator[str]:
    majority = not all(kind.per_rank for kind in rules.terrains)
    runner_up = value_of(rules, _KEYS["scoring.runner_up"]) != _KEYS["scoring.runner_up"].default
    yield (
        "Dominion. A terrain's value is the worth of its tiles, added up. "
        f"{say('scoring.dominion')} "
        f"{say('scoring.tie', when=majority)} {say('scoring.runner_up', when=runner_up)} "
        f"{say('scoring.rank')}"
    )
    from_cubes = not rules.energy_from_value
    yield (
        f"Energy. {say('scoring.energy', when=not from_cubes)} "
        f"{say('scoring.energy_cube', when=from_cubes)} {say('scoring.marks')}"
    )
    if any(kind.island_bonus or kind.round_bonus for kind in rules.terrains):
        yield (
            "Shapes. Add those given with the terrains. An island is any group of cells that the "
            "terrain cuts off from every edge. A round of 7 is a tile with six like it around it."
        )
    if bonus := say("scoring.bonus_cell", when=rules.bonus_cells):
        yield f"Stars. {bonus} Its player keeps that even if the tile is replaced."
    yield "The higher total wins."


def _terrain(rules: Rules, terrain: int) -> dict[str, Any]:
    kind, said = rules.terrains[terrain], []
    for key in TERRAIN_KEYS:
        value = value_of(rules, key, kind)
        unusual = value != (None if key.shared else key.default) and (
            key.shared or not key.required
        )
        if unusual or key.name == "points" or (key.name == "skips" and kind.growth.may_skip):
            said.append(key.ruling(value, kind)[1])
        if key.name == "growth":
            said.append(kind.growth.assumed.replace("{name}", kind.title))
    if kind.growth.may_replace and (safe := set(rules.permanent_terrains) - {terrain}):
        said.append(f"It cannot replace {listing(map(rules.cube_title, sorted(safe)), 'or')}.")
    text = " ".join(filter(None, said))
    if rules.line_terrain is not None:
        text = text.replace(
            "of the terrain that grows in a line", rules.cube_title(rules.line_terrain)
        )
    return {
        "title": kind.title,
        "cubes": kind.cubes,
        "text": text,
        "diagram": _diagram(rules, terrain),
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


def value_in_words(rules: Rules) -> str:
    """How to fill the score sheet's Value column."""

    def worth(kind: Terrain) -> str:
        beside = "".join(f", or {n} beside {rules.cube_title(at)}" for at, n in kind.beside)
        return f"{kind.points} a tile{beside}" + (
            ", largest region only" if kind.largest_only else ""
        )

    worths = [worth(kind) for kind in rules.terrains]
    usual = max(worths, key=worths.count)
    pairs = zip(rules.terrains, worths, strict=True)
    others = "".join(f" {kind.title}: {own}." for kind, own in pairs if own != usual)
    who = _Teller(rules)("scoring.dominion", "scoring.tie")
    return f"Value: count {usual}.{others} {who}"

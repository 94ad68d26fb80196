"""A rule set in plain words, with the designer's rules kept apart from our assumptions."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple

from fce_cli.game.board import Board
from fce_cli.game.make_faults import SACRIFICE_COSTS
from fce_cli.game.rules import Rules, Terrain
from fce_cli.game.words import counted, listing
from fce_cli.logs.rulesets import built_in, house_rules, label
from fce_cli.logs.settings import flattened
from fce_cli.views.maps import map_lines
from fce_cli.views.text import wrapped

DESIGNER, ASSUMED, HOUSE = "designer", "assumed", "house"


class Ruling(NamedTuple):
    section: str
    source: str
    text: str
    key: str = ""


def rulings(rules: Rules) -> list[Ruling]:
    """A ruling whose key differs from standard is the house's, whoever made the standard one."""
    changed = [key for key, _ in flattened(house_rules(rules))]
    found = [*_map(rules), *_round(rules), *_makes(rules), *_terrains(rules), *_scoring(rules)]
    return [
        ruling._replace(source=HOUSE)
        if ruling.key and any(f"{key}.".startswith(f"{ruling.key}.") for key in changed)
        else ruling
        for ruling in found
    ]


def _section(name: str, *rows: tuple[str, str, str]) -> list[Ruling]:
    return [Ruling(name, *row) for row in rows]


def _map(rules: Rules) -> list[Ruling]:
    grid, standard = rules.grid, built_in()
    touching = (
        "Every second row is shifted half a cell, so a cell touches six others."
        if grid.staggered
        else "Cells form a square grid, so a cell touches four others."
    )
    size = f"The map has {counted(len(grid.rows), 'row')} and {counted(len(grid.cells), 'cell')}"
    bonus = f"Bonus cells: {listing(grid.names(rules.bonus_cells))}."
    if rules.settings["map"] == standard.settings["map"]:
        bonus = "The four corners and the centre are bonus cells."
    return _section(
        "The map",
        (ASSUMED, touching, "grid"),
        (ASSUMED, f"{size}, with the starting tiles shown above.", "map"),
        (DESIGNER, bonus, "map"),
    )


def _round(rules: Rules) -> list[Ruling]:
    picks = ", ".join(
        f"{'Other' if number % 2 else 'Active'} {size}" for number, size in enumerate(rules.draft)
    )
    restore = f"The pouch also holds {counted(rules.restore_cubes, 'Restore cube')}."
    turns = f"Each player has {counted(rules.turns, 'turn')}. The first must be a Make."
    return _section(
        "A round",
        (DESIGNER, "The players take turns to be Active, a round each.", ""),
        (DESIGNER, f"Draw {counted(sum(rules.draft), 'terrain cube')}. Picks: {picks}.", "draft"),
        (DESIGNER, restore, "restore_cubes"),
        (ASSUMED, "A pouch with too few cubes is emptied, which counts as a Restore.", ""),
        (DESIGNER, turns, "turns"),
        (ASSUMED, "Turns alternate. A player with no legal Make passes even the first.", ""),
        (ASSUMED, "Passing one turn does not give up the next.", ""),
        (DESIGNER, "After a Restore, discards return to the pouch and Active marks a terrain.", ""),
        (ASSUMED, "A round has one mark at most. A terrain can be marked again.", ""),
        (DESIGNER, "The game ends when the map is full.", ""),
        (ASSUMED, "It ends with that Make. Players may also agree to stop.", ""),
    )


def _makes(rules: Rules) -> list[Ruling]:
    table = "; ".join(
        f"{counted(cubes, 'cube')} for {counted(tiles, 'tile')} and {counted(ranks, 'rank')}"
        for cubes, tiles, ranks in rules.prices
    )
    return _section(
        "A Make",
        (DESIGNER, f"Spend cubes of one terrain: {table}.", "makes"),
        (DESIGNER, "A tile goes on an empty cell that touches its own terrain.", ""),
        (ASSUMED, "Tiles go down one at a time, so one may build on the last.", ""),
        (ASSUMED, "A terrain with no tile on the map starts on any empty cell.", ""),
        (ASSUMED, "A Make stops short only when the map is full or no free cell is left.", ""),
        (ASSUMED, f"A sacrifice costs {SACRIFICE_COSTS[rules.sacrifice]}.", "sacrifice"),
    )


def _terrains(rules: Rules) -> Iterator[Ruling]:
    standard = {terrain.name: terrain for terrain in built_in().terrains}
    for terrain in rules.terrains:
        yield from _terrain(rules, terrain, standard.get(terrain.name))
    for name in [name for name in standard if name not in rules.settings["terrains"]]:
        yield Ruling("Removed", HOUSE, f"There is no {standard[name].title}.", f"terrains.{name}")


def _terrain(rules: Rules, terrain: Terrain, standard: Terrain | None) -> Iterator[Ruling]:
    title, growth = terrain.title, terrain.growth

    def ruling(source: str, text: str, key: str) -> Ruling:
        return Ruling(title, source, text, f"terrains.{terrain.name}.{key}")

    if not standard or terrain.letter != standard.letter:
        yield ruling(HOUSE, f"Its letter is {terrain.letter}.", "letter")
    yield ruling(DESIGNER, f"It has {counted(terrain.cubes, 'cube')}.", "cubes")
    yield ruling(DESIGNER, growth.stated.format(name=title), "grows")
    if growth.assumed:
        yield ruling(ASSUMED, growth.assumed.format(name=title), "grows")
    # The designer gives a tile's worth only for the terrain that is worth more beside another.
    stated = DESIGNER if standard and standard.beside else ASSUMED
    yield ruling(stated, f"A tile is worth {terrain.points}.", "points")
    if terrain.beside or (standard and standard.beside):
        worths = [f"{points} beside {rules.cube_title(other)}" for other, points in terrain.beside]
        yield ruling(DESIGNER, f"It is worth {listing(worths or ['no more'], 'or')}.", "beside")
    if terrain.largest_only or (standard and standard.largest_only):
        counts = "Only its largest region counts." if terrain.largest_only else "Every tile counts."
        yield ruling(DESIGNER, counts, "counts")
    if terrain.makes_islands:
        text = f"Its holder scores {terrain.island_bonus} for each island that it rings."
        yield ruling(ASSUMED, text, "island_bonus")
    if terrain.makes_rounds:
        text = f"Its holder scores {terrain.round_bonus} for each region with a round of 7 tiles."
        yield ruling(ASSUMED, text, "round_bonus")


def _scoring(rules: Rules) -> list[Ruling]:
    scoring = rules.scoring
    dominion = {
        "majority": "The player with more ranks holds a terrain, and scores its value.",
        "per-rank": "Each player scores a terrain's value once for every rank in it.",
    }[scoring.dominion]
    tie = {"nobody": "nobody", "both": "both players", "split": "half each, rounded down"}
    marks = {"once": "once, however many marks its terrain has", "each": "for each mark"}
    return _section(
        "Scoring",
        (DESIGNER, "Points come mainly from Dominion, then bonus cells and leftover cubes.", ""),
        (ASSUMED, dominion, "scoring.dominion"),
        (ASSUMED, f"With equal ranks, a holder's points go to {tie[scoring.tie]}.", "scoring.tie"),
        (ASSUMED, f"Each rank itself scores {scoring.rank}.", "scoring.rank"),
        (
            ASSUMED,
            f"A leftover cube scores {scoring.energy_cube} if marked.",
            "scoring.energy_cube",
        ),
        (ASSUMED, f"A leftover cube scores {marks[scoring.marks]}.", "scoring.marks"),
        (
            ASSUMED,
            f"The first tile on a bonus cell scores {scoring.bonus_cell}.",
            "scoring.bonus_cell",
        ),
        (ASSUMED, "The higher total wins. Equal totals are a draw.", ""),
    )


def rulebook_lines(rules: Rules, colour: bool) -> Iterator[str]:
    yield from wrapped(f"Rules: {label(rules)}")
    yield ""
    yield "designer  stated in the designer's journal"
    yield "assumed   our ruling, where the journal is silent"
    if house_rules(rules):
        yield "house     differs from the standard rules"
    yield "Change a ruling with the key after it, as in --set scoring.bonus_cell=3."
    yield from ("", *map_lines(Board(rules, rules.start), colour))
    for section, group in groupby(rulings(rules), key=lambda ruling: ruling.section):
        yield from ("", *wrapped(section))
        for _, source, text, key in group:
            yield from wrapped(f"{text} [{key}]" if key else text, f"  {source:10}", " " * 12)


def rulebook_json(rules: Rules) -> dict[str, Any]:
    return {
        "name": label(rules),
        "settings": rules.settings,
        "changes": house_rules(rules),
        "rulings": [ruling._asdict() | {"key": ruling.key or None} for ruling in rulings(rules)],
    }

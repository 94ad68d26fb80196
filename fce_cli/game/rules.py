"""A rule set, ready for the engine, with each of its keys declared on the field that it sets.

The schemas, `fce rules`, the commented rule file and the manual's tables all come from these.
Terrains are numbered in the rule set's order, and players are 0 and 1.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from fce_cli.game.english import counted, listing, sentence
from fce_cli.game.grid import GRIDS, Cells, Grid
from fce_cli.game.growth import GROWTHS, Growth
from fce_cli.game.keys import ASSUMED, DESIGNER, MOST, Choice, declared, key, one_of, whole
from fce_cli.game.prices import PRICE_TABLE, Prices, prices_in_words
from fce_cli.game.sacrifice import SACRIFICES, Sacrifice
from fce_cli.game.ties import TIES, Tie

RESTORE = -1  # stands among terrain numbers in a draw
RESTORE_LETTER = "X"
MAP, ROUND, MAKE, TERRAIN, END, SCORING = TOPICS = (
    *("The map", "A round", "A Make", "A terrain", "The end", "Scoring"),
)
_POINTS = whole(-MOST)


def _beside(worths: Mapping[str, int]) -> str:
    each = [f"{points} beside {sentence(name)}" for name, points in worths.items()]
    return f"It is worth {listing(each or ['no more beside any terrain'], 'or')}."


def _picks(draft: list[int]) -> str:
    picks = (f"{'Other' if number % 2 else 'Active'} {size}" for number, size in enumerate(draft))
    return f"Draw {counted(sum(draft), 'terrain cube')}. Picks: {', '.join(picks)}."


@dataclass(frozen=True, slots=True, kw_only=True)
class Terrain:
    name: str
    letter: str = key(
        TERRAIN,
        "Its letter on the map and in the shorthand. X is kept for Restore cubes.",
        {"title": "one letter from A to Z", "type": "string", "pattern": "^[A-Z]$"},
        required=True,
        says="Its letter is {}.".format,
    )
    cubes: int = key(
        TERRAIN,
        "How many of its cubes the game has.",
        whole(0),
        required=True,
        says=lambda cubes: f"It has {counted(cubes, 'cube')}.",
        origin=DESIGNER,
        notable=lambda terrain: True,
    )
    growth: Growth = one_of(
        TERRAIN,
        "Its way of growing. Only one terrain may grow as a line.",
        GROWTHS,
        path="grows",
        notable=lambda terrain: True,
    )
    points: int = key(
        TERRAIN,
        "What each tile is worth.",
        _POINTS,
        default=1,
        says="A tile is worth {}.".format,
        # The designer gives a tile's worth only for the terrain that is worth more beside another.
        origin=lambda terrain: DESIGNER if terrain.beside else ASSUMED,
        notable=lambda terrain: True,
    )
    largest_only: bool = one_of(
        TERRAIN,
        "Which tiles count toward its value. Of equal regions, the most valuable counts.",
        {
            "all": Choice(False, "Every tile counts."),
            "largest-region": Choice(True, "Only its largest region counts.", DESIGNER),
        },
        path="counts",
    )
    # (terrain, points), the highest first
    beside: tuple[tuple[int, int], ...] = key(
        TERRAIN,
        "What a tile is worth instead when it touches one of these terrains. The highest applies.",
        {"type": "object", "additionalProperties": _POINTS | {"type": ["integer", "null"]}},
        default={},
        says=_beside,
        origin=DESIGNER,
    )
    island_bonus: int = key(
        TERRAIN,
        "Points to its holder for each region that it cuts off from every edge.",
        _POINTS,
        default=0,
        says="Its holder scores {} for each island that it rings.".format,
        notable=lambda terrain: terrain.growth.rings_islands,
    )
    round_bonus: int = key(
        TERRAIN,
        "Points to its holder for each region in which a tile has six neighbours of its own kind.",
        _POINTS,
        default=0,
        says="Its holder scores {} for each region with a round of 7 tiles.".format,
        notable=lambda terrain: terrain.growth.fills_rounds,
    )
    prices: Prices = key(
        MAKE,
        "The table of Makes, as a list of {cubes, tiles, dominion}. It replaces the whole table.",
        PRICE_TABLE,
        path="makes",
        required=True,
        shared=True,
        says=lambda rows: f"Spend cubes of one terrain: {prices_in_words(Prices.of(rows))}.",
        origin=DESIGNER,
        convert=Prices.of,
    )
    sacrifice: Sacrifice = one_of(
        MAKE, "What a skip or an overwrite costs.", SACRIFICES, required=True, shared=True
    )
    per_rank: bool = one_of(
        SCORING,
        "Who scores a terrain's value.",
        {
            "majority": Choice(
                False, "The player with more ranks holds a terrain, and scores its value."
            ),
            "per-rank": Choice(True, "Each player scores a terrain's value for every rank in it."),
        },
        path="scoring.dominion",
        required=True,
        shared=True,
    )
    tie: Tie = one_of(
        SCORING,
        "Who scores a terrain when ranks are equal and above zero. Under per-rank, only shapes.",
        TIES,
        path="scoring.tie",
        required=True,
        shared=True,
    )
    rank_points: int = key(
        SCORING,
        "Points for each Dominion rank.",
        _POINTS,
        path="scoring.rank",
        required=True,
        shared=True,
        says="Each rank itself scores {}.".format,
    )

    @property
    def title(self) -> str:
        return sentence(self.name)


@dataclass(frozen=True, slots=True, eq=False, kw_only=True)
class Rules:
    name: str | None
    settings: Mapping[str, Any]  # as a rule file would give them, in one form for one meaning
    terrains: tuple[Terrain, ...]
    line_terrain: int | None
    cubes: tuple[int, ...]  # of each terrain
    bonus_cells: Cells

    grid: Grid = one_of(MAP, "How cells touch.", GRIDS, required=True)
    start: tuple[Cells, ...] = key(
        MAP,
        "The map and its starting tiles, at most 26 columns by 40 rows. A dot is an empty cell, "
        "a star a bonus cell, and a letter a tile. With --set, put / between rows.",
        {"$ref": "#/$defs/picture"},
        path="map",
        required=True,
        says=lambda picture: (
            f"The map has {counted(picture.count(chr(10)), 'row')} and "
            f"{counted(len(picture.split()), 'cell')}, with the starting tiles shown."
        ),
    )
    restore_cubes: int = key(
        ROUND,
        "How many Restore cubes the game has.",
        whole(0),
        required=True,
        says=lambda cubes: f"The pouch also holds {counted(cubes, 'Restore cube')}.",
        origin=DESIGNER,
    )
    draft: tuple[int, ...] = key(
        ROUND,
        "The size of each pick, starting with the Active Player's. A draw is their sum.",
        {"type": "array", "items": whole(1), "minItems": 1},
        required=True,
        says=_picks,
        origin=DESIGNER,
        convert=tuple,
    )
    turns: int = key(
        ROUND,
        "Turns for each player in a round.",
        whole(1),
        required=True,
        says=lambda turns: f"Each player has {counted(turns, 'turn')}. The first must be a Make.",
        origin=DESIGNER,
    )
    energy_cube: int = key(
        SCORING,
        "Points for each leftover cube of a marked terrain.",
        _POINTS,
        path="scoring.energy_cube",
        required=True,
        says="A leftover cube scores {} if its terrain is marked.".format,
    )
    marks_add_up: bool = one_of(
        SCORING,
        "Whether a marked terrain scores Energy once, or for each mark.",
        {
            "once": Choice(False, "Energy is scored once, however many marks a terrain has."),
            "each": Choice(True, "Energy is scored again for each mark on a terrain."),
        },
        path="scoring.marks",
        required=True,
    )
    bonus_cell_points: int = key(
        SCORING,
        "Points for the first tile on a bonus cell.",
        _POINTS,
        path="scoring.bonus_cell",
        required=True,
        says="The first tile on a bonus cell scores {}.".format,
    )

    def cube_name(self, cube: int) -> str:
        return "restore" if cube == RESTORE else self.terrains[cube].name

    def cube_title(self, cube: int) -> str:
        return "Restore" if cube == RESTORE else self.terrains[cube].title


TERRAIN_KEYS = declared(Terrain)
RULE_KEYS = (*declared(Rules), *(each for each in TERRAIN_KEYS if each.shared))

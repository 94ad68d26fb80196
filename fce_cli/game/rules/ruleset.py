"""A rule set, ready for the engine, with each of its keys declared on the field that it sets.

The schemas, `fce rules`, the commented rule file and the manual's tables all come from these.
Terrains are numbered in the rule set's order, and players are 0 and 1.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from fce_cli.english import counted, listing, sentence
from fce_cli.game.rules.grid import GRIDS, Cells, Grid
from fce_cli.game.rules.growth import GROWTHS, SKIPS, Growth, Skips
from fce_cli.game.rules.keys import (
    ASSUMED,
    DESIGNER,
    MOST,
    Choice,
    declared,
    key,
    limit,
    one_of,
    switch,
    whole,
)
from fce_cli.game.rules.openings import FIRST_TILES, WHEN_BLOCKED, FirstTile, WhenBlocked
from fce_cli.game.rules.prices import PRICE_TABLE, Prices, prices_in_words
from fce_cli.game.rules.sacrifice import SACRIFICES, Sacrifice
from fce_cli.game.rules.ties import TIES, Tie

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
        spelt=True,
        also="growth place placement spread free",
        notable=lambda terrain: True,
    )
    skips: Skips = one_of(
        TERRAIN,
        "Where a terrain that grows by skip may land.",
        SKIPS,
        also="jump leap hop",
        notable=lambda terrain: terrain.growth.may_skip,
    )
    permanent: bool = switch(
        TERRAIN,
        "Whether its tiles are safe from being replaced. They then stop a range, as an edge does.",
        False,
        "{name} tiles can be replaced, by a terrain that may do so.",
        "Nothing replaces a {name} tile, so a range stops short of one.",
        idea=True,
        also="indestructible protected immune safe overwrite replace fixed",
    )
    markable: bool = switch(
        TERRAIN,
        "Whether it can be marked for Energy.",
        True,
        "{name} can be marked for Energy.",
        "{name} cannot be marked for Energy.",
        idea=True,
        also="energy marks",
    )
    must_make_at: int | None = limit(
        TERRAIN,
        "A player who starts a turn with this many of its cubes must Make it.",
        "No number of {name} cubes forces a Make.",
        "A player who starts a turn with {} or more {name} cubes must Make {name}, if they can.",
        idea=True,
        also="forced force compulsory mandatory hoard hoarding",
    )
    ends_at: int | None = limit(
        TERRAIN,
        "The game ends when a player has this many ranks in it.",
        "No number of ranks in {name} ends the game.",
        "The game ends when a player has {} or more ranks in {name}.",
        idea=True,
        also="sudden death instant win victory trigger race ending ranks",
    )
    points: int = key(
        TERRAIN,
        "What each tile is worth.",
        _POINTS,
        default=1,
        spelt=True,
        also="value worth negative penalty",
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
        spelt=True,
        also="biggest connected region",
    )
    # (terrain, points), the highest first
    beside: tuple[tuple[int, int], ...] = key(
        TERRAIN,
        "What a tile is worth instead when it touches one of these terrains. The highest applies.",
        {"type": "object", "additionalProperties": _POINTS | {"type": ["integer", "null"]}},
        default={},
        spelt=True,
        also="adjacent next neighbour touching",
        says=_beside,
        origin=DESIGNER,
    )
    island_bonus: int = key(
        TERRAIN,
        "Points to its holder for each region that it cuts off from every edge.",
        _POINTS,
        default=0,
        spelt=True,
        also="shapes islands",
        says="Its holder scores {} for each island that it rings.".format,
        notable=lambda terrain: terrain.growth.rings_islands,
    )
    round_bonus: int = key(
        TERRAIN,
        "Points to its holder for each region in which a tile has six neighbours of its own kind.",
        _POINTS,
        default=0,
        spelt=True,
        also="shapes circle hexagon",
        says="Its holder scores {} for each region with a round of 7 tiles.".format,
        notable=lambda terrain: terrain.growth.fills_rounds,
    )
    prices: Prices = key(
        MAKE,
        "The table of Makes, as a list of {cubes, tiles, dominion}. It replaces the whole table.",
        PRICE_TABLE,
        path="makes",
        also="prices costs tiles size length shorter",
        required=True,
        shared=True,
        says=lambda rows: f"Spend cubes of one terrain: {prices_in_words(Prices.of(rows))}.",
        origin=DESIGNER,
        convert=Prices.of,
    )
    sacrifice: Sacrifice = one_of(
        MAKE,
        "What a skip or an overwrite costs.",
        SACRIFICES,
        required=True,
        shared=True,
        also="skip overwrite",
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
        also="control holder winner",
        required=True,
        shared=True,
    )
    tie: Tie = one_of(
        SCORING,
        "Who scores a terrain when ranks are equal and above zero. Under per-rank, only shapes.",
        TIES,
        path="scoring.tie",
        also="tied tiebreak tiebreaker equal level",
        required=True,
        shared=True,
    )
    runner_up_scores: bool = one_of(
        SCORING,
        "What a player scores who has a rank in a terrain that the other holds.",
        {
            "nothing": Choice(False, "The player with fewer ranks scores none of its value."),
            "half": Choice(
                True,
                "A player who has a rank in a terrain that the other holds scores half its value, "
                "rounded down.",
            ),
        },
        path="scoring.runner_up",
        also="second place loser minority consolation catch up",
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
    given: Mapping[str, Any]  # the same before that, for further changes to be merged into
    terrains: tuple[Terrain, ...]
    bonus_cells: Cells
    # These follow from the terrains, and are asked for too often to work out each time.
    cubes: tuple[int, ...] = field(init=False)
    line_terrain: int | None = field(init=False)
    permanent_terrains: tuple[int, ...] = field(init=False)
    pressing_terrains: tuple[int, ...] = field(init=False)
    ending_ranks: tuple[tuple[int, int], ...] = field(init=False)  # (terrain, ranks)

    grid: Grid = one_of(MAP, "How cells touch.", GRIDS, required=True, also="hex hexes board")
    start: tuple[Cells, ...] = key(
        MAP,
        "The map and its starting tiles, at most 26 columns by 40 rows. A dot is an empty cell, "
        "a star a bonus cell, and a letter a tile. With --set, put / between rows.",
        {"$ref": "#/$defs/picture"},
        path="map",
        also="board size start starting layout rows length shorter",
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
        "The size of each pick, Active's first, such as [1, 2, 2, 1]. A draw is their sum.",
        {"type": "array", "items": whole(1), "minItems": 1},
        required=True,
        also="picks draw order",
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
    pass_ends_round: bool = one_of(
        ROUND,
        "What a pass gives up.",
        {
            "turn": Choice(False, "Passing one turn does not give up the next."),
            "round": Choice(True, "A pass gives up all of the player's turns in that round."),
        },
        path="passing",
        also="pass passes out",
    )
    supply_limit: int | None = limit(
        ROUND,
        "A player who holds this many cubes, all terrains together, may not pass.",
        "A player may hold any number of cubes.",
        "A player who holds {} or more cubes may not pass, if they can Make.",
        idea=True,
        also="hand size max maximum cap hoard hoarding stockpile cubes",
    )
    mark_per_cube: bool = one_of(
        ROUND,
        "How many marks a Restore round has.",
        {
            "round": Choice(False, "A round has one mark at most."),
            "cube": Choice(
                True, "A Restore round has a mark for each Restore cube, or at least one."
            ),
        },
        path="marking.per",
        also="marks energy restore",
    )
    marks_repeat: bool = switch(
        ROUND,
        "Whether a marked terrain can be marked again.",
        True,
        "A terrain can be marked again.",
        "A marked terrain cannot be marked again.",
        path="marking.repeats",
        also="marks energy twice again",
    )
    first_tile: FirstTile = one_of(
        MAKE,
        "Where a terrain with no tile on the map starts.",
        FIRST_TILES,
        path="wiped_out",
        also="extinct extinction eliminated destroyed respawn restart gone",
    )
    when_blocked: WhenBlocked = one_of(
        END,
        "What happens when no terrain can reach an empty cell.",
        WHEN_BLOCKED,
        path="blocked",
        also="stuck stalemate deadlock stall unreachable",
    )
    ending_waits: bool = one_of(
        END,
        "Whether an ending waits for its round to close.",
        {
            "at-once": Choice(False, "An ending takes effect at once, with no more turns or mark."),
            "after-round": Choice(True, "The round is played out before the game ends."),
        },
        path="end.when",
        also="ending finish final last equal turns",
    )
    last_round: int | None = limit(
        END,
        "The game ends when this round closes.",
        "There is no limit on rounds.",
        "The game ends when round {} closes, if not before.",
        path="end.rounds",
        also="ending length shorter time timer limit max sudden death",
    )
    energy_from_value: bool = one_of(
        SCORING,
        "What a marked terrain scores for Energy.",
        {
            "cubes": Choice(False, "Energy comes from leftover cubes of marked terrains."),
            "dominion": Choice(
                True,
                "For Energy, each player scores again what a marked terrain's value gave them. "
                "Leftover cubes score nothing.",
            ),
        },
        path="scoring.energy",
        also="double multiplier marks leftover",
    )
    energy_cube: int = key(
        SCORING,
        "Points for each leftover cube of a marked terrain.",
        _POINTS,
        path="scoring.energy_cube",
        also="leftover cubes",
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
        also="corner corners centre center star",
        required=True,
        says="The first tile on a bonus cell scores {}.".format,
    )

    def __post_init__(self) -> None:
        kinds = list(enumerate(self.terrains))
        for name, value in {
            "cubes": tuple(kind.cubes for kind in self.terrains),
            "line_terrain": next((at for at, kind in kinds if kind.growth.has_range), None),
            "permanent_terrains": tuple(at for at, kind in kinds if kind.permanent),
            "pressing_terrains": tuple(at for at, kind in kinds if kind.must_make_at),
            "ending_ranks": tuple((at, kind.ends_at) for at, kind in kinds if kind.ends_at),
        }.items():
            object.__setattr__(self, name, value)

    def cube_name(self, cube: int) -> str:
        return "restore" if cube == RESTORE else self.terrains[cube].name

    def cube_title(self, cube: int) -> str:
        return "Restore" if cube == RESTORE else self.terrains[cube].title


TERRAIN_KEYS = declared(Terrain)
RULE_KEYS = (*declared(Rules), *(each for each in TERRAIN_KEYS if each.shared))

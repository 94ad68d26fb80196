"""A rule set, ready for the engine, with each of its keys declared on the field that it sets.

The schemas, `fce rules`, the commented rule file and the manual's tables all come from these.
Terrains are numbered in the rule set's order, and players by their seats, from 0.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from fce_cli.english import counted, listing
from fce_cli.game.rules.exchanges import EXCHANGES, Terms, exchanges_in_words
from fce_cli.game.rules.grid import GRIDS, Cell, Cells, Grid
from fce_cli.game.rules.keys import (
    DESIGNER,
    END,
    MAKE,
    MAP,
    POINTS,
    ROUND,
    SCORING,
    Choice,
    Idle,
    Words,
    declared,
    key,
    limit,
    one_of,
    switch,
    whole,
)
from fce_cli.game.rules.lines import LINES, Line, lines_in_words
from fce_cli.game.rules.openings import FIRST_TILES, WHEN_BLOCKED, FirstTile, WhenBlocked
from fce_cli.game.rules.prices import HOLDER
from fce_cli.game.rules.seating import FEWEST_SEATS, MOST_SEATS, Seating, seating_of
from fce_cli.game.rules.terrain import TERRAIN_KEYS, Payout, Terrain

RESTORE = -1  # stands among terrain numbers in a draw
RESTORE_LETTER = "X"

_SIZES = {"type": "array", "items": whole(1), "minItems": 1}
_ONE_TURN: Idle = {"a round has one turn, which must be a Make": lambda rules, _: rules.turns == 1}
_NO_MARKS: Idle = {
    "no terrain can be marked": lambda rules, _: not any(kind.markable for kind in rules.terrains)
}


def _picks(seats: int) -> Callable[[list[int], Words], str]:
    def says(draft: list[int], words: Words) -> str:
        seating, total = seating_of(seats), counted(sum(draft), "terrain cube")
        picks = (f"{seating.roles[seating.picker(0, at)]} takes {n}" for at, n in enumerate(draft))
        draw = "Draw" if seats == 2 else f"With {seats} players, draw"
        return f"{draw} {total} from the pouch, and pick from them in turn: {listing(picks)}."

    return says


def _draft_for(seats: int, default: list[int]) -> Any:
    return key(
        ROUND,
        f"Takes the place of draft with {seats} players. The picks go to and fro round the seats.",
        _SIZES,
        default=default,
        also="picks draw order players",
        says=_picks(seats),
        convert=tuple,
        seats=seats,
    )


def _cells(points: Mapping[str, int], words: Words) -> str:
    own = listing(f"{cell} is worth {each}" for cell, each in points.items())
    return f"Of the bonus cells, {own}." if points else "All bonus cells score the same."


def _size(picture: str, words: Words) -> str:
    rows, cells = counted(len(picture.splitlines()), "row"), counted(len(picture.split()), "cell")
    return f"The map has {rows} and {cells}, with the starting tiles shown."


@dataclass(frozen=True, slots=True, eq=False, kw_only=True)
class Rules:
    name: str | None
    settings: Mapping[str, Any]  # as a rule file would give them, in one form for one meaning
    given: Mapping[str, Any]  # the same before that, for further changes to be merged into
    terrains: tuple[Terrain, ...]
    bonus_cells: Cells
    # These follow from the keys, and are asked for too often to work out each time.
    seating: Seating = field(init=False)
    draft: tuple[int, ...] = field(init=False)  # for this many players
    cubes: tuple[int, ...] = field(init=False)
    line_terrain: int | None = field(init=False)
    permanent_terrains: tuple[int, ...] = field(init=False)
    pressing_terrains: tuple[int, ...] = field(init=False)
    make_lines: tuple[Line, ...] = field(init=False)
    position_lines: tuple[Line, ...] = field(init=False)  # the others
    restore_lines: tuple[Line, ...] = field(init=False)  # some of those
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
        says=_size,
    )
    seats: int = key(
        ROUND,
        "How many players there are, where no log or --players says. A log never holds it.",
        whole(FEWEST_SEATS) | {"maximum": MOST_SEATS},
        default=2,
        quiet=True,
        says="There are {value} players.",
        also="players player count number three four multiplayer people",
    )
    restore_cubes: int = key(
        ROUND,
        "How many Restore cubes the game has.",
        whole(0),
        required=True,
        says=lambda cubes, _: (
            f"Put every terrain's cubes in the pouch, with {counted(cubes, 'Restore cube')}."
        ),
        origin=DESIGNER,
    )
    draft_2: tuple[int, ...] = key(
        ROUND,
        "The size of each pick, Active's first, such as [1, 2, 2, 1]. A draw is their sum.",
        _SIZES,
        path="draft",
        required=True,
        also="picks draw order",
        says=_picks(2),
        origin=DESIGNER,
        convert=tuple,
        seats=2,
    )
    draft_3: tuple[int, ...] = _draft_for(3, [1, 1, 2, 1, 2, 1, 1])
    draft_4: tuple[int, ...] = _draft_for(4, [1, 1, 1, 2, 1, 1, 2, 1, 1, 1])
    turns: int = key(
        ROUND,
        "Turns for each player in a round.",
        whole(1),
        required=True,
        says=lambda turns, _: f"Each of you has {counted(turns, 'turn')} in a round.",
        origin=DESIGNER,
    )
    pass_ends_round: bool = one_of(
        ROUND,
        "What a pass gives up.",
        {
            "turn": Choice(False, "If you pass, you may still use your later turns in that round."),
            "round": Choice(True, "If you pass, you give up the rest of your turns in that round."),
        },
        path="passing",
        needs_turns=True,
        idle=_ONE_TURN,
        also="pass passes out",
    )
    supply_limit: int | None = limit(
        ROUND,
        "A player who holds this many cubes, all terrains together, may not pass.",
        "You may hold any number of cubes.",
        "If you start a turn with {value} or more cubes, of all terrains together, you must Make "
        "if you can. You never have to throw cubes away.",
        needs_turns=True,
        idle={
            "the game has fewer cubes": lambda rules, _: (
                (rules.supply_limit or 0) > sum(rules.cubes)
            ),
            **_ONE_TURN,
        },
        idea=True,
        also="hand size max maximum cap hoard hoarding stockpile cubes",
    )
    exchanges: Mapping[str, Terms] = key(
        ROUND,
        "Other things to do with a turn, by name, such as {Trade: {pay: 2, cubes: 1}}. Each gains "
        "cubes, ranks or points, and may have pay, with, from, of and needs.",
        EXCHANGES,
        default={},
        quiet=True,
        says=exchanges_in_words,
        also="trade swap buy steal raid attack take cash convert market action interaction",
    )
    mark_per_cube: bool = one_of(
        ROUND,
        "How many marks a Restore round has.",
        {
            "round": Choice(False, "There is one mark, however many Restore cubes came out."),
            "cube": Choice(
                True, "There is a mark for each Restore cube that came out, and at least one."
            ),
        },
        path="marking.per",
        needs_turns=True,
        idle={
            "there is one Restore cube at most": lambda rules, _: rules.restore_cubes < 2,
            **_NO_MARKS,
        },
        also="marks energy restore",
    )
    marks_repeat: bool = switch(
        ROUND,
        "Whether a marked terrain can be marked again.",
        True,
        "You may mark a terrain that already has a mark.",
        "You may not mark a terrain that already has a mark.",
        path="marking.repeats",
        idle=_NO_MARKS,
        also="marks energy twice again",
    )
    trailing_is_active: bool = one_of(
        ROUND,
        "Who is Active in the next round.",
        {
            "alternate": Choice(
                False, "The next player round the table is Active in the next round.", DESIGNER
            ),
            "trailing": Choice(
                True,
                "Add up the scores as if the game had ended. The player with the lowest is Active "
                "in the next round. If there is a tie, it is the next of those round the table.",
            ),
        },
        path="next_active",
        needs_turns=True,
        also="catch up catchup behind losing rubber band first player order initiative",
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
            "at-once": Choice(
                False,
                "When a move ends the game, complete it and stop. Nobody has another turn, "
                "and there is no mark.",
            ),
            "after-round": Choice(
                True, "When a move would end the game, play out the rest of its round first."
            ),
        },
        path="end.when",
        also="ending finish final last equal turns",
    )
    last_round: int | None = limit(
        END,
        "The game ends when this round closes.",
        "There is no limit on rounds.",
        "The game also ends when round {value} is over.",
        needs_turns=True,
        path="end.rounds",
        also="ending length shorter time timer limit max sudden death",
    )
    last_marks: int | None = limit(
        END,
        "The game ends when a round closes with this many Energy marks, all terrains together.",
        "There is no limit on marks.",
        "The game also ends after a round that leaves {value} or more Energy marks in all.",
        needs_turns=True,
        path="end.marks",
        idle={
            "that many marks can never be made": lambda rules, _: (
                (rules.last_marks or 0) > sum(kind.markable for kind in rules.terrains)
                and not rules.marks_repeat
            ),
            **_NO_MARKS,
        },
        also="ending length shorter time timer limit energy restore",
    )
    energy_from_value: bool = one_of(
        SCORING,
        "What a marked terrain scores for Energy.",
        {
            "cubes": Choice(
                False,
                "You score Energy for the cubes that you have left. You need no ranks for that.",
            ),
            "dominion": Choice(
                True,
                "If a terrain is marked, you score again whatever its value gave you. "
                "You score no Energy for the cubes that you have left.",
            ),
        },
        path="scoring.energy",
        idle=_NO_MARKS,
        also="double multiplier marks leftover",
    )
    energy_cube: int = key(
        SCORING,
        "Points for each leftover cube of a marked terrain.",
        POINTS,
        path="scoring.energy_cube",
        also="leftover cubes",
        required=True,
        default=1,
        says="Each cube that you have left scores {points} if its terrain is marked, by anyone.",
        idle={"Energy comes from Dominion": lambda rules, _: rules.energy_from_value, **_NO_MARKS},
    )
    marks_add_up: bool = one_of(
        SCORING,
        "Whether a marked terrain scores Energy once, or for each mark.",
        {
            "once": Choice(False, "A second mark on a terrain adds nothing."),
            "each": Choice(True, "Score this once for each mark on the terrain."),
        },
        path="scoring.marks",
        idle={"no terrain is marked twice": lambda rules, _: not rules.marks_repeat, **_NO_MARKS},
        required=True,
    )
    bonus_cell_points: int = key(
        SCORING,
        "Points for the first tile on a bonus cell.",
        POINTS,
        path="scoring.bonus_cell",
        also="corner corners centre center star",
        required=True,
        default=2,
        says="If you draw the first tile on a bonus cell, you score {points}, even if that tile "
        "is later replaced.",
        idle={"the map has no bonus cell": lambda rules, _: not rules.bonus_cells},
    )

    cell_points: tuple[tuple[Cell, int], ...] = key(
        SCORING,
        "Points for single bonus cells, in place of scoring.bonus_cell, such as {E5: 5}.",
        {
            "type": "object",
            "propertyNames": {"$ref": "#/$defs/cell"},
            "additionalProperties": POINTS | {"type": ["integer", "null"]},
        },
        path="scoring.cells",
        default={},
        quiet=True,
        also="corner centre center star",
        says=_cells,
    )
    lines: tuple[Line, ...] = key(
        SCORING,
        "Your own ways to score, by name, such as {Sets: {count: sets, points: 10}}, each perhaps "
        "with of, marked, to and when. A list of {name, count, points} replaces them all.",
        LINES,
        path="scoring.lines",
        default=[],
        quiet=True,
        also="own custom set bonus collection mid game midgame interim harvest table objective "
        "leftover rank restore placement adjacency make",
        says=lines_in_words,
    )
    tiebreak: str = one_of(
        SCORING,
        "What decides a game whose totals are equal.",
        {
            "none": Choice("", "If players tie for the highest total, they share the win."),
            "ranks": Choice(
                "ranks",
                "If players tie for the highest total, the one with the most ranks in all wins. "
                "If that is a tie too, they share the win.",
            ),
            "cubes": Choice(
                "cubes",
                "If players tie for the highest total, the one with the most cubes left wins. "
                "If that is a tie too, they share the win.",
            ),
        },
        path="scoring.tiebreak",
        also="tie tiebreaker draw drawn equal totals",
    )

    def __post_init__(self) -> None:
        kinds = list(enumerate(self.terrains))
        for name, value in {
            "seating": seating_of(self.seats),
            "draft": {2: self.draft_2, 3: self.draft_3, 4: self.draft_4}[self.seats],
            "cubes": tuple(kind.cubes for kind in self.terrains),
            "line_terrain": next((at for at, kind in kinds if kind.growth.has_range), None),
            "permanent_terrains": tuple(at for at, kind in kinds if kind.permanent),
            "pressing_terrains": tuple(at for at, kind in kinds if kind.must_make_at),
            "make_lines": tuple(line for line in self.lines if line.at_make),
            "restore_lines": tuple(line for line in self.lines if line.at_restore),
            "position_lines": tuple(line for line in self.lines if not line.at_make),
            "ending_ranks": tuple((at, kind.ends_at) for at, kind in kinds if kind.ends_at),
        }.items():
            object.__setattr__(self, name, value)

    def has_holder(self, kind: Terrain) -> bool:
        """Whether it matters who has more ranks in the terrain."""
        at = self.terrains.index(kind)
        by_line = any(line.of_the_map and at in line.terrains for line in self.lines)
        by_power = any(power.needs == HOLDER for power in kind.powers)
        return kind.payout is Payout.TO_HOLDER or kind.scores_shapes() or by_line or by_power

    def words(self, kind: Terrain | None = None) -> Words:
        """What fills the gaps in a rule's sentence, for one terrain or for any."""
        safe = [
            other.title
            for other in self.terrains
            if other is not kind and (other.permanent or other.growth.has_range)
        ]
        return {
            "name": kind.title if kind else "a terrain",
            "own": f"{kind.title} " if kind else "",
            "but": f" but {listing(safe, 'or')}" if safe else "",
            "divided": ", divided equally if several tie for second" if self.seats > 2 else "",
            "pool": self.grid.pool,
            "straight": self.grid.straight,
        }

    def cube_name(self, cube: int) -> str:
        return "restore" if cube == RESTORE else self.terrains[cube].name

    def cube_title(self, cube: int) -> str:
        return "Restore" if cube == RESTORE else self.terrains[cube].title


RULE_KEYS = (*declared(Rules), *(each for each in TERRAIN_KEYS if each.shared))

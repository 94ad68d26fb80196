"""A terrain, with each of its keys declared on the field that it sets."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from fce_cli.english import counted, sentence
from fce_cli.game.rules.growth import GROWTHS, SKIPS, Growth, Skips
from fce_cli.game.rules.keys import (
    ASSUMED,
    DESIGNER,
    END,
    MAKE,
    POINTS,
    SCORING,
    TERRAIN,
    Choice,
    Words,
    declared,
    key,
    limit,
    one_of,
    switch,
    whole,
)
from fce_cli.game.rules.prices import PRICE_TABLE, Power, Prices, makes_in_words
from fce_cli.game.rules.sacrifice import SACRIFICES, Sacrifice
from fce_cli.game.rules.ties import TIES, Tie


class Payout(Enum):
    """Who scores a terrain's value."""

    TO_HOLDER = auto()
    PER_RANK = auto()
    NONE = auto()


def _beside(worths: Mapping[str, int], words: Words) -> str:
    each = [
        f"A {words['name']} tile that touches {sentence(name)} is worth {points} instead."
        for name, points in worths.items()
    ]
    several = ["If it touches several of these, take the highest."] if len(each) > 1 else []
    return " ".join(each + several) or f"A {words['name']} tile is worth the same wherever it is."


def _safe_anyway(rules: Any, kind: "Terrain") -> bool:
    others = (other.growth for other in rules.terrains if other is not kind)
    return not any(
        way.may_replace and (way.has_range or not kind.growth.has_range) for way in others
    )


@dataclass(frozen=True, slots=True, kw_only=True)
class Terrain:
    name: str
    powers: tuple[Power, ...]  # the rows of its Makes that have to be earned
    letter: str = key(
        TERRAIN,
        "Its letter on the map and in the shorthand. X is kept for Restore cubes.",
        {"title": "one letter from A to Z", "type": "string", "pattern": "^[A-Z]$"},
        required=True,
        says="{name} has the letter {value}.",
    )
    cubes: int = key(
        TERRAIN,
        "How many of its cubes the game has.",
        whole(0),
        required=True,
        says=lambda cubes, words: f"{words['name']} has {counted(cubes, 'cube')}.",
        origin=DESIGNER,
        notable=lambda terrain: True,
    )
    growth: Growth = one_of(
        TERRAIN,
        "Its way of growing. Only one terrain may grow as a line.",
        GROWTHS,
        path="grows",
        also="growth place placement spread free top cover",
        notable=lambda terrain: True,
    )
    skips: Skips = one_of(
        TERRAIN,
        "Where a terrain that grows by skip may land.",
        SKIPS,
        also="jump leap hop",
        idle={"it does not grow by skip": lambda _, kind: not kind.growth.may_skip},
        notable=lambda terrain: terrain.growth.may_skip,
    )
    permanent: bool = switch(
        TERRAIN,
        "Whether its tiles are safe from being replaced. They then stop a range, as an edge does.",
        False,
        "{name} tiles can be replaced, by a terrain that may do so.",
        "No other terrain may replace a {name} tile, so a range stops short of one.",
        idea=True,
        quiet=True,
        idle={"no other terrain could replace it anyway": _safe_anyway},
        also="indestructible protected immune safe overwrite replace fixed",
    )
    markable: bool = switch(
        TERRAIN,
        "Whether it can be marked for Energy.",
        True,
        "{name} can be marked for Energy.",
        "You may not mark {name} for Energy.",
        idea=True,
        quiet=True,
        also="energy marks",
    )
    must_make_at: int | None = limit(
        TERRAIN,
        "A player who starts a turn with this many of its cubes must Make it.",
        "No number of {name} cubes forces a Make.",
        "If you start a turn with {value} or more {name} cubes, you must Make {name} if you can, "
        "at any of its prices.",
        needs_turns=True,
        idle={
            "the game has fewer of its cubes": lambda _, kind: (kind.must_make_at or 0) > kind.cubes
        },
        idea=True,
        also="forced force compulsory mandatory hoard hoarding",
    )
    ends_at: int | None = limit(
        END,
        "The game ends when a player has this many ranks in it.",
        "No number of ranks in {name} ends the game.",
        "The game also ends when one player has {value} or more ranks in {name}.",
        idle={"no Make of it earns a rank": lambda _, kind: not any(r.ranks for r in kind.prices)},
        idea=True,
        also="sudden death instant win victory trigger race ending ranks",
    )
    points: int = key(
        TERRAIN,
        "What each tile is worth.",
        POINTS,
        default=1,
        also="value worth negative penalty",
        says="Each {name} tile is worth {points}.",
        # The designer gives a tile's worth only for the terrain that is worth more beside another.
        origin=lambda terrain: DESIGNER if terrain.beside else ASSUMED,
        notable=lambda terrain: True,
    )
    largest_only: bool = one_of(
        TERRAIN,
        "Which tiles count toward its value. Of equal regions, the most valuable counts.",
        {
            "all": Choice(False, "Every {name} tile counts."),
            "largest-region": Choice(
                True,
                "Only the largest region of {name} counts toward its value.",
                DESIGNER,
            ),
        },
        path="counts",
        quiet=True,
        also="biggest connected region",
    )
    # (terrain, points), the highest first
    beside: tuple[tuple[int, int], ...] = key(
        TERRAIN,
        "What a tile is worth instead when it touches one of these terrains. The highest applies.",
        {"type": "object", "additionalProperties": POINTS | {"type": ["integer", "null"]}},
        default={},
        also="adjacent next neighbour touching",
        says=_beside,
        quiet=True,
        origin=DESIGNER,
    )
    island_bonus: int = key(
        TERRAIN,
        "Points to its holder for each region that it cuts off from every edge.",
        POINTS,
        default=0,
        also="shapes islands",
        says="If you hold {name}, you score {points} for each island that it rings.",
        quiet=True,
        notable=lambda terrain: terrain.growth.rings_islands,
    )
    round_bonus: int = key(
        TERRAIN,
        "Points to its holder for each region in which a tile has six neighbours of its own kind.",
        POINTS,
        default=0,
        also="shapes circle hexagon",
        says="If you hold {name}, you score {points} for each of its regions that has a round "
        "of 7 tiles.",
        quiet=True,
        idle={"a square grid has no round regions": lambda rules, _: not rules.grid.staggered},
        notable=lambda terrain: terrain.growth.fills_rounds,
    )
    prices: Prices = key(
        MAKE,
        "The table of Makes, as a list of {cubes, tiles, dominion}. It replaces the whole table. "
        "A row with needs, a number of ranks or holder, is a power.",
        PRICE_TABLE,
        path="makes",
        also="prices costs tiles size length shorter power ability abilities needs unlock earn",
        required=True,
        shared=True,
        says=makes_in_words,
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
        idle={
            "only a skip or an overwrite needs a sacrifice": lambda _, kind: (
                not kind.growth.for_sacrifice
            )
        },
    )
    payout: Payout = one_of(
        SCORING,
        "Who scores a terrain's value.",
        {
            "majority": Choice(Payout.TO_HOLDER, "If you hold {name}, you score its value."),
            "per-rank": Choice(
                Payout.PER_RANK, "You score the value of {name} once for each of your ranks in it."
            ),
            "none": Choice(Payout.NONE, "Nobody scores the value of {name} itself."),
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
        idle={"nothing goes to a holder": lambda rules, kind: not rules.has_holder(kind)},
        required=True,
        shared=True,
    )
    runner_up_scores: bool = one_of(
        SCORING,
        "What a player scores who is next in ranks to a terrain's holder, with at least one.",
        {
            "nothing": Choice(False, "If somebody else holds {name}, you score none of its value."),
            "half": Choice(
                True,
                "If somebody else holds {name} and you come second in it, with at least one rank, "
                "you score half its value{divided}, rounded down.",
            ),
        },
        path="scoring.runner_up",
        quiet=True,
        idle={"no holder scores its value": lambda _, kind: kind.payout is not Payout.TO_HOLDER},
        also="second place loser minority consolation catch up",
        shared=True,
    )
    rank_points: int = key(
        SCORING,
        "Points for each Dominion rank.",
        POINTS,
        path="scoring.rank",
        required=True,
        shared=True,
        default=0,
        quiet=True,
        says="You score {points} for each {own}rank that you have.",
    )

    @property
    def title(self) -> str:
        return sentence(self.name)

    def erases_tiles(self) -> bool:
        return bool(self.growth.for_sacrifice and self.sacrifice.erases)

    def scores_shapes(self) -> bool:
        return bool(self.island_bonus or self.round_bonus)


TERRAIN_KEYS = declared(Terrain)

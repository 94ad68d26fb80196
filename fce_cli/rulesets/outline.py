"""The order in which the rules are told, with the rulings that no key changes."""

from collections.abc import Callable, Sequence
from itertools import count
from typing import NamedTuple

from fce_cli.english import counted, listing
from fce_cli.game.rules.keys import ASSUMED, DESIGNER, END, MAKE, MAP, ROUND, SCORING
from fce_cli.game.rules.prices import Prices
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.scoring.sources import BONUS_CELLS, ENERGY
from fce_cli.rulesets.loading import built_in

SET_UP = "Set-up"


class Fixed(NamedTuple):
    origin: str
    says: str | Callable[[Rules], str]  # nothing, under rules to which it does not apply
    when: Callable[[Rules], object] = lambda rules: True
    key: str = ""  # that it follows from
    taught: bool = True


class Paragraph(NamedTuple):
    topic: str
    lead: str
    parts: Sequence[Fixed | str]  # a string is a key
    taught: Callable[[Rules], bool] = lambda rules: True


def _bonus_cells(rules: Rules) -> str:
    if rules.bonus_cells == built_in().bonus_cells:
        return "The four corners and the centre are bonus cells."
    return f"The bonus cells are {listing(rules.grid.names(rules.bonus_cells))}."


def _first_turn(rules: Rules) -> str:
    later = " On a later turn you may Make again, or pass." if rules.turns > 1 else ""
    return f"The Active player starts. Your first turn in each round must be a Make.{later}"


def _one_sacrifice(rules: Rules) -> str:
    for kind in rules.terrains:
        price = kind.prices.find(None, 2)
        if kind.growth.for_sacrifice and kind.sacrifice.tiles and price.tiles == 2:
            return (
                f"For example, if you pay {counted(price.cubes, 'cube')} for 2 {kind.title} tiles, "
                f"you can give up one and use the other for the {kind.growth.for_sacrifice}. "
                "A Make that buys one tile cannot pay for a sacrifice."
            )
    return ""


def _one_price(rules: Rules) -> str:
    prices = {price.cubes for kind in rules.terrains for price in kind.prices}
    prices |= {power.price.cubes for kind in rules.terrains for power in kind.powers}
    no_price = next(cubes for cubes in count(2) if cubes not in prices)
    if any(kind.growth.for_sacrifice and kind.sacrifice.cubes for kind in rules.terrains):
        return "Apart from any sacrifice, you must pay exactly one of these prices."
    return f"You must pay exactly one price, so you cannot spend {no_price} cubes in one Make."


def _pressing(rules: Rules) -> str:
    terrains = listing(map(rules.cube_title, rules.pressing_terrains), "or")
    return f"Holding many {terrains} cubes can force a Make: see that terrain's own rules."


def _own_prices(rules: Rules) -> str:
    usual = Prices.of(rules.settings["makes"])
    others = [kind.title for kind in rules.terrains if kind.prices != usual]
    return f"For {listing(others)}, see that terrain's own prices." if others else ""


def _scores_at_once(rules: Rules) -> str:
    lines = listing(line.name for line in rules.make_lines)
    has_extra = any(kind.growth.extra_tile for kind in rules.terrains)
    extra = " A free extra tile counts for that too." if has_extra else ""
    return f"Your new tiles may score at once for {lines}: see Scoring.{extra}"


def _has_sacrifice(rules: Rules) -> bool:
    return any(kind.growth.for_sacrifice for kind in rules.terrains)


def _any(test: Callable[..., object]) -> Callable[[Rules], bool]:
    return lambda rules: any(map(test, rules.terrains))


# fmt: off
OUTLINE = (
    Paragraph(MAP, "", [
        "grid",
        "map",
        Fixed(DESIGNER, _bonus_cells, lambda rules: rules.bonus_cells, key="map"),
        Fixed(
            ASSUMED,
            "The map has four edges: the top row, the bottom row, the first cell of every row, "
            "and the last cell of every row. A corner is on two edges.",
        ),
    ]),
    Paragraph(ROUND, SET_UP, [
        "seats",
        Fixed(
            ASSUMED, "The journal has no rules for more than two players.",
            lambda rules: rules.seats > 2, key="seats", taught=False,
        ),
        "restore_cubes",
    ]),
    Paragraph(ROUND, "Draft", [
        "draft",
        "draft_3",
        "draft_4",
        Fixed(
            DESIGNER,
            "If you draw a Restore cube, put it aside and draw another cube in its place. "
            "Nobody picks it, and it makes this a Restore round.",
            lambda rules: rules.restore_cubes,
        ),
        Fixed(
            ASSUMED,
            "If the pouch runs out, pick what did come out in the usual order, so that the last "
            "picks go short. That also makes this a Restore round.",
        ),
    ]),
    Paragraph(ROUND, "Turns", [
        "turns",
        Fixed(DESIGNER, _first_turn),
        Fixed(
            ASSUMED,
            "Take one turn at a time, going round the table. You may pass your first turn only "
            "if you have no legal Make.",
        ),
        "passing",
        "supply_limit",
        Fixed(ASSUMED, _pressing, lambda rules: rules.pressing_terrains),
        "exchanges",
    ]),
    Paragraph(ROUND, "Restore", [
        Fixed(
            DESIGNER,
            "At the end of a Restore round, put the Restore cubes and the whole discard pile "
            "back in the pouch.",
        ),
        Fixed(
            DESIGNER, "The Active player must then choose a terrain, and mark it for Energy.",
            _any(lambda it: it.markable),
        ),
        "marking.per",
        "marking.repeats",
    ]),
    Paragraph(ROUND, "Next", [
        Fixed(DESIGNER, "Keep the cubes that you have not spent."),
        "next_active",
        Fixed(
            ASSUMED, "Count 2nd, 3rd and so on afresh each round, from whoever is Active.",
            lambda rules: rules.seats > 2,
        ),
    ]),
    Paragraph(MAKE, "", [
        Fixed(
            DESIGNER,
            "To Make, put cubes of one terrain on the discard pile. You then draw tiles of that "
            "terrain on the map, and may earn Dominion ranks in it.",
        ),
        "makes",
        Fixed(ASSUMED, _own_prices, key="makes"),
        Fixed(ASSUMED, _one_price, key="makes"),
    ]),
    Paragraph(MAKE, "Tiles", [
        Fixed(
            DESIGNER,
            "Unless its terrain says otherwise, a tile goes on an empty cell that touches a tile "
            "of the same terrain, whoever drew that.",
        ),
        Fixed(
            ASSUMED,
            "Draw your tiles one at a time, so one may build on the last. You must draw at least "
            "one, and all that you paid for. You may stop short only if the next tile has "
            "nowhere to go without a sacrifice. You then still pay the full price, and earn all "
            "its ranks.",
        ),
        "wiped_out",
        Fixed(ASSUMED, _scores_at_once, lambda rules: rules.make_lines, key="scoring.lines"),
    ]),
    Paragraph(MAKE, "Sacrifice", [
        Fixed(
            DESIGNER, "Some terrains can go on other cells too, if you make a sacrifice.",
            _has_sacrifice,
        ),
        "sacrifice",
        Fixed(ASSUMED, _one_sacrifice, key="sacrifice"),
        Fixed(ASSUMED, "A sacrifice never costs you the Make's ranks.", _has_sacrifice),
    ]),
    Paragraph(END, "", [
        Fixed(DESIGNER, "The game ends when every cell of the map has a tile."),
        "end.rounds",
        "end.marks",
        "blocked",
        "end.when",
        Fixed(ASSUMED, "If you run out of time, you may agree to stop and score at any point."),
        Fixed(ASSUMED, "A player may also concede.", taught=False),
    ]),
    Paragraph(SCORING, "Dominion", [
        Fixed(
            DESIGNER, "Points come mainly from Dominion, then bonus cells and leftover cubes.",
            taught=False,
        ),
        Fixed(ASSUMED, "A terrain's value is what its tiles are worth in all, whoever drew them."),
        Fixed(
            ASSUMED,
            "You hold a terrain, and are its holder, if you have more ranks in it than every "
            "other player. If nobody has a rank in it, nobody holds it.",
            lambda rules: any(map(rules.has_holder, rules.terrains)),
        ),
        "scoring.dominion",
        "scoring.tie",
        "scoring.runner_up",
        "scoring.rank",
        Fixed(
            ASSUMED, "If a value is below zero, whoever scores it loses those points.",
            _any(lambda it: it.points < 0),
        ),
    ]),
    Paragraph(SCORING, "Shapes", [
        Fixed(
            ASSUMED, "An island is any group of cells that a terrain cuts off from every edge.",
            _any(lambda it: it.island_bonus),
        ),
        Fixed(
            ASSUMED, "A round of 7 is a tile with six like it around it.",
            _any(lambda it: it.round_bonus),
        ),
    ]),
    Paragraph(SCORING, "Energy", [
        "scoring.energy", "scoring.energy_cube", "scoring.marks",
    ], ENERGY.can_score),
    Paragraph(SCORING, "Bonus cells", [
        "scoring.bonus_cell",
        Fixed(ASSUMED, "A free extra tile counts too.", _any(lambda it: it.growth.extra_tile)),
        "scoring.cells",
    ], BONUS_CELLS.can_score),
    Paragraph(SCORING, "Also", [
        "scoring.lines",
        Fixed(
            ASSUMED, "For these, a second mark on a terrain adds nothing.",
            lambda rules: rules.marks_repeat and any(line.marked for line in rules.lines),
        ),
    ]),
    Paragraph(SCORING, "", [
        Fixed(ASSUMED, "However the game ends, everybody scores, and the highest total wins."),
        "scoring.tiebreak",
    ]),
)
# fmt: on

JOURNAL_NOTES = (
    "It gives two prices for three tiles: 5 cubes twice, and 3 once. Our makes take 5.",
    'It starts a new range on "an opposite edge": top or bottom, after one from left to right.',
    "It favours wiped_out: edge. The standard rules use another of its remedies.",
    "It hints that Dominion brings powers in play, but names none. See needs, under makes.",
)

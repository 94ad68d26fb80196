"""The order in which the rules are told, with the rulings that no key changes."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from fce_cli.english import counted, listing
from fce_cli.game.rules.keys import ASSUMED, DESIGNER, END, MAKE, MAP, ROUND, SCORING
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.scoring.sources import BONUS_CELLS, ENERGY
from fce_cli.rulesets.loading import built_in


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
    return f"Bonus cells: {listing(rules.grid.names(rules.bonus_cells))}."


def _one_sacrifice(rules: Rules) -> str:
    for kind in rules.terrains:
        price = kind.prices.find(None, 2)
        if kind.growth.for_sacrifice and kind.sacrifice.tiles and price.tiles == 2:
            bought = f"one {kind.title} {kind.growth.for_sacrifice} and no other tile"
            return f"So {counted(price.cubes, 'cube')} buy {bought}."
    return ""


def _any(test: Callable[..., object]) -> Callable[[Rules], bool]:
    return lambda rules: any(map(test, rules.terrains))


# fmt: off
OUTLINE = (
    Paragraph(MAP, "", [
        "grid",
        "map",
        Fixed(DESIGNER, _bonus_cells, lambda rules: rules.bonus_cells, key="map"),
        Fixed(ASSUMED, "The four edges are the top and bottom rows, and the two ends of the rows."),
    ]),
    Paragraph(ROUND, "Draft", [
        "seats",
        "restore_cubes",
        "draft",
        "draft_3",
        "draft_4",
        Fixed(
            DESIGNER, "A Restore cube is set aside and replaced, and makes a Restore round.",
            lambda rules: rules.restore_cubes,
        ),
        Fixed(ASSUMED, "If the pouch is short, all of it is drafted, and that is a Restore round."),
    ]),
    Paragraph(ROUND, "Turns", [
        "turns",
        Fixed(DESIGNER, "Active starts. A turn is a Make or a pass. Nobody may pass their first."),
        Fixed(ASSUMED, "Turns go in a circle. With no legal Make, one passes even the first."),
        "passing",
        "supply_limit",
        "exchanges",
    ]),
    Paragraph(ROUND, "Restore", [
        Fixed(DESIGNER, "After a Restore round, Restore cubes and discards return to the pouch."),
        Fixed(DESIGNER, "Active then marks a terrain for Energy.", _any(lambda it: it.markable)),
        "marking.per",
        "marking.repeats",
    ]),
    Paragraph(ROUND, "Next", [
        Fixed(DESIGNER, "Unspent cubes are kept."),
        "next_active",
    ]),
    Paragraph(MAKE, "", [
        Fixed(DESIGNER, "Cubes of one terrain are discarded, for its tiles and Dominion ranks."),
        "makes",
        Fixed(DESIGNER, "As a rule, a tile goes on an empty cell that touches its own terrain."),
        Fixed(ASSUMED, "Tiles go down one at a time, so one may build on the last."),
        Fixed(ASSUMED, "A Make stops short only if its next tile has nowhere to go for free."),
        "wiped_out",
    ]),
    Paragraph(MAKE, "Sacrifice", ["sacrifice", Fixed(ASSUMED, _one_sacrifice, key="sacrifice")]),
    Paragraph(END, "", [
        Fixed(DESIGNER, "The game ends when the map is full."),
        "end.rounds",
        "end.marks",
        "end.when",
        "blocked",
        Fixed(ASSUMED, "Players may also agree to stop, or concede.", taught=False),
    ]),
    Paragraph(SCORING, "Dominion", [
        Fixed(
            DESIGNER, "Points come mainly from Dominion, then bonus cells and leftover cubes.",
            taught=False,
        ),
        Fixed(ASSUMED, "A terrain's value is the worth of its tiles, whoever drew them."),
        Fixed(
            ASSUMED, "A player with more ranks in a terrain than any other is its holder.",
            lambda rules: any(map(rules.has_holder, rules.terrains)),
        ),
        "scoring.dominion",
        "scoring.tie",
        "scoring.runner_up",
        "scoring.rank",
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
        "scoring.bonus_cell", "scoring.cells",
    ], BONUS_CELLS.can_score),
    Paragraph(SCORING, "Also", [
        "scoring.lines",
        Fixed(
            ASSUMED, "For these, a second mark on a terrain adds nothing.",
            lambda rules: rules.marks_repeat and any(line.marked for line in rules.lines),
        ),
    ]),
    Paragraph(SCORING, "", [Fixed(ASSUMED, "The highest total wins."), "scoring.tiebreak"]),
)
# fmt: on

JOURNAL_NOTES = (
    "It gives two prices for three tiles: 5 cubes twice, and 3 once. Our makes take 5.",
    'It starts a new range on "an opposite edge": top or bottom, after one from left to right.',
    "It favours wiped_out: edge. The standard rules use another of its remedies.",
    "It hints that Dominion brings powers in play, but names none. See needs, under makes.",
)

"""The printable map, score sheet and move form."""

from collections.abc import Sequence

from fce_cli.game.board import Board
from fce_cli.game.prices import Prices, prices_in_words
from fce_cli.game.rules import Rules
from fce_cli.rulesets.loading import label
from fce_cli.views.cheatsheet import cheatsheet
from fce_cli.views.map_svg import drawing
from fce_cli.views.templating import render
from fce_cli.views.text import as_argument

ROUNDS_ON_FORM = 28  # few simulated games last longer, and the rows are still 7 mm high
BOXES_IN_TRACK = 10
MOST_TURN_COLUMNS = 8


def _makes(rules: Rules) -> list[str]:
    usual = Prices.of(rules.settings["makes"])
    own = (kind for kind in rules.terrains if kind.prices != usual)
    return [
        f"Makes: {prices_in_words(usual)}.",
        *(f"{kind.title}: {prices_in_words(kind.prices)}." for kind in own),
    ]


def sheet_page(rules: Rules, options: Sequence[tuple[str, str]]) -> str:
    """`options` are those of the call that gave these rules."""
    turns = 2 * rules.turns
    return render(
        "sheet.html",
        rules=label(rules),
        options="".join(f" {option} {as_argument(value)}" for option, value in options),
        map=drawing(Board(rules, rules.start)),
        makes=_makes(rules),
        markable=[kind.markable for kind in rules.terrains],
        bonus=rules.bonus_cell_points if rules.bonus_cells else None,
        draft=rules.draft,
        boxes=BOXES_IN_TRACK,
        rounds=ROUNDS_ON_FORM,
        turns=[("Active", "Other")[turn % 2] for turn in range(turns)]
        if turns <= MOST_TURN_COLUMNS
        else ["Turns, starting with Active's"],
        shorthand=cheatsheet(rules),
    )

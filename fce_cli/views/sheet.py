"""The printable map, score sheet and move form."""

from fce_cli.game.board import Board
from fce_cli.game.rules import Rules
from fce_cli.game.words import counted
from fce_cli.logs.rulesets import label
from fce_cli.views.cheatsheet import cheatsheet
from fce_cli.views.drawing import drawing, render

ROUNDS_ON_FORM = 28  # few simulated games last longer, and the rows are still 7 mm high
BOXES_IN_TRACK = 10
MOST_TURN_COLUMNS = 8


def sheet_page(rules: Rules) -> str:
    turns = 2 * rules.turns
    return render(
        "sheet.html",
        rules=label(rules),
        map=drawing(Board(rules, rules.start)),
        makes=[
            f"{counted(cubes, 'cube')}: {counted(tiles, 'tile')}, {counted(ranks, 'rank')}"
            for cubes, tiles, ranks in rules.prices
        ],
        bonus=rules.scoring.bonus_cell if rules.bonus_cells else None,
        draft=rules.draft,
        boxes=BOXES_IN_TRACK,
        rounds=ROUNDS_ON_FORM,
        turns=[("Active", "Other")[turn % 2] for turn in range(turns)]
        if turns <= MOST_TURN_COLUMNS
        else ["Turns, starting with Active's"],
        shorthand=cheatsheet(rules),
    )

"""The printable map, score sheet, move form and rules for players."""

from collections.abc import Sequence
from typing import Any

from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.rules.seating import ORDINALS
from fce_cli.game.scoring.sources import AWARDS, sources_of
from fce_cli.game.table.board import Board
from fce_cli.rulesets.changes import changes_in_words
from fce_cli.rulesets.loading import built_in, for_seats
from fce_cli.rulesets.rulings import rulings
from fce_cli.rulesets.versions import label, with_seats
from fce_cli.system.shell import as_argument
from fce_cli.views.formats.templating import render
from fce_cli.views.game.map_svg import drawing
from fce_cli.views.rules.cheatsheet import cheatsheet
from fce_cli.views.rules.form import form_pages, how_to_fill_in
from fce_cli.views.rules.players_page import lessons

BOXES_IN_TRACKS = 20
MOST_TURN_COLUMNS = 12
# The keys that are repeated under the map.
_AT_HAND = ("draft", "draft_3", "draft_4", "makes", "exchanges")


def sheet_page(rules: Rules, options: Sequence[tuple[str, str]]) -> str:
    """`options` are those of the call that gave these rules."""
    paper_sources = (source for source in sources_of(rules) if source is not AWARDS)
    return render(
        "sheet.html",
        **sheet_parts(rules),
        options="".join(f" {option} {as_argument(value)}" for option, value in options),
        boxes=BOXES_IN_TRACKS // rules.seats,
        sums=[title for source in paper_sources for title in source.on_paper(rules)],
        changes=changes_in_words(for_seats(built_in(), rules.seats), rules, brief=True),
    )


def sheet_parts(rules: Rules) -> dict[str, Any]:
    """What the sheet and the pack have in common."""
    turns = rules.seating.roles * rules.turns
    return {
        "title": f"Version: {with_seats(label(rules), rules)}",
        "map": drawing(Board(rules, rules.start)),
        "reminders": [
            it.text
            for it in rulings(rules)
            if it.taught and it.declared and it.declared.path in _AT_HAND
        ],
        "markable": [kind.markable for kind in rules.terrains],
        "seats": ORDINALS[: rules.seats],
        "forms": form_pages(rules),
        "filling_in": how_to_fill_in(rules),
        "lessons": lessons(rules),
        "turns": turns if len(turns) <= MOST_TURN_COLUMNS else ["Turns, starting with Active's"],
        "shorthand": cheatsheet(rules, on_form=True),
    }

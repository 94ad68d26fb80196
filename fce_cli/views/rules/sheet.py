"""The printable map, score sheet, move form and rules for players."""

from collections.abc import Sequence
from math import ceil, inf, sqrt
from typing import Any

from fce_cli.bots.studies.simulation import Match, play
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
from fce_cli.views.rules.players_page import how_to_score, lessons

ROUNDS_ON_PAGE = 30  # whose rows are still 6 mm high
MOST_FORM_PAGES = 3
GAMES_TIMED = 20
BOXES_IN_TRACKS = 20
MOST_TURN_COLUMNS = 12
_FULL_TYPE, _SMALLEST_TYPE, _LETTERS_ON_PAGE = 8, 6.3, 3900
# The keys that are repeated under the map.
_AT_HAND = ("draft", "draft_3", "draft_4", "makes", "exchanges")


def _form_pages(rules: Rules) -> list[range]:
    """Rows for nearly every game that bots play under these rules, spread evenly over the pages."""
    match = Match(rules, ("novice", "saver"), seed=1)
    lengths = sorted(play(match, number).state.round.number for number in range(GAMES_TIMED))
    rounds = min(lengths[-2] + 3, rules.last_round or inf, ROUNDS_ON_PAGE * MOST_FORM_PAGES)
    rows = ceil(rounds / ceil(rounds / ROUNDS_ON_PAGE))
    return [range(at, min(at + rows, int(rounds) + 1)) for at in range(1, int(rounds) + 1, rows)]


def sheet_page(rules: Rules, options: Sequence[tuple[str, str]]) -> str:
    parts = sheet_parts(rules, options)
    changes = changes_in_words(for_seats(built_in(), rules.seats), rules, brief=True)
    letters = sum(len(it.text) for it in rulings(rules) if it.taught) + sum(map(len, changes))
    # Smaller type keeps the rules to one page. Those too long for that take two in full size.
    points = _FULL_TYPE * min(1, sqrt(_LETTERS_ON_PAGE / letters))
    return render(
        "sheet.html",
        **parts,
        title=f"Rules: {with_seats(label(rules), rules)}",
        changes=changes,
        rules_type=round(points, 1) if points >= _SMALLEST_TYPE else _FULL_TYPE,
    )


def sheet_parts(rules: Rules, options: Sequence[tuple[str, str]]) -> dict[str, Any]:
    """`options` are those of the call that gave these rules."""
    turns = rules.seating.roles * rules.turns
    return {
        "options": "".join(f" {option} {as_argument(value)}" for option, value in options),
        "map": drawing(Board(rules, rules.start)),
        "reminders": [
            it.text
            for it in rulings(rules)
            if it.taught and it.declared and it.declared.path in _AT_HAND
        ],
        "markable": [kind.markable for kind in rules.terrains],
        "boxes": BOXES_IN_TRACKS // rules.seats,
        "seats": ORDINALS[: rules.seats],
        "forms": _form_pages(rules),
        "scoring": how_to_score(rules),
        "sums": [
            title
            for source in sources_of(rules)
            if source is not AWARDS
            for title in source.on_paper(rules)
        ],
        "lessons": lessons(rules),
        "turns": turns if len(turns) <= MOST_TURN_COLUMNS else ["Turns, starting with Active's"],
        "shorthand": cheatsheet(rules, on_form=True),
    }

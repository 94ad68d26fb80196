"""The move form, on paper or as a workbook."""

from math import ceil

from fce_cli.bots.studies.simulation import Match, play
from fce_cli.game.deeds.every import deeds_in
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.rules.seating import ORDINALS

# A workbook's boxes, besides those for its moves.
NAME_BOXES = tuple(f"{ordinal.title()} player's name" for ordinal in ORDINALS)
DATE_BOX, MINUTES_BOX = "Date of the game", "Minutes played"
RULES_BOX = "Rules (do not change)"

_ROUNDS_ON_PAGE = 30  # whose rows are still about 6 mm high
_MOST_PAGES = 3
_GAMES_TIMED = {"planner": 30, "novice": 10, "saver": 10}
_SPARE_ROUNDS = 2


def form_pages(rules: Rules) -> list[range]:
    """Rows for nearly every game that bots play under these rules, spread evenly over the pages."""
    lengths = sorted(
        play(Match(rules, (bot, bot), seed=1), number).state.round.number
        for bot, games in _GAMES_TIMED.items()
        for number in range(games)
    )
    pages = min(ceil((lengths[-3] + _SPARE_ROUNDS) / _ROUNDS_ON_PAGE), _MOST_PAGES)
    rounds = min(pages * _ROUNDS_ON_PAGE, rules.last_round or pages * _ROUNDS_ON_PAGE)
    rows = ceil(rounds / ceil(rounds / _ROUNDS_ON_PAGE))
    return [range(at, min(at + rows, rounds + 1)) for at in range(1, rounds + 1, rows)]


def how_to_fill_in(rules: Rules) -> list[str]:
    if rules.seats == 2:
        columns = "Active's turns go under Active, and the other player's under Other."
    else:
        columns = "The columns go round the table from whoever is Active in that round."
    letters = ", ".join(f"{kind.letter.lower()} for {kind.title}" for kind in rules.terrains)
    return [
        f"Give each round a row. {columns} Leave a pass blank.",
        f"Write {letters}.",
        "Start a Make with the cubes that you paid only if it had a sacrifice or stopped short.",
        *(
            f'After "{kind.key}", leave out any part that does not apply.'
            for kind in deeds_in(rules)
        ),
    ]

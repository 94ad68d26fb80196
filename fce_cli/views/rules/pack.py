"""A pack for players who have never seen the game, and have nobody to ask."""

import re

from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.scoring import bonus_cells
from fce_cli.game.scoring.sources import AWARDS, BONUS_CELLS, scored_along_the_way, sources_of
from fce_cli.logs.feedback import QUESTIONS, Holds
from fce_cli.views.formats.templating import render
from fce_cli.views.rules.examples import examples
from fce_cli.views.rules.sheet import sheet_parts
from fce_cli.views.rules.teaching import how_to_win


def pack_page(rules: Rules, introduction: str) -> str:
    """A blank line parts the introduction's paragraphs."""
    paragraphs = (each.strip() for each in re.split(r"\n\s*\n", introduction))
    bonus = [
        (name, bonus_cells.worth(rules, rules.grid.cells[name]))
        for name in rules.grid.names(rules.bonus_cells)
    ]
    along_the_way = scored_along_the_way(rules)
    at_the_end = (it for it in sources_of(rules) if it.title not in along_the_way)
    return render(
        "pack.html",
        **sheet_parts(rules),
        introduction=list(filter(None, paragraphs)),
        aim=how_to_win(rules),
        cubes=rules.cubes,
        restore_cubes=rules.restore_cubes,
        bonus_cells=bonus,
        bonus_scores=BONUS_CELLS.can_score(rules),
        remembered=[kind.title for kind in rules.terrains if kind.tie.remembers],
        along_the_way=along_the_way,
        sums=[title for it in at_the_end if it is not AWARDS for title in it.on_paper(rules)],
        last_round=rules.last_round,
        range_terrain=None if rules.line_terrain is None else rules.cube_title(rules.line_terrain),
        examples=examples(rules),
        questions=[(it.text, it.holds is Holds.TEXT) for it in QUESTIONS.values()],
    )

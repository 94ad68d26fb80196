"""A pack for players who have never seen the game, and have nobody to ask."""

import re
from collections.abc import Sequence

from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.scoring import bonus_cells
from fce_cli.game.scoring.sources import BONUS_CELLS
from fce_cli.rulesets.versions import own_name
from fce_cli.views.formats.templating import render
from fce_cli.views.rules.examples import examples
from fce_cli.views.rules.sheet import sheet_parts
from fce_cli.views.rules.teaching import how_to_win


def pack_page(rules: Rules, options: Sequence[tuple[str, str]], introduction: str) -> str:
    """A blank line parts the introduction's paragraphs."""
    paragraphs = (" ".join(each.split()) for each in re.split(r"\n\s*\n", introduction))
    bonus = [
        (name, bonus_cells.worth(rules, rules.grid.cells[name]))
        for name in rules.grid.names(rules.bonus_cells)
    ]
    return render(
        "pack.html",
        **sheet_parts(rules, options),
        title=f"Version: {name}" if (name := own_name(rules) or rules.name) else "",
        introduction=list(filter(None, paragraphs)),
        aim=how_to_win(rules),
        cubes=rules.cubes,
        restore_cubes=rules.restore_cubes,
        bonus_cells=bonus,
        bonus_scores=BONUS_CELLS.can_score(rules),
        remembers=[kind.tie.remembers for kind in rules.terrains],
        range_terrain=None if rules.line_terrain is None else rules.cube_title(rules.line_terrain),
        has_sacrifice=any(kind.growth.for_sacrifice for kind in rules.terrains),
        examples=examples(rules),
    )

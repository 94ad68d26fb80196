"""What `validate --suggest` prints: corrections, as lines that the recorder takes."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from fce_cli.english import counted
from fce_cli.logs.log import Log
from fce_cli.recorder.repair.mistyped_cells import Slip, Suggestions
from fce_cli.views.formats.text import located, printable, wrapped
from fce_cli.views.game.notation import with_player

MOST_SHOWN = 5


def fix_line(log: Log, slip: Slip) -> str:
    priced = replace(slip.make, cubes=slip.before.state.price_of(slip.make).cubes)
    entry = with_player(priced, log.game.rules, log.game.players)
    return f"fix {slip.number} {entry}{'' if slip.is_legal() else ' !'}"


def fixes_json(log: Log, found: Suggestions) -> list[dict[str, Any]]:
    return [
        {
            "move": slip.number,
            "from": slip.old,
            "to": slip.new,
            "clears": found.cleared,
            "fix": fix_line(log, slip),
        }
        for slip in found.best
    ]


def fix_lines(log: Log, found: Suggestions) -> Iterator[str]:
    suggestions = found.best
    if not found.complete:
        text = "the search stopped at its limit, with some changes untried."
        yield from located(log.file, None, text)
    if not suggestions:
        yield from located(log.file, None, "no change of one cell that was tried clears a finding.")
        return
    clears = counted(found.cleared, "finding")
    if len(suggestions) > 1:
        text = f"{len(suggestions)} changes fit equally well, each clearing {clears}."
        yield from located(log.file, None, f"{text} Check the paper map; the likeliest are:")
    else:
        yield from located(log.file, None, f"this change clears {clears}:")
    for suggestion in suggestions[:MOST_SHOWN]:
        line = printable(fix_line(log, suggestion))
        yield f"  {line:40}  # {suggestion.new} for {suggestion.old}"
    yield from wrapped(
        'Nothing was changed. To apply a fix, type its line into "fce record".', "  "
    )

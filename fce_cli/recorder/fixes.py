"""Suggested corrections, as lines that the recorder takes."""

from collections.abc import Iterator
from typing import Any

from fce_cli.game.english import counted
from fce_cli.logs.log import Log
from fce_cli.recorder.typo_search import Suggestion, Suggestions
from fce_cli.views.notation import with_player
from fce_cli.views.text import located, printable, wrapped

MOST_SHOWN = 5


def fix_line(log: Log, suggestion: Suggestion) -> str:
    entry = with_player(suggestion.make, log.game.rules, log.game.players)
    return f"fix {suggestion.move} {entry}{'' if suggestion.legal else ' !'}"


def fix_json(log: Log, suggestion: Suggestion) -> dict[str, Any]:
    move, _, old, new, cleared, _ = suggestion
    return {
        "move": move,
        "from": old,
        "to": new,
        "clears": cleared,
        "fix": fix_line(log, suggestion),
    }


def fix_lines(log: Log, found: Suggestions) -> Iterator[str]:
    suggestions = found.best
    if not found.complete:
        text = "the search stopped at its limit, with some changes untried."
        yield from located(log.file, None, text)
    if not suggestions:
        yield from located(log.file, None, "no change of one cell that was tried clears a finding.")
        return
    clears = counted(suggestions[0].cleared, "finding")
    if suggestions[1:]:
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

"""The players' names, where the first two lines give them."""

from collections.abc import Sequence
from contextlib import suppress

from fce_cli.game.rules.ruleset import Rules
from fce_cli.recorder.core.judging import RefusedError
from fce_cli.recorder.language.moment import Moment
from fce_cli.recorder.language.parsing import command_of, read_entry
from fce_cli.recorder.language.tokens import LONGEST_MOVE, is_terse


def names_in(lines: Sequence[str], rules: Rules) -> tuple[str, str] | None:
    """None if they are already moves. A name may well be a verb, so plain words are not tried."""
    if len(lines) < 2 or len(lines[1]) > LONGEST_MOVE or set("".join(lines)) & set(":/|"):
        return None
    moment = Moment.at_the_start(rules)
    word = command_of(lines[0], moment)[0]
    if word in ("note", "end", "pass", "mark", "draw") or is_terse(lines[0], moment):
        with suppress(RefusedError):
            read_entry(lines[0], moment)
            return None
    return None if lines[0] == "-" else (lines[0], lines[1])

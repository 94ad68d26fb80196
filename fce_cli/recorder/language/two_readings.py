"""House rules can make a command's line a move too: an exchange may be called Swap."""

from contextlib import suppress

from fce_cli.game.deeds.deed import Deed
from fce_cli.game.deeds.every import Move
from fce_cli.game.rules.ruleset import RESTORE
from fce_cli.game.table.moves import Draw, Pick
from fce_cli.reading.problems import clipped
from fce_cli.recorder.core.judging import RefusedError
from fce_cli.recorder.language.deeds import read_deed, starts
from fce_cli.recorder.language.moment import AmbiguousError, Moment
from fce_cli.recorder.language.moves import read_letters
from fce_cli.recorder.language.tokens import is_terse


def check_is_no_move(command: str, moment: Moment) -> None:
    move = _as_deed(command, moment) or _as_letters(command, moment)
    if not move:
        return
    line = clipped(command, 60)
    if isinstance(move, Draw | Deed):
        spelling = f"{move.key} {line}"
    else:
        spelling = f"{moment.short_name(getattr(move, 'player', 0))}: {line}"
    raise AmbiguousError(
        f'Under these rules this could be a command or a move. For the command, type "/{line}". '
        f'For the move, type "{spelling}".'
    )


def _as_deed(line: str, moment: Moment) -> Move | None:
    """It need not be legal, since the table may have slipped."""
    with suppress(RefusedError):
        if found := [each for each in starts(line, moment) if each.player is None]:
            (move,) = read_deed(found, moment).moves
            return move if isinstance(move, Deed) and not move.misfit(moment.rules) else None
    return None


def _as_letters(line: str, moment: Moment) -> Move | None:
    """A word with the wrong number of letters for a draw or a pick is not one."""
    if not is_terse(line, moment):
        return None
    try:
        played = read_letters(line, moment)
    except RefusedError:
        return None
    if not played:  # it repeats the pick that was filled in
        return moment.filled_in or moment.trial.previous
    move = played[0]
    if isinstance(move, Draw):
        terrains = [cube for cube in move.cubes if cube != RESTORE]
        size = min(sum(moment.rules.draft), sum(moment.state.next_pouch()))
        return move if len(terrains) == size else None
    if isinstance(move, Pick) and len(move.cubes) != moment.state.round.pick_size:
        return None
    return move

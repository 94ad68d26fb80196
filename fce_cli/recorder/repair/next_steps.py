"""For a line that is not understood: a move or a note to offer, or a command that may help."""

import re
from collections.abc import Iterator

from fce_cli.game.table.moves import Note
from fce_cli.recorder.core.recording import Recording
from fce_cli.recorder.language.commands import COMMANDS, cued_by
from fce_cli.recorder.language.examples import example
from fce_cli.recorder.language.gist import Gist
from fce_cli.recorder.language.moment import Moment
from fce_cli.recorder.repair.loose_moves import loose_moves
from fce_cli.recorder.repair.retyping import misspelt_command, rereadings
from fce_cli.recorder.requests import Play, Repair

_DENIAL = re.compile(r"\b(no|not|never|cannot|(ca|do|does|did|wo|could|is|has)n['’]?t)\b", re.I)
_FEWEST_IN_REMARK = 3  # words


def next_step(recording: Recording, moment: Moment, line: str) -> Repair:
    if move := next(moves_meant(recording, line), None):
        return move
    starts_like_a_make = moment.find_terrain(line.strip().partition(" ")[0]) is not None
    if names := cued_by(line) or ([] if starts_like_a_make else misspelt_command(line)):
        helps = (f'"{COMMANDS[name].form}": {COMMANDS[name].summary}' for name in names)
        return Repair(f'This may help. {" ".join(helps)} Start a remark with "note".')
    if len(line.split()) >= _FEWEST_IN_REMARK and not Gist.of(line, moment).cells:
        return Repair("It can be kept as a note.", [Play([Note(line)])], [f"note {line}"])
    now = "totals, rematch or quit" if moment.state.ending else example(moment)
    return Repair(f'What is due could be: {now}. Start a remark with "note". "?" shows more.')


def moves_meant(recording: Recording, line: str) -> Iterator[Repair]:
    """Each is legal, and accounts for every name, terrain, cell and number in the line."""
    yield from rereadings(recording, line)
    if not (cued_by(line) or _DENIAL.search(line)):  # such a line is about moves, and is not one
        yield from loose_moves(Gist.of(line, Moment.now(recording)), recording)

"""Read a line as the moves that it stands for."""

import re

from fce_cli.game import moves
from fce_cli.reading.spelling import name_key
from fce_cli.recorder.language.amendments import read_adjust, read_award, read_count
from fce_cli.recorder.language.command_words import command_of
from fce_cli.recorder.language.sentences import NoSentenceError, read_sentence
from fce_cli.recorder.language.shorthand import read_shorthand, without_comment
from fce_cli.recorder.language.vocabulary import (
    LONGEST_MOVE,
    AmbiguousError,
    Moment,
    RefusedError,
    Typed,
)

_HEADING = re.compile(r"[-=* ]*round ?[0-9]+(?:[-=*:. ]*|: .* is active)", re.IGNORECASE)
_NEXT = 'For a pass, type "-". For the next round, type its draw, or "draw ?" if nobody noted it.'
_LEAVE = 'To stop the game for good, type "end". To go on with it later, type "quit".'
_TWO_MEANINGS = {
    **dict.fromkeys(("next", "next turn", "next round", "new round", "end round", "skip"), _NEXT),
    **dict.fromkeys(("stop", "finish", "finished", "game over"), _LEAVE),
    "done": f'For a pass, type "-". {_LEAVE}',
}


def is_heading(line: str, moment: Moment) -> bool:
    """Such as "Round 3", which is passed over."""
    return bool(_HEADING.fullmatch(line[:LONGEST_MOVE])) and not moment.is_shorthand(line)


def read_entry(line: str, moment: Moment) -> Typed:
    word, text = command_of(line, moment)
    bare = name_key(without_comment(line[:LONGEST_MOVE])).rstrip(".! ")
    if bare in _TWO_MEANINGS and not moment.is_shorthand(bare):
        raise AmbiguousError(_TWO_MEANINGS[bare])
    if word == "note":
        if not text:
            raise RefusedError("A note needs its text, as in: note slow round")
        return Typed([moves.Note(text)])
    if word == "end" and bare != "end turn":
        return Typed([moves.End(text or "by agreement")])
    if word == "award":
        return Typed([read_award(text, moment)])
    if len(line) > LONGEST_MOVE:
        if ": " not in line[:LONGEST_MOVE]:  # which may start a sentence's free text
            raise RefusedError("That is too long for a move. Start it with: note")
        return read_sentence(line, moment)
    if word == "adjust":
        return Typed([read_adjust(text.rstrip("! "), moment)])
    if word == "count":
        return Typed([read_count(text.rstrip("! "), moment)])
    try:
        return read_shorthand(line, moment)
    except RefusedError as terse:
        try:
            return read_sentence(line, moment)
        except NoSentenceError:
            raise terse from None


def is_whole_draft(line: str, moment: Moment) -> bool:
    if command_of(line, moment)[0] not in ("", "draw"):
        return False
    rest = [text for _, name, text in moment.leading_names(line) if moment.is_whole_name(name)]
    return bool(re.search("[/|]", without_comment(min([line, *rest], key=len))))

"""Make a request of any typed line."""

import re
from contextlib import suppress
from dataclasses import replace

from fce_cli.game.table import moves
from fce_cli.reading.problems import quoted
from fce_cli.reading.spelling import WIDE_DIGITS
from fce_cli.reading.typography import INVISIBLE, visible
from fce_cli.recorder import requests
from fce_cli.recorder.core.corrections import check_number
from fce_cli.recorder.core.judging import RefusedError
from fce_cli.recorder.language import arguments
from fce_cli.recorder.language.arguments import numbered
from fce_cli.recorder.language.commands import COMMANDS, WORDS, Reader
from fce_cli.recorder.language.deeds import read_deed, starts
from fce_cli.recorder.language.moment import AmbiguousError, Moment, NotUnderstoodError
from fce_cli.recorder.language.moves import is_whole_draft, read_move
from fce_cli.recorder.language.questions import answering, starts_as_question, whether
from fce_cli.recorder.language.tokens import (
    bare,
    is_terse,
    split_verb,
    without_comment,
)
from fce_cli.recorder.language.two_readings import check_is_no_move
from fce_cli.recorder.language.writing import move_line
from fce_cli.recorder.requests import Play, Request, Show
from fce_cli.views.game.story import action

_HEADING = re.compile(r"[-=* ]*round ?[0-9]+(?:[-=*:. ]*|: .* is active)", re.IGNORECASE)
_LEAVE = 'To stop the game for good, type "end". To go on with it later, type "quit".'
_TWO_MEANINGS = {
    **dict.fromkeys(("next", "next turn", "next round", "new round", "skip"), arguments.NEXT),
    **dict.fromkeys(("stop", "finish", "finished", "game over"), _LEAVE),
    "done": f'For a pass, type "-". {_LEAVE}',
}


class UnfinishedError(RefusedError):
    """A fix with no entry. `line` is the move as it stands, to be edited."""

    def __init__(self, line: str) -> None:
        super().__init__(f"Add the new entry after the number. As it stands, that is: {line}")
        self.line = line


def _before(number: int, moment: Moment) -> Moment:
    assert moment.recording
    trial = moment.recording.trial(check_number(moment.recording, number, may_be_next=True))
    return Moment(trial, at_prompt=moment.at_prompt)


def _fix(text: str, moment: Moment) -> Request | None:
    if not ((found := numbered(text, moment)) and (recording := moment.recording)):
        return None
    numbers, entry = found
    step = recording.steps[check_number(recording, numbers[0]) - 1]
    if not entry:
        typed = recording.done[-1].label if len(numbers) > 1 else move_line(step.move, moment, True)
        raise UnfinishedError(f"fix {text} {typed or action(step, recording.log)}")
    if _is_draft(entry, moment):
        numbers = recording.draft_of(numbers[0])
    return requests.Fix(numbers, read_entry(entry, _before(numbers[0], moment)))


def _insert(text: str, moment: Moment) -> Request | None:
    numbers, entry = numbered(text, moment) or ([], "")
    if not entry:
        return None
    before = _before(numbers[-1], moment)
    if fix := _for_unknown_draw(entry, numbers[-1], moment):
        return fix
    return requests.Insert(numbers[-1], read_entry(entry, before))


def _for_unknown_draw(entry: str, number: int, moment: Moment) -> requests.Fix | None:
    """A whole draft straight after "draw ?" tells what that draw was."""
    if not moment.recording:
        return None
    earlier = reversed(moment.recording.steps[: number - 1])
    last = next((step for step in earlier if not isinstance(step.move, moves.Note)), None)
    if not (last and isinstance(last.move, moves.UnknownDraw) and _is_draft(entry, moment)):
        return None
    play = read_entry(entry, _before(last.number, moment))
    if not isinstance(play.moves[0], moves.Draw):
        return None
    return requests.Fix(moment.recording.draft_of(last.number), play)


def _is_draft(entry: str, moment: Moment) -> bool:
    return is_whole_draft(entry, moment) and command_of(entry, moment)[0] in ("", "draw")


_WORD = re.compile(
    rf"({'|'.join(sorted(WORDS, key=len, reverse=True))})(?![^\W\d_]) ?(.*)",
    re.IGNORECASE | re.DOTALL,
)
# What follows these is never a move, even if a player has the name.
_ONLY_TEXT = ("note", "end", "closing")
_NAME_FILES = ("use", "rematch")


def _reader(word: str) -> Reader | None:
    """Two commands hold an entry, which is read as any other line is."""
    return {"fix": _fix, "insert": _insert}.get(word) or COMMANDS[word].read


def command_of(line: str, moment: Moment) -> tuple[str, str]:
    """The command that starts the line, if one does, and what follows it."""
    plain = visible(line).strip()
    asked = re.sub(r"^show (the )?(?=\w)", "", plain.removeprefix("/"), flags=re.IGNORECASE)
    if plain.lower().startswith("show") and asked.lower().startswith("round"):
        asked = f"map {asked}"
    found = _WORD.fullmatch(f"help {plain[1:]}" if plain.startswith("?") else asked)
    if not found or found[1].casefold() not in WORDS:
        return "", plain
    word, rest = WORDS[found[1].casefold()], found[2].removeprefix(":").strip()
    if not COMMANDS[word].free_text:
        rest = rest if word in _NAME_FILES else rest.translate(WIDE_DIGITS)
        rest = re.sub(r"(?<![= ])\.$", "", rest)  # a dot on its own is an empty cell
    elif rest and plain != line:  # it keeps its invisible marks
        starts = [at for at, char in enumerate(line) if not INVISIBLE.match(char)]
        rest = line[starts[len(visible(line).rstrip()) - len(rest)] :].strip()
    if not plain.startswith("/") and _is_only_a_move(plain, word, rest, moment):
        return "", plain
    return word, rest


def _is_only_a_move(line: str, word: str, rest: str, moment: Moment) -> bool:
    """Somebody may be called Mark, and a terrain may have the letter Q."""
    name, colon, _ = line.partition(":")
    if colon and moment.players_called(name):
        return True
    if word in _ONLY_TEXT:
        return False
    names = [(start, said) for _, start, said in moment.leading_names(line)]
    if any(moment.is_whole_name(start) and split_verb(said)[0] for start, said in names):
        return True
    read = _reader(word)
    if not (read and (names or is_terse(line, moment))):
        return False
    with suppress(RefusedError):
        if read(rest, moment):
            return False
    with suppress(RefusedError):
        return bool(read_move(line, moment))
    return False


def is_heading(line: str, moment: Moment) -> bool:
    return bool(_HEADING.fullmatch(bare(line))) and not is_terse(bare(line), moment)


def _is_question(line: str, moment: Moment) -> bool:
    word, _ = command_of(line, moment)
    if word and COMMANDS[word].free_text and word != "end":
        return False
    if not (text := without_comment(visible(line))).endswith(("?", "？")) or text == "?":
        return False
    with suppress(RefusedError):
        play = read_move(line, moment)
        has_text = (moves.UnknownDraw, moves.Note, moves.Award)
        return not (play.note or any(isinstance(move, has_text) for move in play.moves))
    return word != "draw" or len(text.split()) > 2


def parse(line: str, moment: Moment) -> Request:
    if _is_question(line, moment):
        word, rest = command_of(line.rstrip("?？ "), moment)
        if word in ("options", "pouch", "hint", "score", "map", "moves", "help") and not rest:
            return Show(word, asked=True)
        with suppress(RefusedError):  # whether a move may be made
            if not word and read_move(line.rstrip("?？ "), moment):
                return whether(line, moment)
        return answering(line, moment)
    if line.startswith("/") and command_of(line, moment)[0]:
        return _request(line, moment)
    deeds = starts(line, moment)
    if any(each.by_key for each in deeds):
        return read_deed([each for each in deeds if each.by_key], moment)
    try:
        request = _request(line, moment)
        if command_of(line, moment)[0]:
            check_is_no_move(line, moment)
        return request
    except RefusedError as error:
        if deeds and not isinstance(error, AmbiguousError):
            return read_deed(deeds, moment)
        if isinstance(error, NotUnderstoodError) and starts_as_question(line):
            return answering(line, moment)
        raise


def _request(line: str, moment: Moment) -> Request:
    if moment.state.ending and re.fullmatch("[1-5]", bare(line)):
        return requests.Rate(int(bare(line)))
    if moment.is_playing and bare(line) in ("done", "no more moves") and not is_terse(line, moment):
        return requests.PassTheRest()
    if visible(line).strip() == "?":
        return Show("basics")
    if is_heading(line, moment):
        return requests.Remind()
    if bare(line) in _TWO_MEANINGS and not is_terse(bare(line), moment):
        raise AmbiguousError(_TWO_MEANINGS[bare(line)])
    word, rest = command_of(line, moment)
    if word == "end" and arguments.ends_turn(rest):
        mover = moment.whose(None, moment.state.round.mover)
        return Play([moves.Pass(mover)], forced=without_comment(rest).endswith("!"))
    if word == "undo" and moment.refused and not bare(line).lstrip("/").startswith(word):
        return requests.Remind(
            'That line was not recorded. To take back the one before, type "undo".'
        )
    if word:
        line = line.removeprefix("/")
    if not word or not (read := _reader(word)):
        next_number = len(moment.recording.steps) + 1 if moment.recording else 0
        return _for_unknown_draw(line, next_number, moment) or read_move(line, moment)
    if request := read(rest, moment):
        return request
    if word in ("no", "undo") or len(rest.split()) > 3:
        raise RefusedError(f"{quoted(line)} is not understood.")
    raise RefusedError(f"Type it like this: {' or '.join(COMMANDS[word].examples[:2])}")


def read_entry(line: str, moment: Moment) -> Play:
    """A line that must be a move."""
    request = parse(line, replace(moment, recording=None))
    if not isinstance(request, Play):
        what = "a question" if isinstance(request, Show) and request.asked else "a command"
        raise RefusedError(f"{quoted(line)} is {what}, and no move.")
    return request

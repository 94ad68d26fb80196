"""Enter a file's boxes one by one, and go on past the errors."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from fce_cli.game.deeds.deed import Deed
from fce_cli.game.play.round import Task
from fce_cli.game.play.state import State
from fce_cli.game.table import moves
from fce_cli.logs.log import Log
from fce_cli.logs.revision import NotSavedError
from fce_cli.reading.problems import Problem, Problems, clipped, quoted
from fce_cli.recorder import requests
from fce_cli.recorder.core.header import totals_compared
from fce_cli.recorder.core.judging import RefusedError
from fce_cli.recorder.core.recording import Recording
from fce_cli.recorder.language.moment import Moment
from fce_cli.recorder.language.parsing import command_of, parse
from fce_cli.recorder.language.writing import in_quotes, move_line
from fce_cli.recorder.lines import answer_line
from fce_cli.recorder.paper.boxes import ROUND_NUMBER, Box, BoxType
from fce_cli.recorder.paper.mending import likeliest_fix, stand_in
from fce_cli.recorder.requests import Play, Repair, Request, forced
from fce_cli.recorder.session import Answer, Outcome, Session

FIXES_SOUGHT = 25  # after so many errors the game is lost track of, and the search is slow
_RESULTS = (moves.End, moves.Concede, moves.Award)
_AFTER_THE_GAME = (requests.Totals, requests.Rate, requests.Feedback)


class Refusal(NamedTuple):
    problem: Problem
    fix: str = ""


class Typist:
    """Plays on as if each illegal move stood. Beside that it keeps the game with its likeliest
    fixes made, to tell a new error from one that follows from the last."""

    def __init__(self, start: Log, problems: Problems) -> None:
        self.as_played = self._mended = _session(start)
        self.errors: list[Refusal] = []
        self.following: list[int] = []
        self._warn = problems.warn
        self._sources: dict[int, Box] = {}  # of each move in the mended game
        self._fixes_left = FIXES_SOUGHT
        self._renumbered = 0  # by how much the form's numbers are ahead of the rounds
        self._gap: Refusal | None = None  # a missing row, to blame if play then goes wrong
        self._blank_draft: Box | None = None  # of the row in hand
        self._dated = False  # by a title

    def enter(self, box: Box, later: Sequence[Box]) -> None:
        moment = Moment.now(self._mended.recording)
        if box.kind is BoxType.DRAFT:
            self._blank_draft = None if box.text else box
        if box.kind is BoxType.TITLE:
            self._take_title(box, moment)
        elif box.kind is BoxType.NUMBER:
            self._check_number(box, moment.state)
        elif box.kind is BoxType.SPLIT:
            cause = "This is spread over several cells. Put the whole entry in the first."
            self.errors.append(Refusal(Problem(box.line, cause, clipped(box.text, 200))))
        else:
            self._play(box, later)
        if box.kind is BoxType.REMARK and (advice := _if_no_remark(box.text, moment)):
            self._warn(box.line, f"The remark {quoted(box.text)} is kept as a note. {advice}")

    def _take_title(self, box: Box, moment: Moment) -> None:
        word, passed_over = command_of(box.text, moment)[0], "above the header, is passed over."
        line = (
            box.text
            if word in ("date", "minutes", "start", "label", "note")
            else f"date {box.text}"
        )
        try:
            request = parse(line, moment)
            if isinstance(request, requests.Date) and self._dated:
                raise RefusedError("The date before it is kept.")
            if error := self.as_played.do(request).error:
                raise error
            self._dated |= isinstance(request, requests.Date)
        except RefusedError as error:
            cause = f" {error}" if word or re.search("[0-9]", box.text) else ""
            self._warn(box.line, f"{quoted(box.text)}, {passed_over}{cause}")

    def _check_number(self, box: Box, state: State) -> None:
        if not ROUND_NUMBER.fullmatch(box.text):
            self.errors.append(Refusal(_problem(box, "This is not a number.")))
        elif not (state.map_only or self._blank_draft):
            was, self._renumbered = self._renumbered, box.round - state.round.number
            if self._renumbered not in (was, 0) and not self.errors:
                played = f"it is round {state.round.number} of the game. Is a row missing?"
                self._warn(box.line, f"This row has the number {box.round}, but {played}")
            if self._renumbered > was:
                cause = f"The row of round {box.round - 1} is missing, and later play does not fit."
                cure = "Add that row. If only the numbers are wrong, mend those."
                self._gap = self._gap or Refusal(Problem(box.line, cause), cure)
            elif not self._renumbered:  # it was one mistyped number
                self._gap = None

    def _lacks_draft(self, box: Box) -> bool:
        """Whether a refused turn is the first of a round whose draft was left blank."""
        state, draft = self.as_played.recording.state, self._blank_draft
        is_between = state.due().task in (Task.DRAW, Task.MARK) and not state.map_only
        if not (draft and box.kind is BoxType.TURN and box.line == draft.line and is_between):
            return False
        cause = "Fill in the picks, or put ? if nobody noted them."
        self.errors.append(Refusal(_problem(draft, cause)))
        for session in {self.as_played, self._mended}:
            session.do(Play([moves.UnknownDraw()], forced=True))
        return True

    def _play(self, box: Box, later: Sequence[Box]) -> None:
        played_box, answer = _entered(self.as_played, box)
        if answer.refused and self._lacks_draft(box):
            played_box, answer = _entered(self.as_played, box)
        if answer.outcome is Outcome.ILLEGAL and self._gap:
            self.errors += [] if self._gap in self.errors else [self._gap]
            self.following.append(box.line)
            for session in {self.as_played, self._mended}:
                _play_on(session, played_box, answer, ())
            return
        if answer.refused and self._mended is self.as_played:
            self._mended = _session(self.as_played.recording.log)
        same = self._mended is self.as_played
        box, own = (played_box, answer) if same else _entered(self._mended, box)
        mended, fix = self._mended.recording, None
        if own.error and self._fixes_left:
            self._fixes_left -= 1
            fix = likeliest_fix(mended, box, own, later)
        if answer.refused and own.refused:
            cause = str(own.error) if own.outcome is Outcome.REFUSED else " ".join(own.remarks)
            self.errors.append(Refusal(_problem(box, cause), self._advice(fix)))
        elif answer.refused:
            self.following.append(box.line)
        else:
            self._check_taken(box, answer, later)
        if answer.refused:
            _play_on(self.as_played, played_box, answer, fix.requests[-1:] if fix else ())
        if own.refused and fix and fix.requests:
            for request in fix.requests:
                own = self._mended.do(request)
        elif own.refused:
            own = _play_on(self._mended, box, own, ())
        self._sources |= dict.fromkeys(own.written, box)

    def _check_taken(self, box: Box, answer: Answer, later: Sequence[Box]) -> None:
        recording = self.as_played.recording
        if isinstance(answer.request, requests.Quit) and later:
            cause = f'"quit" would drop all from line {later[0].line} on. Take it out.'
            self.errors.append(Refusal(_problem(box, cause)))
        elif isinstance(answer.request, requests.Show) and answer.request.asked:
            cause = 'This is a question. Settle it, or start it with "note".'
            self.errors.append(Refusal(_problem(box, cause)))
        elif isinstance(answer.request, (requests.Show, requests.Pause)):
            advice = 'For a remark, start it with "note".'
            self._warn(box.line, f"{quoted(box.text)} records nothing in a file. {advice}")
        elif isinstance(answer.request, requests.Totals) and totals_compared(recording):
            self._warn(box.line, totals_compared(recording))
        elif answer.repair:
            cure = in_quotes(answer.repair, recording)
            self._warn(box.line, f"{answer.repair.why} To put it right: {cure}.")

    def _advice(self, fix: Repair | None) -> str:
        recording = self._mended.recording
        last = recording.steps[-1] if recording.steps else None
        if last and isinstance(last.move, (moves.End, moves.Concede)):
            source = self._sources.get(last.number)
            return f"{quoted(source.text)} on line {source.line} ended the game." if source else ""
        if not (fix and fix.requests):
            return fix.why if fix else ""
        first, *more = fix.requests
        if isinstance(first, requests.Fix) and (source := self._sources.get(first.numbers[0])):
            where = ", ".join(filter(None, (f"line {source.line}", source.place())))
            if isinstance(move := first.play.moves[0], moves.Draw):
                return f"Likeliest fix: on {where}, add x to {quoted(source.text)}."
            line = move_line(move, Moment.now(recording), named=True)
            return f'Likeliest fix: on {where}, "{line}" for {quoted(source.text)}.'
        return f"Likeliest fix: {in_quotes(fix, recording)}. {fix.why if more else ''}"


def _session(start: Log) -> Session:
    return Session(Recording(start), advises=False)


def _if_no_remark(text: str, moment: Moment) -> str:
    """What to do if a remark was meant as an entry that matters to the result."""
    with suppress(RefusedError):
        request = parse(text, replace(moment, mover=0))
        move = next(iter(request.moves), None) if isinstance(request, Play) else None
        if isinstance(request, _AFTER_THE_GAME) or isinstance(move, _RESULTS):
            return "As an entry, it needs a row of its own, in the draft's column."
        if isinstance(move, moves.Make | Deed):
            return 'If its column holds turns, head it with a name, or "Active" and so on.'
    return ""


def _entered(session: Session, box: Box) -> tuple[Box, Answer]:
    box = box.in_play(session.recording.state)
    line = box.entry(session.recording.state)
    answer = answer_line(session, line, box.read) if line else Answer(Outcome.DONE)
    if answer.outcome is Outcome.NOT_SAVED:
        raise NotSavedError(f"Line {box.line}: {' '.join(answer.remarks)}")
    return box, answer


def _problem(box: Box, cause: str) -> Problem:
    if box.kind is BoxType.ENTRY:
        return Problem(box.line, cause, clipped(box.text, 200))
    holds = quoted(box.text) if box.text else "which is blank"
    return Problem(box.line, f"In {box.place()}, {holds}: {cause}")


def _play_on(session: Session, box: Box, answer: Answer, guesses: Sequence[Request]) -> Answer:
    moment = Moment.now(session.recording)
    if answer.outcome is Outcome.ILLEGAL and answer.request:
        return session.do(forced(answer.request))
    line = box.entry(moment.state)
    if box.kind is BoxType.DRAFT or (box.kind is BoxType.ENTRY and _is_draft(line, moment)):
        guesses = [*guesses, Play([moves.UnknownDraw()], forced=True)]
    elif box.kind is not BoxType.ENTRY or _meant_for_a_move(line, moment):
        guesses = [*guesses, stand_in(moment.state)]
    for guess in guesses:
        if not (answer := session.do(guess)).refused:
            break
    return answer


def _is_draft(line: str, moment: Moment) -> bool:
    word = command_of(line, moment)[0]
    return word == "draw" or (not word and bool(re.search("[/|]", line)))


def _meant_for_a_move(line: str, moment: Moment) -> bool:
    is_prose = len(line.split()) >= 6 and not re.search("[0-9]", line)
    return not is_prose and command_of(line, moment)[0] in ("", "mark")

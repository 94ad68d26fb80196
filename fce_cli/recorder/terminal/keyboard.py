"""Lines from someone at the keyboard. A refused one is put right, dropped or logged as missed."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from fce_cli.english import counted, listing, sentence
from fce_cli.game.deeds.every import Turn
from fce_cli.game.table.moves import Mark, Missed, Note
from fce_cli.reading.problems import clipped, quoted
from fce_cli.recorder.core.changes import tried
from fce_cli.recorder.language.examples import prompt
from fce_cli.recorder.language.parsing import UnfinishedError, parse
from fce_cli.recorder.language.tokens import LONGEST_MOVE
from fce_cli.recorder.language.writing import in_quotes, repair_lines
from fce_cli.recorder.lines import read_line
from fce_cli.recorder.requests import AskForFeedback, Play, Rematch, Remind, Request, Show, forced
from fce_cli.recorder.session import Answer, Outcome, Session
from fce_cli.recorder.terminal.questionnaire import Questionnaire
from fce_cli.recorder.terminal.refused import RefusedLine, refused_line
from fce_cli.rulesets.versions import label
from fce_cli.system.signals import interrupt_deferred
from fce_cli.views.formats.text import WIDTH, shortened
from fce_cli.views.rendering import as_text

_BRIEF_PAGES = ("hint", "options", "rules", "about", "cubes", "whether")
_LONGEST_SHOWN = 12  # characters of a missed line, so that its notice keeps to one row
_WELCOME = 'Rules: {}. New to them? Type ? for the basics, or "options" or "hint".'


class Keys(NamedTuple):
    """How a screen's user accepts an offer, records a move as played, and drops a line."""

    verb: str
    accept: str
    force: str
    drop: str


def _says_something(line: str) -> bool:
    return line.strip()[:1] not in ("", "#")


class Keyboard:
    def __init__(self, session: Session, colour: bool = False) -> None:
        self.session, self.colour = session, colour
        self.answer = Answer(Outcome.DONE, written=session.begin())
        if session.moment().is_playing and not session.is_watched():
            self.answer = self.answer._replace(
                remarks=[_WELCOME.format(label(session.recording.log.game.rules))]
            )
        self.page: list[str] = []
        self.held = ""  # the line that was just refused
        self.waiting: list[str] = []  # the lines that were pasted behind it
        self.refused: list[RefusedLine] = []  # since the last move, and not yet put right
        self.unsaved: list[str] = []  # lines whose save failed, and has not worked since
        self.asking: Questionnaire | None = None

    def prompt(self) -> str:
        moment = self.session.moment()
        return self.asking.prompt(moment) if self.asking else prompt(moment)

    def enter(self, line: str, behind: Iterable[str] = ()) -> Iterator[Answer]:
        """A typed line, with any that were pasted behind it. Alone, Enter goes on."""
        if not line.strip() and self.answer.outcome is Outcome.NOT_SAVED:
            line = self.held
        lines = [line, *behind]
        entries = list(filter(_says_something, lines))
        if len(entries) == 1 and self.waiting and not self.asking:
            yield from self._before_waiting(entries[0])
            return
        if not (entries or self.waiting):
            self.dismiss()
        self.waiting[:0], self.held = lines, ""
        yield from self._go_on()

    def _before_waiting(self, line: str) -> Iterator[Answer]:
        """The waiting lines go on only if this one stands for the line that held them up."""
        held, moment = self.held, self.session.moment()
        in_hand = next((each for each in self.refused if each.text == held), None)
        yield self._answer(line)
        request = self.answer.request
        if not (held and request) or self.answer.refused:
            return
        if in_hand:
            is_put_right = in_hand.is_put_right_by(line, request, moment)
        else:
            is_put_right = line == held or isinstance(request, Play)
        if is_put_right:
            yield from self._go_on()
        elif in_hand is None or in_hand in self.refused:
            self._forget(held)
            self.waiting.insert(0, held)

    def force(self) -> Iterator[Answer]:
        assert self.answer.request
        self._forget(self.held)
        yield self._answer(f"{self.held} !", forced(self.answer.request))
        yield from self._go_on()

    def accept(self) -> Iterator[Answer]:
        """Make the repair that is on offer."""
        repair = self.answer.repair
        assert repair
        self._forget(self.held)
        lines = list(repair_lines(repair, self.session.recording))
        self.refused = self._left_by(lines[-1], repair.requests[-1])
        for at, (line, request) in enumerate(zip(lines, repair.requests, strict=True), 1):
            yield self._answer(line, request)
            if self.held:
                self.waiting[:0] = lines[at:]
                return
        yield from self._go_on()

    def tick(self) -> Iterator[Answer]:
        """The next move of a game that is only watched."""
        with interrupt_deferred():
            self.answer = self.session.tick()
        yield self.answer

    def leave(self) -> None:
        """Put in the log whatever was entered and not taken."""
        moment = self.session.moment()
        behind = [refused_line(line, moment) for line in self.waiting if not moment.is_playing]
        self.refused += (each for each in behind if each.is_an_entry())
        kept = {each.text for each in self.refused}
        self.waiting = [line for line in self.waiting if line not in kept]
        self._write_missed(self.refused)

    def is_brief(self) -> bool:
        """Whether the page is one to read beside the map."""
        request = self.answer.request
        return isinstance(request, Show) and request.page in _BRIEF_PAGES

    def has_repair(self) -> bool:
        return bool(self.answer.repair and self.answer.repair.requests)

    def dismiss(self, *remarks: str) -> None:
        self.answer, self.page, self.held = Answer(Outcome.DONE, remarks), [], ""

    def _forget(self, line: str) -> None:
        self.refused = [each for each in self.refused if each.text != line]

    def has_lines(self) -> bool:
        return bool(self.held or self.waiting or self.refused)

    def drop(self) -> None:
        """The line in hand, or else those that wait, or else all that were refused."""
        if self.asking and not (self.held or self.waiting):
            self.asking = None
        if self.waiting and not self.held:
            self.dismiss(f"Dropped {counted(len(self.waiting), 'waiting line')}.")
            self.waiting = []
            return
        dropped = [self.held] if self.held else [each.text for each in self.refused]
        self.refused = [each for each in self.refused if each.text not in dropped]
        self.dismiss(*([f"Dropped {listing(map(quoted, dropped))}."] if dropped else []))

    def _go_on(self) -> Iterator[Answer]:
        while self.waiting and not self.held and self.answer.outcome is not Outcome.QUIT:
            line = self.waiting.pop(0)
            if self.asking or _says_something(line):  # a blank line skips a question
                yield self._answer(line)
        if not self.asking:
            self.waiting = list(filter(_says_something, self.waiting))

    def _answer(self, line: str, request: Request | None = None) -> Answer:
        with interrupt_deferred():  # so that what is said on leaving is true
            reader = self.asking.read if self.asking else parse
            read = request or read_line(self.session, line, reader, self.answer)
            answer = read if isinstance(read, Answer) else self._do(line, read)
            self.unsaved = [other for other in self.unsaved if other != line]
            if answer.outcome is Outcome.NOT_SAVED:
                self.unsaved.append(line)
            if self.asking and not answer.refused:
                self.asking.go_on()
            elif answer.refused and not self.asking:
                self._keep(line, answer)
            if isinstance(read, AskForFeedback):
                self.asking = Questionnaire(self.session.moment(), read.only)
            elif self.asking and self.asking.is_over():
                self.asking = None
        self.answer, self.page = answer, list(as_text(answer.page, self.colour))
        self.held = line if self.answer.refused else ""
        return self.answer

    def _keep(self, line: str, refusal: Answer) -> None:
        moment = self.session.moment()
        only_asks = isinstance(refusal.error, UnfinishedError) or isinstance(refusal.request, Show)
        if only_asks or moment.is_playing:  # where no table has moved on
            return
        refused = refused_line(line, moment, refusal.request, refusal.repair)
        if refused.is_an_entry():
            self._forget(line)
            self.refused.append(refused)

    def _left_by(self, line: str, request: Request) -> list[RefusedLine]:
        moment = self.session.moment()
        return [each for each in self.refused if not each.is_put_right_by(line, request, moment)]

    def _do(self, line: str, request: Request) -> Answer:
        recording, left = self.session.recording, self._left_by(line, request)
        moves_on = isinstance(request, Rematch) or (isinstance(request, Play) and request.moves)
        passed_by = [each for each in left if moves_on and not self._waits_for(each, request)]
        if passed_by and tried(recording, [request]):
            if failure := self._write_missed(passed_by):
                return failure._replace(request=request)
            left = [each for each in left if each not in passed_by]
        answer = self.session.do(Remind() if isinstance(request, AskForFeedback) else request, line)
        if not answer.refused:
            # Undoing a rematch takes back all that was typed in it.
            self.refused = left if self.session.recording is recording else []
        return answer

    def _waits_for(self, line: RefusedLine, request: Request) -> bool:
        """The first of several pasted lines may have been refused only for want of a draft."""
        is_draft_or_note = isinstance(request, Play) and not isinstance(
            request.moves[0], Turn | Mark
        )
        return bool(self.waiting) and line.text == self.held and is_draft_or_note

    def _write_missed(self, lines: list[RefusedLine]) -> Answer | None:
        """Each is a change of its own, so undoing the next move leaves it. It gives any failure."""
        for line in list(lines):
            text = clipped(line.text.strip(), LONGEST_MOVE).encode(errors="replace").decode()
            move = Note(text) if line.is_feedback() else Missed(text)
            answer = self.session.do(Play([move]), text)
            if answer.refused:
                return answer
            self.session.news += answer.remarks
            self.refused.remove(line)
            self.unsaved = [other for other in self.unsaved if other != line.text]
        return None

    def cures(self, keys: Keys) -> Iterator[str]:
        """What can be done about the last answer."""
        answer = self.answer
        if answer.repair and answer.repair.requests:
            offered = in_quotes(answer.repair, self.session.recording)
            yield f"{sentence(keys.verb)} {keys.accept} to enter {offered}."
        if answer.outcome is Outcome.ILLEGAL:
            keeps = f"{keys.verb} {keys.force} to record it as played"
            yield f"Not recorded. Retype it, {keeps}, or {keys.drop} to drop it."
        elif answer.outcome is Outcome.NOT_SAVED:
            yield "Press Enter to try again."

    def notices(self, keys: Keys) -> list[str]:
        """What was entered and is not among the moves, and what to do."""
        found = []
        if missed := self.session.recording.log.missed():
            first = min(missed)  # later ones may depend on it
            more = f" and {len(missed) - 1} more" if len(missed) > 1 else ""
            found.append(
                f'MISSED: move {first} ("{shortened(missed[first], _LONGEST_SHOWN)}"){more}. '
                f'Type "fix {first} MOVE" or "delete {first}".'
            )
        if behind := [quoted(each.text) for each in self.refused if each.text != self.held]:
            said = shortened(f"NOT RECORDED: {listing(behind[::-1])}.", WIDTH)
            found.append(f"{said} Type it again, or {keys.verb} {keys.drop}.")
        if self.waiting:
            lines = f"{counted(len(self.waiting), 'line')}: {' | '.join(self.waiting[:40])}"
            found.append(shortened(f"Waiting, {lines}", WIDTH))
        if self.waiting and not self.held:
            found.append(f"Enter goes on with them, and {keys.drop} drops them.")
        return found

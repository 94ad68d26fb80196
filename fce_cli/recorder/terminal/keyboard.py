"""Lines from someone at the keyboard. A refusal holds up those behind it, so that none is lost."""

from collections.abc import Iterable, Iterator

from fce_cli.english import counted
from fce_cli.recorder.core.judging import IllegalError
from fce_cli.recorder.language.writing import repair_lines
from fce_cli.recorder.lines import answer_line
from fce_cli.recorder.requests import Request, Show, forced
from fce_cli.recorder.session import Answer, Outcome, Session
from fce_cli.recorder.terminal.pages import with_page
from fce_cli.rulesets.loading import label
from fce_cli.system.pool import interrupt_deferred
from fce_cli.views.formats.text import WIDTH, shortened

_WELCOME = 'Rules: {}. New to them? Type ? for the basics, or "options" or "hint".'


class Keyboard:
    def __init__(self, session: Session, colour: bool = False) -> None:
        self.session, self.colour = session, colour
        self.answer = Answer(Outcome.DONE, written=session.begin())
        if session.moment().on_screen and not session.is_watched():
            self.answer = self.answer._replace(
                remarks=[_WELCOME.format(label(session.recording.log.game.rules))]
            )
        self.page: list[str] = []
        self.held = ""  # the line that was just refused
        self.waiting: list[str] = []
        self.unsaved: list[str] = []  # lines whose save failed, and has not worked since

    def enter(self, line: str, behind: Iterable[str] = ()) -> Iterator[Answer]:
        """A typed line, with any that were pasted behind it. Alone, Enter goes on."""
        lines = [each for each in (line, *behind) if each.strip()[:1] not in ("", "#")]
        if len(lines) > 1 or not (lines and self.waiting):
            self.waiting[:0], self.held = lines, ""
            if not self.waiting:
                self.dismiss()
            yield from self._go_on()
            return
        held, refusal = self.held, self.answer
        yield self._answer(lines[0])
        if self.answer.refused:
            return
        if held and self._stands_for(refusal, held == lines[0]):
            yield from self._go_on()
        elif held:  # it may have been mending an earlier move, so the refused line waits too
            self.waiting.insert(0, held)

    def _stands_for(self, refusal: Answer, same: bool) -> bool:
        """Whether the line just taken was the refused one, put right."""
        recording, error = self.session.recording, refusal.error
        if same or not (self.answer.written and recording.latest):
            return same
        added = recording.steps[recording.latest[0] - 1].move
        return not isinstance(error, IllegalError) or type(added) is type(error.move)

    def force(self) -> Iterator[Answer]:
        assert self.answer.request
        yield self._answer(f"{self.held} !", forced(self.answer.request))
        yield from self._go_on()

    def accept(self) -> Iterator[Answer]:
        """Make the repair that is on offer."""
        repair = self.answer.repair
        assert repair
        lines = list(repair_lines(repair, self.session.recording))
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

    def is_brief(self) -> bool:
        """Whether the page is one to read beside the map."""
        request = self.answer.request
        return isinstance(request, Show) and request.page in ("hint", "options", "rules")

    def has_repair(self) -> bool:
        return bool(self.answer.repair and self.answer.repair.requests)

    def dismiss(self, *remarks: str) -> None:
        self.answer, self.page, self.held = Answer(Outcome.DONE, remarks), [], ""

    def drop_waiting(self) -> None:
        self.dismiss(f"Dropped {counted(len(self.waiting), 'waiting line')}.")
        self.waiting = []

    def _go_on(self) -> Iterator[Answer]:
        while self.waiting and not self.held and self.answer.outcome is not Outcome.QUIT:
            yield self._answer(self.waiting.pop(0))

    def _answer(self, line: str, request: Request | None = None) -> Answer:
        with interrupt_deferred():  # so that what is said on leaving is true
            if request:
                answer = self.session.do(request, line)
            else:
                answer = answer_line(self.session, line, after=self.answer)
            self.unsaved = [other for other in self.unsaved if other != line]
            if answer.outcome is Outcome.NOT_SAVED:
                self.unsaved.append(line)
        self.answer, self.page = with_page(answer, self.session, self.colour)
        self.held = line if self.answer.refused else ""
        return self.answer

    def waiting_line(self) -> str:
        lines = counted(len(self.waiting), "line")
        return shortened(f"Waiting, {lines}: {' | '.join(self.waiting[:40])}", WIDTH)

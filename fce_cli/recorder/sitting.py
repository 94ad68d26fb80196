"""Lines from someone at the keyboard. A refusal holds up those behind it, so that none is lost."""

from collections.abc import Iterable, Iterator

from fce_cli.game.english import counted
from fce_cli.recorder.judging import IllegalError
from fce_cli.recorder.session import Answer, Outcome, Session
from fce_cli.views.text import WIDTH, shortened


class Sitting:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.answer = Answer(Outcome.DONE)
        self.held = ""  # the line that was just refused
        self.waiting: list[str] = []

    def enter(self, line: str, behind: Iterable[str] = ()) -> Iterator[Answer]:
        """A typed line, with any that were pasted behind it. Alone, Enter goes on."""
        lines = [each for each in (line, *behind) if each.strip()[:1] not in ("", "#")]
        if lines[1:] or not (lines and self.waiting):
            yield from self._go_on(lines)
            return
        held, refusal = self.held, self.answer
        yield self._answer(lines[0])
        if self.answer.refused:
            return
        if held and self._stands_for(refusal, held == lines[0]):
            yield from self._go_on([])
        elif held:  # it may have been mending an earlier move, so the refused line waits too
            self.waiting.insert(0, held)

    def _stands_for(self, refusal: Answer, same: bool) -> bool:
        """Whether the line just taken was the refused one, put right."""
        recording = self.session.recording
        if same or not (self.answer.written and recording.latest):
            return same
        added = recording.steps[recording.latest[0]].move
        return not isinstance(refusal.error, IllegalError) or type(added) is type(
            refusal.error.move
        )

    def force(self) -> Iterator[Answer]:
        yield from self._go_on([f"{self.held} !"])

    def accept(self) -> Iterator[Answer]:
        """Enter the lines on offer."""
        yield from self._go_on(self.answer.offer.lines if self.answer.offer else ())

    def has_offer(self) -> bool:
        return bool(self.answer.offer and self.answer.offer.lines)

    def dismiss(self) -> None:
        self.answer, self.held = Answer(Outcome.DONE), ""

    def drop_waiting(self) -> None:
        dropped = f"Dropped {counted(len(self.waiting), 'waiting line')}."
        self.answer, self.waiting = Answer(Outcome.DONE, [dropped]), []

    def _go_on(self, lines: Iterable[str]) -> Iterator[Answer]:
        self.waiting[:0] = lines
        self.held = ""
        if not self.waiting:
            self.dismiss()
        while self.waiting and not self.held:
            yield (answer := self._answer(self.waiting.pop(0)))
            if answer.outcome is Outcome.QUIT:
                return

    def _answer(self, line: str) -> Answer:
        self.answer = self.session.answer(line)
        self.held = line if self.answer.refused else ""
        return self.answer

    def waiting_line(self) -> str:
        lines = counted(len(self.waiting), "line")
        return shortened(f"Waiting, {lines}: {' | '.join(self.waiting[:40])}", WIDTH)

"""Lines from someone at the keyboard. A refusal holds up those behind it, so that none is lost."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from fce_cli.english import counted, listing
from fce_cli.game.table.moves import Draft, Draw, Make, Note, Pass, Pick, UnknownDraw
from fce_cli.reading.problems import quoted
from fce_cli.recorder.core.judging import IllegalError
from fce_cli.recorder.language.gist import Gist
from fce_cli.recorder.language.writing import repair_lines
from fce_cli.recorder.lines import answer_line
from fce_cli.recorder.requests import Insert, Play, Request, Show, forced
from fce_cli.recorder.session import Answer, Outcome, Session
from fce_cli.recorder.terminal.kept_lines import keep_lines, kept_lines
from fce_cli.recorder.terminal.pages import with_page
from fce_cli.rulesets.loading import label
from fce_cli.system.pool import interrupt_deferred
from fce_cli.views.formats.text import WIDTH, shortened

_BRIEF_PAGES = ("hint", "options", "rules", "about", "cubes", "whether")
_DRAFTING = (Draw, UnknownDraw, Pick, Draft)
_WELCOME = 'Rules: {}. New to them? Type ? for the basics, or "options" or "hint".'


class Missed(NamedTuple):
    line: str
    before: int  # the number of the move that it would have been
    gist: Gist
    kind: type | None  # of its move, where that is known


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
        # Refused lines that have not been put right.
        self.missed = [
            Missed(line, before, Gist.of(line, session.moment()), None)
            for line, before in kept_lines(session.recording)
        ]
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
        self._forget(self.held)
        yield self._answer(f"{self.held} !", forced(self.answer.request))
        yield from self._go_on()

    def accept(self) -> Iterator[Answer]:
        """Make the repair that is on offer."""
        repair = self.answer.repair
        assert repair
        self._forget(self.held)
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
        return isinstance(request, Show) and request.page in _BRIEF_PAGES

    def has_repair(self) -> bool:
        return bool(self.answer.repair and self.answer.repair.requests)

    def dismiss(self, *remarks: str) -> None:
        self.answer, self.page, self.held = Answer(Outcome.DONE, remarks), [], ""

    def _forget(self, line: str) -> None:
        self._miss([each for each in self.missed if each.line != line])

    def _miss(self, missed: list[Missed]) -> None:
        if missed != self.missed:
            keep_lines(self.session.recording, [(each.line, each.before) for each in missed])
        self.missed = missed

    def drop_missed(self) -> None:
        """The line in hand if there is one, and otherwise all those of the notice."""
        if self.held:
            self._forget(self.held)
        else:
            self._miss([])

    def drop_waiting(self) -> None:
        self.dismiss(f"Dropped {counted(len(self.waiting), 'waiting line')}.")
        self.waiting = []

    def _go_on(self) -> Iterator[Answer]:
        while self.waiting and not self.held and self.answer.outcome is not Outcome.QUIT:
            yield self._answer(self.waiting.pop(0))

    def _answer(self, line: str, request: Request | None = None) -> Answer:
        with interrupt_deferred():  # so that what is said on leaving is true
            gist, count = Gist.of(line, self.session.moment()), len(self.session.recording.steps)
            if request:
                answer = self.session.do(request, line)
            else:
                answer = answer_line(self.session, line, after=self.answer)
            self.unsaved = [other for other in self.unsaved if other != line]
            if answer.outcome is Outcome.NOT_SAVED:
                self.unsaved.append(line)
        self.answer, self.page = with_page(answer, self.session, self.colour)
        self.held = line if self.answer.refused else ""
        self._note_missed(Missed(line, count + 1, gist, _kind_of(answer)), answer)
        return self.answer

    def _note_missed(self, typed: Missed, answer: Answer) -> None:
        """People type on without looking, so a refusal is kept until it is put right."""
        if answer.outcome in (Outcome.REFUSED, Outcome.ILLEGAL):
            if typed.kind or typed.gist.cells or typed.gist.cubes() or not answer.request:
                self._miss([*(each for each in self.missed if each.line != typed.line), typed])
        elif answer.outcome is Outcome.DONE:
            at = answer.written[0] if answer.written else typed.before
            since = self._since(at)
            self._miss([each for each in self.missed if not _puts_right(typed, each, since)])

    def _since(self, number: int) -> int:
        """A line may be put right after the draft that it was waiting for."""
        earlier = self.session.recording.steps[: number - 1]
        turns = (step.number for step in reversed(earlier) if not isinstance(step.move, _DRAFTING))
        return next(turns, 0) + 1

    def notice(self) -> str:
        """The refused lines that later ones have passed by, the latest first."""
        behind = [each for each in self.missed if each.line not in (self.held, *self.waiting)]
        places = (f"{quoted(each.line)} before move {each.before}" for each in behind[::-1])
        return f"NOT RECORDED: {listing(places)}." if behind else ""

    def waiting_line(self) -> str:
        lines = counted(len(self.waiting), "line")
        return shortened(f"Waiting, {lines}: {' | '.join(self.waiting[:40])}", WIDTH)


def _kind_of(answer: Answer) -> type | None:
    request = answer.request
    if answer.refused and answer.repair and answer.repair.requests and not request:
        request = answer.repair.requests[0]
    play = request.play if isinstance(request, Insert) else request
    if isinstance(play, Play) and play.moves:
        return type(play.moves[0])
    return type(request) if request else None


def _puts_right(taken: Missed, refused: Missed, since: int) -> bool:
    """The very same Make does so at any time."""
    one, other = taken.gist, refused.gist
    same_tiles = {*one.cells} == {*other.cells} and {*one.terrains} == {*other.terrains}
    is_same_make = taken.kind is Make and same_tiles
    return is_same_make or (refused.before >= since and _retypes(taken, refused))


def _retypes(taken: Missed, refused: Missed) -> bool:
    """Whether both are about the same thing. A note may be the refused words themselves."""
    if taken.kind is Note:
        return refused.gist.text in taken.gist.text or refused.kind is Note
    if taken.kind is Make:
        one, other = taken.gist, refused.gist
        return bool({*one.cells} & {*other.cells}) or (
            bool({*one.terrains} & {*other.terrains}) and refused.kind in (Make, None)
        )
    if refused.kind:
        return taken.kind is refused.kind
    return not refused.gist.cells and (bool(refused.gist.cubes()) or taken.kind is not Pass)

"""Answer each request, wherever it came from."""

from collections.abc import Sequence
from contextlib import ExitStack
from enum import Enum, auto
from typing import NamedTuple

from fce_cli.english import does
from fce_cli.game.table.moves import Note
from fce_cli.logs.log import Log
from fce_cli.logs.logfile import LogFile, locked
from fce_cli.logs.new_log import rematch_file, rematch_of
from fce_cli.logs.revision import NotSavedError
from fce_cli.reading.problems import quoted
from fce_cli.recorder import requests
from fce_cli.recorder.core.cautions import cautions
from fce_cli.recorder.core.changes import carry_out
from fce_cli.recorder.core.clock import Clock
from fce_cli.recorder.core.corrections import came_and_went, retrace
from fce_cli.recorder.core.judging import IllegalError, RefusedError
from fce_cli.recorder.core.recording import Change, Recording
from fce_cli.recorder.language.moment import Moment
from fce_cli.recorder.lookups import Asked, look_up
from fce_cli.recorder.repair.causes import causes, who_filled
from fce_cli.recorder.repair.disputes import dispute
from fce_cli.recorder.requests import Correction, LogChange, Play, Repair, Request
from fce_cli.views.formats.document import Block

_CHECK_AGAIN = "Check the moves, then enter this again."


class Outcome(Enum):
    DONE = auto()
    REFUSED = auto()
    ILLEGAL = auto()  # and it would be recorded if it were forced
    NOT_SAVED = auto()
    SHOW = auto()
    QUIT = auto()


class Answer(NamedTuple):
    outcome: Outcome
    remarks: Sequence[str] = ()
    written: Sequence[int] = ()  # the numbers of the moves
    repair: Repair | None = None
    request: Request | None = None
    error: RefusedError | None = None
    dispute: Repair | None = None  # of the ruling on which a refusal rests
    page: Sequence[Block] = ()  # that was asked for

    @property
    def refused(self) -> bool:
        return self.outcome in (Outcome.REFUSED, Outcome.ILLEGAL, Outcome.NOT_SAVED)

    @property
    def codes(self) -> list[str]:
        remarked = [remark.code for remark in self.remarks if isinstance(remark, requests.Remark)]
        return [*remarked, self.error.code] if self.error else remarked


class Earlier(NamedTuple):
    """A game that a rematch followed."""

    recording: Recording
    lock: ExitStack  # of the rematch
    opening: Log  # the rematch, before anything was entered


class Session:
    """`locks` holds those of any rematches, which are refused without it.

    Unless it `advises`, a refusal comes without its likeliest cause, which takes a search.
    """

    def __init__(
        self,
        recording: Recording,
        timed: bool = False,
        locks: ExitStack | None = None,
        advises: bool = True,
    ) -> None:
        self.recording, self._locks, self.advises = recording, locks, advises
        self.clock = Clock(recording.log.seconds()) if timed else None
        self.earlier: list[Earlier] = []
        self.is_typed_at = True  # or else it is tapped, and what to type is of no use
        self.news: list[str] = []  # of outside edits, which the next answer tells
        self._reloaded = self._renumbered = False  # since the last change

    def moment(self) -> Moment:
        """The point at which a typed line is read."""
        return Moment.now(self.recording)

    def reload(self, seen: bool = False) -> bool:
        """Take up an outside edit. Whoever makes a request from the position calls this first.

        Unless the user will have `seen` the result, a request that it may upset is refused once.
        """
        before = list(self.recording.log.game.moves)
        if not (said := self.recording.reload()):
            return False
        self.news.append(requests.Remark(said, "reloaded"))
        if not seen:
            self._reloaded = True
            self._renumbered |= self.recording.log.game.moves[: len(before)] != before
        return True

    def do(self, request: Request, label: str = "the last change") -> Answer:
        """`label` is what undo will call it."""
        if isinstance(request, requests.Quit):
            return self.with_news(Answer(Outcome.QUIT, request=request))
        try:
            if isinstance(request, requests.Show):
                page = self.look_up(request.page, request.topic)
                return self.with_news(Answer(Outcome.SHOW, request=request, page=page))
            stale = self.reload() or (self._renumbered and isinstance(request, Correction))
            stale |= self._reloaded and isinstance(request, (requests.Undo, requests.Redo))
            self._reloaded = self._renumbered = False
            if stale:
                raise RefusedError(_CHECK_AGAIN, code="log-changed")
            answer = self._taken(request, label)
        except IllegalError as error:
            answer = self._illegal(request, error)
        except RefusedError as error:
            answer = Answer(Outcome.REFUSED, [str(error)], error=error)
        except NotSavedError as error:
            answer = Answer(Outcome.NOT_SAVED, [f"NOT SAVED. {error}"])
        return self.with_news(answer._replace(request=request))

    def look_up(self, page: str, topic: str = "") -> list[Block]:
        return look_up(page, Asked(self.recording, self.moment(), topic, self.is_typed_at))

    def with_news(self, answer: Answer) -> Answer:
        news, self.news = self.news, []
        return answer._replace(remarks=[*dict.fromkeys(news), *answer.remarks])

    def on_leaving(self, all_saved: bool = True) -> list[str]:
        """What is true of each log of this sitting."""
        recordings = [*(earlier.recording for earlier in self.earlier), self.recording]
        return [*self.news, *(each.file.on_leaving(all_saved) for each in recordings if each.file)]

    def foresee(self, request: Request) -> Answer:
        """The answer that a move would get, with nothing changed."""
        try:
            if isinstance(request, LogChange):
                carry_out(self.recording.sketch(), request)
        except IllegalError as error:
            return self._illegal(request, error)
        except RefusedError as error:
            return Answer(Outcome.REFUSED, [str(error)], error=error)
        return Answer(Outcome.DONE)

    def _illegal(self, request: Request, error: IllegalError) -> Answer:
        answer = Answer(Outcome.ILLEGAL, [str(error)], error=error)
        if isinstance(request, Play):
            answer = answer._replace(remarks=[str(error), *who_filled(self.recording, error)])
        if not (isinstance(request, Play) and self.advises):
            return answer
        repair = next(causes(self.recording, request, error), None)
        return answer._replace(repair=repair, dispute=dispute(self.recording, request, error))

    def _taken(self, request: Request, label: str) -> Answer:
        match request:
            case requests.Remind(text):
                change = Change(remarks=[text] if text else [])
            case requests.Pause():
                change = Change(remarks=[self._pause()])
            case requests.Rematch(file):
                change = Change(remarks=[self._rematch(file)])
            case requests.PassTheRest():
                raise RefusedError('For a pass, type "-".')
            case requests.AskForFeedback():
                raise RefusedError("Give each answer a line, as in: feedback NAME bored TEXT")
            case requests.Undo() if self.is_fresh_rematch():
                change = Change(remarks=[self._undo_rematch()])
            case Play():
                change = self._play(request, label)
            case _:
                change = self._amend(request, label)
        return self._with_cautions(change)

    def _play(self, play: Play, label: str) -> Change:
        recording, clock = self.recording, self.clock
        playing = not recording.state.ending  # talk after the last move is not playing time
        with recording.saving(label):
            change = carry_out(recording, play, clock.shown() if clock and playing else None)
        if clock and clock.paused and not all(isinstance(move, Note) for move in play.moves):
            clock.resume()
        return change

    def _amend(self, request: Request, label: str) -> Change:
        """Any change but a new move. It tells of the findings that come and go."""
        recording, findings = self.recording, self.recording.counting()
        if isinstance(request, (requests.Undo, requests.Redo)):
            with recording.saving(None):
                change = retrace(recording, request)
        else:
            assert isinstance(request, LogChange)
            with recording.saving(label):
                change = carry_out(recording, request)
        if isinstance(request, requests.Totals):  # it has said so in its own words
            return change
        news = came_and_went(findings, recording.counting(), self.is_typed_at)
        if not news and isinstance(request, Correction | requests.ChangeRules):
            news = ["No move became legal or illegal."]
        return Change(change.written, [*change.remarks, *news])

    def _with_cautions(self, change: Change) -> Answer:
        recording = self.recording
        found = [it for number in change.written for it in cautions(recording.steps[number - 1])]
        # A cure is the next move, so it fits only a caution about the last one.
        last = len(recording.steps) in change.written
        repair = next((caution for caution in found if caution.requests and last), None)
        others = [self.with_tip(each.why, each.tip) for each in found if each is not repair]
        return Answer(Outcome.DONE, [*change.remarks, *others], change.written, repair)

    def with_tip(self, said: str, tip: str) -> str:
        return f"{said} {tip}".strip() if self.is_typed_at else said

    def _pause(self) -> str:
        if not self.clock:
            return "Time is not being kept."
        if self.clock.paused:
            self.clock.resume()
            return "The clock is running again."
        self.clock.pause()
        return requests.Remark("The clock is paused until the next move.", "paused")

    def _rematch(self, name: str) -> str:
        old = self.recording
        if self._locks is None:
            raise RefusedError("This holds one game. Give the rematch a file of its own.")
        if not name.isprintable():
            raise RefusedError(f"{quoted(name)} cannot be a file's name.")
        file = rematch_file(old.log.file, name)
        if not file.is_blank():
            raise RefusedError(
                f'{file.name} already exists. Give another name, or just "rematch".',
                code="file-exists",
            )
        with ExitStack() as lock:
            lock.enter_context(locked(file))
            new = LogFile(file, rematch_of(old.log, file.name, dated=self.clock is not None))
            new.save(new.revision)
            self._take_up(Recording(new))
            self.begin()
            held = self._locks.enter_context(lock.pop_all())
            self.earlier.append(Earlier(old, held, self.recording.log))
        first = does(self.recording.log.game.players[0], "be")
        said = f"{old.log.file} is saved. The rematch is {file.name}, and {first} first."
        return f"{said} It starts from the beginning." if "position" in old.log.data else said

    def is_watched(self) -> bool:
        """Whether the game goes on by itself, as `tick` is called."""
        return False

    def only_bots(self) -> bool:
        return len(self.recording.log.bots) == self.recording.log.game.rules.seats

    def tick(self) -> Answer:
        return Answer(Outcome.DONE)

    def begin(self) -> list[int]:
        """Whatever comes before the first request. It returns the numbers of any moves."""
        return []

    def is_fresh_rematch(self) -> bool:
        if not self.earlier or self.recording.done:
            return False
        return len(self.recording.steps) <= len(self.earlier[-1].opening.entries)

    def _undo_rematch(self) -> str:
        log, (old, lock, opening) = self.recording.log, self.earlier[-1]
        if self.recording.file and log.problems.text == opening.problems.text:
            try:
                self.recording.file.target.path.unlink(missing_ok=True)
            except OSError as error:
                raise NotSavedError(f"{log.file} cannot be removed: {error.strerror}.") from None
        lock.close()
        self._take_up(self.earlier.pop()[0])
        return f"Took back the rematch. This is {old.log.file} again."

    def _take_up(self, recording: Recording) -> None:
        self.recording = recording
        self.clock = self.clock and Clock(recording.log.seconds())

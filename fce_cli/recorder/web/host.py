"""The game behind every open page. It may give way to a rematch, or to a fork."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from copy import deepcopy
from typing import NamedTuple

from fce_cli.english import counted, whose
from fce_cli.game.deeds.every import Move
from fce_cli.game.table.moves import Note
from fce_cli.logs.logfile import LogFile, locked
from fce_cli.logs.new_log import retry_file
from fce_cli.logs.revision import NotSavedError
from fce_cli.reading.spelling import name_key
from fce_cli.recorder import requests
from fce_cli.recorder.core.judging import RefusedError
from fce_cli.recorder.core.recording import Recording
from fce_cli.recorder.on_screen.session import ScreenSession
from fce_cli.recorder.on_screen.set_up import fork_of
from fce_cli.recorder.requests import Fix, Insert, Request
from fce_cli.recorder.session import Session
from fce_cli.recorder.web.tapping import Acknowledge, GoBack, Names, Retry
from fce_cli.recorder.web.view import with_short_bots
from fce_cli.views.game.review import retry_seats
from fce_cli.views.game.story import action

Opener = Callable[[Sequence[str] | None], Session]  # given the names, if they were missing
_SET_UP = ("players", "rules", "start", "position", "track")
_UNDO_CALLS_IT = {
    requests.Fix: "the correction of a move",
    requests.Insert: "the move that was added",
    requests.Delete: "the removal of a move",
    requests.Allow: "allowing a move",
    requests.Join: "the position",
    requests.Rate: "the rating",
    requests.Feedback: "the feedback",
    requests.Date: "the date",
    requests.Minutes: "the minutes",
    requests.Closing: "the comments",
    requests.Totals: "the table's totals",
    requests.Rename: "the new name",
    requests.Swap: "the swap of seats",
    requests.Start: "the starting tile",
}
_ASLEEP = 30  # seconds with no tick


class Version(NamedTuple):
    game: object = None  # another for a rematch or a fork
    change: int = 0
    file: str = ""
    set_up: object = None
    moves: tuple[Move, ...] = ()

    def goes_on_from(self, old: "Version") -> bool:
        """Whether nothing but notes has been added since."""
        kept, added = self.moves[: len(old.moves)], self.moves[len(old.moves) :]
        same_moves = kept == old.moves and all(isinstance(move, Note) for move in added)
        return self.game is old.game and self.set_up == old.set_up and same_moves

    def keeps_moves(self, old: "Version", count: int) -> bool:
        """Whether the first so many are still there, with the same numbers."""
        return self.game is old.game and self.moves[:count] == old.moves[:count]


class Host:
    def __init__(self, open_game: Opener, named: bool, locks: ExitStack) -> None:
        self._open_game, self._locks = open_game, locks
        self._sessions: list[Session] = []  # the last is in play, and tries the one before again
        self._left: list[Session] = []
        self._version, self._seen = Version(), object()
        self._ticked = time.time(), time.monotonic()
        self.trouble = ""
        self.warnings: list[str] = []  # until somebody acknowledges them
        if named:
            self._take_up(open_game(None))

    @property
    def session(self) -> Session | None:
        return self._sessions[-1] if self._sessions else None

    def came_from(self) -> str:
        return self._sessions[-2].recording.log.file if self._sessions[1:] else ""

    def _take_up(self, session: Session) -> None:
        session.is_typed_at = False
        session.begin()
        self._sessions.append(session)

    def reload(self) -> None:
        """Take up an outside edit."""
        if session := self.session:
            try:
                session.reload(seen=True)
                self.trouble = ""
            except NotSavedError as error:
                self.trouble = str(error)

    def version(self) -> Version:
        """It changes with the log."""
        if session := self.session:
            self.warnings = list(dict.fromkeys((*self.warnings, *session.news)))
            session.news = []
            if (now := session.recording.revision) is not self._seen:
                log, change, self._seen = session.recording.log, self._version.change + 1, now
                set_up, moves = (
                    deepcopy([log.data.get(it) for it in _SET_UP]),
                    tuple(log.game.moves),
                )
                self._version = Version(session.recording, change, log.file, set_up, moves)
        return self._version

    def tick(self) -> None:
        """About once a second."""
        (wall, own), now = self._ticked, (time.time(), time.monotonic())
        self._ticked = now
        if (session := self.session) and now[0] - wall > _ASLEEP:
            if session.clock:
                session.clock.leave_out(now[1] - own)
            length = counted(max(1, round((now[0] - wall) / 60)), "minute")
            session.news.append(
                f"The computer slept for about {length}, which is taken as a pause."
            )
        elif session and session.is_watched():
            session.tick()

    @contextmanager
    def one_write(self) -> Iterator[None]:
        assert self.session
        try:
            with self.session.recording.one_write():
                yield
        except NotSavedError as error:
            raise RefusedError(f"NOT SAVED. {error}") from None

    def do(self, request: Request | Names | Retry | GoBack | Acknowledge) -> list[str]:
        """What there is to say of it. It raises RefusedError if nothing was done."""
        session = self.session
        try:
            if isinstance(request, Names):
                self._start(request.names)
                return []
            if isinstance(request, Acknowledge):
                self.warnings = [each for each in self.warnings if each != request.warning]
                return []
            assert session
            if isinstance(request, Retry):
                return [self._retry(session, request)]
            if isinstance(request, GoBack):
                self._left.append(self._sessions.pop())
                return []
        except NotSavedError as error:
            raise RefusedError(str(error)) from None
        called = _UNDO_CALLS_IT.get(type(request), "the last change")
        if isinstance(request, requests.Feedback):
            called += f" of {session.recording.log.game.players[request.replies[0].player]}"
        answer = session.do(request, called)
        if answer.refused:
            raise RefusedError(" ".join(answer.remarks))
        played, log = session.recording.steps, session.recording.log
        corrected = answer.written[:1] if isinstance(request, Fix | Insert) else ()
        said = (
            f"Saved as move {number}: {action(played[number - 1], log)}" for number in corrected
        )
        warned = [it for it in answer.remarks if getattr(it, "code", "") == "new-findings"]
        session.news += (*warned, *([answer.repair.why] if answer.repair else []))
        return [*said, *(remark for remark in answer.remarks if remark not in warned)]

    def _start(self, names: Sequence[str]) -> None:
        keys = list(map(name_key, names))
        if "" in keys or len(set(keys)) < len(keys):
            raise RefusedError("Each player needs a name of their own.")
        self._take_up(self._open_game(names))

    def _retry(self, session: Session, request: Retry) -> str:
        old = session.recording.log
        target, seats = retry_file(old.file), retry_seats(old, request.player)
        self._locks.enter_context(locked(target))
        file = LogFile(target, fork_of(old, request.number - 1, target.name, seats, None, True))
        file.save(file.revision)
        self._take_up(ScreenSession(Recording(file), True, self._locks, paced=True))
        side = whose(with_short_bots(old).game.players[request.player], capital=False)
        return f"A new game, from just before move {request.number}. You play {side} side."

    def on_leaving(self) -> list[str]:
        sessions = (*self._sessions, *self._left)
        return [*self.warnings, *(said for each in sessions for said in each.on_leaving())]

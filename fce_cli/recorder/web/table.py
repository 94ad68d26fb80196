"""The one session behind every open page. Each change is made once, to the game that was seen."""

from collections.abc import Callable
from contextlib import suppress
from threading import Lock

from fce_cli.logs.revision import NotSavedError
from fce_cli.recorder.core.judging import RefusedError
from fce_cli.recorder.language.writing import repair_in_words
from fce_cli.recorder.requests import Repair, forced
from fce_cli.recorder.session import Answer, Outcome, Session
from fce_cli.recorder.web import scenes
from fce_cli.recorder.web.asks import Json, MalformedError, field, request_of, text
from fce_cli.recorder.web.previews import preview
from fce_cli.views.formats.text import as_argument

_STALE = "The game had moved on, so that was not recorded. This is how it stands now."
_REMEMBERED = 50  # asks


class Table:
    """`open_game` starts the session, given the names if it lacks them."""

    def __init__(
        self, open_game: Callable[[tuple[str, str] | None], Session], named: bool, command: str
    ) -> None:
        self.lock = Lock()  # whoever calls anything here holds it
        self._open_game, self._command = open_game, command
        self.session: Session | None = None
        self._version, self._shown = 0, object()
        self._answered: dict[str, Json] = {}
        if named:
            self._open(None)

    def _open(self, names: tuple[str, str] | None) -> None:
        self.session = self._open_game(names)
        self.session.begin()

    def _playing(self) -> Session:
        if not self.session:
            raise MalformedError("there is no game yet")
        return self.session

    def version(self) -> int:
        """It rises with every change, an outside edit included."""
        if self.session:
            with suppress(NotSavedError):  # the next ask is told why
                self.session.reload(seen=True)
            if (now := self.session.recording.revision) is not self._shown:
                self._version, self._shown = self._version + 1, now
        return self._version

    def tick(self) -> None:
        if self.session and self.session.is_watched():
            self.session.tick()

    def scene(self, before: int | None = None) -> Json:
        head = {"version": self.version()}
        if not self.session:
            return head | {"needs_names": True}
        recording = self.session.recording
        before = before if before and before <= len(recording.steps) + 1 else None
        restart = f"{self._command} {as_argument(recording.log.file)}"
        return head | scenes.scene(self.session, before) | {"before": before, "restart": restart}

    def page(self, name: str) -> Json:
        if name not in scenes.PAGES:
            raise MalformedError(name)
        return scenes.PAGES[name](self._playing().recording)

    def preview(self, sent: Json) -> Json:
        recording = self._playing().recording
        if field(sent, "version", int) != self.version():
            return {"stale": True}
        before = (
            field(sent, "before", int, range(1, len(recording.steps) + 2))
            if "before" in sent
            else None
        )
        return preview(field(sent, "begun", dict), recording.trial(before), recording.log)

    def do(self, sent: Json) -> Json:
        """An ask that comes again, as when its answer was lost, gets the same answer."""
        name = field(sent, "id", str)
        if name not in self._answered:
            stale = field(sent, "version", int) != self.version()
            reply = {"outcome": "stale", "remarks": [_STALE]} if stale else self._reply(sent)
            if reply["outcome"] != "done":
                return reply | {"scene": self.scene()}
            self._answered = dict([*self._answered.items()][-_REMEMBERED:]) | {name: reply}
        return self._answered[name] | {"scene": self.scene()}

    def _reply(self, sent: Json) -> Json:
        try:
            answer = self._answer(field(sent, "ask", dict), sent.get("then"))
        except RefusedError as error:
            answer = Answer(Outcome.REFUSED, [str(error)])
        except NotSavedError as error:
            answer = Answer(Outcome.NOT_SAVED, [f"NOT SAVED. {error}"])
        remarks = list(answer.remarks)
        if answer.repair and not answer.refused:
            remarks.append(answer.repair.why)
        return {
            "outcome": answer.outcome.name.lower(),
            "remarks": remarks,
            "repair": self._offered(answer.repair) if answer.refused else None,
            "dispute": self._offered(answer.dispute),
        }

    def _offered(self, repair: Repair | None) -> Json | None:
        if not repair:
            return None
        return {"why": repair.why, "button": repair_in_words(repair, self._playing().recording)}

    def _answer(self, ask: Json, then: object) -> Answer:
        """`then` says what to do if the ask is refused: force it, or take what is offered."""
        if not self.session:
            self._open((text(ask, "first"), text(ask, "second")))
            return Answer(Outcome.DONE)
        request = request_of(ask, self.session.recording)
        answer = self.session.do(forced(request) if then == "force" else request, _label(ask))
        repair = (
            answer.repair if then == "repair" else answer.dispute if then == "dispute" else None
        )
        for each in repair.requests if repair and answer.refused else ():
            if (answer := self.session.do(each, "a repair")).refused:
                break
        return answer


def _label(ask: Json) -> str:
    """What undo will call it."""
    return "the last move" if ask["kind"] in ("play", "done") else "the last change"

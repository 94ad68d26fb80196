"""Every open page, and what a tap on one does: what its control said, or nothing."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from threading import Lock

from fce_cli.recorder.core.judging import RefusedError
from fce_cli.recorder.on_screen.session import ScreenSession
from fce_cli.recorder.web.host import Host
from fce_cli.recorder.web.menu import welcome
from fce_cli.recorder.web.page import Page, Receipt
from fce_cli.recorder.web.result import result
from fce_cli.recorder.web.reviewing import Reviewer
from fce_cli.recorder.web.screen import screen
from fce_cli.recorder.web.shapes import Control, Entered, Form, parts
from fce_cli.recorder.web.tapping import Does, Opened, Painting, Tapping
from fce_cli.recorder.web.view import Room

_TOO_LATE = "The game had changed, so that tap did nothing."
_GONE = "That was no longer on the screen, so the tap did nothing."


class Table:
    """Whoever calls anything here holds its `lock`."""

    def __init__(self, host: Host, phone: Sequence[str] = (), joining: bool = False) -> None:
        self.lock, self.host = Lock(), host
        self._room, self._joining = Room(Reviewer(), phone), joining
        self._pages: dict[str, Page] = {}

    def open(self, reloaded: str = "") -> Page:
        """A new page. It takes over the taps of the one that it `reloaded`, or is a copy of."""
        page = Page(secrets.token_urlsafe(9), self._first_tapping(), self.host.version())
        if old := self._pages.get(reloaded):
            page.tapping = self.look(reloaded).tapping
            moved = ("What you had tapped is in the other tab.",) if old.screen.unsaved else ()
            self._show(old, Tapping(notices=moved, saw_result=old.tapping.saw_result))
        self._pages[page.name] = page
        return self._show(page, page.tapping)

    def look(self, name: str) -> Page:
        """The page, brought up to date."""
        page, version = self._pages.get(name), self.host.version()
        if not page:
            return self.open()
        if page.version != version:
            has_begun = page.version.game is not None
            page.receipt = page.receipt._replace(upset=True)
            return self._show(
                page, page.carried_to(version) if has_begun else self._first_tapping()
            )
        return page if page.about == self._about() else self._show(page, page.tapping)

    def tap(self, name: str, seen: int, key: str, entered: Entered, tap: str) -> Page:
        """`seen` is the screen that was tapped. `tap` names it, so that a resend does nothing."""
        page = self.look(name)
        if page.receipt.tap == tap:
            return page
        control = page.screen.controls().get(key)
        is_current = page.name == name and seen >= page.same_game_since
        page.receipt = Receipt(tap, done=False, upset=not is_current)
        is_harmless = control and (control.any_time or not control.changes())
        is_intact = page.name == name and seen >= page.same_taps_since
        if not control or not (is_current or (is_intact and is_harmless)):
            notices = dict.fromkeys((*page.tapping.notices, _GONE if is_current else _TOO_LATE))
            return self._show(page, replace(page.tapping, notices=tuple(notices)))
        had_game, said = self.host.session, list(page.tapping.notices if seen < page.serial else ())
        tapping, page.receipt = self._carry_out(page, control, entered, said)
        tapping = tapping if had_game or not self.host.session else self._first_tapping()
        return self._show(page, replace(tapping, notices=(*said, *tapping.notices)))

    def _carry_out(
        self, page: Page, control: Control, entered: Entered, said: list[str]
    ) -> tuple[Tapping, Receipt]:
        """With any forms that keep what was typed in them, first."""
        forms: list[Form] = list(parts(page.screen.sheet, Form))
        fields = [field for form in forms for field in form.fields]
        values = {field.name: field.value for field in fields} | dict(entered)
        typed_in = (
            f for f in forms if f.keeps and any(values[it.name] != it.value for it in f.fields)
        )
        first = [form.submit for form in typed_in if form.submit is not control]
        tapping, receipt = replace(page.tapping, notices=()), page.receipt
        try:
            for field in fields:
                if field.choices and values[field.name] not in field.choices:
                    raise RefusedError(f"{field.label}: choose again.")
            for each in (*first, control):
                assert each.does
                does = each.does if isinstance(each.does, Does) else each.does(values)
                for request in does.requests:
                    said[:0] = self.host.do(request, f"what {each.label} did")  # the latest first
                    tapping = does.then  # what was begun is now in the log, whatever follows
                own = (it.name for form in forms if form.submit is each for it in form.fields)
                receipt = receipt._replace(kept=(*receipt.kept, *own))
        except RefusedError as error:
            said.insert(0, str(error))
            return tapping, receipt
        return does.then, receipt._replace(done=True)

    def again(self) -> str:
        """The command that takes up this game, for a page that has lost touch."""
        if not (session := self.host.session):
            return "the same command"
        log, option = session.recording.log, "--phone" if self._room.phone else "--web"
        file = f'"{log.file}"' if " " in log.file else log.file
        return f"fce {'play' if isinstance(session, ScreenSession) else 'record'} {file} {option}"

    def on_leaving(self) -> list[str]:
        unsaved = filter(None, (page.screen.unsaved for page in self._pages.values()))
        self._room.reviewer.stop()
        return [
            *self.host.on_leaving(),
            *(f"This was tapped, and NOT SAVED: {it}" for it in unsaved),
        ]

    def _first_tapping(self) -> Tapping:
        session = self.host.session
        if session and self._joining:
            self._joining = False
            return Tapping(painting=Painting(joining=True))
        if not session or "position" in session.recording.log.data:
            return Tapping()
        played = session.recording.steps
        chosen = (
            filter(session.was_chosen, played) if isinstance(session, ScreenSession) else played
        )
        is_new = not any(chosen) and not session.recording.state.ending
        return Tapping(sheet=Opened(welcome, lasts=True)) if is_new else Tapping()

    def _about(self) -> object:
        session = self.host.session
        paused = session and session.clock and session.clock.paused
        return (
            self.host.trouble,
            self._room.reviewer.changes,
            paused,
            bool(session and session.news),
        )

    def _show(self, page: Page, tapping: Tapping) -> Page:
        version, session = self.host.version(), self.host.session
        if session:
            news, session.news = session.news, []
            tapping = replace(tapping, notices=tuple(dict.fromkeys((*news, *tapping.notices))))
            if not session.recording.state.ending:
                tapping = replace(tapping, saw_result=False)
            elif replace(tapping, notices=(), dropped=None) == Tapping():
                tapping = replace(tapping, sheet=Opened(result, lasts=True), saw_result=True)
        page.turn_to(tapping, version)
        room = self._room._replace(came_from=self.host.came_from(), trouble=self.host.trouble)
        page.about, page.screen = self._about(), screen(session, tapping, room)
        page.serial += 1
        return page

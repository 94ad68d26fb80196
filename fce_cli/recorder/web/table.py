"""Every open page, and what a tap on one does: what its control said, or else it is missed."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count
from threading import Lock
from typing import NamedTuple

from fce_cli.recorder.core.judging import RefusedError
from fce_cli.recorder.on_screen.session import ScreenSession
from fce_cli.recorder.requests import Play
from fce_cli.recorder.web.host import Host
from fce_cli.recorder.web.late_taps import Tap, missed_moves
from fce_cli.recorder.web.menu import welcome
from fce_cli.recorder.web.page import Page
from fce_cli.recorder.web.result import RESULT
from fce_cli.recorder.web.reviewing import Reviewer
from fce_cli.recorder.web.saving import carry_out
from fce_cli.recorder.web.screen import screen
from fce_cli.recorder.web.shapes import Control, Form, parts
from fce_cli.recorder.web.tapping import Effect, Opened, Painting, Tapping
from fce_cli.recorder.web.view import Surroundings, View
from fce_cli.system.shell import command_line

_TOO_LATE = "The game had changed, so that tap did nothing."
_GONE = "That was no longer on the screen, so the tap did nothing."
_MISSED = "Some taps could not be taken. They are in the log as missed."
_TWICE = "The same taps had just been entered, so they were not entered again."


class Receipt(NamedTuple):
    """What became of a tap, and of those that waited behind it."""

    done: bool = True  # or else the screen says why not, and none of them is carried out
    answered: tuple[str, ...] = ()  # the ids of those taps
    logged: bool = False  # but they are in the log, as missed or from another page
    kept: tuple[str, ...] = ()  # the fields that were saved
    after: int = 0  # the serial of the screen that it led to


class Table:
    """Whoever calls anything here holds its `lock`."""

    def __init__(self, host: Host, phone: Sequence[str] = (), joining: bool = False) -> None:
        self.lock, self.host = Lock(), host
        self._surroundings = Surroundings(Reviewer(), phone)
        self._pages: dict[str, Page] = {}
        self._version = host.version()
        self._shared = Tapping(painting=Painting(joining=True) if joining else None)
        self._receipts: dict[str, Receipt] = {}
        self._taken: list[str] = []  # the key of each tap that entered part of a move
        self._news_ids = count(1)
        self._standing_from = 0  # those before it may since have been taken back

    def open(self, reloaded: str = "") -> Page:
        """A new page, with the sheet that was open on the one that it `reloaded`."""
        self._catch_up()
        tapping = self.look(reloaded).tapping if reloaded in self._pages else self._first_tapping()
        page = Page(secrets.token_urlsafe(9), tapping, self._version)
        if reloaded in self._pages:
            old = self._pages[reloaded].following
            page.following = replace(old, told=old.told[:], unseen=[])
        self._pages[page.name] = page
        return self._show(page, tapping)

    def look(self, name: str, seen: int = 0) -> Page:
        """The page, brought up to date. `seen` is the serial of the last screen that reached it."""
        self._catch_up()
        if not (page := self._pages.get(name)):
            return self.open()
        page.following.has_seen(seen)
        if page.version.game is None and self._version.game:  # the names have been given
            return self._show(page, self._first_tapping())
        if page.about == self._about():
            return page
        return self._show(page, page.carried_to(self._version, self._shared))

    def _catch_up(self) -> None:
        """After an outside edit, what was begun stays in the log as it is."""
        self.host.reload()
        if (version := self.host.version()) is not self._version:
            self._version, self._shared = version, Tapping()
            self._standing_from = len(self._taken)

    def tap(self, name: str, tap: Tap, behind: Sequence[Tap] = ()) -> tuple[Page, Receipt]:
        page = self.look(name, tap.seen)
        if tap.id not in self._receipts:
            seen = tap.seen if page.name == name else -1
            receipt = self._answer(page, tap._replace(seen=seen), behind)
            self._receipts[tap.id] = receipt._replace(after=page.serial)
        return page, self._receipts[tap.id]

    def _answer(self, page: Page, tap: Tap, behind: Sequence[Tap]) -> Receipt:
        control = page.screen.controls.get(tap.key)
        is_current = tap.seen >= page.same_game_since
        if not control or not (is_current or self._means_the_same(page, tap, control)):
            return self._miss(page, [tap, *behind], _GONE if is_current else _TOO_LATE)
        unread = page.tapping.notices if tap.seen < page.serial else ()
        had_game, page.tapping = self.host.session, replace(page.tapping, notices=unread)
        kept: list[str] = []
        version = self._version
        try:
            tapping = self._submit(page, control, tap.entered, kept)
        except RefusedError as error:
            return self._miss(page, [tap, *behind], str(error))._replace(kept=tuple(kept))
        if tap.enters:
            self._taken.append(tap.key)
        elif self._version is not version:
            self._standing_from = len(self._taken)
        page.last_tap = tap if tap.enters else None
        if (
            isinstance(session := self.host.session, ScreenSession)
            and self._version.game is version.game
        ):
            for step in filter(
                session.was_chosen, session.recording.steps[len(version.moves) :][:1]
            ):
                page.following.chose(session, step)
        self._show(page, tapping if had_game or not self.host.session else self._first_tapping())
        return Receipt(kept=tuple(kept))

    def _means_the_same(self, page: Page, tap: Tap, control: Control) -> bool:
        """Although the game has changed since it was tapped."""
        if tap.enters or tap.seen < page.same_sheet_since:
            return False
        does = control.does
        keeps_begun = isinstance(does, Effect) and does.then.shared() == page.tapping.shared()
        return control.any_time or (keeps_begun and not control.changes())

    def _submit(
        self, page: Page, control: Control, entered: Mapping[str, str], kept: list[str]
    ) -> Tapping:
        """With any forms that keep what was typed in them, first. It adds to the `kept` fields."""
        forms: list[Form] = list(parts(page.screen.sheet, Form))
        fields = [field for form in forms for field in form.fields]
        values = {field.name: field.value for field in fields} | dict(entered)
        for field in fields:
            if field.choices and values[field.name] not in field.choices:
                raise RefusedError(f"{field.label}: choose again.")
        typed_in = (
            f for f in forms if f.keeps and any(values[it.name] != it.value for it in f.fields)
        )
        tapping = page.tapping
        for each in (*(form.submit for form in typed_in if form.submit is not control), control):
            assert each.does
            does = each.does if isinstance(each.does, Effect) else each.does(values)
            tapping = self._do(tapping, does)
            kept += (it.name for form in forms if form.submit is each for it in form.fields)
        return tapping

    def _do(self, now: Tapping, does: Effect) -> Tapping:
        then = does.then
        if now.is_looking():  # which has left what is begun alone
            then = then.with_shared(self._shared)
        elif then.saved:  # an earlier form of the same tap may have saved it again
            then = replace(then, saved=self._shared.saved)
        had_game, game = self.host.session, self._shared if then.is_looking() else then
        done = carry_out(self.host, self._surroundings, self._shared, Effect(game, does.requests))
        self._shared = done.shared() if had_game else self._shared
        then = then if then.is_looking() else done
        self._version = self.host.version()
        return replace(then, notices=(*then.notices, *now.notices))

    def _miss(self, page: Page, taps: Sequence[Tap], why: str) -> Receipt:
        """Taps that enter a move are written down, since the table has gone on without them."""
        first, tapping, logged = taps[0], page.tapping, False
        entering = [tap for tap in taps if tap.enters]
        then = tapping.with_shared(self._shared)  # so as not to cut another page's move short
        if entering and tapping.asking and first.seen >= page.same_game_since:
            # They went on past this page's own question, and past the tap that led to it.
            then = Tapping(saw_result=tapping.saw_result)
            entering[:0] = [page.last_tap] if page.last_tap else []
        seen_after = page.taps_before.get(first.seen, len(self._taken))
        missed = missed_moves(entering, self._taken[max(seen_after, self._standing_from) :])
        if entering and not missed:
            why, logged = _TWICE, True
        elif missed and first.file == self._version.file:
            try:
                tapping = self._do(tapping, Effect(then, (Play(missed),)))
                why, logged = _MISSED, True
            except RefusedError as error:
                why = str(error)
        self._show(page, replace(tapping, notices=tuple(dict.fromkeys((why, *tapping.notices)))))
        return Receipt(False, tuple(tap.id for tap in taps), logged)

    def again(self) -> str:
        """The command that takes up this game, for a page that has lost touch."""
        if not (session := self.host.session):
            return "the same command"
        command = "play" if isinstance(session, ScreenSession) else "record"
        option = "--phone" if self._surroundings.phone else "--web"
        return command_line(command, session.recording.log.file, option)

    def on_leaving(self) -> list[str]:
        self._surroundings.reviewer.stop()
        return self.host.on_leaving()

    def _first_tapping(self) -> Tapping:
        session = self.host.session
        if not session:
            return Tapping()
        if self._shared != Tapping() or "position" in session.recording.log.data:
            return self._shared
        played = session.recording.steps
        chosen = (
            filter(session.was_chosen, played) if isinstance(session, ScreenSession) else played
        )
        is_new = not any(chosen) and not session.recording.state.ending
        return Tapping(sheet=Opened(welcome, lasts=True)) if is_new else Tapping()

    def _about(self) -> object:
        """All that a screen is drawn from, besides what its own page has open."""
        host, session = self.host, self.host.session
        paused = session and session.clock and session.clock.paused
        changes = (self._version.change, self._surroundings.reviewer.changes)
        return changes, self._shared, host.trouble, tuple(host.warnings), paused

    def _show(self, page: Page, tapping: Tapping) -> Page:
        host, session, following = self.host, self.host.session, page.following
        if isinstance(session, ScreenSession) and not session.only_bots():
            following.keep_up(session)
            if not (tapping.sheet or tapping.past):  # or else it waits until they are looking
                view = View(session, Tapping(), self._surroundings)
                following.tell(view, page.serial + 1, self._news_ids)
        if session and not session.recording.state.ending:
            tapping = replace(tapping, saw_result=False)
        elif session and replace(tapping, notices=(), dropped=None) == Tapping():
            tapping = replace(tapping, sheet=RESULT, saw_result=True)
        page.turn_to(tapping, self._version)
        surroundings = self._surroundings._replace(
            came_from=host.came_from(),
            trouble=host.trouble,
            warnings=host.warnings,
            fresh_from=following.fresh_from,
            reader=following.reader,
        )
        page.about, page.screen = self._about(), screen(session, tapping, surroundings)
        page.serial += 1
        page.taps_before[page.serial] = len(self._taken)
        return page

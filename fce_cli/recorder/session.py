"""Answer each typed line, whichever prompt it came from."""

import os
import re
from collections.abc import Sequence
from contextlib import ExitStack
from enum import Enum, auto
from typing import NamedTuple
from unicodedata import normalize

from fce_cli.logs.logfile import LogFile, locked
from fce_cli.logs.new_log import is_new, rematch_file, rematch_of
from fce_cli.logs.revision import NotSavedError
from fce_cli.reading import limits
from fce_cli.reading.problems import quoted
from fce_cli.recorder import corrections
from fce_cli.recorder.causes import causes, who_filled
from fce_cli.recorder.cautions import cautions
from fce_cli.recorder.clock import Clock
from fce_cli.recorder.head import HEAD_CHANGES
from fce_cli.recorder.judging import IllegalError, Reader
from fce_cli.recorder.language.command_words import CORRECTIONS, command_of
from fce_cli.recorder.language.entries import is_heading, read_entry
from fce_cli.recorder.language.vocabulary import Offer, RefusedError
from fce_cli.recorder.pages import PAGES
from fce_cli.recorder.recording import Change, Recording
from fce_cli.system.pool import interrupt_deferred

LONGEST_LINE = limits.FILE_BYTES


class Outcome(Enum):
    DONE = auto()
    REFUSED = auto()
    ILLEGAL = auto()
    NOT_SAVED = auto()
    SHOWN = auto()
    QUIT = auto()


class Answer(NamedTuple):
    outcome: Outcome
    remarks: Sequence[str] = ()
    written: Sequence[int] = ()
    page: Sequence[str] = ()
    offer: Offer | None = None
    error: RefusedError | None = None

    @property
    def refused(self) -> bool:
        return self.outcome in (Outcome.REFUSED, Outcome.ILLEGAL, Outcome.NOT_SAVED)


class Session:
    """`locks` holds those of any rematches, which are refused without it."""

    def __init__(
        self,
        recording: Recording,
        timed: bool,
        colour: bool = False,
        locks: ExitStack | None = None,
        advises: bool = True,
    ) -> None:
        self.recording, self.colour, self._locks = recording, colour, locks
        self._advises = advises  # whether a refusal comes with its likeliest cause
        self.clock = Clock(recording.log.seconds()) if timed else None
        self.unsaved: list[str] = []  # lines whose save failed, and has not worked since
        self.earlier: list[tuple[Recording, ExitStack]] = []  # each with its rematch's lock

    def answer(self, typed: str, read: Reader | None = None) -> Answer:
        """With `read`, the text is a move that is read that way, and never a command."""
        if len(typed) > LONGEST_LINE:
            return Answer(Outcome.REFUSED, ["This line is too long: a log holds 2 MiB at most."])
        line = normalize("NFC", typed.strip())
        with interrupt_deferred():  # so that what is said on leaving is true
            answer = self._answer(line, read)
            self.unsaved = [other for other in self.unsaved if other != line]
            if answer.outcome is Outcome.NOT_SAVED:
                self.unsaved.append(line)
        return answer

    def _answer(self, line: str, read: Reader | None) -> Answer:
        recording = self.recording
        word, rest = ("", line) if read else command_of(line, recording.moment())
        if word == "quit" and not rest:
            return Answer(Outcome.QUIT)
        notices: list[str] = []
        try:
            if re.search("[\ud800-\udfff]", line):
                raise RefusedError("This line holds a character in an unknown encoding.")
            if word in PAGES:
                return Answer(Outcome.SHOWN, page=PAGES[word](recording, rest, self.colour))
            notices = self._reload(word)
            written, remarks, offer = (
                self._append(line, word, read) if read else self._change(line, word, rest)
            )
        except RefusedError as error:
            outcome = Outcome.ILLEGAL if isinstance(error, IllegalError) else Outcome.REFUSED
            said, offer = [*notices, str(error)], None
            if word not in CORRECTIONS or outcome is Outcome.REFUSED:
                said += who_filled(recording, error)
                offer = next(causes(recording, line, error), None) if self._advises else None
            return Answer(outcome, said, offer=offer, error=error)
        except NotSavedError as error:
            return Answer(Outcome.NOT_SAVED, [*notices, f"NOT SAVED. {error}"])
        return Answer(Outcome.DONE, [*notices, *remarks], written, offer=offer)

    def _reload(self, word: str) -> list[str]:
        seen = list(self.recording.log.game.moves)
        if not self.recording.reload():
            return []
        notice = "The log was edited outside the recorder, and has been reloaded."
        renumbered = self.recording.log.game.moves[: len(seen)] != seen
        if word in ("undo", "redo") or (renumbered and word in CORRECTIONS):
            raise RefusedError(f"{notice} Check the moves, then enter this again.")
        return [notice]

    def _change(self, line: str, word: str, rest: str) -> Change:
        recording = self.recording
        if word == "pause" and not rest:
            return Change(remarks=[self._pause()])
        if word == "save":
            return Change(
                remarks=[f"Every entry is saved as you type it, in {recording.log.file}."]
            )
        if word == "rematch":
            return Change(remarks=[self._rematch(rest)])
        if word == "undo" and self.earlier and not (recording.done or recording.steps):
            return Change(remarks=[self._undo_rematch()])
        if is_heading(line, recording.moment()):
            return Change()
        if word not in (*HEAD_CHANGES, *CORRECTIONS, "undo", "redo"):
            return self._append(line, word)
        findings = recording.counting()
        with recording.saving(None if word in ("undo", "redo") else line):
            if word in HEAD_CHANGES:
                change = Change(remarks=[HEAD_CHANGES[word](recording, rest)])
            elif word in CORRECTIONS:
                change = corrections.correct(recording, word, rest)
            else:
                change = corrections.retrace(recording, word, rest)
        if word in HEAD_CHANGES and word != "start":
            return change
        news = corrections.came_and_went(findings, recording.counting())
        quiet = ["No move became legal or illegal."] if word in CORRECTIONS else []
        return self._with_cautions(change._replace(remarks=[*change.remarks, *(news or quiet)]))

    def _append(self, line: str, word: str, read: Reader = read_entry) -> Change:
        recording, clock = self.recording, self.clock
        playing = not recording.state.ending  # talk after the last move is not playing time
        with recording.saving(line):
            change = recording.append(line, clock.shown() if clock and playing else None, read)
        if clock and clock.paused and word != "note":
            clock.resume()
        return self._with_cautions(change)

    def _with_cautions(self, change: Change) -> Change:
        recording = self.recording
        found = [
            caution
            for number in change.written
            for caution in cautions(recording.state_before(number), recording.steps[number - 1])
        ]
        # A cure is the next move, so it fits only a caution about the last one.
        last = len(recording.steps) in change.written
        offer = next((caution for caution in found if caution.lines and last), None)
        others = [caution.why for caution in found if caution is not offer]
        return Change(change.written, [*change.remarks, *others], offer)

    def _pause(self) -> str:
        if not self.clock:
            return "Time is not being kept."
        if self.clock.paused:
            self.clock.resume()
            return "The clock is running again."
        self.clock.pause()
        return 'The clock is paused until the next move, or "pause" again.'

    def _rematch(self, name: str) -> str:
        old = self.recording
        if self._locks is None:
            raise RefusedError("This holds one game. Give the rematch a file of its own.")
        if not name.isprintable():
            raise RefusedError(f"{quoted(name)} cannot be a file's name.")
        file = rematch_file(old.log.file, name)
        if not is_new(file):
            raise RefusedError(f'{file} already exists. Give another name, or just "rematch".')
        with ExitStack() as lock:
            lock.enter_context(locked(file))
            new = LogFile(rematch_of(old.log, file, dated=self.clock is not None))
            new.save(new.revision)
            self._take_up(Recording(new))
            self.earlier.append((old, self._locks.enter_context(lock.pop_all())))
        first = self.recording.log.game.players[0]
        afresh = ' It starts from the beginning, with no "position".' * ("position" in old.log.data)
        return f"{old.log.file} is saved. The rematch is {file}, and {first} is first.{afresh}"

    def _undo_rematch(self) -> str:
        log, (old, lock) = self.recording.log, self.earlier[-1]
        self.recording.reload()
        fresh = rematch_of(old.log, log.file, "date" in log.data).log
        if self.recording.log.problems.text == fresh.problems.text:
            try:
                os.unlink(log.file)
            except OSError as error:
                raise NotSavedError(f"{log.file} cannot be removed: {error.strerror}.") from None
        lock.close()
        self._take_up(self.earlier.pop()[0])
        return f"Took back the rematch. This is {old.log.file} again."

    def _take_up(self, recording: Recording) -> None:
        self.recording = recording
        self.clock = self.clock and Clock(recording.log.seconds())

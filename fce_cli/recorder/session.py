"""Answer each typed line, whichever prompt it came from."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple
from unicodedata import normalize

from fce_cli.game.sources import totals
from fce_cli.reading import limits
from fce_cli.recorder.clock import Clock
from fce_cli.recorder.judging import IllegalError
from fce_cli.recorder.logfile import NotSavedError
from fce_cli.recorder.recording import Change, Recording
from fce_cli.recorder.vocabulary import RefusedError, command_of
from fce_cli.system.pool import interrupt_deferred

RATINGS = range(1, 6)
LONGEST_LINE = limits.FILE_BYTES


class Outcome(Enum):
    DONE = auto()
    REFUSED = auto()
    ILLEGAL = auto()
    NOT_SAVED = auto()
    HELP = auto()
    SCORE = auto()
    MAP = auto()
    QUIT = auto()


class Answer(NamedTuple):
    outcome: Outcome
    remarks: Sequence[str] = ()
    written: Sequence[int] = ()


_REQUESTS = {"help": Outcome.HELP, "score": Outcome.SCORE, "map": Outcome.MAP, "quit": Outcome.QUIT}


class Session:
    def __init__(self, recording: Recording, timed: bool) -> None:
        self.recording = recording
        self.clock = Clock(recording.log.seconds()) if timed else None
        self.unsaved: list[str] = []  # lines whose save failed, and has not worked since

    def answer(self, typed: str) -> Answer:
        if len(typed) > LONGEST_LINE:
            return Answer(Outcome.REFUSED, ["This line is too long: a log holds 2 MiB at most."])
        line = normalize("NFC", typed.strip())
        with interrupt_deferred():  # so that what is said on leaving is true
            answer = self._answer(line)
            self.unsaved = [other for other in self.unsaved if other != line]
            if answer.outcome is Outcome.NOT_SAVED:
                self.unsaved.append(line)
        return answer

    def _answer(self, line: str) -> Answer:
        word, rest = command_of("help" if line == "?" else line, self.recording.moment())
        if word in _REQUESTS and not rest:
            return Answer(_REQUESTS[word])
        notices: list[str] = []
        try:
            if re.search("[\ud800-\udfff]", line):
                raise RefusedError("This line holds a character in an unknown encoding.")
            notices = self._reload(word)
            change = self._change(line, word, rest)
        except IllegalError as error:
            return Answer(Outcome.ILLEGAL, [*notices, str(error)])
        except RefusedError as error:
            return Answer(Outcome.REFUSED, [*notices, str(error)])
        except NotSavedError as error:
            return Answer(Outcome.NOT_SAVED, [*notices, f"NOT SAVED. {error}"])
        return Answer(Outcome.DONE, [*notices, *change.remarks], change.written)

    def _reload(self, word: str) -> list[str]:
        seen = list(self.recording.log.game.moves)
        if not self.recording.reload():
            return []
        notice = "The log was edited outside the recorder, and has been reloaded."
        renumbered = self.recording.log.game.moves[: len(seen)] != seen
        if word in ("undo", "redo") or (
            renumbered and word in ("fix", "insert", "delete", "allow")
        ):
            raise RefusedError(f"{notice} Check the moves, then enter this again.")
        return [notice]

    def _change(self, line: str, word: str, rest: str) -> Change:
        recording, clock = self.recording, self.clock
        if word == "pause" and not rest:
            return Change(remarks=[self._pause()])
        if word == "totals":
            return Change(remarks=self._totals(line, rest))
        if word == "closing":
            if not rest:
                raise RefusedError("Type the notes after it, as in: closing Swamps felt weak")
            notes = "\n".join(filter(None, (recording.log.data.get("notes"), rest)))
            recording.set_value(line, ("notes",), notes)
            return Change(remarks=["The closing notes are saved."])
        if word == "rating":
            if rest not in map(str, RATINGS):
                raise RefusedError("Rate the game from 1 to 5, as in: rating 4")
            recording.set_value(line, ("meta", "rating"), int(rest))
            return Change(remarks=[f"Rated {rest} out of 5."])
        # Talk after the last move is not playing time.
        playing = clock and not recording.state.ending
        change = recording.enter(line, clock.shown() if clock and playing else None)
        if clock and clock.paused and not word.startswith("note"):
            clock.resume()
        return change

    def _pause(self) -> str:
        if not self.clock:
            return "Time is not being kept."
        if self.clock.paused:
            self.clock.resume()
            return "The clock is running again."
        self.clock.pause()
        return 'The clock is paused until the next move, or "pause" again.'

    def _totals(self, line: str, rest: str) -> list[str]:
        players = self.recording.log.game.players
        found = re.fullmatch(r"(-?[0-9]{1,9})[ ,]+(-?[0-9]{1,9})", rest)
        if not found:
            raise RefusedError(f"Type {players[0]}'s total, then {players[1]}'s: totals 41 37")
        written = dict(zip(players, map(int, found.groups()), strict=True))
        self.recording.set_value(line, ("paper", "scores"), written)
        differing = [
            f"{name} has {paper} on paper and {replayed} here, {abs(paper - replayed)} apart."
            for (name, paper), replayed in zip(
                written.items(), totals(self.recording.state), strict=True
            )
            if paper != replayed
        ]
        if differing:
            return ["The totals differ: " + " ".join(differing) + ' "score" shows each point.']
        return ["The table's totals agree with the replay."]

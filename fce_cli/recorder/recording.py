"""A game being recorded: each typed line becomes one saved change that can be undone."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import takewhile
from typing import NamedTuple

from fce_cli.game.findings import Finding
from fce_cli.game.replay import Step, paper_findings, steps
from fce_cli.game.state import State
from fce_cli.logs.edit import Edit
from fce_cli.logs.log import Log
from fce_cli.logs.write import Entry, entry_of
from fce_cli.recorder.judging import Trial
from fce_cli.recorder.language.vocabulary import Moment, Offer, Typed
from fce_cli.recorder.logfile import LogFile
from fce_cli.recorder.version import Value, Version


class Change(NamedTuple):
    """What a line did."""

    written: Sequence[int] = ()  # the numbers of the moves that it wrote
    remarks: Sequence[str] = ()
    offer: Offer | None = None


class Snapshot(NamedTuple):
    line: str  # which leads away from it
    data: bytes
    identities: list[object]
    latest: range


class Recording:
    """Given a version and not a file's name, it saves nothing."""

    def __init__(self, source: str | Version) -> None:
        self._file: LogFile | None = None
        if isinstance(source, str):
            self._file = LogFile(source)
            source = self._file.saved
        self._start_afresh(source)

    def _start_afresh(self, version: Version) -> None:
        self.undone: list[Snapshot] = []
        self.done: list[Snapshot] = []
        self.latest = range(0)  # the indexes of the moves that the last line added
        # Each move keeps its identity when others come and go, so findings can be compared.
        self._identities = [object() for _ in version.log.entries]
        self.steps: list[Step] = []
        self.version = version
        self._turn_to(version)

    def _turn_to(self, version: Version) -> None:
        """Replays only from the first move that has changed."""
        old, new, game = self.log.data, version.log.data, version.log.game
        same_start = all(old.get(key) == new.get(key) for key in ("players", "start", "position"))
        pairs = zip(self.steps if same_start else [], game.moves, strict=False)
        kept = [step for step, _ in takewhile(lambda pair: pair[0].move == pair[1], pairs)]
        self.version, self.steps = version, [*kept, *steps(game, kept[-1] if kept else None)]
        self.state = self.state_before(len(self.steps) + 1)
        self.findings = [finding for step in self.steps for finding in step.findings]
        self.findings += paper_findings(game, self.state)

    @property
    def log(self) -> Log:
        return self.version.log

    def state_before(self, number: int) -> State:
        return self.steps[number - 2].state if number > 1 else self.log.game.opening

    def trial(self, number: int | None = None) -> Trial:
        """The point before a move, by default the next one."""
        done, game = number - 1 if number else len(self.steps), self.log.game
        last = self.steps[done - 1] if done else None
        return Trial(game, last.referee, last.move) if last else Trial(game, game.referee(), None)

    def moment(self, number: int | None = None) -> Moment:
        return self.trial(number).moment

    def reload(self) -> bool:
        """Take up an outside edit. Earlier versions are dropped, or undo would overwrite it."""
        if not (self._file and self._file.reload()):
            return False
        self._start_afresh(self._file.saved)
        return True

    @contextmanager
    def saving(self, line: str | None) -> Iterator[None]:
        """All that changes within is saved at once, or not at all. A `line` can be undone."""
        version, before = self.version, self.snapshot(line or "")
        done, undone = self.done[:], self.undone[:]
        try:
            yield
            if self._file and self.version.data != version.data:
                self._file.save(self.version)
        except BaseException:
            self.done, self.undone = done, undone
            self._identities, self.latest = before.identities, before.latest
            if self.version is not version:
                self._turn_to(version)
            raise
        if line is not None and self.version is not version:
            self.done.append(before)
            self.undone.clear()

    def snapshot(self, line: str) -> Snapshot:
        return Snapshot(line, self.version.data, self._identities, self.latest)

    def restore(self, snapshot: Snapshot) -> None:
        self._identities, self.latest = snapshot.identities, snapshot.latest
        self._turn_to(Version.of(snapshot.data, self.log.file))

    def change(self, edits: Sequence[Edit] = (), values: Sequence[Value] = ()) -> None:
        version = self.version.changed(edits, values, self.state.next_number())
        identities = list(self._identities)
        for index, replaces, entries in reversed(edits):
            kept = identities[index : index + replaces][: len(entries)]
            identities[index : index + replaces] = kept + [object() for _ in entries[len(kept) :]]
        self._identities, self.latest = identities, range(0) if edits else self.latest
        self._turn_to(version)

    def entries(self, typed: Typed) -> list[Entry]:
        game = self.log.game
        entries = [entry_of(move, game.rules, game.players) for move in typed.moves]
        if typed.note and entries:
            entries[0]["note"] = typed.note
        return entries

    def append(self, line: str, time: str | None = None) -> Change:
        count, entries = len(self.steps), self.entries(self.trial().judge(line)[0])
        if not entries:
            return Change(remarks=["That pick is already in."])
        timed = [entry | {"time": time} if time else entry for entry in entries]
        self.change([Edit(count, False, timed)])
        self.latest = range(count, len(self.steps))
        return Change(range(count + 1, len(self.steps) + 1))

    def counting(self) -> dict[tuple[object, str], Finding]:
        """The findings, each under a key that lasts as long as it does."""
        return {
            (finding.move and self._identities[finding.move - 1], finding.code): finding
            for finding in self.log.counting(self.findings)
        }

"""A game being recorded: each typed line becomes one saved change that can be undone."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from fce_cli.game.findings import Finding
from fce_cli.game.replay import Step, paper_findings, steps
from fce_cli.game.state import State
from fce_cli.logs.edit import Edit, with_value
from fce_cli.logs.log import Log
from fce_cli.logs.logfile import LogFile
from fce_cli.logs.revision import Revision, Sketch, Value
from fce_cli.logs.write import Entry, entry_of
from fce_cli.reading import schema
from fce_cli.reading.problems import Problems, UnreadableError
from fce_cli.recorder.judging import Reader, Trial
from fce_cli.recorder.language.entries import read_entry
from fce_cli.recorder.language.vocabulary import Moment, Offer, RefusedError, Typed

MOST_UNDONE = 500  # lines. Beyond them, undo takes back a move at a time.


class Change(NamedTuple):
    """What a line did."""

    written: Sequence[int] = ()  # the numbers of the moves that it wrote
    remarks: Sequence[str] = ()
    offer: Offer | None = None


class Snapshot(NamedTuple):
    line: str  # which leads away from it
    revision: Callable[[], Revision | Sketch]
    identities: list[object]
    latest: range


class Recording:
    """Given a log and not its file, it saves nothing."""

    def __init__(self, source: LogFile | Log) -> None:
        self._file = source if isinstance(source, LogFile) else None
        self._start_afresh(source.revision if isinstance(source, LogFile) else Sketch(source))

    def _start_afresh(self, revision: Revision | Sketch) -> None:
        self.undone: list[Snapshot] = []
        self.done: list[Snapshot] = []
        self.latest = range(0)  # the indexes of the moves that the last line added
        # Each move keeps its identity when others come and go, so findings can be compared.
        self._identities = [object() for _ in revision.log.entries]
        self.steps: list[Step] = []
        self.revision = revision
        self._turn_to(revision)

    def _turn_to(self, revision: Revision | Sketch, unchanged: int = 0) -> None:
        """Replays only from the first move that differs, which is none of the `unchanged`."""
        old, new, game = self.log.data, revision.log.data, revision.log.game
        if any(old.get(key) != new.get(key) for key in ("players", "start", "position")):
            self.steps, unchanged = [], 0
        for step, move in zip(self.steps[unchanged:], game.moves[unchanged:], strict=False):
            if step.move != move:
                break
            unchanged += 1
        kept = self.steps[:unchanged]
        self.revision, self.steps = revision, [*kept, *steps(game, kept[-1] if kept else None)]
        self.state = self.state_before(len(self.steps) + 1)

    @property
    def findings(self) -> list[Finding]:
        of_moves = [finding for step in self.steps for finding in step.findings]
        return [*of_moves, *paper_findings(self.log.game, self.state)]

    @property
    def log(self) -> Log:
        return self.revision.log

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
        """Take up an outside edit. Earlier revisions are dropped, or undo would overwrite it."""
        if not (self._file and self._file.reload()):
            return False
        self._start_afresh(self._file.revision)
        return True

    @contextmanager
    def saving(self, line: str | None) -> Iterator[None]:
        """All that changes within is saved at once, or not at all. A `line` can be undone."""
        revision, before = self.revision, self.snapshot(line or "")
        done, undone = self.done[:], self.undone[:]
        try:
            yield
            if self._file and isinstance(self.revision, Revision) and self.revision is not revision:
                self._file.save(self.revision)
        except BaseException:
            self.done, self.undone = done, undone
            self._identities, self.latest = before.identities, before.latest
            if self.revision is not revision:
                self._turn_to(revision)
            raise
        if line is not None and self.revision is not revision:
            self.done = [*self.done[1 - MOST_UNDONE :], before]
            self.undone.clear()

    def snapshot(self, line: str) -> Snapshot:
        return Snapshot(line, self.revision.put_by(), self._identities, self.latest)

    def restore(self, snapshot: Snapshot) -> None:
        self._identities, self.latest = snapshot.identities, snapshot.latest
        self._turn_to(snapshot.revision())

    def change(self, edits: Sequence[Edit] = (), values: Sequence[Value] = ()) -> None:
        self._check(edits, values)
        revision = self.revision.changed(edits, values, self.state.next_number())
        identities = list(self._identities)
        for index, replaces, entries in reversed(edits):
            kept = identities[index : index + replaces][: len(entries)]
            identities[index : index + replaces] = kept + [object() for _ in entries[len(kept) :]]
        self._identities, self.latest = identities, range(0) if edits else self.latest
        self._turn_to(revision, edits[0].place if edits else len(self.steps))

    def _check(self, edits: Sequence[Edit], values: Sequence[Value]) -> None:
        """Refuse what no log may hold, such as an award of a million points."""
        problems, head = Problems(self.log.file), {"players": self.log.data["players"]}
        schema.check_moves([entry for edit in edits for entry in edit.entries], problems)
        for path, value in values:
            schema.check(with_value(head, path, value), schema.game_form(), (), problems)
        try:
            problems.raise_errors()
        except UnreadableError as error:
            raise RefusedError(error.problems[0].message) from None

    def entries(self, typed: Typed) -> list[Entry]:
        game = self.log.game
        entries = [entry_of(move, game.rules, game.players) for move in typed.moves]
        if typed.note and entries:
            entries[0]["note"] = typed.note
        return entries

    def append(self, line: str, time: str | None = None, read: Reader = read_entry) -> Change:
        count, entries = len(self.steps), self.entries(self.trial().judge(line, read=read)[0])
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

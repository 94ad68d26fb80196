"""A game being recorded: each request becomes one saved change that can be undone."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from typing import Any, NamedTuple

from fce_cli.game.referee.findings import Finding
from fce_cli.game.referee.replay import Step, paper_findings, steps
from fce_cli.game.table.moves import Draft, Draw, Missed, Note, Pick, UnknownDraw
from fce_cli.logs.edit import Edit, with_value
from fce_cli.logs.log import Log
from fce_cli.logs.logfile import LogFile
from fce_cli.logs.revision import Revision, Sketch, Value
from fce_cli.logs.write import Entry, entry_of
from fce_cli.reading import schema
from fce_cli.reading.problems import Problems, UnreadableError
from fce_cli.reading.spelling import as_text
from fce_cli.recorder.core.judging import RefusedError, Trial
from fce_cli.recorder.requests import Play

MOST_UNDONE = 500  # requests. Beyond them, undo takes back a move at a time.


class Change(NamedTuple):
    """What a request did."""

    written: Sequence[int] = ()  # the numbers of the moves that it wrote
    remarks: Sequence[str] = ()


class Snapshot(NamedTuple):
    label: str  # of the change that leads away from it
    revision: Callable[[], Revision | Sketch]
    identities: list[object]
    latest: range


class Recording:
    """Given a log and not its file, it saves nothing."""

    def __init__(self, source: LogFile | Log) -> None:
        self.file = source if isinstance(source, LogFile) else None
        self._saving = self._writing = False
        self._start_afresh(source.revision if isinstance(source, LogFile) else Sketch(source))

    def _start_afresh(self, revision: Revision | Sketch) -> None:
        self.undone: list[Snapshot] = []
        self.done: list[Snapshot] = []
        self.latest = range(0)  # the numbers of the moves that the last request added
        # Each move keeps its identity when others come and go, so findings can be compared.
        self._identities = [object() for _ in revision.log.entries]
        self.steps: list[Step] = []
        self.revision = revision
        self._turn_to(revision)

    def _turn_to(self, revision: Revision | Sketch, unchanged: int = 0) -> None:
        """Replays only from the first move that differs, which is none of the `unchanged`."""
        old, new, game = self.log.data, revision.log.data, revision.log.game
        if any(old.get(key) != new.get(key) for key in ("players", "rules", "start", "position")):
            self.steps, unchanged = [], 0
        for step, move in zip(self.steps[unchanged:], game.moves[unchanged:], strict=False):
            if step.move != move:
                break
            unchanged += 1
        kept = self.steps[:unchanged]
        self.revision, self.steps = revision, [*kept, *steps(game, kept[-1] if kept else None)]
        self.state = self.steps[-1].state if self.steps else game.opening

    def sketch(self) -> "Recording":
        """A copy to try changes on."""
        twin = copy(self)
        twin.file, twin.revision, twin.done, twin.undone = None, Sketch(self.log), [], []
        return twin

    @property
    def log(self) -> Log:
        return self.revision.log

    @property
    def findings(self) -> list[Finding]:
        of_moves = [finding for step in self.steps for finding in step.findings]
        return [*of_moves, *paper_findings(self.log.game, self.state)]

    def counting(self) -> dict[tuple[object, str], Finding]:
        """The findings that were not allowed, each under a key that lasts as long as it does."""
        return {
            (finding.move and self._identities[finding.move - 1], finding.code): finding
            for finding in self.log.counting(self.findings)
        }

    def trial(self, number: int | None = None) -> Trial:
        """The point before a move, by default the next one."""
        done, game = number - 1 if number else len(self.steps), self.log.game
        last = self.steps[done - 1] if done else None
        return Trial(game, last.referee, last.move) if last else Trial(game, game.referee())

    def draft_of(self, number: int) -> list[int]:
        """The numbers of the moves that a whole draft replaces, if it is given for this one."""
        if isinstance(self.steps[number - 1].move, Missed):
            later = (step for step in self.steps[number:] if not isinstance(step.move, Note))
            following = next(later, None)
            if following and isinstance(following.move, UnknownDraw):  # it was played on without
                return [number, *self.draft_of(following.number)]
            return [number]
        round_number = self.steps[number - 1].state.round.number
        return [
            step.number
            for step in self.steps
            if step.state.round.number == round_number
            and isinstance(step.move, (Draw, UnknownDraw, Pick, Draft))
        ] or [number]

    def entries(self, play: Play, number: int | None = None, fill_in: bool = True) -> list[Entry]:
        """The moves as the log would hold them before that move. Illegal ones are refused."""
        game, (played, _) = self.log.game, self.trial(number).judge(play, fill_in)
        entries = [entry_of(move, game.rules, game.players) for move in played]
        if play.note and entries:
            entries[0]["note"] = play.note
        return entries

    def reload(self) -> str:
        """Take up an outside edit. Earlier revisions are dropped, or undo would overwrite it."""
        # In the middle of a write, it is the save that finds the edit.
        if self._writing or not (self.file and (said := self.file.reload())):
            return ""
        self._start_afresh(self.file.revision)
        return said

    def checkpoint(self) -> "Recording":
        """A copy of the game as it is, to read from or to go back to."""
        twin = copy(self)
        twin.file, twin.done, twin.undone = None, self.done[:], self.undone[:]
        return twin

    def go_back(self, checkpoint: "Recording") -> None:
        """As if nothing had been done since. It takes `one_write` round it to save that."""
        self.revision, self.steps = checkpoint.revision, checkpoint.steps
        self.state, self.latest = checkpoint.state, checkpoint.latest
        self.done, self.undone = checkpoint.done[:], checkpoint.undone[:]
        self._identities = checkpoint._identities

    @contextmanager
    def one_write(self) -> Iterator[None]:
        """What changes within is saved at once, or not at all."""
        start, is_outermost, self._writing = self.checkpoint(), not self._writing, True
        try:
            yield
            has_changed = self.revision is not start.revision
            if is_outermost and has_changed and self.file and isinstance(self.revision, Revision):
                self.file.save(self.revision)
        except BaseException:
            self.go_back(start)
            raise
        finally:
            self._writing = not is_outermost

    @contextmanager
    def saving(self, label: str | None) -> Iterator[None]:
        """One change, which undo will call by its label. Without one it cannot be undone."""
        if self._saving:  # it is part of a larger change
            yield
            return
        revision, before, self._saving = self.revision, self.snapshot(label or ""), True
        try:
            with self.one_write():
                yield
        finally:
            self._saving = False
        if label is not None and self.revision is not revision:
            self.done, self.undone = [*self.done[1 - MOST_UNDONE :], before], []

    def snapshot(self, label: str) -> Snapshot:
        return Snapshot(label, self.revision.put_by(), self._identities, self.latest)

    def restore(self, snapshot: Snapshot) -> None:
        self._identities, self.latest = snapshot.identities, snapshot.latest
        self._turn_to(snapshot.revision())

    def change(self, edits: Sequence[Edit] = (), values: Sequence[Value] = ()) -> None:
        edits = [edit._replace(entries=_as_read(list(edit.entries))) for edit in edits]
        values = [(path, _as_read(value)) for path, value in values]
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

    def append(self, entries: Sequence[Entry]) -> Change:
        count = len(self.steps)
        if not entries:
            return Change(remarks=["That pick is already in."])
        self.change([Edit(count, False, entries)])
        self.latest = range(count + 1, len(self.steps) + 1)
        return Change(self.latest)


def _as_read(value: Any) -> Any:
    """With its text as the reader will give it back: an accent may be typed in two ways."""
    if isinstance(value, dict):
        return {_as_read(key): _as_read(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(_as_read, value))
    return as_text(value) if isinstance(value, str) else value

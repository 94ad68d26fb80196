"""A game being recorded: each typed line becomes a saved change that can be undone."""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from fce_cli.game.english import counted, listing
from fce_cli.game.findings import Finding
from fce_cli.game.moves import Draft, Draw, Move, Pick
from fce_cli.game.replay import Step, paper_findings, steps
from fce_cli.game.state import State
from fce_cli.logs.edit import Edit
from fce_cli.logs.log import Log
from fce_cli.logs.write import Entry, entry_of
from fce_cli.reading.typography import INVISIBLE
from fce_cli.recorder.judging import judged
from fce_cli.recorder.logfile import LogFile
from fce_cli.recorder.shorthand import is_whole_draft, read_entry
from fce_cli.recorder.vocabulary import Moment, RefusedError, command_of


class Change(NamedTuple):
    """What a line did."""

    written: Sequence[int] = ()  # the numbers of the moves that it wrote
    remarks: Sequence[str] = ()


class _Version(NamedTuple):
    line: str
    saved: bytes
    identities: list[object]


def _words_lost(old: Sequence[Entry], new: Sequence[Entry], cure: str = "undo") -> list[str]:
    """What to say of the user's own words that a correction takes out of the log."""
    fate = "was replaced" if new else "went with it"
    return [
        f'The {name} "{was[key]}" {fate}. "{cure}" brings it back.'
        for was in old
        for key, name in (("note", "note"), ("allowed", "reason"), ("end", "reason"))
        if was.get(key) and not any(was[key] in entry.get(key, "") for entry in new)
    ]


class Recording:
    def __init__(self, file: str) -> None:
        self._file = LogFile(file)
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._undone: list[_Version] = []
        self._done: list[_Version] = []
        # Each move keeps its identity when others come and go, so findings can be compared.
        self._identities = [object() for _ in self.log.entries]
        self.steps: list[Step] = []
        self._replay()

    def _replay(self) -> None:
        """Only from the first move that has changed."""
        pairs = zip(self.steps, self.log.game.moves, strict=False)
        kept = [step for step, _ in takewhile(lambda pair: pair[0].move == pair[1], pairs)]
        self.steps = [*kept, *steps(self.log.game, kept[-1] if kept else None)]
        self.state = self.state_before(len(self.steps) + 1)
        self.findings = [finding for step in self.steps for finding in step.findings]
        self.findings += paper_findings(self.log.game, self.state)

    @property
    def log(self) -> Log:
        return self._file.log

    def state_before(self, number: int) -> State:
        return self.steps[number - 2].state if number > 1 else self.log.game.opening

    def moment(self, number: int | None = None) -> Moment:
        """The position before a move, by default the next one."""
        number = number or len(self.steps) + 1
        previous = self.steps[number - 2].move if number > 1 else None
        return Moment(self.log.game, self.state_before(number), previous)

    def reload(self) -> bool:
        """Take up an outside edit. Earlier versions are dropped, or undo would overwrite it."""
        if changed := self._file.reload():
            self._start_afresh()
        return changed

    def enter(self, line: str, time: str | None = None) -> Change:
        word, rest = command_of(line, self.moment())
        before, findings = self._version(line), self._counting()
        if word in ("undo", "redo"):
            if rest:
                raise RefusedError(f'"{word}" takes nothing after it. It goes one line at a time.')
            change = self._undo() if word == "undo" else self._redo()
        elif word in ("fix", "insert", "delete", "allow"):
            change = self._correct(word, rest)
            self._remember(before)
        else:
            change = self._append(line, time)
            if change.written:
                self._remember(before)
            return change
        return Change(change.written, [*change.remarks, *self._came_and_went(findings)])

    def set_value(self, line: str, path: Sequence[str], value: object) -> None:
        before = self._version(line)
        self._file.set_value(path, value)
        self._replay()
        self._remember(before)

    def _version(self, line: str) -> _Version:
        return _Version(line, self._file.saved, self._identities)

    def _remember(self, before: _Version) -> None:
        self._done.append(before)
        self._undone.clear()

    def _apply(self, edits: Sequence[Edit]) -> None:
        self._file.edit_moves(edits, self.state.next_number())
        identities = list(self._identities)
        for index, replaces, entries in reversed(edits):
            kept = identities[index : index + replaces][: len(entries)]
            identities[index : index + replaces] = kept + [object() for _ in entries[len(kept) :]]
        self._identities = identities
        self._replay()

    def _moves(self, text: str, number: int, fill_in: bool) -> list[Move]:
        moment = self.moment(number)
        typed = read_entry(text, moment)
        if not typed.moves:
            return []
        referee = self.steps[number - 2].referee.copy() if number > 1 else self.log.game.referee()
        return judged(typed, referee, moment, fill_in)

    def _entries(self, played: Sequence[Move]) -> list[Entry]:
        return [entry_of(move, self.log.game.rules, self.log.game.players) for move in played]

    def _append(self, line: str, time: str | None) -> Change:
        count = len(self.steps)
        entries = self._entries(self._moves(line, count + 1, fill_in=True))
        if not entries:
            return Change(remarks=["That pick is already in."])
        self._apply(
            [Edit(count, False, [entry | {"time": time} if time else entry for entry in entries])]
        )
        return Change(range(count + 1, len(self.steps) + 1))

    def _correct(self, word: str, rest: str) -> Change:
        number, text = self.numbered(word, rest)
        index = number - 1
        old = self.log.entries[index] if word != "insert" else {}
        if word == "delete":
            self._apply([Edit(index, True, [])])
            deleted = f"Deleted move {number}. Later moves are numbered one lower."
            return Change(remarks=[deleted, *_words_lost([old], [])])
        if word == "allow":
            new = old | {"allowed": text}
            self._apply([Edit(index, True, [new])])
            return Change(remarks=[f"Move {number} is allowed: {text}", *_words_lost([old], [new])])
        places = [index] if word == "fix" else []
        if word == "fix" and is_whole_draft(text, self.moment()):
            places = self._draft_of(number)
        first = places[0] if places else index
        entries = self._entries(self._moves(text, first + 1, fill_in=False))
        if not entries:
            raise RefusedError(f"That pick is already move {first}.")
        edits = self._in_place_of(places, entries) if places else [Edit(index, False, entries)]
        replaced = [self.log.entries[place] for place in places]
        self._apply(edits)
        written = [place + 1 for place in places[: len(entries)]]
        after = written[-1] if written else index
        return Change(
            [*written, *range(after + 1, after + 1 + len(entries) - len(written))],
            _words_lost(replaced, [entry for edit in edits for entry in edit.entries]),
        )

    def numbered(self, word: str, rest: str) -> tuple[int, str]:
        """A correction's move number, and what follows it."""
        found = re.fullmatch(rf"([0-9]{{1,9}})(?:[ :]|{INVISIBLE.pattern})*(.*)", rest, re.DOTALL)
        if not found or bool(found[2]) == (word == "delete"):
            follows = {"delete": "", "allow": " the table agreed"}.get(word, " r c4")
            raise RefusedError(f"Type it with the move's number, as in: {word} 12{follows}")
        if not 1 <= int(found[1]) <= len(self.steps) + (word == "insert"):
            moves = counted(len(self.steps), "move")
            raise RefusedError(f"There is no move {found[1]}. The log has {moves}.")
        return int(found[1]), found[2]

    def _draft_of(self, number: int) -> list[int]:
        """The indexes of the draw and picks of a move's round."""
        round_number = self.steps[number - 1].state.round.number
        return [
            step.number - 1
            for step in self.steps
            if step.state.round.number == round_number
            and isinstance(step.move, (Draw, Pick, Draft))
        ] or [number - 1]

    def _in_place_of(self, places: list[int], entries: list[Entry]) -> list[Edit]:
        """Each entry takes an old move's place, time, note and allowance."""
        old = [self.log.entries[place] for place in places]
        entries = [dict(entry) for entry in entries]
        for at, was in enumerate(old):
            entry = entries[min(at, len(entries) - 1)]
            if "time" in was:
                entry["time"] = was["time"]
            for key in ("note", "allowed"):
                if key in was and (at >= len(entries) or key not in entry):
                    entry[key] = " ".join(filter(None, (entry.get(key), was[key])))
        final = len(places) - 1
        return [
            Edit(place, True, entries[at:] if at == final else entries[at : at + 1])
            for at, place in enumerate(places)
        ]

    def _undo(self) -> Change:
        if self._done:
            line = self._restore(self._done, self._undone)
            return Change(remarks=[f"Took back: {line}"])
        if not self.steps:
            raise RefusedError("There is nothing to undo.")
        places = [len(self.steps) - 1]
        if isinstance(self.steps[-1].move, (Pick, Draft)):
            places = self._draft_of(len(self.steps))
        numbers = listing(str(place + 1) for place in places)
        before = self._version(f"{'moves' if places[1:] else 'move'} {numbers}")
        lost = _words_lost([self.log.entries[place] for place in places], [], "redo")
        self._apply([Edit(place, True, []) for place in places])
        self._undone.append(before)
        return Change(remarks=[f"Took back: {before.line}", *lost])

    def _redo(self) -> Change:
        if not self._undone:
            raise RefusedError("There is nothing to redo.")
        return Change(remarks=[f"Put back: {self._restore(self._undone, self._done)}"])

    def _restore(self, source: list[_Version], sink: list[_Version]) -> str:
        now = self._version(source[-1].line)
        self._file.restore(source[-1].saved)
        self._identities = source.pop().identities
        sink.append(now)
        self._replay()
        return now.line

    def _counting(self) -> dict[tuple[object, str], Finding]:
        return {
            (finding.move and self._identities[finding.move - 1], finding.code): finding
            for finding in self.log.counting(self.findings)
        }

    def _came_and_went(self, before: dict[tuple[object, str], Finding]) -> list[str]:
        after = self._counting()
        remarks = []
        for title, these, those in (
            ("Findings gone", before, after),
            ("New findings", after, before),
        ):
            if changed := [finding for key, finding in these.items() if key not in those]:
                places = (
                    f"{f'move {finding.move}' if finding.move else 'paper'} [{finding.code}]"
                    for finding in changed
                )
                remarks.append(f"{title}: {', '.join(places)}.")
        return remarks or ["No finding came or went."]

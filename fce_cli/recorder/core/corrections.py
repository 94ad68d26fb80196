"""Changing the moves that are already in: fix, insert, delete, allow, undo and redo."""

from collections.abc import Sequence

from fce_cli.english import counted
from fce_cli.game.referee.findings import Finding
from fce_cli.game.table.moves import Draft, Pick
from fce_cli.logs.edit import Edit
from fce_cli.logs.write import Entry
from fce_cli.recorder.core.judging import RefusedError
from fce_cli.recorder.core.recording import Change, Recording, Snapshot
from fce_cli.recorder.requests import Allow, Correction, Delete, Fix, Insert, Redo, Undo


def check_number(recording: Recording, number: int, may_be_next: bool = False) -> int:
    count = len(recording.steps)
    if not 1 <= number <= count + may_be_next:
        raise RefusedError(f"There is no move {number}. The log has {counted(count, 'move')}.")
    return number


def correct(recording: Recording, request: Correction) -> Change:
    if isinstance(request, Fix):
        return _fix(recording, request)
    number = check_number(recording, request.number, isinstance(request, Insert))
    if isinstance(request, Insert):
        entries = _unless_repeated(recording.entries(request.play, number, False), number)
        recording.change([Edit(number - 1, False, entries)])
        return Change(range(number, number + len(entries)))
    old = recording.log.entries[number - 1]
    match request:
        case Delete():
            new, said = [], f"Deleted move {number}. Later moves are numbered one lower."
        case Allow(_, reason):
            new, said = [old | {"allowed": reason}], f"Move {number} is allowed: {reason}"
    recording.change([Edit(number - 1, True, new)])
    return Change(remarks=[said, *_words_lost([old], new)])


def _unless_repeated(entries: list[Entry], number: int) -> list[Entry]:
    if not entries:
        raise RefusedError(f"That pick is already move {number - 1}.")
    return entries


def _fix(recording: Recording, request: Fix) -> Change:
    numbers = [check_number(recording, number) for number in request.numbers]
    entries = recording.entries(request.play, numbers[0], fill_in=len(numbers) > 1)
    replaced = [recording.log.entries[number - 1] for number in numbers]
    edits = _in_place_of(numbers, replaced, _unless_repeated(entries, numbers[0]))
    recording.change(edits)
    written = numbers[: len(entries)]
    written += range(written[-1] + 1, written[-1] + 1 + len(entries) - len(written))
    return Change(written, _words_lost(replaced, [new for edit in edits for new in edit.entries]))


def _in_place_of(numbers: list[int], old: list[Entry], entries: list[Entry]) -> list[Edit]:
    """Each entry takes an old move's place, time, note and allowance."""
    for at, was in enumerate(old):
        entry = entries[min(at, len(entries) - 1)]
        if "time" in was:
            entry["time"] = was["time"]
        for key in ("note", "allowed"):
            if key in was and (at >= len(entries) or key not in entry):
                entry[key] = " ".join(filter(None, (entry.get(key), was[key])))
    final = len(numbers) - 1
    return [
        Edit(number - 1, True, entries[at:] if at == final else entries[at : at + 1])
        for at, number in enumerate(numbers)
    ]


def _words_lost(old: Sequence[Entry], new: Sequence[Entry], cure: str = "Undo") -> list[str]:
    """What to say of the user's own words that a correction takes out of the log."""
    fate = "was replaced" if new else "went with it"
    return [
        f'The {name} "{was[key]}" {fate}. {cure} brings it back.'
        for was in old
        for key, name in (("note", "note"), ("allowed", "reason"), ("end", "reason"))
        if was.get(key) and not any(was[key] in entry.get(key, "") for entry in new)
    ]


def retrace(recording: Recording, request: Undo | Redo) -> Change:
    remarks: list[str] = []
    for done in range(request.times):
        if isinstance(request, Redo) and recording.undone:
            remarks.append(f"Put back: {_step(recording, recording.undone, recording.done)}")
        elif isinstance(request, Undo) and recording.done:
            remarks.append(f"Took back: {_step(recording, recording.done, recording.undone)}")
        elif isinstance(request, Undo) and recording.steps:
            last = recording.steps[-1]
            in_draft = isinstance(last.move, (Pick, Draft))
            remarks += take_back(
                recording, recording.draft_of(last.number) if in_draft else [last.number]
            )
        else:
            there = f"only {counted(done, 'line')}" if done else "nothing"
            raise RefusedError(f"There is {there} to {type(request).__name__.lower()}.")
    return Change(remarks=remarks)


def _step(recording: Recording, source: list[Snapshot], sink: list[Snapshot]) -> str:
    sink.append(recording.snapshot(source[-1].label))
    recording.restore(source.pop())
    return sink[-1].label


def take_back(recording: Recording, numbers: Sequence[int]) -> list[str]:
    """Undo moves that were entered before this sitting."""
    label = f"moves {numbers[0]} to {numbers[-1]}" if len(numbers) > 1 else f"move {numbers[0]}"
    lost = _words_lost([recording.log.entries[number - 1] for number in numbers], [], "Redo")
    recording.undone.append(recording.snapshot(label))
    recording.change([Edit(number - 1, True, []) for number in numbers])
    return [f"Took back: {label}", *lost]


def came_and_went(
    before: dict[tuple[object, str], Finding], after: dict[tuple[object, str], Finding]
) -> list[str]:
    remarks = []
    for title, these, those in (("Findings gone", before, after), ("New findings", after, before)):
        if changed := [finding for key, finding in these.items() if key not in those]:
            places = (
                f"{f'move {finding.move}' if finding.move else 'paper'} [{finding.code}]"
                for finding in changed
            )
            remarks.append(f"{title}: {', '.join(places)}.")
    return remarks

"""Changing the moves that are already in: fix, insert, delete, allow, undo and redo."""

from collections.abc import Sequence

from fce_cli.english import counted
from fce_cli.game.referee.findings import BREACHES, Finding
from fce_cli.game.referee.replay import Step
from fce_cli.game.table.moves import Draft, Pick
from fce_cli.logs.edit import Edit
from fce_cli.logs.log import Log
from fce_cli.logs.write import Entry
from fce_cli.reading.problems import clipped
from fce_cli.recorder.core.judging import RefusedError
from fce_cli.recorder.core.recording import Change, Recording, Snapshot
from fce_cli.recorder.requests import Allow, Correction, Delete, Fix, Insert, Redo, Remark, Undo
from fce_cli.views.game.story import action

Played = tuple[Sequence[Step], Log]


def check_number(recording: Recording, number: int, may_be_next: bool = False) -> int:
    count = len(recording.steps)
    if not 1 <= number <= count + may_be_next:
        raise RefusedError(
            f"There is no move {number}. The log has {counted(count, 'move')}.", code="no-such-move"
        )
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
            told = action(recording.steps[number - 1], recording.log)
            new, said = [], f"Deleted move {number}: {clipped(told, 100).rstrip('.')}."
            said += " Later moves are numbered one lower." if number < len(recording.steps) else ""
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
        before = (recording.steps, recording.log)
        if isinstance(request, Redo) and recording.undone:
            label = _step(recording, recording.undone, recording.done)
            remarks.append(
                f"Put back: {_difference((recording.steps, recording.log), before) or label}"
            )
        elif isinstance(request, Undo) and recording.done:
            label = _step(recording, recording.done, recording.undone)
            remarks.append(
                f"Took back: {_difference(before, (recording.steps, recording.log)) or label}"
            )
        elif isinstance(request, Undo) and recording.steps:
            last = recording.steps[-1]
            in_draft = isinstance(last.move, (Pick, Draft))
            numbers = recording.draft_of(last.number) if in_draft else [last.number]
            remarks += take_back(recording, numbers)
        else:
            raise too_few_to(request, done, "line")
    return Change(remarks=remarks)


def too_few_to(request: Undo | Redo, there: int, noun: str) -> RefusedError:
    word = type(request).__name__.lower()
    if not there:
        return RefusedError(f"There is nothing to {word}.", code="nothing-to-retrace")
    are = "is" if there == 1 else "are"
    return RefusedError(
        f'There {are} only {counted(there, noun)} to {word}: "{word} {there}".', code="too-far-back"
    )


def _step(recording: Recording, source: list[Snapshot], sink: list[Snapshot]) -> str:
    sink.append(recording.snapshot(source[-1].label))
    recording.restore(source.pop())
    return sink[-1].label


def _difference(longer: Played, shorter: Played) -> str:
    """The moves that one has added at the other's end, if that is how they differ."""
    (steps, log), count = longer, len(shorter[0])
    if log.entries[:count] != shorter[1].entries:
        return ""
    return _in_words(steps[count:], log)


def _in_words(steps: Sequence[Step], log: Log) -> str:
    told = [clipped(action(step, log), 100) for step in steps[:2]]
    return f"{told[0]} And the {len(steps) - 1} moves after it." if steps[2:] else " ".join(told)


def take_back(recording: Recording, numbers: Sequence[int]) -> list[str]:
    """Undo moves that were entered before this sitting."""
    label = _in_words([recording.steps[number - 1] for number in numbers], recording.log)
    lost = _words_lost([recording.log.entries[number - 1] for number in numbers], [], "Redo")
    recording.undone.append(recording.snapshot(label))
    recording.change([Edit(number - 1, True, []) for number in numbers])
    return [f"Took back: {label}", *lost]


def came_and_went(
    before: dict[tuple[object, str], Finding], after: dict[tuple[object, str], Finding], codes: bool
) -> list[str]:
    remarks: list[str] = []
    gone, new = ("Findings gone", "New findings") if codes else ("Now legal", "Now illegal")
    both = ((gone, "findings-gone", before, after), (new, "new-findings", after, before))
    for title, code, these, those in both:
        if changed := [finding for key, finding in these.items() if key not in those]:
            places = (
                (f"move {finding.move}" if finding.move else "paper")
                + (f" [{finding.code}]" if codes else f" ({BREACHES[finding.code]})")
                for finding in changed
            )
            remarks.append(Remark(f"{title}: {', '.join(places)}.", code))
    return remarks

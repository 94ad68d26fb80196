"""Changing the moves that are already in: fix, insert, delete, allow, undo and redo."""

import re
from collections.abc import Sequence

from fce_cli.game.english import counted, listing
from fce_cli.game.findings import Finding
from fce_cli.game.moves import Draft, Draw, Note, Pick, UnknownDraw
from fce_cli.logs.edit import Edit
from fce_cli.logs.write import Entry
from fce_cli.reading.typography import INVISIBLE
from fce_cli.recorder.language.command_words import usage
from fce_cli.recorder.language.entries import is_whole_draft
from fce_cli.recorder.language.vocabulary import RefusedError
from fce_cli.recorder.recording import Change, Recording, Snapshot
from fce_cli.views.notation import PlayerMove, with_player
from fce_cli.views.story import action

_NUMBERED = re.compile(
    rf"(?:move )?([0-9]{{1,9}}|last\b)(?:[ :]|{INVISIBLE.pattern})*(.*)", re.DOTALL | re.IGNORECASE
)


class UnfinishedError(RefusedError):
    """A fix with no entry. `line` is the move as it stands, to be edited."""

    def __init__(self, line: str) -> None:
        super().__init__(f"Add the new entry after the number. As it stands, that is: {line}")
        self.line = line


def numbered(recording: Recording, word: str, rest: str) -> tuple[list[int], str]:
    """The indexes of the moves that a correction names, and what follows them."""
    found, count = _NUMBERED.fullmatch(rest), len(recording.steps)
    if not found or (word != "fix" and bool(found[2]) == (word == "delete")):
        raise RefusedError(f'A correction needs the move\'s number, or "last". {usage(word)}')
    number = int(found[1]) if found[1].isdigit() else count
    if not 1 <= number <= count + (word == "insert"):
        raise RefusedError(f"There is no move {found[1]}. The log has {counted(count, 'move')}.")
    if word == "fix" and not found[1].isdigit() and recording.latest:
        return list(recording.latest), found[2]
    return [number - 1], found[2]


def correct(recording: Recording, word: str, rest: str) -> Change:
    places, text = numbered(recording, word, rest)
    index, number = places[0], places[0] + 1
    old = recording.log.entries[index] if word != "insert" else {}
    if word == "delete":
        recording.change([Edit(index, True, [])])
        deleted = f"Deleted move {number}. Later moves are numbered one lower."
        return Change(remarks=[deleted, *_words_lost([old], [])])
    if word == "allow":
        new = old | {"allowed": text}
        recording.change([Edit(index, True, [new])])
        return Change(remarks=[f"Move {number} is allowed: {text}", *_words_lost([old], [new])])
    if not text:
        raise UnfinishedError(f"fix {rest} {_as_it_stands(recording, places)}")
    filled_in = bool(places[1:])
    if word == "fix" and is_whole_draft(text, recording.moment()):
        places = _draft_of(recording, number)
    entries = recording.entries(recording.trial(places[0] + 1).judge(text, filled_in)[0])
    if not entries:
        raise RefusedError(f"That pick is already move {places[0]}.")
    if word == "insert":
        recording.change([Edit(index, False, entries)])
        return Change(range(number, number + len(entries)))
    replaced = [recording.log.entries[place] for place in places]
    edits = _in_place_of(places, replaced, entries)
    recording.change(edits)
    written = [place + 1 for place in places[: len(entries)]]
    written += range(written[-1] + 1, written[-1] + 1 + len(entries) - len(written))
    return Change(written, _words_lost(replaced, [new for edit in edits for new in edit.entries]))


def _as_it_stands(recording: Recording, places: list[int]) -> str:
    step, game = recording.steps[places[0]], recording.log.game
    if isinstance(step.move, PlayerMove):
        return with_player(step.move, game.rules, game.players)
    if isinstance(step.move, Note):
        return f"note {step.move.text}"
    if isinstance(step.move, Draw) and places[1:]:
        return recording.done[-1].line
    return action(step, recording.log)


def _words_lost(old: Sequence[Entry], new: Sequence[Entry], cure: str = "undo") -> list[str]:
    """What to say of the user's own words that a correction takes out of the log."""
    fate = "was replaced" if new else "went with it"
    return [
        f'The {name} "{was[key]}" {fate}. "{cure}" brings it back.'
        for was in old
        for key, name in (("note", "note"), ("allowed", "reason"), ("end", "reason"))
        if was.get(key) and not any(was[key] in entry.get(key, "") for entry in new)
    ]


def _draft_of(recording: Recording, number: int) -> list[int]:
    """The indexes of the draw and picks of a move's round."""
    round_number = recording.steps[number - 1].state.round.number
    return [
        step.number - 1
        for step in recording.steps
        if step.state.round.number == round_number
        and isinstance(step.move, (Draw, UnknownDraw, Pick, Draft))
    ] or [number - 1]


def _in_place_of(places: list[int], old: list[Entry], entries: list[Entry]) -> list[Edit]:
    """Each entry takes an old move's place, time, note and allowance."""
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


def retrace(recording: Recording, word: str, rest: str) -> Change:
    """Undo or redo, once or so many times."""
    found = re.fullmatch(r"(?:last ?)?([1-9][0-9]{0,2})?(?: ?(?:lines?|moves?))?", rest.lower())
    if not found:
        raise RefusedError(f'"{word}" takes a number of lines at most, as in: {word} 2')
    remarks: list[str] = []
    for done in range(int(found[1] or 1)):
        if word == "redo" and recording.undone:
            remarks += [f"Put back: {_step(recording, recording.undone, recording.done)}"]
        elif word == "undo" and recording.done:
            remarks += [f"Took back: {_step(recording, recording.done, recording.undone)}"]
        elif word == "undo" and recording.steps:
            remarks += _undo_earlier_sitting(recording)
        else:
            there = f"only {counted(done, 'line')}" if done else "nothing"
            raise RefusedError(f"There is {there} to {word}.")
    return Change(remarks=remarks)


def _step(recording: Recording, source: list[Snapshot], sink: list[Snapshot]) -> str:
    sink.append(recording.snapshot(source[-1].line))
    recording.restore(source.pop())
    return sink[-1].line


def _undo_earlier_sitting(recording: Recording) -> list[str]:
    count = len(recording.steps)
    places = [count - 1]
    if isinstance(recording.steps[-1].move, (Pick, Draft)):
        places = _draft_of(recording, count)
    line = f"{'moves' if places[1:] else 'move'} {listing(str(place + 1) for place in places)}"
    lost = _words_lost([recording.log.entries[place] for place in places], [], "redo")
    recording.undone.append(recording.snapshot(line))
    recording.change([Edit(place, True, []) for place in places])
    return [f"Took back: {line}", *lost]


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

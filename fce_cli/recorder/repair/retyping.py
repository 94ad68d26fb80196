"""Lines that a refused one may have been meant for."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from string import ascii_lowercase, digits

from fce_cli.game.table.moves import Make, Move
from fce_cli.reading.problems import nearest
from fce_cli.reading.spelling import name_key
from fce_cli.recorder.core.changes import tried
from fce_cli.recorder.core.judging import RefusedError
from fce_cli.recorder.core.recording import Recording
from fce_cli.recorder.language.commands import WORDS, parse, read_entry
from fce_cli.recorder.language.moment import LIKENESS, Moment
from fce_cli.recorder.language.tokens import LONGEST_MOVE, SMALL_WORDS, VERBS, is_terse
from fce_cli.recorder.requests import Fix, Play, Repair
from fce_cli.views.game.story import last_to_fill

_LONGEST_RETYPED = 40  # characters


def rereadings(recording: Recording, line: str) -> Iterator[Repair]:
    """For a line that was not understood. Each would be taken."""
    if len(line) <= LONGEST_MOVE:
        for repair in (*_other_cell(recording, line), *_respelt(Moment.now(recording), line)):
            if tried(recording, repair.requests):
                yield repair


def _other_cell(recording: Recording, line: str) -> Iterator[Repair]:
    """For "f2 should be g2", "move 17 should be g2" and "I meant g2"."""
    if not re.search(r"\b(should|was|not|really|meant|fix|change|move)\b", line.lower()):
        return
    cells, played = re.findall(r"\b[A-Z][0-9]+\b", line.upper()), recording.steps
    numbered = re.match(r"(?:fix|move) ([0-9]{1,9})\b", line.lower())
    if numbered and len(cells) == 1:
        step = next((each for each in played if each.number == int(numbered[1])), None)
    elif len(cells) == 1 and "meant" in line.lower():
        step = played[-1] if played else None
    else:
        step = last_to_fill(played, cells[0]) if len(cells) == 2 else None
    if step and isinstance(make := step.move, Make) and (len(cells) == 2 or len(make.at) == 1):
        old, new = cells if len(cells) == 2 else (make.at[0], cells[0])
        at = tuple(new if cell == old else cell for cell in make.at)
        make = replace(make, at=at, extra=new if make.extra == old else make.extra)
        why = f"Move {step.number} has {old}, and can be given {new}."
        yield Repair(why, [Fix([step.number], Play([make]))])


def _respelt(moment: Moment, line: str) -> Iterator[Repair]:
    phrases = [
        *moment.cube_words,
        *WORDS,
        *VERBS,
        *SMALL_WORDS,
        *map(name_key, moment.game.players),
    ]
    known = [word for phrase in phrases for word in phrase.split()]

    def mended(word: re.Match[str]) -> str:
        sound = name_key(word[0]) in known or is_terse(word[0], moment)
        longer = (each for each in known if len(each) > 3)
        return word[0] if sound else nearest(word[0], longer, LIKENESS) or word[0]

    # The first word alone, in case the rest is free text, and then every word.
    for other in dict.fromkeys(re.sub(r"[^\W\d]{3,}", mended, line, count=n) for n in (1, 0)):
        with suppress(RefusedError):
            if other != line:
                yield Repair("A word may be misspelt.", [parse(other, moment)], [other])


def one_key_away(line: str, moment: Moment, kind: type[Move] | None) -> Iterator[Repair]:
    """The legal moves that one other key would have given, if need be only of one kind."""
    line, cubes = line.lower(), moment.letters(range(len(moment.rules.terrains)))
    if len(line) > _LONGEST_RETYPED:
        return
    lines = [f"{letter} {line}" for letter in cubes]
    lines += (line[:at] + line[at + 1 :] for at in range(len(line)))
    for at, sign in enumerate(line):
        in_cell = re.match("[a-z][0-9]", line[at:]) or sign.isdigit()
        others = digits if sign.isdigit() else ascii_lowercase if in_cell else cubes + "x"
        lines += (line[:at] + other + line[at + 1 :] for other in others if sign.isalnum())
        lines.append(line[:at] + line[at + 1 : at + 2] + sign + line[at + 2 :])
    lines += (line[:at] + key + line[at:] for at in range(len(line) + 1) for key in cubes + "x+")
    seen: list[list[Move]] = []
    for other in dict.fromkeys(lines):
        with suppress(RefusedError):
            played = moment.trial.judge(play := read_entry(other, moment))[0]
            if played and kind in (None, *map(type, played)) and played not in seen:
                seen.append(played)
                yield Repair("One key may be wrong.", [play], [other])

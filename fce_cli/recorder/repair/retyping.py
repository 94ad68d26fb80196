"""Lines that a refused one may have been meant for."""

import re
from collections.abc import Iterator
from contextlib import suppress
from string import ascii_lowercase, digits

from fce_cli.game.deeds.every import Move
from fce_cli.reading.problems import nearest
from fce_cli.reading.spelling import name_key
from fce_cli.recorder.core.changes import tried
from fce_cli.recorder.core.judging import RefusedError
from fce_cli.recorder.core.recording import Recording
from fce_cli.recorder.language.commands import WORDS
from fce_cli.recorder.language.gist import Gist
from fce_cli.recorder.language.moment import LIKENESS, Moment
from fce_cli.recorder.language.parsing import parse, read_entry
from fce_cli.recorder.language.tokens import LONGEST_MOVE, SMALL_WORDS, VERBS, is_terse
from fce_cli.recorder.requests import Repair

_CELL = re.compile(r"[a-z][0-9]+\b")
_LONGEST_RETYPED = 40  # characters


def rereadings(recording: Recording, line: str) -> Iterator[Repair]:
    """For a line that was not understood. Each would be taken."""
    if len(line) <= LONGEST_MOVE:
        moment = Moment.now(recording)
        for repair in (*_remark_apart(moment, line), *_respelt(moment, line)):
            if tried(recording, repair.requests):
                yield repair


def _remark_apart(moment: Moment, line: str) -> Iterator[Repair]:
    if found := re.fullmatch(r"([^(]+?) *\((.+)\)\.?", line):
        other = f"{found[1]}. Note: {found[2]}"
        with suppress(RefusedError):
            if not Gist.of(found[2], moment).cells:
                yield Repair(
                    "The words in brackets may be a note.", [parse(other, moment)], [other]
                )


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
                yield Repair("A word may be misspelt.", [read_entry(other, moment)], [other])


def misspelt_command(line: str) -> list[str]:
    near = nearest(name_key(line[:20]).partition(" ")[0], WORDS, LIKENESS)
    return [WORDS[near]] if near and len(near) > 3 else []


def one_key_away(line: str, moment: Moment, kind: type[Move] | None) -> Iterator[Repair]:
    """The legal moves that one other key would have given. None of them drops a tile."""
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
    tiles = len(_CELL.findall(line))
    for other in dict.fromkeys(each for each in lines if len(_CELL.findall(each)) >= tiles):
        with suppress(RefusedError):
            played = moment.trial.judge(play := read_entry(other, moment))[0]
            if played and kind in (None, *map(type, played)) and played not in seen:
                seen.append(played)
                yield Repair("One key may be wrong.", [play], [other])

"""What a line mentions, when the grammar cannot read it. Nothing is ever recorded from this."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from fce_cli.game.rules.ruleset import RESTORE
from fce_cli.reading.problems import nearest
from fce_cli.reading.spelling import as_cell, name_key
from fce_cli.recorder.language.moment import LIKENESS, Moment
from fce_cli.recorder.language.tokens import NUMBER_WORDS

_LONGEST = 300  # characters
_WORD = re.compile(r"[a-z][0-9]{1,2}\b|[0-9]{1,2}[a-z]\b|[0-9]{1,4}|[^\W\d_]+(?:'[a-z]+)?|[-+;./]")


class Word(NamedTuple):
    text: str
    player: int | None = None
    cubes: tuple[int, ...] = ()
    cell: str = ""
    number: int | None = None


class Gist(NamedTuple):
    words: list[Word]

    @classmethod
    def of(cls, line: str, moment: Moment) -> "Gist":
        joined = re.sub(r"\b([A-Z])[ -]([0-9]{1,2})\b", r"\1\2", line[:_LONGEST])  # as in "I 9"
        texts = _WORD.findall(re.sub(r"\b(round|turn) [0-9]+\b", r"\1", name_key(joined)))
        pairs = zip(texts, [*texts[1:], ""], strict=False)
        return cls([word for text, following in pairs for word in _read(text, following, moment)])

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    def says(self, cues: str) -> bool:
        return bool(re.search(rf"\b(?:{cues})\b", self.text))

    @property
    def player(self) -> int | None:
        return next((word.player for word in self.words if word.player is not None), None)

    @property
    def cells(self) -> list[str]:
        return list(dict.fromkeys(word.cell for word in self.words if word.cell))

    @property
    def numbers(self) -> list[int]:
        return [word.number for word in self.words if word.number is not None]

    @property
    def terrains(self) -> list[int]:
        named = (cube for word in self.words for cube in word.cubes if cube != RESTORE)
        return list(dict.fromkeys(named))

    def cubes(self) -> list[int]:
        """Each as often as the number before it, or the "x2" after it, says."""
        cubes: list[int] = []
        for before, word in zip([Word(""), *self.words], self.words, strict=False):
            if word.number is not None and word.text.startswith("x"):
                cubes += cubes[-1:] * (word.number - 1)
            counted = before.number is not None and not before.text.startswith("x")
            cubes += word.cubes * min(before.number or 0, 20) if counted else word.cubes
        return cubes


def _read(text: str, following: str, moment: Moment) -> Iterator[Word]:
    known, cells = moment.cube_words, moment.rules.grid.cells
    if text.isdecimal() or re.fullmatch("x[0-9]+", text):
        yield Word(text, number=int(text.removeprefix("x")))
    elif text in NUMBER_WORDS:
        yield Word(text, number=NUMBER_WORDS.index(text) + 1)
    elif text[0].isdecimal() and text[-1] in known:
        yield from (
            Word(text[:-1], number=int(text[:-1])),
            Word(text[-1], cubes=(known[text[-1]],)),
        )
    elif re.search("[0-9]", text):
        cell = as_cell(text[-1] + text[:-1] if text[0].isdecimal() else text)
        yield Word(text, cell=cell) if cell in cells or text[0].isalpha() else Word(text)
    elif (player := _player(text, following, moment)) is not None:
        yield Word(text, player=player)
    else:
        yield Word(text, cubes=_cubes(text, moment))


def _player(text: str, following: str, moment: Moment) -> int | None:
    names = [name_key(name).partition(" ")[0] for name in moment.game.players]
    if len(text) == 1:  # an initial, where a terrain follows
        is_initial = len(following) > 1 and following in moment.cube_words and text not in "ai"
        found = moment.players_called(text) if is_initial else []
    else:
        forms = (text, re.sub("'?s$", "", text))
        found = [at for at, name in enumerate(names) if name in forms] or [
            at for at, name in enumerate(names) if sorted(name) == sorted(text)
        ]
    return found[0] if len(found) == 1 else None


def _cubes(text: str, moment: Moment) -> tuple[int, ...]:
    known = moment.cube_words
    if text in known and text not in ("a", "i"):
        return (known[text],)
    names = [*(kind.name for kind in moment.rules.terrains), "restore"]
    if len(text) > 2 and not re.search("[aeiouy]", text):  # as in "mtn"
        letters = ".*".join(map(re.escape, text.removesuffix("s")))
        if len(short := [name for name in names if re.match(letters, name)]) == 1:
            return (known[name_key(short[0])],)
    if not re.search("[aeiouy]", text) and all(letter in known for letter in text):
        return tuple(known[letter] for letter in text)
    first = [name for name in names if len(text) > 3 and name.split()[0].startswith(text)]
    near = next(iter(first), None) or nearest(text, names, LIKENESS)
    return (known[name_key(near)],) if near and len(text) > 3 and near[0] == text[0] else ()

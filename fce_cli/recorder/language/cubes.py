"""Handfuls of cubes, such as "rrf", "2 rivers and a forest" or "river 2, forest"."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from fce_cli.game.rules.ruleset import RESTORE
from fce_cli.reading.problems import quoted
from fce_cli.recorder.core.judging import RefusedError
from fce_cli.recorder.language.moment import AmbiguousError, Moment, NotUnderstoodError
from fce_cli.recorder.language.tokens import Token, TokenType, tokens

MOST_CUBES = 99
Handful = tuple[int, ...]

_CUBE_KINDS = (TokenType.NAME, TokenType.LETTERS)
_PARTING = (TokenType.COMMA, TokenType.BREAK, TokenType.PLUS, TokenType.EXTRA)


def read_cubes(text: str, moment: Moment, tally: bool = False) -> tuple[list[Handful], list[str]]:
    """The handfuls, and the / or | between them. In a `tally`, "r2" is two Rivers and no cell."""
    found = list(_counted(list(tokens(text, moment, cells=False)), moment, tally))
    runs = [(parts, list(run)) for parts, run in groupby(found, lambda each: each.kind in _PARTING)]
    groups = [run for parts, run in runs if not parts]
    styles = {style for group in groups if (style := _number_follows(group, moment)) is not None}
    usual = styles.pop() if len(styles) == 1 else None
    handfuls: list[Handful] = [()]
    signs: list[str] = []
    for parts, run in runs:
        if parts:
            signs += (each.text for each in run if each.kind is TokenType.BREAK)
            handfuls += [()] * (len(signs) + 1 - len(handfuls))
        else:
            handfuls[-1] += _group(run, usual, moment)
    return handfuls, signs


def _counted(found: list[Token], moment: Moment, tally: bool) -> Iterator[Token]:
    """Only cubes, numbers and what parts them. Signs such as "x 2" leave their number."""
    for at, token in enumerate(found):
        before, after = found[at - 1 : at], found[at + 1 : at + 2]
        after_name = bool(before) and before[0].kind is TokenType.NAME
        if token.kind is TokenType.CELL and (tally or (after_name and token.text[0] == "X")):
            if token.text[0] != "X":
                yield Token(TokenType.LETTERS, moment.letters([moment.terrain(token.text[0])]))
            yield from (Token(TokenType.NUMBER, token.text[1:]), Token(TokenType.COMMA, ","))
        elif token.text == "x" and _could_be_times(found, at):
            ends_group = all(each.kind in _PARTING for each in found[at + 2 : at + 3])
            if not (after_name and after and after[0].kind is TokenType.NUMBER and ends_group):
                raise AmbiguousError(
                    'This x could be a Restore cube or "times". Write "restore", or leave it out.'
                )
        elif token.kind in (*_CUBE_KINDS, *_PARTING, TokenType.NUMBER):
            yield token
        elif token.kind not in (TokenType.CUBES, TokenType.TIMES, TokenType.TO):
            raise NotUnderstoodError(f"{quoted(token.text)} does not fit among cubes.")


def _could_be_times(found: list[Token], at: int) -> bool:
    """Whether an x stands between a number and a single terrain."""
    if not 0 < at < len(found) - 1:
        return False
    before, after = found[at - 1], found[at + 1]

    def is_one(token: Token) -> bool:
        return token.kind is TokenType.NAME or (
            token.kind is TokenType.LETTERS and len(token.text) == 1
        )

    if before.kind is TokenType.NUMBER:
        return after.kind is TokenType.NAME
    return is_one(before) and after.kind is TokenType.NUMBER and not after.glued


def _number_follows(group: list[Token], moment: Moment) -> bool | None:
    """Whether each number comes after its terrain, if the group itself shows that."""
    if group[-1].kind is TokenType.NUMBER:
        return True
    for token, following in pairwise(group):
        if token.kind is TokenType.NUMBER:
            cube = moment.cube_words.get(following.text, RESTORE)
            is_plural = following.text.endswith("s") and following.text != moment.rules.cube_name(
                cube
            )
            if token is group[0] or token.glued or (following.kind is TokenType.NAME and is_plural):
                return False
    return None


def _group(group: list[Token], usual: bool | None, moment: Moment) -> Handful:
    """The cubes between two commas. A number in the middle goes as the others in the line do."""
    follows = _number_follows(group, moment)
    follows = usual if follows is None else follows
    if follows is not None or all(token.kind is not TokenType.NUMBER for token in group):
        return _cubes(group, bool(follows), moment)
    one, other = (_cubes(group, way, moment) for way in (True, False))
    if one != other:
        raise AmbiguousError.between(moment.letters(one), moment.letters(other))
    return one


def _cubes(group: list[Token], number_follows: bool, moment: Moment) -> Handful:
    cubes: list[int] = []
    count = None
    for kind, word, _ in reversed(group) if number_follows else group:
        if kind is TokenType.NUMBER:
            if count is not None or int(word) > MOST_CUBES:
                raise NotUnderstoodError(f"{quoted(word)} does not fit among cubes.")
            count = int(word)
            continue
        named = [moment.cube_words[each] for each in ([word] if kind is TokenType.NAME else word)]
        if number_follows and count is not None and len(named) > 1:
            raise NotUnderstoodError(f"Put the {count} beside one terrain.")
        named = named[:1] * (1 if count is None else count) + named[1:]
        cubes, count = named + cubes if number_follows else cubes + named, None
    if count is not None:
        raise NotUnderstoodError(f"The {count} has no terrain.")
    return tuple(cubes)


def read_terrains(text: str, moment: Moment) -> Handful:
    """One terrain or several, however they are parted."""
    terrains = tuple(cube for handful in read_cubes(text, moment)[0] for cube in handful)
    if RESTORE in terrains:
        raise RefusedError("A Restore cube is no terrain.")
    return terrains


def read_tally(text: str, moment: Moment) -> list[int]:
    """How many of each terrain, from "rrf", "2 rivers" or "r=2". A dash is none."""
    text = text.strip(" ,;")
    (cubes, *_), signs = read_cubes("" if text in ("-", "–", "0") else text, moment, tally=True)
    if signs or RESTORE in cubes:
        raise RefusedError("Name only terrains here, with a number beside any that is repeated.")
    return [cubes.count(terrain) for terrain in range(len(moment.rules.terrains))]

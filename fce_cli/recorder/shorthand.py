"""Read one entry of the shorthand as moves."""

import re
from typing import NamedTuple

from fce_cli.game import moves
from fce_cli.game.round import Task
from fce_cli.game.rules import RESTORE
from fce_cli.reading.problems import quoted
from fce_cli.reading.spelling import as_cell
from fce_cli.reading.typography import visible
from fce_cli.recorder.amendments import read_adjust, read_award
from fce_cli.recorder.vocabulary import Moment, RefusedError, command_of

_CELL = r"([+-]?) ?([a-z][0-9]{1,4})(?![0-9])"
_CELLS = re.compile(rf"(?:[ ,]*{_CELL})+[ ,]*$", re.IGNORECASE | re.ASCII)
_PRICE = re.compile(r"([0-9]{1,4})? ?(.*)", re.DOTALL)
LONGEST_MOVE = 1000  # characters, which keeps a pasted page from stalling the patterns above


class Typed(NamedTuple):
    moves: list[moves.Move]  # none when the line only repeats the pick that was filled in
    forced: bool = False


class TypedMake(NamedTuple):
    cubes: int | None
    word: str
    at: tuple[str, ...]
    extras: tuple[str, ...]
    erased: tuple[str, ...]


def read_entry(line: str, moment: Moment) -> Typed:
    word, text = command_of(line, moment)
    if word == "note":
        if not text:
            raise RefusedError("A note needs its text, as in: note slow round")
        return Typed([moves.Note(text)])
    if word == "end":
        return Typed([moves.End(text or "by agreement")])
    if word == "award":
        return Typed([read_award(text, moment)])
    if len(line) > LONGEST_MOVE:
        raise RefusedError("That is too long for a move. Start it with: note")
    if word == "adjust":
        return Typed([read_adjust(text.rstrip("! "), moment)])

    player, text = _player_and_move(line, moment)
    forced, text = text.endswith("!"), " ".join(text.rstrip("! ").split())
    return Typed(_play(text, player, forced, moment), forced)


def _player_and_move(line: str, moment: Moment) -> tuple[int | None, str]:
    player, text = moment.named_player(visible(line).strip())
    return player, re.sub(r"(^|\s)#.*", "", text).strip()


def is_whole_draft(line: str, moment: Moment) -> bool:
    if command_of(line, moment)[0] not in ("", "draw"):
        return False
    return bool(re.search("[/|]", _player_and_move(line, moment)[1]))


def _play(text: str, player: int | None, forced: bool, moment: Moment) -> list[moves.Move]:
    state = moment.state
    word, rest = command_of(text, moment)
    if text[:4].lower() == "mark" and moment.find_terrain(text[4:]) is not None:
        word, rest = "mark", text[4:]
    if not text:
        raise RefusedError("There is no move here. Type ? for help.")
    if word == "mark":
        if not rest:
            raise RefusedError(f"Name the terrain to mark, as in: mark {moment.letters([0])}")
        return [moves.Mark(_mover(player, state.round.active, moment), moment.terrain(rest))]
    if text in ("-", "–") or (word == "pass" and not rest):
        return [moves.Pass(_mover(player, state.round.mover, moment))]
    if word not in ("", "draw"):
        raise RefusedError(f"{quoted(word)} does not fit here. Type ? for help.")
    if not word and re.search("[0-9]", text) and moment.find_terrain(text) is None:
        return [_make(text, player, moment)]
    if moment.game.map_only:
        moment.cubes(rest)
        raise RefusedError("This log tracks only the map: type Makes and marks, with their player.")
    if "/" in rest or "|" in rest:
        return _whole_draft(rest, player, moment)
    cubes = moment.cubes(rest)
    return [moves.Draw(cubes)] if word else _draw_or_pick(cubes, player, forced, moment)


def _mover(named: int | None, due: int, moment: Moment) -> int:
    if named is None and moment.game.map_only:
        raise RefusedError(f"Say who moved, as in: {moment.game.players[0]}: ...")
    return due if named is None else named


def split_make(text: str) -> TypedMake:
    """A Make's parts, none of them checked."""
    found = _CELLS.search(text)
    head, tail = (text[: found.start()], found[0]) if found else (text, "")
    cells = re.findall(_CELL, tail, re.IGNORECASE | re.ASCII)
    priced = _PRICE.fullmatch(head.strip())
    assert priced
    at, extras, erased = (
        tuple(as_cell(cell) for sign, cell in cells if sign == wanted) for wanted in ("", "+", "-")
    )
    return TypedMake(int(priced[1]) if priced[1] else None, priced[2], at, extras, erased)


def _make(text: str, player: int | None, moment: Moment) -> moves.Make:
    cubes, word, at, extras, erased = split_make(text)
    if not word and at:
        raise RefusedError(_no_terrain(at[0], moment))
    if (re.search("[0-9]", word) and moment.find_terrain(word) is None) or not word:
        example = f"{moment.letters([0])} c2 c1"
        raise RefusedError(f"{quoted(text)} is not a Make. Type a terrain, then cells: {example}")
    terrain = moment.terrain(word)
    if not at:
        raise RefusedError(f"A Make needs at least one cell, as in: {cubes or ''}{word} c4")
    if extras[1:]:
        raise RefusedError("A Make has one extra tile at most.")
    if erased and not moment.rules.terrains[terrain].sacrifice.erases:
        raise RefusedError(
            f'Tiles are erased only under "sacrifice: map". Drop -{erased[0].lower()}.'
        )
    mover = _mover(player, moment.state.round.mover, moment)
    return moves.Make(mover, terrain, cubes, at, extras[0] if extras else None, erased)


def _no_terrain(cell: str, moment: Moment) -> str:
    letter, number, typed = cell[0].lower(), cell[1:], cell.lower()
    terrain = moment.find_terrain(letter)
    if terrain is None:
        return f"Put the terrain before the cell, as in: {moment.letters([0])} {typed}"
    title = moment.rules.cube_title(terrain)
    return (
        f'"{typed}" could be the cell {cell} with no terrain (for {title}: "{letter} {typed}"), '
        f'or {title} for {number} cubes with no cell (type "{number}{letter}" and the cells).'
    )


def _draw_or_pick(
    cubes: tuple[int, ...], player: int | None, forced: bool, moment: Moment
) -> list[moves.Move]:
    state, previous = moment.state, moment.previous
    task, due = state.due().task, state.due().player
    draw_size = sum(moment.rules.draft)
    if not cubes:
        raise RefusedError("There is no move here. Type ? for help.")
    if RESTORE in cubes:
        return [moves.Draw(cubes)]
    if task is Task.PICK:
        if (
            player is None
            and len(cubes) == draw_size > len(state.round.offer)
            and state.round.drawn
        ):
            return [moves.Draw(cubes)]
        return [moves.Pick(due if player is None else player, cubes)]
    if (
        state.round.drafting
        and isinstance(previous, moves.Pick)
        and sorted(previous.cubes) == sorted(cubes)
        and player in (None, previous.player)
    ):
        return []
    if (
        len(cubes) == 1 < min(draw_size, sum(state.next_pouch()))
        and task is Task.TURN
        and not forced
    ):
        title = moment.rules.cube_title(cubes[0])
        raise RefusedError(f"A {title} Make needs a cell, as in: {moment.letters(cubes)} c4")
    return [moves.Draw(cubes) if player is None else moves.Pick(player, cubes)]


def _whole_draft(text: str, player: int | None, moment: Moment) -> list[moves.Move]:
    """Picks apart by `/`, or shares apart by `|`. They stand for the draw too, if it is not in."""
    round_ = moment.state.round
    if "|" in text and ("/" in text or text.count("|") > 1):
        raise RefusedError("Use / between picks, or one | between the two players' cubes.")
    parts = [moment.cubes(part) for part in re.split("[/|]", text)]
    shares = [tuple(cube for cube in part if cube != RESTORE) for part in parts]
    drawn = tuple(cube for part in parts for cube in part)
    played: list[moves.Move] = []
    if moment.state.due().task is Task.PICK and (round_.restore or RESTORE not in drawn):
        first = round_.picker() if "/" in text else round_.active
    else:
        first = round_.next_active()
        played.append(moves.Draw(drawn))
    first = first if player is None else player
    if "|" in text:
        return [*played, moves.Draft((shares[first], shares[1 - first]))]
    picks = [share for share in shares if share]
    if not (played or picks):
        raise RefusedError("There are no cubes here. Type ? for help.")
    return played + [moves.Pick(first ^ (at & 1), cubes) for at, cubes in enumerate(picks)]


def make_in_shorthand(move: moves.Make, moment: Moment) -> str:
    """A Make with its player and price, so that it reads the same in any position."""
    name = moment.game.players[move.player]
    price = move.price(moment.rules).cubes
    cells = [*move.at, *([f"+{move.extra}"] if move.extra else []), *(f"-{c}" for c in move.erased)]
    return f"{name}: {price}{moment.letters([move.terrain])} {' '.join(cells).lower()}"

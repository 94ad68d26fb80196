"""Read a move in shorthand, and say who made it and what kind it is if the line does not."""

import re
from collections.abc import Sequence

from fce_cli.game import moves
from fce_cli.game.round import Task
from fce_cli.game.rules import RESTORE
from fce_cli.reading.problems import quoted
from fce_cli.reading.typography import visible
from fce_cli.recorder.language.command_words import command_of
from fce_cli.recorder.language.vocabulary import (
    ASK_FOR_HELP,
    Moment,
    RefusedError,
    Typed,
    TypedMake,
    split_make,
)

Cubes = tuple[int, ...]
NO_MOVE = f"There is no move here. {ASK_FOR_HELP}"


def read_shorthand(line: str, moment: Moment) -> Typed:
    player, text = moment.named_player(visible(line).strip())
    text = without_comment(text)
    forced, text = text.endswith("!"), " ".join(text.rstrip("! ").split())
    return Typed(_play(text, player, forced, moment), forced)


def without_comment(text: str) -> str:
    return re.sub(r"(^|\s)#.*", "", text).strip()


def _play(text: str, player: int | None, forced: bool, moment: Moment) -> list[moves.Move]:
    word, rest = command_of(text, moment)
    if text[:4].lower() == "mark" and moment.find_terrain(text[4:]) is not None:
        word, rest = "mark", text[4:]
    if not text:
        raise RefusedError(NO_MOVE)
    if word == "mark":
        return [mark(moment.terrain(rest) if rest else None, player, moment)]
    if text in ("-", "–") or (word == "pass" and not rest):
        return [moves.Pass(mover(player, moment))]
    if word not in ("", "draw"):
        raise RefusedError(f"{quoted(word)} does not fit here. {ASK_FOR_HELP}")
    if not word and re.search("[0-9]", text) and moment.find_terrain(text) is None:
        return [_make(text, player, forced, moment)]
    parts = [moment.cubes(part) for part in re.split("[/|]", rest)]
    check_tracked(moment)
    if parts[1:]:
        return whole_draft(parts, re.findall("[/|]", rest), player, moment)
    return [moves.Draw(parts[0])] if word else draw_or_pick(parts[0], player, forced, moment)


def check_tracked(moment: Moment) -> None:
    if moment.game.map_only:
        raise RefusedError("This log tracks only the map: type Makes and marks, with their player.")


def mover(named: int | None, moment: Moment, due: int | None = None) -> int:
    if named is not None:
        return named
    if moment.mover is not None and (due is None or moment.game.map_only):
        return moment.mover
    if moment.game.map_only:
        raise RefusedError(f"Say who moved, as in: {moment.game.players[0]}: ...")
    return moment.state.round.mover if due is None else due


def mark(terrain: int | None, player: int | None, moment: Moment) -> moves.Mark:
    if terrain is None:
        raise RefusedError(f"Name the terrain to mark, as in: mark {moment.letters([0])}")
    return moves.Mark(mover(player, moment, moment.state.round.active), terrain)


def _make(text: str, player: int | None, forced: bool, moment: Moment) -> moves.Make:
    typed = split_make(text)
    word = typed.word
    if not word and typed.at:
        raise RefusedError(_no_terrain(typed.at[0], moment))
    if (re.search("[0-9]", word) and moment.find_terrain(word) is None) or not word:
        example = f"{moment.letters([0])} c2 c1"
        raise RefusedError(f"{quoted(text)} is not a Make. Type a terrain, then cells: {example}")
    prices = moment.rules.terrains[moment.terrain(word)].prices
    counts_tiles = word[1:] and typed.cubes == len(typed.at)  # as in "2 rivers c2 c1"
    if counts_tiles and not (forced or prices.find(typed.cubes, 0).tiles):
        typed = typed._replace(cubes=None)
    return make(typed, player, moment)


def make(typed: TypedMake, player: int | None, moment: Moment) -> moves.Make:
    cubes, word, at, extras, erased = typed
    terrain = moment.terrain(word)
    if not at:
        raise RefusedError(f"A Make needs at least one cell, as in: {cubes or ''}{word} c4")
    if extras[1:]:
        raise RefusedError("A Make has one extra tile at most.")
    if erased and not moment.rules.terrains[terrain].sacrifice.erases:
        raise RefusedError(
            f'Tiles are erased only under "sacrifice: map". Drop -{erased[0].lower()}.'
        )
    extra = extras[0] if extras else None
    return moves.Make(mover(player, moment), terrain, cubes, at, extra, erased)


def _no_terrain(cell: str, moment: Moment) -> str:
    letter, number, typed = cell[0].lower(), cell[1:], cell.lower()
    terrain = moment.find_terrain(letter)
    if terrain is None:
        return f"Name the terrain too, as in: {moment.letters([0])} {typed}"
    title = moment.rules.cube_title(terrain)
    return (
        f'"{typed}" could be the cell {cell} with no terrain (for {title}: "{letter} {typed}"), '
        f'or {title} for {number} cubes with no cell (type "{number}{letter}" and the cells).'
    )


def already_picked(cubes: Cubes, player: int | None, moment: Moment) -> bool:
    """Whether these are the last pick, which the recorder fills in."""
    previous = moment.previous
    return (
        moment.state.round.drafting
        and moment.state.due().task is not Task.PICK
        and isinstance(previous, moves.Pick)
        and sorted(previous.cubes) == sorted(cubes)
        and player in (None, previous.player)
    )


def draw_or_pick(
    cubes: Cubes, player: int | None, forced: bool, moment: Moment
) -> list[moves.Move]:
    state = moment.state
    task, due = state.due().task, state.due().player
    draw_size = sum(moment.rules.draft)
    if not cubes:
        raise RefusedError(NO_MOVE)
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
    if already_picked(cubes, player, moment):
        return []
    too_few = len(cubes) < min(draw_size, sum(state.next_pouch()))
    if len(set(cubes)) == 1 and too_few and task is Task.TURN and not forced:
        title, letter = moment.rules.cube_title(cubes[0]), moment.letters(cubes[:1])
        raise RefusedError(f"A {title} Make needs a cell, as in: {letter} c4")
    return [moves.Draw(cubes) if player is None else moves.Pick(player, cubes)]


def whole_draft(
    parts: Sequence[Cubes], signs: Sequence[str], player: int | None, moment: Moment
) -> list[moves.Move]:
    """Picks apart by `/`, or shares apart by `|`. They stand for the draw too, if it is not in."""
    round_, in_shares = moment.state.round, "|" in signs
    if in_shares and signs[1:]:
        raise RefusedError("Use / between picks, or one | between the two players' cubes.")
    shares = [tuple(cube for cube in part if cube != RESTORE) for part in parts]
    drawn = tuple(cube for part in parts for cube in part)
    played: list[moves.Move] = []
    picking = moment.state.due().task is Task.PICK and (round_.restore or RESTORE not in drawn)
    if picking or (round_.unknown and round_.drafting and not round_.picks):
        first = round_.active if in_shares else round_.picker()
    else:
        first = round_.next_active()
        played.append(moves.Draw(drawn))
    first = first if player is None else player
    if in_shares:
        return [*played, moves.Draft((shares[first], shares[1 - first]))]
    picks = [share for share in shares if share]
    if not (played or picks):
        raise RefusedError(f"There are no cubes here. {ASK_FOR_HELP}")
    return played + [moves.Pick(first ^ (at & 1), cubes) for at, cubes in enumerate(picks)]

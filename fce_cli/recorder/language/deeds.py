"""A deed: its word or its name, and then its parts in order, less any that the rest settles."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from fce_cli.english import listing
from fce_cli.game.deeds.deed import Deed, PartError
from fce_cli.game.deeds.every import deeds_in
from fce_cli.game.table.kinds import Part, PartType, parts_of
from fce_cli.reading.spelling import as_integer, name_key
from fce_cli.recorder.core.judging import RefusedError
from fce_cli.recorder.language.cubes import read_terrains
from fce_cli.recorder.language.moment import AmbiguousError, Moment
from fce_cli.recorder.language.moves import parts_of_line, without_preamble
from fce_cli.recorder.language.tokens import LONGEST_MOVE
from fce_cli.recorder.language.writing import move_line
from fce_cli.recorder.requests import Play
from fce_cli.views.rules.cheatsheet import deed_form

_MOST_WORDS = 24


class Start(NamedTuple):
    """A way in which a line starts as a deed does."""

    kind: type[Deed]
    player: int | None
    rest: str  # with any name
    by_key: bool  # which nothing else starts with


def starts(line: str, moment: Moment) -> list[Start]:
    if not deeds_in(moment.rules):
        return []
    text, found = without_preamble(line[:LONGEST_MOVE]), []
    subjects = [(None, text), *((who, rest) for who, _, rest in moment.leading_names(text))]
    for kind in deeds_in(moment.rules):
        titles = [name_key(title) for title in kind.titles(moment.rules)]
        for player, said in subjects:
            first, _, rest = said.partition(" ")
            word = name_key(first).removesuffix(":")
            if word in (kind.key, f"{kind.key}s", kind.verb, f"{kind.verb}s"):
                found.append(Start(kind, player, rest, word == kind.key))
            if any(re.match(rf"{re.escape(title)}s?(?!\w)", name_key(said)) for title in titles):
                found.append(Start(kind, player, said, False))
    return found


def read_deed(found: Sequence[Start], moment: Moment) -> Play:
    """Of several readings, one that fits the rules wins, and then one that leaves out least."""
    ranked: list[tuple[tuple[bool, int], Play]] = []
    for kind, player, rest, _ in found:
        text, note, forced = parts_of_line(rest, moment)
        mover = moment.whose(player, moment.state.round.mover)
        for said in dict.fromkeys((text, text.rpartition(": ")[0])):  # the echo adds its outcome
            for move, given in _readings(kind, mover, said, moment):
                fits = not move.misfit(moment.rules)
                ranked.append(
                    ((fits, 0 if fits else given), Play([move], forced, note, player is not None))
                )
    if not ranked:
        _ask_for_last_part(found[0], moment)
        kind = found[0].kind
        titles = listing(kind.titles(moment.rules), "or")
        raise RefusedError(f'For {titles}, type: {deed_form(kind)}. "options" has examples.')
    best = max(rank for rank, _ in ranked)
    play, *others = (play for rank, play in ranked if rank == best)
    if other := next((each for each in others if each.moves != play.moves), None):
        raise AmbiguousError.between(
            *(move_line(it.moves[0], moment, True) for it in (play, other))
        )
    return play


def _ask_for_last_part(start: Start, moment: Moment) -> None:
    """If all that the line lacks is a rival or a terrain."""
    text = parts_of_line(start.rest, moment)[0]
    mover = moment.whose(start.player, moment.state.round.mover)
    choices = {
        "rival": [moment.short_name(seat) for seat in moment.rules.seating.rivals[mover]],
        "terrain": [kind.letter.lower() for kind in moment.rules.terrains],
    }
    for what, words in choices.items():
        fitting = [
            f'"{text} {word}"'
            for word in words
            for move, _ in _readings(start.kind, mover, f"{text} {word}", moment)
            if not move.misfit(moment.rules)
        ]
        if lines := list(dict.fromkeys(fitting))[:3]:
            raise AmbiguousError(f"Say which {what}, as in {listing(lines, 'or')}.")


def _readings(
    kind: type[Deed], player: int, text: str, moment: Moment
) -> Iterator[tuple[Deed, int]]:
    """Each with how many of its parts were given."""
    words, parts = text.split(), parts_of(kind)[1:]
    leads = {each.lead for each in parts if each.lead}
    for given in (
        _shared_out(kind, parts, words, leads, moment) if len(words) <= _MOST_WORDS else ()
    ):
        with suppress(PartError):
            move = kind(player, **given).settled(moment.rules)
            yield move.checked(moment.rules), len(given)


def _shared_out(
    kind: type[Deed], parts: Sequence[Part], words: list[str], leads: set[str], moment: Moment
) -> Iterator[dict[str, Any]]:
    """Each way to give the words to the parts, in order. A lead such as "for" starts its own."""
    if not parts:
        if not words:
            yield {}
        return
    part, *later = parts
    if part.optional:
        yield from _shared_out(kind, later, words, leads, moment)
    start = int(bool(words) and name_key(words[0]) == part.lead)
    for end in range(start + 1, len(words) + 1):
        if name_key(words[end - 1]) in leads and part.holds not in (PartType.NAME, PartType.PLAYER):
            return
        with suppress(RefusedError):
            value = _value(kind, part, " ".join(words[start:end]).rstrip(",:"), moment)
            for rest in _shared_out(kind, later, words[end:], leads, moment):
                yield {part.name: value, **rest}


def _value(kind: type[Deed], part: Part, text: str, moment: Moment) -> Any:
    found: Sequence[Any]
    match part.holds:
        case PartType.PLAYER:
            found = moment.players_called(text)
        case PartType.TERRAIN:
            found = read_terrains(text, moment)
        case PartType.CUBES:
            found = [cubes] if (cubes := read_terrains(text, moment)) else []
        case PartType.CELL:
            found = [moment.cell(text)]
        case PartType.CELLS:
            found = [tuple(moment.cell(it) for it in re.split(r",? (?:and )?", text))]
        case PartType.COUNT | PartType.POINTS:
            found = [number] if isinstance(number := as_integer(text), int) else []
        case PartType.TEXT:
            found = [text]
        case PartType.NAME:
            titles, typed = kind.titles(moment.rules), name_key(text)
            found = [it for it in titles if typed == name_key(it)]
            found = found or [it for it in titles if typed == f"{name_key(it)}s"]
    if len(found) != 1:
        raise RefusedError(text)
    return found[0]

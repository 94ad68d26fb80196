"""Read awards, adjustments and counts of the cubes."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from fce_cli.english import listing
from fce_cli.game.rules.ranges import Range, range_between
from fce_cli.game.table.moves import Adjust, Award
from fce_cli.reading.problems import quoted
from fce_cli.reading.spelling import as_integer, name_key
from fce_cli.recorder.core.judging import RefusedError
from fce_cli.recorder.language.cubes import read_tally
from fce_cli.recorder.language.moment import AmbiguousError, Moment
from fce_cli.recorder.language.tokens import LONGEST_MOVE

# How sure it is that a word in a count is a player's name.
_FIRST_WHOLE_NAME, _SHORTENED_LIKE_THE_FIRST, _LATER_WHOLE_NAME = 1, 2, 4
_ADJUST_FORMS = (
    "Type: adjust NAME river=3, adjust NAME rank river=1, adjust NAME bonus e5, "
    "adjust h5=forest, adjust discard river=2, or adjust range c5 e5"
)
_RANKS = ("dominion", "rank", "ranks")


def read_award(text: str, moment: Moment) -> Award:
    """A name may itself hold numbers, so the points are the first number after a player."""
    words = list(re.finditer(r"\S+", text[:200]))
    readings = [
        (text[: word.start()].strip().removesuffix(":"), points, text[word.end() :].strip())
        for word in words[1:]
        if isinstance(points := as_integer(word[0]), int)
    ]
    if not readings:
        raise RefusedError(
            "Type the player, the points and why, as in: award luna 4 longest Swamp",
            code="award-form",
        )
    names = [name_key(name) for name in moment.game.players]
    name, points, reason = next((r for r in readings if name_key(r[0]) in names), readings[0])
    return Award(moment.player(name), points, reason)


def read_adjust(text: str, moment: Moment) -> Adjust:
    if len(text) > LONGEST_MOVE:
        raise RefusedError(_ADJUST_FORMS)
    text = " ".join(text.rstrip("! ").split())
    if ends := re.fullmatch(r"range[ =]+(\w+)(?:[ ,]+(\w+))?", text, re.IGNORECASE):
        return Adjust(range=read_range(ends[1], ends[2] or ends[1], moment))
    if claim := re.fullmatch(r"(.+?):? bonus(?: cells?)?[ =]+([^=]+)", text, re.IGNORECASE):
        return Adjust(bonus=_claims(moment.player(claim[1]), claim[2], moment))

    if re.match(r"[a-z][0-9]+ ?=", text, re.IGNORECASE):
        tiles = {
            moment.cell(name): _tile(word, moment)
            for name, word in re.findall(r"(\w+) ?= ?(.*?)(?=[ ,]+\w+ ?=|$)", text)
        }
        return Adjust(cells=tuple(tiles.items()))

    owner, counts = _counts(text, moment)
    if owner.casefold() == "discard":
        return Adjust(discard=tuple(counts.items()))
    name, _, kind = owner.rpartition(" ")
    short_for_name = kind.casefold() not in ("dominion", "supply") and moment.players_called(owner)
    if not name or short_for_name or kind.casefold() not in (*_RANKS, "supply", "cubes"):
        name, kind = owner, "supply"
    player = moment.player(name if moment.players_called(name) else name.removesuffix(":"))
    given = tuple((player, terrain, count) for terrain, count in counts.items())
    return Adjust(dominion=given) if kind.casefold() in _RANKS else Adjust(supply=given)


def read_range(one: str, other: str, moment: Moment) -> Range:
    grid, one, other = moment.rules.grid, moment.cell(one), moment.cell(other)
    found = range_between(grid, grid.cells[one], grid.cells[other])
    if not found:
        raise RefusedError(f"{one} and {other} are not in a straight line.")
    return found


def _tile(word: str, moment: Moment) -> int | None:
    return None if name_key(word) in ("empty", ".") else moment.terrain(word)


def _claims(player: int, text: str, moment: Moment) -> tuple[tuple[int, str], ...]:
    rules, cells = moment.rules, [moment.cell(word) for word in re.findall(r"\w+", text)]
    bonus = rules.grid.names(rules.bonus_cells)
    if not cells or not set(cells) <= set(bonus):
        raise RefusedError(f"{quoted(text)} is no bonus cell. Those are {listing(bonus)}.")
    return tuple((player, cell) for cell in dict.fromkeys(cells))


def _counts(text: str, moment: Moment) -> tuple[str, dict[int, int]]:
    """What comes before the first `terrain=N`, and all of those."""
    *parts, leftover = re.split(r" ?= ?([0-9]{1,9})\b[ ,]*", text)
    if leftover or not parts or " " not in parts[0]:
        raise RefusedError(_ADJUST_FORMS)
    spaces = [space.start() for space in re.finditer(" ", parts[0])]
    at = next((at for at in spaces if moment.find_terrain(parts[0][at:]) is not None), spaces[-1])
    owner, parts[0] = parts[0][:at], parts[0][at:]
    pairs = zip(parts[::2], parts[1::2], strict=True)
    return owner, {moment.terrain(word): int(count) for word, count in pairs}


def read_adjusted(text: str, moment: Moment) -> Adjust:
    """An adjustment as the echo tells it, such as "supply Sol river = 3; cells H5 = forest"."""
    names = "|".join(map(re.escape, sorted(moment.game.players, key=len, reverse=True)))
    setting = re.compile(
        rf"(?:(supply|dominion|bonus) ({names})|(discard|cells|range)) ?(.*?) = ([^;]*)(?:; |$)"
    )
    move, at = Adjust(), 0
    while at < len(text):
        if not (found := setting.match(text, at)):
            raise RefusedError(_ADJUST_FORMS)
        kind, key, value, at = found[1] or found[3], found[4], found[5], found.end()
        player, number = moment.player(found[2]) if found[2] else 0, as_integer(value)
        if kind == "bonus":
            move.bonus += _claims(player, value, moment)
        elif kind == "range":
            move.range = read_range(value.split(" to ")[0], value.split(" to ")[-1], moment)
        elif kind == "cells":
            move.cells += ((moment.cell(key), _tile(value, moment)),)
        elif not isinstance(number, int) or number < 0:
            raise RefusedError(f"{quoted(value)} is not a count.")
        elif kind == "discard":
            move.discard += ((moment.terrain(key), number),)
        elif kind == "supply":
            move.supply += ((player, moment.terrain(key), number),)
        else:
            move.dominion += ((player, moment.terrain(key), number),)
    move.counts_cubes = len({player for player, _, _ in move.supply}) == moment.rules.seats
    return move


def read_count(text: str, moment: Moment) -> Adjust:
    readings = list(_holdings(text.rstrip("! ")[:LONGEST_MOVE], moment))
    if not readings:
        some = moment.letters([0, 0, len(moment.rules.terrains) - 1])
        rest = (f"{moment.short_name(seat)} -" for seat in moment.rules.seating.rivals[0])
        example = f"count {moment.short_name(0)} {some} {' '.join(rest)}"
        raise RefusedError(f"Give each player's cubes, or - for none: {example}")
    surest = max(sureness for sureness, _ in readings)
    held, *others = (each for sureness, each in readings if sureness == surest)
    if other := next((each for each in others if each != held), None):
        raise AmbiguousError.between(_count_line(held, moment), _count_line(other, moment))
    if 1 < len(held) < moment.rules.seats:
        lacking = listing(name for seat, name in enumerate(moment.game.players) if seat not in held)
        raise RefusedError(f"This count lacks {lacking}. Add their cubes, or - for none.")
    supply = tuple(
        (player, terrain, count)
        for player in sorted(held)
        for terrain, count in enumerate(held[player])
    )
    return Adjust(supply=supply, counts_cubes=len(held) == moment.rules.seats)


def _holdings(
    text: str, moment: Moment, earlier: Sequence[int] = (), first: str = ""
) -> Iterator[tuple[int, dict[int, list[int]]]]:
    """Each reading, with how sure it is. The start of a later name could also be cubes."""
    for player, name, rest in moment.leading_names(text):
        if player in earlier:
            continue
        if moment.is_whole_name(name):
            sureness = _LATER_WHOLE_NAME if earlier else _FIRST_WHOLE_NAME
        elif earlier and len(name) >= len(first):
            sureness = _SHORTENED_LIKE_THE_FIRST
        else:
            sureness = 0
        with suppress(RefusedError):
            yield sureness, {player: _held(rest, moment)}
        for gap in re.finditer(" +", rest):
            for later, others in _holdings(
                rest[gap.end() :], moment, (*earlier, player), first or name
            ):
                with suppress(RefusedError):
                    yield sureness + later, {player: _held(rest[: gap.start()], moment)} | others


def _held(text: str, moment: Moment) -> list[int]:
    if not text:
        raise RefusedError("The cubes are missing.")
    return read_tally(re.sub(r"^(has|have|holds?) ", "", text, flags=re.IGNORECASE), moment)


def _count_line(held: dict[int, list[int]], moment: Moment) -> str:
    words = ["count"]
    for player, counts in held.items():
        cubes = [terrain for terrain, count in enumerate(counts) for _ in range(count)]
        words += moment.short_name(player), moment.letters(cubes) or "-"
    return " ".join(words)

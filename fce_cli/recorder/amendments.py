"""The shorthand for awards and adjustments."""

import re

from fce_cli.game.mountain_range import range_between
from fce_cli.game.moves import Adjust, Award
from fce_cli.reading.problems import quoted
from fce_cli.reading.spelling import as_cell, as_integer, name_key
from fce_cli.recorder.vocabulary import Moment, RefusedError

_ADJUST_FORMS = (
    "Type: adjust NAME river=3, adjust NAME dominion river=1, adjust h5=forest, "
    "adjust discard river=2, or adjust range c5 e5"
)


def read_award(text: str, moment: Moment) -> Award:
    """A name may itself hold numbers, so the points are the first number after a player."""
    words = list(re.finditer(r"\S+", text[:200]))
    readings = [
        (text[: word.start()].strip().removesuffix(":"), points, text[word.end() :].strip())
        for word in words[1:]
        if isinstance(points := as_integer(word[0]), int)
    ]
    if not readings:
        raise RefusedError("Type the player, the points and why, as in: award luna 4 longest Swamp")
    names = [name_key(name) for name in moment.game.players]
    name, points, reason = next((r for r in readings if name_key(r[0]) in names), readings[0])
    return Award(moment.player(name), points, reason)


def read_adjust(text: str, moment: Moment) -> Adjust:
    text = " ".join(text.split())
    if ends := re.fullmatch(r"range[ =]+(\w+)(?:[ ,]+(\w+))?", text, re.IGNORECASE):
        one, other = (_cell(name or ends[1], moment) for name in ends.groups())
        cells = moment.rules.grid.cells
        found = range_between(moment.rules.grid, cells[one], cells[other])
        if not found:
            raise RefusedError(f"{one} and {other} are not in a straight line.")
        return Adjust(range=found)

    if re.match(r"[a-z][0-9]+ ?=", text, re.IGNORECASE):
        tiles = {
            _cell(name, moment): None if name_key(word) in ("empty", ".") else moment.terrain(word)
            for name, word in re.findall(r"(\w+) ?= ?(.*?)(?=[ ,]+\w+ ?=|$)", text)
        }
        return Adjust(cells=tuple(tiles.items()))

    owner, counts = _counts(text, moment)
    if owner.casefold() == "discard":
        return Adjust(discard=tuple(counts.items()))
    name, _, kind = owner.rpartition(" ")
    if not name or kind.casefold() not in ("dominion", "supply"):
        name, kind = owner, "supply"
    player = moment.player(name if moment.players_called(name) else name.removesuffix(":"))
    given = tuple((player, terrain, count) for terrain, count in counts.items())
    return Adjust(dominion=given) if kind.casefold() == "dominion" else Adjust(supply=given)


def _cell(word: str, moment: Moment) -> str:
    if as_cell(word) not in moment.rules.grid.cells:
        raise RefusedError(f"The map has no cell {quoted(word)}.")
    return as_cell(word)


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

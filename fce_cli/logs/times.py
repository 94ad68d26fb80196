"""How long a game took, from its moves' times."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

_HOUR = 3600
_OPENING_MOVES = 6  # a draw, its picks and a Make


def timed(entries: Sequence[Mapping[str, Any]]) -> list[tuple[int, int]]:
    """The index and seconds of each move that has a time."""
    found = []
    for index, entry in enumerate(entries):
        if "time" in entry:
            hours, minutes, seconds = map(int, entry["time"].split(":"))
            found.append((index, hours * _HOUR + minutes * 60 + seconds))
    return found


def of_day(entries: Sequence[Mapping[str, Any]]) -> int | None:
    """The first timed move's index, if its time is too late for a playing time."""
    index = next((index for index, entry in enumerate(entries) if "time" in entry), None)
    if index is None:
        return None
    hours = int(entries[index]["time"].partition(":")[0])
    at_the_start = index < _OPENING_MOVES and any("time" in later for later in entries[index + 1 :])
    return index if hours >= (1 if at_the_start else 6) else None


def playing_seconds(entries: Sequence[Mapping[str, Any]]) -> int | None:
    times = timed(entries)
    if of_day(entries) is None:
        return times[-1][1] if times else None
    if times[0][0] >= _OPENING_MOVES or len(times) < 2:
        return None
    # Midnight, or one o'clock on a twelve-hour clock, sets the time back by most of a day.
    gaps = [after - before for (_, before), (_, after) in pairwise(times)]
    return sum(gap % (12 * _HOUR) if gap < -_HOUR else gap for gap in gaps)

"""The order in which versions were played, from dates and names that may be slipshod."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import groupby, pairwise

from fce_cli.analysis.groups import Group
from fce_cli.english import listing
from fce_cli.reading.spelling import natural
from fce_cli.rulesets.versions import own_name

_STRAY_DAYS = 300  # from any other game, which a mistyped year would give
_UNDATED = "undated"  # sorts after every date


def in_order(groups: Sequence[Group]) -> list[Group]:
    """Real games first, and by date. Numbered names, such as v9 and v10, outrank the dates."""
    ordered, places = _by_date(groups), defaultdict(list)
    for place, group in enumerate(ordered):
        places[_series(group)].append(place)
    for taken in places.values():
        numbered = sorted((ordered[at] for at in taken), key=lambda it: natural(_name(it)))
        for place, group in zip(taken, numbered, strict=True):
            ordered[place] = group
    return ordered


def doubts(groups: Sequence[Group]) -> Iterator[str]:
    """Where the order is a guess."""
    strays = _strays(groups)
    for _, kind in groupby(in_order(groups), key=Group.games):
        alike = list(kind)
        if len({group.name for group in alike}) < 2:
            continue
        days = [_first_day(group, strays) for group in alike]
        for day in sorted(strays & {day for group in alike for day in _days(group)}):
            yield f"No other game is dated near {day}. If that is a slip, mend the log's date."
        undated = dict.fromkeys(it.name for it in alike if not _days(it))
        by_number = len({_series(group) for group in alike}) == 1
        if undated and not (by_number and alike[0].source == "simulated"):
            yield f"No log of {listing(undated)} has a date, so the versions' order is a guess."
        for (one, day), (other, later) in pairwise(zip(alike, days, strict=True)):
            if _UNDATED in (day, later) or one.name == other.name:
                continue
            if day > later:
                yield f"{one.name} is put before {other.name} by its name, but is dated later."
            elif day == later and _series(one) != _series(other):
                yield (
                    f"{one.name} and {other.name} began on one day, "
                    "so their order is a guess from the files' names."
                )


def _name(group: Group) -> str:
    return own_name(group.rules) or ""


def _series(group: Group) -> object:
    """Equal for versions whose names differ only in their numbers."""
    stem = re.sub(r"[\W_]*\d+", "", _name(group).casefold())
    return (group.games(), stem) if _name(group) and not group.played_under else id(group.tally)


def _days(group: Group) -> list[str]:
    return sorted(group.chronicle.days) if group.chronicle else []


def _strays(groups: Sequence[Group]) -> set[str]:
    days = sorted({day for group in groups for day in _days(group)})
    far = [
        (date.fromisoformat(later) - date.fromisoformat(day)).days > _STRAY_DAYS
        for day, later in pairwise(days)
    ]
    if all(far):
        return set()
    sides = pairwise([True, *far, True])
    return {day for day, gaps in zip(days, sides, strict=True) if all(gaps)}


def _first_day(group: Group, strays: set[str]) -> str:
    return min(set(_days(group)) - strays or _days(group), default=_UNDATED)


def _by_date(groups: Sequence[Group]) -> list[Group]:
    strays = _strays(groups)
    return sorted(
        groups,
        key=lambda group: (
            group.source != "table",
            group.games(),
            _first_day(group, strays),
            group.chronicle.first_file if group.chronicle else (),
        ),
    )

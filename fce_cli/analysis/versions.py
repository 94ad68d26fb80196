"""The groups as versions of a game: in the order they were played, each beside the one before."""

from collections.abc import Sequence
from typing import NamedTuple

from fce_cli.analysis.comparison import Difference, compare, games_to_tell
from fce_cli.analysis.figures import Figure
from fce_cli.analysis.forced import forced
from fce_cli.analysis.groups import Group
from fce_cli.analysis.intervals import RISK
from fce_cli.analysis.order import in_order

RATING = Figure("rating", "Results", "Rating", scale=(1.0, 5.0))
_WATCHED = ("rating", "first_player_wins", "blocked", "rounds", "minutes", "margin")


class Version(NamedTuple):
    group: Group
    before: Group | None = None
    differences: Sequence[Difference] = ()
    # If nothing clearly moved: the main figure that is nearest to it, and the games that it needs.
    nearest: tuple[Difference, int] | None = None


def versions(groups: Sequence[Group]) -> list[Version]:
    ordered = in_order(groups)
    earlier = [_before(group, ordered[:at]) for at, group in enumerate(ordered)]
    risk = RISK / max(1, len(earlier) - earlier.count(None))
    return [
        _compared(group, before, risk) if before else Version(group)
        for group, before in zip(ordered, earlier, strict=True)
    ]


def _before(group: Group, earlier: Sequence[Group]) -> Group | None:
    others = [
        other
        for other in earlier
        if other.games() == group.games() and other.called() != group.called()
    ]
    alike = [other for other in others if other.labels == group.labels]
    alike = [other for other in alike if other.rules.seats == group.rules.seats] or alike
    return (alike or others)[-1] if others else None


def _compared(group: Group, before: Group, risk: float) -> Version:
    assert group.chronicle and before.chronicle
    ratings = (RATING, before.chronicle.ratings, group.chronicle.ratings)
    differences = compare(before, group, risk, [ratings])
    by_rule = forced(before, group)
    free = [each for each in differences if not by_rule.moves(each.figure)]
    if any(each.clear for each in free):
        return Version(group, before, differences)
    level = 1 - risk / len(differences)
    needs = [
        (each, games)
        for each in free
        if each.figure.key in _WATCHED and (games := games_to_tell(each, level))
    ]
    return Version(group, before, differences, min(needs, key=lambda pair: pair[1], default=None))

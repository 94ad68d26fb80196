"""The figures that a rule change moves by itself, however people play."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fce_cli.analysis.comparison import Difference, difference
from fce_cli.analysis.figures import Figure
from fce_cli.analysis.groups import Group
from fce_cli.analysis.intervals import RISK
from fce_cli.game.play.endings import ROUNDS
from fce_cli.rulesets.changes import settings_changed
from fce_cli.rulesets.lines import by_name, lines_of

# What follows is a figure's key, or the start of several.
_TOTALS = ("high_score", "low_score", "share.")
_WITH_LENGTH = (
    *(*_TOTALS, "points.", "makes.", "value.", "minutes", "settled", "lead_changes", "blocked"),
    *("skips", "overwrites", "new_ranges", "islands", "round_regions", "forced_passes"),
)
# For the last parts of a rule's key: what it sets, and what follows from that.
_FORCES = {
    ("bonus_cell", "cells"): ("points.bonus_cells", _TOTALS),
    ("energy", "energy_cube", "marks"): ("points.energy", _TOTALS),
    ("dominion", "tie", "runner_up", "rank"): ("points.dominion", (*_TOTALS, "points.shapes")),
    ("island_bonus", "round_bonus"): ("points.shapes", _TOTALS),
    ("points", "beside", "counts"): ("value.{terrain}", (*_TOTALS, "points.dominion")),
    ("cubes",): ("makes.{terrain}", ("value.{terrain}",)),
    ("tiebreak",): ("draws", ()),
}


class Forced(NamedTuple):
    direct: tuple[str, ...]
    following: tuple[str, ...]

    def sets(self, figure: Figure) -> bool:
        return figure.key in self.direct

    def moves(self, figure: Figure) -> bool:
        return self.sets(figure) or figure.key.startswith(self.following)


def forced(before: Group, after: Group) -> Forced:
    found = list(_forces(before, after))
    return Forced(
        tuple(direct for direct, _ in found), tuple(key for _, keys in found for key in keys)
    )


def aimed_at(before: Group, after: Group, differences: Sequence[Difference]) -> list[Difference]:
    """The figures that the change sets. They are known beforehand, so need no wider interval."""
    by_rule = forced(before, after)
    return [
        difference(it.figure, before, after, 1 - RISK)
        for it in differences
        if by_rule.sets(it.figure)
    ]


def _forces(before: Group, after: Group) -> Iterator[tuple[str, tuple[str, ...]]]:
    limit_was_reached = before.tally.endings[ROUNDS.key] or after.tally.endings[ROUNDS.key]
    if before.rules.last_round != after.rules.last_round and limit_was_reached:
        yield "rounds", _WITH_LENGTH
    if before.rules.when_blocked.opens != after.rules.when_blocked.opens:
        yield "blocked", ()
    if before.rules.draft != after.rules.draft:  # a longer draft has later picks
        yield "pick", ("pick.",)
    old, new = (by_name(lines_of(group.rules.settings)) for group in (before, after))
    yield from ((f"points.line.{it}", _TOTALS) for it in old | new if old.get(it) != new.get(it))
    for key, _, _ in settings_changed(before.rules, after.rules):
        steps = key.split(".")
        terrain, steps = (steps[1], steps[2:]) if steps[0] == "terrains" else ("", steps)
        name = next(step for step in steps if step != "scoring")
        for names, (direct, following) in _FORCES.items():
            if name in names:
                keys = [each.replace("{terrain}", terrain) for each in (direct, *following)]
                yield keys[0], tuple(keys[1:])

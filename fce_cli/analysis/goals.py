"""What a sweep or a search aims at, and how far some games are from it."""

from collections.abc import Sequence
from math import hypot, isfinite
from typing import NamedTuple

from fce_cli.analysis.figures import MEAN, Figure, figures_for
from fce_cli.analysis.groups import Group
from fce_cli.analysis.intervals import LEVEL, Estimate
from fce_cli.game.rules.ruleset import Rules
from fce_cli.reading.problems import did_you_mean, nearest, quoted
from fce_cli.reading.spelling import name_key

_LEVEL = "level"
_EXAMPLES = (
    "For example, rounds=15 aims at a game of 15 rounds, and blocked=0 at no blocked maps. "
    "The manual's page on figures lists them all."
)


class Distance(NamedTuple):
    value: float
    doubt: float  # half of its 95% interval

    def clearly_beyond(self, other: "Distance") -> bool:
        return self.value - other.value > hypot(self.doubt, other.doubt)


class Goal(NamedTuple):
    figure: Figure
    target: float | None  # None, to make a figure level across the terrains

    @classmethod
    def parse(cls, typed: str, rule_sets: list[Rules], more: Sequence[Figure] = ()) -> "Goal":
        key, _, wanted = map(name_key, typed.partition("="))
        figures = {name_key(each.key): each for rules in rule_sets for each in figures_for(rules)}
        figures |= {each.key: each for each in more}
        del figures["minutes"]  # bots take none
        if key == _LEVEL:
            kinds = {each.key.split(".")[0]: each for each in figures.values() if each.of_terrain}
            if wanted not in kinds:
                hint = did_you_mean(wanted, kinds)
                raise ValueError(f"{quoted(wanted)} is no figure of a terrain. {hint}")
            name = f"{kinds[wanted].section}: spread"
            return cls(Figure(wanted, "", name, kinds[wanted].kind), None)
        if key not in figures:
            near = nearest(key, [*figures, _LEVEL])
            hint = f"Did you mean {quoted(near)}? " if near else ""
            raise ValueError(f"{quoted(key)} is no figure. {hint}{_EXAMPLES}")
        try:
            target = float(wanted.removesuffix("%").replace(",", "."))
        except ValueError:
            target = float("nan")
        if not isfinite(target):
            raise ValueError(f"Give a number to aim at, in figures. {_EXAMPLES}")
        in_percent = figures[key].kind != MEAN and (wanted.endswith("%") or target > 1)
        return cls(figures[key], target / 100 if in_percent else target)

    def estimate(self, group: Group) -> Estimate | None:
        """None if the games do not give the figure."""
        if self.target is not None:
            sums = group.tally.sums(self.figure.key)
            return self.figure.estimate(sums) if sums.n else None
        terrains = self._by_terrain(group, together=True)
        if not terrains:
            return None
        gap = terrains[-1].value - terrains[0].value
        lows = [low for _, low, _ in terrains if low is not None]
        highs = [high for _, _, high in terrains if high is not None]
        if len(lows) < len(terrains):
            return Estimate(gap)
        return Estimate(gap, max(0, max(lows) - min(highs)), max(highs) - min(lows))

    def _by_terrain(self, group: Group, together: bool) -> list[Estimate]:
        """Lowest first. Some terrain is highest by chance, so a spread needs intervals that all
        hold `together`."""
        figures = [
            it for it in figures_for(group.rules) if it.key.startswith(f"{self.figure.key}.")
        ]
        level = 1 - (1 - LEVEL) / len(figures) if together else LEVEL
        found = (it.estimate(sums, level) for it in figures if (sums := group.tally.sums(it.key)).n)
        return sorted(found, key=lambda estimate: estimate.value)

    def distance(self, group: Group) -> Distance | None:
        if not (estimate := self.estimate(group)):
            return None
        if self.target is not None:
            return Distance(abs(estimate.value - self.target), _doubt(estimate))
        terrains = self._by_terrain(group, together=False)
        return Distance(estimate.value, hypot(_doubt(terrains[0]), _doubt(terrains[-1])))


def _doubt(estimate: Estimate) -> float:
    if estimate.low is None or estimate.high is None:
        return float("inf")
    return max(estimate.high - estimate.value, estimate.value - estimate.low)

"""What a sweep aims at, and how far some games are from it."""

from math import hypot, isfinite
from typing import NamedTuple

from fce_cli.analysis.figures import MEAN, Figure, figures_for
from fce_cli.analysis.groups import Group
from fce_cli.analysis.intervals import Estimate
from fce_cli.game.rules.ruleset import Rules
from fce_cli.reading.problems import did_you_mean, quoted
from fce_cli.reading.spelling import name_key

_LEVEL = "level"


class Distance(NamedTuple):
    value: float
    doubt: float  # half of its 95% interval

    def clearly_beyond(self, other: "Distance") -> bool:
        return self.value - other.value > hypot(self.doubt, other.doubt)


class Goal(NamedTuple):
    figure: Figure
    target: float | None  # None, to make a figure level across the terrains

    @classmethod
    def parse(cls, typed: str, rule_sets: list[Rules]) -> "Goal":
        key, _, wanted = map(name_key, typed.partition("="))
        figures = {name_key(each.key): each for rules in rule_sets for each in figures_for(rules)}
        del figures["minutes"]  # bots take none
        if key == _LEVEL:
            kinds = {each.key.split(".")[0]: each for each in figures.values() if each.of_terrain}
            if wanted not in kinds:
                hint = did_you_mean(wanted, kinds)
                raise ValueError(f"{quoted(wanted)} is no figure of a terrain. {hint}")
            name = f"{kinds[wanted].section}: spread"
            return cls(Figure(wanted, "", name, kinds[wanted].kind), None)
        if key not in figures:
            raise ValueError(f"{quoted(key)} is no figure. {did_you_mean(key, [*figures, _LEVEL])}")
        try:
            target = float(wanted.removesuffix("%").replace(",", "."))
        except ValueError:
            target = float("nan")
        if not isfinite(target):
            raise ValueError(f"Give a number to aim at, as in: {key}=0")
        in_percent = figures[key].kind != MEAN and (wanted.endswith("%") or target > 1)
        return cls(figures[key], target / 100 if in_percent else target)

    def estimate(self, group: Group) -> Estimate | None:
        """None if the games do not give the figure."""
        if self.target is not None:
            sums = group.tally.sums(self.figure.key)
            return self.figure.estimate(sums) if sums.n else None
        found = sorted(
            (
                figure.estimate(sums)
                for figure in figures_for(group.rules)
                if figure.key.startswith(f"{self.figure.key}.")
                and (sums := group.tally.sums(figure.key)).n
            ),
            key=lambda estimate: estimate.value,
        )
        if not found:
            return None
        gap, doubt = found[-1].value - found[0].value, hypot(_doubt(found[0]), _doubt(found[-1]))
        return Estimate(gap, max(0, gap - doubt), gap + doubt) if isfinite(doubt) else Estimate(gap)

    def distance(self, group: Group) -> Distance | None:
        estimate = self.estimate(group)
        return estimate and Distance(abs(estimate.value - (self.target or 0)), _doubt(estimate))


def _doubt(estimate: Estimate) -> float:
    if estimate.low is None or estimate.high is None:
        return float("inf")
    return max(estimate.high - estimate.value, estimate.value - estimate.low)

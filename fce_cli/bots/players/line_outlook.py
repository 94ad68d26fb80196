"""What the scoring lines are likely to bring. The engine counts; this only weighs.

A game asks the same few sums again and again, so they are kept in tables between turns.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from math import floor
from statistics import fmean
from typing import NamedTuple

from fce_cli.game.play.state import State
from fce_cli.game.rules.grid import Cells
from fce_cli.game.rules.lines import Line
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.scoring.lines import (
    cells_alike,
    line_points,
    map_count,
    own_counts,
    own_points,
    terrains_of,
)
from fce_cli.game.table.position import lead_of

_SURE_RUNNER_UP = 0.7  # that whoever loses a terrain has a rank in it
_MARKED_LATER = 0.5
_RISES = range(3)  # of the other terrains' ranks, which a set waits for

Likely = list[tuple[Line, float]]  # each line, with how many times it will probably score


class _Table(dict[float, float]):
    def __init__(self, points: Callable[[float], float]) -> None:
        self._points = points

    def __missing__(self, count: float) -> float:
        self[count] = self._points(count)
        return self[count]


class OwnPoints:
    """What a player would score for so many ranks and cubes of one terrain."""

    def __init__(self, lines: Likely, sets: Likely, elsewhere: Sequence[int | None]) -> None:
        """`elsewhere` is the count of each of `sets` in its other terrains, if it has any."""

        @cache
        def by_ranks(ranks: int) -> float:
            return sum(times * own_points(it, [0], [ranks], [0]) for it, times in lines) + sum(
                times * _in_a_set(it, ranks, others)
                for (it, times), others in zip(sets, elsewhere, strict=True)
            )

        def between(ranks: float) -> float:
            low, high = by_ranks(whole := floor(ranks)), by_ranks(whole + 1)
            return low + (ranks - whole) * (high - low)

        self.by_ranks = _Table(between)  # part of a rank is a chance of it
        self.by_cubes = _Table(
            lambda cubes: sum(times * own_points(it, [0], [0], [int(cubes)]) for it, times in lines)
        )


def _in_a_set(line: Line, ranks: int, others: int | None) -> float:
    if others is None:
        return own_points(line, [0], [ranks], ())
    return fmean(own_points(line, [0, 1], [ranks, others + more], ()) for more in _RISES)


class _InTerrain(NamedTuple):
    of_the_map: Likely
    own: Likely
    sets: Likely
    tables: dict[tuple[int | None, ...], OwnPoints]


class _Forecast:
    """The lines, with so many Restores to come."""

    def __init__(self, rules: Rules, restores: float, marked_later: float) -> None:
        self.lines = [(it, restores if it.at_restore else 1.0) for it in rules.position_lines]
        self.unmarked, self.marked = (
            [self._in(at, chance(kind.markable)) for at, kind in enumerate(rules.terrains)]
            for chance in (lambda markable: marked_later * markable, lambda markable: 1)
        )
        self.of_the_map = [line for line, _ in self.lines if line.of_the_map]

    def _in(self, terrain: int, chance_of_mark: float) -> _InTerrain:
        found = _InTerrain([], [], [], {})
        for line, times in self.lines:
            if terrain in line.terrains:
                own = found.sets if line.joins_terrains else found.own
                likely = (line, times * (chance_of_mark if line.marked else 1))
                (found.of_the_map if line.of_the_map else own).append(likely)
        return found


_forecast = lru_cache(maxsize=512)(_Forecast)


class LineOutlook:
    def __init__(self, state: State, restores_to_come: float) -> None:
        self._state, rules = state, state.rules
        restores = 0.0
        if rules.restore_lines:
            now = bool(state.round.restore or state.round.marked) and not state.in_last_round()
            restores = restores_to_come + now
        self._forecast = _forecast(rules, restores, _MARKED_LATER * min(1, restores_to_come / 2))
        self.minds_cells = bool(self._forecast.of_the_map)

    def _in(self, terrain: int) -> _InTerrain:
        forecast = self._forecast
        return (forecast.marked if self._state.marks[terrain] else forecast.unmarked)[terrain]

    def to_holder(self, tiles: Sequence[Cells], terrain: int) -> float:
        """What holding the terrain gains over the rival, on a map with these tiles."""
        rules, total = self._state.rules, 0.0
        for line, times in self._in(terrain).of_the_map:
            points = times * line.worth(map_count(rules, line, tiles, terrain))
            total += -_SURE_RUNNER_UP * points if line.to_runner_up else points
        return total

    def alike(self, tiles: Sequence[Cells], terrain: int, cells: Cells) -> list[Cells]:
        """In groups, of which one cell can stand for the rest."""
        rules, (first, *others) = self._state.rules, self._forecast.of_the_map
        groups = cells_alike(rules, first, tiles, terrain, cells)
        for line in others:
            by_line = cells_alike(rules, line, tiles, terrain, cells)
            groups = [part for group in groups for other in by_line if (part := group & other)]
        return groups

    def counts_tiles(self, terrain: int) -> bool:
        return bool(self._in(terrain).of_the_map)

    def own(self, player: int, terrain: int) -> OwnPoints | None:
        _, lines, sets, tables = self._in(terrain)
        if not (lines or sets):
            return None
        key = tuple([self._elsewhere(line, player, terrain) for line, _ in sets]) if sets else ()
        if key not in tables:
            tables[key] = OwnPoints(lines, sets, key)
        return tables[key]

    def _elsewhere(self, line: Line, player: int, terrain: int) -> int | None:
        others = [at for at in terrains_of(self._state, line) if at != terrain]
        return own_counts(line, others, self._state.dominion[player], ())[0] if others else None

    def by_marks(self, state: State, player: int) -> float:
        """The margin from the lines that go by marks, were nothing more to change."""
        return sum(
            times * lead_of(line_points(state, line), player)
            for line, times in self._forecast.lines
            if line.marked
        )

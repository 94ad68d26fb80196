"""What the scoring lines are likely to bring. The engine counts; this only weighs."""

from collections.abc import Sequence
from math import floor
from statistics import fmean

from fce_cli.game.play.state import State
from fce_cli.game.rules.grid import Cells
from fce_cli.game.rules.lines import Line
from fce_cli.game.scoring.lines import line_points, map_count, own_points
from fce_cli.game.table.position import lead_of

_SURE_RUNNER_UP = 0.7  # that whoever loses a terrain has a rank in it
_MARKED_LATER = 0.5


class LineOutlook:
    def __init__(self, state: State, restores_to_come: float) -> None:
        self._state = state
        now = bool(state.round.restore or state.round.marked) and not state.in_last_round()
        self._times = {
            line: restores_to_come + now if line.at_restore else 1.0
            for line in state.rules.position_lines
        }
        self._marked_later = _MARKED_LATER * min(1, restores_to_come / 2)

    def _weighed(self, terrain: int, of_the_map: bool) -> list[tuple[Line, float]]:
        """The terrain's lines, each with how many times it will probably score."""
        state = self._state
        unmarked = self._marked_later * state.rules.terrains[terrain].markable
        return [
            (line, times * (unmarked if line.marked and not state.marks[terrain] else 1))
            for line, times in self._times.items()
            if line.of_the_map == of_the_map and terrain in line.terrains
        ]

    def to_holder(self, tiles: Sequence[Cells], terrain: int) -> float:
        """What holding the terrain gains over the rival, on a map with these tiles."""
        rules = self._state.rules
        return sum(
            times
            * line.worth(map_count(rules, line, tiles, terrain))
            * (-_SURE_RUNNER_UP if line.to_runner_up else 1)
            for line, times in self._weighed(terrain, of_the_map=True)
        )

    def counts_tiles(self, terrain: int) -> bool:
        return bool(self._weighed(terrain, of_the_map=True))

    def own(self, player: int, terrain: int) -> "OwnPoints | None":
        lines = self._weighed(terrain, of_the_map=False)
        return OwnPoints(self._state, player, terrain, lines) if lines else None

    def margin(self, state: State, player: int) -> float:
        """Of all the lines, were nothing more to change."""
        pairs = ((line_points(state, line), times) for line, times in self._times.items())
        return sum(times * lead_of(points, player) for points, times in pairs)


class OwnPoints:
    """What a player would score for so many ranks and cubes of one terrain."""

    def __init__(
        self, state: State, player: int, terrain: int, lines: list[tuple[Line, float]]
    ) -> None:
        self._ranks, self._cubes = state.dominion[player][:], state.supply[player][:]
        self._terrain, self._marks, self._lines = terrain, state.marks, lines
        self.ranks = self._ranks[terrain]
        self._known: dict[tuple[int, int], float] = {}

    def of(self, ranks: float, cubes: int) -> float:
        whole = floor(ranks)
        low, high = self._whole(whole, cubes), self._whole(whole + 1, cubes)
        return low + (ranks - whole) * (high - low)

    def _whole(self, ranks: int, cubes: int) -> float:
        if (ranks, cubes) not in self._known:
            self._ranks[self._terrain], self._cubes[self._terrain] = ranks, cubes
            self._known[ranks, cubes] = sum(times * self._of(line) for line, times in self._lines)
        return self._known[ranks, cubes]

    def _of(self, line: Line) -> float:
        own = self._terrain
        if not line.joins_terrains:
            return own_points(line, [own], self._ranks, self._cubes)
        # The other terrains' ranks may rise too, which such a line waits for.
        terrains = [at for at in line.terrains if at == own or self._marks[at] or not line.marked]
        futures = (
            [ranks + more * (at != own) for at, ranks in enumerate(self._ranks)]
            for more in range(3)
        )
        return fmean(own_points(line, terrains, ranks, self._cubes) for ranks in futures)

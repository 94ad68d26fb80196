"""The designer's own sources of points: scoring lines and exchanges."""

from collections.abc import Iterator

from fce_cli.english import counted, listing
from fce_cli.game.rules.exchanges import POINTS
from fce_cli.game.rules.lines import Line
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.scoring import lines
from fce_cli.game.scoring.source import Players, ScoreRow, Source, scorer_of
from fce_cli.game.scoring.values import added_up
from fce_cli.game.table.ledger import Banked, BySeat
from fce_cli.game.table.position import Position


class Kept(Source):
    """Points that are scored along the way, each time that something happens."""

    def __init__(self, key: str, title: str, occasion: str) -> None:
        self.key, self.title, self._occasion = key, title, occasion

    def on_paper(self, rules: Rules) -> list[str]:
        return [f"{self.title}, at each {self._occasion}: add them up here"]

    def _kept(self, position: Position) -> list[Banked]:
        return [each for each in position.banked if each.title == self.title]

    def points(self, position: Position) -> BySeat:
        return position.banked.totals.get(self.title) or added_up(position, [])

    def rows(self, position: Position, players: Players) -> Iterator[ScoreRow]:
        kept = self._kept(position)
        times = (sum(bool(each.points[seat]) for each in kept) for seat in range(len(players)))
        each = (
            f"{name} {counted(count, self._occasion)}"
            for name, count in zip(players, times, strict=True)
        )
        yield ScoreRow(
            self.title,
            f"scored by: {', '.join(each)}" if kept else "nothing",
            self.points(position),
        )

    def in_brief(self, position: Position, players: Players) -> Iterator[ScoreRow]:
        if any(points := self.points(position)):
            times = counted(len(self._kept(position)), self._occasion)
            yield ScoreRow(self.title, "", points, brief=f"{times} in all")


class RestoreLine(Kept):
    def __init__(self, line: Line) -> None:
        super().__init__(f"line.{line.name}", line.name, "Restore")
        self._line = line

    def on_paper(self, rules: Rules) -> list[str]:
        return [f"{self.title}, after each Restore: add them up here"]

    def rows(self, position: Position, players: Players) -> Iterator[ScoreRow]:
        kept = [each for each in self._kept(position) if any(each.points)]
        rows = [ScoreRow(self.title, f"after round {each.round}", each.points) for each in kept]
        yield from rows or [ScoreRow(self.title, "nothing", added_up(position, []))]

    def in_brief(self, position: Position, players: Players) -> Iterator[ScoreRow]:
        if any(points := self.points(position)):
            yield ScoreRow(self.title, "", points, brief=f"at Restores: {_in_brief(self._line)}")


def _in_brief(line: Line) -> str:
    rate = f"{line.points} each" if isinstance(line.points, int) else "on a scale"
    return f"{'marked ' if line.marked else ''}{line.count}, {rate}"


class EndLine(Source):
    def __init__(self, line: Line) -> None:
        self.line, self.key, self.title = line, f"line.{line.name}", line.name

    def points(self, position: Position) -> BySeat:
        return lines.line_points(position, self.line)

    def rows(self, position: Position, players: Players) -> Iterator[ScoreRow]:
        of_the_map = self.line.of_the_map
        rows = self._map_rows(position, players) if of_the_map else self._own_rows(position)
        yield from [row for row in rows if any(row.points)] or [
            ScoreRow(self.title, "nothing", added_up(position, []))
        ]

    def in_brief(self, position: Position, players: Players) -> Iterator[ScoreRow]:
        if any(points := self.points(position)):
            yield ScoreRow(self.title, "", points, brief=_in_brief(self.line))

    def _rate(self) -> str:
        points = self.line.points
        return (
            f"{points} each"
            if isinstance(points, int)
            else f"on the scale {', '.join(map(str, points))}"
        )

    def _map_rows(self, position: Position, players: Players) -> Iterator[ScoreRow]:
        line, rules, tiles = self.line, position.rules, position.board.tiles
        for terrain in lines.terrains_of(position, line):
            count = lines.map_count(rules, line, tiles, terrain)
            yield ScoreRow(
                self.title,
                f"{rules.cube_title(terrain)}: {line.count} {count}, {self._rate()}",
                lines.map_points(position, line, terrain),
                lines.counted_tiles(rules, line, tiles[terrain]),
                value=line.worth(count),
                ranks=position.ranks(terrain),
                scorer="runner-up" if line.to_runner_up else scorer_of(position, terrain, players),
            )

    def _own_rows(self, position: Position) -> Iterator[ScoreRow]:
        line, terrains = self.line, lines.terrains_of(position, self.line)
        holdings = zip(position.dominion, position.supply, strict=True)
        counts = [lines.own_counts(line, terrains, ranks, cubes) for ranks, cubes in holdings]
        titles = [f"{position.rules.cube_title(terrain)}: " for terrain in terrains]
        for title, *own in zip([""] if line.joins_terrains else titles, *counts, strict=True):
            how = f"{title}{listing(map(str, own))} {line.count}, {self._rate()}"
            yield ScoreRow(self.title, how, tuple(map(line.worth, own)))


def own_sources(rules: Rules) -> Iterator[Source]:
    for line in rules.lines:
        if line.at_make:
            yield Kept(f"line.{line.name}", line.name, "Make")
        else:
            yield RestoreLine(line) if line.at_restore else EndLine(line)
    for name, terms in rules.exchanges.items():
        if terms.gain == POINTS:
            yield Kept(f"exchange.{name}", name, "use")

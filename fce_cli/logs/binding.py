"""Turn a tidied log into the engine's game, checking its names against its own head."""

from collections.abc import Mapping
from typing import Any

from fce_cli.english import listing
from fce_cli.game.deeds.deed import Deed, PartError
from fce_cli.game.deeds.every import KINDS, Move
from fce_cli.game.play.state import State
from fce_cli.game.referee.replay import Game, Paper
from fce_cli.game.rules.grid import Cell, Cells
from fce_cli.game.rules.ranges import Range, range_between
from fce_cli.game.rules.ruleset import RESTORE, Rules
from fce_cli.game.scoring import bonus_cells
from fce_cli.game.table import moves
from fce_cli.game.table.board import Board
from fce_cli.game.table.kinds import Part, PartType, parts_of, values_of
from fce_cli.game.table.position import Position
from fce_cli.reading.pictures import read_picture
from fce_cli.reading.problems import Problems, Where, did_you_mean, quoted
from fce_cli.reading.spelling import name_key

Data = Mapping[str, Any]
UNKNOWN = "unknown"  # a draw that nobody noted
_KINDS = {kind.key: kind for kind in KINDS if kind is not moves.Note}  # any move may have a note
_PARTS = {each.key: each for kind in KINDS for each in parts_of(kind)}
_PLAYER, _TERRAIN, _CUBES = PartType.PLAYER, PartType.TERRAIN, PartType.CUBES  # for speed


class Binder:
    """`own` are the rules that the log was written under, and `rules` those to play it under.

    An unknown name is reported and stood in for, so that the rest of the file is still checked.
    """

    def __init__(
        self, players: tuple[str, ...], own: Rules, rules: Rules, problems: Problems
    ) -> None:
        self._players, self._own, self._rules, self._problems = players, own, rules, problems
        self._terrains = {terrain.name: index for index, terrain in enumerate(rules.terrains)}
        self._cubes = self._terrains | {"restore": RESTORE}

    def game(self, data: Data) -> Game:
        sound = self._problems.sound
        data = {key: value for key, value in data.items() if key == "moves" or sound(key)}
        played = []
        for index, move in enumerate(data.get("moves", ())):
            if sound("moves", index):
                played.append(self.move(move, ("moves", index)))
            elif isinstance(move, dict):
                self._check_names(move, ("moves", index))
        for key in ("bots", "feedback"):
            for name in data.get(key, ()):
                self._player(name, (key, name))
        paper = self._paper(data.get("paper", {}))
        return Game(self._players, self._opening(data, played), played, paper)

    def _player(self, name: str, where: Where) -> int:
        if name in self._players:
            return self._players.index(name)
        hint = did_you_mean(name, self._players)
        hint += " A name that changes in players must change in the moves too."
        self._problems.error(where, f"{quoted(name)} is not one of the players. {hint}")
        return 0

    def _terrain(self, name: str, where: Where, known: Mapping[str, int] | None = None) -> int:
        known = known or self._terrains
        if name in known:
            return known[name]
        hint = did_you_mean(name, known)
        if name in self._own.settings["terrains"]:
            hint = "The game was played with it. To change its own rules, use --set and no --rules."
        self._problems.error(where, f"{quoted(name)} is not a terrain in these rules. {hint}")
        return 0

    def _cubes_of(
        self, names: list[str], where: Where, known: Mapping[str, int]
    ) -> tuple[int, ...]:
        try:
            return tuple([known[name] for name in names])
        except KeyError:
            return tuple(self._terrain(name, (*where, at), known) for at, name in enumerate(names))

    def _cell(self, name: str, where: Where) -> Cell:
        if name not in self._rules.grid.cells:
            self._problems.error(where, f"The map has no cell {quoted(name)}.")
        return self._rules.grid.cells.get(name, 0)

    def move(self, move: Data, where: Where) -> Move:
        for key in move:
            if key in _KINDS:
                return self._declared(_KINDS[key], move, where)
        if move.get("draw") == UNKNOWN:
            return moves.UnknownDraw()
        if "draw" in move:
            return moves.Draw(self._cubes_of(move["draw"], (*where, "draw"), self._cubes))
        if "draft" in move:
            shares: list[tuple[int, ...]] = [()] * len(self._players)
            for name, cubes in move["draft"].items():
                here = (*where, "draft", name)
                shares[self._player(name, here)] = self._cubes_of(cubes, here, self._terrains)
            return moves.Draft(tuple(shares))
        if "adjust" in move:
            return self._adjust(move["adjust"], (*where, "adjust"))
        return moves.Note(move["note"])

    def _declared(self, kind: Any, given: Data, where: Where) -> Move:
        values = [
            self._value(each, given[each.key], where) if each.key in given else each.left_out()
            for each in parts_of(kind)
        ]
        move: Move = kind(*values)
        return self._deed(move, where) if isinstance(move, Deed) else move

    def _value(self, part: Part, given: Any, where: Where) -> Any:
        holds = part.holds
        if holds is _PLAYER:
            return self._player(given, (*where, part.key))
        if holds is _CUBES:
            return self._cubes_of(given, (*where, part.key), self._terrains)
        if holds is _TERRAIN:
            return self._terrain(given, (*where, part.key))
        return tuple(given) if isinstance(given, list) else given

    def _deed(self, move: Deed, where: Where) -> Deed:
        titles = {name_key(title): title for title in move.titles(self._rules)}
        named = [(each, name) for each, name in values_of(move) if each.holds is PartType.NAME]
        try:
            for each, name in named:
                if name_key(name) not in titles:
                    hint = did_you_mean(name, titles.values()) if titles else ""
                    raise PartError(f"These rules have no {move.key} {quoted(name)}. {hint}")
                setattr(move, each.name, titles[name_key(name)])
            if not titles:
                raise PartError(f"These rules have no {move.key}.")
            return move.checked(self._rules)
        except PartError as error:
            self._problems.error((*where, move.key), str(error).strip())
            return move

    def _check_names(self, move: Data, where: Where) -> None:
        """Report what can still be told of a move that the schema refused."""
        for key, value in move.items():
            if key in _PARTS and self._problems.sound(*where, key):
                self._value(_PARTS[key], value, where)
            elif key == "draw" and value != UNKNOWN and self._problems.sound(*where, key):
                self._cubes_of(value, (*where, key), self._cubes)

    def _adjust(self, given: Data, where: Where) -> moves.Adjust:
        cells = []
        for name, tile in given.get("cells", {}).items():
            here = (*where, "cells", name)
            self._cell(name, here)
            known = self._terrains | {"empty": 0}
            cells.append((name, None if tile == "empty" else self._terrain(tile, here, known)))
        supply, dominion = (
            tuple(
                (self._player(name, (*where, key, name)), *count)
                for name, counts in given.get(key, {}).items()
                for count in self._counts(counts, (*where, key, name))
            )
            for key in ("supply", "dominion")
        )
        discard = self._counts(given.get("discard", {}), (*where, "discard"))
        ends = self._range(given["range"], (*where, "range")) if "range" in given else None
        bonus = self._bonus_cells(given.get("bonus", {}), (*where, "bonus"))
        everyone = len(given.get("supply", ())) == len(self._players)
        return moves.Adjust(supply, dominion, discard, tuple(cells), ends, bonus, everyone)

    def _bonus_cells(self, claims: Data, where: Where) -> tuple[tuple[int, str], ...]:
        found: dict[str, int] = {}
        for name, cells in claims.items():
            here = (*where, name)
            player = self._player(name, here)
            for cell_name in cells:
                cell = self._cell(cell_name, here)
                if cell & ~self._own.bonus_cells:
                    bonus = listing(self._own.grid.names(self._own.bonus_cells))
                    self._problems.error(here, f"{cell_name} is no bonus cell. Those are {bonus}.")
                elif cell and found.setdefault(cell_name, player) != player:
                    self._problems.error(here, f"Two players claim {cell_name}. Only one can.")
        return tuple((player, cell_name) for cell_name, player in found.items())

    def _counts(self, counts: Data, where: Where) -> tuple[tuple[int, int], ...]:
        return tuple((self._terrain(name, (*where, name)), n) for name, n in counts.items())

    def _range(self, names: list[str], where: Where) -> Range | None:
        ends = [self._cell(name, where) for name in names]
        found = range_between(self._rules.grid, ends[0], ends[-1]) if all(ends) else None
        if all(ends) and not found:
            self._problems.error(where, f"The range's ends, {listing(names)}, are not in a line.")
        return found

    def _picture(self, picture: str, where: Where) -> tuple[Cells, ...] | None:
        own = self._own.terrains
        letters = [terrain.letter for terrain in own]
        drawn = read_picture(picture, self._rules.grid, letters, where, self._problems)
        if drawn is None:
            return None
        tiles = [0] * len(self._terrains)
        for terrain, cells in zip(own, drawn.tiles, strict=True):
            if cells:
                tiles[self._terrain(terrain.name, where)] |= cells
        return tuple(tiles)

    def _paper(self, paper: Data) -> Paper:
        scores = tuple(
            (self._player(name, ("paper", "scores", name)), total)
            for name, total in paper.get("scores", {}).items()
        )
        return Paper(
            self._picture(paper["map"], ("paper", "map")) if "map" in paper else None, scores
        )

    def _starting_tiles(self, start: Data) -> list[Cells]:
        tiles = list(self._rules.start)
        moved = {name: self._terrain(name, ("start", name)) for name in start}
        for terrain in moved.values():
            tiles[terrain] = 0
        for name, terrain in moved.items():
            for cell_name in [start[name]] if isinstance(start[name], str) else start[name]:
                cell = self._cell(cell_name, ("start", name))
                if any(cell & taken for taken in tiles):
                    message = f"Two starting tiles are on {cell_name}. Move one of them."
                    self._problems.error(("start", name), message)
                tiles[terrain] |= cell
        return tiles

    def _opening(self, data: Data, played: list[Move]) -> State:
        position, where, rules = data.get("position", {}), ("position",), self._rules
        tiles = self._picture(position["map"], (*where, "map")) if "map" in position else None
        if "map" in position and data.get("start"):
            self._problems.error(
                ("start",), 'Give either "start" or a position\'s "map", not both.'
            )
        board = Board(rules, tiles or self._starting_tiles(data.get("start", {})))
        active = self._player(position.get("active", self._players[0]), (*where, "active"))
        map_only = data.get("track") == "map"
        start = Position(rules, board)
        if position:
            self._set_up(start, position)
            self._check_position(start, position, played)
        return State(start, active, position.get("round", 1), map_only)

    def _set_up(self, start: Position, given: Data) -> None:
        where = ("position",)
        adjustment = self._adjust(given, where)
        if self._problems.sound(*where):
            start.adjust(adjustment)
        for player, name in adjustment.bonus:  # here a claim stands even if the cell is empty
            cell = self._rules.grid.cells[name] & self._rules.bonus_cells
            start.first_on[player] |= cell
            start.untouched &= ~cell
        for terrain in self._cubes_of(given.get("energy", []), (*where, "energy"), self._terrains):
            start.marks[terrain] += 1
        for name, player in given.get("ahead", {}).items():
            here = (*where, "ahead", name)
            start.note_leader(self._terrain(name, here), self._player(player, here))

    def _check_position(self, start: Position, given: Data, played: list[Move]) -> None:
        rules = self._rules
        for terrain, kind in enumerate(rules.terrains):
            out = start.held()[terrain] + start.discard[terrain]
            if out > kind.cubes:
                message = f"The position has {out} {kind.name} cubes, but only {kind.cubes} exist."
                self._problems.error(
                    ("position", "supply" if "supply" in given else "discard"), message
                )
        later = {name for move in played if type(move) is moves.Adjust for _, name in move.bonus}
        nobodys = bonus_cells.unattributed(start)
        if names := [name for name in rules.grid.names(nobodys) if name not in later]:
            self._problems.warn(
                self._problems.line_of(("position", "map")),
                f"The position covers the bonus {'cells' if len(names) > 1 else 'cell'} "
                f"{listing(names)}, and does not say who got there first, so nobody scores for "
                f'that. Add a line such as "bonus: {{{self._players[0]}: [{names[0]}]}}".',
            )

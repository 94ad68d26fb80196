"""What the touches of a painting come to: a position, or an adjustment."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from fce_cli.game.play.state import Count, State
from fce_cli.game.rules.grid import union
from fce_cli.game.rules.ranges import range_between, range_of
from fce_cli.game.scoring import bonus_cells
from fce_cli.game.table.moves import Adjust
from fce_cli.logs.write import entry_of
from fce_cli.reading.pictures import tidy_picture
from fce_cli.recorder.web.tapping import Painting
from fce_cli.recorder.web.view import View
from fce_cli.views.game.map_svg import letters_of

# Each with its title, and what to do.
STEPS = {
    "tiles": ("Tiles", "Choose a terrain in the bottom row, and tap or drag over its cells."),
    "ranks": ("Ranks", "Tap a terrain in a player's row, once for each rank."),
    "cubes": ("Cubes", "Tap a terrain in a player's row, once for each cube held."),
    "marks": ("Marks", "Tap a terrain in the bottom row, once for each Energy mark."),
    "bonus": ("Bonus cells", "Tap a bonus cell until it shows who got there first."),
    "discards": ("Discards", "If play goes on, tap the bottom row for each discarded cube."),
    "range": ("The range", "If play goes on, tap the two ends of the range being built."),
}
UNFINISHED_JOIN = "The position that this log starts from is not finished."


class Painted:
    """The position that a painting comes to."""

    def __init__(self, view: View, painting: Painting) -> None:
        self.view, self.painting, self.grid = view, painting, view.rules.grid
        self.base = view.log.game.opening if painting.joining else view.state
        self.state = self._state()

    def _state(self) -> State:
        state = self.base.copy()
        state.adjust(self.adjustment(whole=False))
        if self.painting.joining or self.painting.step == "cubes":
            state.count = Count.KEPT
        for (step, _, terrain), count in self.painting.counts.items():
            if step == "marks":
                state.marks[terrain] = count
        nobodys = union(
            self.grid.cells[it] for it, who in self.painting.bonus.items() if who is None
        )
        state.first_on = [own & ~nobodys & ~state.board.empty for own in state.first_on]
        return state

    def count(self, step: str, seat: int, terrain: int) -> int:
        state = self.state
        by_step = {"ranks": state.dominion[seat], "cubes": state.supply[seat], "marks": state.marks}
        return by_step.get(step, state.discard)[terrain]

    def owner(self, name: str) -> int | None:
        owners = enumerate(bonus_cells.owners(self.state))
        return next((seat for seat, own in owners if own & self.grid.cells[name]), None)

    def steps(self) -> list[str]:
        board, joining = self.state.board, self.painting.joining
        tiles = board.line_tiles()
        has = {
            "marks": joining,  # a mark is a move, so it is not adjusted
            "bonus": self.view.rules.bonus_cells & board.filled(),
            "discards": board.empty and not self.state.map_only,
            "range": tiles and board.empty and not (joining and range_of(self.grid, tiles)),
        }
        return [step for step in STEPS if has.get(step, True) or step == self.painting.step]

    def adjustment(self, whole: bool = True) -> Adjust:
        """A `whole` one that has any cubes has them all, so that they are counted again."""
        painting, view = self.painting, self.view

        def counts(wanted: str) -> tuple[tuple[int, int, int], ...]:
            found = painting.counts.items()
            return tuple((seat, at, n) for (step, seat, at), n in found if step == wanted)

        supply = counts("cubes")
        counts_all = (
            whole and (bool(supply) or painting.step == "cubes") and not view.state.follows_cubes()
        )
        if counts_all:
            supply = tuple(
                (s, at, self.state.supply[s][at]) for s in view.seats for at in view.terrains
            )
        ends = [self.grid.cells[name] for name in painting.ends]
        return Adjust(
            supply=supply,
            dominion=counts("ranks"),
            discard=tuple((at, n) for _, at, n in counts("discards")),
            cells=tuple(painting.tiles.items()),
            range=range_between(self.grid, ends[0], ends[-1]) if ends else None,
            bonus=tuple((who, name) for name, who in painting.bonus.items() if who is not None),
            counts_cubes=counts_all,
        )

    def position(self) -> dict[str, Any]:
        """As a log has it, without the round and who is Active."""
        view, state = self.view, self.state
        letters = iter(letters_of(state.board))
        rows = ("".join(self._sign(next(letters), cell) for cell in row) for row in self.grid.rows)
        owned = enumerate(bonus_cells.owners(state))
        given = Adjust(
            supply=tuple(self._nonzero(state.supply)),
            dominion=tuple(self._nonzero(state.dominion)),
            discard=tuple((at, n) for _, at, n in self._nonzero([state.discard])),
            range=self.adjustment().range,
            bonus=tuple((seat, name) for seat, own in owned for name in self.grid.names(own)),
        )
        marks = [view.rules.cube_name(at) for at, n in enumerate(state.marks) for _ in range(n)]
        old = view.log.data.get("position", {})
        kept = {"range": old["range"]} if "range" in old and not self.painting.tiles else {}
        parts = entry_of(given, view.rules, view.players)["adjust"]
        return {"map": tidy_picture("\n".join(rows)), **kept, **parts} | (
            {"energy": marks} if marks else {}
        )

    def position_so_far(self) -> dict[str, Any]:
        """With what the log has of the parts that are asked for last."""
        old = self.view.log.data.get("position", {})
        return self.position() | {it: old[it] for it in ("ahead", "round", "active") if it in old}

    def _sign(self, letter: str, cell: int) -> str:
        return "*" if cell & self.state.board.empty & self.view.rules.bonus_cells else letter

    @staticmethod
    def _nonzero(counts: Any) -> Iterator[tuple[int, int, int]]:
        for seat, own in enumerate(counts):
            yield from ((seat, terrain, count) for terrain, count in enumerate(own) if count)


def touched(painting: Painting, **changes: Any) -> Painting:
    return replace(painting, before=painting, **changes)


def painting_of(move: Adjust, view: View) -> Painting:
    """A logged adjustment, as it would have been set."""
    counts = {("cubes", seat, at): n for seat, at, n in move.supply}
    counts |= {("ranks", seat, at): n for seat, at, n in move.dominion}
    counts |= {("discards", 0, at): n for at, n in move.discard}
    ends = view.rules.grid.names(move.range.start | move.range.end) if move.range else []
    bonus = {name: seat for seat, name in move.bonus}
    step = next(
        (step for step, _, _ in counts), "tiles" if move.cells else "bonus" if bonus else "range"
    )
    return Painting(False, step, 0, False, dict(move.cells), counts, bonus, tuple(ends))

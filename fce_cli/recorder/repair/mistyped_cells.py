"""Find the change of one cell that clears the most findings."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from fce_cli.game.referee.findings import Finding
from fce_cli.game.referee.referee import Referee
from fce_cli.game.referee.replay import Game, Paper, Step, paper_findings, steps
from fce_cli.game.rules.grid import Cells, each
from fce_cli.game.table.board import Board
from fce_cli.game.table.make_check import MOST_CELLS_REORDERED
from fce_cli.game.table.moves import Make
from fce_cli.logs.log import Log
from fce_cli.recorder.repair.search import Found, fewest_faults

# Findings that a wrong cell cannot cause.
_NOT_FROM_CELLS = frozenset(
    {"draw-count", "not-in-pouch", "draw-missing", "active-player", "draft-order", "not-on-offer"}
    | {"energy-missing", "energy-unearned", "make-size"}
)
# The search looks this far either side of the first finding, which is more than a whole game,
# and at this many findings. Without such bounds a long or hopeless log would take hours.
MOVES_SEARCHED = 300
FINDINGS_SEARCHED = 30
MOVES_REPLAYED = 250_000  # over all the changes tried, which comes to a few seconds
MOVES_REPLAYED_AT_ONCE = 15_000  # for a move refused at the table, where the answer is waited for
_MOST_REPLAYED_AGAIN = 200  # of equally good changes, to see which of them fill the map

Changed = tuple[Make, str, str]  # with the cell that was typed, and the one put in its place


class Slip(NamedTuple):
    """A move that may have a mistyped cell."""

    number: int
    make: Make  # as it would then be
    old: str
    new: str
    before: Referee

    def is_legal(self) -> bool:
        return not self.before.copy().play(self.make)


class _Course:
    """Moves that were played, to be played again with one cell changed."""

    def __init__(self, log: Log, game: Game, played: Sequence[Step]) -> None:
        self._game, self._played = game, played
        self._allowed = {at for at, entry in enumerate(log.entries, 1) if "allowed" in entry}
        self._faults = [self._weight(step.number, step.findings) for step in played]
        self.faults = sum(self._faults) + self._on_paper(played[-1].referee if played else None)

    def _weight(self, number: int, findings: Sequence[Finding]) -> int:
        return 0 if number in self._allowed else len(findings)

    def _on_paper(self, referee: Referee | None) -> int:
        findings = paper_findings(self._game, referee.state if referee else self._game.opening)
        return sum(len(finding.cells) or 1 for finding in findings)

    def search(
        self,
        suspects: Iterable[Step],
        changes: Callable[[Board, Make], Iterable[Changed]],
        most: int,
        budget: int,
    ) -> Found[Slip]:
        def slips() -> Iterator[Slip]:
            for number, move, *_ in suspects:
                if isinstance(move, Make) and number not in self._allowed:
                    before = (
                        self._played[number - 2].referee if number > 1 else self._game.referee()
                    )
                    for change in changes(before.state.board, move):
                        yield Slip(number, *change, before)

        return fewest_faults(((slip, self._replayed(slip)) for slip in slips()), most, budget)

    def _replayed(self, slip: Slip) -> Iterator[int]:
        yield sum(self._faults[: slip.number - 1])
        referee = slip.before.copy()
        yield len(referee.play(slip.make))
        for step in self._played[slip.number :]:
            yield self._weight(step.number, referee.play(step.move))
        yield self._on_paper(referee)

    def fills_map(self, slip: Slip) -> bool:
        referee = slip.before.copy()
        for move in (slip.make, *(step.move for step in self._played[slip.number :])):
            referee.play(move)
        return not referee.state.board.empty


class Suggestions(NamedTuple):
    best: list[Slip]  # every change that clears as many findings as any does, the likeliest first
    cleared: int = 0
    complete: bool = True  # false if the search ran into its bounds


def suggestions(log: Log, budget: int = MOVES_REPLAYED) -> Suggestions:
    game, played = log.game, []
    suspicious: list[int] = []
    for step in steps(game):
        played.append(step)
        if any(each.code not in _NOT_FROM_CELLS for each in log.counting(step.findings)):
            suspicious.append(step.number)
        too_far = suspicious and step.number >= suspicious[0] + MOVES_SEARCHED
        if too_far or len(suspicious) >= FINDINGS_SEARCHED:
            game = game._replace(paper=Paper())
            break
    if any(paper_findings(game, played[-1].state if played else game.opening)):
        suspicious.append(len(played) + 1)
    if not suspicious:
        return Suggestions([])
    first, course = suspicious[0], _Course(log, game, played)
    # The slip is most often at the first finding or just before.
    suspects = sorted(
        played[max(0, first - 1 - MOVES_SEARCHED) : suspicious[-1]],
        key=lambda step: (step.number > first, abs(first - step.number)),
    )
    found = course.search(suspects, _changes, course.faults - 1, budget)
    best = sorted(
        found.best,
        key=lambda slip: (
            len(found.best) < _MOST_REPLAYED_AGAIN and not course.fills_map(slip),
            _typing_distance(slip.old, slip.new),
            abs(first - slip.number),
        ),
    )
    return Suggestions(best, course.faults - found.faults, found.complete)


def earlier_slips(log: Log, played: Sequence[Step], refused: Step) -> list[Slip]:
    """Near misses in earlier moves that would make a refused Make legal, and spoil nothing."""
    due, rules, grid = refused.move, log.game.rules, log.game.rules.grid
    assert isinstance(due, Make)
    cells = sum({grid.cells.get(name, 0) for name in (*due.at, due.extra or "")})
    nearby = cells | grid.around(cells | grid.around(cells))

    def near(board: Board, make: Make) -> Iterator[Changed]:
        in_line = make.terrain == due.terrain == rules.line_terrain
        for changed, old, new in near_misses(board, make):
            if in_line or (grid.cells.get(old, 0) | grid.cells[new]) & nearby:
                yield changed, old, new

    course = _Course(log, log.game._replace(paper=Paper()), [*played, refused])
    suspects, most = played[: -MOVES_SEARCHED - 1 : -1], course.faults - len(refused.findings)
    found = (
        course.search(suspects, near, most, MOVES_REPLAYED_AT_ONCE).best if refused.findings else []
    )
    return sorted(
        found,
        key=lambda slip: (
            slip.old not in due.at,
            not _wrong_ruler(slip.before.state.board, slip.old, slip.new),
        ),
    )


def _changes(board: Board, make: Make) -> Iterator[Changed]:
    names, own = board.grid.names, board.tiles[make.terrain]
    for place, old in enumerate(make.at):
        others = make.at[:place] + make.at[place + 1 :]
        for new in names(_reach(board, make, others)):
            if new not in make.at:
                yield replace(make, at=(*others[:place], new, *others[place:])), old, new
    if make.extra:
        # The paid tiles cannot open a cell to the extra one, but erasing can.
        for new in names(board.empty if make.erased else board.extras(make.terrain)):
            if new != make.extra:
                yield replace(make, extra=new), make.extra, new
    for old in make.erased:
        for new in names(own):
            if new not in make.erased:
                erased = tuple(new if cell == old else cell for cell in make.erased)
                yield replace(make, erased=erased), old, new


def _reach(before: Board, make: Make, others: tuple[str, ...]) -> Cells:
    """Where one more tile could go, after any of the Make's other tiles."""
    start, cells = before.copy(), before.grid.cells
    start.erase(sum({cells.get(name, 0) for name in make.erased}))
    reach, boards = 0, [(start, sum({cells.get(name, 0) for name in others[:4]}))]
    while boards:
        board, rest = boards.pop()
        legal = board.free(make.terrain) | board.paid(make.terrain)
        reach |= legal
        for cell in each(rest & legal):
            after = board.copy()
            after.place(make.terrain, cell)
            boards.append((after, rest ^ cell))
    return reach


def near_misses(board: Board, make: Make) -> list[Changed]:
    """The Make with one cell's letter or row changed by one, the likeliest first."""
    if len(make.at) > MOST_CELLS_REORDERED:
        return []
    near = (each for each in _changes(board, make) if _typing_distance(*each[1:]) == (0, 1))
    return sorted(near, key=lambda each: not _wrong_ruler(board, *each[1:]))


def _wrong_ruler(board: Board, typed: str, meant: str) -> bool:
    """The commonest slip is to read an even row's letter from the odd rows."""
    return board.grid.staggered and typed[1:] == meant[1:] and int(meant[1:]) % 2 == 0


def _typing_distance(typed: str, meant: str) -> tuple[int, int]:
    """One wrong sign is likelier than two, and a near miss likelier than a far one."""
    columns, rows = abs(ord(typed[0]) - ord(meant[0])), abs(int(typed[1:10]) - int(meant[1:]))
    return (0 if max(columns, rows) == 1 else bool(columns) + bool(rows)), columns + rows

"""Find the change of one cell that clears the most findings."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import factorial
from typing import NamedTuple

from fce_cli.game.board import Board
from fce_cli.game.findings import Finding
from fce_cli.game.grid import Cells, each
from fce_cli.game.make_check import MOST_CELLS_REORDERED
from fce_cli.game.moves import Make
from fce_cli.game.referee import Referee
from fce_cli.game.replay import Game, Paper, Step, paper_findings
from fce_cli.logs.log import Log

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
MOVES_RETRIED = 250  # for a move refused at the table, where the answer is waited for

Changed = tuple[Make, str, str]  # with the cell that was typed, and the one put in its place


class Suggestion(NamedTuple):
    move: int
    make: Make  # as it would then be
    old: str
    new: str
    cleared: int
    legal: bool  # whether the move would then have no finding of its own


class Suggestions(NamedTuple):
    """Every change that clears as many findings as any does, the likeliest first."""

    best: list[Suggestion]
    complete: bool = True  # false if the search ran into its bounds


class _Search:
    def __init__(self, log: Log, budget: int) -> None:
        self._budget = budget
        self._game = game = log.game
        self._allowed = ["allowed" in entry for entry in log.entries]
        self._before: dict[int, Referee] = {}  # at each Make
        self._weights: list[int] = []  # of each move's findings, and last the paper's
        self._suspicious: list[int] = []
        referee = game.referee()
        for index, move in enumerate(game.moves):
            if isinstance(move, Make):
                self._before[index] = referee.copy()
            if not self._suspicious:
                self._before.pop(index - MOVES_SEARCHED - 1, None)
            self._note(index, referee.play(move))
            if self._seen_enough(index):
                self._game = game._replace(moves=game.moves[: index + 1], paper=Paper())
                break
        self._allowed = self._allowed[: len(self._game.moves)]
        self._note(len(self._allowed), list(paper_findings(self._game, referee.state)))

    def _seen_enough(self, index: int) -> bool:
        found = self._suspicious
        return len(found) >= FINDINGS_SEARCHED or bool(found and index >= found[0] + MOVES_SEARCHED)

    def _note(self, index: int, findings: list[Finding]) -> None:
        self._weights.append(self._weight(index, findings))
        if self._weights[-1] and any(finding.code not in _NOT_FROM_CELLS for finding in findings):
            self._suspicious.append(index)

    def _weight(self, index: int, findings: list[Finding]) -> int:
        if index == len(self._allowed):
            return sum(len(finding.cells) or 1 for finding in findings)
        return 0 if self._allowed[index] else len(findings)

    def best(self) -> Suggestions:
        if not self._suspicious:
            return Suggestions([])
        first, last, total = self._suspicious[0], self._suspicious[-1], sum(self._weights)
        # The slip is most often at the first finding or just before. Finding a good change early
        # lets every worse one be dropped after a few moves.
        suspects = sorted(
            (i for i in self._before if i <= last and first - i <= MOVES_SEARCHED),
            key=lambda index: (index > first, abs(first - index)),
        )
        ranked, most_left = [], total - 1
        for index in suspects:
            earlier = sum(self._weights[:index])
            if earlier > most_left or self._allowed[index] or self._budget < 0:
                continue
            move = self._game.moves[index]
            assert isinstance(move, Make)
            for make, old, new in _changes(self._before[index].state.board, move):
                if outcome := self._findings_left(index, make, most_left - earlier):
                    left, unfinished, legal = outcome
                    most_left = earlier + left
                    order = (unfinished, _typing_distance(old, new), abs(first - index))
                    found = Suggestion(index + 1, make, old, new, total - most_left, legal)
                    ranked.append((order, found))
        ranked.sort(key=lambda pair: pair[0])
        best = [found for _, found in ranked if found.cleared == total - most_left]
        return Suggestions(best, self._budget >= 0)

    def _findings_left(self, index: int, make: Make, most: int) -> tuple[int, bool, bool] | None:
        """The findings left, if at most `most`; is the map left unfilled; is the Make legal."""
        referee, moves = self._before[index].copy(), self._game.moves
        left = own = 0
        for later in range(index, len(moves)):
            if left > most or self._budget < 0:
                return None
            move = make if later == index else moves[later]
            self._budget -= 1
            if findings := referee.play(move):
                left += self._weight(later, findings)
                own += later == index
                # The referee has tried a faulty Make's cells in every order.
                self._budget -= factorial(min(len(getattr(move, "at", ())), 5))
        left += self._weight(len(moves), list(paper_findings(self._game, referee.state)))
        return (left, bool(referee.state.board.empty), not own) if left <= most else None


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


def earlier_slips(
    game: Game, played: Sequence[Step], due: Make
) -> list[tuple[int, Make, str, str]]:
    """Near misses in earlier moves that would make this one legal, and spoil nothing between."""
    grid, ranked = game.rules.grid, []
    cells = sum({grid.cells.get(name, 0) for name in (*due.at, due.extra or "")})
    nearby = cells | grid.around(cells | grid.around(cells))
    for step in played[-MOVES_RETRIED:]:
        if not isinstance(step.move, Make):
            continue
        before = played[step.number - 2].referee if step.number > 1 else game.referee()
        in_line = step.move.terrain == due.terrain == game.rules.line_terrain
        for make, old, new in near_misses(before.state.board, step.move):
            if in_line or (grid.cells.get(old, 0) | grid.cells[new]) & nearby:
                later = played[step.number :]
                if _clears(before.copy(), make, later, due):
                    order = (old not in due.at, not _wrong_ruler(before.state.board, old, new))
                    ranked.append(((*order, -step.number), (step.number, make, old, new)))
    return [found for _, found in sorted(ranked, key=lambda pair: pair[0])]


def _clears(referee: Referee, changed: Make, later: Sequence[Step], due: Make) -> bool:
    if referee.play(changed):
        return False
    if any(len(referee.play(step.move)) > len(step.findings) for step in later):
        return False
    return not referee.play(due)


def _typing_distance(typed: str, meant: str) -> tuple[int, int]:
    """One wrong sign is likelier than two, and a near miss likelier than a far one."""
    columns, rows = abs(ord(typed[0]) - ord(meant[0])), abs(int(typed[1:10]) - int(meant[1:]))
    return (0 if max(columns, rows) == 1 else bool(columns) + bool(rows)), columns + rows


def suggestions(log: Log, budget: int = MOVES_REPLAYED) -> Suggestions:
    return _Search(log, budget).best()

"""A position, and what each move does to it. Moves are applied as played, legal or not."""

from collections.abc import Callable, Iterator
from operator import add, sub
from typing import Any

from fce_cli.game.board import Board
from fce_cli.game.events import Event, Made, Passed, Picked
from fce_cli.game.making import can_make
from fce_cli.game.moves import Adjust, Award, Draft, Draw, End, Make, Mark, Move, Note, Pass, Pick
from fce_cli.game.rounds import Due, Round, Task
from fce_cli.game.rules import RESTORE, Rules

_DRAW, _PICK, _TURN, _MARK, _NOTHING = ((Due(task, 0), Due(task, 1)) for task in Task)


class State:
    __slots__ = (
        "awards",
        "board",
        "bonus",
        "discard",
        "dominion",
        "ending",
        "events",
        "marks",
        "open_bonus",
        "round",
        "rules",
        "supply",
    )

    def __init__(self, rules: Rules, board: Board | None = None, active: int = 0) -> None:
        none = [0] * len(rules.terrains)
        self.rules = rules
        self.board = board or Board(rules, rules.start)
        self.round = Round(0, active)
        self.supply = (none[:], none[:])
        self.dominion = (none[:], none[:])
        self.discard = none[:]
        self.marks = none[:]
        self.bonus = [0, 0]  # the bonus cells that each player claimed
        self.open_bonus = rules.bonus_cells & self.board.empty
        self.awards: tuple[Award, ...] = ()
        self.ending: str | None = None if self.board.empty else "full"
        self.events: list[Event] = []  # since this state was made or copied

    def copy(self) -> "State":
        twin = State.__new__(State)
        twin.rules, twin.board, twin.round = self.rules, self.board.copy(), self.round.copy()
        twin.supply = (self.supply[0][:], self.supply[1][:])
        twin.dominion = (self.dominion[0][:], self.dominion[1][:])
        twin.discard, twin.marks, twin.bonus = self.discard[:], self.marks[:], self.bonus[:]
        twin.open_bonus, twin.awards, twin.ending = self.open_bonus, self.awards, self.ending
        twin.events = []
        return twin

    def pouch(self) -> list[int]:
        """Each terrain's cubes that are nowhere else. Slips can overdraw it, hence the floor."""
        counts = list(map(sub, self._unheld(), self.discard))
        for cube in self.round.offer:
            counts[cube] -= 1
        return counts if min(counts) >= 0 else [max(count, 0) for count in counts]

    def next_pouch(self) -> list[int]:
        """The pouch as the next draw will find it, once this round's draft is over."""
        return list(self._unheld()) if self.round.returns_discards() else self.pouch()

    def _unheld(self) -> Iterator[int]:
        return map(sub, self.rules.cubes, map(add, *self.supply))

    def due(self) -> Due:
        round_ = self.round
        if self.ending:
            return _NOTHING[round_.active]
        if round_.pick_size:
            return _PICK[round_.picker()]
        if round_.number and round_.turns[round_.mover] < self.rules.turns:
            return _TURN[round_.mover]
        if self.owes_mark():
            return _MARK[round_.active]
        return _DRAW[round_.next_active()]

    def last_pick(self) -> Pick | None:
        """The pick that takes all that is left, if that is due."""
        offer = self.round.offer
        if offer and self.round.pick_size == len(offer):
            return Pick(self.round.picker(), tuple(offer))
        return None

    def owes_mark(self) -> bool:
        return self.round.restore and not self.round.marked

    def owes_make(self, player: int) -> bool:
        """Whether the player's first turn is still to come, with a legal Make for it."""
        return not self.round.turns[player] and can_make(self.board, self.supply[player])

    def lacks_draw(self, move: Move) -> bool:
        """Whether this move belongs to a round whose draw was not logged."""
        if isinstance(move, (Pick, Draft)):
            return not self.round.drafting
        return not self.round.number and isinstance(move, (Make, Pass, Mark))

    def apply(self, move: Move) -> None:
        _APPLY[type(move)](self, move)

    def close_draft(self) -> None:
        if self.round.offer and (pick := self.last_pick()):
            self._take(pick, implied=True)
        self.round.offer = []
        self.round.drafting, self.round.pick_size = False, 0

    def next_round(self) -> None:
        """Close the round and start one that has no draw yet."""
        old = self.round
        if old.number and 0 in old.turns:
            self.close_draft()
            for player in (old.active, 1 - old.active):
                if not old.turns[player] and not self.owes_make(player):
                    self.events.append(Passed(player, True, True))
        if old.returns_discards():
            self.discard = [0] * len(self.discard)
        self.round = Round(old.number + 1, old.next_active())
        self.round.pick_size = self.rules.draft[0]

    def _draw(self, move: Draw) -> None:
        self.next_round()
        self.lay_out(move)

    def lay_out(self, move: Draw) -> None:
        """Put a draw on the table of the round just started."""
        round_ = self.round
        round_.restore = RESTORE in move.cubes or self._pouch_is_short()
        round_.offer = [cube for cube in move.cubes if cube != RESTORE]
        round_.drawn = True
        round_.size_next_pick(self.rules.draft)

    def _pouch_is_short(self) -> bool:
        size = sum(self.rules.draft)
        out = sum(self.supply[0]) + sum(self.supply[1]) + sum(self.discard)
        # The first test is quick, and enough unless a slip has overdrawn a terrain.
        return sum(self.rules.cubes) - out < size and sum(self.pouch()) < size

    def _pick(self, move: Pick) -> None:
        if not self.round.drafting:
            self.next_round()
        if not self.round.picks:
            self.round.active = self.round.mover = move.player
        self._take(move, implied=False)

    def _take(self, pick: Pick, implied: bool) -> None:
        round_ = self.round
        self._gain(pick.player, pick.cubes)
        round_.picks += 1
        round_.size_next_pick(self.rules.draft)
        self.events.append(Picked(pick.player, pick.cubes, round_.picks, implied))

    def _gain(self, player: int, cubes: tuple[int, ...]) -> None:
        offer, supply = self.round.offer, self.supply[player]
        for cube in cubes:
            supply[cube] += 1
            if cube in offer:
                offer.remove(cube)

    def _draft(self, move: Draft) -> None:
        if not self.round.drafting:
            self.next_round()
        for player, share in enumerate(move.shares):
            self._gain(player, share)
        self.round.picks, self.round.pick_size = len(self.rules.draft), 0

    def _take_turn(self, player: int) -> None:
        if not self.round.number:
            self.next_round()
        round_, other = self.round, 1 - player
        if round_.drafting:
            self.close_draft()
        turns, most = round_.turns, self.rules.turns
        if round_.mover == other and turns[other] < most and not self.owes_make(other):
            self.events.append(Passed(other, not turns[other], True))
            turns[other] += 1
        turns[player] += 1
        round_.mover = player if turns[other] >= most > turns[player] else other

    def _pass(self, move: Pass) -> None:
        player = move.player
        self._take_turn(player)
        forced = self.round.turns[player] == 1 and not can_make(self.board, self.supply[player])
        self.events.append(Passed(player, forced, False))

    def _make(self, move: Make) -> None:
        """The tiles go down in the order given."""
        player, terrain, rules, board = move.player, move.terrain, self.rules, self.board
        self._take_turn(player)
        cells = rules.grid.cells
        for name in move.erased:
            board.erase(cells.get(name, 0))
        may_sacrifice = rules.terrains[terrain].growth.sacrifice
        placed = sacrifices = skips = overwrites = new_ranges = 0
        for name in move.at:
            cell = cells.get(name, 0)
            if may_sacrifice and cell & board.paid(terrain):
                sacrifices += 1
                skips += bool(cell & board.empty)
            if not cell & board.empty and cell & ~board.tiles[terrain]:
                overwrites += 1
            old_range = board.range
            board.place(terrain, cell)
            if board.range is not old_range and board.range and not board.range.direction:
                new_ranges += 1
            placed |= cell
        if move.extra:
            cell = cells.get(move.extra, 0)
            board.place(terrain, cell)
            placed |= cell

        cubes, _, ranks = rules.price(move.cubes, len(move.at))
        if rules.sacrifice == "cube":
            cubes += sacrifices
        supply = self.supply[player]
        if cubes > supply[terrain]:
            cubes = supply[terrain]
        supply[terrain] -= cubes
        self.discard[terrain] += cubes
        self.dominion[player][terrain] += ranks
        if claimed := placed & self.open_bonus:
            self.bonus[player] |= claimed
            self.open_bonus ^= claimed
        self.events.append(
            Made(player, terrain, cubes, ranks, placed, skips, overwrites, new_ranges, claimed)
        )
        if not board.empty:
            self.ending = self.ending or "full"

    def _mark(self, move: Mark) -> None:
        if not self.round.number:
            self.next_round()
        self.marks[move.terrain] += 1
        self.round.marked = True

    def _award(self, move: Award) -> None:
        self.awards += (move,)

    def _adjust(self, move: Adjust) -> None:
        board = self.board
        for player, terrain, cubes in move.supply:
            self.supply[player][terrain] = cubes
        for player, terrain, ranks in move.dominion:
            self.dominion[player][terrain] = ranks
        for terrain, cubes in move.discard:
            self.discard[terrain] = cubes
        for name, tile in move.cells:
            if tile is None:
                board.erase(board.grid.cells[name])
            else:
                board.paint(tile, board.grid.cells[name])
        board.range = move.range or board.range
        self.open_bonus &= board.empty
        if not board.empty:
            self.ending = self.ending or "full"

    def _end(self, move: End) -> None:
        self.ending = self.ending or ("blocked" if self.board.blocked() else "stopped")


_APPLY: dict[type, Callable[[State, Any], None]] = {
    Draw: State._draw,
    Pick: State._pick,
    Draft: State._draft,
    Make: State._make,
    Pass: State._pass,
    Mark: State._mark,
    Award: State._award,
    Adjust: State._adjust,
    End: State._end,
    Note: lambda state, move: None,
}

"""A game in progress, and what each move does to it. Moves are applied as played, legal or not."""

from collections.abc import Callable
from operator import add, sub
from typing import Any

from fce_cli.game import endings
from fce_cli.game.events import History, Made, Passed, Picked, RoundEnded, unrolled
from fce_cli.game.moves import Adjust, Award, Draft, Draw, End, Make, Mark, Move, Note, Pass, Pick
from fce_cli.game.position import Position
from fce_cli.game.round import Due, Round, Task
from fce_cli.game.rules import RESTORE
from fce_cli.game.turns import can_make, duty

_DRAW, _PICK, _TURN, _MARK, _NOTHING = ((Due(task, 0), Due(task, 1)) for task in Task)


class State(Position):
    __slots__ = ("_watched", "ending", "history", "round")

    def __init__(self, position: Position, active: int = 0) -> None:
        """Play starts between rounds, from any position."""
        self._take_from(position)
        self.round = Round(0, active)
        self.history: History = None
        self.ending: endings.Ending | None = None
        self._watched = endings.watched(self.rules)
        self._look_for_ending()

    def copy(self) -> "State":
        twin = State.__new__(State)
        twin._take_from(self)
        twin.round, twin.history = self.round.copy(), self.history
        twin.ending, twin._watched = self.ending, self._watched
        return twin

    def round_ends(self) -> list[Position]:
        """The position after each round, the one in hand included."""
        ended = [event.position for event in unrolled(self.history) if type(event) is RoundEnded]
        return [*ended, self] if self.round.number else []

    def pouch(self) -> list[int]:
        """Each terrain's cubes that are nowhere else."""
        return self._pouch(self.discard, self.round.offer)

    def next_pouch(self) -> list[int]:
        """The pouch as the next draw will find it, once this round's draft is over."""
        return self._pouch(None, []) if self.round.returns_discards() else self.pouch()

    def _pouch(self, discard: list[int] | None, offer: list[int]) -> list[int]:
        """Slips and adjustments can overdraw it, hence the floor."""
        unheld = map(sub, self.rules.cubes, map(add, *self.supply))
        counts = list(map(sub, unheld, discard) if discard else unheld)
        for cube in offer:
            counts[cube] -= 1
        return counts if min(counts) >= 0 else [max(count, 0) for count in counts]

    def due(self) -> Due:
        round_ = self.round
        if self.ending:
            return _NOTHING[round_.active]
        if round_.pick_size:
            return _PICK[round_.active ^ (round_.picks & 1)]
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

    def bound(self, player: int) -> bool:
        """Whether the player has a turn left, and may not pass it."""
        return duty(self, self.round, player) is not None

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
        """End the round, and start one that has no draw yet."""
        old = self.round
        if old.number:
            self._end_round()
        self.round = Round(old.number + 1, old.next_active())
        self.round.pick_size = self.rules.draft[0]

    def _end_round(self) -> None:
        round_ = self.round
        if 0 in round_.turns:
            self.close_draft()
            for player in (round_.active, 1 - round_.active):
                if not round_.turns[player] and not self.bound(player):
                    self.history = Passed(player, True, True), self.history
        if round_.returns_discards():
            self.discard = [0] * len(self.discard)
        self.history = RoundEnded(round_.number, self.snapshot()), self.history

    def _look_for_ending(self) -> None:
        if not self.ending:
            for ending in self._watched:
                if ending.reached and ending.reached(self):
                    self.ending = ending
                    return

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
        self._take(move, False)

    def _take(self, pick: Pick, implied: bool) -> None:
        round_ = self.round
        self._gain(pick.player, pick.cubes)
        round_.picks += 1
        round_.size_next_pick(self.rules.draft)
        self.history = Picked(pick.player, pick.cubes, round_.picks, implied), self.history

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
        if round_.mover == other and turns[other] < most and not self.bound(other):
            self.history = Passed(other, not turns[other], True), self.history
            turns[other] += 1
        turns[player] += 1
        round_.mover = player if turns[other] >= most > turns[player] else other

    def _pass(self, move: Pass) -> None:
        player = move.player
        self._take_turn(player)
        forced = self.round.turns[player] == 1 and not can_make(self, player)
        self.history = Passed(player, forced, False), self.history

    def _make(self, move: Make) -> None:
        """The tiles go down in the order given."""
        player, terrain, board = move.player, move.terrain, self.board
        self._take_turn(player)
        cells, kind = board.grid.cells, self.rules.terrains[terrain]
        price = kind.prices.find(move.cubes, len(move.at))
        others = ~(board.empty | board.tiles[terrain])
        cubes, _, ranks = price
        placed = skips = new_ranges = 0
        for name in move.erased:
            board.erase(cells.get(name, 0))
        for name in move.at:
            cell, old_range = cells.get(name, 0), board.range
            if kind.growth.for_sacrifice and cell & board.paid(terrain):
                cubes += kind.sacrifice.cubes
                skips += bool(cell & board.empty)
            board.place(terrain, cell)
            if board.range is not old_range and board.range and not board.range.direction:
                new_ranges += 1
            placed |= cell
        overwrites = (placed & others).bit_count()
        if move.extra:
            cell = cells.get(move.extra, 0)
            board.place(terrain, cell)
            placed |= cell

        supply = self.supply[player]
        if cubes > supply[terrain]:
            cubes = supply[terrain]
        supply[terrain] -= cubes
        self.discard[terrain] += cubes
        self.dominion[player][terrain] += ranks
        if claimed := placed & self.open_bonus:
            self.bonus[player] |= claimed
            self.open_bonus ^= claimed
        made = Made(player, terrain, cubes, ranks, placed, skips, overwrites, new_ranges, claimed)
        self.history = made, self.history
        self._look_for_ending()

    def _mark(self, move: Mark) -> None:
        if not self.round.number:
            self.next_round()
        self.marks[move.terrain] += 1
        self.round.marked = True

    def _award(self, move: Award) -> None:
        self.awards += (move,)

    def _adjust(self, move: Adjust) -> None:
        self.adjust(move)
        self._look_for_ending()

    def _end(self, move: End) -> None:
        self.ending = self.ending or endings.by_agreement(self)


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

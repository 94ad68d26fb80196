"""A game in progress, and what each move does to it. Moves are applied as played, legal or not."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any

from fce_cli.game.deeds.deed import Deed
from fce_cli.game.deeds.every import DEEDS, Move, Turn
from fce_cli.game.play import endings
from fce_cli.game.play.events import (
    Acted,
    Event,
    Held,
    History,
    Passed,
    Picked,
    RoundEnded,
    unrolled,
)
from fce_cli.game.play.making import carry_out
from fce_cli.game.play.round import Due, Round, Task
from fce_cli.game.play.turns import can_make, duty, duty_if_able
from fce_cli.game.rules.ruleset import RESTORE
from fce_cli.game.rules.seating import MOST_SEATS
from fce_cli.game.scoring.lines import line_points
from fce_cli.game.scoring.sources import totals
from fce_cli.game.table.ledger import Banked, BySeat
from fce_cli.game.table.moves import (
    Adjust,
    Award,
    Concede,
    Draft,
    Draw,
    End,
    Make,
    Mark,
    Missed,
    Note,
    Pass,
    Pick,
    UnknownDraw,
)
from fce_cli.game.table.position import Position

_DRAW, _PICK, _TURN, _MARK, _NOTHING = (
    [Due(task, seat) for seat in range(MOST_SEATS)] for task in Task
)


class Count(Enum):
    """Whether the log knows where the cubes are."""

    KEPT = auto()
    LOST = auto()  # since a draw that nobody noted
    RETAKEN = auto()  # and to be checked again after the next draw


_PASSED = [Passed(seat, False, False) for seat in range(MOST_SEATS)]
_KEPT, _RETAKEN = Count.KEPT, Count.RETAKEN


class State(Position):
    __slots__ = (
        "_first_round",
        "_timed",
        "_watched",
        "conceder",
        "count",
        "deeds",
        "ending",
        "history",
        "keeps_standings",
        "map_only",
        "mark_forgone",
        "round",
        "waiting",
    )

    def __init__(
        self, position: Position, active: int = 0, first_round: int = 1, map_only: bool = False
    ) -> None:
        """Play starts between rounds, from any position."""
        self._take_from(position)
        self.round = Round(0, active, self.rules.seating)
        self.map_only = map_only  # the log has no cubes or turns to go by
        self.count = Count.KEPT
        self.history: History = None
        self.keeps_standings = True  # a playout saves the time of scoring each round
        self.deeds = 0  # so far, by which a bot tells that something has happened
        self.ending: endings.Ending | None = None
        self.waiting: endings.Ending | None = None  # for its round to close
        self.conceder: int | None = None
        self.mark_forgone = False  # the last round closed with a mark still owed
        self._first_round = first_round
        self._watched = endings.watched(self.rules)
        waits = self.rules.ending_waits or self._watched.as_a_round_closes
        self._timed = bool(waits) and not map_only
        self._look_for_ending()
        self.ending = self.ending or self._limit_reached(first_round - 1)

    def copy(self) -> "State":
        twin = State.__new__(State)
        twin._take_from(self)
        twin.round, twin.history, twin.count = self.round.copy(), self.history, self.count
        twin.ending, twin.waiting, twin.conceder = self.ending, self.waiting, self.conceder
        twin.map_only, twin._first_round, twin.deeds = self.map_only, self._first_round, self.deeds
        twin._watched, twin._timed, twin.mark_forgone = (
            self._watched,
            self._timed,
            self.mark_forgone,
        )
        twin.keeps_standings = self.keeps_standings
        return twin

    def round_number(self) -> int | None:
        """None before the first, and in a log that has no rounds to count."""
        return None if self.map_only else self.round.number or None

    def next_number(self) -> int:
        return self.round.number + 1 if self.round.number else self._first_round

    def _limit_reached(self, number: int) -> endings.Ending | None:
        """The ending, if the round with this number closes as things stand."""
        for ending in self._watched.as_a_round_closes if self._timed else ():
            if ending.closes and ending.closes(self, number):
                return ending
        return None

    def may_end_without_a_make(self) -> bool:
        return bool(self._watched.as_a_round_closes or self._watched.after_any_move)

    def follows_cubes(self) -> bool:
        """Whether the log knows where every cube is, so that picks and prices can be checked."""
        return self.count is _KEPT and not self.map_only

    def has_turn(self, player: int) -> bool:
        return self.round.turns[player] < self.rules.turns

    def in_last_round(self) -> bool:
        return not self.ending and bool(self.waiting or self._limit_reached(self.round.number))

    def standings(self, events: list[Event] | None = None) -> list[BySeat]:
        """The totals after each round, the one in hand included."""
        events = unrolled(self.history) if events is None else events
        ended = [event.totals for event in events if type(event) is RoundEnded]
        return [*ended, totals(self)] if self.round.number else []

    def pouch(self) -> list[int]:
        return self._pouch(self.discard, self.round.offer)

    def next_pouch(self) -> list[int]:
        """The pouch as the next draw will find it, once this round's draft is over."""
        return self._pouch(None, []) if self.round.returns_discards() else self.pouch()

    def due(self) -> Due:
        round_ = self.round
        if self.ending:
            return _NOTHING[round_.active]
        if round_.pick_size:
            return _PICK[round_.picker()]
        if round_.turns[round_.mover] < self.rules.turns and round_.number:
            return _TURN[round_.mover]
        if self.owes_mark():
            return _MARK[round_.active]
        return _DRAW[self.next_active()]

    def last_pick(self) -> Pick | None:
        """The pick that takes all that is left, if that is due."""
        offer = self.round.offer
        if offer and self.round.pick_size == len(offer):
            return Pick(self.round.picker(), tuple(offer))
        return None

    def owes_mark(self) -> bool:
        return self.round.marked < self.round.marks_due and bool(self.markable())

    def bound(self, player: int) -> bool:
        """Whether the player has a turn left, and may not pass it."""
        return duty(self, self.round, player) is not None

    def lacks_draw(self, move: Move) -> bool:
        """Whether this move belongs to a round whose draw was not logged."""
        if isinstance(move, (Pick, Draft)):
            return not self.round.drafting
        return not self.round.number and isinstance(move, Turn | Mark)

    def apply(self, move: Move) -> None:
        _APPLY[type(move)](self, move)
        if self._watched.after_any_move:
            self._look_for_ending()
        if self._timed and self._played_out():
            self.close_round()

    def _played_out(self) -> bool:
        round_ = self.round
        turns_used = min(round_.turns) >= self.rules.turns
        return turns_used and bool(round_.drawn or round_.marked) and not self.owes_mark()

    def close_round(self) -> None:
        """Its play is over, and with that perhaps the game. A slip may still be logged in it."""
        if not (self.round.closed or self.ending):
            self.ending = self.waiting or self._limit_reached(self.round.number)
            self.mark_forgone = bool(self.ending) and self.owes_mark()
        self.round.closed = True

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
        self.round = Round(self.next_number(), self._active_after(old), old.seating)
        self.round.pick_size = self.rules.draft[0]
        if self._watched.after_any_move:  # the old round may have scored as it ended
            self._look_for_ending()

    def next_active(self) -> int:
        """Who would be Active, were the next round to start now."""
        if not (self.rules.trailing_is_active and self.round.number):
            return self._active_after(self.round)
        twin = self.copy()
        twin.next_round()
        return twin.round.active

    def _active_after(self, old: Round) -> int:
        if not old.number:
            return old.active
        following = old.seating.after[old.active]
        if self.rules.trailing_is_active:
            return min(old.seating.round_from[following], key=totals(self).__getitem__)
        return following

    def _end_round(self) -> None:
        round_ = self.round
        self.close_round()
        if 0 in round_.turns:
            self.close_draft()
            for player in round_.seating.round_from[round_.active]:
                if not round_.turns[player] and not self.bound(player):
                    self.history = Passed(player, True, True), self.history
        if self.rules.restore_lines and (round_.restore or round_.marked) and not self.ending:
            self._score_at_restore()
        if round_.returns_discards():
            self.discard = [0] * len(self.discard)
        if self.keeps_standings:
            self.history = RoundEnded(round_.number, totals(self)), self.history

    def _score_at_restore(self) -> None:
        for line in self.rules.restore_lines:
            scored = Banked(line.name, line_points(self, line), self.round.number)
            self.banked, self.history = self.banked.plus(scored), (scored, self.history)

    def _look_for_ending(self) -> None:
        if not (self.ending or self.waiting):
            for ending in self._watched.after_tiles_or_ranks:
                if ending.reached and ending.reached(self):
                    if self.rules.ending_waits and not self.round.closed:
                        self.waiting = ending
                    else:
                        self.ending = ending
                    return

    def _draw(self, move: Draw | UnknownDraw) -> None:
        self.next_round()
        self.lay_out(move)

    def lay_out(self, move: Draw | UnknownDraw) -> None:
        """Put a draw on the table of the round just started."""
        round_ = self.round
        if isinstance(move, UnknownDraw):
            round_.unknown, round_.pick_size, self.count = True, 0, Count.LOST
            return
        if RESTORE in move.cubes or self._pouch_is_short():
            round_.restore, round_.restore_cubes = True, move.cubes.count(RESTORE)
            round_.marks_due = max(1, round_.restore_cubes) if self.rules.mark_per_cube else 1
            round_.offer = [cube for cube in move.cubes if cube != RESTORE]
        else:
            round_.offer = list(move.cubes)
        round_.drawn = True
        round_.size_next_pick(self.rules.draft)
        if self.count is _RETAKEN:
            self.count = Count.KEPT

    def _pouch_is_short(self) -> bool:
        size = sum(self.rules.draft)
        out = sum(map(sum, self.supply)) + sum(self.discard)
        # The first test is quick, and enough unless a slip has overdrawn a terrain.
        return sum(self.rules.cubes) - out < size and sum(self.pouch()) < size

    def _pick(self, move: Pick) -> None:
        if not self.round.drafting:
            self.next_round()
        if not self.round.picks:
            self.round.active = self.round.mover = self.round.next_seat = move.player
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

    def _take_turn(self, player: int, gives_up_rest: bool = False) -> int:
        """Returns how many turns the player had taken before."""
        if not self.round.number:
            self.next_round()
        round_ = self.round
        if round_.drafting:
            self.close_draft()
        if player != round_.next_seat:
            self._pass_over(round_.seating.between(round_.next_seat, player))
        turns, most = round_.turns, self.rules.turns
        taken = turns[player]
        turns[player] = most if gives_up_rest and taken < most else taken + 1
        round_.mover = round_.next_seat = round_.seating.after[player]
        if turns[round_.mover] >= most:
            for seat in round_.seating.rivals[round_.next_seat]:
                if turns[seat] < most:
                    round_.mover = seat
                    break
        return taken

    def _pass_over(self, seats: tuple[int, ...]) -> None:
        """The log has left out their passes."""
        turns, most = self.round.turns, self.rules.turns
        for seat in seats:
            if turns[seat] < most and not self.bound(seat):
                self.history = Passed(seat, not turns[seat], True), self.history
                turns[seat] = most if self.rules.pass_ends_round else turns[seat] + 1

    def _pass(self, move: Pass) -> None:
        player = move.player
        taken = self._take_turn(player, self.rules.pass_ends_round)
        event = _PASSED[player] if taken or can_make(self, player) else Passed(player, True, False)
        self.history = event, self.history

    def _make(self, move: Make) -> None:
        optional = not duty_if_able(self, move.player, self._take_turn(move.player))
        made = carry_out(self, move, optional)
        if made.ranks:
            self._note_holder(move.terrain)
        self.history = made, self.history
        self._look_for_ending()

    def _deed(self, move: Deed) -> None:
        self._take_turn(move.player)
        had_line = self.board.line_tiles()
        move.apply(self)
        if had_line & ~self.board.line_tiles():
            self.board.shorten_range()
        self.deeds += 1
        self.history = Acted(move.player), self.history
        self._note_holders()
        self._look_for_ending()

    def _note_holder(self, terrain: int) -> None:
        if (holder := self.holder(terrain)) is not None:
            self.history = Held(terrain, holder), self.history

    def _note_holders(self) -> None:
        for terrain in range(len(self.marks)):
            self._note_holder(terrain)

    def _mark(self, move: Mark) -> None:
        if not self.round.number:
            self.next_round()
        self.marks[move.terrain] += 1
        self.round.marked += 1
        if self.round.closed:  # a stray one
            self.ending = self.ending or self._limit_reached(self.round.number)

    def _award(self, move: Award) -> None:
        points = self.only_for(move.player, move.points)
        self.awards = self.awards.plus(Banked(move.key, points, 0, move.player, move.reason))

    def _adjust(self, move: Adjust) -> None:
        self.adjust(move)
        self._note_holders()
        if move.counts_cubes and self.count is Count.LOST:
            self.count = Count.RETAKEN
        self._look_for_ending()

    def _end(self, move: End) -> None:
        if min(self.round.turns) and not (self.map_only or self.ending):
            self.close_round()
            self.mark_forgone = self.owes_mark()
        self.ending = self.ending or self.waiting or endings.by_agreement(self)

    def _concede(self, move: Concede) -> None:
        if not self.ending:
            self.ending, self.conceder = endings.CONCEDED, move.player


_APPLY: dict[type, Callable[[State, Any], None]] = {
    Draw: State._draw,
    UnknownDraw: State._draw,
    Concede: State._concede,
    Pick: State._pick,
    Draft: State._draft,
    Make: State._make,
    Pass: State._pass,
    Mark: State._mark,
    Award: State._award,
    Adjust: State._adjust,
    End: State._end,
    Note: lambda state, move: None,
    Missed: lambda state, move: None,
    **dict.fromkeys(DEEDS, State._deed),
}

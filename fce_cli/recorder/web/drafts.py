"""A draft that is being tapped in, a cube at a time in the order taken."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby

from fce_cli.english import counted, does
from fce_cli.game.deeds.every import Move
from fce_cli.game.play.round import Task
from fce_cli.game.rules.ruleset import RESTORE
from fce_cli.game.table.moves import Draft, Draw, Pick
from fce_cli.recorder.web.tapping import Drafting
from fce_cli.recorder.web.view import View
from fce_cli.views.game.story import cubes_in_words


class TappedDraft:
    def __init__(self, view: View, drafting: Drafting) -> None:
        self.view, self.drafting, state = view, drafting, view.state
        round_ = state.round
        # Once the draw is in the log, the taps are only picks.
        self.has_draw = not (state.due().task is Task.PICK and round_.drawn)
        self.cubes = [cube for cube, _ in drafting.taken if cube != RESTORE]
        self.picks = [
            Pick(taker, tuple(cube for cube, _ in run))
            for taker, run in groupby(
                (pair for pair in drafting.taken if pair[1] is not None), lambda pair: pair[1]
            )
            if taker is not None
        ]
        if self.has_draw:
            self.wanted = min(sum(view.rules.draft), sum(state.next_pouch()))
        else:
            self.wanted = round_.pick_size if view.is_playing else len(round_.offer)

    def _due(self) -> list[int]:
        """Who takes each cube, as the rules have it."""
        state, done = self.view.state, 0 if self.has_draw else self.view.state.round.picks
        first = state.next_active() if self.has_draw else state.round.active
        if self.picks and not done:
            first = self.picks[0].player
        seating = self.view.rules.seating
        sizes = list(enumerate(self.view.rules.draft))[done:]
        takers = [seating.picker(first, number) for number, size in sizes for _ in range(size)]
        takers = takers[: self.wanted]
        return (
            takers
            if self.drafting.in_order
            else sorted(takers, key=seating.round_from[first].index)
        )

    def taker(self) -> int | None:
        """Of the next cube."""
        if self.drafting.taker is not None or not self.drafting.picked:
            return self.drafting.taker
        due = self._due() or [self.view.state.next_active()]
        return due[min(len(self.cubes), len(due) - 1)]

    def with_cube(self, cube: int) -> Drafting:
        taken = (*self.drafting.taken, (cube, None if cube == RESTORE else self.taker()))
        return replace(
            self.drafting, taken=taken, taker=self.drafting.taker if cube == RESTORE else None
        )

    def given_out(self, **way: bool) -> Drafting:
        """The same cubes, given out in another way."""
        drafting = replace(self.drafting, taken=(), taker=None, **way)
        return self._again(drafting)

    def first_to(self, seat: int) -> Drafting:
        return self._again(replace(self.drafting, taken=(), taker=seat, picked=True))

    def _again(self, drafting: Drafting) -> Drafting:
        for cube, _ in self.drafting.taken:
            drafting = TappedDraft(self.view, drafting).with_cube(cube)
        return drafting

    def moves(self) -> list[Move]:
        drawn = tuple(cube for cube, _ in self.drafting.taken)
        played: list[Move] = [Draw(drawn)] if self.has_draw else []
        if self.drafting.in_order or not self.picks:
            return [*played, *self.picks]
        shares = [
            tuple(c for c, taker in self.drafting.taken if taker == s) for s in self.view.seats
        ]
        return [*played, Draft(tuple(shares))]

    def lacking(self) -> int:
        return self.wanted - len(self.cubes)

    def words(self) -> str:
        rules, players, taken = self.view.rules, self.view.players, self.drafting.taken
        said = [
            f"{players[pick.player]}: {cubes_in_words(pick.cubes, rules)}." for pick in self.picks
        ]
        if left := [cube for cube, taker in taken if taker is None]:
            said.append(f"Drawn: {cubes_in_words(left, rules)}.")
        return " ".join(said)

    def next_tap(self) -> str:
        if (taker := self.taker()) is None:
            return f"Tap {counted(self.lacking(), 'more cube')} of the draw."
        which = "the next cube" if self.drafting.in_order else "a cube"
        name = self.view.players[taker]
        return f"Tap {which} that {'you take' if name == 'You' else does(name, 'take')}."


def drafting_of(played: Iterable[Move]) -> Drafting:
    """A logged draw and its picks, as they would have been tapped."""
    taken: list[tuple[int, int | None]] = []
    drawn: Counter[int] = Counter()
    in_order = True
    for move in played:
        if isinstance(move, Draw):
            drawn.update(move.cubes)
        elif isinstance(move, Pick):
            taken += ((cube, move.player) for cube in move.cubes)
        elif isinstance(move, Draft):
            taken += ((cube, seat) for seat, share in enumerate(move.shares) for cube in share)
            in_order = False
    left = drawn - Counter(cube for cube, _ in taken)
    return Drafting(
        (*taken, *((cube, None) for cube in left.elements())), None, in_order, bool(taken)
    )

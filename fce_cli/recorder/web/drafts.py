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
from fce_cli.recorder.web.shapes import ButtonRow, Control
from fce_cli.recorder.web.tapping import Drafting, Effect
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
        if self.drafting.changing is not None:
            return self.with_changed(self.drafting.changing, cube)
        taken = (*self.drafting.taken, (cube, None if cube == RESTORE else self.taker()))
        return replace(
            self.drafting, taken=taken, taker=self.drafting.taker if cube == RESTORE else None
        )

    def with_changed(self, place: int, cube: int | None) -> Drafting:
        """With another cube in that place, or with none."""
        taken, drafting = list(self.drafting.taken), replace(self.drafting, changing=None)
        was, taker = taken[place]
        if cube is not None and RESTORE not in (was, cube):
            taken[place] = cube, taker
            return replace(drafting, taken=tuple(taken))
        # The cubes after it move up or down, so they are given out again.
        later = [*([] if cube is None else [cube]), *(each for each, _ in taken[place + 1 :])]
        return self._again(replace(drafting, taken=tuple(taken[:place]), taker=taker), later)

    def rows(self) -> list[ButtonRow]:
        """Each player's cubes so far, with a gap for each that is to come."""
        view, drafting, round_ = self.view, self.drafting, self.view.state.round
        cubes: dict[int | None, list[Control]] = {}
        for step in () if self.has_draw else view.so_far():
            if isinstance(step.move, Pick) and step.state.round.number == round_.number:
                earlier = (
                    self._cube(f"picked:{step.number}", cube, None) for cube in step.move.cubes
                )
                cubes.setdefault(step.move.player, []).extend(earlier)
        for place, (cube, taker) in enumerate(drafting.taken):
            is_chosen = place == drafting.changing
            does = view.to(begun=replace(drafting, changing=None if is_chosen else place))
            control = self._cube(f"place:{place}", cube, does, "chosen" if is_chosen else "")
            cubes.setdefault(taker, []).append(control)
        for at, taker in enumerate(self._due()[len(self.cubes) :] if drafting.picked else ()):
            is_next = at == 0 and drafting.changing is None
            gap = Control(f"gap:{at}", "", None, "gap next" if is_next else "gap", about="To come")
            cubes.setdefault(self.taker() if at == 0 else taker, []).append(gap)
        rows = [
            ButtonRow(Control("taker", view.signed(seat), None), own, f"side-{seat}")
            for seat, own in cubes.items()
            if seat is not None
        ]
        return (
            [*rows, ButtonRow(Control("taker", "", None), cubes[None])] if None in cubes else rows
        )

    def _cube(self, key: str, cube: int, does: Effect | None, look: str = "") -> Control:
        letter, title = (
            "X" if cube == RESTORE else self.view.rules.terrains[cube].letter,
            self.view.rules.cube_title(cube),
        )
        enters = "" if self.view.is_playing else f"instead of {title}"
        return Control(
            key,
            letter,
            does,
            look,
            tile="" if cube == RESTORE else letter,
            about=title,
            enters=enters,
        )

    def given_out(self, **way: bool) -> Drafting:
        """The same cubes, given out in another way."""
        return self._again(
            replace(self.drafting, taken=(), taker=None, changing=None, **way), self._drawn()
        )

    def first_to(self, seat: int) -> Drafting:
        start = replace(self.drafting, taken=(), taker=seat, picked=True, changing=None)
        return self._again(start, self._drawn())

    def _drawn(self) -> tuple[int, ...]:
        return tuple(cube for cube, _ in self.drafting.taken)

    def _again(self, drafting: Drafting, cubes: Iterable[int]) -> Drafting:
        for cube in cubes:
            drafting = TappedDraft(self.view, drafting).with_cube(cube)
        return drafting

    def moves(self) -> list[Move]:
        played: list[Move] = [Draw(self._drawn())] if self.has_draw else []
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
        if self.drafting.changing is not None:
            return "Tap the right cube below, or Remove."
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

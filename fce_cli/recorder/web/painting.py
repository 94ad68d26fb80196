"""Setting a position by touch: to join a game or score a paper map, and to match the table."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from fce_cli.game.play.state import Count
from fce_cli.game.rules.grid import union
from fce_cli.game.scoring.sources import scored_along_the_way, totals
from fce_cli.game.table.moves import Adjust, UnknownDraw
from fce_cli.recorder.core.judging import RefusedError
from fce_cli.recorder.core.position import Drafted, Stage
from fce_cli.recorder.web.questions import whole_number
from fce_cli.recorder.web.rows import Button, seat_rows, terrain_row
from fce_cli.recorder.web.shapes import (
    Block,
    Board,
    ButtonRow,
    Buttons,
    Control,
    Entered,
    Field,
    Form,
    Screen,
    Sheet,
)
from fce_cli.recorder.web.tapping import Effect, Painting
from fce_cli.recorder.web.view import SIGNS, View
from fce_cli.views.game.map_svg import board_data
from fce_cli.views.game.position import impossible_tiles

_NOBODY, _TO_START, _UNDER_WAY = "nobody", "about to start", "under way"
# Those that are set by touch, each with its title and what to do. A form asks for the rest.
STEPS = {
    "tiles": ("Tiles", "Choose a terrain in the bottom row, and tap or drag over its cells."),
    "ranks": ("Ranks", "Tap a terrain in a player's row, once for each rank."),
    "cubes": ("Cubes", "Tap a terrain in a player's row, once for each cube held."),
    "marks": ("Marks", "Tap a terrain in the bottom row, once for each Energy mark."),
    "bonus": ("Bonus cells", "Tap a bonus cell until it shows who got there first."),
    "range": ("The range", "Tap the two ends of the latest range."),
    "discards": ("Discards", "If play goes on, tap the bottom row for each discarded cube."),
}


def painted_steps(view: View, painting: Painting) -> list[str]:
    needed = Drafted(painting, view.log, view.state).steps()
    return [step for step in STEPS if step in needed or step == painting.step]


def adjustment(view: View, painting: Painting) -> Adjust:
    """Cubes that were lost track of are all counted afresh."""
    move = Drafted(painting, view.log, view.state).adjustment()
    if view.state.follows_cubes() or not (move.supply or painting.step == "cubes"):
        return move
    places = ((seat, terrain) for seat in view.seats for terrain in view.terrains)
    supply = tuple((*place, painting.counts.get(("cubes", *place), 0)) for place in places)
    return replace(move, supply=supply, counts_cubes=True)


def painting_of(move: Adjust, view: View) -> Painting:
    """A logged adjustment, as it would have been set."""
    counts = {("cubes", seat, at): n for seat, at, n in move.supply}
    counts |= {("ranks", seat, at): n for seat, at, n in move.dominion}
    counts |= {("discards", 0, at): n for at, n in move.discard}
    ends = view.rules.grid.names(move.range.start | move.range.end) if move.range else []
    bonus = {name: seat for seat, name in move.bonus}
    step = next((step for step, _, _ in counts), "bonus" if bonus else "range" if ends else "tiles")
    return Painting(False, dict(move.cells), counts, bonus, tuple(ends), step=step)


class Painter:
    def __init__(self, view: View, painting: Painting) -> None:
        self.view, self.painting, self.step = view, painting, painting.step
        self.painted = Drafted(painting, view.log, view.state)
        self.state = self.painted.state
        if self.step == "cubes" and not (painting.joining or view.state.follows_cubes()):
            self.state.adjust(adjustment(view, painting))
            self.state.count = Count.KEPT  # so that the new counts are shown

    def _to(self, **changes: Any) -> Effect:
        return self.view.to(painting=replace(self.painting, **changes))

    def _touch(self, **changes: Any) -> Effect:
        return self.view.to(painting=replace(self.painting, before=self.painting, **changes))

    def screen(self) -> Screen:
        view, painting, steps = self.view, self.painting, painted_steps(self.view, self.painting)
        at, (title, advice) = steps.index(self.step), STEPS[self.step]
        job = "Joining" if painting.joining else "Matching the table"
        fewer = Control(
            f"fewer:{painting.fewer}",
            "−",
            self._to(fewer=not painting.fewer),
            "chosen" if painting.fewer else "",
            "fewer",
        )
        is_count = self.step in ("ranks", "cubes", "marks", "discards")

        def goes_to(label: str, place: int) -> Control:
            if place not in range(len(steps)):
                return Control(f"step:{label}", label, None)
            does = self._to(step=steps[place], fewer=False)
            return Control(f"step:{steps[place]}", label, does, small=STEPS[steps[place]][0])

        note = "Tap Done when it is all set."
        if painting.joining and painting.is_blank():
            note = "If a draft is under way, let it finish. Then set the table as it is."
        undo = view.to(painting=painting.before) if painting.before else None
        leave = view.instead(view.at_rest) if painting.is_blank() else view.opens(_giving_up)
        return Screen(
            title=view.plain(f"{job} · {title}"),
            board=self._board(),
            says=[view.text(advice, "lead"), view.plain(note, "tapped")],
            chips=[fewer] if is_count else [],
            rows=[
                *seat_rows(view, self.state, self._seat, self._supply, self.step == "ranks"),
                self._terrains(),
            ],
            bar=[
                Control("cancel", "Cancel", leave),
                Control("back", "Undo", undo, small="a touch"),
                goes_to("Back", at - 1),
                goes_to("Next", at + 1),
                Control("done", "Done", view.opens(_saving), "main"),
            ],
        )

    def _board(self) -> Board:
        view, painting, grid = self.view, self.painting, self.view.rules.grid
        owners = self.painted.bonus_owners()
        labels = {name: "?" if who is None else SIGNS[who] for name, who in owners.items()}
        cells: dict[str, Control] = {}
        stroke, tapped = None, list(painting.tiles) if not painting.joining else []

        def drawn(entered: Entered) -> Effect:
            names = [name for name in entered.get("cells", "").split() if name in grid.cells]
            return self._touch(tiles={**painting.tiles, **dict.fromkeys(names, painting.brush)})

        if self.step == "tiles":
            stroke = Control("stroke", "Painting", drawn, enters="tiles at")
            cells = {
                it: Control(f"paint:{it}", it, drawn({"cells": it}), enters=f"a tile at {it}")
                for it in grid.cells
            }
        elif self.step == "bonus":
            for name, who in owners.items():
                turns = [*view.seats, *([None] if painting.joining or who is None else [])]
                after = turns[(turns.index(who) + 1) % len(turns)]
                cells[name] = Control(
                    f"bonus:{name}", name, self._touch(bonus={**painting.bonus, name: after})
                )
        elif self.step == "range":
            tapped = list(painting.ends)
            for name in grid.names(self.state.board.line_tiles()):
                cells[name] = Control(
                    f"end:{name}", name, self._touch(ends=(*painting.ends[-1:], name))
                )
        signs = {"tapped": union(grid.cells[name] for name in tapped)}
        is_bonus = self.step == "bonus"
        return Board(
            board_data(self.state.board, **signs), cells, stroke, labels if is_bonus else {}
        )

    def _seat(self, seat: int) -> Button:
        return Button(f"seat:{seat}", None)

    def _counting(self, seat: int, terrain: int) -> Button:
        painting = self.painting
        count = self.painted.count(self.step, seat, terrain) + (-1 if painting.fewer else 1)
        key = f"{self.step}:{seat}:{self.view.rules.terrains[terrain].letter}:{painting.fewer}"
        counts = {**painting.counts, (self.step, seat, terrain): count}
        whose = f"{self.view.players[seat]}'s " if self.step in ("ranks", "cubes") else ""
        title = self.view.rules.cube_title(terrain)
        enters = f"{whose}{title} {self.step} {'−' if painting.fewer else '+'}1"
        return Button(key, self._touch(counts=counts) if count >= 0 else None, self.step, enters)

    def _supply(self, seat: int, terrain: int) -> Button:
        if self.step in ("ranks", "cubes"):
            return self._counting(seat, terrain)
        return Button(f"idle:{seat}:{terrain}", None, "idle")

    def _terrains(self) -> ButtonRow:
        view, state, brush = self.view, self.state, self.painting.brush

        def choosing(terrain: int | None) -> Button:
            letter = "none" if terrain is None else view.rules.terrains[terrain].letter
            look = "chosen" if terrain == brush else ""
            return Button(f"brush:{letter}", self._to(brush=terrain), look)

        if self.step == "tiles":
            key, does, look, _ = choosing(None)
            return terrain_row(view, state, Control(key, "Erase", does, look), choosing)
        if self.step in ("marks", "discards"):
            head = Control("counted", STEPS[self.step][0], None, "idle")
            counts = state.marks if self.step == "marks" else state.discard
            return terrain_row(view, state, head, lambda at: self._counting(0, at), counts)
        head = Control("worth", "Worth", None, "idle")
        return terrain_row(view, state, head, lambda at: Button(f"idle:{at}", None, "idle"))


def _giving_up(view: View) -> Sheet:
    drop = Buttons([Control("drop", "Drop it", view.instead(view.at_rest), "wary")], "list")
    blocks: list[Block] = [view.plain("What you have set will be taken out of the log."), drop]
    return Sheet(
        "Drop this position?", blocks, Control("close", "Back to it", view.to()), "question"
    )


def _saving(view: View) -> Sheet:
    painting = view.tapping.painting
    assert painting
    painted = Drafted(painting, view.log, view.state)
    blocks: list[Block] = [view.plain(it, "bad") for it in impossible_tiles(painted.state.board)]
    if painting.ends and not painted.adjustment().range:
        blocks.append(view.plain("The range's two ends are not in a line. Tap them again.", "bad"))
    elif painting.joining:
        blocks += _joining(view, painted)
    elif (move := adjustment(view, painting)) == Adjust():
        blocks.append(view.plain("Nothing has been changed."))
    else:
        save = Control("save", "Save it", view.instead(view.at_rest, view.request([move])), "main")
        blocks += (view.plain(view.told([move])), Buttons([save]))
    return view.sheet("Save this?", blocks)


def _joining(view: View, painted: Drafted) -> Iterator[Block]:
    state, names, steps = painted.state, view.players, painted.steps()
    covered, owners = view.rules.grid.names(state.board.filled()), painted.bonus_owners()
    if nobodys := [name for name, who in owners.items() if who is None and name in covered]:
        yield view.text(f"Nobody has the bonus cell {', '.join(nobodys)}.", "bad")
    old = view.log.data.get("position", {})
    leaders = {
        at: Field(
            f"ahead-{at}",
            f"Last ahead in {view.rules.cube_title(at)}",
            old.get("ahead", {}).get(view.rules.cube_name(at), _NOBODY),
            choices=[*names, _NOBODY],
        )
        for at in painted.tied_terrains()
    }
    points = {
        (seat, title): Field(f"points-{seat}-{at}", f"{name}: {title} so far", "0", "number")
        for at, title in enumerate(scored_along_the_way(view.rules) if "points" in steps else ())
        for seat, name in enumerate(names)
    }
    fields = [*leaders.values(), *points.values()]
    if "over" in steps:
        stages = [stage.value for stage in painted.stages()]
        fields.append(Field("over", "Now", stages[0], choices=stages))
    if "round" in steps:
        fields += (
            Field("round", "The round's number", str(old.get("round", "")), "number"),
            Field("active", "Who is Active in it", old.get("active", ""), choices=["", *names]),
        )
        if not view.log.has_play():
            fields.append(
                Field("stage", "That round is", _TO_START, choices=[_TO_START, _UNDER_WAY])
            )

    def joined(entered: Entered) -> Effect:
        seats = {name: seat for seat, name in enumerate(names)}
        draft = replace(
            painted.draft,
            ahead={at: seats.get(entered[box.name]) for at, box in leaders.items()},
            points={of: whole_number(entered, box.name, box.label) for of, box in points.items()},
            stage=Stage(entered.get("over", Stage.GOES_ON.value)),
        )
        if "round" in steps and draft.stage is Stage.GOES_ON:
            if (number := whole_number(entered, "round", "The round")) < 1:
                raise RefusedError("Rounds are counted from 1.")
            if not entered["active"]:
                raise RefusedError("Choose who is Active in that round.")
            draft = replace(draft, round=number, active=seats[entered["active"]])
        join = Drafted(draft, view.log, view.state).join()
        if entered.get("stage") != _UNDER_WAY or draft.stage is not Stage.GOES_ON:
            return view.instead(view.at_rest, join)
        then = replace(
            view.at_rest,
            notices=("Tap the Makes that are left. When the round ends, tap Count cubes.",),
        )
        return view.instead(then, join, view.request([UnknownDraw()], forced=True))

    yield view.plain(
        "The score, as set: "
        + ", ".join(f"{name} {total}" for name, total in zip(names, totals(state), strict=True))
        + ".",
        "lead",
    )
    yield Form(fields, Control("save", "Save it", joined, "main"))

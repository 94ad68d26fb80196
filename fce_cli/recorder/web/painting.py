"""Setting a position by touch: to join a game or score a paper map, and to match the table."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from fce_cli.game.rules.grid import union
from fce_cli.game.scoring.sources import scored_along_the_way, totals
from fce_cli.game.table.moves import Adjust, Award
from fce_cli.recorder.core.judging import RefusedError
from fce_cli.recorder.requests import Join
from fce_cli.recorder.web.painted import STEPS, Painted, touched
from fce_cli.recorder.web.questions import whole_number
from fce_cli.recorder.web.rows import SHAPES, Button, seat_rows, terrain_row
from fce_cli.recorder.web.shapes import (
    Block,
    Board,
    Buttons,
    Control,
    Entered,
    Field,
    Form,
    Row,
    Screen,
    Sheet,
)
from fce_cli.recorder.web.tapping import Does, Painting
from fce_cli.recorder.web.view import View
from fce_cli.views.game.map_svg import board_data
from fce_cli.views.game.position import impossible_tiles

_NOBODY = "nobody"


class Painter:
    def __init__(self, view: View, painting: Painting) -> None:
        self.view, self.painting, self.step = view, painting, painting.step
        self.painted = Painted(view, painting)
        self.state = self.painted.state

    def _to(self, **changes: Any) -> Does:
        return self.view.to(painting=replace(self.painting, **changes))

    def _touch(self, **changes: Any) -> Does:
        return self.view.to(painting=touched(self.painting, **changes))

    def screen(self) -> Screen:
        view, painting, steps = self.view, self.painting, self.painted.steps()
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

        undo = view.to(painting=painting.before) if painting.before else None
        leave = view.instead(view.at_rest) if painting.is_blank() else view.opens(_giving_up)
        return Screen(
            title=view.plain(f"{job} · {title}"),
            board=self._board(),
            says=[view.text(advice, "lead"), view.plain("Tap Done when it is all set.", "tapped")],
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
        covered = grid.names(view.rules.bonus_cells & self.state.board.filled())
        owners = {name: self.painted.owner(name) for name in covered}
        labels = {name: "?" if who is None else SHAPES[who] for name, who in owners.items()}
        cells: dict[str, Control] = {}
        stroke, tapped = None, list(painting.tiles) if not painting.joining else []

        def drawn(entered: Entered) -> Does:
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

    def _terrains(self) -> Row:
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
    painted = Painted(view, painting)
    blocks: list[Block] = [view.plain(it, "bad") for it in impossible_tiles(painted.state.board)]
    if painting.ends and not painted.adjustment().range:
        blocks.append(view.plain("The range's two ends are not in a line. Tap them again.", "bad"))
    elif painting.joining:
        blocks += _joining(view, painted)
    elif (move := painted.adjustment()) == Adjust():
        blocks.append(view.plain("Nothing has been changed."))
    else:
        save = Control("save", "Save it", view.instead(view.at_rest, view.request([move])), "main")
        blocks += (view.plain(view.told([move])), Buttons([save]))
    return view.sheet("Save this?", blocks)


def _joining(view: View, painted: Painted) -> Iterator[Block]:
    state, names, old = painted.state, view.players, view.log.data.get("position", {})
    covered = view.rules.grid.names(view.rules.bonus_cells & state.board.filled())
    if nobodys := [name for name in covered if painted.owner(name) is None]:
        yield view.text(f"Nobody has the bonus cell {', '.join(nobodys)}.", "bad")
    tied = [
        it for at, it in enumerate(view.rules.terrains) if it.tie.remembers and state.is_tied(at)
    ]
    fields = [
        Field(
            f"ahead-{it.letter}",
            f"Last ahead in {it.title}",
            old.get("ahead", {}).get(it.name, _NOBODY),
            choices=[*names, _NOBODY],
        )
        for it in tied
    ]
    goes_on, stopped, played_out = "Play goes on", "The game is over", "The last round is over"
    is_new = not view.log.has_play()
    last_round = None if state.map_only else view.rules.last_round
    sources = scored_along_the_way(view.rules) if is_new else []
    boxes = {
        (seat, title): Field(f"points-{seat}-{at}", f"{name}: {title} so far", "0", "number")
        for at, title in enumerate(sources)
        for seat, name in enumerate(names)
    }
    fields += boxes.values()
    if state.board.empty and is_new:
        ways = (
            [goes_on, played_out, "The players stopped early"] if last_round else [goes_on, stopped]
        )
        fields.append(Field("over", "Now", goes_on, choices=ways))
    if state.board.empty:
        fields.append(
            Field("round", "The round about to start", str(old.get("round", "")), "number")
        )
        fields.append(
            Field("active", "Who is Active in it", old.get("active", ""), choices=["", *names])
        )

    def joined(entered: Entered) -> Does:
        position, now = painted.position(), entered.get("over", goes_on)
        ahead = {it.name: entered[f"ahead-{it.letter}"] for it in tied}
        if ahead := {terrain: name for terrain, name in ahead.items() if name in names}:
            position["ahead"] = ahead
        if now == played_out and last_round:
            position["round"] = last_round + 1
        elif state.board.empty and now == goes_on and not state.map_only:
            if (number := whole_number(entered, "round", "The round")) < 1:
                raise RefusedError("Rounds are counted from 1.")
            if not entered["active"]:
                raise RefusedError("Choose who is Active in that round.")
            position |= {"round": number, "active": entered["active"]}
        scored = [
            Award(seat, whole_number(entered, box.name, box.label), title)
            for (seat, title), box in boxes.items()
        ]
        return view.instead(view.at_rest, Join(position, now not in (goes_on, played_out), scored))

    yield view.plain(
        "The score, as set: "
        + ", ".join(f"{name} {total}" for name, total in zip(names, totals(state), strict=True))
        + ".",
        "lead",
    )
    if state.board.empty:
        yield view.plain(
            "If a round is under way, let it finish, and set the table as it is then.", "soft"
        )
    yield Form(fields, Control("save", "Save it", joined, "main"))

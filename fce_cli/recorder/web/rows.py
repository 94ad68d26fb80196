"""A row for each seat, and one for the terrains."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from fce_cli.english import counted
from fce_cli.game.play.state import State
from fce_cli.game.scoring.sources import totals
from fce_cli.game.scoring.values import value
from fce_cli.recorder.web.shapes import ButtonRow, Control
from fce_cli.recorder.web.tapping import Effect
from fce_cli.recorder.web.view import View
from fce_cli.views.game.position import supplies_shown


class Button(NamedTuple):
    """What a place in a row does. The row gives it its words."""

    key: str
    does: Effect | None
    look: str = ""
    enters: str = ""


def seat_rows(
    view: View,
    state: State,
    head: Callable[[int], Button],
    cell: Callable[[int, int], Button],
    of_ranks: bool = False,
) -> list[ButtonRow]:
    rows, points, supplies = [], totals(state), supplies_shown(state)
    for seat in view.seats:
        cells = []
        for terrain, kind in enumerate(view.rules.terrains):
            cubes, ranks = supplies[seat][terrain], state.dominion[seat][terrain]
            holds, has_power = state.holder(terrain) == seat, bool(state.powers(seat, terrain))
            key, does, look, enters = cell(seat, terrain)
            about = f"{view.players[seat]}: {cubes} {kind.title} cubes, {counted(ranks, 'rank')}"
            about += (", holder" if holds else "") + (", with a power" if has_power else "")
            small = (f"♛ {ranks}" if holds else f"rank {ranks}") if ranks else ""
            count, small = (ranks, "♛" if holds else "") if of_ranks else (cubes, small)
            look += (" holds" if holds else "") + ("" if count else " none")
            corner = "✦" if has_power else ""
            cells.append(
                Control(key, str(count), does, look, small, corner, kind.letter, about, enters)
            )
        key, does, look, _ = head(seat)
        score = counted(points[seat], "point")
        name = Control(
            key, view.signed(seat), does, "", score, about=f"{view.players[seat]}, {score}"
        )
        held = "".join(
            view.rules.terrains[at].letter for at in view.terrains if state.holder(at) == seat
        )
        brief = f"{points[seat]} pt" + (f" ♛{held}" if held else "")
        rows.append(ButtonRow(name, cells, f"seat side-{seat} {look}", brief))
    return rows


def terrain_row(
    view: View,
    state: State,
    head: Control,
    cell: Callable[[int], Button],
    counts: Sequence[int] | None = None,
) -> ButtonRow:
    """With what each is worth, or else with these `counts` of its cubes."""
    cells = []
    for terrain, kind in enumerate(view.rules.terrains):
        worth, marks = value(view.rules, state.board.tiles, terrain), state.marks[terrain]
        key, does, look, enters = cell(terrain)
        label = f"{worth} pt" if counts is None else f"×{counts[terrain]}"
        about = f"{kind.title}, worth {worth}" + (", marked for Energy" if marks else "")
        about += "" if counts is None else f": {counts[terrain]}"
        look += " none" if counts is not None and not counts[terrain] else ""
        corner = f"⚡{marks if marks > 1 else ''}" if marks else ""
        cells.append(
            Control(key, label, does, look, kind.title, corner, kind.letter, about, enters)
        )
    return ButtonRow(head, cells, "terrains")

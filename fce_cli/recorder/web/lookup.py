"""Sheets that only show something."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import segno

from fce_cli.english import counted, listing
from fce_cli.game.play.result import in_order_of_place, result, short_breakdown
from fce_cli.game.referee.replay import Replay
from fce_cli.game.scoring import bonus_cells
from fce_cli.logs.doubts import other_doubts
from fce_cli.logs.revision import Sketch
from fce_cli.recorder.lookups import Asked, look_up
from fce_cli.recorder.web.blocks import as_shapes
from fce_cli.recorder.web.shapes import (
    Block,
    Control,
    Grid,
    Map,
    Maps,
    Picture,
    Sheet,
)
from fce_cli.recorder.web.view import View
from fce_cli.views.game.map_svg import board_data
from fce_cli.views.game.scores import ScoreSheet
from fce_cli.views.game.story import last_to_fill, told


def looked_up(view: View, page: str, title: str) -> Sheet:
    shown = view.recording.sketch()
    shown.revision = Sketch(view.log)  # which has the names that the page shows
    asked = Asked(shown, replace(view.session.moment(), trial=shown.trial()), "", is_typed=False)
    return view.sheet(title, as_shapes(view, look_up(page, asked)))


def about_cell(view: View, name: str) -> Sheet:
    state, cell = view.state, view.rules.grid.cells[name]
    terrain = state.board.terrain_at(cell)
    said = ["It is empty." if terrain is None else f"It holds {view.rules.cube_title(terrain)}."]
    if cell & view.rules.bonus_cells:
        owners = (
            who
            for who, own in zip(view.players, bonus_cells.owners(state), strict=True)
            if own & cell
        )
        to = next(owners, "the first to put a tile on it" if cell & state.untouched else "nobody")
        said.append(
            f"It is a bonus cell, which scores {bonus_cells.worth(view.rules, cell)} for {to}."
        )
    if step := last_to_fill(view.so_far(), name):
        said.append(f"Move {step.number}: {told(step, view.log)}")
    if not state.ending:
        said.append("To place a tile, first tap its terrain in the player's row.")
    return view.sheet(f"Cell {name}", map(view.text, said))


def score(view: View, row: int | None = None) -> Sheet:
    about = "Tap a row to see how it adds up. That is an assumed ruling, unless your own rules say."
    return view.sheet(
        "The score", [*breakdown(view, score, row), view.plain(about, "soft")], "short"
    )


def breakdown(view: View, sheet: Callable[..., Sheet], opened: int | None) -> Iterator[Block]:
    """A tap on a row opens the same `sheet` again, with how that row adds up."""
    state, log = view.state, view.log
    scored = ScoreSheet(log, Replay(state, [] if view.tapping.past else view.recording.findings))
    yield view.plain(f"{result(state, view.players)} {scored.doubt}".strip(), "result")
    order, lines = in_order_of_place(state), short_breakdown(state, view.players)
    rows: list[list[str | Control]] = [
        ["", *(view.signed(seat).replace(" ", "\n", 1) for seat in order)]
    ]
    for at, row in enumerate(lines):
        shows = view.opens(sheet, None if at == opened else at, lasts=True)
        name = Control(f"row:{at}:{at == opened}", row.label, shows, "line")
        rows.append([name, *(str(row.points[seat] or "·") for seat in order)])
    yield Grid([*rows, ["Total", *(str(scored.totals[seat]) for seat in order)]], "breakdown")
    for row in lines[opened : opened + 1] if opened is not None else ():
        ranks = listing(
            f"{view.players[seat]} {count}" for seat, count in enumerate(row.ranks or ())
        )
        facts = f" Its tiles are worth {row.value}. The ranks are {ranks}." if row.ranks else ""
        yield view.plain(f"{row.label}: {row.brief}.{facts}", "lead")
        if row.cells:
            yield Maps([Map(board_data(state.board, lit=row.cells), "The tiles that count")])
    if illegal := {finding.move for finding in scored.findings if finding.move}:
        yield view.plain(f"Scored as played, with {counted(len(illegal), 'illegal move')}.", "soft")
    yield from (view.plain(doubt, "soft") for doubt in other_doubts(log, state))


def phone_codes(view: View) -> Iterator[Block]:
    for at, address in enumerate(view.surroundings.phone):
        code = segno.make(address, error="l").svg_data_uri(scale=6, light="#fff")
        yield Picture(
            code, f"{'If that does not open, try' if at else 'Scan this, or open'} {address}"
        )


def on_a_phone(view: View) -> Sheet:
    return view.sheet("On a phone", phone_codes(view))

"""Sheets that only show something."""

from collections.abc import Callable, Iterator, Sequence

import segno

from fce_cli.english import counted
from fce_cli.game.play.result import result, short_breakdown
from fce_cli.game.referee.replay import Replay, Step
from fce_cli.game.rules.grid import Cells
from fce_cli.game.scoring import bonus_cells
from fce_cli.game.scoring.sources import totals
from fce_cli.logs.doubts import other_doubts
from fce_cli.recorder.web.blocks import as_shapes
from fce_cli.recorder.web.shapes import (
    Block,
    Control,
    Grid,
    Heading,
    Map,
    Maps,
    Picture,
    Sheet,
    Text,
)
from fce_cli.recorder.web.view import View
from fce_cli.views.formats.text import short_names
from fce_cli.views.game.map_svg import board_data
from fce_cli.views.game.scores import ScoreSheet
from fce_cli.views.game.story import last_to_fill, told


def looked_up(view: View, page: str, title: str) -> Sheet:
    return view.sheet(title, as_shapes(view, view.session.look_up(page)))


def all_said(view: View, says: Sequence[Text], played: Sequence[Step]) -> Sheet:
    texts = ("".join(getattr(span, "label", str(span)) for span in each.spans) for each in says)
    blocks: list[Block] = [view.text(text) for text in texts]
    if played:
        blocks.append(Heading("Since your last choice" if view.is_playing else "Last recorded"))
        blocks += (view.text(told(step, view.log)) for step in played)
    return view.sheet("What is happening", blocks)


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
    past = view.tapping.past
    if step := last_to_fill(view.recording.steps[: past.number - 1 if past else None], name):
        said.append(f"Move {step.number}: {told(step, view.log)}")
    if not state.ending:
        said.append("To place a tile, first tap its terrain in the player's row.")
    return view.sheet(f"Cell {name}", map(view.text, said))


def score(view: View, lit: Cells = 0) -> Sheet:
    return view.sheet("The score", breakdown(view, score, lit))


def breakdown(view: View, sheet: Callable[[View, Cells], Sheet], lit: Cells) -> Iterator[Block]:
    """A tap on a row opens the same `sheet` again, with its tiles lit."""
    state, log = view.state, view.log
    scored = ScoreSheet(log, Replay(state, [] if view.tapping.past else view.recording.findings))
    yield view.plain(f"{result(state, view.players)} {scored.doubt}".strip(), "result")
    rows: list[list[str | Control]] = [["", *short_names(view.players)]]
    for at, row in enumerate(short_breakdown(state, view.players)):
        facts = f"worth {row.value}, ranks {':'.join(map(str, row.ranks))}: " if row.ranks else ""
        shows = view.opens(sheet, 0 if row.cells == lit else row.cells, lasts=True)
        name = Control(
            f"row:{at}:{row.cells == lit}",
            row.label,
            shows if row.cells else None,
            "line",
            facts + row.brief,
        )
        rows.append([name, *map(str, row.points)])
    yield Grid([*rows, ["Total", *map(str, totals(state))]], "breakdown")
    if lit:
        yield Maps([Map(board_data(state.board, lit=lit), "The tiles that count")])
    if illegal := {finding.move for finding in scored.findings if finding.move}:
        yield view.plain(f"Scored as played, with {counted(len(illegal), 'illegal move')}.", "soft")
    yield from (view.plain(doubt, "soft") for doubt in other_doubts(log, state))
    yield view.plain("How points add up is an assumed ruling, unless your own rules say.", "soft")


def phone_codes(view: View) -> Iterator[Block]:
    for at, address in enumerate(view.surroundings.phone):
        code = segno.make(address, error="l").svg_data_uri(scale=6, light="#fff")
        yield Picture(
            code, f"{'If that does not open, try' if at else 'Scan this, or open'} {address}"
        )


def on_a_phone(view: View) -> Sheet:
    return view.sheet("On a phone", phone_codes(view))

"""What the live screen shows, as lines of text."""

from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import click
import wcwidth

from fce_cli.english import counted
from fce_cli.game.referee.replay import Step
from fce_cli.game.rules.ruleset import RESTORE
from fce_cli.recorder.core.recording import Recording
from fce_cli.recorder.language.moment import Moment
from fce_cli.recorder.language.writing import repair_lines
from fce_cli.recorder.session import Answer, Session
from fce_cli.recorder.terminal.keyboard import Keyboard, Keys
from fce_cli.recorder.terminal.preview import being_entered, preview
from fce_cli.views.formats.text import WIDTH, shortened, wrapped
from fce_cli.views.game.answers import restore_in_pouch
from fce_cli.views.game.maps import Highlights, map_width
from fce_cli.views.game.position import PANEL_WIDTH, latest_tiles, table_top
from fce_cli.views.game.story import round_headings, told

_KEYS = Keys("press", "Tab", "!", "Esc")
_LINES_BESIDES_MAP = 10  # the least that the title, moves, remarks and prompt need
_FEWEST_LINES = 24  # for the help
_FEWEST_MOVES = 3  # beside which there is room for both rows of letters


class Window(NamedTuple):
    rows: int = _FEWEST_LINES
    columns: int = WIDTH
    scrolled: int = 0  # lines back in the history, or down a page


class Drawn(NamedTuple):
    lines: list[str]
    scrolled: int  # as far as it could go


def fits(recording: Recording, columns: int, rows: int) -> bool:
    """Whether a terminal of this size can hold the live screen."""
    needed = len(table_lines(recording, "", colour=False)) + _LINES_BESIDES_MAP
    return columns >= WIDTH and rows >= max(needed, _FEWEST_LINES)


def echo(recording: Recording, step: Step, width: int = WIDTH) -> list[str]:
    """A move in words, with the codes of its findings."""
    codes = "".join(
        f" [{finding.code}{'' if recording.log.allowance(finding) is None else ', allowed'}]"
        for finding in step.findings
    )
    return wrapped(told(step, recording.log) + codes, f"{step.number:>4}  ", " " * 6, width)


def table_lines(
    recording: Recording, typed: str, colour: bool, both_rulers: bool = False, roomy: bool = False
) -> list[str]:
    """The map and holdings. For `fix` and `insert`, they are as they stood before that move."""
    moment, typed = being_entered(typed, Moment.now(recording))
    game, earlier, key = recording.log.game, "", ""
    latest = latest_tiles(recording.steps, recording.log.bots)
    if not moment.recording:
        latest, earlier = 0, "As it was before that move"
    state, lit = moment.state, Highlights(boxed=latest)
    if shown := preview(typed.strip(), moment):
        state = state.copy()
        state.board, key = shown.board, shown.key
        legal = shown.lit.free | shown.lit.paid
        lit = shown.lit._replace(boxed=shown.lit.boxed or latest & ~legal)
    offer = " ".join(moment.letters(state.round.offer).upper())
    status = f"On offer: {offer}" if offer else ""
    if state.owes_mark() and not state.ending:
        status += " and a Restore" if offer else "Restore: a mark is due"
    if not (key or state.ending) and state.board.blocked():
        cure = "any empty cell will do" if state.rules.when_blocked.opens else "play on, or end"
        key = "The map is blocked" if state.waiting else f"Blocked map: {cure}"
    below = [shortened(line, PANEL_WIDTH) for line in (earlier, status, key)]
    if roomy and state.follows_cubes():
        cubes = [*enumerate(state.pouch()), (RESTORE, restore_in_pouch(state))]
        pouch = " ".join(f"{count}{moment.letters([cube]).upper()}" for cube, count in cubes)
        below[:1] = [below[0] or shortened(f"Pouch: {pouch}", PANEL_WIDTH)]
    return table_top(state, game, colour, lit._replace(both_rulers=both_rulers, named=roomy), below)


def live_lines(keyboard: Keyboard, typed: str, window: Window) -> Drawn:
    """Everything above the line being typed."""
    session, width = keyboard.session, max(window.columns, WIDTH)
    typed = "" if keyboard.asking else typed  # an answer is no move to show on the map
    footer = wrapped(keyboard.prompt(), width=width)
    footer = [click.style(line, bold=True) for line in footer]
    notices = (line for notice in keyboard.notices(_KEYS) for line in wrapped(notice, width=width))
    footer[:0] = [click.style(line, reverse=True) for line in notices]
    # The other three are the title, the rule above the prompt, and the typed line.
    room = max(1, window.rows - len(footer) - 3)
    above = table_lines(session.recording, typed, keyboard.colour) if keyboard.is_brief() else []
    if above and keyboard.page and len(above) + len(keyboard.page) <= room:
        body, scrolled, note = [*above, *keyboard.page], 0, "Esc returns to the moves"
    elif keyboard.page and not typed:
        page = keyboard.page
        top = max(0, min(window.scrolled, len(page) - room))
        body, scrolled = list(page[top : top + room]), top
        more = [("above", top), ("below", len(page) - room - top)]
        note = ", ".join(f"{count} more {side}" for side, count in more if count > 0)
        note = f"{note}: the arrow keys scroll" if note else "Esc returns to the map"
    else:
        body, scrolled = _table_and_moves(keyboard, typed, room, width, window.scrolled)
        note = "Earlier moves: PgDn comes back" if scrolled else ""
    rule = (f"-- {note} " if note else "").ljust(width, "-")
    return Drawn([_title(session, width), *(body + [""] * room)[:room], rule, *footer], scrolled)


def _table_and_moves(
    keyboard: Keyboard, typed: str, room: int, width: int, scrolled: int
) -> tuple[list[str], int]:
    recording, colour = keyboard.session.recording, keyboard.colour
    reasons, cures = _remarks(keyboard, width)
    roomy = map_width(recording.log.game.rules.grid, named=True) + PANEL_WIDTH < width
    table = table_lines(recording, typed, colour, both_rulers=True, roomy=roomy)
    if room - len(table) - len(reasons) - len(cures) < _FEWEST_MOVES:
        table = table_lines(recording, typed, colour, roomy=roomy)
    if len(table) >= room:  # the window has shrunk since the start
        shown = max(0, room - 2 - len(reasons) - len(cures))
        table = [*table[:shown], "(Make the window taller to see the whole map.)"][: room - 1]
    room -= len(table)
    remarks = (reasons[: max(1, room - len(cures))] + cures)[-room:]
    room -= len(remarks)
    history = list(islice(_history(recording, keyboard.answer.written, width), room + scrolled))
    scrolled = max(0, len(history) - room)
    moves = history[scrolled:][::-1]
    return [*table, *[""] * (room - len(moves)), *moves, *remarks], scrolled


def _title(session: Session, width: int) -> str:
    recording, clock = session.recording, session.clock
    round_, game = recording.state.round, recording.log.game
    parts = []
    if recording.state.round_number():
        parts += [f"round {round_.number}", f"{shortened(game.players[round_.active], 12)} Active"]
    if findings := len(recording.log.counting(recording.findings)):
        parts.append(counted(findings, "finding"))
    if clock and not recording.state.ending:
        parts.append("paused" if clock.paused else clock.shown())
    right = "  ".join([*parts, "? help"])
    left = shortened(Path(recording.log.file).name, 22)
    return click.style(wcwidth.ljust(shortened(f" {left}  {right}", width), width), reverse=True)


def _remarks(keyboard: Keyboard, width: int) -> tuple[list[str], list[str]]:
    """Why, which is cut short if need be; and what to do."""
    answer = keyboard.answer
    remarks = [*answer.remarks, *disputed(answer, keyboard.session.recording)]
    reasons = [line for remark in remarks for line in wrapped(remark, width=width)]
    cures = wrapped(answer.repair.why, width=width) if answer.repair else []
    cures += (shortened(cure, width) for cure in keyboard.cures(_KEYS))
    if answer.refused:
        red = "red" if keyboard.colour else None
        reasons = [click.style(line, fg=red, bold=True) for line in reasons]
    return reasons, cures


def disputed(answer: Answer, recording: Recording) -> list[str]:
    if not (dispute := answer.dispute):
        return []
    setting = next(repair_lines(dispute, recording), None)
    return [f'{dispute.why} After "{setting}" the move is legal.' if setting else dispute.why]


def _history(recording: Recording, written: Sequence[int], width: int) -> Iterator[str]:
    """From the last line back. The moves just written are bold, and come first if they are old."""
    played = recording.steps
    headings = round_headings(played, recording.log)
    corrected = [] if len(played) in written else sorted(written, reverse=True)
    for step in (*(played[number - 1] for number in corrected), *reversed(played)):
        lines = echo(recording, step, width)
        if step.number in written:
            lines = [click.style(line, bold=True) for line in lines]
        yield from reversed(lines)
        if corrected:
            corrected.pop()
        elif step.number in headings:
            yield click.style(shortened(headings[step.number], width), underline=True)

"""What the recorder shows, as lines of text."""

from collections.abc import Sequence
from pathlib import Path

import click
import wcwidth

from fce_cli.game.english import counted
from fce_cli.game.replay import Replay, Step
from fce_cli.recorder import hints
from fce_cli.recorder.recording import Recording
from fce_cli.recorder.session import Answer, Outcome, Session
from fce_cli.recorder.vocabulary import RefusedError, command_of
from fce_cli.views.cheatsheet import cheatsheet
from fce_cli.views.maps import Highlights
from fce_cli.views.position import PANEL_WIDTH, table_top, tiles_placed
from fce_cli.views.scores import ScoreSheet
from fce_cli.views.story import told
from fce_cli.views.text import WIDTH, shortened, wrapped

_LINES_BESIDES_MAP = 10  # the least that the title, moves, remarks and prompt need
_FEWEST_LINES = 24  # for the help
_COMMANDS = (
    ("undo   redo", "take back a line; put it back"),
    ("fix N ENTRY   delete N", "change or remove move N; also: insert N ENTRY"),
    ("allow N REASON", "the table agreed to move N"),
    ("score   map   pause", "show the score or the map; stop the clock"),
    ("totals 41 37   rating 4", "the table's own result; also: closing TEXT"),
    ("quit", "leave; every entry is already saved"),
)


def fits(recording: Recording, columns: int, rows: int) -> bool:
    """Whether a terminal of this size can hold the live screen."""
    needed = len(table_lines(recording, "", colour=False)) + _LINES_BESIDES_MAP
    return columns >= WIDTH and rows >= max(needed, _FEWEST_LINES)


def help_lines(recording: Recording) -> list[str]:
    game = recording.log.game
    name = game.players[1].split()[0].lower()[:6]
    terrains = "  ".join(f"{kind.letter.lower()} {kind.title}" for kind in game.rules.terrains)
    rows = (*cheatsheet(game.rules, name), *_COMMANDS)
    return [*wrapped(terrains), *(shortened(f"{typed:25} {means}", WIDTH) for typed, means in rows)]


def score_sheet(recording: Recording) -> ScoreSheet:
    return ScoreSheet(recording.log, Replay(recording.state, recording.findings))


def echo(recording: Recording, step: Step) -> list[str]:
    """A move in words, with the codes of its findings."""
    codes = "".join(
        f" [{finding.code}{'' if recording.log.allowance(finding) is None else ', allowed'}]"
        for finding in step.findings
    )
    return wrapped(told(step, recording.log) + codes, f"{step.number:>4}  ", " " * 6)


def table_lines(recording: Recording, typed: str, colour: bool) -> list[str]:
    """The map and holdings. For `fix` and `insert`, they are as they stood before that move."""
    moment, game, earlier, key = recording.moment(), recording.log.game, "", ""
    latest = next(filter(None, map(tiles_placed, reversed(recording.steps))), 0)
    word, rest = command_of(typed.strip(), moment)
    if word in ("fix", "insert"):
        try:
            number, typed = recording.numbered(word, rest)
            moment, latest, earlier = recording.moment(number), 0, f"Before move {number}"
        except RefusedError:
            pass
    state, lit = moment.state, Highlights(boxed=latest)
    if shown := hints.preview(typed.strip(), moment):
        state = state.copy()
        state.board, key = shown.board, shown.key
        offered = shown.lit.free | shown.lit.paid
        lit = shown.lit._replace(boxed=shown.lit.boxed or latest & ~offered)
    offer = " ".join(moment.letters(state.round.offer).upper())
    status = f"On offer: {offer}" if offer else ""
    if state.owes_mark() and not state.ending and not game.map_only:
        status += " and a Restore" if offer else "Restore: a mark is due"
    if not (key or state.ending) and state.board.blocked():
        cure = "any empty cell will do" if state.rules.when_blocked.opens else "play on, or end"
        key = "The map is blocked" if state.waiting else f"Blocked map: {cure}"
    below = [shortened(line, PANEL_WIDTH) for line in (earlier, status, key)]
    return table_top(state, game, colour, lit, below)


def live_lines(session: Session, answer: Answer, typed: str, rows: int, colour: bool) -> list[str]:
    """Everything above the line being typed."""
    recording = session.recording
    footer = wrapped(hints.prompt(recording.moment()))
    footer = [click.style(line, bold=True) for line in footer]
    room = rows - len(footer) - 3  # the title, the rule above the prompt, and the typed line
    if answer.outcome is Outcome.HELP and not typed:
        body = help_lines(recording)
    elif answer.outcome is Outcome.SCORE and not typed:
        sheet = score_sheet(recording)
        result = [line for remark in sheet.remarks() for line in wrapped(remark)]
        body = [*sheet.table().text()[: room - len(result)], *result]
    else:
        body = table_lines(recording, typed, colour)
        remarks = _remarks(answer, colour)[-(room - len(body)) :]
        moves = _recent(recording, answer.written, room - len(body) - len(remarks))
        body += [""] * (room - len(body) - len(moves) - len(remarks)) + moves + remarks
    body = (body + [""] * room)[:room]
    return [_title(session), *body, "-" * WIDTH, *footer]


def _title(session: Session) -> str:
    recording, clock = session.recording, session.clock
    round_, game = recording.state.round, recording.log.game
    parts = []
    if round_.number and not game.map_only:
        parts += [f"round {round_.number}", f"{shortened(game.players[round_.active], 12)} Active"]
    if findings := len(recording.log.counting(recording.findings)):
        parts.append(counted(findings, "finding"))
    if clock and not recording.state.ending:
        parts.append("paused" if clock.paused else clock.shown())
    right = "  ".join([*parts, "? help"])
    left = shortened(Path(recording.log.file).name, 22)
    return click.style(wcwidth.ljust(shortened(f" {left}  {right}", WIDTH), WIDTH), reverse=True)


def _remarks(answer: Answer, colour: bool) -> list[str]:
    lines = [line for remark in answer.remarks for line in wrapped(remark)]
    if answer.outcome is Outcome.ILLEGAL:
        lines = [*lines[:6], "Not recorded. Edit the line, or press ! to record it as played."]
    elif answer.outcome is Outcome.NOT_SAVED:
        lines = [*lines[:6], "Press Enter to try again."]
    if answer.outcome in (Outcome.ILLEGAL, Outcome.REFUSED, Outcome.NOT_SAVED):
        return [click.style(line, fg="red" if colour else None, bold=True) for line in lines]
    return lines[:7]


def _recent(recording: Recording, written: Sequence[int], room: int) -> list[str]:
    """The moves just written, in bold, and as many of the latest as fit."""
    shown: dict[int, list[str]] = {}
    for number in dict.fromkeys([*reversed(written), *range(len(recording.steps), 0, -1)]):
        lines = echo(recording, recording.steps[number - 1])
        if room <= 0 or (shown and len(lines) > room):
            break
        if number in written:
            lines = [click.style(line, bold=True) for line in lines]
        shown[number], room = lines[:room], room - len(lines)
    return [line for number in sorted(shown) for line in shown[number]]

"""The game as data for the page, which knows no rules."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from zlib import crc32

from fce_cli.english import sentence
from fce_cli.game.play.actions import turn_options
from fce_cli.game.play.endings import by_agreement
from fce_cli.game.play.round import Task
from fce_cli.game.play.state import State
from fce_cli.game.referee.replay import Replay, Step
from fce_cli.game.table.moves import Draft, Draw, Pick
from fce_cli.recorder.core.recording import Recording
from fce_cli.recorder.session import Session
from fce_cli.recorder.web.asks import Json
from fce_cli.rulesets.loading import fingerprint, label
from fce_cli.views.formats.document import Block, Heading, Labelled
from fce_cli.views.formats.tables import Table
from fce_cli.views.formats.templating import isolated, render
from fce_cli.views.game import answers
from fce_cli.views.game.findings import as_sentence
from fce_cli.views.game.map_svg import drawing, letters_of
from fce_cli.views.game.position import due_in_words, latest_tiles, supplies_shown
from fce_cli.views.game.scores import ScoreSheet
from fce_cli.views.game.story import round_headings, told
from fce_cli.views.rules.rulebook import at_the_table

_RECENT = 10  # moves


def look(recording: Recording) -> Json:
    """What stays the same under one set of rules."""
    rules, picture = recording.log.game.rules, drawing(recording.state.board)
    return {
        "svg": render("table_map.html", map=picture),
        "terrains": [
            drawn | {"name": kind.name}
            for drawn, kind in zip(picture.terrains, rules.terrains, strict=True)
        ],
        "cells": list(rules.grid.cells),
        "bonus_cells": rules.grid.names(rules.bonus_cells),
        "has_restore": bool(rules.restore_cubes),
        "has_range": rules.line_terrain is not None,
    }


def scene(session: Session, before: int | None) -> Json:
    """The table now, or just before a move."""
    recording, on_screen = session.recording, session.moment().on_screen
    log, state = recording.log, recording.trial(before).state
    played, game = recording.steps[: before - 1] if before else recording.steps, log.game
    due, counted = state.due(), state.follows_cubes()
    is_turn = due.task is Task.TURN and not game.map_only
    return {
        "file": Path(log.file).name,
        "about": ". ".join(filter(None, (f"Rules: {label(game.rules)}", sentence(log.origin())))),
        "look": crc32(fingerprint(game.rules).encode())
        + crc32(str(list(game.rules.settings["terrains"])).encode()),
        "players": game.players,
        "bots": list(log.bots),
        "on_screen": on_screen,
        "round": 0 if game.map_only else state.round.number,
        "prompt": isolated(due_in_words(state, game), game.players),
        "due": None if game.map_only or due.task in (Task.DRAW, Task.NOTHING) else due.player,
        "active": state.round.active,
        "is_turn": is_turn,
        "may_pass": is_turn and (not counted or turn_options(state, due.player)[1]),
        "cubes_for": _cubes_for(state, on_screen),
        "map": letters_of(state.board),
        "latest": game.rules.grid.names(latest_tiles(played, log.bots)),
        "supply": supplies_shown(state),
        "ranks": state.dominion,
        "marks": state.marks,
        "discard": state.discard,
        "counted": counted,
        "pouch": _pouch(state, on_screen),
        "offer": state.round.offer,
        "restore": state.round.restore and state.owes_mark(),
        "blocked": not state.ending and by_agreement(state).by_rule,
        "result": ScoreSheet(log, Replay(state, [])).result() if state.ending else None,
        "recent": [_told(step, recording) for step in played[-_RECENT:]],
        "findings": len(log.counting(recording.findings)),
        "can_redo": bool(recording.undone),
        "rating": log.data.get("meta", {}).get("rating"),
    }


def _cubes_for(state: State, on_screen: bool) -> str:
    """What a tap on the row of cubes is most likely for: a draw, a pick, a mark, or not yet."""
    task, round_ = state.due().task, state.round
    if state.ending or state.map_only:
        return "later"
    if task is Task.PICK and round_.drawn:
        return "pick"
    turns_may_end = task is not Task.PICK and not (state.bound(0) or state.bound(1))
    if task is Task.MARK or (turns_may_end and state.owes_mark() and not on_screen):
        return "mark"
    may_draw = task is Task.DRAW or turns_may_end or not state.follows_cubes()
    return "draw" if may_draw and not on_screen else "later"


def _pouch(state: State, on_screen: bool) -> list[int] | None:
    """At a table, as the next draw will find it."""
    if not state.follows_cubes():
        return None
    return state.pouch() if on_screen or state.round.drafting else state.next_pouch()


def _told(step: Step, recording: Recording) -> Json:
    log = recording.log
    findings = [as_sentence(finding, log.game.players) for finding in step.findings]
    return {
        "number": step.number,
        "player": getattr(step.move, "player", None),
        "text": isolated(told(step, log), log.game.players),
        "findings": findings,
        "allowed": log.entries[step.number - 1].get("allowed"),
    }


def history(recording: Recording) -> Json:
    headings, moves, draw = round_headings(recording.steps, recording.log), [], 0
    for step in recording.steps:
        draw = step.number if isinstance(step.move, Draw) else draw
        # A pick is corrected with the rest of its draft.
        start = (
            draw
            if draw and isinstance(step.move, (Pick, Draft)) and step.state.round.drawn
            else step.number
        )
        moves.append(
            _told(step, recording) | {"heading": headings.get(step.number), "start": start}
        )
    return {"moves": moves}


def score(recording: Recording) -> Json:
    sheet = ScoreSheet(recording.log, Replay(recording.state, recording.findings))
    rows = [
        {
            "label": row.label,
            "how": " · ".join(
                filter(None, (row.how, row.ranks and "ranks {}:{}".format(*row.ranks)))
            ),
            "points": row.points,
            "cells": sheet.state.rules.grid.names(row.cells),
        }
        for row in sheet.rows
    ]
    return {"rows": rows, "totals": sheet.totals, "remarks": sheet.remarks()}


def _blocks(document: Iterable[Block]) -> Json:
    def as_json(block: Block) -> Iterator[Json]:
        if isinstance(block, Table):
            yield {"table": [block.headers, *block.rows]}
        elif isinstance(block, Labelled):
            yield from ({"text": text, "label": source} for source, text in block.pairs)
        else:
            yield {"heading": block.text} if isinstance(block, Heading) else {"text": block}

    return {"blocks": [each for block in document for each in as_json(block)]}


PAGES: dict[str, Callable[[Recording], Json]] = {
    "look": look,
    "history": history,
    "score": score,
    "rules": lambda game: _blocks(at_the_table(game.log.game.rules, "", asked=False)),
    "pouch": lambda game: _blocks(answers.pouch(game.state)),
    "hint": lambda game: _blocks(answers.hint(game.trial().referee, game.log, typed=False)),
}

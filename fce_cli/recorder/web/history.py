"""The moves so far, and correcting one. A correction starts from what the move was."""

from collections.abc import Callable
from dataclasses import replace

from fce_cli.game.referee.replay import Step
from fce_cli.game.table import moves
from fce_cli.recorder.core.position import unfinished_position
from fce_cli.recorder.requests import Delete
from fce_cli.recorder.web import forms
from fce_cli.recorder.web.drafts import drafting_of
from fce_cli.recorder.web.painting import painting_of
from fce_cli.recorder.web.questions import which_mark
from fce_cli.recorder.web.shapes import Block, Buttons, Control, Heading, Sheet
from fce_cli.recorder.web.tapping import (
    FIX,
    INSERT,
    LOOK,
    Chosen,
    Effect,
    Making,
    Opened,
    Painting,
    Past,
    Tapping,
)
from fce_cli.recorder.web.view import View
from fce_cli.views.formats.templating import isolated
from fce_cli.views.game.findings import in_brief
from fce_cli.views.game.story import round_headings, told

_FORMS: dict[type, Callable[..., Sheet]] = {
    moves.Note: forms.note,
    moves.Award: forms.award,
    moves.End: forms.end,
    moves.Concede: forms.concede,
}


def history(view: View) -> Sheet:
    played, log = view.recording.steps, view.log
    headings, rounds = round_headings(played, log), [("", list[Control]())]
    for step in played:
        rounds[-1][1].extend(_missing_mark(view, step))
        if step.number in headings:
            rounds.append((headings[step.number], []))
        is_allowed = "allowed" in log.entries[step.number - 1]
        verdict = ("Allowed" if is_allowed else "Illegal") if step.findings else ""
        is_wrong = verdict == "Illegal" or isinstance(step.move, moves.Missed)
        text = isolated(told(step, log), view.players)
        does = view.opens_about(step.number, one_move)
        look = "line bad" if is_wrong else "line"
        rounds[-1][1].append(
            Control(f"move:{step.number}", text, does, look, verdict, str(step.number))
        )
    blocks: list[Block] = []
    for heading, controls in reversed(rounds):  # the latest is what people look for
        blocks += [*([Heading(heading)] if heading else []), Buttons(controls, "moves")]
    return view.sheet("Moves", blocks if played else [view.plain("There are none yet.")], "tall")


def _missing_mark(view: View, step: Step) -> list[Control]:
    """For a draw that closed a round with its mark still owed."""
    is_draw = isinstance(step.move, moves.Draw | moves.UnknownDraw)
    if view.is_playing or not (is_draw and step.before.owes_mark()):
        return []
    asks = replace(view.at_rest, past=Past(INSERT, step.number), sheet=Opened(which_mark))
    label = f"Add the mark that round {step.before.round.number} lacks"
    return [Control(f"lacks:{step.number}", label, Effect(asks), "line bad")]


def missed_moves(view: View) -> Sheet:
    about = "These were entered and could not be taken. The score is in doubt while any is left."
    blocks: list[Block] = [view.plain(about if view.log.missed() else "There are none.")]
    for number, text in view.log.missed().items():
        blocks.append(view.plain(f"Move {number}: {text}", "lead"))
        blocks.append(Buttons(_for_missed(view, number)))
    return view.sheet("Missed moves", blocks)


def _for_missed(view: View, number: int) -> list[Control]:
    remove = Control(
        f"remove:{number}:{view.stamp}", "Remove it", view.asks(Delete(number)), "wary"
    )
    if number == unfinished_position(view.log):
        joining = Effect(replace(view.at_rest, painting=Painting(joining=True)), (Delete(number),))
        return [Control(f"join:{number}", "Go on with it", joining), remove]
    tapping = Effect(replace(view.at_rest, past=Past(FIX, number)))
    return [
        Control(f"correct:{number}", "Tap the real move", tapping),
        Control(f"type:{number}", "Type it", view.opens_about(number, forms.typed_move)),
        remove,
    ]


def one_move(view: View, number: int) -> Sheet:
    step = view.recording.steps[number - 1]
    blocks: list[Block] = [view.plain(told(step, view.log), "lead")]
    blocks += (view.plain(in_brief(finding, view.players), "bad") for finding in step.findings)

    def in_the_past(how: str, before: int) -> Effect:
        return Effect(replace(view.at_rest, past=Past(how, before)))

    choices = [Control("look", "See the map then", in_the_past(LOOK, number + 1))]
    if isinstance(step.move, moves.Missed) and not view.is_playing:
        choices += _for_missed(view, number)
    elif not view.is_playing:
        choices += _missing_mark(view, step)
        choices.append(Control("correct", "Correct it", _corrects(view, number)))
        choices.append(Control("insert", "Add a move before it", in_the_past(INSERT, number)))
        if step.findings:
            choices.append(Control("allow", "Allow it", view.opens_about(number, forms.allow)))
        remove = view.asks(Delete(number))
        choices.append(Control(f"remove:{view.stamp}", "Remove it", remove, "wary"))
    return view.sheet(f"Move {number}", [*blocks, Buttons(choices, "list")])


def _corrects(view: View, number: int) -> Effect:
    move = view.recording.steps[number - 1].move
    if type(move) in _FORMS:
        return view.opens_about(number, _FORMS[type(move)], move)
    return Effect(_correcting(view, number))


def _correcting(view: View, number: int) -> Tapping:
    numbers, played = view.corrected(number), view.recording.steps
    past, move = replace(view.at_rest, past=Past(FIX, numbers[0])), played[number - 1].move
    if isinstance(move, moves.Make):
        cells = (*move.at, *filter(None, [move.extra]))
        on_map = tuple(cell for cell in dict.fromkeys(cells) if cell in view.rules.grid.cells)
        erased = tuple(cell for cell in move.erased if cell in view.rules.grid.cells)
        price = played[number - 1].before.price_of(move).cubes
        stated = (price, move.extra) if on_map == cells else None
        return replace(past, begun=Making(move.player, move.terrain, on_map, erased, stated))
    if isinstance(move, moves.Adjust):
        return replace(past, painting=painting_of(move, view))
    if isinstance(move, moves.Mark):
        return replace(past, begun=Chosen(move), sheet=Opened(which_mark))
    if isinstance(move, (moves.Draw, moves.UnknownDraw, moves.Pick, moves.Draft)):
        return replace(past, begun=drafting_of(played[each - 1].move for each in numbers))
    return replace(past, begun=Chosen(move))

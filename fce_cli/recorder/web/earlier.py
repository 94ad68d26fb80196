"""The table as it was after a move: to follow others' moves, and to look back."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from fce_cli.game.play.state import State
from fce_cli.game.referee.replay import Step
from fce_cli.game.table.moves import Pass
from fce_cli.recorder.web import news
from fce_cli.recorder.web.rows import Button, seat_rows, terrain_row
from fce_cli.recorder.web.shapes import Control, News, Screen, Strip, Text
from fce_cli.recorder.web.tapping import LOOK, Effect, Past
from fce_cli.recorder.web.view import View

_EITHER_SIDE = 20  # moves in the strip
_MOST_PASSES = 3  # that are told together
_TO_LOOK, _FOR_A_LETTER = 0.5, 0.035  # seconds


def title(view: View, state: State) -> Text:
    round_ = state.round
    if not state.round_number():
        return view.plain("" if state.map_only or state.ending else "No round yet")
    limit = f" of {view.rules.last_round}" if view.rules.last_round else ""
    restore = " · Restore" if round_.restore else ""
    return view.text(
        f"Round {round_.number}{limit}{restore}\nActive: {view.short_names[round_.active]}"
    )


def table_after(view: View, played: Sequence[Step], says: Sequence[Text]) -> Screen:
    """Nothing on it can be tapped. With no moves, it is the start."""
    state = played[-1].state if played else view.log.game.opening
    mover = news.mover(played[-1]) if played else None
    seats = seat_rows(
        view,
        state,
        lambda seat: Button(f"seat:{seat}", None, "due acting" if seat == mover else ""),
        lambda seat, terrain: Button(f"idle:{seat}:{terrain}", None, "idle"),
    )
    worth = Control("worth", "Worth", None, "idle")
    terrains = terrain_row(view, state, worth, lambda at: Button(f"idle:{at}", None, "idle"))
    return Screen(
        title(view, state), news.signed_map(view, state, played), says, rows=[*seats, terrains]
    )


def telling(view: View, played: Sequence[Step], ids: Iterator[int]) -> Iterator[News]:
    """One screen for each move, but a few passes share one."""
    runs: list[list[Step]] = []
    for step in played:
        follows_passes = (
            runs and isinstance(runs[-1][-1].move, Pass) and len(runs[-1]) < _MOST_PASSES
        )
        if isinstance(step.move, Pass) and follows_passes:
            runs[-1].append(step)
        else:
            runs.append([step])
    for run in runs:
        says = [news.told(view, step, "lead") for step in run]
        letters = sum(len(str(text.spans[0])) for text in says)
        seconds = _TO_LOOK + _FOR_A_LETTER * letters
        yield News(next(ids), [step.number for step in run], table_after(view, run, says), seconds)


def strip(view: View, shown: int) -> Strip:
    """Round the move with this number."""
    played = view.recording.steps
    is_looking = view.tapping.is_looking()

    def after(number: int) -> Effect | None:
        if number == len(played) and is_looking:
            return Effect(view.at_rest)
        if 0 <= number < len(played):
            return Effect(replace(view.at_rest, past=Past(LOOK, number + 1)))
        return None

    def entry(step: Step) -> Control:
        seat = news.mover(step)
        look = "" if seat is None else f"side-{seat}"
        look += (" now" if step.number == shown else "") + (" bad" if step.findings else "")
        word, sentence = news.in_a_word(view, step), news.told(view, step).spans[0]
        key, small = f"see:{step.number}", f"{step.number}. {sentence}"
        return Control(key, word, after(step.number), look, small, any_time=True)

    return Strip(
        Control("earlier", "‹", after(shown - 1), about="The move before", any_time=True),
        list(map(entry, played[max(0, shown - _EITHER_SIDE) : shown + _EITHER_SIDE])),
        Control("later-move", "›", after(shown + 1), about="The next move", any_time=True),
    )


def looking_back(view: View, past: Past) -> Screen:
    shown = past.number - 1
    played = view.recording.steps[:shown][-1:]
    where = (
        f"Looking back at move {shown} of {len(view.recording.steps)}."
        if shown
        else "Looking back at the start."
    )
    says = [view.plain(where, "lead"), *(news.told(view, step) for step in played)]
    back = Control("now", "Back to the game", Effect(view.at_rest), "main", any_time=True)
    return replace(table_after(view, played, says), strip=strip(view, shown), bar=[back])

"""The buttons beside the map, which come and go with what there is to do."""

from collections.abc import Iterator
from dataclasses import replace

from fce_cli.game.play.endings import by_agreement
from fce_cli.game.play.round import Task
from fce_cli.game.play.state import Count
from fce_cli.recorder import requests
from fce_cli.recorder.web import forms, history, lookup
from fce_cli.recorder.web.deeds import deed_chips
from fce_cli.recorder.web.pending import Pending
from fce_cli.recorder.web.questions import draft_options, make_options, which_mark
from fce_cli.recorder.web.shapes import Control
from fce_cli.recorder.web.tapping import Opened, Painting
from fce_cli.recorder.web.view import View


def is_blocked(view: View) -> bool:
    return not view.state.ending and by_agreement(view.state).by_rule


def chips(view: View, pending: Pending, is_idle: bool, may_pass: bool) -> Iterator[Control]:
    yield from _playing(view, is_idle, may_pass) if view.is_playing else _recording(view, pending)
    if not (is_idle or (pending.draft and not pending.is_saved)):
        yield from deed_chips(view)
    if view.tapping.past:
        return
    if is_blocked(view):
        asks = pending.then(replace(view.at_rest, sheet=Opened(forms.end, lasts=True)))
        yield Control("stop", "Stop", asks, "wary", about="Stop the game")
    if view.session.is_fresh_rematch() and not view.tapping.begun:
        yield Control(f"last-game:{view.stamp}", "Back to last game", view.asks(requests.Undo()))


def _playing(view: View, is_idle: bool, may_pass: bool) -> Iterator[Control]:
    if view.state.ending:
        return
    if is_idle:
        label = "Pause" if view.session.is_watched() else "Resume"
        yield Control(f"pause:{label}", label, view.asks(requests.Pause()), any_time=True)
        return
    yield Control("hint", "Hint", view.opens(lookup.looked_up, "hint", "A bot's hint", lasts=True))
    has_later_turns = view.state.round.turns[view.state.due().player] + 1 < view.rules.turns
    if may_pass and has_later_turns and not view.tapping.begun:
        rest = view.asks(requests.PassTheRest())
        yield Control(f"pass-all:{view.stamp}", "Pass all", rest, small="this round")


def _recording(view: View, pending: Pending) -> Iterator[Control]:
    state, past = view.state, view.tapping.past
    if view.tapping.dropped:
        yield Control("put-back", "Put it back", view.to(begun=view.tapping.dropped))
    elif pending.draft or (pending.make and pending.words):
        options = view.opens(draft_options if pending.draft else make_options)
        yield Control("options", "Other way…", options, about="It was played another way")
    if past:
        if state.owes_mark() and state.due().task is not Task.MARK:
            yield Control("mark", "Mark", view.to(sheet=Opened(which_mark)))
        return
    if missed := view.log.missed():
        shows = replace(view.at_rest, sheet=Opened(history.missed_moves, lasts=True))
        yield Control("missed", f"{len(missed)} missed", pending.then(shows), "wary")
    if state.count is Count.LOST and not (state.ending or state.map_only):
        counting = replace(view.at_rest, painting=Painting(joining=False, step="cubes"))
        yield Control("count", "Count cubes", pending.then(counting))

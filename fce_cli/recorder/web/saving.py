"""Carry out a tap, so that the log holds what is begun at a table after every one."""

from dataclasses import replace

from fce_cli.game.table.moves import Missed
from fce_cli.recorder.core.changes import tried
from fce_cli.recorder.core.position import Drafted
from fce_cli.recorder.requests import LogChange, Play, Request
from fce_cli.recorder.web.host import Host
from fce_cli.recorder.web.painting import adjustment
from fce_cli.recorder.web.pending import Pending
from fce_cli.recorder.web.tapping import FIX, Effect, Saved, Tapping
from fce_cli.recorder.web.view import Surroundings, View


def carry_out(host: Host, surroundings: Surroundings, now: Tapping, does: Effect) -> Tapping:
    """The next tapping, with what there is to say. If anything is refused, nothing is done."""
    session, then = host.session, does.then
    if not session:
        said = [text for request in does.requests for text in host.do(request)]
        return replace(then, notices=(*said, *then.notices))
    recording = session.recording
    with host.one_write():
        said = []
        changes_log = any(isinstance(request, LogChange) for request in does.requests)
        if then.saved and changes_log:  # they go before what is begun, or take its place
            recording.go_back(then.saved.before)
            then = replace(then, saved=None)
        for request in does.requests:
            said[:0] = host.do(request)  # the latest first
        only_opens_correction = then.past and then.past != now.past
        has_news = then.shared() != now.shared() or changes_log
        if has_news and not only_opens_correction and host.session is session:
            then = _saved(host, View(session, then, surroundings))
    return replace(then, notices=(*said, *then.notices))


def _saved(host: Host, view: View) -> Tapping:
    tapping, recording, pending = view.tapping, view.session.recording, Pending(view)
    if view.is_playing:  # nothing has happened until it is played
        return tapping
    is_move = pending.is_whole and not tapping.past
    wanted = (view.request(pending.moves),) if is_move else _stand_in(pending.view, pending.words)
    if tapping.saved and tapping.saved.requests == wanted:
        return tapping
    if tapping.saved:
        recording.go_back(tapping.saved.before)
    if not wanted:
        return replace(tapping, saved=None)
    before = recording.checkpoint()
    with recording.saving("the last move"):
        said = [text for request in wanted for text in host.do(request)]
    if not is_move:
        return replace(tapping, saved=Saved(before, wanted, is_move))
    if recording.state.ending and not (pending.make and pending.make.open_cells()):
        return replace(view.at_rest, notices=tuple(said))
    return replace(tapping, saved=Saved(before, wanted, is_move), notices=tuple(said))


def _stand_in(view: View, words: str) -> tuple[Request, ...]:
    """What the log holds of something unfinished, and keeps if that is abandoned."""
    painting, past = view.tapping.painting, view.tapping.past
    if painting and not painting.is_blank():
        if painting.joining:
            so_far, missed = Drafted(painting, view.log, view.state).so_far()
            return (so_far, missed) if tried(view.recording, [so_far]) else (missed,)
        words = view.told([adjustment(view, painting)])
    if words and past:
        words = f"{'In place of' if past.how == FIX else 'Before'} move {past.number}: {words}"
    return (Play([Missed(words)]),) if words else ()

"""Tapping a deed: its parts one at a time, each from what the rules offer."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from fce_cli.english import sentence
from fce_cli.game.deeds.deed import Deed
from fce_cli.game.deeds.every import deeds_in
from fce_cli.game.play.actions import as_far_as_known
from fce_cli.game.play.round import Task
from fce_cli.game.table.kinds import Part, PartType, parts_of
from fce_cli.recorder.web.forms import typed_move
from fce_cli.recorder.web.pending import Pending
from fce_cli.recorder.web.shapes import Block, Buttons, Control, Sheet
from fce_cli.recorder.web.tapping import Chosen, Opened
from fce_cli.recorder.web.view import View
from fce_cli.views.game.story import part_in_words
from fce_cli.views.rules.teaching import explained

Given = tuple[Any, ...]  # its first parts


def deed_chips(view: View) -> Iterator[Control]:
    """At a table there is always one, since whatever was played can be recorded."""
    for kind in deeds_in(view.rules):
        if not view.is_playing or _offered(view, kind):
            then = replace(view.at_rest, sheet=Opened(choosing, (kind, ())))
            title, begins = sentence(kind.key), Pending(view).then(then)
            enters = "" if view.is_playing else title
            yield Control(f"deed:{kind.key}", title, begins, enters=enters)


def _offered(view: View, kind: type[Deed]) -> list[Deed]:
    state, due = as_far_as_known(view.state), view.state.due()
    if view.is_playing:
        may = due.task is Task.TURN and not state.bound(due.player)
        return list(kind.offered(state, due.player)) if may else []
    seats = sorted(view.seats, key=lambda seat: seat != due.player)
    return [move for seat in seats for move in kind.offered(state, seat)]


def _parts(move: Deed) -> Given:
    return tuple(getattr(move, each.name) for each in parts_of(type(move)))


def choosing(view: View, kind: type[Deed], given: Given) -> Sheet:
    """It asks for the first part in which those that are left differ."""
    left = [move for move in _offered(view, kind) if _parts(move)[: len(given)] == given]
    parts, blocks = parts_of(kind), list[Block]()
    differing = (at for at in range(len(parts)) if len({_parts(move)[at] for move in left}) > 1)
    at, choices = next(differing, len(parts) - 1), []
    for start in dict.fromkeys(_parts(move)[: at + 1] for move in left):
        these = [move for move in left if _parts(move)[: at + 1] == start]
        label = view.told(these) if not these[1:] else _label(view, parts[at], start[at])
        does = view.opens(choosing, kind, start) if these[1:] else view.to(begun=Chosen(these[0]))
        choices.append(
            Control(f"part:{start}", label, does, enters="" if view.is_playing else label)
        )
    if left:
        shared = zip(parts[:at], _parts(left[0]), strict=False)
        so_far = ", ".join(_label(view, part, it) for part, it in shared if it != part.left_out())
        blocks += (
            view.plain(f"{so_far}…" if so_far else "Whose was it?", "lead"),
            Buttons(choices, "list"),
        )
    else:
        blocks.append(view.plain("None is legal here."))
    if not view.is_playing:
        past = view.tapping.past
        typing = (
            view.opens_about(past.number, typed_move, past.how)
            if past
            else view.opens(typed_move, lasts=True)
        )
        blocks.append(Buttons([Control("otherwise", "It was played another way…", typing)]))
    about = (it.text for it in explained("Turn", view.rules) if it.key.startswith(kind.key))
    return view.sheet(sentence(kind.key), [*blocks, *(view.plain(text, "soft") for text in about)])


def _label(view: View, part: Part, value: Any) -> str:
    words = part_in_words(part, value, view.rules, view.players)
    return words if part.holds is PartType.NAME else f"{part.lead} {words}".lstrip()

"""Sheets that take words or numbers."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import combinations

from fce_cli.game.deeds.every import Move
from fce_cli.game.play.endings import by_agreement
from fce_cli.game.table.moves import Award, Concede, End, Note
from fce_cli.reading.spelling import as_cell
from fce_cli.recorder import requests
from fce_cli.recorder.core.judging import RefusedError
from fce_cli.recorder.language.moment import Moment
from fce_cli.recorder.language.parsing import read_entry
from fce_cli.recorder.web.questions import whole_number
from fce_cli.recorder.web.shapes import Block, Buttons, Control, Entered, Field, Form, Sheet
from fce_cli.recorder.web.tapping import FIX, Effect, Past
from fce_cli.recorder.web.view import View


def _asking(
    view: View,
    title: str,
    fields: Sequence[Field],
    does: Callable[[Entered], Effect],
    label: str = "Save",
    about: str = "",
    any_time: bool = False,
) -> Sheet:
    submit = Control(f"save:{title}", label, does, "main", any_time=any_time)
    blocks: list[Block] = [*([view.plain(about)] if about else []), Form(fields, submit)]
    return Sheet(title, blocks, Control("close", "Cancel", view.to()))


def _words(entered: Entered, name: str) -> str:
    if not (text := entered[name].strip()):
        raise RefusedError("Something has been left blank.")
    return text


def _player(view: View, label: str, seat: int = 0, seats: Sequence[int] | None = None) -> Field:
    names = [view.players[each] for each in seats or view.seats]
    return Field(
        "player",
        label,
        view.players[seat] if view.players[seat] in names else names[0],
        choices=names,
    )


def _move(view: View, number: int, move: Callable[[Entered], Move]) -> Callable[[Entered], Effect]:
    """It replaces the move with that number, or with none it is a new move."""

    def does(entered: Entered) -> Effect:
        play = requests.Play([move(entered)], named=True)
        if number:
            return view.meanwhile(requests.Fix([number], play))
        return view.asks(play) if isinstance(play.moves[0], End | Concede) else view.meanwhile(play)

    return does


def note(view: View, number: int = 0, was: Note | None = None) -> Sheet:
    field = Field("note", "Note", was.text if was else "", "lines")
    does = _move(view, number, lambda entered: Note(_words(entered, "note")))
    return _asking(view, "A note", [field], does, any_time=True)


def award(view: View, number: int = 0, was: Award | None = None) -> Sheet:
    def awarded(entered: Entered) -> Award:
        points = whole_number(entered, "points", "An award")
        return Award(view.players.index(entered["player"]), points, entered["why"].strip())

    fields = [
        _player(view, "To", was.player if was else 0),
        Field("points", "Points", str(was.points) if was else "", "number"),
        Field("why", "For", was.reason if was else ""),
    ]
    does, about = _move(view, number, awarded), "Points from outside the rules."
    return _asking(view, "An award", fields, does, about=about, any_time=True)


def end(view: View, number: int = 0, was: End | None = None) -> Sheet:
    usual = "The map is blocked." if by_agreement(view.state).by_rule else "by agreement"
    field = Field("why", "Why", was.reason if was else usual)
    does = _move(view, number, lambda entered: End(entered["why"].strip()))
    about = "The game stops for good, and is scored as it stands. To go on later, just leave."
    return _asking(view, "End the game", [field], does, "End it", about)


def concede(view: View, number: int = 0, was: Concede | None = None) -> Sheet:
    people = view.session.moment().people()
    field = _player(view, "Who gives up", was.player if was else people[0], sorted(people))
    does = _move(view, number, lambda entered: Concede(view.players.index(entered["player"])))
    return _asking(view, "Concede", [field], does, "Concede")


def typed_move(view: View, number: int = 0, how: str = FIX) -> Sheet:
    """With a number, it replaces that move or goes before it."""
    past = Past(how, number) if number else None

    def read(entered: Entered) -> Effect:
        moment = Moment(view.session.recording.trial(number))
        play = read_entry(_words(entered, "line"), moment)
        request = view.request_at(past, replace(play, named=True))
        if past and past == view.tapping.past:
            return view.instead(view.at_rest, request)
        return view.meanwhile(request) if past else view.asks(request)

    field = Field("line", "The move", view.log.missed().get(number, "") if how == FIX else "")
    about = 'In shorthand or plain words, such as "r c4". End it with ! to record it as played.'
    return _asking(view, "Type a move", [field], read, "Record", about)


def allow(view: View, number: int) -> Sheet:
    def allowed(entered: Entered) -> Effect:
        return view.meanwhile(requests.Allow(number, _words(entered, "why")))

    was = view.log.entries[number - 1].get("allowed", "")
    field = Field("why", "The table agreed to it, because", was)
    return _asking(view, f"Allow move {number}", [field], allowed, any_time=True)


def rename(view: View) -> Sheet:
    def renamed(entered: Entered) -> Effect:
        player = view.players.index(entered["player"])
        return view.meanwhile(requests.Rename(player, _words(entered, "name")))

    return _asking(view, "A name", [_player(view, "Player"), Field("name", "New name")], renamed)


def swap(view: View) -> Sheet:
    swaps = [
        Control(
            f"swap:{one}:{other}",
            f"{view.players[one]} and {view.players[other]}",
            view.asks(requests.Swap((one, other))),
        )
        for one, other in combinations(view.seats, 2)
    ]
    about = "If they were listed in the wrong order, two names trade places, in the moves too."
    return view.sheet("Swap seats", [view.plain(about), Buttons(swaps, "list")])


def starting_tile(view: View) -> Sheet:
    titles = [kind.title for kind in view.rules.terrains]

    def moved(entered: Entered) -> Effect:
        cell = view.session.moment().cell(as_cell(_words(entered, "cell")))
        return view.meanwhile(requests.Start({titles.index(entered["terrain"]): [cell]}))

    fields = [
        Field("terrain", "Terrain", titles[0], choices=titles),
        Field("cell", "Its cell, such as D7"),
    ]
    return _asking(
        view, "A starting tile", fields, moved, about="A tap on a cell of the map names it."
    )

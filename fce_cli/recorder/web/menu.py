"""The first sheet, and the one under More."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from fce_cli.english import sentence
from fce_cli.game.table.moves import UnknownDraw
from fce_cli.recorder import requests
from fce_cli.recorder.web import forms, lookup
from fce_cli.recorder.web.history import history
from fce_cli.recorder.web.painting import STEPS, painted_steps
from fce_cli.recorder.web.pending import Pending
from fce_cli.recorder.web.questions import which_mark
from fce_cli.recorder.web.shapes import Block, Buttons, Control, Heading, Sheet
from fce_cli.recorder.web.tapping import Chosen, GoBack, Opened, Painting, Tapping
from fce_cli.recorder.web.view import View
from fce_cli.rulesets.versions import label
from fce_cli.views.rules.teaching import how_to_win

_HOW_TO_TAP = (
    "For a draft, tap the cubes in the bottom row, in the order taken. For a Make, tap the terrain "
    "in the player's row, and then its cells. A move is saved as soon as it is whole, and Undo "
    "takes it back. Passes need no tap."
)


def can_join(view: View) -> bool:
    data = view.log.data
    return (
        not view.is_playing
        and "start" not in data
        and ("position" in data or not view.log.has_play())
    )


def welcome(view: View) -> Sheet:
    blocks: list[Block] = [view.text(sentence) for sentence in how_to_win(view.rules)]
    blocks.append(view.plain("Tap any underlined word, or a terrain, to learn more.", "soft"))
    choices = [
        Control("start", "Play" if view.is_playing else "Start recording", view.to(), "main")
    ]
    if not view.is_playing:
        blocks += (Heading("How to record"), view.plain(_HOW_TO_TAP))
    if view.session.is_fresh_rematch():
        choices.append(Control("last-game", "Back to the last game", view.asks(requests.Undo())))
    elif can_join(view):
        joining = Pending(view).then(replace(view.at_rest, painting=Painting(joining=True)))
        choices.append(Control("join", "Join a game, or score a paper map", joining))
    return view.sheet(
        "How to win", [*lookup.phone_codes(view), *blocks, Buttons(choices, "pinned")]
    )


class _Menu:
    def __init__(self, view: View) -> None:
        self.view, self.pending = view, Pending(view)

    def shows(self, label: str, draw: Callable[..., Sheet], *about: str) -> Control:
        return Control(f"open:{label}", label, self.view.opens(draw, *about, lasts=True))

    def leads_to(self, label: str, then: Tapping) -> Control:
        """It may change the log, so a move that was begun is settled first."""
        return Control(f"open:{label}", label, self.pending.then(then))

    def asks(self, label: str, draw: Callable[[View], Sheet]) -> Control:
        return self.leads_to(label, replace(self.view.at_rest, sheet=Opened(draw, lasts=True)))

    def groups(self) -> Iterator[tuple[str, list[Control]]]:
        view, rest = self.view, self.view.at_rest
        looks = [
            self.asks("Moves", history),
            self.shows("Score", lookup.score),
            self.shows("How to win", welcome),
            self.shows("Rules", lookup.looked_up, "rules", "The rules in force"),
            self.shows("Pouch", lookup.looked_up, "pouch", "The pouch"),
        ]
        if not view.is_playing:  # where it is beside the map
            looks.append(self.shows("Hint", lookup.looked_up, "hint", "A bot's hint"))
        yield (
            "Look up",
            looks
            + ([self.shows("On a phone", lookup.on_a_phone)] if view.surroundings.phone else []),
        )
        adds = [self.asks("A note", forms.note), self.asks("An award", forms.award)]
        if not view.is_playing:
            adds.append(self.leads_to("A mark", replace(rest, sheet=Opened(which_mark))))
            if not view.state.map_only:
                adds.append(
                    self.leads_to("A draw nobody noted", replace(rest, begun=Chosen(UnknownDraw())))
                )
            adds.append(self.asks("Type a move", forms.typed_move))
        yield "Add", adds
        if not view.is_playing:
            yield "Match the table", list(self._matching())
        set_up = [
            self.asks("A name", forms.rename),
            self.asks("A starting tile", forms.starting_tile),
        ]
        yield "Set-up", set_up + ([] if view.is_playing else [self.asks("Swap seats", forms.swap)])
        yield "The game", list(self._game())

    def _matching(self) -> Iterator[Control]:
        view = self.view
        for step in painted_steps(view, Painting(joining=False)):
            painting = Painting(joining=False, step=step)
            yield self.leads_to(STEPS[step][0], replace(view.at_rest, painting=painting))
        if can_join(view):
            label = "The joined position" if "position" in view.log.data else "Join a game"
            yield self.leads_to(label, replace(view.at_rest, painting=Painting(joining=True)))

    def _game(self) -> Iterator[Control]:
        view, clock = self.view, self.view.session.clock
        is_free = self.pending.is_saved or not self.pending.words
        if view.recording.undone and is_free:
            yield Control(f"redo:{view.stamp}", "Redo", view.asks(requests.Redo()))
        if clock and not view.state.ending:
            label = "Start the clock" if clock.paused else "Pause the clock"
            yield Control(f"open:{label}", label, view.meanwhile(requests.Pause()), any_time=True)
        if not view.state.ending:
            yield from (self.asks("End the game", forms.end), self.asks("Concede", forms.concede))
        if view.surroundings.came_from and is_free:
            yield Control("go-back", "Back to the first game", view.asks(GoBack()))


def menu(view: View) -> Sheet:
    blocks: list[Block] = []
    for heading, controls in _Menu(view).groups():
        blocks += (Heading(heading), Buttons(controls, "menu")) if controls else ()
    about = [
        f"Rules: {label(view.rules)}",
        sentence(view.log.origin()),
        *(
            f"{view.players[seat]} is the bot {kind}"
            for seat, kind in view.log.bots.items()
            if view.players[seat] != kind
        ),
        f"The log is {view.log.file}",
    ]
    return view.sheet("More", [*blocks, view.plain(". ".join(filter(None, about)) + ".", "soft")])

"""The game as one page sees it, with what every part of a screen needs."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from fce_cli.english import listing
from fce_cli.game.deeds.every import Move
from fce_cli.game.referee.replay import Step
from fce_cli.game.scoring.values import value
from fce_cli.game.table.moves import Draft, Draw, Pick, UnknownDraw
from fce_cli.logs.log import Log
from fce_cli.recorder.core.recording import Recording
from fce_cli.recorder.requests import Fix, Insert, Play, Request
from fce_cli.recorder.session import Session
from fce_cli.recorder.web.reviewing import Reviewer
from fce_cli.recorder.web.shapes import Block, Control, Sheet, Text
from fce_cli.recorder.web.tapping import INSERT, Effect, Opened, Past, Tapping
from fce_cli.views.formats.templating import isolated
from fce_cli.views.formats.text import shortened
from fce_cli.views.game.powers import unearned_powers
from fce_cli.views.game.story import action
from fce_cli.views.rules.teaching import TERMS, explained

SIGNS = "●▲■◆"  # so that seats differ by more than colour
_LONGEST_NAME = 11


class Surroundings(NamedTuple):
    """What there is besides the game."""

    reviewer: Reviewer
    phone: Sequence[str] = ()  # this page's addresses on the local network
    came_from: str = ""  # the log that this game tries again
    trouble: str = ""  # why nothing can be saved
    warnings: Sequence[str] = ()  # for every page, until somebody acknowledges them
    fresh_from: int = 0  # the moves after so many have been played since this page's last one
    reader: int | None = None  # the seat that this page last played for


def with_short_bots(log: Log) -> Log:
    """Bots of one kind are "planner 2" and "planner 3" in a log, and too long for a phone."""
    names, bots = list(log.game.players), log.bots
    for seat, kind in bots.items():
        short = "Bot" + names[seat].removeprefix(kind)
        if re.fullmatch(f"{kind} [1-4]", names[seat]) and short not in names:
            names[seat] = short
    data = log.data | {"bots": {names[seat]: kind for seat, kind in bots.items()}}
    return log._replace(data=data, game=log.game._replace(players=tuple(names))) if bots else log


class View:
    def __init__(self, session: Session, tapping: Tapping, surroundings: Surroundings) -> None:
        self.session, self.tapping, self.surroundings = session, tapping, surroundings
        saved = tapping.saved
        self._look_at(saved.before if saved and not saved.is_move else session.recording)
        self.is_playing = session.moment().is_playing
        self.players, self.rules = self.log.game.players, self.log.game.rules
        self.seats, self.terrains = range(len(self.players)), range(len(self.rules.terrains))
        self.at_rest = Tapping(saw_result=tapping.saw_result)
        self.uncovered = replace(tapping, sheet=None, asking=None, notices=(), dropped=None)

    def _look_at(self, recording: Recording) -> None:
        past = self.tapping.past
        self.recording, self.log = recording, with_short_bots(recording.log)
        self.trial = recording.trial(past.number if past else None)
        self.state = self.trial.state

    def before_begun(self) -> "View":
        """The game without the move that is begun, which the log may already have."""
        earlier = copy(self)
        if self.tapping.saved:
            earlier._look_at(self.tapping.saved.before)
        return earlier

    @cached_property
    def stamp(self) -> str:
        """For the key of a control that must not be done twice."""
        return f"@{len(self.recording.steps)}.{len(self.recording.done)}"

    @cached_property
    def short_names(self) -> list[str]:
        """A long name gives way to its first word, or to its last if others start the same."""
        firsts, names = [name.split()[0] for name in self.players], []
        for name, first in zip(self.players, firsts, strict=True):
            word = first if firsts.count(first) == 1 else name.split()[-1]
            names.append(shortened(name if len(name) <= _LONGEST_NAME else word, _LONGEST_NAME))
        return names

    def so_far(self) -> list[Step]:
        """The moves that led to the position that is shown."""
        past = self.tapping.past
        return self.recording.steps[: past.number - 1 if past else None]

    def signed(self, seat: int) -> str:
        return f"{SIGNS[seat]} {self.short_names[seat]}"

    def to(self, **changes: Any) -> Effect:
        return Effect(replace(self.uncovered, **changes))

    def opens(self, draw: Callable[..., Sheet], *about: Any, lasts: bool = False) -> Effect:
        return self.to(sheet=Opened(draw, about, lasts))

    def opens_about(self, number: int, draw: Callable[..., Sheet], *about: Any) -> Effect:
        """A sheet about one move. Its function is given that number first."""
        return self.to(sheet=Opened(draw, (number, *about), lasts=True, move=number))

    def says(self, *notices: str) -> Effect:
        return self.to(notices=notices)

    def asks(self, *requests: Any) -> Effect:
        """The log keeps what it has of the begun move."""
        return Effect(self.at_rest, requests)

    def meanwhile(self, *requests: Request) -> Effect:
        """The begun move goes on afterwards."""
        return Effect(self.uncovered, requests)

    def instead(self, then: Tapping, *requests: Request) -> Effect:
        """The log gives up what it has of the begun move."""
        return Effect(replace(then, saved=self.tapping.saved), requests)

    def request(self, moves: Sequence[Move], forced: bool = False) -> Request:
        """For these to be played at this point: now, or as a correction."""
        return self.request_at(self.tapping.past, Play(moves, forced, named=True))

    def request_at(self, past: Past | None, play: Play) -> Request:
        if not past:
            return play
        if past.how == INSERT:
            return Insert(past.number, play)
        if past.number in self.log.missed() and any(type(it) is Draw for it in play.moves):
            return Fix(self.recording.draft_of(past.number), play)
        return Fix(self.corrected(past.number), play)

    def corrected(self, number: int) -> list[int]:
        """A draw and its picks are corrected as one."""
        in_draft = isinstance(
            self.recording.steps[number - 1].move, (Draw, UnknownDraw, Pick, Draft)
        )
        return self.recording.draft_of(number) if in_draft else [number]

    def steps(self, moves: Iterable[Move]) -> list[Step]:
        """As they would be, from here."""
        played: list[Step] = []
        for move in moves:
            played.append(Step.of(played[-1].referee if played else self.trial.referee, 0, move))
        return played

    def told(self, moves: Iterable[Move]) -> str:
        return " ".join(action(step, self.log) for step in self.steps(moves))

    def plain(self, text: str, look: str = "") -> Text:
        return Text([isolated(text, self.players)], look)

    def text(self, text: str, look: str = "") -> Text:
        """A sentence of ours, in which a tap on a word of the game explains it."""
        return Text(list(self._spans(isolated(text, self.players))), look)

    def _spans(self, text: str) -> Iterator[str | Control]:
        done = 0
        for found in self._terms.finditer(text):
            if found.lastgroup != "name":
                term = self._term_names[int(str(found.lastgroup)[1:])]
                yield from (text[done : found.start()], self.explains(term, found[0]))
                done = found.end()
        yield text[done:]

    @cached_property
    def _term_names(self) -> list[str]:
        return [*(kind.title for kind in self.rules.terrains), *TERMS]

    @cached_property
    def _terms(self) -> re.Pattern[str]:
        patterns = (TERMS[it].pattern if it in TERMS else re.escape(it) for it in self._term_names)
        names = "|".join(map(re.escape, self.players))
        groups = "|".join(f"(?P<t{at}>{each})" for at, each in enumerate(patterns))
        return re.compile(rf"\b(?:(?P<name>{names})|{groups})\b")

    def explains(self, term: str, label: str) -> Control:
        return Control(
            f"word:{term}", label, self.opens(meaning, term, self._behind(), lasts=True), "word"
        )

    def _behind(self) -> Opened | None:
        """The sheet to come back to."""
        return self.tapping.sheet if self.tapping.sheet and self.tapping.sheet.lasts else None

    def sheet(self, title: str, blocks: Iterable[Block], look: str = "") -> Sheet:
        return Sheet(title, list(blocks), Control("close", "Close", self.to()), look)


def meaning(view: View, term: str, behind: Opened | None = None) -> Sheet:
    titles = [kind.title for kind in view.rules.terrains]
    said = [TERMS[term].says] if term in TERMS else []
    if term in titles:
        said = list(_standing(view, titles.index(term)))
    blocks = [view.text(each, "lead") for each in said if each]
    rulings = explained(term, view.rules)
    blocks += (view.text(ruling.text) for ruling in rulings)
    if any(ruling.source == "assumed" for ruling in rulings):
        blocks.append(view.plain("Some of this is assumed. More, Rules says which.", "soft"))
    return Sheet(
        term, blocks, Control("close", "Back" if behind else "Close", view.to(sheet=behind))
    )


def _standing(view: View, terrain: int) -> Iterator[str]:
    state = view.state
    holder, worth = state.holder(terrain), value(view.rules, state.board.tiles, terrain)
    ranks = listing(
        f"{name} {own}" for name, own in zip(view.players, state.ranks(terrain), strict=True)
    )
    who = "nobody" if holder is None else view.players[holder]
    marked = " It is marked for Energy." if state.marks[terrain] else ""
    yield f"Its tiles are worth {worth} in all. Its holder is {who}. The ranks: {ranks}.{marked}"
    for seat, name in enumerate(view.players if view.rules.terrains[terrain].powers else ()):
        lacking = " ".join(unearned_powers(state, seat, terrain))
        yield f"For {name}: {lacking or 'every power is earned.'}"

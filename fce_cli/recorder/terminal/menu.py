"""What may be typed next, for the live screen's menu."""

import re
from collections.abc import Iterator

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from fce_cli.game.deeds.every import deeds_in
from fce_cli.game.rules.ruleset import RULE_KEYS
from fce_cli.logs.feedback import QUESTIONS
from fce_cli.reading.spelling import name_key
from fce_cli.recorder.language.commands import COMMANDS
from fce_cli.recorder.language.moment import Moment
from fce_cli.recorder.language.parsing import command_of
from fce_cli.recorder.language.tokens import is_terse
from fce_cli.recorder.session import Session
from fce_cli.recorder.terminal.preview import being_entered, preview
from fce_cli.rulesets.settings import spoken
from fce_cli.views.formats.text import printable, shortened

_WIDEST_WORD, _WIDEST_ABOUT = 22, 50  # so that the menu fits 80 columns
_TAKE_A_NAME = ("award", "rename", "swap", "concede", "count", "adjust", "feedback", "rating")
_TAKE_A_TERRAIN = ("mark", "start", "rules", "help", "find", "count", "adjust")

Choices = Iterator[tuple[str, str]]  # each with a few words about it


class Menu(Completer):
    def __init__(self, session: Session) -> None:
        self._session = session

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        moment, typed = being_entered(document.text_before_cursor, self._session.moment())
        begun = re.split(r"[\s/=+]", typed)[-1]
        before = typed.removesuffix(begun)
        # Unasked, it keeps out of the way of shorthand, whose cells the map shows.
        is_word = len(begun) > 1 and begun[:2].isalpha() and not is_terse(begun, moment)
        if not (event.completion_requested or is_word or before in ("/", "set ")):
            return
        for text, about in _choices(before, moment):
            if name_key(text).startswith(name_key(begun)) and text != begun:
                shown = shortened(text, _WIDEST_WORD), shortened(about, _WIDEST_ABOUT)
                yield Completion(printable(text), -len(begun), *shown)


def _choices(before: str, moment: Moment) -> Choices:
    word, rest = command_of(before, moment)
    if before.strip() in ("", "/") or (word == "help" and not rest):
        yield from ((name, command.summary) for name, command in COMMANDS.items())
    if word == "set":
        yield from _settings(rest)
    if not before.strip():
        yield from _names(moment, ":")
    elif word in _TAKE_A_NAME and not (rest and COMMANDS[word].free_text):
        yield from _names(moment, "")
    elif word == "feedback" and moment.players_called(rest):
        yield from ((key, question.text) for key, question in QUESTIONS.items())
    begun = None if word else preview(before.lstrip(), moment)
    if begun:
        names = moment.rules.grid.names
        yield from ((cell.lower(), "legal") for cell in names(begun.lit.free))
        yield from ((cell.lower(), "needs a sacrifice") for cell in names(begun.lit.paid))
    elif word in _TAKE_A_TERRAIN or not (word or before == "/"):
        yield from ((kind.name, f"or {kind.letter.lower()}") for kind in moment.rules.terrains)
        for kind in deeds_in(moment.rules):
            yield from ((title.lower(), kind.key) for title in kind.titles(moment.rules))


def _names(moment: Moment, sign: str) -> Choices:
    return ((moment.short_name(seat) + sign, "a player") for seat in moment.people())


def _settings(typed: str) -> Choices:
    for key in RULE_KEYS:
        if not typed:
            yield f"{key.path}=", key.about
        elif typed == f"{key.path}=":
            yield from ((spoken(value), "") for value in key.choices)

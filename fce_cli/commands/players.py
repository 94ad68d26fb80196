"""`--players`, which takes two to four names, and may have the log after them."""

import os
from collections.abc import Sequence
from itertools import takewhile

import click

from fce_cli.bots.players.roster import BOTS
from fce_cli.commands.console import Failure, warn
from fce_cli.game.rules.seating import FEWEST_SEATS, MOST_SEATS
from fce_cli.reading.spelling import name_key
from fce_cli.views.formats.text import wrapped

_OPTION, _APART = "--players", "\0"
_LOG_ENDINGS = (".yaml", ".yml", ".json")


class WithPlayers(click.Command):
    """An option of click's takes a fixed number of words, so these are first joined into one."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        joined: list[str] = []
        rest = list(args)
        while rest and rest[0] != "--":
            option, _, first = (word := rest.pop(0)).partition("=")
            joined.append(_OPTION if option == _OPTION else word)
            if option == _OPTION and (rest := [first, *rest] if first else rest):
                count = len(list(takewhile(lambda it: not _is_option(it), rest))) or 1
                joined.append(_APART.join(rest[:count]))
                rest = rest[count:]
        return super().parse_args(ctx, [*joined, *rest])


def _is_option(word: str) -> bool:
    return word.startswith("--") or word == "-h"


def players_and_log(
    typed: str | None, file: str | None, may_seat_bot: bool = False
) -> tuple[tuple[str, ...] | None, str | None]:
    if typed is None:
        return None, file
    words = typed.split(_APART)
    if file is None and _ends_with_log(words, may_seat_bot):
        file = words.pop()
        if not os.path.splitext(file)[1]:
            three = "For three players, name a log before --players."
            warn(wrapped(f"The game is saved as {file}, which is not taken for a player. {three}"))
    if not FEWEST_SEATS <= len(words) <= MOST_SEATS:
        quotes = " Put a name that has a space in quotes." if words[MOST_SEATS:] else ""
        raise Failure(f"--players takes two to four names, and this has {len(words)}.{quotes}")
    return tuple(words), file


def _ends_with_log(words: Sequence[str], may_seat_bot: bool) -> bool:
    last = words[-1]
    is_seat = may_seat_bot and name_key(last) in BOTS and not os.path.lexists(last)
    return last.lower().endswith(_LOG_ENDINGS) or (len(words) == 3 and not is_seat)

"""Starting a log."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from itertools import count, takewhile
from pathlib import Path
from random import Random
from typing import Any

from fce_cli.game.rules.ruleset import Rules
from fce_cli.logs.log import Log
from fce_cli.logs.revision import NotSavedError, Revision
from fce_cli.logs.write import log_text, new_head
from fce_cli.reading.problems import UnreadableError
from fce_cli.reading.spelling import as_name
from fce_cli.system.files import Target, first_unused

SEEDS = 1_000_000  # of which one is chosen at random


def first_revision(
    file: str,
    players: Sequence[str],
    rules: Rules,
    map_only: bool,
    dated: bool,
    more: Mapping[str, Any] | None = None,
) -> Revision:
    head = new_head(list(map(as_name, players)), rules)
    head |= {"track": "map"} if map_only else {}
    head |= {"date": date.today().isoformat()} if dated else {}
    try:
        return Revision.of(log_text(head | dict(more or {})).encode(), file)
    except UnicodeError:
        raise NotSavedError("A name holds a character in an unknown encoding.") from None
    except UnreadableError as error:
        raise NotSavedError(error.problems[0].message) from None


def rematch_file(file: str, typed: str) -> Target:
    """Beside the log, under the typed name or else the next number."""
    path = Path(file)
    if typed:
        return Target.of(str(path.parent / (typed if Path(typed).suffix else f"{typed}.yaml")))
    return first_unused(_later_games(file))


def _later_games(file: str, word: str = "") -> Iterator[str]:
    path = Path(file)
    stem = re.sub(rf"-{word}[0-9]$", "", path.stem)  # two digits may be a date's
    for number in count(1 if word else 2):
        yield str(path.with_name(f"{stem}-{word}{number}{path.suffix}"))


def retry_file(file: str) -> Target:
    return first_unused(_later_games(file, "again-"))


def last_rematch(file: str) -> str | None:
    """The latest log that has a rematch's name, if that is not this one."""
    found = list(takewhile(os.path.isfile, _later_games(file)))
    return found[-1] if found and not os.path.samefile(found[-1], file) else None


def rematch_of(log: Log, file: str, dated: bool) -> Revision:
    """The same set-up, from the beginning, with the next player first."""
    game = log.game
    labels = {key: value for key, value in log.data.get("meta", {}).items() if key != "rating"}
    set_up = {"source": log.data.get("source"), "meta": labels, "start": log.data.get("start")}
    more = {key: value for key, value in set_up.items() if value}
    more |= {"bots": log.data["bots"]} if log.bots else {}
    if "seed" in log.data:
        more["seed"] = Random(f"rematch {log.data['seed']}").randrange(SEEDS)
    return first_revision(
        file, (*game.players[1:], game.players[0]), game.rules, game.map_only, dated, more
    )

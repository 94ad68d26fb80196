"""Starting a log."""

import re
from collections.abc import Mapping, Sequence
from datetime import date
from itertools import count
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
    stem = re.sub(r"-[0-9]$", "", path.stem)  # two digits may be a date's
    names = (path.with_name(f"{stem}-{number}{path.suffix}") for number in count(2))
    return first_unused(map(str, names))


def rematch_of(log: Log, file: str, dated: bool) -> Revision:
    """The same set-up, from the beginning, with the other player first."""
    game = log.game
    labels = {key: value for key, value in log.data.get("meta", {}).items() if key != "rating"}
    set_up = {"source": log.data.get("source"), "meta": labels, "start": log.data.get("start")}
    more = {key: value for key, value in set_up.items() if value}
    more |= {"bots": log.data["bots"]} if log.bots else {}
    if "seed" in log.data:
        more["seed"] = Random(f"rematch {log.data['seed']}").randrange(SEEDS)
    return first_revision(file, game.players[::-1], game.rules, game.map_only, dated, more)

"""Several games at a glance: a line for each."""

import os
from collections.abc import Iterator, Sequence
from pathlib import PurePath
from typing import NamedTuple

from fce_cli.english import listing, sentence
from fce_cli.game.play.endings import UNFINISHED
from fce_cli.game.play.result import winners
from fce_cli.rulesets.versions import label
from fce_cli.views.formats.document import Block, Heading, Items
from fce_cli.views.formats.tables import Table
from fce_cli.views.game.findings import headline
from fce_cli.views.game.scores import ScoreSheet, as_if_words

_LONGEST_RULES = 16  # a longer name goes in a note


class Outcome(NamedTuple):
    """All that the list needs of one game."""

    file: str
    date: str = ""
    totals: str = ""
    winner: str = ""
    ending: str = "unreadable"
    rules: str = ""
    findings: Sequence[str] = ()
    notes: Sequence[str] = ()

    @classmethod
    def of(cls, sheet: ScoreSheet) -> "Outcome":
        log, state, won = sheet.log, sheet.state, winners(sheet.state)
        totals = zip(sheet.players, sheet.totals, strict=True)
        origin = [f"{sentence(log.origin())}."] if log.origin() else []
        as_if = [f"Scored {as_if_words(log)}."] if log.as_played else []
        return cls(
            log.file,
            log.data.get("date", ""),
            ", ".join(f"{name} {total}" for name, total in totals) + ("?" if sheet.doubt else ""),
            "draw"
            if len(won) == len(sheet.players)
            else ", ".join(sheet.players[it] for it in won),
            state.ending.key if state.ending else UNFINISHED,
            ("as if " if log.as_played else "") + label(state.rules),
            [headline(finding, sheet.players) for finding in sheet.findings],
            [*origin, *as_if, *sheet.doubts()],
        )


def evening(games: Sequence[Outcome], with_findings: bool) -> Iterator[Block]:
    names = _short_names([game.file for game in games])
    long = list(dict.fromkeys(game.rules for game in games if len(game.rules) > _LONGEST_RULES))
    rows = [
        [
            *(name, game.date, game.totals, game.winner, game.ending),
            f"see ({long.index(game.rules) + 1})" if game.rules in long else game.rules,
            len(game.findings) if game.totals else "",
        ]
        for name, game in zip(names, games, strict=True)
    ]
    headers = ["Game", "Date", "Totals", "Winner", "Ending", "Rules", "Findings"]
    yield Table(headers, rows, "llllllr", wraps=False)
    about: dict[str, list[str]] = {}
    for name, game in zip(names, games, strict=True):
        for note in game.notes:
            about.setdefault(note, []).append(name)
    yield from (f"({number}) {sentence(rules)}" for number, rules in enumerate(long, 1))
    for note, these in about.items():
        yield f"{'Each' if len(these) == len(games) > 1 else listing(these)}: {note}"
    for name, game in zip(names, games, strict=True):
        if with_findings and game.findings:
            yield from (Heading(f"Findings in {name}"), Items(list(game.findings)))


def _short_names(files: Sequence[str]) -> list[str]:
    """Without the folder and ending, unless those tell two apart."""
    stems = [PurePath(file).stem or file for file in files]
    return stems if len(set(stems)) == len(set(files)) else list(map(os.path.normpath, files))

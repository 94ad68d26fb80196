"""The games of a season that its page lists: all of them or, if they are many, the notable ones."""

from collections.abc import Callable

from fce_cli.analysis.chronicle import in_time
from fce_cli.analysis.groups import COUNTED, DUPLICATE
from fce_cli.analysis.summary import Summary

MOST_LISTED = 60
OF_EACH_KIND = 5  # when there are more
# The greatest is the most notable.
KINDS: dict[str, Callable[[Summary], tuple[float, ...]]] = {
    "closest": lambda game: (-game.facts["margin"],),
    "most lopsided": lambda game: (game.facts["margin"],),
    "longest": lambda game: (game.facts.get("rounds", 0), game.moves),
}


class Listing:
    def __init__(self) -> None:
        self.total = 0
        self._games: list[Summary] = []
        self._counted: list[Summary] = []

    def add(self, game: Summary, fate: str) -> None:
        if fate != DUPLICATE:
            self.total += 1
            self._games.append(game)
            self._counted += [game] if fate == COUNTED else []
        if self.total > MOST_LISTED:
            kept = {each.file: each for kind in KINDS for each in self._best(kind)}
            self._games, self._counted = list(kept.values()), list(kept.values())

    @property
    def games(self) -> list[Summary]:
        return sorted(self._games, key=in_time)

    def _best(self, kind: str) -> list[Summary]:
        return sorted(self._counted, key=KINDS[kind], reverse=True)[:OF_EACH_KIND]

    def notable(self) -> dict[str, Summary]:
        return {kind: self._best(kind)[0] for kind in KINDS} if len(self._counted) > 1 else {}

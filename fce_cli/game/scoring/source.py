"""What every source of points is, and a row of the breakdown."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import NamedTuple

from fce_cli.game.rules.grid import Cells
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.table.ledger import BySeat
from fce_cli.game.table.position import Position

Players = tuple[str, ...]


class ScoreRow(NamedTuple):
    """A row of the breakdown, from which a player can check its points by hand."""

    label: str
    how: str
    points: BySeat
    cells: Cells = 0  # the tiles that scored
    tiles: int | None = None
    value: int | None = None
    ranks: BySeat | None = None
    scorer: str = ""
    source: str = ""
    brief: str = ""  # in place of `how` and `scorer`, in the short breakdown


class Source(ABC):
    key: str
    title: str

    @abstractmethod
    def points(self, position: Position) -> BySeat: ...

    @abstractmethod
    def rows(self, position: Position, players: Players) -> Iterator[ScoreRow]:
        """They add up to `points`."""

    def in_brief(self, position: Position, players: Players) -> Iterator[ScoreRow]:
        """Its rows in the short breakdown, which has zeros only where they explain a tie."""
        for row in self.rows(position, players):
            if any(row.points):
                yield row._replace(brief=row.how)

    def can_score(self, rules: Rules) -> bool:
        return True

    def phrase(self, rules: Rules) -> str:
        """What scores, in a few words for a newcomer."""
        return self.title

    def on_paper(self, rules: Rules) -> list[str]:
        """Its rows on the printed score sheet, below those of the terrains."""
        return [self.title] if self.can_score(rules) else []


def scorer_of(position: Position, terrain: int, players: Players) -> str:
    player = position.holder(terrain)
    if player is not None:
        tied = position.is_tied(terrain)
        return f"{players[player]}, last ahead" if tied else players[player]
    if not any(position.ranks(terrain)):
        return "nobody"
    tie = position.rules.terrains[terrain].tie
    return "tie: leader overtaken" if fallen_leader(position, terrain, players) else tie.label


def fallen_leader(position: Position, terrain: int, players: Players) -> str:
    """Where whoever was last ahead would hold a tie, and is not in it."""
    last, tie = position.leaders[terrain], position.rules.terrains[terrain].tie
    if last is None or not tie.remembers or position.holder(terrain) is not None:
        return ""
    return f"tied, and the last leader, {players[last]}, is no longer among them"

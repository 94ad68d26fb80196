"""Tell when two logs are of one game, although they differ by a spelling or a slip or two."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from hashlib import blake2b
from typing import NamedTuple

from fce_cli.game.play.state import State
from fce_cli.game.referee.replay import Game
from fce_cli.game.rules.ruleset import RESTORE
from fce_cli.game.scoring.sources import totals
from fce_cli.game.table.moves import Draw, Make
from fce_cli.reading.spelling import name_stem

MOST_SLIPS = 4
_MAKES_FOR_A_SLIP = 5  # a short game has too little to tell a slip from another game
_MAKES_WITHOUT_NAMES = (
    10  # from here on, the moves are proof enough whatever the players are called
)
_BLOCK = 3


def _hash(*parts: object) -> int:
    return int.from_bytes(blake2b(repr(parts).encode(), digest_size=7).digest())


class Likeness(NamedTuple):
    """What two logs of a game share. Passes, picks and the order within a move are left out."""

    makes: tuple[int, ...]
    draws: tuple[int, ...]
    names: int
    final: int  # the last map and ranks
    exact: int
    from_start: bool
    to_the_end: bool

    @classmethod
    def of(cls, game: Game, state: State, from_start: bool) -> "Likeness":
        makes = tuple(
            _hash(move.terrain, sorted(move.at)) for move in game.moves if type(move) is Make
        )
        draws = tuple(
            _hash(sorted(cube for cube in move.cubes if cube != RESTORE))
            for move in game.moves
            if type(move) is Draw
        )
        stems = list(map(name_stem, game.players))
        final = _hash(state.board.tiles, sorted(state.dominion))
        results = sorted(zip(stems, totals(state), strict=True))
        exact = _hash(makes, draws, final, results, state.ending and state.ending.key)
        to_the_end = bool(state.ending and state.ending.by_rule)
        return cls(makes, draws, _hash(sorted(stems)), final, exact, from_start, to_the_end)

    def keys(self, step: int = _BLOCK) -> Iterator[int]:
        """To file a log under. Slips cannot spoil every block of a game's opening."""
        yield from (self.exact, self.final)
        reach = _BLOCK * (MOST_SLIPS + 1) + (MOST_SLIPS if step == 1 else 0)
        for start in range(0, min(reach, len(self.makes)) - _BLOCK + 1, step):
            yield _hash(self.makes[start : start + _BLOCK])

    def searches(self) -> Iterator[int]:
        """The keys that a copy may be filed under: a missing Make shifts its blocks."""
        return self.keys(step=1)

    def same_game(self, other: "Likeness") -> bool:
        if self.exact == other.exact:
            return True
        if self.from_start != other.from_start:  # such as a game and its paper sheet
            return (self.final, self.names) == (other.final, other.names) and self.to_the_end
        short, long = sorted((self, other), key=lambda likeness: len(likeness.makes))
        if len(short.makes) < _MAKES_WITHOUT_NAMES and self.names != other.names:
            return False
        slips = (len(long.makes) if short.to_the_end else len(short.makes)) - _shared(
            short.makes, long.makes
        )
        slips += min(len(short.draws), len(long.draws)) - _shared(short.draws, long.draws)
        allowed = min(MOST_SLIPS, len(short.makes) // _MAKES_FOR_A_SLIP)
        return bool(allowed) and slips <= allowed


def _shared(one: tuple[int, ...], other: tuple[int, ...]) -> int:
    """How many of the items come in both, in the same order."""
    if one == other:
        return len(one)
    matcher = SequenceMatcher(None, one, other, autojunk=len(other) > 1000)
    return sum(block.size for block in matcher.get_matching_blocks())

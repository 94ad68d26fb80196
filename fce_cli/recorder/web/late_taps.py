"""Taps that came too late to be carried out, as the moves that they would have been."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from fce_cli.game.table.moves import Missed

_BEGIN_A_MOVE = ("make", "pass", "deed", "mark")  # as the keys of their controls start
_DRAFT = ("cube", "place")


class Tap(NamedTuple):
    id: str  # so that sending it again does nothing
    key: str  # of its control
    enters: str = ""  # the part of a move that it is, in words
    entered: Mapping[str, str] = {}  # the text of the sheet's fields
    seen: int = 0  # the serial of the screen that it was made on
    file: str = ""  # and that screen's log

    @property
    def kind(self) -> str:
        return self.key.partition(":")[0]


def missed_moves(taps: Sequence[Tap], taken: list[str]) -> list[Missed]:
    """One for each move, but for those whose keys are among the taps `taken` in the meantime."""
    moves: list[list[Tap]] = []
    for tap in taps:
        begins_draft = tap.kind in _DRAFT and moves and moves[-1][-1].kind not in _DRAFT
        if not moves or tap.kind in _BEGIN_A_MOVE or begins_draft:
            moves.append([])
        moves[-1].append(tap)
    return [
        Missed(f"Tapped, and not taken: {', '.join(tap.enters for tap in move)}")
        for move in moves
        if not _has_run(taken, [tap.key for tap in move])
    ]


def _has_run(keys: list[str], run: list[str]) -> bool:
    return any(keys[at : at + len(run)] == run for at in range(len(keys)))

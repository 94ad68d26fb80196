"""Giving the players other names, wherever a log names them."""

from collections.abc import Mapping
from typing import Any

from fce_cli.game.deeds.every import KINDS
from fce_cli.game.table.kinds import PartType, parts_of

_A_PLAYER = {"active"} | {
    it.key for kind in KINDS for it in parts_of(kind) if it.holds is PartType.PLAYER
}
_BY_PLAYER = ("draft", "supply", "dominion", "bonus", "scores", "bots", "feedback")


def renamed(given: Mapping[str, Any], names: Mapping[str, str]) -> dict[str, Any]:
    """A move, or a log's whole data."""
    new = dict(given)
    for key, value in given.items():
        if key in _A_PLAYER:
            new[key] = names.get(value, value)
        elif key in _BY_PLAYER:
            new[key] = {names.get(name, name): theirs for name, theirs in value.items()}
        elif key == "ahead":
            new[key] = {terrain: names.get(name, name) for terrain, name in value.items()}
        elif key == "players":
            new[key] = [names.get(name, name) for name in value]
        elif key == "moves":
            new[key] = [renamed(move, names) for move in value]
        elif key in ("adjust", "position", "paper"):
            new[key] = renamed(value, names)
    return new

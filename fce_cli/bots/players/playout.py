"""Let bots play on from any position."""

from collections.abc import Sequence
from random import Random

from fce_cli.bots.players.simple import Bot
from fce_cli.game.deeds.every import Move
from fce_cli.game.play import endings
from fce_cli.game.play.actions import random_draw
from fce_cli.game.play.result import winners
from fce_cli.game.play.round import DRAW
from fce_cli.game.play.state import State
from fce_cli.game.table.moves import End
from fce_cli.reading import limits

MOST_ROUNDS = 200


def closing_move(state: State) -> End | None:
    """When a round is over, bots end a game whose map is blocked."""
    if state.in_last_round():  # only a round whose draw is unknown is still open here
        return End("The last round is over.")
    return End("The map is blocked.") if endings.by_agreement(state).by_rule else None


def is_too_long(state: State, moves: int) -> bool:
    """Some rules can go on for ever, and a log has room for only so many moves."""
    in_a_round = 2 + len(state.rules.draft) + state.rules.seats * state.rules.turns
    return state.round.number >= MOST_ROUNDS or moves + in_a_round >= limits.MOVES


def finish_round(state: State, bots: Sequence[Bot], moves: list[Move] | None = None) -> None:
    while not state.ending:
        due = state.due()
        move = closing_move(state) if due.task is DRAW else bots[due.player].decide(state, due)
        if move is None:
            return
        state.apply(move)
        if moves is not None:
            moves.append(move)


def play_rounds(state: State, bots: Sequence[Bot], pouch: Random, rounds: int) -> None:
    """The round in hand, and so many more."""
    finish_round(state, bots)
    for _ in range(rounds):
        if not state.ending:
            state.apply(random_draw(state, pouch))
            finish_round(state, bots)


def play_game(state: State, bots: Sequence[Bot], pouch: Random) -> list[Move]:
    """To the end, or until it is too long for a log."""
    moves: list[Move] = []
    finish_round(state, bots, moves)
    while not state.ending:
        too_long = is_too_long(state, len(moves))
        moves.append(End("The game is too long.") if too_long else random_draw(state, pouch))
        state.apply(moves[-1])
        finish_round(state, bots, moves)
    return moves


def shares_of_win(state: State) -> list[float]:
    """Of a game that has ended. One that is cut short counts as shared by all."""
    won = winners(state) or state.rules.seating.seats
    return [(seat in won) / len(won) for seat in state.rules.seating.seats]

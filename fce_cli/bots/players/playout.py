"""Let two bots play on from any position."""

from collections.abc import Sequence
from random import Random

from fce_cli.bots.players.simple import Bot
from fce_cli.game.play import endings
from fce_cli.game.play.actions import random_draw
from fce_cli.game.play.result import winner
from fce_cli.game.play.round import DRAW
from fce_cli.game.play.state import State
from fce_cli.game.table.moves import End, Move
from fce_cli.reading import limits

MOST_ROUNDS = 200


def finish_round(state: State, bots: Sequence[Bot], moves: list[Move] | None = None) -> None:
    """Bots end a game whose map is blocked when its round is over."""
    while not state.ending:
        due = state.due()
        if due.task is not DRAW:
            move = bots[due.player].decide(state, due)
        elif state.in_last_round():  # only a round whose draw is unknown is still open here
            move = End("The last round is over.")
        elif endings.by_agreement(state).by_rule:
            move = End("The map is blocked.")
        else:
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
    most_moves = limits.MOVES - (2 + len(state.rules.draft) + 2 * state.rules.turns)
    finish_round(state, bots, moves)
    while not state.ending:
        too_long = state.round.number >= MOST_ROUNDS or len(moves) >= most_moves
        moves.append(End("The game is too long.") if too_long else random_draw(state, pouch))
        state.apply(moves[-1])
        finish_round(state, bots, moves)
    return moves


def result_for_first(state: State) -> float:
    """Of a game that has ended, for player 0. A draw is half."""
    won = winner(state)
    return 0.5 if won is None else 1 - won

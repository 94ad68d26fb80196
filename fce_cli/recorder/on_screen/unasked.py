"""The moves of a screen game that no person chooses. Each follows from the seed and the game."""

from random import Random

from fce_cli.bots.players.playout import closing_move, is_too_long
from fce_cli.bots.players.roster import bot_named
from fce_cli.game.deeds.every import Move
from fce_cli.game.play.actions import only_move, random_draw
from fce_cli.game.play.round import Task
from fce_cli.game.play.state import State
from fce_cli.game.table.moves import End
from fce_cli.logs.log import Log
from fce_cli.reading import limits


def unasked_move(log: Log, state: State, moves_so_far: int) -> Move | None:
    """None when it is a person's choice, or the game is over. Notes are not among the moves."""
    due, seed, bots = state.due(), log.data["seed"], log.bots
    if due.task is Task.NOTHING:
        return None
    if due.task is Task.DRAW:
        watched = len(bots) == state.rules.seats
        if (watched or state.in_last_round()) and (end := closing_move(state)):
            return end
        if is_too_long(state, moves_so_far) and (watched or moves_so_far > limits.MOVES // 2):
            return End("The game is too long.")
        return random_draw(state, Random(f"pouch {seed} {state.next_number()}"))
    if due.player not in bots:
        return only_move(state)
    whims = Random(f"bot {seed} {moves_so_far}")
    return bot_named(bots[due.player], state.rules, whims).decide(state, due)

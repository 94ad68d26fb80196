"""A game that other rules would have ended sooner is scored at that ending."""

from fce_cli.game.deeds.every import Play
from fce_cli.game.referee.replay import Game, Paper
from fce_cli.logs.log import Log


def _moves_to_the_end(game: Game) -> int:
    """A draw that comes after the last round is not among them."""
    referee = game.referee()
    for done, move in enumerate(game.moves):
        if referee.state.ending or any(found.code == "after-end" for found in referee.play(move)):
            return done
    return len(game.moves)


def as_scored(log: Log) -> Log:
    if not log.as_played:
        return log
    game, kept = log.game, _moves_to_the_end(log.game)
    dropped = game.moves[kept : _moves_to_the_end(log.as_played)]
    if not any(isinstance(move, Play) for move in dropped):
        return log
    return log._replace(game=game._replace(moves=game.moves[:kept], paper=Paper(), closes=True))

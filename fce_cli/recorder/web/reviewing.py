"""A game's review, worked out beside the page so that the page stays usable."""

from contextlib import suppress
from threading import Thread

from fce_cli.bots.studies.review import USUAL_SEED, Review, UnreviewableError, review
from fce_cli.game.referee.replay import Game
from fce_cli.game.table.moves import Note
from fce_cli.logs.log import Log


class _SupersededError(Exception):
    pass


class Reviewer:
    """It keeps the review of the game that was last asked about."""

    def __init__(self) -> None:
        self._of: object = None
        self.changes = 0
        self.outcome: Review | str | float = 0.0  # or why there is none, or the share done

    def review(self, log: Log) -> Review | str | float:
        game = log.game
        moves = [None if isinstance(move, Note) else move for move in game.moves]
        while moves and moves[-1] is None:
            moves.pop()
        wanted = (
            game.players,
            moves,
            [log.data.get(key) for key in ("rules", "start", "position")],
        )
        if wanted != self._of:
            self._of, self.outcome = wanted, 0.0
            Thread(target=self._work, args=(game, wanted), daemon=True).start()
        return self.outcome

    def stop(self) -> None:
        self._of = None

    def _work(self, game: Game, wanted: object) -> None:
        def tell(outcome: Review | str | float) -> None:
            if self._of is not wanted:
                raise _SupersededError
            self.outcome, self.changes = outcome, self.changes + 1

        with suppress(_SupersededError):
            try:
                tell(review(game, USUAL_SEED, tell))
            except UnreviewableError as cause:
                tell(f"{cause}, so it cannot be reviewed.")

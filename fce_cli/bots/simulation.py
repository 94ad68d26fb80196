"""Play games between bots, and tally them."""

from collections.abc import Generator
from contextlib import closing
from random import Random
from typing import NamedTuple

from fce_cli.analysis.facts import Facts, Played, facts_of
from fce_cli.analysis.summary import Summary
from fce_cli.analysis.tally import Tally
from fce_cli.bots.planner import Planner
from fce_cli.bots.simple import Bot, RandomBot, Saver
from fce_cli.game import endings
from fce_cli.game.actions import random_draw
from fce_cli.game.moves import End, Move
from fce_cli.game.position import Position
from fce_cli.game.round import DRAW
from fce_cli.game.rules import Rules
from fce_cli.game.sources import totals
from fce_cli.game.state import State
from fce_cli.logs.write import entry_of, log_text, new_head
from fce_cli.reading import limits
from fce_cli.system.pool import in_order

BOTS: dict[str, type[Bot]] = {"planner": Planner, "saver": Saver, "random": RandomBot}
MOST_ROUNDS = 200
# Fixed, so that sums are added in the same order however many processes there are.
GAMES_IN_BATCH = 25


class Match(NamedTuple):
    rules: Rules
    bots: tuple[str, str]
    seed: int
    keep_logs: bool = False
    keep_summaries: bool = False

    def seats(self, number: int) -> tuple[str, str]:
        """Games are numbered from 1, and the bots swap seats after each."""
        return self.bots if number % 2 else (self.bots[1], self.bots[0])

    def players(self, number: int) -> tuple[str, str]:
        one, other = self.seats(number)
        return f"{one} 1", f"{other} 2"

    def file_name(self, number: int) -> str:
        return f"game-{self.seed}-{number:05}.yaml"


class Batch(NamedTuple):
    tally: Tally
    logs: dict[str, str]  # by file name
    summaries: list[Summary]  # of the games that count


def play(match: Match, number: int, start: State | None = None) -> Played:
    """The game depends on the seed, its number and where it starts alone."""
    rules = match.rules
    state = start.copy() if start else State(Position(rules))
    pouch = Random(f"{match.seed} {number}")
    bots = [BOTS[name](rules, Random(pouch.getrandbits(64))) for name in match.seats(number)]
    moves: list[Move] = []
    most_moves = limits.MOVES - (2 + len(rules.draft) + 2 * rules.turns)
    while not state.ending:
        due = state.due()
        if due.task is not DRAW:
            move = bots[due.player].decide(state, due)
        elif endings.by_agreement(state).by_rule:
            move = End("The map is blocked.")
        elif state.round.number >= MOST_ROUNDS or len(moves) >= most_moves:
            move = End("The game is too long.")
        else:
            move = random_draw(state, pouch)
        state.apply(move)
        moves.append(move)
    return Played(moves, state)


def log_of(match: Match, number: int, game: Played) -> str:
    players = match.players(number)
    data = new_head(players, match.rules) | {
        "source": "simulated",
        "meta": {"seed": match.seed, "game": number},
        "moves": [entry_of(move, match.rules, players) for move in game.moves],
    }
    return log_text(data)


def _summary(match: Match, number: int, game: Played, facts: Facts) -> Summary:
    meta = {"seed": str(match.seed), "game": str(number)}
    head = (match.file_name(number), match.rules, "simulated", match.players(number), meta)
    assert game.state.ending
    return Summary(*head, game.state.ending.key, totals(game.state), len(game.moves), facts)


def _play_batch(job: tuple[Match, range]) -> Batch:
    match, numbers = job
    batch = Batch(Tally(), {}, [])
    for number in numbers:
        game = play(match, number)
        assert game.state.ending
        batch.tally.endings[game.state.ending.key] += 1
        if game.state.ending.by_rule:
            same_bots = match.bots[0] == match.bots[1]
            names = match.players(number) if same_bots else match.seats(number)
            facts = facts_of(game)
            batch.tally.add(facts, len(game.moves), names, bots=True)
            if match.keep_summaries:
                batch.summaries.append(_summary(match, number, game, facts))
        if match.keep_logs:
            batch.logs[match.file_name(number)] = log_of(match, number, game)
    return batch


def simulate(
    matches: list[Match], games: int, processes: int
) -> Generator[list[Batch], None, None]:
    """A batch of each match at a time, so that an interrupted comparison is still even."""
    starts = range(1, games + 1, GAMES_IN_BATCH)
    jobs = (
        (match, range(start, min(start + GAMES_IN_BATCH, games + 1)))
        for start in starts
        for match in matches
    )
    with closing(
        in_order(_play_batch, jobs, min(processes, len(starts) * len(matches)))
    ) as batches:
        for _ in starts:
            yield [next(batches) for _ in matches]

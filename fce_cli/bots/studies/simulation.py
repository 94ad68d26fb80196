"""Play games between bots, and tally them."""

from collections.abc import Generator, Iterator
from contextlib import closing
from math import ceil
from random import Random
from typing import NamedTuple

from fce_cli.analysis.facts import Facts, Played, facts_of
from fce_cli.analysis.summary import Summary
from fce_cli.analysis.tally import Tally
from fce_cli.bots.players.playout import play_game
from fce_cli.bots.players.roster import bot_named
from fce_cli.game.play.state import State
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.scoring.sources import totals
from fce_cli.game.table.position import Position
from fce_cli.logs.write import entry_of, log_text, new_head
from fce_cli.system.pool import in_order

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
    bots = [bot_named(name, rules, Random(pouch.getrandbits(64))) for name in match.seats(number)]
    return Played(play_game(state, bots, pouch), state)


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


def batches_of(games: int, first: int = 1) -> Iterator[range]:
    end = first + games
    return (range(at, min(at + GAMES_IN_BATCH, end)) for at in range(first, end, GAMES_IN_BATCH))


def play_batch(job: tuple[Match, range]) -> Batch:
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
    count = ceil(games / GAMES_IN_BATCH)
    jobs = ((match, numbers) for numbers in batches_of(games) for match in matches)
    with closing(in_order(play_batch, jobs, min(processes, count * len(matches)))) as batches:
        for _ in range(count):
            yield [next(batches) for _ in matches]

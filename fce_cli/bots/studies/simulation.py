"""Play games between bots, and tally them."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from random import Random
from typing import NamedTuple

from fce_cli.analysis.facts import Facts, Played, facts_of
from fce_cli.analysis.figures import DECISIONS, DECISIONS_IN_A_GAME
from fce_cli.analysis.summary import Summary
from fce_cli.analysis.tally import Tally
from fce_cli.bots.players.playout import play_game
from fce_cli.bots.players.roster import bot_named
from fce_cli.bots.players.win_chance import another_fit
from fce_cli.game.play.result import winners
from fce_cli.game.play.state import State
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.scoring.sources import totals
from fce_cli.game.table.position import Position
from fce_cli.logs.write import entry_of, log_text, new_head

WINS_OF_A_FIT = "wins of a fit"  # the first bot's share, in one batch
# What else to note of a game, as amounts that add up under their keys.
Observer = Callable[["Match", int, Played], Iterable[tuple[str, float]]]


class Match(NamedTuple):
    rules: Rules
    bots: tuple[str, str]
    seed: int
    keep_logs: bool = False
    keep_summaries: bool = False
    observe: Observer | None = None
    same_deals: bool = False  # each is played from every seat, which takes the luck out
    judged: bool = False  # its figures rest on the fitted model, so their ranges go by the fits

    def seats(self, number: int) -> tuple[str, ...]:
        """The first bot sits among copies of the second, and moves on after each game, from 1."""
        seats = self.rules.seating.seats
        return tuple(self.bots[seat != (number - 1) % len(seats)] for seat in seats)

    def players(self, number: int) -> tuple[str, ...]:
        return tuple(f"{bot} {seat}" for seat, bot in enumerate(self.seats(number), 1))

    def file_name(self, number: int) -> str:
        return f"game-{self.seed}-{number:05}.yaml"


class Batch(NamedTuple):
    tally: Tally
    logs: dict[str, str]  # by file name
    summaries: list[Summary]  # of the games that count
    sums: defaultdict[str, float]  # of what was observed in those


def play(match: Match, number: int, start: State | None = None) -> Played:
    """The game depends on the seed, its number and where it starts alone."""
    rules = match.rules
    state = start.copy() if start else State(Position(rules))
    deal = (number - 1) // rules.seats if match.same_deals else number
    pouch = Random(f"{match.seed} {deal}")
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
    assert game.state.ending
    return Summary(
        file=match.file_name(number),
        rules=match.rules,
        source="simulated",
        players=match.players(number),
        meta={"seed": str(match.seed), "game": str(number)},
        ending=game.state.ending.key,
        totals=totals(game.state),
        winners=winners(game.state),
        moves=len(game.moves),
        facts=facts,
    )


def play_batch(job: tuple[Match, range]) -> Batch:
    match, numbers = job
    with another_fit(f"{match.seed} {numbers.start}"):
        batch = _played(match, numbers)
    tally = batch.tally
    if match.judged and tally.games:
        tally.note({WINS_OF_A_FIT: tally.shares[match.bots[0]] / tally.games})
        if (count := batch.sums.get(DECISIONS.key)) is not None:
            a_round = count / max(1, tally.sums("rounds").total)
            tally.note({DECISIONS.key: a_round, DECISIONS_IN_A_GAME.key: count / tally.games})
    return batch


def _played(match: Match, numbers: range) -> Batch:
    batch = Batch(Tally(), {}, [], defaultdict(float))
    for number in numbers:
        game = play(match, number)
        assert game.state.ending
        batch.tally.endings[game.state.ending.key] += 1
        if game.state.ending.by_rule:
            same_bots = match.bots[0] == match.bots[1]
            names = match.players(number) if same_bots else match.seats(number)
            facts = facts_of(game)
            batch.tally.add(facts, len(game.moves), names, winners(game.state), bots=True)
            if match.keep_summaries:
                batch.summaries.append(_summary(match, number, game, facts))
            for key, amount in match.observe(match, number, game) if match.observe else ():
                batch.sums[key] += amount
        if match.keep_logs:
            batch.logs[match.file_name(number)] = log_of(match, number, game)
    return batch

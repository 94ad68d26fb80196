"""Whether a rule set rewards thought: does one idea win, does skill, and how much is luck."""

from collections import Counter
from collections.abc import Iterator
from math import atanh, ceil, sqrt, tanh
from random import Random
from typing import NamedTuple

from fce_cli.analysis.facts import Played, margin_of
from fce_cli.analysis.intervals import RISK, Estimate, Sums
from fce_cli.bots.players.judge import Judge
from fce_cli.bots.players.planner import Planner
from fce_cli.bots.players.playout import shares_of_win
from fce_cli.bots.players.strategies import strategies
from fce_cli.bots.studies.duels import YARDSTICK, Duel
from fce_cli.bots.studies.run import Run, Series
from fce_cli.bots.studies.simulation import Match
from fce_cli.game.play.actions import legal_actions
from fce_cli.game.play.result import by_terrain_and_source
from fce_cli.game.play.round import Task
from fce_cli.game.play.state import State
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.table.moves import Draw
from fce_cli.game.table.position import Position

LADDER = (("planner", YARDSTICK), ("expert", "planner"))
SELF_PLAY = ("planner", "planner")
_SLOW = {("expert", "planner"), SELF_PLAY}  # these get a fifth of the games
_DRAWS_TRIED = 8
_Z = 1.96
REAL_CHOICE = 0.02  # of the chance of winning
_ACTIONS_TRIED, _SHARE_OF_TURNS_TRIED = 3, 0.2
_NEARLY_ALWAYS, _OFTEN, _FEWEST_GAMES = 0.8, 0.3, 10
GAMES_FOR_LUCK = 5 * _FEWEST_GAMES


class Decisive(NamedTuple):
    """A terrain or a source of points that outweighs all the others together."""

    title: str
    games: int
    led: int  # games in which one player scored more of it
    decided: int


class Trials:
    def __init__(self, rules: Rules, games: int, seed: int) -> None:
        self.rules, self.games, self.seed = rules, games, seed
        self.ideas = strategies(rules)
        pairs = (*((name, "planner") for name in self.ideas), *LADDER, SELF_PLAY)
        self._series = {pair: self._new_series(pair) for pair in pairs}
        self.interrupted = False

    def _new_series(self, pair: tuple[str, str]) -> Series:
        games = ceil(self.games / 5) if pair in _SLOW else self.games
        return Series(Match(self.rules, pair, self.seed, observe=_observed), games)

    def run(self, run: Run) -> None:
        """An idea that beats the planner goes on to a second witness."""
        run.play(list(self._series.values()))
        again = [(name, YARDSTICK) for name in self.ideas if self.beats_planner(name)]
        self._series |= {pair: self._new_series(pair) for pair in again}
        run.play([self._series[pair] for pair in again])
        self.interrupted = run.interrupted

    def duel(self, one: str, other: str) -> Duel:
        return Duel.of(self._series[one, other])

    def stopped(self) -> int:
        return sum(Duel.of(series).stopped for series in self._series.values())

    def beats_planner(self, idea: str) -> bool:
        return self.duel(idea, "planner").is_won(1 - 2 * RISK / len(self.ideas))

    def best_ideas(self) -> list[Duel]:
        duels = (self.duel(name, "planner") for name in self.ideas)
        return sorted((it for it in duels if it.score.n), key=lambda it: -it.score.mean())

    def choices(self) -> dict[str, float]:
        """The shares of turns with more than one legal action, and with a real choice."""
        sums, real = self._series[SELF_PLAY].sums, self.real_choices()
        return {"legal": sums["legal"] / sums["turns"], "real": real.mean()} if real.n else {}

    def real_choices(self) -> Sums:
        """Of each game's share of turns."""
        sums = self._series[SELF_PLAY].sums
        return Sums(int(sums["tried"]), sums["real"], sums["real²"])

    def luck(self) -> Estimate | None:
        """The squared correlation of the draws' luck with the result, with Fisher's interval."""
        sums, n = self._series[SELF_PLAY].sums, self._series[SELF_PLAY].group.tally.games
        if n < _FEWEST_GAMES:
            return None
        luck, result = sums["luck"], sums["result"]
        spread = (sums["luck²"] - luck**2 / n) * (sums["result²"] - result**2 / n)
        if spread < 1e-9:
            return None
        z = atanh(max(0, min(0.999, (sums["both"] - luck * result / n) / sqrt(spread))))
        return Estimate(*(tanh(max(0, z + way * _Z / sqrt(n - 3))) ** 2 for way in (0, -1, 1)))

    def always_drawn(self) -> bool:
        draws = self._series[SELF_PLAY].group.tally.sums("draws")
        return draws.total == draws.n > 0

    def decisive(self) -> Decisive | None:
        """Among the games of every bot."""
        sums: Counter[str] = Counter()
        for series in self._series.values():
            sums.update(series.sums)
        games = sum(series.group.tally.games for series in self._series.values())
        for title in (key.removeprefix("led ") for key in sums if key.startswith("led ")):
            led, decided = int(sums[f"led {title}"]), int(sums[f"decided {title}"])
            if led >= max(_FEWEST_GAMES, _OFTEN * games) and decided >= _NEARLY_ALWAYS * led:
                return Decisive(title, games, led, decided)
        return None


def _observed(match: Match, number: int, game: Played) -> Iterator[tuple[str, float]]:
    points = by_terrain_and_source(game.state)
    gaps = {title: margin_of(own) for title, own in points.items()}
    for title, gap in gaps.items():
        yield from ((f"led {title}", gap > 0), (f"decided {title}", 2 * gap > sum(gaps.values())))
    if match.bots == SELF_PLAY:
        yield from _choices_and_luck(game, Random(f"luck {match.seed} {number}"))


def _choices_and_luck(game: Played, chance: Random) -> Iterator[tuple[str, float]]:
    rules, luck, turns = game.state.rules, 0.0, []
    state, judge, planner = State(Position(rules)), Judge(rules, chance), Planner(rules, chance)
    for move in game.moves:
        before = state.copy()
        if state.due().task is Task.TURN:
            yield from (("turns", 1), ("legal", len(legal_actions(state)) > 1))
            turns.append(before)
        state.apply(move)
        if isinstance(move, Draw):
            luck += judge.luck(before, state, _DRAWS_TRIED)
    if tried := chance.sample(turns, ceil(len(turns) * _SHARE_OF_TURNS_TRIED)):
        real = sum(_is_real_choice(turn, planner, judge) for turn in tried) / len(tried)
        yield from (("tried", 1), ("real", real), ("real²", real**2))
    result = shares_of_win(game.state)[0]
    yield from (("luck", luck), ("luck²", luck**2), ("both", luck * result))
    yield from (("result", result), ("result²", result**2))


def _is_real_choice(state: State, planner: Planner, judge: Judge) -> bool:
    """Whether the few actions that look best leave the player with different chances."""
    moves, seeds = planner.shortlist(state, state.due(), _ACTIONS_TRIED), judge.seeds(1)
    if len(moves) < 2:
        return False
    chances = []
    for move in moves:
        after = state.copy()
        after.apply(move)
        chances.append(judge.playouts(after, seeds)[0][state.due().player])
    return max(chances) - min(chances) >= REAL_CHOICE

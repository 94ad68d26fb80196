"""Whether the rules are worth playing, in plain sentences and as JSON."""

from collections.abc import Iterator
from typing import Any

from fce_cli.analysis.intervals import Estimate
from fce_cli.bots.studies.worth_playing import CLOSE_CALL, LADDER, Duel, Trials
from fce_cli.english import counted, listing
from fce_cli.rulesets.loading import label
from fce_cli.views.figures.stats import BOTS_ARE_NOT_PEOPLE
from fce_cli.views.formats.document import Block, Heading, Items


def _share(estimate: Estimate) -> str:
    return f"{estimate.value:.0%} ({estimate.low:.0%} to {estimate.high:.0%})"


def _ideas(trials: Trials) -> Iterator[str]:
    duels = [trials.duel(name, "planner") for name in trials.ideas]
    ranked = sorted((duel for duel in duels if duel.score.n), key=lambda duel: -duel.score.mean())
    ideas = {duel: f'"{trials.ideas[duel.bots[0]].idea}"' for duel in ranked}
    winners = [duel for duel in ranked if trials.beats_planner(duel.bots[0])]
    for duel in winners:
        wins = _share(duel.rate())
        yield f"One idea is enough: {ideas[duel]} clearly beats planner, winning {wins}."
    if ranked and not winners:
        best = ranked.pop(0)
        yield (
            f"No one-idea strategy clearly beats planner. The best, {ideas[best]}, "
            f"wins {_share(best.rate())}."
        )
    if others := [f"{ideas[d]} {d.score.mean():.0%}" for d in ranked if d not in winners]:
        yield f"The others win: {listing(others)}."


def _skill(trials: Trials) -> Iterator[str]:
    duels = [duel for pair in LADDER if (duel := trials.duel(*pair)).score.n]
    if duels:
        clear = all(duel.rate().above(0.5) for duel in duels)
        verdict = "Better play wins" if clear else "Not every stronger bot clearly does better"
        wins = ("{} beats {} in ".format(*duel.bots) + _share(duel.rate()) for duel in duels)
        yield f"{verdict}: {listing(wins)}."


def summary(trials: Trials) -> list[str]:
    found = [*_ideas(trials), *_skill(trials)]
    if choices := trials.choices():
        found.append(
            f"{choices['real']:.0%} of turns have a real choice, between actions that planner "
            f"rates within {CLOSE_CALL} points. "
            f"{choices['legal']:.0%} have more than one legal action."
        )
    luck = trials.luck()
    found.append(
        f"Between equal bots, the draws explain at least {_share(luck)} of the result."
        if luck
        else "There are too few games to say how much of the result the draws explain."
    )
    pairs = (*((name, "planner") for name in trials.ideas), *LADDER)
    if stopped := sum(trials.duel(*pair).stopped for pair in pairs):
        found.append(f"{counted(stopped, 'game')} went on too long, and did not count.")
    return found


def trials_document(trials: Trials) -> Iterator[Block]:
    yield Heading(f"Is it worth playing? {label(trials.rules)}, simulated games")
    yield Items(summary(trials))
    yield (
        f"Each strategy had {counted(trials.games, 'game')}; expert, choices and draws had a fifth "
        "as many. Seats are swapped, a draw is half a win, and ranges are 95% intervals."
    )
    yield BOTS_ARE_NOT_PEOPLE
    yield f"Seed {trials.seed}."


def _duel_json(duel: Duel) -> dict[str, Any]:
    wins = duel.rate()._asdict() if duel.score.n else None
    return {"bots": duel.bots, "games": duel.score.n, "wins": wins}


def trials_json(trials: Trials) -> dict[str, Any]:
    luck = trials.luck()
    return {
        "seed": trials.seed,
        "rules": label(trials.rules),
        "interrupted": trials.interrupted,
        "summary": [*summary(trials), BOTS_ARE_NOT_PEOPLE],
        "strategies": [
            _duel_json(trials.duel(name, "planner")) | {"clear": trials.beats_planner(name)}
            for name in trials.ideas
        ],
        "ladder": [_duel_json(trials.duel(*pair)) for pair in LADDER],
        "choices": trials.choices(),
        "luck": luck._asdict() if luck else None,
    }

"""Whether the rules are worth playing, in plain sentences and as JSON."""

from collections.abc import Iterator
from typing import Any

from fce_cli.bots.studies.duels import YARDSTICK, Duel
from fce_cli.bots.studies.worth_playing import LADDER, REAL_CHOICE, Trials
from fce_cli.english import counted, listing
from fce_cli.rulesets.loading import label
from fce_cli.views.figures.stats import BOTS_ARE_NOT_PEOPLE
from fce_cli.views.figures.trust import beyond_bots, duel_json, plays_badly, share
from fce_cli.views.formats.document import Block, Heading, Items


def idea_of(trials: Trials, duel: Duel) -> str:
    return f'"{trials.ideas[duel.bots[0]].idea}"'


def warnings(trials: Trials, where: str) -> Iterator[str]:
    """What matters more than any figure."""
    if trials.always_drawn():
        yield f"Under {where}, every game between equal bots was a draw."
    if (duel := trials.duel(*LADDER[0])).is_lost():
        yield plays_badly(duel, where)
    if decisive := trials.decisive():
        title, games, led, decided = decisive
        yield (
            f"{title} decides the game under {where}. One player scored more of it in "
            f"{led / games:.0%} of games, and in {decided / led:.0%} of those it outweighed "
            "all other points together."
        )
    winners = [duel for duel in trials.best_ideas() if trials.beats_planner(duel.bots[0])]
    proven = [duel for duel in winners if trials.duel(duel.bots[0], YARDSTICK).is_won()]
    for duel in proven:
        yield (
            f"One idea is enough under {where}: {idea_of(trials, duel)} clearly beats planner, "
            f"winning {share(duel.rate())}, and {YARDSTICK} too."
        )
    if doubtful := [idea_of(trials, duel) for duel in winners if duel not in proven]:
        yield (
            f"Under {where}, planner loses to {listing(doubtful)}, but {YARDSTICK} does not. "
            "So the bot is probably at fault, and not the rules."
        )


def _ideas(trials: Trials) -> Iterator[str]:
    ranked = trials.best_ideas()
    others = [duel for duel in ranked if not trials.beats_planner(duel.bots[0])]
    if ranked and others == ranked:
        best = others.pop(0)
        yield (
            f"No one-idea strategy clearly beats planner. The best, {idea_of(trials, best)}, "
            f"wins {share(best.rate())}."
        )
    if others:
        wins = (f"{idea_of(trials, duel)} {duel.score.mean():.0%}" for duel in others)
        yield f"The others win: {listing(wins)}."


def _skill(trials: Trials) -> Iterator[str]:
    duels = [duel for pair in LADDER if (duel := trials.duel(*pair)).score.n]
    if duels:
        clear = all(duel.is_won() for duel in duels)
        verdict = "Better play wins" if clear else "Not every stronger bot clearly does better"
        wins = ("{} beats {} in ".format(*duel.bots) + share(duel.rate()) for duel in duels)
        yield f"{verdict}: {listing(wins)}."


def summary(trials: Trials) -> list[str]:
    found = [*warnings(trials, "these rules"), *_ideas(trials), *_skill(trials)]
    if choices := trials.choices():
        found.append(
            f"{choices['real']:.0%} of turns have a real choice, which moves the chance of winning "
            f"by {100 * REAL_CHOICE:.0f} percentage points or more. "
            f"{choices['legal']:.0%} have more than one legal action."
        )
    if luck := trials.luck():
        found.append(f"Between equal bots, the draws explain at least {share(luck)} of the result.")
    elif not trials.always_drawn():
        found.append("There are too few games to say how much of the result the draws explain.")
    if stopped := trials.stopped():
        found.append(f"{counted(stopped, 'game')} went on too long, and did not count.")
    return [*found, *beyond_bots([trials.rules])]


def method(trials: Trials) -> Iterator[str]:
    yield (
        f"Each strategy had {counted(trials.games, 'game')}; expert, choices and draws had a fifth "
        "as many. Seats are swapped, a draw is half a win, and ranges are 95% intervals."
    )
    yield BOTS_ARE_NOT_PEOPLE


def trials_document(trials: Trials) -> Iterator[Block]:
    yield Heading(f"Is it worth playing? {label(trials.rules)}, simulated games")
    yield Items(summary(trials))
    yield from method(trials)
    yield f"Seed {trials.seed}."


def trials_json(trials: Trials) -> dict[str, Any]:
    luck, decisive = trials.luck(), trials.decisive()
    return {
        "seed": trials.seed,
        "rules": label(trials.rules),
        "interrupted": trials.interrupted,
        "summary": [*summary(trials), BOTS_ARE_NOT_PEOPLE],
        "strategies": [
            duel_json(trials.duel(name, "planner")) | {"clear": trials.beats_planner(name)}
            for name in trials.ideas
        ],
        "ladder": [duel_json(trials.duel(*pair)) for pair in LADDER],
        "choices": trials.choices(),
        "luck": luck._asdict() if luck else None,
        "decisive": decisive.title if decisive else None,
    }

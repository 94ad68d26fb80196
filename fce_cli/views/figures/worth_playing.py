"""Whether the rules are worth playing, in plain sentences and as JSON."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from fce_cli.analysis.figures import DECISIONS
from fce_cli.bots.players.careless import MARKING, PLACING
from fce_cli.bots.studies.decisions import WORTH
from fce_cli.bots.studies.duels import YARDSTICK, Duel
from fce_cli.bots.studies.worth_playing import LADDER, Trials
from fce_cli.english import counted, listing
from fce_cli.rulesets.versions import label, with_seats
from fce_cli.views.figures.diagnosis import MOSTLY_LUCK, findings_of_trials, ranked
from fce_cli.views.figures.stats import BOTS_ARE_NOT_PEOPLE, figure_json
from fce_cli.views.figures.trust import beyond_bots, duel_json, fair_share, plays_badly, share, wins
from fce_cli.views.formats.document import Block, Heading, Items, Lines, Ranked
from fce_cli.views.formats.text import printable

MOST_FINDINGS = 5
_OUTCLASSED = 0.85
_FEW = 20  # games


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
            f"winning {wins(duel)}, and it beats {YARDSTICK} too."
        )
    if doubtful := [idea_of(trials, duel) for duel in winners if duel not in proven]:
        yield (
            f"Under {where}, planner loses to {listing(doubtful)}, but {YARDSTICK} does not. "
            "So the bot is probably at fault, and not the rules."
        )


def _ideas(trials: Trials, full: bool) -> Iterator[str]:
    ranking = trials.best_ideas()
    others = [duel for duel in ranking if not trials.beats_planner(duel.bots[0])]
    if ranking and others == ranking:
        best = others.pop(0)
        yield (
            f"No {YARDSTICK} that follows just one idea clearly beats planner. The best, "
            f"{idea_of(trials, best)}, wins {wins(best)}."
        )
    if others and full:
        rates = (f"{idea_of(trials, duel)} {duel.score.mean():.0%}" for duel in others)
        yield f"The other ideas' win rates{fair_share(trials.rules)}: {listing(rates)}."


def _skill(trials: Trials) -> Iterator[str]:
    duels = [duel for pair in LADDER if (duel := trials.duel(*pair)).score.n]
    if duels:
        clear = all(duel.is_won() for duel in duels)
        verdict = "Better play wins" if clear else "Not every stronger bot clearly does better"
        rates = (f"against {duel.bots[1]}, {duel.bots[0]} wins {wins(duel)}" for duel in duels)
        yield f"{verdict}: {'; '.join(rates)}."


def outclassed(trials: Trials, where: str) -> Iterator[str]:
    duel = trials.duel("expert", "planner")
    if duel.score.n and duel.rate().above(_OUTCLASSED):
        yield (
            f"Under {where}, expert wins {share(duel.rate())} against planner, the bot that "
            "these findings rest on. So planner misses a lot, and experts may find another game."
        )


def _unclear(trials: Trials) -> Iterator[str]:
    """Luck, where it is neither a fault nor a strength in so few games."""
    luck = trials.luck()
    if luck and not (luck.above(MOSTLY_LUCK) or luck.below(MOSTLY_LUCK)):
        yield f"The draws explain somewhere from {luck.low:.0%} to {luck.high:.0%} of the result."
    elif not (luck or trials.always_drawn()):
        yield "There are too few games to say how much of the result the draws explain."


class Diagnosis(NamedTuple):
    faults: list[str]
    strengths: list[str]
    trust: list[str]
    rest: list[str]

    @classmethod
    def of(cls, trials: Trials, full: bool = True) -> "Diagnosis":
        found = list(findings_of_trials(trials))
        faults = [*warnings(trials, "these rules"), *ranked(found, faults=True)]
        strengths = ranked(found, faults=False)
        rest = [*faults[MOST_FINDINGS:], *_ideas(trials, full), *_skill(trials)]
        rest += _unclear(trials)
        trust = [*outclassed(trials, "these rules"), *beyond_bots([trials.rules])]
        if 0 < (games := trials.figure("rounds").n) < _FEW:
            few = f"only {counted(games, 'game')} between planners"
            trust.insert(0, f"The counts above are rough, from {few}. Try --games {5 * _FEW}.")
        if stopped := trials.stopped():
            trust.append(f"{counted(stopped, 'game')} went on too long, and did not count.")
        return cls(faults[:MOST_FINDINGS], strengths, trust, rest)


def method(trials: Trials) -> Iterator[str]:
    yield (
        f"The findings are of planner's games. A better move is one that gains {100 * WORTH:.0f} "
        f"percentage points of the chance of winning. Each strategy had "
        f"{counted(trials.games, 'game')}; expert, pace, decisions and draws had a fifth as many. "
        "Seats are swapped, a shared win is shared out, and ranges are 95% intervals."
    )
    yield BOTS_ARE_NOT_PEOPLE


def trials_document(trials: Trials, improve: str, full: bool) -> Iterator[Block]:
    """`improve` is the command that looks for cures."""
    diagnosis = Diagnosis.of(trials, full)
    name = with_seats(label(trials.rules), trials.rules)
    yield Heading(f"Is it worth playing? {name}, simulated games")
    yield Ranked(diagnosis.faults) if diagnosis.faults else "No fault stands out."
    yield from diagnosis.trust
    if diagnosis.strengths:
        yield from (Heading("What works"), Items(diagnosis.strengths))
    yield from (Heading("Also measured"), Items(diagnosis.rest))
    yield from method(trials) if full else [BOTS_ARE_NOT_PEOPLE]
    yield f"Seed {trials.seed}." + (
        "" if full else " Add --full for every strategy, and the method."
    )
    yield from ("To let the bots look for better rules:", Lines([f"  {printable(improve)}"]))


def trials_json(trials: Trials) -> dict[str, Any]:
    luck, decisive, diagnosis = trials.luck(), trials.decisive(), Diagnosis.of(trials)
    costs = {"placement": trials.cost(PLACING), "marks": trials.cost(MARKING)}
    return {
        "seed": trials.seed,
        "rules": label(trials.rules),
        "interrupted": trials.interrupted,
        "findings": diagnosis.faults,
        "strengths": diagnosis.strengths,
        "summary": [*(text for part in diagnosis for text in part), BOTS_ARE_NOT_PEOPLE],
        "decisions_a_round": figure_json(DECISIONS, trials.figure(DECISIONS.key)),
        "strategies": [
            duel_json(trials.duel(name, "planner")) | {"clear": trials.beats_planner(name)}
            for name in trials.ideas
        ],
        "ladder": [duel_json(trials.duel(*pair)) for pair in LADDER],
        "choices": trials.choices(),
        "decisions": {kind: trials.decisions(kind) for kind in ("picks", "turns")}
        | {kind: cost and round(cost.value, 9) for kind, cost in costs.items()},
        "luck": luck._asdict() if luck else None,
        "decisive": decisive.title if decisive else None,
    }

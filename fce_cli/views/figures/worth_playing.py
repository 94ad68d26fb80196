"""Whether the rules are worth playing, in plain sentences and as JSON."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from fce_cli.bots.players.careless import MARKING, PLACING
from fce_cli.bots.studies.decisions import WORTH
from fce_cli.bots.studies.duels import YARDSTICK, Duel
from fce_cli.bots.studies.worth_playing import LADDER, Trials
from fce_cli.english import counted, listing
from fce_cli.rulesets.versions import label, with_seats
from fce_cli.system.shell import Advice, command_line
from fce_cli.views.figures.diagnosis import Finding, findings
from fce_cli.views.figures.stats import BOTS_ARE_NOT_PEOPLE
from fce_cli.views.figures.trust import beyond_bots, duel_json, plays_badly, share
from fce_cli.views.formats.document import Block, Heading, Items, Ranked

MOST_FINDINGS = 5
_OUTCLASSED = 0.9
_FEW = 20  # games
_FIRST = 2  # a weight above that of any measure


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


def _ideas(trials: Trials, full: bool) -> Iterator[str]:
    ranked = trials.best_ideas()
    others = [duel for duel in ranked if not trials.beats_planner(duel.bots[0])]
    if ranked and others == ranked:
        best = others.pop(0)
        yield (
            f"No one-idea strategy clearly beats planner. The best, {idea_of(trials, best)}, "
            f"wins {share(best.rate())}."
        )
    if others and full:
        wins = (f"{idea_of(trials, duel)} {duel.score.mean():.0%}" for duel in others)
        yield f"The others win: {listing(wins)}."


def _skill(trials: Trials) -> Iterator[str]:
    duels = [duel for pair in LADDER if (duel := trials.duel(*pair)).score.n]
    if duels:
        clear = all(duel.is_won() for duel in duels)
        verdict = "Better play wins" if clear else "Not every stronger bot clearly does better"
        wins = ("{} beats {} in ".format(*duel.bots) + share(duel.rate()) for duel in duels)
        yield f"{verdict}: {listing(wins)}."


def outclassed(trials: Trials, where: str) -> Iterator[str]:
    duel = trials.duel("expert", "planner")
    if duel.is_won() and duel.score.mean() > _OUTCLASSED:
        yield (
            f"Under {where}, expert wins {share(duel.rate())} against planner, the bot that "
            "these findings rest on. So planner misses a lot, and experts may find another game."
        )


def _luck(trials: Trials) -> Iterator[str]:
    if luck := trials.luck():
        yield (
            f"Between equal bots, the draws explain about {luck.value:.0%} of the result: "
            f"somewhere from {luck.low:.0%} to {luck.high:.0%}, by a measure that errs low."
        )
    elif not trials.always_drawn():
        yield "There are too few games to say how much of the result the draws explain."


class Diagnosis(NamedTuple):
    leading: list[tuple[str, str]]  # each finding, and the command that tests a cure
    trust: list[str]
    rest: list[str]

    @classmethod
    def of(cls, trials: Trials, source: str | None, saving: str, full: bool = True) -> "Diagnosis":
        """`source` is what a command calls these rules. `saving` is any that must write it."""
        found = [Finding(_FIRST, text) for text in warnings(trials, "these rules")]
        found += sorted(findings(trials), key=lambda it: -it.weight)
        compare = ["compare", source] if source else ["compare"]
        leading = [
            (f"{text} To test a cure:", command_line(*compare, "--set", cure, "--strategies"))
            if cure and source is not None
            else (text, "")
            for _, text, cure in found[:MOST_FINDINGS]
        ]
        rest = [*(it.text for it in found[MOST_FINDINGS:]), *_ideas(trials, full), *_skill(trials)]
        trust = [*outclassed(trials, "these rules"), *beyond_bots([trials.rules])]
        if 0 < (games := trials.figure("rounds").n) < _FEW:
            few = f"only {counted(games, 'game')} between planners"
            trust.insert(0, f"The counts above are rough, from {few}. Try --games {5 * _FEW}.")
        if saving and any(command for _, command in leading):
            trust.insert(0, Advice("Before you test a cure, save these rules:", saving))
        if stopped := trials.stopped():
            trust.append(f"{counted(stopped, 'game')} went on too long, and did not count.")
        return cls(leading, trust, [*rest, *_luck(trials)])

    def findings(self) -> list[str]:
        return [" ".join(filter(None, pair)) for pair in self.leading]


def method(trials: Trials) -> Iterator[str]:
    yield (
        f"The findings are of planner's games. A better move is one that gains {100 * WORTH:.0f} "
        f"percentage points of the chance of winning. Each strategy had "
        f"{counted(trials.games, 'game')}; expert, pace, decisions and draws had a fifth as many. "
        "Seats are swapped, a draw is half a win, and ranges are 95% intervals."
    )
    yield BOTS_ARE_NOT_PEOPLE


def trials_document(trials: Trials, source: str, saving: str, full: bool) -> Iterator[Block]:
    diagnosis = Diagnosis.of(trials, source, saving, full)
    name = with_seats(label(trials.rules), trials.rules)
    yield Heading(f"Is it worth playing? {name}, simulated games")
    yield Ranked(diagnosis.leading)
    yield from diagnosis.trust
    yield from (Heading("Also measured"), Items(diagnosis.rest))
    yield from method(trials) if full else [BOTS_ARE_NOT_PEOPLE]
    yield f"Seed {trials.seed}." + (
        "" if full else " Add --full for every strategy, and the method."
    )


def trials_json(trials: Trials, source: str | None = None, saving: str = "") -> dict[str, Any]:
    luck, decisive, diagnosis = (
        trials.luck(),
        trials.decisive(),
        Diagnosis.of(trials, source, saving),
    )
    counts = {kind: trials.decisions(kind) for kind in ("picks", "turns")}
    costs = {"placement": trials.cost(PLACING), "marks": trials.cost(MARKING)}
    return {
        "seed": trials.seed,
        "rules": label(trials.rules),
        "interrupted": trials.interrupted,
        "findings": diagnosis.findings(),
        "summary": [*diagnosis.findings(), *diagnosis.trust, *diagnosis.rest, BOTS_ARE_NOT_PEOPLE],
        "strategies": [
            duel_json(trials.duel(name, "planner")) | {"clear": trials.beats_planner(name)}
            for name in trials.ideas
        ],
        "ladder": [duel_json(trials.duel(*pair)) for pair in LADDER],
        "choices": trials.choices(),
        "decisions": {kind: sums.mean() if sums.n else None for kind, sums in counts.items()}
        | {kind: cost and round(cost.value, 9) for kind, cost in costs.items()},
        "luck": luck._asdict() if luck else None,
        "decisive": decisive.title if decisive else None,
    }

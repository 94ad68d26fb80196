"""What a search for a better game found, as a document, JSON and rule files."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from fce_cli.analysis.figures import DECISIONS, MEAN, Figure, figures_for
from fce_cli.analysis.goals import Goal
from fce_cli.analysis.groups import Group
from fce_cli.bots.improving.improvement import WITNESSES, Improvement, Proposal
from fce_cli.english import counted, listing
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.scoring.sources import sources_of
from fce_cli.logs.write import block
from fce_cli.rulesets.changes import changes_in_words
from fce_cli.rulesets.versions import as_logged, label, own_name, with_seats
from fce_cli.system.shell import command_line
from fce_cli.views.figures.charts import Measured, chart_row
from fce_cli.views.figures.diagnosis import findings, ranked
from fce_cli.views.figures.differences import from_to
from fce_cli.views.figures.stats import figure_json
from fce_cli.views.figures.trust import beyond_bots
from fce_cli.views.formats.document import Block, Chart, Heading, Items, Lines
from fce_cli.views.formats.numbers import number
from fce_cli.views.formats.tables import Table
from fce_cli.views.formats.text import printable

OURS = (
    "These ideas are fce's own, and not the designer's. The players were bots, which are not "
    "people, so take each proposal as something to playtest."
)
_ALWAYS_SHOWN = ("decisions", "blocked", "ties", "passed", "rounds")
_MOST_FAULTS = 4
_LARGE_SHARE = 1 / 3  # of the points, for a source that a proposal adds


class Offered(NamedTuple):
    proposal: Proposal
    file: str | None  # that holds its rules
    options: Sequence[str]  # that give a command its rules
    pack: str  # a name for its printed pack


def name_of(proposal: Proposal) -> str:
    return " + ".join(idea.name for idea in proposal.ideas)


def proposal_file(proposal: Proposal, before: Rules) -> str:
    """It needs no other file, so the designer's own can change."""
    logged = as_logged(proposal.group.rules)
    settings = {"extends": logged} if isinstance(logged, str) else logged
    name = " + ".join(filter(None, (own_name(before), name_of(proposal))))
    seats = {"seats": before.seats} if before.seats > 2 else {}
    head = '# Proposed by "fce improve". These ideas are not the designer\'s.\n'
    return head + block({"name": name} | settings | {"name": name} | seats)


def _shown(found: Improvement, moved: Sequence[str] = ()) -> list[Goal]:
    """A figure is measured as a goal of zero would be."""
    figures = {it.key: it for it in (DECISIONS, *figures_for(found.before.rules))}
    own = {goal.figure.key: goal for goal in found.goals}
    keys = dict.fromkeys((*own, *_ALWAYS_SHOWN, *moved))
    return [own.get(key) or Goal(figures[key], 0) for key in keys]


def _value(goal: Goal, group: Group) -> str:
    if not (estimate := goal.estimate(group)):
        return "not counted"
    if goal.figure.kind == MEAN:
        return number(goal.figure, estimate.value)
    return f"{estimate.value:.0%}"


def _now(found: Improvement) -> list[str]:
    said = []
    for goal, aim in zip(found.goals, found.aims, strict=False):
        wanted = "as little as can be" if goal.target is None else number(goal.figure, goal.target)
        joined = "which meets your goal of" if aim.is_met(found.before) else "and your goal is"
        said.append(f'"{goal.figure.label}" is {_value(goal, found.before)}, {joined} {wanted}.')
    faults = ranked(findings(found.before), faults=True)[:_MOST_FAULTS]
    return [*said, *faults] or [
        "No fault stands out." if found.before.tally.games else "No game was played to its end."
    ]


def _outcome(found: Improvement) -> str:
    if found.interrupted:
        games = counted(min((it.group.tally.games for it in found.proposals), default=0), "game")
        best = f"The best so far are unconfirmed, from as few as {games}, so luck may flatter them."
        return "The search was interrupted. " + (
            best if found.proposals else "It had found nothing yet."
        )
    if found.is_met:
        return "These rules already do what was aimed at, so there is no proposal."
    tried = f"Of {counted(found.tried, 'rule set')} tried"
    if not found.proposals:
        return (
            f"{tried}, none was clearly better and also kept the game fair and about as long. "
            "More --games can show a smaller gain."
        )
    return (
        f"{tried}, {'this one is' if len(found.proposals) == 1 else 'these are'} worth a playtest."
    )


def _table(found: Improvement, proposal: Proposal) -> Table:
    verdicts = {seen.figure.key: "better" if gain else "WORSE" for seen, gain in proposal.moved}
    rows = [
        [
            goal.figure.label,
            _value(goal, found.before),
            _value(goal, proposal.group),
            verdicts.get(goal.figure.key, ""),
        ]
        for goal in _shown(found, list(verdicts))
    ]
    return Table(["", "Now", "Proposed", ""], rows, "lrrl")


def _cautions(found: Improvement, proposal: Proposal) -> Iterator[str]:
    for worse in (seen for seen, gain in proposal.moved if not gain):
        went = f'"{worse.figure.label}" went {from_to(worse)}'
        yield f"This got worse: {went}. Ask whether people mind."
    for bot, again in proposal.unshared:
        yield (
            f'The gain in "{again.figure.label}" depends on how one plays. In '
            f"{counted(again.after.n, 'game')} of the {bot} bot, it went {from_to(again)}."
        )
    for source in sources_of(proposal.group.rules):
        share = proposal.group.tally.sums(f"share.{source.key}")
        is_new = source.key not in {old.key for old in sources_of(found.before.rules)}
        if is_new and share.n and share.mean() > _LARGE_SHARE:
            yield f"{source.title} gave {share.mean():.0%} of all points. Is that what you want?"
    yield from beyond_bots([found.before.rules, proposal.group.rules])


def _proposal(found: Improvement, number_: int, offered: Offered) -> Iterator[Block]:
    proposal, _, options, pack = offered
    unconfirmed = ", unconfirmed" if found.interrupted else ""
    yield Heading(f"Proposal {number_}{unconfirmed}: {name_of(proposal)}")
    yield Items(changes_in_words(found.before.rules, proposal.group.rules))
    yield _table(found, proposal)
    yield "What to watch for in the playtest:"
    yield Items([*(idea.watch for idea in proposal.ideas), *_cautions(found, proposal)])
    yield "To play it on screen, and to print it:"
    commands = (
        ("play", "--web", *options),
        ("sheet", "--pack", *options, "-o", pack),
    )
    yield Lines([f"  {printable(command_line(*words))}" for words in commands])


def improvement_document(found: Improvement, offers: Sequence[Offered]) -> Iterator[Block]:
    rules = found.before.rules
    yield Heading(f"A better game than {with_seats(label(rules), rules)}?")
    yield from ("What is wrong now, in bots' games:", Items(_now(found)), _outcome(found))
    for number_, offered in enumerate(offers, 1):
        yield from _proposal(found, number_, offered)
    yield Heading("How far to trust this")
    yield OURS
    if offers and not found.interrupted:
        yield (
            f"Each proposal's figures are from over {counted(found.games, 'game')} between "
            f"planner bots, which had no part in choosing it. The {listing(WITNESSES)} bots "
            "played it too, but decisions are counted only in planner's games. No seat was clearly "
            "favoured, and no bot with a single idea clearly beat planner. A figure is called "
            "better or worse only if chance is unlikely to explain it."
        )
    yield f"Seed {found.seed}."


def improvement_chart(found: Improvement) -> Iterator[Block]:
    groups = [found.before, *(proposal.group for proposal in found.proposals)]
    key = [("0", f"Now: {label(found.before.rules)}")]
    key += ((str(at), name_of(proposal)) for at, proposal in enumerate(found.proposals, 1))
    moved = [seen.figure.key for proposal in found.proposals for seen, _ in proposal.moved]
    rows = []
    for goal in _shown(found, moved):
        bars = [
            Measured(
                key[at][0], at, estimate, group.tally.sums(goal.figure.key).n or group.tally.games
            )
            for at, group in enumerate(groups)
            if (estimate := goal.estimate(group))
        ]
        if bars:
            rows.append(chart_row(goal.figure, goal.figure.label, bars, [found.before.rules.seats]))
    yield from (Heading("Side by side, with 95% ranges"), Chart(rows, key))


def _figures(group: Group) -> dict[str, Any]:
    figures: list[Figure] = [*figures_for(group.rules), DECISIONS]
    return {it.key: figure_json(it, group.tally.sums(it.key)) for it in figures}


def improvement_json(found: Improvement, offers: Sequence[Offered]) -> dict[str, Any]:
    return {
        "rules": label(found.before.rules),
        "seed": found.seed,
        "tried": found.tried,
        "interrupted": found.interrupted,
        "summary": [*_now(found), _outcome(found), OURS],
        "before": _figures(found.before),
        "proposals": [
            {
                "name": name_of(proposal),
                "file": file,
                "confirmed": not found.interrupted,
                "settings": {idea.key: idea.value for idea in proposal.ideas},
                "figures": _figures(proposal.group),
                "better": [seen.figure.key for seen, gain in proposal.moved if gain],
                "worse": [seen.figure.key for seen, gain in proposal.moved if not gain],
                "depends_on_play": list(
                    dict.fromkeys(it.figure.key for _, it in proposal.unshared)
                ),
            }
            for proposal, file, *_ in offers
        ],
    }

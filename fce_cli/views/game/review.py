"""A game's review, as a document and as JSON."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from fce_cli.bots.players.roster import BOTS
from fce_cli.bots.studies.chances import rounds_ahead
from fce_cli.bots.studies.mistakes import LEAST_LOSS, Mistake
from fce_cli.bots.studies.review import Review
from fce_cli.english import listing, whose
from fce_cli.game.deeds.every import Decided
from fce_cli.game.play.result import winner
from fce_cli.game.referee.replay import first_player
from fce_cli.game.table.moves import Pass, Pick
from fce_cli.logs.log import Log
from fce_cli.reading.spelling import name_key
from fce_cli.system.shell import command_line
from fce_cli.views.formats.document import Block, Heading, Items, Lines, Map
from fce_cli.views.formats.tables import Table
from fce_cli.views.formats.text import printable
from fce_cli.views.game.notation import with_player
from fce_cli.views.game.position import supplies_in_words, tiles_placed
from fce_cli.views.game.reasons import effects
from fce_cli.views.game.scores import ScoreSheet, as_if_words
from fce_cli.views.game.story import action, cubes_in_words

JUDGE = (
    "The judge is a bot, and these are its opinions. Planner bots play on many times from each "
    "position, for up to {} rounds or to a near end, and a model fitted to their "
    "games judges the rest. People may do better or worse."
)
NO_MISTAKES = (
    f"The bot confirmed no move that lost {100 * LEAST_LOSS:.0f} percentage points of the chances."
)
_BAR, _MARKS = 30, "#.=o"
_DECISIVE = 0.25
_WORTH_TELLING = 0.75  # points
_ENDS_OFTENER = 0.3


class Told(NamedTuple):
    """A mistake in words."""

    title: str
    played: str
    better: str
    why: str
    shorthand: str
    retry: str  # the command that plays on from just before it


def mistake_in_words(mistake: Mistake, log: Log) -> Told:
    played, better, player = mistake[:3]
    assert isinstance(better.move, Decided)
    where = f"Move {played.number}, round {played.state.round.number}"
    their = whose(log.game.players[player], capital=False)
    after_this, after_that = map(percent, mistake.chances)
    title = f"{where}: {their} chance is {after_this} after this, {after_that} after a better move"
    typed = with_player(better.move, log.game.rules, log.game.players)
    why = _why(mistake, log.game.players)
    return Told(title, action(played, log), action(better, log), why, typed, _retry(mistake, log))


def _why(mistake: Mistake, players: Sequence[str]) -> str:
    """What comes of the better move, and what each does at once."""
    found, gains = [], sorted(mistake.gains.items(), key=lambda pair: -pair[1])[:2]
    if told := [f"{gain:.0f} in {title}" for title, gain in gains if gain >= _WORTH_TELLING]:
        found.append(f"A few rounds on, the better move has gained points: about {listing(told)}.")
    played, better = (effects(step, mistake.player, players) for step in mistake[:2])
    if isinstance(mistake.better.move, Pass):
        better = _saved(mistake)
    gives = [each for each in better if each not in played][:2]
    if gives and not (told and isinstance(mistake.played.move, Pick)):
        found.append(f"{'It' if told else 'The better move'} {listing(gives)}.")
    gives_up = [each for each in played if each not in better][:2]
    if found and gives_up and moves_tiles(mistake):
        found.append(f"That outweighs this one, which {listing(gives_up)}.")
    if abs(gap := mistake.ends[1] - mistake.ends[0]) >= _ENDS_OFTENER:
        found.append(f"With the better move, the game ends {'sooner' if gap > 0 else 'later'}.")
    return " ".join(found) or "No one terrain or bonus cell explains it."


def _saved(mistake: Mistake) -> list[str]:
    """The cubes that a pass keeps, and the move that was played spent."""
    spent, kept = (step.state.supply[mistake.player] for step in (mistake.played, mistake.better))
    cubes = [at for at, held in enumerate(kept) for _ in range(held - spent[at])]
    rules = mistake.played.state.rules
    return [f"saves {cubes_in_words(cubes, rules)} for later"] if cubes else []


def retry_seats(log: Log, player: int) -> list[str]:
    """That player, against planners."""
    name, seats = log.game.players[player], ["planner"] * len(log.game.players)
    is_bot = player in log.bots or name_key(name) in BOTS
    seats[player] = "You" if is_bot else name
    return seats


def _retry(mistake: Mistake, log: Log) -> str:
    """A fork has its log's own rules, so there is none under others."""
    fork = ("--fork", log.file, "--to", mistake.played.number - 1)
    seats = retry_seats(log, mistake.player)
    return "" if log.as_played else command_line("play", *fork, "--players", *seats)


def moves_tiles(mistake: Mistake) -> bool:
    return bool(tiles_placed(mistake.played) or tiles_placed(mistake.better))


def offer_at(mistake: Mistake) -> str:
    before = mistake.played.before
    return (
        cubes_in_words(before.round.offer, before.rules)
        if isinstance(mistake.played.move, Pick)
        else ""
    )


def percent(chance: float) -> str:
    if 0 < chance < 0.005 or 0.995 < chance < 1:
        return "<1%" if chance < 0.5 else ">99%"
    return f"{round(100 * round(chance, 4))}%"


def turning_point(review: Review, sheet: ScoreSheet) -> str:
    """The loser's costliest move, which is what players ask for first."""
    won = winner(sheet.state)
    if won is None or not review.mistakes:
        return ""
    worst = [each for each in review.mistakes if each.player != won]
    if not worst:
        losers = (name for seat, name in enumerate(sheet.players) if seat != won)
        return f"None of the costliest moves was by {listing(losers, 'or')}."
    move, loss, loser = worst[0].played.number, worst[0].loss, sheet.players[worst[0].player]
    found = f"{whose(loser)} costliest move was move {move}."
    return found if loss >= _DECISIVE else f"{found} It was not large enough to blame alone."


def largest_swing(review: Review, players: Sequence[str]) -> str:
    swings = [
        (after[seat] - before[seat], number, before[seat], after[seat], name)
        for (earlier, before), (number, after) in pairwise(review.chances)
        for seat, name in enumerate(players)
        if number == earlier + 1
    ]
    if not swings or max(swings)[0] < 2 * LEAST_LOSS:
        return ""
    _, number, was, now, name = max(swings)
    moved = f"from {percent(was)} to {percent(now)}"
    return f"The chances moved most in round {number}: {moved} for {name}."


def luck_in_words(review: Review, log: Log) -> str:
    if not review.luck:
        return "Luck is measured only in games of two players."
    luck, doubt = review.luck
    lucky, other = log.game.players[:: 1 if luck > 0 else -1]
    points, low, high = (round(100 * (abs(luck) + way * doubt)) for way in (0, -1, 1))
    if low <= 0:
        return (
            "Luck is unclear: in all, the draws gave somewhere between "
            f"{-low} percentage points of the chances to {other} and {high} to {lucky}."
        )
    return (
        f"The draws favoured {lucky}: in all, by about {points} percentage points of the chances, "
        f"and somewhere between {low} and {high}."
    )


def review_caveats(review: Review, sheet: ScoreSheet) -> list[str]:
    found = []
    if review.unjudged:
        rounds = (
            f"round{'s' if len(review.unjudged) > 1 else ''} {listing(map(str, review.unjudged))}"
        )
        found.append(f"The cubes are not known in {rounds}, so nothing there is judged.")
    if not (sheet.state.ending and sheet.state.ending.by_rule):
        found.append("The game was not played out, so the last chances are as if it went on.")
    if sheet.doubt:
        found.append(sheet.doubt)
    if sheet.illegal_moves:
        found.append("Its illegal moves are taken as they stood.")
    return [*found, JUDGE.format(rounds_ahead(sheet.state.rules))]


def _bar(shares: Sequence[float]) -> str:
    ends = [0, *(round(_BAR * end) for end in accumulate(shares))]
    return "".join(
        mark * (end - start) for mark, (start, end) in zip(_MARKS, pairwise(ends), strict=False)
    )


def review_document(review: Review, log: Log, seed: int) -> Iterator[Block]:
    sheet, players = ScoreSheet(log), log.game.players
    yield Heading(f"Review of {log.file}: {sheet.title()}")
    yield sheet.result()
    findings = (
        largest_swing(review, players),
        turning_point(review, sheet),
        luck_in_words(review, log),
    )
    yield Items(list(filter(None, findings)))
    rows = [[number, *map(percent, shares), _bar(shares)] for number, shares in review.chances]
    marks = ", ".join(f"{mark} {name}" for mark, name in zip(_MARKS, players, strict=False))
    yield Table(
        ["After round", *players, "Chance of winning"], rows, "r" * (len(players) + 1) + "l"
    )
    yield f"In the bars: {marks}."
    if not review.mistakes:
        yield NO_MISTAKES
    for mistake in review.mistakes:
        told, better = mistake_in_words(mistake, log), mistake.better
        yield Heading(told.title)
        yield f"Played: {told.played}"
        yield f'Better: {told.better} ("{told.shorthand}")'
        yield f"Why: {told.why}"
        if offer_at(mistake):
            yield f"On offer were {offer_at(mistake)}."
        if tiles_placed(better):
            yield Map(better.state.board, tiles_placed(better), holdings=(better.state, log.game))
        else:
            yield f"After the better move: {' '.join(supplies_in_words(better.state, players))}"
        if told.retry:
            yield Lines([printable(f"Try it: {told.retry}")])
    yield from review_caveats(review, sheet)
    yield f"Seed {seed}."


def review_json(review: Review, log: Log, seed: int) -> dict[str, Any]:
    players, first = log.game.players, first_player(log.game)
    luck, doubt = review.luck or (0, 0)
    lucks = dict(zip(players, (luck, -luck), strict=True)) if review.luck else {}
    return {
        "file": log.file,
        "chances": [
            {
                "round": number,
                "first_player": round(shares[first], 4),
                "players": {name: round(it, 6) for name, it in zip(players, shares, strict=True)},
            }
            for number, shares in review.chances
        ],
        "mistakes": [
            {
                "move": mistake.played.number,
                "round": mistake.played.state.round.number,
                "player": players[mistake.player],
                "loss": round(mistake.loss, 4),
                "chance_played": round(mistake.chances[0], 4),
                "chance_better": round(mistake.chances[1], 4),
                "why": mistake_in_words(mistake, log).why,
                "better": mistake_in_words(mistake, log).shorthand,
                "retry": mistake_in_words(mistake, log).retry or None,
            }
            for mistake in review.mistakes
        ],
        "luck": {name: round(it, 4) for name, it in lucks.items()},
        "luck_range": {
            name: [round(it - doubt, 4), round(it + doubt, 4)] for name, it in lucks.items()
        },
        "first_player": players[first],
        "as_if": as_if_words(log),
        "caveats": review_caveats(review, ScoreSheet(log)),
        "seed": seed,
    }

"""What is due, with something that could be typed."""

from dataclasses import replace
from itertools import islice

from fce_cli.english import listing
from fce_cli.game.play.actions import Begin, as_far_as_known, deeds_offered, finish, turn_options
from fce_cli.game.play.round import Task
from fce_cli.game.rules.grid import first
from fce_cli.game.table.partial_make import PartialMake
from fce_cli.recorder.language.moment import Moment
from fce_cli.views.game.notation import shorthand
from fce_cli.views.game.position import due_in_words

_LONGEST_EXAMPLE = 24  # cubes


def prompt(moment: Moment) -> str:
    state, game = moment.state, moment.game
    due = due_in_words(state, game)
    if state.ending and moment.is_playing:
        return f"{due} Type: a rating from 1 to 5, feedback, review, rematch, or quit"
    if state.ending:
        return f"{due} Add: {example_totals(moment)}, feedback, closing TEXT. Or: rematch, quit"
    if not moment.is_playing:
        return f"{due} E.g. {example(moment)}"
    if state.due().task is Task.DRAW or (
        moment.recording and state.due().player in moment.recording.log.bots
    ):
        return 'The bots are playing. Type "pause", "score" or "quit".'
    return " ".join(filter(None, (due, f"E.g. {example(moment)}.", _choices(moment))))


def _choices(moment: Moment) -> str:
    """What there is to choose from."""
    state, due = moment.state, moment.state.due()
    if due.task is Task.PICK:
        return f"On offer: {' '.join(moment.letters(sorted(state.round.offer)))}"
    prices: dict[int, list[str]] = {}
    for each in turn_options(state, due.player)[0] if due.task is Task.TURN else ():
        prices.setdefault(each.terrain, []).append(str(each.price.cubes))
    makes = [f"{moment.letters([at])} for {listing(cubes, 'or')}" for at, cubes in prices.items()]
    return f"Prices in cubes: {', '.join(makes)}." if makes else ""


def example(moment: Moment) -> str:
    state, round_ = moment.state, moment.state.round
    task, player = state.due().task, state.due().player
    mark = f"mark {moment.letters(state.markable()[:1])}"
    if state.map_only:
        return f"{moment.short_name(0)}: {_some_make(moment, None)}"
    if task is Task.PICK:
        return moment.letters(round_.offer[: round_.pick_size] or [0])
    if task is Task.MARK:
        return mark
    if task is Task.DRAW:
        return "end" if state.in_last_round() else example_draft(moment)
    options = [_some_make(moment, player if state.follows_cubes() else None)]
    if not (state.follows_cubes() and state.bound(player)):
        deeds = islice(deeds_offered(as_far_as_known(state), player), 1)
        options += (*(shorthand(it, state.rules, moment.game.players) for it in deeds), "- (pass)")
    if moment.is_playing:
        options += (
            ["done"] if len(options) > 1 and round_.turns[player] + 1 < state.rules.turns else []
        )
    elif 0 not in round_.turns and not any(map(state.bound, state.rules.seating.seats)):
        after = "end" if state.in_last_round() else "the next draw"
        options.append(mark if state.owes_mark() else after)
    return listing(filter(None, options), "or")


def example_totals(moment: Moment) -> str:
    return " ".join(["totals", *("41", "37", "29", "22")[: moment.rules.seats]])


def example_draft(moment: Moment) -> str:
    pouch = moment.state.next_pouch()
    cubes = (cube for depth in range(max(pouch)) for cube, left in enumerate(pouch) if left > depth)
    drawn = islice(cubes, _LONGEST_EXAMPLE)
    picks = filter(None, (moment.letters(list(islice(drawn, size))) for size in moment.rules.draft))
    return f"{'/'.join(picks) or 'draw'} (as picked; x = Restore)"


def example_make(moment: Moment, terrain: int | None = None) -> str:
    """One that the player who is due may play, if there is one, or else one that fits the map."""
    state = moment.state
    player = state.round.mover if state.follows_cubes() else None
    own = _some_make(moment, player, terrain) or _some_make(moment, player)
    return own or _some_make(moment, None, terrain) or f"{moment.letters([terrain or 0])} a1"


def _some_make(moment: Moment, player: int | None, only: int | None = None) -> str:
    """The cheapest Make that the player may play with no sacrifice."""
    state, mover = moment.state, moment.state.round.mover
    begins = [Begin(at, state.prices(mover, at)[0]) for at in range(len(moment.rules.terrains))]
    for each in begins if player is None else turn_options(state, player)[0]:
        terrain, price = each.terrain, each.price
        if only not in (None, terrain) or not state.board.free(terrain):
            continue
        making = PartialMake(state.board, terrain, price)
        make = finish(state, 0, making, lambda _, free, paid: first(free or paid))
        if not making.sacrificed:
            is_plain = price.tiles == 1 and price == state.prices(mover, terrain)[0]
            return shorthand(replace(make, cubes=None) if is_plain else make, moment.rules)
    return ""

"""Answers to the table's questions, as documents."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from fce_cli.bots.players.planner import Planner
from fce_cli.english import counted, does, listing
from fce_cli.game.deeds.every import Decided, deeds_in
from fce_cli.game.play.actions import Begin, as_far_as_known, turn_options
from fce_cli.game.play.round import Task
from fce_cli.game.play.state import State
from fce_cli.game.referee.make_findings import make_findings
from fce_cli.game.referee.referee import Referee
from fce_cli.game.referee.replay import Game, Step
from fce_cli.game.table.make_check import CheckedMake, check_make, paying_price
from fce_cli.game.table.moves import Adjust, Make
from fce_cli.logs.log import Log
from fce_cli.views.formats.document import Block, Map
from fce_cli.views.formats.tables import Table
from fce_cli.views.game.findings import in_brief
from fce_cli.views.game.half_make import half_make
from fce_cli.views.game.notation import letters, shorthand
from fce_cli.views.game.position import due_in_words, supplies_in_words, tiles_placed
from fce_cli.views.game.powers import unearned_powers
from fce_cli.views.game.reasons import reason
from fce_cli.views.game.story import action, cubes_in_words

_MOST_CELLS = 10
UNCOUNTED = "The cubes are not counted, so"


def _cells(state: State, cells: int) -> str:
    names = [name.lower() for name in state.rules.grid.names(cells)]
    more = f" and {len(names) - _MOST_CELLS} more" if len(names) > _MOST_CELLS else ""
    return " ".join(names[:_MOST_CELLS]) + more


def options(state: State, game: Game) -> Iterator[Block]:
    yield due_in_words(state, game)
    due, rules = state.due(), state.rules
    if due.task is Task.PICK:
        yield "Makes and passes come after the draft."
        yield f"On offer: {cubes_in_words(state.round.offer, rules)}."
        example = letters(state.round.offer[: state.round.pick_size], rules)
        yield f'Type their letters, as in "{example}".'
    elif due.task is Task.MARK:
        marks = (
            f'{rules.cube_title(at)} ("mark {letters([at], rules)}")' for at in state.markable()
        )
        yield f"Open to a mark: {listing(marks)}."
    elif due.task is Task.TURN or (game.map_only and not state.ending):
        yield from _makes(state, game, due.player)


def _makes(state: State, game: Game, player: int) -> Iterator[Block]:
    rules, rows = state.rules, []
    begins, may_pass = turn_options(state, player)
    if state.follows_cubes():
        yield supplies_in_words(state, game.players)[player]
    else:
        yield f"{UNCOUNTED} these are all the Makes that have a cell."
        terrains = range(len(rules.terrains))
        begins = [Begin(at, price) for at in terrains for price in state.prices(player, at)]
    for each in begins:
        begun = Make(player, each.terrain, each.price.cubes, ())
        free, paid, *_ = half_make(state, begun, game.players[player]).options
        kind = rules.terrains[each.terrain]
        cells = _cells(state, free)
        if paid:
            cells += f"{'; ' if free else ''}for a sacrifice: {_cells(state, paid)}"
        tiles = f"{each.price.tiles}{'+1' if kind.growth.extra_tile else ''}"
        typed = f"{each.price.cubes}{letters([each.terrain], rules)}"
        rows += (
            [[typed, kind.title, each.price.cubes, tiles, each.price.ranks, cells]] if cells else []
        )
    yield Table(["Type", "Make", "Cubes", "Tiles", "Ranks", "First tile"], rows, "llrrrl")
    if rows:
        extra = any(rules.terrains[each.terrain].growth.extra_tile for each in begins)
        how = " +1 is an extra tile, as in +b5." if extra else ""
        yield f"Type a Make and then its cells.{how}"
    for terrain in dict.fromkeys(each.terrain for each in begins):
        yield from unearned_powers(state, player, terrain)
    if may_pass or not state.follows_cubes():
        yield from _deeds(state, game, player)
        yield 'To pass, type "-".'
    else:
        yield "This turn cannot be passed."


def _deeds(state: State, game: Game, player: int) -> Iterator[Block]:
    rules = state.rules
    for kind in deeds_in(rules):
        offered = list(kind.offered(as_far_as_known(state), player))
        for title in kind.titles(rules):
            if own := [each for each in offered if each.title(rules) == title]:
                typed = shorthand(own[0], rules, game.players)
                yield f'{title} is open, in {counted(len(own), "way")}, such as "{typed}".'
            else:
                yield f"{title} is not open now."


def held(state: State, game: Game, player: int | None) -> Iterator[Block]:
    """One player's cubes, or everyone's."""
    if not state.follows_cubes():
        yield f"{UNCOUNTED} what the players hold is not known."
        return
    supplies = supplies_in_words(state, game.players)
    yield from supplies if player is None else [supplies[player]]


def whether(state: State, game: Game, make: Make) -> str:
    """Whether a player could put tiles on these cells, and why. The last may be an extra tile."""
    kind, name = state.rules.terrains[make.terrain], game.players[make.player]
    checked = check_make(state, make)
    if kind.growth.extra_tile and len(make.at) > 1:
        paid = check_make(state, replace(make, at=make.at[:-1]))
        if state.board.grid.cells.get(make.at[-1], 0) & paid.making.board.extras(make.terrain):
            checked = paid
    first = ""
    if checked.misplaced and (longer := _by_way_of(state, make)):
        checked, first = longer, f", by way of {listing(sorted({*longer.order} - {*make.at}))}"
    if checked.misplaced:
        return f"No. {in_brief(next(make_findings(name, state, make, checked)), game.players)}"
    if not (price := paying_price(checked)):
        return f"No. No {kind.title} Make has that many tiles."
    making, has = checked.making, state.supply[make.player][make.terrain]
    cubes = price.cubes + making.cubes - making.price.cubes
    cost = counted(cubes, f"{kind.title} cube")
    if making.sacrificed:
        cost += f", since it is a {kind.growth.for_sacrifice}, which costs {kind.sacrifice.costs}"
    if state.follows_cubes() and has < cubes:
        return f"No. The map allows it{first}, but {does(name, 'have')} {has}, and it takes {cost}."
    return f"Yes, on a turn{first}. It takes {cost}."


def _by_way_of(state: State, make: Make) -> CheckedMake | None:
    """The same with one tile before it, if that would do."""
    for cell in state.board.grid.names(state.board.free(make.terrain)):
        if not (checked := check_make(state, replace(make, at=(cell, *make.at)))).misplaced:
            return checked
    return None


def pouch(state: State, played: Sequence[Step]) -> Iterator[Block]:
    if not state.follows_cubes():
        yield f"{UNCOUNTED} what is in the pouch is not known."
        return
    rules, round_ = state.rules, state.round
    piles = zip(rules.terrains, state.pouch(), state.discard, strict=True)
    rows: list[list[object]] = [[kind.title, left, out] for kind, left, out in piles]
    rows += (
        [["Restore", restore_in_pouch(state), round_.restore_cubes]] if rules.restore_cubes else []
    )
    yield Table(["Cubes", "In the pouch", "Discarded or set aside"], rows, "lrr")
    if round_.returns_discards():
        yield "This is a Restore round: all of those go back in before the next draw."
    if _discards_in_doubt(played):
        yield "These are not sure: a draw was not noted, so the discard pile may be otherwise."


def _discards_in_doubt(played: Sequence[Step]) -> bool:
    """Until they are counted, or a Restore that was noted has put them all back."""
    for step in reversed(played):
        round_ = step.state.round
        is_over = round_.number != played[-1].state.round.number
        if (isinstance(step.move, Adjust) and step.move.discard) or (round_.restore and is_over):
            return False
        if round_.unknown:
            return True
    return False


def restore_in_pouch(state: State) -> int:
    return max(0, state.rules.restore_cubes - state.round.restore_cubes)


def _hinted(referee: Referee) -> Step | None:
    """The planner's move, which is the same whenever it is asked for."""
    state, due = referee.state, referee.state.due()
    can_judge = state.follows_cubes() and (due.task is not Task.PICK or state.round.drawn)
    if not can_judge or due.task in (Task.DRAW, Task.NOTHING):
        return None
    return Step.of(referee, 0, Planner(state.rules, Random(0)).decide(state, due))


def hint(referee: Referee, log: Log, typed: bool = True) -> Iterator[Block]:
    """It shows the move as shorthand if it may be `typed`, and otherwise on a map."""
    state, step = referee.state, _hinted(referee)
    if not step:
        known = state.follows_cubes()
        yield (
            f"There is no choice to make. {due_in_words(state, log.game)}"
            if known
            else f"{UNCOUNTED} no bot can tell."
        )
        return
    assert isinstance(step.move, Decided)
    yield f"Hint: {action(step, log)} That {reason(step, step.move.player, log.game.players)}."
    if typed:
        yield f'To play it, type "{shorthand(step.move, state.rules, log.game.players)}".'
    elif tiles_placed(step):
        yield Map(step.state.board, tiles_placed(step))
    yield "This is the opinion of the planner bot, at a glance. It can be wrong."

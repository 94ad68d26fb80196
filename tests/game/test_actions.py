"""The engine offers exactly what the referee takes, and the hints show exactly that."""

from dataclasses import replace
from itertools import combinations_with_replacement

from hypothesis import given
from hypothesis import strategies as st

from fce_cli.game.play.actions import Begin, begin, finish, legal_actions
from fce_cli.game.play.round import Task
from fce_cli.game.referee.referee import Referee
from fce_cli.game.referee.replay import steps
from fce_cli.game.rules.grid import each, first
from fce_cli.game.table.moves import Make, Mark, Pass, Pick
from fce_cli.recorder.core.judging import Trial
from fce_cli.recorder.language.moment import Moment
from fce_cli.recorder.terminal.preview import preview
from fce_cli.views.game.notation import with_player
from tests.game.test_properties import matches, written


def moments(match, task):
    game = written(match)[1].game
    return game, [step for step in steps(game) if step.state.due().task is task]


def passes(step, move):
    return not step.referee.copy().play(move)


def any_end(step, making):
    return finish(step.state, step.state.due().player, making, lambda _, a, b: first(a | b))


@given(matches, st.randoms(use_true_random=False))
def test_picks_marks_and_passes(match, chance):
    terrains = range(len(match.rules.terrains))
    for task in (Task.PICK, Task.MARK, Task.TURN):
        found = moments(match, task)[1]
        for step in chance.sample(found, min(3, len(found))):
            player, size = step.state.due().player, step.state.round.pick_size
            conceivable = {
                Task.PICK: (
                    Pick(player, cubes) for cubes in combinations_with_replacement(terrains, size)
                ),
                Task.MARK: (Mark(player, terrain) for terrain in terrains),
                Task.TURN: [Pass(player)],
            }[task]
            offered = legal_actions(step.state)
            for move in conceivable if size < 5 else offered:
                assert passes(step, move) == (move in offered), move


@given(matches, st.randoms(use_true_random=False))
def test_makes(match, chance):
    game, found = moments(match, Task.TURN)
    for step in chance.sample(found, min(2, len(found))):
        state, player = step.state, step.state.due().player
        for terrain, kind in enumerate(match.rules.terrains):
            for price in kind.prices:
                if Begin(terrain, price) in legal_actions(state):
                    check_a_walk(game, step, begin(state, player, terrain, price), chance)
                else:  # no Make of it is legal, so nor is the best try at one
                    trial = begin(state, player, terrain, price)
                    trial.held += 9
                    assert not (trial.cells()[0] and passes(step, any_end(step, trial)))


def check_a_walk(game, step, making, chance):
    name, state, player = step.state.board.grid.name, step.state, step.state.due().player
    while (tiles := making.erasable()) and (not any(making.cells()) or chance.random() < 0.4):
        making.erase(chance.choice(list(each(tiles))))
    while True:
        options = making.options()
        at, erased = (tuple(map(name.get, cells)) for cells in (making.order, making.erased))
        so_far = Make(player, making.terrain, making.price.cubes, at, None, erased)
        assert options.may_stop <= passes(step, so_far)
        if at and options.extra:
            for cell in name:
                legal = passes(step, replace(so_far, extra=name[cell]))
                assert legal == bool(cell & options.extra)
        # Another order of two cells may make a sacrifice of one, and so use up the tiles.
        if not options.may_stop and not (len(at) > 1 and making.kind.growth.for_sacrifice):
            assert not (at and not options.extra and passes(step, so_far))

        typed = with_player(so_far, game.rules, game.players)
        lit = preview(typed, Moment(Trial(game, Referee(state, game.players)))).lit
        assert not (options.free | options.paid) & ~(lit.free | lit.paid)
        if not making.kind.sacrifice.erases:
            # Another order of the same cells may reach further, and the hints know that.
            assert len(at) > 1 or (lit.free, lit.paid) == options[:2]
            if making.left == 1 and not making.kind.growth.extra_tile:
                for cell in each(lit.free | lit.paid):
                    assert passes(step, replace(so_far, at=(*at, name[cell])))
        for cell in each(options.free | options.paid) if making.left < 3 else ():
            after = making.copy()
            after.place(cell)
            assert passes(step, any_end(step, after))
        if not at and not making.kind.growth.extra_tile:
            for cell in each(state.board.grid.everywhere & ~(options.free | options.paid)):
                assert not passes(step, replace(so_far, at=(name[cell],)))
        if not (cells := options.free | options.paid):
            return
        making.place(chance.choice(list(each(cells))))

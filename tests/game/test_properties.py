"""What must hold over random legal games, under varied rule sets."""

from itertools import combinations

import jsonschema
import pytest
import yaml
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from fce_cli.analysis.facts import facts_of
from fce_cli.bots.players.roster import BOTS
from fce_cli.bots.studies.review import review
from fce_cli.bots.studies.simulation import Match, log_of, play
from fce_cli.game.play.state import State
from fce_cli.game.referee.replay import Game, replay, steps
from fce_cli.game.rules.grid import each
from fce_cli.game.scoring.lines import cells_by_count, make_count
from fce_cli.game.scoring.sources import totals
from fce_cli.game.table.position import Position
from fce_cli.logs.log import read_log
from fce_cli.reading.schema import schema_text
from fce_cli.rulesets.loading import for_seats
from tests.strategies import rule_sets
from tools.drivers.helpers import bot_game, log_from, rules_with

pytestmark = pytest.mark.slow

# The expert fits a model to each rule set, which is slow, so it has a test of its own.
bots = st.sampled_from([name for name in BOTS if name != "expert"])
matches = st.builds(
    Match,
    st.builds(for_seats, rule_sets(), st.integers(2, 4)),
    st.tuples(bots, bots),
    st.integers(0, 10**6),
)


def written(match):
    game = play(match, 1)
    return game, read_log(log_of(match, 1, game), "game.yaml")


@given(matches)
def test_a_simulated_game_reads_back_unchanged_and_has_no_findings(match):
    game, log = written(match)
    assert list(log.game.moves) == game.moves
    assert log.game.rules.settings == match.rules.settings
    state, findings = replay(log.game)
    assert findings == []
    assert (state.board.tiles, state.supply) == (game.state.board.tiles, game.state.supply)
    assert (state.ending, totals(state)) == (game.state.ending, totals(game.state))


@given(matches)
def test_a_written_log_passes_the_schema_with_no_tidying(match):
    game = play(match, 1)
    text = log_of(match, 1, game._replace(moves=game.moves[:25]))
    schema = jsonschema.Draft202012Validator(yaml.load(schema_text("game"), yaml.CSafeLoader))
    assert schema.is_valid(yaml.safe_load(text))


@given(matches)
def test_no_cube_is_made_or_lost(match):
    for step in steps(written(match)[1].game):
        state = step.state
        for terrain, kind in enumerate(match.rules.terrains):
            places = (*state.supply, state.discard, state.pouch())
            assert min(place[terrain] for place in places) >= 0
            on_table = state.round.offer.count(terrain)
            assert sum(place[terrain] for place in places) + on_table == kind.cubes


@given(matches)
def test_a_copied_state_gives_the_same_figures(match):
    game = play(match, 1)
    assert facts_of(game._replace(state=game.state.copy())) == facts_of(game)


@given(matches, st.integers(0, 3000))
def test_bots_play_on_from_more_cubes_than_exist(match, cubes):
    position = Position(match.rules)
    position.supply[0][:] = [cubes] * len(position.marks)
    start = State(position)
    assert replay(Game(match.players(1), start, play(match, 1, start).moves)).findings == []


def neighbours_by_geometry(grid):
    """Worked out from where the cells lie on paper, with none of the grid's shifts."""
    centres = {
        cell: (column + (row % 2 / 2 if grid.staggered else 0), row)
        for row, cells in enumerate(grid.rows)
        for column, cell in enumerate(cells)
    }
    return {
        cell: {other for other, (u, v) in centres.items() if 0 < (x - u) ** 2 + (y - v) ** 2 < 1.3}
        for cell, (x, y) in centres.items()
    }


@given(rule_sets(), st.data())
def test_the_grid_agrees_with_plain_geometry(rules, data):
    grid = rules.grid
    near = neighbours_by_geometry(grid)
    tiles = data.draw(st.sets(st.sampled_from(list(near))))
    assert set(each(grid.around(sum(tiles)))) == set().union(*(near[tile] for tile in tiles))

    def closes_pool(cell):
        pairs = combinations(near[cell] & tiles, 2)
        if grid.staggered:
            return any(one in near[other] for one, other in pairs)
        return any((near[one] & near[other] & tiles) - {cell} for one, other in pairs)

    assert set(each(grid.pooling(sum(tiles)))) == set(filter(closes_pool, near))


@pytest.mark.usefixtures("hasty_judge")
@settings(max_examples=settings().max_examples // 15)
@given(rules=rule_sets())
def test_the_expert_and_the_review_work_under_any_rules(rules):
    game = Game(
        ("A", "B"), State(Position(rules)), play(Match(rules, ("expert", "random"), 1), 1).moves
    )
    assert replay(game).findings == []
    assume(game.moves)
    opening = game._replace(moves=game.moves[:25])
    found, played = review(opening, 1), list(steps(opening))
    assert [number for number, _ in found.chances] == [*range(1, played[-1].state.round.number + 1)]
    assert [mistake.better.findings for mistake in found.mistakes] == [[]] * len(found.mistakes)


@pytest.mark.parametrize("count", ["tiles", "overwrites", "neighbours"])
def test_counting_many_cells_at_once_agrees_with_counting_a_make(count):
    rules = rules_with(f"scoring.lines.Line={{count: {count}, points: 1, when: make}}")
    grid, (line,) = rules.grid, rules.lines
    for step in list(steps(log_from(bot_game(1, rules)).game))[::20]:
        before, empty = step.state.board.tiles, step.state.board.empty
        placed = empty & -empty
        cells = empty & ~placed if count == "neighbours" else grid.everywhere & ~placed & ~before[0]
        for found, group in cells_by_count(grid, line, before, 0, placed, cells).items():
            for cell in each(group):
                after = [own & ~cell for own in before]
                assert found == make_count(grid, line, before, after, 0, placed | cell)

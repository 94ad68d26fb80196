"""Every kind of move that a player chooses, in every place where a move can appear."""

from functools import cache
from itertools import product
from random import Random
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from fce_cli.game.deeds.deed import PartError
from fce_cli.game.deeds.every import DEEDS, KINDS, Decided
from fce_cli.game.play.actions import legal_actions
from fce_cli.game.referee.replay import Step, steps
from fce_cli.game.table import moves
from fce_cli.game.table.kinds import PartType, parts_of
from fce_cli.logs.write import entry_of, log_text
from fce_cli.reading import schema
from fce_cli.reading.problems import Problems
from fce_cli.recorder.core.judging import Trial
from fce_cli.recorder.language.moment import Moment
from fce_cli.recorder.language.parsing import read_entry
from fce_cli.recorder.language.writing import move_line
from fce_cli.views.game.move_rows import COLUMNS, move_rows
from fce_cli.views.game.story import told
from tools.drivers.hands import Hand, table_of
from tools.drivers.helpers import bot_game, log_from, rules_with

# Rules under which every kind is played.
SETTINGS = (
    "exchanges.Trade={pay: 2, cubes: 1}",
    "exchanges.Study={pay: 2, with: same, ranks: 1, of: [river, swamp]}",
    "exchanges.Raid={pay: 1, ranks: 1, from: rival}",
    "exchanges.Tithe={cubes: 1, from: rival, needs: holder}",
    "exchanges.Big Offering={pay: 2, with: matching, points: 3}",
    "exchanges.Dig={cubes: 2, from: pouch, pay: 2}",
)
CHOSEN = (moves.Pick, moves.Make, moves.Pass, moves.Mark, *DEEDS)


@cache
def game(bot):
    text = bot_game(1, rules_with(*SETTINGS), (bot, bot))
    log = log_from(text.replace(f"{bot} 1", "Sol").replace(f"{bot} 2", "Luna"))
    return log, list(steps(log.game))


def some(kind, count):
    log, played = game("random")
    own = [step for step in played if type(step.move) is kind]
    assert own, "the settings must bring this kind about"
    for step in Random(1).sample(own, min(count, len(own))):
        yield log, step, played[step.number - 2].referee


def test_no_kind_is_left_out():
    assert {kind for kind in KINDS if issubclass(kind, get_args(Decided))} == set(CHOSEN)


@pytest.mark.parametrize("kind", CHOSEN)
def test_it_is_written_read_typed_told_and_listed(kind):
    for log, step, before in some(kind, 40):
        entry = log.entries[step.number - 1]
        assert entry_of(step.move, log.game.rules, log.game.players) == entry
        moment = Moment(Trial(log.game, before))
        for line in (
            move_line(step.move, moment),
            move_line(step.move, moment, True),
            told(step, log),
        ):
            (read,) = read_entry(line, moment).moves
            again = Step.of(before, 0, read).state
            assert (type(read), again.supply, again.dominion) == (
                kind,
                step.state.supply,
                step.state.dominion,
            ), line
            assert again.board.tiles == step.state.board.tiles
        (row,) = move_rows(log._replace(data={"moves": [entry]}), [step])
        assert (tuple(row)[:-1], row["action"]) == (COLUMNS, kind.key)
        for key, value in entry.items():
            shown = [
                it for cell in row.values() for it in (cell if isinstance(cell, list) else [cell])
            ]
            assert value is True or all(
                it in shown for it in (value if isinstance(value, list) else [value])
            ), key


def reaches(hand, move):
    """By the sheet that asks for a deed's parts."""
    wanted = tuple(getattr(move, part.name) for part in parts_of(type(move)))
    hand.tap(f"deed:{move.key}")
    while hand.screen.sheet:
        keys = (f"part:{wanted[:length]}" for length in range(1, len(wanted) + 1))
        hand.tap(next(key for key in keys if key in hand.shown()))


@pytest.mark.parametrize("kind", CHOSEN)
def test_it_is_tapped(kind, tmp_path):
    for log, step, _ in some(kind, 8):
        path, move = tmp_path / f"{step.number}.yaml", step.move
        head = {key: log.data[key] for key in ("players", "rules")}
        path.write_text(log_text(head | {"moves": log.entries[: step.number - 1]}), "utf-8")
        hand, letter = (
            Hand(table_of(path)),
            lambda at, rules=log.game.rules: rules.terrains[at].letter,
        )
        hand.does(*{"close"} & set(hand.shown()))
        if kind in DEEDS:
            reaches(hand, move)
        elif kind is moves.Make:
            hand.make(move.player, letter(move.terrain)).cells_of(move)
        elif kind is moves.Pick:
            hand.draft("".join(map(letter, move.cubes)))
        else:
            hand.does(
                *(
                    ["pass"]
                    if kind is moves.Pass
                    else ["mark", f"mark:{move.player}:{letter(move.terrain)}"]
                )
            )
        hand.does(*(key for key in hand.shown() if key.startswith("record")))
        own = list(steps(hand.log.game))[step.number - 1]
        assert (type(own.move), own.state.supply, own.state.marks) == (
            kind,
            step.state.supply,
            step.state.marks,
        )


@pytest.mark.parametrize("kind", CHOSEN)
def test_the_planner_plays_it_and_only_legally(kind):
    _, played = game("planner")
    assert any(type(step.move) is kind for step in played)
    assert not any(step.findings for step in played)


def every_form(kind, state, player):
    terrains = range(len(state.rules.terrains))
    values = {
        PartType.PLAYER: range(len(state.supply)),
        PartType.TERRAIN: terrains,
        PartType.CUBES: [(a,) for a in terrains] + [(a, b) for a in terrains for b in terrains[a:]],
        PartType.CELL: state.rules.grid.cells,
        PartType.NAME: kind.titles(state.rules) if kind in DEEDS else (),
    }
    parts = ([*values[it.holds], *[it.left_out()] * it.optional] for it in parts_of(kind)[1:])
    return (kind(player, *each) for each in product(*parts))


@pytest.mark.parametrize("kind", [kind for kind in CHOSEN if kind is not moves.Make])
def test_the_referee_takes_exactly_what_is_offered(kind):
    """A Make is built a cell at a time, and test_actions.py does the same for that."""
    for log, step, before in some(kind, 4):
        taken, rules = [], log.game.rules
        for move in every_form(kind, before.state, step.move.player):
            try:
                is_whole = kind not in DEEDS or move.checked(rules) == move
            except PartError:
                continue
            taken += [move] if is_whole and not before.copy().play(move) else []
        offered = [it for it in legal_actions(before.state) if type(it) is kind]
        assert sorted(map(repr, taken)) == sorted(map(repr, offered))


def test_a_planner_with_no_special_knowledge_still_takes_a_gift(monkeypatch):
    monkeypatch.setattr("fce_cli.bots.players.deeds.Exchange", None)
    rules = rules_with(
        "exchanges.Gift={ranks: 1}", "exchanges.Waste={pay: 3, cubes: 1}", "end.rounds=3"
    )
    names = {
        entry.get("exchange") for entry in log_from(bot_game(1, rules, ("planner",) * 2)).entries
    }
    assert names == {None, "Gift"}


FORM = schema.game_form()["properties"]["moves"]["items"]
WORDS = st.sampled_from(["Sol", "river", "C4", "c", "", "unknown", "0:01:00"])
VALUES = st.one_of(
    WORDS, st.integers(-1, 1), st.booleans(), st.lists(WORDS | st.integers(0, 1), max_size=3)
)
WHOLE = [
    {"pass": True},
    {"make": "river", "at": ["C4"]},
    {"pick": ["river"]},
    {"exchange": "Trade"},
    {},
]


@given(
    st.sampled_from(WHOLE),
    st.dictionaries(st.sampled_from([*FORM["properties"], "odd"]), VALUES, max_size=2),
)
@settings(max_examples=600)
def test_the_quick_check_of_a_move_agrees_with_jsonschema(whole, changes):
    move, quick = {"player": "Sol"} | whole | changes, Problems("")
    schema.check_moves([move], quick)
    assert quick.sound() == Draft202012Validator(FORM).is_valid(move)

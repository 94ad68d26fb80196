"""What is printed for strangers comes back whole."""

import re
from itertools import groupby

import pytest
from openpyxl import load_workbook

from fce_cli.bots.studies.simulation import Match, play
from fce_cli.game.play.state import State
from fce_cli.game.referee.replay import replay, steps
from fce_cli.game.scoring import bonus_cells
from fce_cli.game.scoring.sources import scored_along_the_way, totals
from fce_cli.game.table.make_check import check_make
from fce_cli.game.table.moves import Draw, Make, Mark, Pick
from fce_cli.game.table.position import Position
from fce_cli.logs.log import load_log, read_log
from fce_cli.logs.write import log_text, new_head
from fce_cli.recorder.core.changes import carry_out
from fce_cli.recorder.core.recording import Recording
from fce_cli.recorder.language.moment import Moment
from fce_cli.recorder.language.parsing import read_entry
from fce_cli.recorder.paper.joining import Interview
from fce_cli.rulesets.assignments import with_settings
from fce_cli.rulesets.loading import built_in, for_seats
from fce_cli.views.game.notation import letters, shorthand
from fce_cli.views.rules.cheatsheet import cheatsheet
from fce_cli.views.rules.form import form_pages
from fce_cli.views.rules.pack import pack_page
from tools.drivers.helpers import bot_game, fce, flat, rules_with
from tools.rule_sets import random_rules

NAMES = ("Sol", "Luna", "Terra", "Astra")
EVERY_BOX = (
    "scoring.tie=first",
    "end.rounds=9",
    "exchanges.Offering={pay: 1, points: 2}",
    "scoring.lines.Borders={count: neighbours, points: 1, when: make}",
)


def boxes_of(state):
    """A filled-in sheet: the answer to each question, by a pattern for its words."""
    rules, names = state.rules, NAMES[: state.rules.seats]

    def tally(counts):
        return " ".join(f"{n}{letters([at], rules)}" for at, n in enumerate(counts) if n) or "-"

    def who(seat):
        return "nobody" if seat is None else names[seat]

    boxes = {"marked for": tally(state.marks), "game over": "yes", "date": "14 March 2026"}
    boxes |= {"totals": " ".join(map(str, totals(state))), "minutes": "75", "Keep it": "ok"}
    boxes["played to its end"] = "yes" if state.ending.key == "rounds" else "no"
    if ends := state.board.range:
        boxes["range"] = " ".join(rules.grid.names(ends.start | ends.end))
    for number, row in enumerate(rules.grid.rows, 1):
        tiles = map(state.board.terrain_at, row)
        boxes[f"Row {number},"] = "".join(
            "." if it is None else letters([it], rules) for it in tiles
        )
    for seat, name in enumerate(names):
        boxes[f"{name}'s ranks"] = tally(state.dominion[seat])
        boxes[f"{name}'s cubes"] = tally(state.supply[seat])
        for cell in rules.grid.names(bonus_cells.owners(state)[seat]):
            boxes[f"bonus cell {cell}"] = name
        for title in scored_along_the_way(rules):
            points = state.banked.totals.get(title, [0] * 4)[seat]
            boxes[f"{name}'s points for {title} "] = str(points)
    boxes["bonus cell"] = "nobody"
    for at, kind in enumerate(rules.terrains):
        boxes[f"ahead in {kind.title}"] = who(state.leaders[at])
    return boxes


def joined(rules, boxes):
    """The game that these answers give, and the topics in the order that they were asked."""
    log, asked = read_log(log_text(new_head(NAMES[: rules.seats], rules)), "sheet"), []

    def ask(question):
        assert question not in asked, question
        asked.append(question)
        return next(answer for words, answer in boxes.items() if words in question)

    interview = Interview(log, ask, lambda lines: None, False)
    answers, recording = interview.run(0, lambda answers: None), Recording(log)
    for request in (answers.position.join(), *answers.besides):
        carry_out(recording, request)
    topics = {it.text: it.topic for it in interview._boxes.questions()}
    return recording, [topics[it] for it in asked[:-1] if not it.startswith("Row")]


@pytest.mark.parametrize("seed", [*range(30), 283])  # in the last, a bonus cell is erased
def test_a_sheet_from_any_game_gives_the_same_totals_and_ending(seed):
    more = [(), ("end.marks=3",), EVERY_BOX[2:3], EVERY_BOX[:2]][seed % 4]
    rules = for_seats(with_settings(random_rules(seed), more), 2 + seed % 3)
    played = play(Match(rules, ("novice", "saver"), seed), 1).state
    recording, _ = joined(rules, boxes_of(played))
    assert (totals(recording.state), recording.state.ending) == (totals(played), played.ending)
    assert (recording.log.data["date"], recording.log.minutes()) == ("2026-03-14", 75)
    assert not recording.findings


def test_join_asks_for_every_box_in_the_sheets_order():
    rules = rules_with(*EVERY_BOX)
    printed = list(dict.fromkeys(re.findall(r'data-topic="(\w+)"', pack_page(rules, ""))))
    boxes = boxes_of(play(Match(rules, ("novice", "novice"), 1), 1).state)
    boxes |= {"Sol's ranks": "1r", "Luna's ranks": "1r", "Row 1,": "m..m.....", "bonus cell": "Sol"}
    goes_on = {
        "game over": "no",
        "range": "d1",
        "discard": "-",
        "round about": "5",
        "Active": "sol",
    }
    asked = [joined(rules, each)[1] for each in (boxes, boxes | goes_on)]
    for topics in asked:
        assert topics == sorted(topics, key=printed.index)
    assert {*asked[0], *asked[1]} == set(printed)


@pytest.fixture
def form(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def filled(rules, *options, names=NAMES):
        assert fce("sheet", *options, "-o", "form.xlsx").exit_code == 0
        book, game = load_workbook("form.xlsx"), read_log(bot_game(3, rules), "g").game
        rows = {row[0].value: row for row in book.active.iter_rows()}
        given = {"Date of the game": "14 March 2026", "Minutes played": "75"}
        boxes = [label for label in rows if label.endswith("name")]
        for label, text in (given | dict(zip(boxes, names, strict=False))).items():
            rows[label][1].value = text
        for number, within in groupby(steps(game), lambda step: step.state.round.number):
            moves, row = [step.move for step in within], rows[str(number)]
            assert {cell.number_format for cell in row} == {"@"}
            picks = "/".join(shorthand(it, rules) for it in moves if isinstance(it, Pick))
            row[1].value = picks + " x" * moves[0].cubes.count(-1)
            turns = (it for it in moves if not isinstance(it, Draw | Pick | Mark))
            for cell, move in zip(row[2:], turns, strict=False):
                cell.value = shorthand(move, rules) if isinstance(move, Make) else None
            row[-2].value = next(
                (letters([m.terrain], rules) for m in moves if type(m) is Mark), ""
            )
        book.save("form.xlsx")
        return replay(game).state

    return filled


@pytest.mark.parametrize("seats", [2, 3])
def test_the_workbook_is_read_back_with_no_warning(form, seats):
    settings = ("--set", "blocked=anywhere")
    played = form(rules_with(f"seats={seats}", settings[1]), *settings, f"--set=seats={seats}")
    result = fce("record", "g.yaml", "--from", "form.xlsx")
    assert (result.exit_code, result.stderr) == (0, "")
    log = load_log("g.yaml")
    assert (log.game.players, totals(replay(log.game).state)) == (NAMES[:seats], totals(played))
    assert (log.data["date"], log.data["minutes"]) == ("2026-03-14", 75)
    assert log.game.rules.settings["blocked"] == "anywhere"


def test_a_form_under_other_rules_than_its_own_gets_a_warning(form):
    form(rules_with(), "--set", "scoring.rank=2")
    result = fce("record", "g.yaml", "--rules", "standard", "--from", "form.xlsx")
    assert result.exit_code == 0 and "scoring.rank=2" in flat(result.stderr)


def test_a_sheets_columns_and_seats_can_be_typed_as_they_stand():
    played = play(Match(rules_with(), ("novice", "novice"), 1), 1).state
    boxes = {words: answer.replace("Luna", "second") for words, answer in boxes_of(played).items()}
    boxes["Sol's ranks"] = " ".join(str(count or "-") for count in played.dominion[0])
    boxes["Luna's cubes"] = ", ".join(map(str, played.supply[1]))
    state = joined(played.rules, boxes)[0].state
    assert (state.dominion, state.supply) == (played.dominion, played.supply)
    assert state.first_on == played.first_on


def test_a_form_that_was_moved_to_the_right(form):
    played = form(rules_with())
    book = load_workbook("form.xlsx")
    book.active.insert_cols(1)
    book.save("form.xlsx")
    assert fce("record", "g.yaml", "--from", "form.xlsx").stderr == ""
    assert totals(replay(load_log("g.yaml").game).state) == totals(played)


def test_names_in_another_order_than_the_forms_are_refused(form):
    form(rules_with("blocked=anywhere"), names=("Sol Jones", "Luna Smith"))
    result = fce("record", "g.yaml", "--players", "Luna", "Sol", "--from", "form.xlsx")
    assert result.exit_code == 2 and "first player" in flat(result.stderr)


def test_a_filled_form_outlives_a_new_blank_one(form, tmp_path):
    form(rules_with("blocked=anywhere"))
    filled = (tmp_path / "form.xlsx").read_bytes()
    assert fce("sheet", "--pack", "-o", "form.xlsx").exit_code == 2
    fce("sheet", "-o", "form.xlsx")
    assert filled in [file.read_bytes() for file in tmp_path.iterdir()]


@pytest.mark.parametrize("name", ["standard", "sky-fire"])
def test_the_form_has_rows_for_nearly_every_game(name):
    match = Match(built_in(name), ("planner", "planner"), 77)
    rows = form_pages(match.rules)[-1][-1]
    assert sum(play(match, number).state.round.number > rows for number in range(40)) <= 2


@pytest.mark.parametrize("rules", [built_in("sky-fire"), *map(random_rules, range(8))])
def test_every_example_on_the_form_is_legal(rules):
    moment, state = Moment.at_the_start(rules, NAMES[:2]), State(Position(rules))
    *rows, (mark, _) = cheatsheet(rules, on_form=True)
    assert moment.terrain(mark) in state.markable()
    makes = [read_entry(typed, moment).moves[0] for typed, _ in rows[2:]]
    assert makes and not any(check_make(state, make).weight()[0] for make in makes)

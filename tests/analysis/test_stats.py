"""Three tiny games, whose figures are worked out in the comments and not by the engine."""

import csv
import io
import json
from statistics import mean

import pytest

from fce_cli.analysis.summary import summarise
from fce_cli.analysis.tally import Tally
from fce_cli.logs.log import load_log
from tools.drivers.helpers import CASES, SAMPLES, bot_game, fce, flat, log_from

RULES = """
rules:
  map: F . * . . S R D M
  draft: [3, 3]
"""
# Round 1: Sol skips a Forest to the bonus cell: Forest 2 + bonus 2 = 4, against 0. Luna holds
#   only Rivers, which are walled in, so she has a forced pass.
# Round 2: Luna puts Swamps on E1 and D1. They are worth 1 + 1 + 2: 4 all. Sol's Desert then
#   replaces the River, so Desert is 2 and Swamp 3: Sol 6, Luna 3.
# Round 3: Sol's Forest fills the map, at 3: Sol 7. Luna has 3 + 2, as Sol has marked River and
#   she has lost one of her three River cubes. With 2 and 3 Plains, 7 cubes are left over.
FIRST = f"""
players: [Sol, Luna]
date: 2026-03-14
minutes: 30
meta: {{place: kitchen}}
notes: Short.
{RULES}
moves:
  - draw: f f f r r r
  - {{player: Sol, pick: f f f}}
  - {{player: Sol, make: f, cubes: 3, at: C1, note: A long way}}
  - draw: s s s d d d
  - {{player: Luna, pick: s s s}}
  - {{player: Luna, make: s, at: E1 D1}}
  - {{player: Sol, make: d, cubes: 3, at: G1}}
  - draw: f p p p p p x
  - {{player: Sol, pick: f p p}}
  - {{player: Sol, energy: r}}
  - adjust: {{supply: {{Luna: {{r: 2}}}}}}
  - {{player: Sol, make: f, at: B1}}
"""
# Round 1: Luna makes 2 Forests and takes the bonus cell: 3 + 2 = 5. Sol's one Swamp is 0.
# Round 2: Sol, Active, fills the map with a Swamp for 3 cubes, stopping short: 4 for Swamp, and an
#   award of 6: 10 to 5. Luna, the first player, loses. She has 3 cubes left, and Sol 2.
SECOND = f"""
players: [Luna, Sol]
date: 2026-04-02
meta: {{place: club}}
{RULES}
moves:
  - draw: f f f s s s
  - draft: {{Luna: f f f, Sol: s s s}}
  - {{player: Luna, make: f, at: B1 C1}}
  - {{player: Sol, make: s, at: E1, extra: Z9, allowed: testing}}
  - draw: s s s p p p
  - draft: {{Sol: s s s, Luna: p p p}}
  - {{player: Sol, award: 6}}
  - {{player: Sol, make: s, cubes: 3, at: D1, time: "0:50:00"}}
"""
# Only the map is tracked. Each takes one rank in Forest, so nobody scores it. Sol's bonus cell
# matches Luna's award: a draw at 2. E1 is a slip: a River that touches none.
THIRD = f"""
players: [Sol, Luna]
track: map
{RULES}
moves:
  - {{player: Sol, make: f, at: B1 C1}}
  - {{player: Luna, make: r, at: E1}}
  - {{player: Luna, make: f, cubes: 3, at: D1}}
  - {{player: Luna, award: 2}}
"""

# Each figure's value in each game that can give it.
WORKED_OUT = {
    "first_player_wins": [1, 0],
    "draws": [0, 0, 1],
    "blocked": [0, 0, 0],
    "comeback": [0, 1],
    "rounds": [3, 2],
    "minutes": [30, 50],
    "lead_changes": [0, 1],
    "settled": [1, 2],
    "high_score": [7, 10, 2],
    "low_score": [5, 5, 2],
    "margin": [2, 5, 0],
    "points.dominion": [8, 7, 0],
    "points.shapes": [0, 0, 0],
    "points.energy": [2, 0, 0],
    "points.bonus_cells": [2, 2, 2],
    "points.awards": [0, 6, 2],
    "share.dominion": [8 / 12, 7 / 15, 0],
    "share.energy": [2 / 12, 0, 0],
    "share.bonus_cells": [2 / 12, 2 / 15, 2 / 4],
    "share.awards": [0, 6 / 15, 2 / 4],
    "skips": [1, 0, 0],
    "overwrites": [1, 0, 0],
    "new_ranges": [0, 0, 0],
    "islands": [0, 0, 0],
    "round_regions": [0, 0, 0],
    "leftover_cubes": [7, 5],
    "forced_passes": [1, 0],
    "pick.forest": [1],
    "pick.plains": [(1 + 1 + 2 + 2 + 2) / 5],
    "pick.river": [2],
    "makes.forest": [2, 1, 2],
    "makes.mountain": [0, 0, 0],
    "size.forest": [1, 2, 1.5],
    "size.swamp": [2, 1],
    "value.forest": [3, 3, 4],
    "value.swamp": [3, 4, 2],
    "tied.forest": [0, 0, 1],
    "tied.mountain": [0, 0, 0],
    "holder_wins.forest": [1, 0],
    "holder_wins.swamp": [0, 1],
}


@pytest.fixture
def games(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in (("1", FIRST), ("2", SECOND), ("3", THIRD)):
        (tmp_path / f"{name}.yaml").write_text(text)
    return tmp_path


def stats(*arguments):
    return json.loads(fce("stats", *arguments, "--format", "json").stdout)


def test_every_figure(games):
    (group,) = stats(".")["groups"]
    assert (group["games"], group["moves"]) == (3, 24)
    assert (group["first_player_wins"], group["draws"]) == (1, 1)
    for key, values in WORKED_OUT.items():
        figure = group["figures"][key]
        assert (figure["n"], figure["value"]) == (len(values), pytest.approx(mean(values))), key
    assert group["figures"]["size.mountain"] is None
    records = [
        (each["name"], each["won"], each["lost"], each["drawn"]) for each in group["players"]
    ]
    assert records == [("Luna", 0, 2, 1), ("Sol", 2, 0, 1)]
    assert group["findings"] == [
        {"code": "extra-tile", "games": 1, "broken": 0, "allowed": 1},
        {"code": "not-adjacent", "games": 1, "broken": 1, "allowed": 0},
    ]


def test_shapes_ranges_and_blocked_games():
    facts = summarise(load_log(str(CASES / "rules" / "score-shapes.yaml"))).facts
    assert (facts["islands"], facts["round_regions"]) == (1, 1)
    assert summarise(load_log(str(CASES / "rules" / "end-blocked.yaml"))).facts["blocked"]
    makes = "".join(f"- {{player: A, make: m, at: {cell}}}\n" for cell in ("B1", "A1", "A3", "B3"))
    head = "players: [A, B]\ntrack: map\nrules: {grid: square, map: [..M, ..., ...]}\nmoves:\n"
    assert summarise(log_from(head + makes)).facts["new_ranges"] == 1


def test_a_paper_sheet_gives_nothing_by_round():
    figures = stats(SAMPLES / "paper-sheet.yaml")["groups"][0]["figures"]
    assert figures["margin"]["n"] == figures["leftover_cubes"]["n"] == 1
    assert [figures[key] for key in ("rounds", "comeback", "makes.river", "skips")] == [None] * 4


def test_rules_and_sources_are_never_pooled(games):
    (games / "4.yaml").write_text(THIRD.replace("Luna", "Bo") + "source: simulated")
    (games / "5.yaml").write_text(THIRD.replace("draft: [3, 3]", "draft: [3, 3]\n  turns: 2"))
    (games / "6.yaml").write_text(
        THIRD.replace("Luna", "Al").replace("draft:", "turns: 3\n  draft:")
    )
    assert sorted(group["games"] for group in stats(".")["groups"]) == [1, 1, 4]


def test_logs_left_out_are_named(games):
    (games / "copy.yaml").write_text(
        FIRST.replace("Short.", "Other notes.").replace("Sol, make", "SOL, make")
    )
    (games / "open.yaml").write_text("players: [A, B]" + RULES)
    (games / "stop.yaml").write_text(f"players: [A, B]{RULES}moves: [{{end: late}}]")
    (games / "torn.yaml").write_text("players: [A")
    assert stats(".")["left_out"] == {
        "stopped": ["stop.yaml"],
        "unfinished": ["open.yaml"],
        "unreadable": ["torn.yaml"],
        "duplicate": ["copy.yaml"],
        "fork": [],
    }
    result = fce("stats", ".")
    assert result.exit_code == 2
    assert all(f"{name}.yaml" in result.stdout for name in ("copy", "open", "stop", "torn"))
    assert "3 counted (3 full), and 1 stopped, 1 unfinished left out" in flat(result.stdout)
    assert stats(".", "--include-stopped")["groups"][0]["games"] == 4


@pytest.mark.parametrize(
    ("condition", "count"),
    [
        *(("place=Kitchen", 1), ("meta.place!=club", 2), ("players=luna", 3)),
        *(("players=Sol,Luna", 3), ("players=Bo", 0), ("ending=full", 3)),
        *(("date=2026-03", 1), ("date>=14 March 2026", 2), ("date>2026-03", 1)),
    ],
)
def test_where(games, condition, count):
    assert sum(group["games"] for group in stats(".", "--where", condition)["groups"]) == count


def test_by(games):
    groups = stats(".", "--by", "place")["groups"]
    assert [group["by"]["place"] for group in groups] == ["club", "kitchen", None]
    assert len(stats(".", "--by", "players")["groups"]) == 1
    assert '"place"' in fce("stats", ".", "--by", "palce").stderr


def test_notes_come_with_their_game_and_round(games):
    assert stats(".", "--notes")["notes"] == [
        {"file": "1.yaml", "move": 3, "round": 1, "text": "A long way"},
        {"file": "1.yaml", "move": None, "round": None, "text": "Short."},
    ]
    assert "1.yaml, round 1, move 3: A long way" in fce("stats", ".", "--notes").stdout


def test_csv_has_a_row_for_each_game(games):
    rows = list(csv.DictReader(io.StringIO(fce("stats", ".", "--format", "csv").stdout)))
    assert [(row["winner"], row["rounds"], row["meta.place"]) for row in rows] == [
        ("Sol", "3", "kitchen"),
        ("Sol", "2", "club"),
        ("", "", ""),
    ]


def test_few_games_claim_nothing_and_fit_one_screen(games):
    shown = fce("stats", ".").stdout
    assert "too few games to say whether going first matters" in flat(shown)
    assert len(shown.splitlines()) <= 24
    assert "Every game was a draw" in fce("stats", "3.yaml").stdout
    (games / "none").mkdir()
    assert fce("stats", "none").stdout == "There are no games to count.\n"


def test_merged_tallies_equal_one_tally():
    played = [summarise(log_from(bot_game(number))) for number in range(6)]
    whole, first, second = Tally(), Tally(), Tally()
    for number, game in enumerate(played):
        for tally in (whole, first if number < 2 else second):
            tally.add(game.facts, game.moves, game.players, game.winners)
            tally.add_findings(["pool"] * number, [])
    first.merge(second)
    assert (first.games, first.moves) == (whole.games, whole.moves)
    assert (first.records(), first.rules_broken()) == (whole.records(), whole.rules_broken())
    for key in played[0].facts:
        assert first.sums(key) == pytest.approx(whole.sums(key))

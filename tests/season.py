"""A made-up season: bots' games under three versions, with invented dates, names and comments."""

from datetime import date, timedelta
from random import Random

from fce_cli.bots.studies.simulation import Match, play
from fce_cli.logs.write import entry_of, log_text, new_head
from tools.drivers.helpers import rules_with

VERSIONS = (
    ("name=v1",),
    ("name=v2", "scoring.bonus_cell=4", "scoring.tie=first"),
    ("name=autumn", "scoring.bonus_cell=4", "scoring.tie=first", "end.rounds=12"),
)
COMMENTS = ("The last rounds drag.", "Ties felt unfair.\nNobody scored Mountain.", "Good length!")


def write_season(folder, games=(8, 10, 10), names=("Sol", "Luna", "Terra")):
    chance, day = Random(1), date(2026, 3, 1)
    for version, (settings, count) in enumerate(zip(VERSIONS, games, strict=True)):
        rules = rules_with(*settings)
        for number in range(count):
            day, players = day + timedelta(3), chance.sample(names, 2)
            moves = play(
                Match(rules, ("novice", "saver" if number == 2 else "novice"), version), number
            ).moves
            data = new_head(players, rules) | {"date": day.isoformat(), "minutes": len(moves) // 5}
            data |= {
                "meta": {"rating": 2 + version + chance.randint(-1, 1)},
                "source": "constructed",
            }
            data |= {"notes": COMMENTS[version]} if number % 3 == 0 else {}
            data["moves"] = [entry_of(move, rules, players) for move in moves]
            if number % 4 == 1:
                data["moves"].insert(
                    1, {"player": players[0], "energy": "river", "note": "Is it now?"}
                )
            (folder / f"{day}.yaml").write_text(log_text(data), "utf-8")
    return folder

"""Whatever happens to the pages or the server, the log holds each tapped cube and cell once."""

import re
from collections import Counter
from functools import lru_cache
from pathlib import Path
from random import Random

import pytest
from hypothesis import settings

from fce_cli.game.play.round import Task
from fce_cli.game.table import moves
from fce_cli.logs.log import read_log
from fce_cli.recorder.web import saving
from fce_cli.recorder.web.page import Page
from fce_cli.recorder.web.shapes import Field, as_json, parts
from fce_cli.recorder.web.table import Receipt, Table
from fce_cli.recorder.web.view import View
from fce_cli.rulesets.loading import built_in
from tools.drivers.hands import Hand, table_of
from tools.drivers.helpers import rules_with

# Their labels say that they take something out of the log, or change it.
ON_PURPOSE = {"back", "cancel", "drop", "lift", "unknown", "undo", "redo", "remove", "join"}
ON_PURPOSE |= {"repair", "dispute", "rematch", "put-back", "remove-cube", "last-game"}
TYPED = ("3", "1", "-2", "", "fun", "r c4", "<b>é", "Sol")
WEIGHTS = {"record": 4, "cube": 2, "pick": 6, "pass": 3, "more": 2, "close": 0.7, "word": 0.1}
WEIGHTS |= {"open:Moves": 12, "remove": 3, "correct": 3, "save": 4, "done": 3, "drop": 2}
WEIGHTS |= {"open:End the game": 0.3, "open:Concede": 0.2, "open:Hint": 0.2, "about": 0.2}
WEIGHTS |= {"rematch": 5, "score": 0.2, "seat": 0.2, "missed": 0.3, "see": 0.02, "place": 0.2}


class BrokenPromise(AssertionError):
    pass


def promise(is_kept, *about):
    if not is_kept:
        raise BrokenPromise(*about)


def held_by(log):
    """Each cell of a Make and each cube of a draft, as a move or in the words of a missed entry."""
    rules, found = log.game.rules, Counter()
    titles = "|".join([*(kind.title for kind in rules.terrains), "Restore"])
    for move in log.game.moves:
        if isinstance(move, moves.Make):
            found.update(filter(None, (*move.at, move.extra, *move.erased)))
        elif isinstance(move, moves.Draw):
            found.update(map(rules.cube_title, move.cubes))
        elif not isinstance(move, moves.Missed) or re.match("In place|Before|Adj|Count", move.text):
            continue
        elif move.text.startswith("Tapped"):
            found.update(re.findall(rf"\b[A-Z][0-9]+\b|(?:{titles})(?= cube\b(?!s))", move.text))
        elif re.search(" makes |erasing", move.text):
            found.update(re.findall(r"\b[A-Z][0-9]+\b", move.text))
        elif " uses " not in move.text:
            for count, title in re.findall(rf"(?:([0-9]+) )?({titles})", move.text):
                found[title] += int(count or 1)
    return found


@lru_cache(maxsize=8)
def held_in(text):
    return held_by(read_log(text, "g.yaml"))


class Evening:
    """Two tabs at one game. It knows what was tapped, and judges by the file alone."""

    def __init__(self, path, seed, **game):
        self.chance, self.game, self.seen = Random(seed), game, Counter()
        self.path, self.at_table = Path(path), not game.get("is_playing")
        self.table = table_of(path, **game)
        self.hands = [Hand(self.table), Hand(self.table)]
        self.queues = [None, None]  # of a tab that is offline
        self.shown_from = [self.text()] * 2
        self.delivered = []  # the key of every tap that entered something

    def text(self):
        self.path = Path(self.table.host.session.recording.log.file)
        return self.path, self.path.read_text("utf-8")

    def held(self):
        return held_in(self.text()[1])

    def go_on(self, times):
        mishaps = (self.kill_server, self.edit, self.reload, self.close, self.go_offline, self.look)
        at = 0
        for _ in range(times):
            at ^= self.chance.random() < 0.1
            if self.chance.random() > 0.15:
                self.tap(at)
                continue
            (mishap,) = self.chance.choices(mishaps, (1, 1, 2, 2, 2, 7))
            before = self.held()
            mishap(at)
            self.seen[mishap.__name__] += 1
            promise(self.held() == before or not self.at_table, "lost by", mishap.__name__)
        return self.seen

    def kill_server(self, at):
        self.table = table_of(self.path, **self.game)
        self.close(0), self.close(1)

    def edit(self, at):
        path, text = self.text()
        path.write_text(text.replace("\nmoves:\n", "\nmoves:\n  - {note: by hand}\n"), "utf-8")

    def reload(self, at):
        if self.queues[at] is None:
            self.hands[at] = Hand(self.table, self.hands[at].name)
            self.shown_from[at] = self.text()

    def close(self, at):
        """Its waiting taps go with it. A new tab shows what the other one does."""
        self.hands[at], self.queues[at] = Hand(self.table), None
        self.shown_from[at], other = self.text(), self.hands[1 - at]
        if other.table is self.table and self.queues[1 - at] is None:
            self.look(1 - at)
            same = other.tapping.is_looking() or other.begun == self.hands[at].begun
            promise(same, "the tabs differ", other.begun)

    def go_offline(self, at):
        self.queues[at] = self.queues[at] or []

    def look(self, at):
        if self.queues[at] is None:
            as_json(self.hands[at].look().screen)
            self.shown_from[at] = self.text()

    def choose(self, hand):
        controls = list(hand.shown().values())
        signs = hand.screen.board.board["signs"]
        lit = {it for sign in ("legal", "paid", "extra", "erasable") for it in signs.get(sign, ())}

        def weight(control):
            kind, _, name = control.key.partition(":")
            if kind in ("cell", "paint"):
                return 25 / len(lit) if name in lit else 0.02
            if kind == "make" and control.label == "0":
                return 0.1
            return WEIGHTS.get(control.key, WEIGHTS.get(kind, 1))

        return self.chance.choices(controls, list(map(weight, controls)))[0]

    def tap(self, at):
        hand, chance = self.hands[at], self.chance
        fields = [it for it in parts(hand.screen.sheet, Field) if chance.random() < 0.7]
        entered = {it.name: chance.choice(it.choices or TYPED) for it in fields}
        queue = [*(self.queues[at] or ()), hand.touch(self.choose(hand).key, **entered)]
        if self.queues[at] is not None and chance.random() < 0.75:
            self.queues[at] = queue
            return
        self.queues[at] = None
        while queue and self.deliver(at, queue[0], queue[1:]):
            queue = [each._replace(seen=hand.receipt.after) for each in queue[1:]]

    def entered_by(self, taps):
        titles = {it.letter: it.title for it in self.hands[0].log.game.rules.terrains}
        found = Counter()
        for tap in taps:
            kind, _, name = tap.key.partition(":")
            if tap.enters and kind in ("cell", "again", "lift", "paint"):
                found[name] += 1
            elif tap.enters and kind == "cube":
                found[titles.get(name, "Restore")] += 1
        return found

    def deliver(self, at, tap, behind):
        hand, text, before = self.hands[at], self.text(), self.held()
        is_stale, page = text != self.shown_from[at], self.table.look(hand.name)
        asked = page.tapping.asking and page.last_tap
        control, is_free = page.screen.controls.get(tap.key), self.changes_freely(page, tap)
        hand.send(tap, *behind)
        after, receipt = self.text(), hand.receipt
        self.shown_from[at] = after
        self.seen.update(taps=1, stale=is_stale, changes=after != text)
        if self.chance.random() < 0.1:
            promise(hand.send(tap, *behind) and self.text() == after, "a resend was done twice")
        if receipt.done and after != text:
            promise(
                control.any_time or tap.entered or not is_stale, "a stale tap was taken", tap.key
            )
        if after[0] != text[0] or (receipt.done and is_free):
            return receipt.done
        lost, gained = before - self.held(), self.held() - before
        promise(not lost, "lost by", tap.key, lost)
        if not receipt.done:
            self.check_late([tap, *behind], gained, receipt, asked)
        elif wanted := self.entered_by([tap]) if control.enters and not hand.tapping.asking else {}:
            promise(gained == wanted, "lost, or there twice", tap.key, gained)
            self.seen["entered"] += 1
        self.delivered += [tap.key] * bool(receipt.done and tap.enters)
        if receipt.done and "@" in tap.key and after != text:
            hand.send(tap._replace(id=f"{tap.id} again", seen=hand.serial, enters=""))
            self.seen["repeats"] += 1
            promise(self.text() == after, "a double tap did two things", tap.key)
        return receipt.done

    def changes_freely(self, page, tap):
        """Whether the screen says that this tap may change or remove what is there."""
        kind, _, name = tap.key.partition(":")
        state, signs = self.table.host.session.recording.state, page.screen.board.board["signs"]
        moves_tile = kind == "cell" and name in signs.get("other", ())
        is_pick = (
            kind in ("cube", "as-played") and state.due().task is Task.PICK
        )  # its cube was drawn before
        is_full = kind == "cell" and len(getattr(page.tapping.begun, "cells", ())) == 7
        cubes = [cube for row in page.screen.draft for cube in row.cells]
        replaces = kind == "cube" and any(cube.look == "chosen" for cube in cubes)
        corrects = (
            replaces or page.tapping.past or page.tapping.painting or "Type a move" in tap.key
        )
        return (
            kind in ON_PURPOSE or moves_tile or is_pick or is_full or corrects or not self.at_table
        )

    def check_late(self, taps, gained, receipt, asked):
        # Another tab may have entered the same move, which is then there once.
        taps = [tap for tap in taps if tap.enters]
        again = self.entered_by(tap for tap in taps if tap.key in self.delivered[-30:])
        if not (wanted := self.entered_by(taps)):
            return
        if taps[0].file != str(self.path):  # they stay on the screen, since their game is over
            promise(not receipt.logged, "they were said to be in the log")
        else:
            promise(wanted - again <= gained, "late taps were lost", gained, wanted)
            promise(asked or gained <= wanted, "late taps are there twice", gained, wanted)
            self.seen["late"] += bool(gained)


pytestmark = pytest.mark.usefixtures("no_review")


STEPS = settings().max_examples * 7  # so the thorough profile plays on for much longer
GAMES = {
    "standard": {},
    "sky-fire": {"rules": built_in("sky-fire")},
    "erasing": {"rules": rules_with("sacrifice=map", "draft=[2,2]", "turns=2")},
    "exchanges": {"rules": rules_with("exchanges={Trade: {pay: 1, cubes: 1}, Gift: {points: 1}}")},
    "map-only": {"map_only": True},
    "three": {"players": ("Sol", "Luna", "Terra")},
    "four": {"players": ("Sol", "Luna", "Terra", "Nova")},
    "a-bot": {
        "is_playing": True,
        "players": ("You", "novice"),
        "rules": rules_with("end.rounds=5"),
    },
    "two-people": {"is_playing": True},
}


@pytest.mark.parametrize("game", GAMES)
def test_the_promise_holds(tmp_path, game):
    evening = Evening(tmp_path / "g.yaml", game, **GAMES[game])
    met = ["changes", "stale", "kill_server", "edit", "close", "reload", "go_offline"]
    met += ["entered", "late"] if evening.at_table else []
    for _ in range(4):  # a rare mishap may need a longer evening
        seen = evening.go_on(STEPS)
        if all(seen[each] for each in met):
            break
    assert all(seen[each] for each in met), seen


def last_move_is_only_tapped(monkeypatch):
    monkeypatch.setattr(saving, "_saved", lambda host, view: view.tapping)


def late_taps_are_dropped(monkeypatch):
    monkeypatch.setattr(Table, "_miss", lambda *_: Receipt(done=False))


def double_tap(monkeypatch):
    monkeypatch.setattr(View, "stamp", "@0.0")


def stale_sheet(monkeypatch):
    monkeypatch.setattr(Page, "turn_to", lambda self, t, v: vars(self).update(tapping=t, version=v))


@pytest.mark.parametrize(
    ("fault", "caught"),
    [
        (last_move_is_only_tapped, "lost"),
        (late_taps_are_dropped, "late taps"),
        (double_tap, "double tap"),
        (stale_sheet, "stale"),
    ],
)
def test_a_fault_that_is_put_back_is_caught(tmp_path, monkeypatch, fault, caught):
    fault(monkeypatch)
    with pytest.raises(BrokenPromise, match=caught):
        Evening(tmp_path / "g.yaml", 1).go_on(2000)

"""The log changes only as the screen said, and nothing entered is dropped without a word."""

from collections import Counter
from pathlib import Path
from random import Random

import pytest

from fce_cli.game.table import moves
from fce_cli.recorder.web.page import Page
from fce_cli.recorder.web.pending import Pending
from fce_cli.recorder.web.shapes import Field, as_json, parts
from fce_cli.recorder.web.tapping import Does, Making
from fce_cli.recorder.web.view import View
from fce_cli.rulesets.loading import built_in
from fce_cli.views.game.story import told
from tests.helpers import rules_with
from tests.recorder.hands import Hand, table_of, words_on

# Their labels say that they give up what was tapped.
GIVING_UP = {"back", "cancel", "drop", "lift", "unknown", "by", "put-back"}
TYPED = ("3", "1", "-2", "", "fun", "r c4", "<b>é", "D7", "Sol")
WEIGHTS = {
    "record": 6,
    "cube": 2,
    "pick": 6,
    "make": 1,
    "pass": 4,
    "more": 3,
    "close": 0.7,
    "word": 0.1,
}
WEIGHTS |= {
    "open:Moves": 12,
    "remove": 3,
    "correct": 3,
    "save": 4,
    "done": 3,
    "drop": 2,
    "undo": 1.5,
}
WEIGHTS |= {
    "open:End the game": 0.3,
    "open:Concede": 0.2,
    "open:Hint": 0.2,
    "rematch": 5,
    "about": 0.2,
}


class BrokenPromise(AssertionError):
    pass


def promise(is_kept, *about):
    if not is_kept:
        raise BrokenPromise(*about)


def what_is_begun(tapping):
    begun = tapping.begun
    return (
        type(begun),
        isinstance(begun, Making) and (begun.player, begun.terrain),
        bool(tapping.painting),
    )


class Evening:
    """Two pages at one game. It judges by what each was shown, and by the file."""

    def __init__(self, path, seed, **game):
        self.chance, self.game, self.seen = Random(seed), game, Counter()
        self.start(path)

    def start(self, path):
        self.table = table_of(path, **self.game)
        self.hands = [Hand(self.table), Hand(self.table)]
        self.shown_from = [self.file()] * 2

    def file(self):
        path = Path(self.table.host.session.recording.log.file)
        return path, path.read_text("utf-8")

    def steps(self):
        self.table.host.version()
        return list(self.table.host.session.recording.steps)

    def go_on(self, times):
        at = 0
        for _ in range(times):
            luck = self.chance.random()
            at ^= self.chance.random() < 0.12
            if luck < 0.004:
                self.restart()
            elif luck < 0.015:
                self.edit()
            elif luck < 0.03:
                self.receive(at, self.table.open(self.hands[at].name))
            elif luck < 0.1:
                self.receive(at, self.table.look(self.hands[at].name))
            else:
                self.tap(at)
        return self.seen

    def restart(self):
        for at, hand in enumerate(self.hands):
            self.receive(at, self.table.look(hand.name))
        said = " ".join(self.table.on_leaving())
        promise(all(hand.screen.unsaved in said for hand in self.hands), "lost at a restart")
        self.seen["restarts"] += 1
        self.start(self.file()[0])

    def edit(self):
        path, text = self.file()
        if "\nmoves:\n" in text:
            path.write_text(text.replace("\nmoves:\n", "\nmoves:\n  - {note: by hand}\n"), "utf-8")
            self.seen["edits"] += 1
            self.table.host.version()

    def choose(self, hand):
        controls = list(hand.shown().values())
        signs = hand.screen.board.board["signs"]
        lit = {
            name for sign in ("legal", "paid", "extra", "erasable") for name in signs.get(sign, ())
        }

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
        control, name = self.choose(hand), str(chance.random())
        fields = [it for it in parts(hand.screen.sheet, Field) if chance.random() < 0.7]
        entered = {it.name: chance.choice(it.choices or TYPED) for it in fields}
        before, steps, log = self.file(), self.steps(), self.table.host.session.recording.log
        page = hand.send(control.key, entered, name)
        after = self.file()
        self.seen["taps"] += 1
        self.seen["stale"] += before != self.shown_from[at]
        if after != before:
            self.seen["changes"] += 1
            promise(control.changes() or entered, "it was drawn to change nothing", control.key)
            promise(control.any_time or before == self.shown_from[at], "stale", control.key)
            if after[0] == before[0]:
                self.as_said(hand, control, steps, log)
        if chance.random() < 0.1:
            page = hand.send(control.key, entered, name)
            promise(self.file() == after, "a lost answer was done twice", control.key)
        gave_up = page.receipt.done and control.key.split(":")[0] in GIVING_UP
        corrected = (
            page.receipt.done and hand.tapping.past and control.changes()
        )  # maybe to the same
        self.receive(at, page, is_settled=after != before or gave_up or corrected)
        if after != before and chance.random() < 0.3:
            self.receive(at, hand.send(control.key, entered, name + "again"))
            self.seen["repeats"] += 1
            promise(self.file() == after, "a double tap did two things", control.key)

    def as_said(self, hand, control, before, log):
        now, kind = self.steps(), control.key.split(":")[0]
        gone, come = (
            Counter(repr(it.move) for it in a) - Counter(repr(it.move) for it in b)
            for a, b in ((before, now), (now, before))
        )
        if kind == "remove":
            was_shown = [repr(step.move) for step in before if told(step, log) in hand.words]
            promise(gone.total() == 1 and next(iter(gone)) in was_shown, "another was removed")
            self.seen["removed"] += 1
        elif kind not in ("undo", "redo", "repair", "dispute", "swap", "save"):
            promise(hand.tapping.past or not gone, "it replaced a move", control.key)
            own = (
                it.move for it in now if isinstance(it.move, moves.Make) and repr(it.move) in come
            )
            for make in own if not self.game.get("on_screen") else ():
                promise(all(cell in hand.words for cell in make.at), "that was not shown", make)
                self.seen["makes"] += 1

    def receive(self, at, page, is_settled=False):
        hand = self.hands[at]
        was, had = what_is_begun(hand.tapping), hand.screen.unsaved
        as_json(page.screen)
        if (
            had
            and not is_settled
            and (what_is_begun(page.tapping) != was or not page.screen.unsaved)
        ):
            promise(had in words_on(page.screen), "dropped without a word", had)
            self.seen["told"] += 1
        hand.see(page)
        self.shown_from[at] = self.file()


pytestmark = pytest.mark.usefixtures("no_review")


GAMES = {
    "standard": {},
    "sky-fire": {"rules": built_in("sky-fire")},
    "erasing": {"rules": rules_with("sacrifice=map", "draft=[2,2]", "turns=2")},
    "exchanges": {"rules": rules_with("exchanges={Trade: {pay: 1, cubes: 1}, Gift: {points: 1}}")},
    "map-only": {"map_only": True},
    "a-bot": {"on_screen": True, "players": ("You", "novice"), "rules": rules_with("end.rounds=5")},
    "four": {"players": ("Sol", "Luna", "Terra", "Mars")},
    "two-people": {"on_screen": True},
}


@pytest.mark.parametrize("game", GAMES)
def test_the_promise_holds(tmp_path, game):
    seen = Evening(tmp_path / "g.yaml", game, **GAMES[game]).go_on(700)
    assert seen["taps"] > 580
    assert min(seen[each] for each in ("changes", "stale", "repeats", "edits")) >= 2, seen


def dropped_move(monkeypatch):
    monkeypatch.setattr(Pending, "then", lambda self, then: Does(then))


def double_tap(monkeypatch):
    monkeypatch.setattr(View, "stamp", "")


def stale_sheet(monkeypatch):
    monkeypatch.setattr(Page, "carried_to", lambda self, version: self.tapping)
    monkeypatch.setattr(Page, "turn_to", lambda self, t, v: vars(self).update(tapping=t, version=v))


@pytest.mark.parametrize(
    ("fault", "caught"),
    [(dropped_move, "dropped"), (double_tap, "double tap"), (stale_sheet, "stale|removed")],
)
def test_a_fault_that_is_put_back_is_caught(tmp_path, monkeypatch, fault, caught):
    fault(monkeypatch)
    with pytest.raises(BrokenPromise, match=caught):
        Evening(tmp_path / "g.yaml", 1).go_on(2000)

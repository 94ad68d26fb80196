"""Check each move, then apply it as played."""

from collections import Counter
from dataclasses import replace

from fce_cli.english import counted, does, listing
from fce_cli.game.deeds.deed import Deed
from fce_cli.game.deeds.every import Decided, Move, Play
from fce_cli.game.play.endings import Ending
from fce_cli.game.play.state import State
from fce_cli.game.play.turns import duty
from fce_cli.game.referee.findings import Finding
from fce_cli.game.referee.make_findings import make_findings
from fce_cli.game.rules.ruleset import RESTORE
from fce_cli.game.table.make_check import check_make
from fce_cli.game.table.moves import Draft, Draw, Make, Mark, Pass, Pick, UnknownDraw
from fce_cli.game.table.partial_make import PLENTY


class Referee:
    def __init__(self, state: State, players: tuple[str, ...]) -> None:
        self.state = state
        self.players = players
        self._settled: set[str] = set()  # codes that will not be given again this round
        self._played_on = False  # past the game's end
        self._found: list[Finding] = []

    def copy(self) -> "Referee":
        twin = Referee(self.state.copy(), self.players)
        twin._settled, twin._played_on = set(self._settled), self._played_on
        return twin

    def play(self, move: Move) -> list[Finding]:
        state = self.state
        self._found = []
        if not isinstance(move, Play):
            state.apply(move)
            return []
        starts_round = not state.round.drafting and state.lacks_draw(move)
        if starts_round or isinstance(move, (Draw, UnknownDraw)):
            state.close_round()
        ending = state.ending
        if isinstance(move, (Draw, UnknownDraw)):
            self._next_round()
            if isinstance(move, Draw):
                self._check_draw(move)
            else:
                self._leave_picks_unchecked()
            state.lay_out(move)
        else:
            if starts_round:
                self._start_without_draw()
            state.apply(self._check(move))
        if not ending:
            return self._found
        if self._played_on:
            return []
        self._played_on = True
        return [self._after(ending)]

    def _after(self, ending: Ending) -> Finding:
        what = "play goes on after the game's end"
        if self.state.conceder is None:
            rule = f"The game was over, with no more turns and no mark. {ending.told}"
            return Finding("after-end", what, rule, True, key="end.when" if ending.reached else "")
        rule = (
            f"{self.players[self.state.conceder]} conceded, and a concession ends the game for "
            'everybody. To hand that seat to somebody else, "undo" it and "rename" the player.'
        )
        return Finding("after-end", what, rule, True)

    def _check(self, move: Decided | Draft) -> Move:
        """Returns the move as it is to be applied."""
        if isinstance(move, Pick):
            self._check_pick(move)
        elif isinstance(move, Make):
            self._check_turn(move.player)
            if self.state.rules.pressing_terrains:
                self._check_pressed(move)
            return self._check_make(move)
        elif isinstance(move, Pass):
            self._check_turn(move.player)
            if self.state.bound(move.player):
                later = self.state.round.turns[move.player]
                self._check_duties([move.player], "passes" if later else "passes the first turn")
        elif isinstance(move, Mark):
            self._check_mark(move)
        elif isinstance(move, Draft):
            self._check_draft(move)
        else:
            self._check_deed(move)
        return move

    def _report(
        self, code: str, what: str, rule: str, assumed: bool = False, key: str = ""
    ) -> None:
        """Report a finding of cubes or turns, which a log that does not follow them cannot have."""
        if self.state.follows_cubes() and code not in self._settled:
            self._found.append(Finding(code, what, rule, assumed, key=key))
        if code in ("draft-order", "not-on-offer", "turn-order"):
            self._settled.add(code)

    def _leave_picks_unchecked(self) -> None:
        self._settled |= {"draft-order", "not-on-offer"}

    def _next_round(self) -> None:
        state, round_ = self.state, self.state.round
        if round_.number:
            self._close_draft()
            if bound := list(filter(state.bound, round_.seating.seats)):
                self._check_duties(bound, f"still owed a Make at the end of round {round_.number}")
            if state.owes_mark():
                active, marks = self.players[round_.active], counted(round_.marks_due, "mark")
                rule = f"That was a Restore round, so {active} owed {marks}."
                has = (
                    f"only {counted(round_.marked, 'mark')}" if round_.marked else "no Energy mark"
                )
                self._report("energy-missing", f"round {round_.number} has {has}", rule)
        state.next_round()
        self._settled = set()

    def _start_without_draw(self) -> None:
        self._next_round()
        self._report("draw-missing", "this round has no draw", "A round starts with its draw.")
        self._leave_picks_unchecked()

    def _check_draw(self, move: Draw) -> None:
        rules, pouch = self.state.rules, self.state.pouch()
        size = min(sum(rules.draft), sum(pouch))
        count = len(move.cubes) - move.cubes.count(RESTORE)
        if count != size:
            short = size < sum(rules.draft)
            rule = f"It should have {size}" + (", all that the pouch held." if short else ".")
            what = f"the draw has {counted(count, 'terrain cube')}"
            self._report("draw-count", what, rule, short)
            self._leave_picks_unchecked()
        held = dict(enumerate(pouch)) | {RESTORE: rules.restore_cubes}
        over = sorted(cube for cube in set(move.cubes) if move.cubes.count(cube) > held[cube])
        if over:
            drawn = listing(f"{move.cubes.count(cube)} {rules.cube_title(cube)}" for cube in over)
            had = listing(f"{held[cube]} {rules.cube_title(cube)}" for cube in over)
            self._report("not-in-pouch", f"the draw has {drawn}", f"The pouch held only {had}.")

    def _check_pick(self, move: Pick) -> None:
        state, round_, draft = self.state, self.state.round, self.state.rules.draft
        who, size = self.players[move.player], len(move.cubes)
        if not round_.picks and move.player != round_.active:
            rule = (
                f"{does(self.players[round_.active], 'be')} Active in this round, and picks first."
            )
            self._report("active-player", f"{does(who, 'pick')} first", rule)
        if round_.picks >= len(draft):
            self._report("draft-order", f"{does(who, 'pick')} again", "The round's draft was over.")
        else:
            picker = round_.picker() if round_.picks else move.player
            if picker != move.player or size not in (draft[round_.picks], state.round.pick_size):
                due = counted(state.round.pick_size, "cube")
                rule = f"It was for {self.players[picker]} to pick {due}."
                self._report("draft-order", f"{does(who, 'pick')} {counted(size, 'cube')}", rule)
        self._check_on_offer(f"{does(who, 'pick')}", move.cubes)

    def _check_draft(self, move: Draft) -> None:
        round_ = self.state.round
        shares, left = [0] * len(self.players), len(round_.offer)
        for number, size in enumerate(self.state.rules.draft):
            shares[round_.seating.picker(round_.active, number)] += min(size, left)
            left -= min(size, left)
        taken = [len(share) for share in move.shares]
        if round_.picks:
            rule = "A draft stands for all of a round's picks."
            self._report("draft-order", "a draft follows other picks", rule)
        elif taken != shares:
            each = zip(self.players, taken, strict=True)
            what = listing(f"{does(name, 'take')} {counted(count, 'cube')}" for name, count in each)
            self._report("draft-order", what, f"Their shares were {listing(map(str, shares))}.")
        self._check_on_offer("the draft takes", sum(move.shares, ()))

    def _check_on_offer(self, taking: str, cubes: tuple[int, ...]) -> None:
        offer, title = self.state.round.offer, self.state.rules.cube_title
        for cube in set(cubes):
            if cubes.count(cube) > offer.count(cube):
                lacking = listing(map(title, Counter(cubes) - Counter(offer)))
                rule = f"On offer: {listing(map(title, offer))}."
                self._report("not-on-offer", f"{taking} {lacking} that is not on the table", rule)
                return

    def _close_draft(self) -> None:
        state = self.state
        if state.round.offer and state.round.pick_size and not state.last_pick():
            picker, due = self.players[state.round.picker()], counted(state.round.pick_size, "cube")
            rule = f"It was for {picker} to pick {due}."
            self._report("draft-order", "play goes on with picks missing", rule)
        state.close_draft()

    def _check_turn(self, player: int) -> None:
        state, round_ = self.state, self.state.round
        if round_.drafting:
            self._close_draft()
        skipped = (
            () if player == round_.next_seat else round_.seating.between(round_.next_seat, player)
        )
        bound = next(filter(state.bound, skipped), None) if skipped else None
        if bound is not None and (owed := duty(state, round_, bound)):
            rule = (
                f"Turns go round the table, and {self.players[bound]} could not pass. {owed.rule}"
            )
            self._report(
                "turn-order", f"{does(self.players[player], 'move')} out of turn", rule, True
            )
        elif round_.turns[player] >= state.rules.turns:
            rule = f"Each player has {counted(state.rules.turns, 'turn')} in a round."
            if state.rules.pass_ends_round:
                rule += " A pass gives up the rest of them."
            self._report(
                "turn-order",
                f"{does(self.players[player], 'have')} no turn left",
                rule,
                key="passing" if state.rules.pass_ends_round else "",
            )

    def _check_pressed(self, move: Make) -> None:
        owed = duty(self.state, self.state.round, move.player)
        if owed and owed.terrains and move.terrain not in owed.terrains:
            self._check_duties([move.player], f"makes {self.state.rules.cube_title(move.terrain)}")

    def _check_duties(self, players: list[int], did: str) -> None:
        state = self.state
        duties = {player: duty(state, state.round, player) for player in players}
        owing = {player: owed.rule for player, owed in duties.items() if owed}
        if owing and "turn-order" not in self._settled:
            who = listing(self.players[player] for player in owing)
            self._report("must-make", f"{who} {did}", " ".join(dict.fromkeys(owing.values())))

    def _check_make(self, move: Make) -> Make:
        state, who = self.state, self.players[move.player]
        held = state.supply[move.player][move.terrain]
        checked = check_make(state, move, held if self.state.follows_cubes() else PLENTY)
        if checked.making.lacks_cubes():
            title = state.rules.terrains[move.terrain].title
            spent = counted(checked.making.cubes, f"{title} cube")
            what = f"{does(who, 'spend')} {spent}, with {held} in supply"
            supply = listing(
                f"{cubes} {state.rules.cube_title(cube)}"
                for cube, cubes in enumerate(state.supply[move.player])
                if cubes
            )
            self._report("not-in-supply", what, f"A Make is paid from the supply: {supply}.")
        self._found += make_findings(who, state, move, checked)
        return move if checked.order == move.at else replace(move, at=checked.order)

    def _check_deed(self, move: Deed) -> None:
        """It gets one finding at most with each code."""
        state, title = self.state, move.title(self.state.rules)
        self._check_turn(move.player)
        self._check_duties([move.player], f"chose {title}")
        did, codes = f"{does(self.players[move.player], move.verb)} {title}", set()
        for what, rule, lacks_cubes in move.faults(state, self.players):
            code = "not-in-supply" if lacks_cubes else move.key
            if code not in codes and (state.follows_cubes() or not lacks_cubes):
                self._found.append(Finding(code, f"{did} {what}", rule))
            codes.add(code)

    def _check_mark(self, move: Mark) -> None:
        round_, what = self.state.round, f"{does(self.players[move.player], 'mark')} a terrain"
        due, kind = max(1, round_.marks_due), self.state.rules.terrains[move.terrain]
        if move.terrain not in self.state.markable():
            why = "is already marked" if kind.markable else "is never marked"
            others = map(self.state.rules.cube_title, self.state.markable())
            rule = f"Under these rules, {kind.title} {why}. Open to a mark: {listing(others)}."
            what_marked = f"{does(self.players[move.player], 'mark')} {kind.title}"
            self._found.append(
                Finding(
                    "energy-terrain",
                    what_marked,
                    rule,
                    key="marking.repeats" if kind.markable else "",
                )
            )
        if round_.marked >= due:
            rule = f"This round has {counted(due, 'mark')} at most."
            self._report("energy-unearned", f"{what} again", rule, True, "marking.per")
        elif round_.drawn and not round_.restore:
            rule = "A mark needs a Restore cube, and none came out."
            self._report("energy-unearned", f"{what} with no Restore", rule)
        elif move.player != round_.active:
            rule = f"The mark belongs to the Active Player, {self.players[round_.active]}."
            self._report("energy-unearned", what, rule)

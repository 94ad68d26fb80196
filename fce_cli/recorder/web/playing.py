"""The table while moves are being tapped in, whether it is a record or a game on screen."""

from collections.abc import Iterator
from dataclasses import replace

from fce_cli.game.play.actions import turn_options
from fce_cli.game.play.round import Task
from fce_cli.game.play.turns import duty
from fce_cli.game.rules.grid import Cells, union
from fce_cli.game.rules.ruleset import RESTORE
from fce_cli.game.table.moves import End, Mark, Pass
from fce_cli.recorder import requests
from fce_cli.recorder.web import history, lookup, news
from fce_cli.recorder.web.deeds import deed_chips
from fce_cli.recorder.web.drafts import TappedDraft
from fce_cli.recorder.web.makes import TappedMake
from fce_cli.recorder.web.menu import menu
from fce_cli.recorder.web.pending import Pending
from fce_cli.recorder.web.questions import draft_options, make_options, which_mark
from fce_cli.recorder.web.result import result
from fce_cli.recorder.web.rows import Button, seat_rows, terrain_row
from fce_cli.recorder.web.shapes import Board, ButtonRow, Control, Screen, Text
from fce_cli.recorder.web.tapping import FIX, LOOK, Chosen, Drafting, Effect, Making, Opened
from fce_cli.recorder.web.view import View, meaning
from fce_cli.views.game.map_svg import board_data
from fce_cli.views.game.position import due_in_words, tiles_placed
from fce_cli.views.game.story import action, told

_RECENT = 12  # moves


class Playing:
    def __init__(self, view: View) -> None:
        self.view, self.state, self.pending = view, view.state, Pending(view)
        self.past, self.due = view.tapping.past, view.state.due()
        self.news = [] if self.past else news.since_last_choice(view)
        self.is_idle = bool(self.past and self.past.how == LOOK) or (
            view.is_playing and (bool(self.state.ending) or self.due.player in view.log.bots)
        )

    def screen(self) -> Screen:
        view, says = self.view, list(self._says())
        said = (*map(view.plain, view.tapping.notices), *says)
        return Screen(
            title=self._title(),
            board=self._board(),
            says=says,
            says_all=Control("all", "Read on", view.opens(lookup.all_said, said, self.news), "all"),
            chips=[
                *self._chips(),
                *([] if self.is_idle or self.pending.draft else deed_chips(view)),
            ],
            rows=[*seat_rows(view, self.state, self._seat, self._supply), self._terrains()],
            bar=self._correction_bar() if self.past else self._bar(),
            recent=[
                view.plain(told(step, view.log), "bad" if step.findings else "")
                for step in view.recording.steps[: -_RECENT - 1 : -1]
            ],
        )

    def _title(self) -> Text:
        view, round_, parts = self.view, self.state.round, []
        if self.past:
            parts.append(f"{'After' if self.past.how == LOOK else 'Before'} move {self._number()}")
        if self.state.round_number():
            limit = f" of {view.rules.last_round}" if view.rules.last_round else ""
            parts += (f"Round {round_.number}{limit}", f"Active: {view.players[round_.active]}")
            parts += ["Restore drawn"] if round_.restore else []
        return view.text(" · ".join(parts) or view.log.file)

    def _number(self) -> int:
        assert self.past
        return self.past.number - (self.past.how == LOOK)

    def _says(self) -> Iterator[Text]:
        view, pending = self.view, self.pending
        make, draft = pending.make, pending.draft
        if self.past and self.past.how == LOOK:
            yield view.plain(told(view.recording.steps[self._number() - 1], view.log))
            return
        if pending.words:
            yield view.plain(pending.words, "saved" if pending.is_saved else "tapped")
        if pending.is_whole:
            yield view.text(self._when_whole())
        elif make and make.legal:
            yield view.text("It is legal at more than one price, so you will be asked.")
        elif make and (make.is_unfinished() or not make.making.cells):
            yield view.text(make.next_tap(), "lead")
        elif draft and draft.lacking() > 0:
            yield view.text(draft.next_tap(), "lead")
        elif pending.words:
            yield view.plain(pending.fault, "bad")
        elif self.past:
            yield view.text(
                f"Tap the {'right' if self.past.how == FIX else 'missing'} move.", "lead"
            )
        else:
            yield view.text(
                f"{due_in_words(self.state, view.log.game)} {self._how()}".strip(), "lead"
            )
            if said := news.in_brief(view, self.news):
                yield view.text(said, "" if view.is_playing else "saved")

    def _when_whole(self) -> str:
        view, pending = self.view, self.pending
        if view.is_playing:
            return news.gains(view, view.steps(pending.moves)[-1])
        if self.past:
            return "Save puts it in the log."
        if pending.make and pending.make.open_cells():
            return "Tap another cell to add it, or go on to the next move."
        return due_in_words(self.state, view.log.game)

    def _how(self) -> str:
        """For somebody who has not met the page."""
        if self.is_idle or self.state.ending:
            return ""
        if self.due.task is Task.TURN or self.state.map_only:
            row = "your row" if self.view.is_playing else "the player's row"
            return f"Tap a cube in {row}." if self.state.round.number < 3 else ""
        if self.due.task is Task.MARK and not self.view.is_playing:
            return "Tap Mark."
        return (
            "Tap the bottom row."
            if self.view.is_playing
            else "Tap the cubes below, as they were taken."
        )

    def _board(self) -> Board:
        view, make, grid = self.view, self.pending.make, self.view.rules.grid
        shown = (
            view.recording.steps[self._number() - 1 : self._number()]
            if self.is_idle and self.past
            else self.news
        )
        latest: Cells = union(map(tiles_placed, shown))
        if not make:
            cells = {
                name: Control(f"cell:{name}", name, view.opens(lookup.about_cell, name))
                for name in grid.cells
            }
            return Board(
                board_data(self.state.board, latest=latest), cells, in_view=grid.names(latest)
            )
        cells = {
            name: Control(
                f"{key}:{name}", name, does, enters=self._enters(make.tap_words(key, name))
            )
            for name, key, does in make.taps()
        }
        signs = make.signs()
        matter = signs["legal"] | signs["paid"] | signs["erasable"] | signs["tapped"]
        if self.pending.is_saved:
            signs["latest"] = signs.pop("tapped")
        return Board(board_data(make.board(), **signs), cells, in_view=grid.names(matter))

    def _enters(self, words: str) -> str:
        """On screen, a tap that comes too late is no move that anybody has played."""
        return "" if self.view.is_playing else words

    def _seat(self, seat: int) -> Button:
        is_due = self.due.task in (Task.PICK, Task.TURN, Task.MARK) and not self.state.map_only
        due = self.due.player if is_due else None
        if self._draft and self._draft.lacking() > 0:
            due = self._draft.taker()
        score = self.view.opens(lookup.score, lasts=True)
        return Button(f"seat:{seat}", score, "due" if seat == due else "")

    @property
    def _draft(self) -> TappedDraft | None:
        """The one that the next cube belongs to. A pick that is saved needs no more."""
        picks_go_on = self.pending.is_saved and self.due.task is Task.PICK
        return None if picks_go_on else self.pending.draft

    def _supply(self, seat: int, terrain: int) -> Button:
        view, begun, kind = self.view, self.view.tapping.begun, self.view.rules.terrains[terrain]
        key, making = f"make:{seat}:{kind.letter}", Making(seat, terrain)
        is_begun = isinstance(begun, Making) and (begun.player, begun.terrain) == (seat, terrain)
        if self.is_idle or (
            view.is_playing and (self.due.task, self.due.player) != (Task.TURN, seat)
        ):
            explains = view.opens(meaning, kind.title, lasts=True)
            return Button(f"about:{seat}:{kind.letter}", explains, "idle")
        if view.is_playing and not TappedMake(view, making).is_unfinished():
            return Button(key, view.says(TappedMake(view, making).next_tap()), "idle")
        enters = self._enters(f"{view.players[seat]}'s {kind.title}")
        if is_begun and not self.pending.is_saved:
            return Button(key, view.to(), "chosen", enters)
        begins = self.pending.then(replace(view.at_rest, begun=making))
        return Button(key, begins, "chosen" if is_begun else "", enters)

    def _terrains(self) -> ButtonRow:
        view, state, draft = self.view, self.state, self._draft
        worth = Control("worth", "Worth", view.opens(meaning, "Rank", lasts=True), "idle")
        if self.is_idle or state.map_only or (view.is_playing and self.due.task is Task.TURN):
            return terrain_row(view, state, worth, self._explaining)
        if view.is_playing and self.due.task is Task.MARK:
            return terrain_row(view, state, replace(worth, label="Mark"), self._marking)
        if self.due.task is Task.PICK and state.round.drawn:
            taken = draft.cubes if draft else []
            left = [max(0, state.round.offer.count(at) - taken.count(at)) for at in view.terrains]
            head = Control("offer", "On offer", view.opens(meaning, "Cube", lasts=True), "idle")
            return terrain_row(view, state, head, self._cube, left)
        restores = [cube for cube, _ in draft.drafting.taken].count(RESTORE) if draft else 0
        key, does, _, enters = self._cube(RESTORE)
        small = f"×{restores}" if restores else "in the draft"
        head = Control(key, "Restore", does, "restore", small, enters=enters)
        return terrain_row(view, state, head, self._cube)

    def _explaining(self, terrain: int) -> Button:
        kind = self.view.rules.terrains[terrain]
        explains = self.view.opens(meaning, kind.title, lasts=True)
        return Button(f"about:{kind.letter}", explains, "idle")

    def _marking(self, terrain: int) -> Button:
        mark = Chosen(Mark(self.due.player, terrain))
        if terrain not in self.state.markable():
            return self._explaining(terrain)
        look = "chosen" if self.view.tapping.begun == mark else ""
        chooses = self.pending.then(replace(self.view.at_rest, begun=mark))
        return Button(f"mark:{self.view.rules.terrains[terrain].letter}", chooses, look)

    def _cube(self, cube: int) -> Button:
        view, draft = self.view, self._draft
        letter = "X" if cube == RESTORE else view.rules.terrains[cube].letter
        if view.is_playing:
            return self._picking(cube, f"pick:{view.stamp}:{letter}")
        key, enters = f"cube:{letter}", f"{view.rules.cube_title(cube)} cube"
        if draft:
            return Button(key, view.to(begun=draft.with_cube(cube)), enters=enters)
        drafting = TappedDraft(view, Drafting())
        then = replace(view.at_rest, begun=drafting.with_cube(cube))
        if self.state.owes_mark() and drafting.has_draw and not self.past:
            then = replace(then, sheet=Opened(which_mark))
        return Button(key, self.pending.then(then), enters=enters)

    def _picking(self, cube: int, key: str) -> Button:
        view = self.view
        draft = self.pending.draft or TappedDraft(view, Drafting())
        if self.state.round.offer.count(cube) <= draft.cubes.count(cube):
            return Button(key, None)
        after = TappedDraft(view, draft.with_cube(cube))
        if after.lacking() > 0:
            return Button(key, view.to(begun=after.drafting))
        return Button(key, view.asks(view.request(after.moves())))

    def _chips(self) -> Iterator[Control]:
        view, pending = self.view, self.pending
        has_later_turns = self.state.round.turns[self.due.player] + 1 < view.rules.turns
        if (missed := view.log.missed()) and not (self.past or view.is_playing):
            shows = replace(view.at_rest, sheet=Opened(history.missed_moves, lasts=True))
            yield Control("missed", f"{len(missed)} missed", pending.then(shows), "wary")
        if view.tapping.dropped:
            yield Control("put-back", "Put it back", view.to(begun=view.tapping.dropped))
        elif not view.is_playing and (pending.draft or (pending.make and pending.words)):
            options = view.opens(draft_options if pending.draft else make_options)
            yield Control("options", "Other way…", options, about="It was played another way")
        elif view.session.is_watched() or (
            self.is_idle and view.is_playing and not self.state.ending
        ):
            label = "Pause" if view.session.is_watched() else "Go on"
            yield Control(f"pause:{label}", label, view.asks(requests.Pause()), any_time=True)
        elif view.is_playing and self._may_pass() and not view.tapping.begun and has_later_turns:
            rest = view.asks(requests.PassTheRest())
            yield Control(f"pass-all:{view.stamp}", "Pass all", rest, small="this round")

    def _may_pass(self) -> bool:
        state, due = self.state, self.due
        if due.task is not Task.TURN or state.map_only or self.is_idle:
            return False
        return not self.view.is_playing or turn_options(state, due.player)[1]

    def _pass(self) -> Control:
        """A pass at a table, or else whatever closes the round."""
        view, state, pending = self.view, self.state, self.pending
        key, is_free = f"pass:{view.stamp}", pending.is_saved or not pending.words
        if not (view.is_playing or self.is_idle) and (self.due.task is Task.MARK or state.map_only):
            asks = pending.then(replace(view.at_rest, sheet=Opened(which_mark)))
            return Control("mark", "Mark", asks, enters="a mark")
        if self.due.task is Task.DRAW and state.in_last_round() and is_free and not self.past:
            end = view.request([End("The last round is over.")])
            return Control(f"finish:{view.stamp}", "Finish", pending.settled(view.at_rest, end))
        if not (self._may_pass() and (is_free or self.past)):
            return Control(key, "Pass", None)
        passes = Pass(self.due.player)
        small = "" if view.is_playing else view.players[passes.player]
        if self.past or (state.follows_cubes() and duty(state, state.round, passes.player)):
            # It may have to stand as played.
            does = pending.then(replace(view.at_rest, begun=Chosen(passes)))
        else:
            does = pending.settled(view.at_rest, view.request([passes]))
        return Control(key, "Pass", does, small=small, enters=self._enters("a pass"))

    def _back(self) -> Control:
        view, begun = self.view, self.view.tapping.begun
        if isinstance(begun, Drafting) and begun.taken[1:]:
            return Control(
                "back",
                "Back",
                view.to(begun=replace(begun, taken=begun.taken[:-1])),
                small="a cube",
            )
        return Control("back", "Clear", view.to(begun=None) if begun else None)

    def _confirm(self, label: str) -> Control:
        view, pending = self.view, self.pending
        has_legal_make = pending.make and pending.make.legal
        may_ask = pending.words and (has_legal_make or not view.is_playing)
        does = pending.settled(view.at_rest) if pending.is_whole or may_ask else None
        return Control(f"record:{view.stamp}", label, does, "main" if pending.is_whole else "")

    def _undo(self) -> Control:
        view, pending, key = self.view, self.pending, f"undo:{self.view.stamp}"
        if view.tapping.begun and not pending.is_saved:
            said = (f"Took back: {pending.words}",) if pending.words else ()
            return Control("undo:begun", "Undo", view.to(begun=None, notices=said))
        about = f"Undo: {action(self.news[0], view.log)}" if self.news else ""
        does = view.asks(requests.Undo()) if view.recording.steps else None
        return Control(key, "Undo", does, about=about)

    def _bar(self) -> list[Control]:
        view, pending = self.view, self.pending
        if self.state.ending and (pending.is_saved or not view.tapping.begun):
            shows = replace(view.at_rest, sheet=Opened(result, lasts=True), saw_result=True)
            last = Control("result", "Result", Effect(shows), "main")
        elif view.is_playing:
            last = self._confirm("Play")
        elif pending.words and not pending.is_saved:
            last = self._confirm("Keep it…")
        else:
            last = Control("score", "Score", view.opens(lookup.score, lasts=True))
        more = Control("more", "More", view.opens(menu, lasts=True))
        return [more, self._undo(), self._back(), self._pass(), last]

    def _correction_bar(self) -> list[Control]:
        view = self.view
        if self.is_idle:
            assert self.past
            steps = ((-1, "Earlier"), (1, "Later"))
            numbers = range(2, len(view.recording.steps) + 2)
            ways = [
                Control(
                    label.lower(),
                    label,
                    view.to(past=self.past._replace(number=number)) if number in numbers else None,
                )
                for step, label in steps
                for number in [self.past.number + step]
            ]
            return [*ways, Control("now", "Back to the game", Effect(view.at_rest), "main")]
        cancel = Control(
            "cancel", "Cancel", view.instead(view.at_rest), about="Leave the log as it is"
        )
        return [cancel, self._back(), self._pass(), self._confirm("Save")]

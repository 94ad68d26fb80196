"""The table while moves are being tapped in, whether it is a record or a game on screen."""

from collections.abc import Iterator
from dataclasses import replace

from fce_cli.game.play.actions import turn_options
from fce_cli.game.play.round import Task
from fce_cli.game.play.turns import duty
from fce_cli.game.referee.replay import Step
from fce_cli.game.rules.ruleset import RESTORE
from fce_cli.game.table.moves import End, Mark, Pass
from fce_cli.recorder import requests
from fce_cli.recorder.web import lookup, news
from fce_cli.recorder.web.chips import chips, is_blocked
from fce_cli.recorder.web.drafts import TappedDraft
from fce_cli.recorder.web.earlier import strip, title
from fce_cli.recorder.web.makes import TappedMake
from fce_cli.recorder.web.menu import menu
from fce_cli.recorder.web.pending import Pending
from fce_cli.recorder.web.questions import which_mark
from fce_cli.recorder.web.result import RESULT
from fce_cli.recorder.web.rows import Button, seat_rows, terrain_row
from fce_cli.recorder.web.shapes import Board, ButtonRow, Control, Screen, Text
from fce_cli.recorder.web.tapping import FIX, Chosen, Drafting, Effect, Making, Opened
from fce_cli.recorder.web.view import View, meaning
from fce_cli.views.game.map_svg import board_data
from fce_cli.views.game.position import due_in_words
from fce_cli.views.game.story import action


class Playing:
    def __init__(self, view: View) -> None:
        self.view, self.state, self.pending = view, view.state, Pending(view)
        self.past, self.due = view.tapping.past, view.state.due()
        self.is_idle = view.is_playing and (
            bool(self.state.ending) or self.due.player in view.log.bots
        )

    def screen(self) -> Screen:
        view, draft = self.view, self._shown_draft()
        return Screen(
            title=title(view, self.state),
            board=self._board(),
            says=list(self._says()),
            draft=draft.rows() if draft else (),
            chips=list(chips(view, self.pending, self.is_idle, self._may_pass())),
            rows=[*seat_rows(view, self.state, self._seat, self._supply), self._terrains()],
            bar=self._correction_bar() if self.past else self._bar(),
            strip=None if self.past else strip(view, len(view.recording.steps)),
        )

    def _shown_draft(self) -> TappedDraft | None:
        if self.view.is_playing and self.due.task is Task.PICK and not self.is_idle:
            return self.pending.draft or TappedDraft(self.view, Drafting())
        return self.pending.draft

    def _latest(self) -> list[Step]:
        """On screen, the moves since this page's last. At a table, just the last entry."""
        view, played = self.view, self.view.recording.steps
        if self.past:
            return []
        if view.is_playing and not view.session.only_bots():
            return played[view.surroundings.fresh_from :] or played[-1:]
        return [played[number - 1] for number in view.recording.latest] or played[-1:]

    def _says(self) -> Iterator[Text]:
        view, pending = self.view, self.pending
        make, draft = pending.make, pending.draft
        if self.past:
            job = "Correcting move" if self.past.how == FIX else "Adding a move before move"
            yield view.plain(f"{job} {self.past.number}.", "soft")
        if pending.words:
            look = "saved" if pending.is_saved else "tapped"
            yield view.plain(pending.words, f"{look} drawn" if draft else look)
        if draft and draft.drafting.changing is not None:
            yield view.text(draft.next_tap(), "lead")
        elif pending.is_whole:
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
            yield from self._between_moves()

    def _between_moves(self) -> Iterator[Text]:
        view = self.view
        for step in () if self._shown_draft() else self._latest()[-1:]:
            yield news.told(view, step, "" if view.is_playing else "saved")
        yield view.text(f"{due_in_words(self.state, view.log.game)} {self._how()}".strip(), "lead")
        if is_blocked(view):
            yield view.plain("The map is blocked. Play on to open it, or stop.", "bad")

    def _when_whole(self) -> str:
        view, pending = self.view, self.pending
        if view.is_playing:
            return news.gains(view, view.steps(pending.moves)[-1])
        if self.past:
            return "Save puts it in the log."
        if pending.make and pending.make.open_cells():
            return "Tap another cell to add it, or go on to the next move."
        due = due_in_words(self.state, view.log.game)
        return f"✓ {due}" if pending.draft else due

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
            "Tap a terrain below."
            if self.view.is_playing
            else "Tap the cubes below, as they were taken."
        )

    def _board(self) -> Board:
        view, make, grid = self.view, self.pending.make, self.view.rules.grid
        if not make:
            cells = {
                name: Control(f"cell:{name}", name, view.opens(lookup.about_cell, name))
                for name in grid.cells
            }
            return replace(news.signed_map(view, self.state, self._latest()), cells=cells)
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
        make = None if self.pending.is_saved else self.pending.make
        acting = self.due.player if due is None else due
        if make:
            acting = make.making.player
        look = ("due " if seat == due else "") + ("acting" if seat == acting else "")
        return Button(f"seat:{seat}", score, look)

    @property
    def _draft(self) -> TappedDraft | None:
        """The one that the next cube belongs to. A pick that is saved needs no more."""
        draft = self.pending.draft
        picks_go_on = self.pending.is_saved and self.due.task is Task.PICK
        return None if picks_go_on and draft and draft.drafting.changing is None else draft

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
        after = TappedDraft(view, draft.with_cube(cube))
        if self.state.round.offer.count(cube) < after.cubes.count(cube):
            return Button(key, None)
        if after.lacking() > 0:
            return Button(key, view.to(begun=after.drafting))
        return Button(key, view.asks(view.request(after.moves())))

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
        small = "" if view.is_playing else view.short_names[passes.player]
        if self.past or (state.follows_cubes() and duty(state, state.round, passes.player)):
            # It may have to stand as played.
            does = pending.then(replace(view.at_rest, begun=Chosen(passes)))
        else:
            does = pending.settled(view.at_rest, view.request([passes]))
        return Control(key, "Pass", does, small=small, enters=self._enters("a pass"))

    def _back(self) -> Control:
        view, begun = self.view, self.view.tapping.begun
        if (draft := self.pending.draft) and draft.drafting.changing is not None:
            rest = draft.with_changed(draft.drafting.changing, None)
            return Control(
                "remove-cube",
                "Remove",
                view.to(begun=rest if rest.taken else None),
                small="that cube",
            )
        if isinstance(begun, Drafting) and begun.taken[1:]:
            shorter = view.to(begun=replace(begun, taken=begun.taken[:-1]))
            return Control("back", "Back", shorter, small="a cube")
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
        about = "".join(f"Undo: {action(step, view.log)}" for step in self._latest()[:1])
        does = view.asks(requests.Undo()) if view.recording.steps or view.recording.done else None
        return Control(key, "Undo", does, about=about)

    def _bar(self) -> list[Control]:
        view, pending = self.view, self.pending
        if self.state.ending and (pending.is_saved or not view.tapping.begun):
            shows = replace(view.at_rest, sheet=RESULT, saw_result=True)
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
        cancel = Control(
            "cancel", "Cancel", view.instead(view.at_rest), about="Leave the log as it is"
        )
        return [cancel, self._back(), self._pass(), self._confirm("Save")]

"""The move that is begun, and what becomes of it when the next one is."""

from dataclasses import replace
from functools import cached_property

from fce_cli.game.deeds.every import Move
from fce_cli.recorder.core.judging import IllegalError
from fce_cli.recorder.requests import Play, Request
from fce_cli.recorder.web.drafts import TappedDraft
from fce_cli.recorder.web.makes import TappedMake
from fce_cli.recorder.web.tapping import Chosen, Drafting, Effect, Making, Tapping
from fce_cli.recorder.web.view import View


class Pending:
    def __init__(self, view: View) -> None:
        view = view.before_begun()
        self.view, begun = view, view.tapping.begun
        self.is_saved = bool(view.tapping.saved and view.tapping.saved.is_move)
        self.make = TappedMake(view, begun) if isinstance(begun, Making) else None
        self.draft = TappedDraft(view, begun) if isinstance(begun, Drafting) else None
        self._chosen: list[Move] = [begun.move] if isinstance(begun, Chosen) else []

    @cached_property
    def words(self) -> str:
        """Nothing, if there is nothing to lose."""
        tapped = self.make or self.draft
        return tapped.words() if tapped else self.view.told(self._chosen)

    @cached_property
    def moves(self) -> list[Move]:
        """As far as it has got, legal or not."""
        if self.make:
            return [self.make.likeliest] if self.make.making.cells else []
        return self.draft.moves() if self.draft and self.words else self._chosen

    @cached_property
    def is_whole(self) -> bool:
        """Whether it is legal, with nothing to guess."""
        if self.make:
            return len(self.make.legal) == 1
        if self.draft and self.draft.has_draw and self.draft.lacking() > 0:
            return False
        return bool(self.moves) and not self.fault

    @cached_property
    def fault(self) -> str:
        try:
            self.view.trial.judge(Play(self.moves))
        except IllegalError as error:
            return str(error)
        return ""

    def settled(self, then: Tapping, *more: Request) -> Effect:
        """A whole move is in the log before what comes next. Anything else gets a question."""
        if self.is_saved or not self.words:
            return Effect(then, more)
        if self.is_whole:
            return self.view.instead(then, self.view.request(self.moves), *more)
        return self.view.to(asking=then)

    def then(self, then: Tapping) -> Effect:
        """At a table the move has already happened. On screen, it was only being thought of."""
        if not (self.view.is_playing or self.view.tapping.past):
            return self.settled(then)
        dropped = (f"Put back, and not played: {self.words}",) if self.words else ()
        return self.view.instead(replace(then, notices=dropped, past=self.view.tapping.past))

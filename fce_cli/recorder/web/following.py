"""How far one page's reader has followed a game on screen."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from fce_cli.game.deeds.every import Move
from fce_cli.game.referee.replay import Step
from fce_cli.game.scoring.sources import totals
from fce_cli.recorder.on_screen.session import ScreenSession
from fce_cli.recorder.web.earlier import telling
from fce_cli.recorder.web.news import mover
from fce_cli.recorder.web.shapes import News
from fce_cli.recorder.web.view import View
from fce_cli.views.game.powers import powers_changed


@dataclass
class Following:
    game: object = None
    told: list[Move] = field(default_factory=list)  # the game as far as the reader knows it
    fresh_from: int = 0  # how many moves there were before this page's last
    reader: int | None = None  # whose that was
    unseen: list[tuple[int, News]] = field(default_factory=list)  # each with its screen's serial

    def keep_up(self, session: ScreenSession) -> None:
        """With an undo, or with another game. One that is under way is not told from its start."""
        recording, played = session.recording, session.recording.steps
        if recording is not self.game:
            copied = recording.log.data.get("fork", 0)
            known = len(played) if any(map(session.was_chosen, played[copied:])) else copied
            self.game, self.told, self.unseen = recording, [it.move for it in played[:known]], []
            self.fresh_from, self.reader = known, None
        same = 0
        while same < min(len(played), len(self.told)) and played[same].move == self.told[same]:
            same += 1
        if same < len(self.told):
            self.told, self.unseen = self.told[:same], []
            self.fresh_from = min(self.fresh_from, same)

    def chose(self, session: ScreenSession, step: Step) -> None:
        """A move made on this page is news only if it brings something, or has onlookers."""
        self.fresh_from, self.reader = step.number - 1, mover(step)
        game = session.recording.log.game
        is_alone = len(session.recording.log.bots) == len(game.players) - 1
        brings = totals(step.state) != totals(step.before) or any(
            powers_changed(step, game.players)
        )
        if is_alone and not brings and len(self.told) == step.number - 1:
            self.told.append(step.move)

    def tell(self, view: View, serial: int, ids: Iterator[int]) -> None:
        untold = view.recording.steps[len(self.told) :]
        self.told += (step.move for step in untold)
        self.unseen += ((serial, each) for each in telling(view, untold, ids))

    def has_seen(self, serial: int) -> None:
        """Until a page says so, the answer with its news may have been lost on the way."""
        self.unseen = [pair for pair in self.unseen if pair[0] > serial]

    @property
    def news(self) -> list[News]:
        return [each for _, each in self.unseen]

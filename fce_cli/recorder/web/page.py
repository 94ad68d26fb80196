"""One open page: what it has open, and how far that still holds when the game changes."""

from dataclasses import dataclass, field, replace

from fce_cli.recorder.web.following import Following
from fce_cli.recorder.web.host import Version
from fce_cli.recorder.web.late_taps import Tap
from fce_cli.recorder.web.shapes import Screen
from fce_cli.recorder.web.tapping import Tapping


@dataclass
class Page:
    name: str
    tapping: Tapping
    version: Version
    screen: Screen = field(default_factory=Screen)
    about: object = None  # all else that the screen was drawn from
    serial: int = 0  # of its latest screen. A tap says which one it was made on.
    same_sheet_since: int = 1  # the first screen that had the same things open
    same_game_since: int = 1  # and the same log and begun move too
    following: Following = field(default_factory=Following)
    last_tap: Tap | None = None  # if that entered part of a move
    taps_before: dict[int, int] = field(default_factory=dict)  # of all pages, by its serials

    def turn_to(self, tapping: Tapping, version: Version) -> None:
        """For the next screen."""
        if _own(tapping) != _own(self.tapping) or version.game is not self.version.game:
            self.same_sheet_since = self.same_game_since = self.serial + 1
        elif version is not self.version or tapping.shared() != self.tapping.shared():
            self.same_game_since = self.serial + 1
        self.tapping, self.version = tapping, version

    def carried_to(self, version: Version, shared: Tapping) -> Tapping:
        """With what it has open, as far as that means the same there."""
        tapping, sheet, past = self.tapping, self.tapping.sheet, self.tapping.past
        if past and tapping.is_looking():
            is_unchanged = version.keeps_moves(self.version, past.number - 1)
        else:
            is_unchanged = tapping.shared() == shared and version.goes_on_from(self.version)
        if is_unchanged:
            return tapping
        if version.game is not self.version.game:
            return replace(shared, notices=(f"This is now {version.file}.",))
        lasts = sheet and sheet.lasts and version.keeps_moves(self.version, sheet.move)
        notices = tapping.notices
        if tapping.asking or (sheet and not lasts):
            notices += ("The game was changed from elsewhere, so what you had open is closed.",)
        return replace(
            shared, sheet=sheet if lasts else None, notices=notices, saw_result=tapping.saw_result
        )


def _own(tapping: Tapping) -> Tapping:
    return replace(tapping.with_shared(Tapping()), notices=())

"""One open page: what it has tapped, and how far that still holds when the game changes."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from fce_cli.recorder.web.host import Version
from fce_cli.recorder.web.shapes import Screen
from fce_cli.recorder.web.tapping import Tapping


class Receipt(NamedTuple):
    """What became of a tap."""

    tap: str = ""
    done: bool = True  # or else it did nothing, and the screen says why
    kept: tuple[str, ...] = ()  # the fields that were saved
    upset: bool = False  # the game changed from elsewhere, so taps that wait behind it are dropped


@dataclass
class Page:
    name: str
    tapping: Tapping
    version: Version
    screen: Screen = field(default_factory=Screen)
    about: object = None  # all else that the screen was drawn from
    serial: int = 0  # of its latest screen. A tap says which one it was made on.
    same_taps_since: int = 1  # the first screen that had this tapping
    same_game_since: int = 1  # and this version too
    receipt: Receipt = field(default_factory=Receipt)

    def turn_to(self, tapping: Tapping, version: Version) -> None:
        """For the next screen."""
        same_taps = replace(tapping, notices=()) == replace(self.tapping, notices=())
        if not same_taps or version.game is not self.version.game:
            self.same_taps_since = self.same_game_since = self.serial + 1
        elif version != self.version:
            self.same_game_since = self.serial + 1
        self.tapping, self.version = tapping, version

    def carried_to(self, version: Version) -> Tapping:
        """What was tapped, as far as it means the same there. The loss of the rest is told."""
        tapping, same_game = self.tapping, version.game is self.version.game
        is_joining = tapping.painting and tapping.painting.joining
        if version.goes_on_from(self.version, any_moves=bool(is_joining)):
            return tapping
        lasts = same_game and tapping.sheet and tapping.sheet.lasts and not tapping.past
        rest = Tapping(sheet=tapping.sheet if lasts else None, notices=tapping.notices)
        rest = replace(rest, saw_result=tapping.saw_result and same_game)
        how = "The game was changed from elsewhere" if same_game else f"This is now {version.file}"
        if self.screen.unsaved:
            said = [f"{how}, so this was not saved: {self.screen.unsaved}"]
        elif replace(tapping, saw_result=rest.saw_result) != rest:
            said = [f"{how}, so what you had open is closed."]
        else:
            said = [] if same_game else [f"{how}."]
        return replace(rest, notices=(*rest.notices, *said))

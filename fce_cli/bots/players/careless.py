"""Planners that leave one kind of choice to chance. What they lose is what that choice is worth."""

from fce_cli.bots.players.outlook import Outlook
from fce_cli.bots.players.planner import Planner
from fce_cli.game.play.actions import Begin, Chooser
from fce_cli.game.play.state import State
from fce_cli.game.rules.grid import Cell, Cells
from fce_cli.game.table.moves import Mark
from fce_cli.game.table.partial_make import PartialMake


class PlacesAtRandom(Planner):
    def _chooser(self, state: State, begun: Begin, bonus: Cells, outlook: Outlook) -> Chooser:
        return self._anywhere

    def _anywhere(self, making: PartialMake, free: Cells, paid: Cells) -> Cell:
        """It pays for a cell only if it must, which would be to spend at random too."""
        return self.any_cell(paid if making.owed and paid else free or paid)


class MarksAtRandom(Planner):
    def _marks(self, state: State) -> list[Mark]:
        terrains = state.markable()
        return [Mark(state.round.active, terrains[int(self.random() * len(terrains))])]


PLACING, MARKING = "places-at-random", "marks-at-random"
CARELESS: dict[str, type[Planner]] = {PLACING: PlacesAtRandom, MARKING: MarksAtRandom}

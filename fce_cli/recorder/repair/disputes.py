"""For a refusal that rests on a ruling of ours: its other readings, and one that would allow it."""

from collections.abc import Iterator
from dataclasses import replace

from fce_cli.english import listing
from fce_cli.game.rules.keys import DESIGNER
from fce_cli.game.table.make_check import price_to_state
from fce_cli.game.table.moves import Make
from fce_cli.recorder.core.changes import tried
from fce_cli.recorder.core.judging import IllegalError
from fce_cli.recorder.core.recording import Recording
from fce_cli.recorder.requests import ChangeRules, Play, Repair
from fce_cli.rulesets.rulings import Ruling, rulings
from fce_cli.rulesets.settings import spoken


def dispute(recording: Recording, play: Play, error: IllegalError) -> Repair | None:
    finding = next(iter(error.findings), None)
    key = finding.key if finding else "sacrifice" if error.priced else ""
    if error.priced and recording.trial().after(error.priced):
        return None  # it only lacks its price
    ruling = _ruling(recording, key, getattr(error.move, "terrain", None))
    if not ruling or not ruling.declared or ruling.source == DESIGNER:
        if finding and finding.assumed:
            return Repair("That is an assumed ruling, with no other reading to set.")
        return None
    others = [spoken(value) for value in ruling.declared.choices if value != ruling.value]
    said = (
        f"That is the {ruling.source} ruling {ruling.key}={spoken(ruling.value)}; "
        f"it can also be {listing(others, 'or')}."
    )
    cures = (cure for other in others for cure in _under(recording, f"{ruling.key}={other}", play))
    return Repair(said, next(cures, ()))


def _ruling(recording: Recording, key: str, terrain: int | None) -> Ruling | None:
    """The terrain's own, or else the rule set's."""
    rules = recording.log.game.rules
    own = "" if terrain is None else f"terrains.{rules.cube_name(terrain)}.{key}"
    by_key = {ruling.key: ruling for ruling in rulings(rules) if ruling.declared}
    return by_key.get(own) or by_key.get(key)


def _under(recording: Recording, setting: str, play: Play) -> Iterator[list[ChangeRules | Play]]:
    change = ChangeRules([setting])
    if changed := tried(recording, [change]):
        move = play.moves[0]
        if isinstance(move, Make) and (price := price_to_state(changed.state, move)):
            play = replace(play, moves=[replace(move, cubes=price.cubes)])
        if tried(changed, [play]):
            yield [change, play]

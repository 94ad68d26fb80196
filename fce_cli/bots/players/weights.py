"""What a planner cares about, and how much. The defaults are the novice's."""

import json
from pathlib import Path
from typing import NamedTuple

TUNED_FILE = Path(__file__).with_name("tuned.json")


class Weights(NamedTuple):
    """`early` weights are for an empty map, and fade as the end comes near.

    Those that are amounts of points are in a rule set's own unit: see `Scale`.
    """

    # Who will hold a terrain, and what it will be worth.
    held_rank: float = 0.8  # a rank still to be bought, against one in hand
    walled_in: float = 0.25  # how much of that is left when the terrain has nowhere to go
    whole_ranks: float = 0.3  # the part of it that needs a whole Make's cubes
    cash_in: float = 8.0  # with fewer cells to come, held cubes may never be spent
    rushed: float = 0.0  # the part that is lost when new cubes come as fast as turns spend them
    growth: float = 0.7  # of an even share of the cells to come
    limited_growth: float = 0.0  # more, where a supply limit makes players buy their ranks early
    rushed_growth: float = 0.0  # and where cubes come as fast as turns spend them
    late_doubt: float = 0.3  # the lead in ranks that is only fairly safe
    early_doubt: float = 2.0
    # What a cube is worth if it is kept.
    cube: float = 0.0
    burden: float = 0.0  # less, under a supply limit
    spent: float = 1.0  # how surely a usable cube is spent, and so scores no Energy
    mark_to_come: float = 0.0  # the chance that an unmarked terrain will be marked
    early_mark_to_come: float = 0.0
    bonus_cube: float = 0.0  # in a pick: the part of a bonus cell that it could reach
    # Whether to Make.
    patience: float = 0.0  # what an optional Make has to gain
    early_patience: float = 0.0
    leisure: float = 0.0  # how many times over the turns left must be able to spend its cubes
    room: float = 1.0  # rounds' worth of cubes below a supply limit, for the same patience
    rushed_patience: float = 0.0  # when it has neither
    impatience: float = 0.0  # how fast it fades, as more of a rank is paid at Restores
    stubborn: float = 0.0  # patience whatever the rules, for a bot with one idea
    tile: float = 1.0
    limited_tile: float = 0.0  # the part of that which a supply limit takes away
    bonus: float = 1.0
    overwrite: float = 1.0
    pace: float = 0.0  # filling the last cells when ahead, and not when behind
    finish: float = 0.0  # a Make that wins on the spot, or loses
    deed: float = 0.2  # what a deed has to gain
    waste: float = 0.8  # and more, for each cube that it loses in a trade
    # Where its tiles go.
    toward_bonus: float = 0.9  # a tile that lets the same Make go on to a bonus cell
    beside_bonus: float = 0.3  # the chance that the rival then takes it
    sacrifice: float = 0.4  # what giving something up costs, apart from its points


NOVICE = Weights()
TUNED = Weights(**json.loads(TUNED_FILE.read_text("utf-8")))

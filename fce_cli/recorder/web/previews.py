"""What the page shows of a move that is being tapped in, and the ask that would record it."""

from collections.abc import Sequence

from fce_cli.english import counted, does
from fce_cli.game.play.turns import duty
from fce_cli.game.referee.replay import Step
from fce_cli.game.rules.ruleset import RESTORE
from fce_cli.game.table.moves import Mark, Move, Pick
from fce_cli.logs.log import Log
from fce_cli.logs.write import entry_of
from fce_cli.recorder.core.begun import BegunMake, begun_draft, begun_make
from fce_cli.recorder.core.judging import IllegalError, Trial
from fce_cli.recorder.requests import Play
from fce_cli.recorder.web.asks import Json, field, items
from fce_cli.views.game.map_svg import letters_of
from fce_cli.views.game.powers import unearned_powers
from fce_cli.views.game.story import action, cubes_in_words

_UNFINISHED = ("extra-tile", "tile-count", "sacrifice")  # what another tap may yet put right


def preview(begun: Json, trial: Trial, log: Log) -> Json:
    rules = trial.state.rules
    terrains = range(len(rules.terrains))
    if "cubes" in begun:
        return _draft(items(begun, "cubes", int, (*terrains, RESTORE)), trial, log)
    if "mark" in begun:
        return _mark(
            Mark(trial.state.round.active, field(begun, "mark", int, terrains)), trial, log
        )
    player, terrain = field(begun, "player", int, range(2)), field(begun, "terrain", int, terrains)
    price = field(begun, "price", int) if "price" in begun else None
    tapped = list(dict.fromkeys(items(begun, "cells", str, rules.grid.cells)))
    return _make(begun_make(trial, player, terrain, tapped, price), trial, log)


def _ask(played: Sequence[Move], log: Log) -> Json:
    game = log.game
    return {"kind": "play", "moves": [entry_of(move, game.rules, game.players) for move in played]}


def _refusal(played: Sequence[Move], trial: Trial) -> IllegalError | None:
    try:
        trial.judge(Play(played))
    except IllegalError as error:
        return error
    return None


def _draft(tapped: list[int], trial: Trial, log: Log) -> Json:
    played, picker, wanted = begun_draft(trial, tapped)
    game = log.game
    taken = [
        f"{game.players[move.player]}: {cubes_in_words(move.cubes, game.rules)}."
        for move in played
        if isinstance(move, Pick) and move.cubes
    ]
    taken += [f"{tapped.count(RESTORE)} Restore."] if RESTORE in tapped else []
    error = _refusal(played, trial) if wanted <= 0 else None
    if wanted > 0:
        taken.append(f"Tap the next cube that {does(game.players[picker], 'take')}.")
    return {
        "says": str(error) if error else " ".join(taken),
        "illegal": bool(error),
        "legal": wanted <= 0 and not error,
        "at_once": len(played) == 1 and isinstance(played[0], Pick),
        "ask": _ask(played, log),
    }


def _mark(mark: Mark, trial: Trial, log: Log) -> Json:
    error = _refusal([mark], trial)
    return {
        "says": str(error) if error else action(Step.of(trial.referee, 0, mark), log),
        "illegal": bool(error),
        "legal": not error,
        "ask": _ask([mark], log),
    }


def _make(begun: BegunMake, trial: Trial, log: Log) -> Json:
    make, legal, options = begun
    state, names = trial.state, trial.state.rules.grid.names
    after = Step.of(trial.referee, 0, make) if make.at else None
    error = _refusal([make], trial) if make.at else None
    goes_on = bool(options.free | options.paid | options.extra | options.erasable)
    unfinished = goes_on and (not error or all(it.code in _UNFINISHED for it in error.findings))
    if after and not error:
        says = action(after, log)
    else:
        says = _next_tap(begun, trial) if unfinished or not error else str(error)
    illegal = not unfinished and (bool(error) or not make.at)
    prices = state.prices(make.player, make.terrain)
    offered = [each.cubes for each in legal] or [price.cubes for price in prices if illegal]
    return {
        "says": says,
        "illegal": illegal,
        "legal": bool(after and not error),
        "ask": _ask([make], log) if make.at else None,
        "map": letters_of(after.state.board if after else state.board),
        "legal_cells": names(options.free),
        "paid_cells": names(options.paid),
        "extra_cells": names(options.extra & ~options.free),
        "erasable_cells": names(options.erasable),
        "prices": list(dict.fromkeys(offered)) if make.at else [],
        "price": state.price_of(make).cubes,
    }


def _next_tap(begun: BegunMake, trial: Trial) -> str:
    make, options, state = begun.make, begun.options, trial.state
    kind, name = state.rules.terrains[make.terrain], trial.game.players[make.player]
    held, mover = state.supply[make.player][make.terrain], state.round.mover
    owed = duty(state, state.round, mover) if state.follows_cubes() and state.round.number else None
    if options.extra:
        first = " To place more paid tiles (+), tap them first." * bool(options.free)
        return f"{kind.title} gets a free extra tile. Tap that last, on an e.{first}"
    if options.erasable and (make.at or not options.free):
        return f"Tap a {kind.title} tile to erase (−) for the sacrifice."
    if owed and make.player != mover:
        return f"First {trial.game.players[mover]} {owed.brief}."
    if not (options.free or options.paid):
        return f"No legal Make: {does(name, 'hold')} {counted(held, kind.title + ' cube')}."
    sizes = (
        f"{counted(price.tiles, 'tile')} for {counted(price.cubes, 'cube')}"
        + (f" (+{counted(price.ranks, 'rank')})" if price.ranks else "")
        for price in state.prices(make.player, make.terrain)
        if price.cubes <= held or not state.follows_cubes()
    )
    paid = " $ needs a sacrifice." if options.paid else ""
    locked = " ".join(unearned_powers(state, make.player, make.terrain))
    return f"Tap where {kind.title} goes (+): {', '.join(sizes)}.{paid} {locked}".rstrip()

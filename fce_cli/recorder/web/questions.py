"""What the page asks before it goes on. A question stands clear of the rows that are tapped."""

from collections.abc import Iterator
from dataclasses import replace

from fce_cli.english import counted, does
from fce_cli.game.table.moves import Make, Mark, UnknownDraw
from fce_cli.reading.spelling import as_integer
from fce_cli.recorder.core.judging import RefusedError
from fce_cli.recorder.language.writing import repair_in_words
from fce_cli.recorder.requests import Repair
from fce_cli.recorder.session import Session
from fce_cli.recorder.web.drafts import TappedDraft
from fce_cli.recorder.web.makes import TappedMake
from fce_cli.recorder.web.pending import Pending
from fce_cli.recorder.web.shapes import Block, Buttons, Control, Entered, Field, Form, Sheet
from fce_cli.recorder.web.tapping import Drafting, Effect, Making, Tapping
from fce_cli.recorder.web.view import View


def whole_number(entered: Entered, name: str, label: str) -> int:
    if not isinstance(number := as_integer(entered[name]), int):
        raise RefusedError(f"{label} needs a whole number.")
    return number


def about_the_move(view: View, then: Tapping) -> Sheet:
    """For one that is unfinished, illegal, or could have been paid for in two ways."""
    pending = Pending(view)
    view, make, draft = pending.view, pending.make, pending.draft
    blocks: list[Block] = [view.plain(pending.words, "lead")]
    choices: list[Control] = []
    if make and make.legal:
        title = "What was paid?"
        for each in make.legal:
            does_it = view.instead(then, view.request([each]))
            choices.append(Control(f"paid:{each.cubes}", view.told([each]), does_it))
    else:
        lacking = draft.lacking() if draft and draft.has_draw else 0
        unfinished = lacking > 0 or bool(make and make.is_unfinished())
        title = "This is not finished" if unfinished else "This breaks a rule"
        game = Session(view.recording)
        answer = game.foresee(view.request(pending.moves)) if pending.moves else None
        said = [f"It lacks {counted(lacking, 'cube')}."] if lacking > 0 else []
        for text in said or (answer.remarks if answer else ()):
            blocks.append(view.plain(text.removeprefix("Illegal: ")))
        for key, repair in (
            (("repair", answer.repair), ("dispute", answer.dispute)) if answer else ()
        ):
            choices += _cure(view, key, repair, then) if not unfinished else ()
        if pending.moves and not view.is_playing:
            choices += _by_another(view)
            forced = view.instead(then, view.request(pending.moves, forced=True))
            told = view.told(pending.moves) if make else ""
            choices.append(Control("as-played", "Record it as played", forced, small=told))
            other = view.opens(make_options if make else draft_options)
            choices += (
                [Control("otherwise", "It was played another way…", other)] if make or draft else []
            )
    said_so = replace(then, notices=(f"Dropped: {pending.words}",), dropped=view.tapping.begun)
    if not (view.is_playing or view.tapping.past):
        later = "It stays in the log as missed, to be fixed later."
        choices.append(Control("later", "Leave it for now", Effect(then), small=later))
    drops = view.instead(replace(said_so, past=view.tapping.past))
    choices.append(Control("drop", "Drop it", drops, "wary"))
    back = Control("close", "Back to it", view.to())
    return Sheet(title, [*blocks, Buttons(choices, "list")], back, "question")


def _by_another(view: View) -> Iterator[Control]:
    """For a Make that was tapped in the wrong row."""
    making = view.tapping.begun
    for seat, name in enumerate(view.players):
        if isinstance(making, Making) and seat != making.player:
            theirs = replace(making, player=seat)
            if TappedMake(view, theirs).legal:
                yield Control(f"by:{seat}", f"{name} made it", view.to(begun=theirs))


def _cure(view: View, key: str, repair: Repair | None, then: Tapping) -> list[Control]:
    if not (repair and repair.requests):
        return []
    does_it = view.instead(then, *repair.requests)
    return [Control(key, repair_in_words(repair, view.recording), does_it, small=repair.why)]


def which_mark(view: View) -> Sheet:
    """If the next draft is begun, the mark goes before it."""
    state, rules = view.state, view.rules
    markers = view.seats if state.map_only else [state.round.active]
    owed = state.owes_mark() and not view.tapping.past
    blocks: list[Block] = []
    for seat in markers:
        marks = []
        for terrain, kind in enumerate(rules.terrains):
            mark = Mark(seat, terrain)
            is_legal = bool(view.trial.after(mark))
            request = view.request([mark], forced=not is_legal)
            then = view.at_rest if view.tapping.past else view.uncovered
            marks.append(
                Control(
                    f"mark:{seat}:{kind.letter}",
                    kind.title,
                    view.instead(then, request),
                    small="" if is_legal else "against the rules",
                    tile=kind.letter,
                    enters=f"a mark on {kind.title}",
                )
            )
        blocks += (
            view.text(f"{does(view.players[seat], 'mark')} it for Energy."),
            Buttons(marks, "marks"),
        )
    if owed and view.tapping.begun:
        blocks.append(Buttons([Control("unmarked", "Nothing was marked", view.to(), "wary")]))
    back = Control("close", "Back", view.to())
    return Sheet("Which terrain was marked?", blocks, back, "question harmless")


def make_options(view: View) -> Sheet:
    view, making = view.before_begun(), view.tapping.begun
    assert isinstance(making, Making)
    make = TappedMake(view, making)

    def stating(reading: Make) -> Effect:
        assert reading.cubes is not None
        return view.to(begun=replace(making, stated=(reading.cubes, reading.extra)))

    def priced(entered: Entered) -> Effect:
        if not 0 < (cubes := whole_number(entered, "price", "The price")) < 100:
            raise RefusedError("A price is from 1 to 99 cubes.")
        return stating(replace(make.likeliest, cubes=cubes))

    readings = [
        Control(f"reading:{at}", view.told([each]), stating(each), small=_verdict(view, each))
        for at, each in enumerate(make.readings())
    ]
    freely = view.to(begun=replace(making, as_played=True))
    more = Control("freely", "It had more tiles", freely, small="Each cell that you tap is added.")
    price = Form(
        [Field("price", "Another price, in cubes", look="number")],
        Control("price", "Use it", priced),
    )
    return view.sheet(
        "How was it played?",
        [Buttons([*_by_another(view), *readings, more], "list"), *([price] if readings else [])],
    )


def _verdict(view: View, make: Make) -> str:
    return "legal" if view.trial.after(make) else "against the rules"


def draft_options(view: View) -> Sheet:
    view, drafting = view.before_begun(), view.tapping.begun
    assert isinstance(drafting, Drafting)
    return view.sheet("How was it drafted?", [Buttons(list(_ways(view, drafting)), "list")])


def _ways(view: View, drafting: Drafting) -> Iterator[Control]:
    draft = TappedDraft(view, drafting)
    for seat, name in enumerate(view.players):
        if not draft.picks or draft.picks[0].player != seat:
            yield Control(
                f"first:{seat}", f"{name} picked first", view.to(begun=draft.first_to(seat))
            )
    for seat, name in enumerate(view.players):
        if seat != draft.taker():
            given = view.to(begun=replace(drafting, taker=seat))
            yield Control(f"taker:{seat}", f"{name} took the next cube", given)
    if not (drafting.in_order and drafting.picked):
        in_order = view.to(begun=draft.given_out(in_order=True, picked=True))
        yield Control("in-order", "In the order tapped", in_order)
    if drafting.in_order:
        shares = view.to(begun=draft.given_out(in_order=False, picked=True))
        how = "Tap all of one player's cubes, and then the next player's."
        yield Control("shares", "Nobody recalls the order", shares, small=how)
    if draft.has_draw and drafting.picked:
        yield Control(
            "only-draw", "Only the draw, for now", view.to(begun=draft.given_out(picked=False))
        )
    if draft.has_draw:
        unknown = view.instead(view.at_rest, view.request([UnknownDraw()], forced=True))
        how = "Drop these taps. Cubes go unchecked until they are counted."
        yield Control("unknown", "Nobody noted the cubes", unknown, "wary", how)

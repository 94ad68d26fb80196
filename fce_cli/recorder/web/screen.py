"""What a page shows, from the game and what that page has tapped."""

from dataclasses import replace

from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.rules.seating import ORDINALS
from fce_cli.recorder.session import Session
from fce_cli.recorder.web.earlier import looking_back
from fce_cli.recorder.web.painting import Painter
from fce_cli.recorder.web.playing import Playing
from fce_cli.recorder.web.questions import about_the_move
from fce_cli.recorder.web.result import REVIEW
from fce_cli.recorder.web.review import one_mistake
from fce_cli.recorder.web.shapes import Control, Entered, Field, Form, Screen, Sheet, Text
from fce_cli.recorder.web.tapping import Acknowledge, Effect, Names, Tapping
from fce_cli.recorder.web.view import Surroundings, View
from fce_cli.views.game.palette import looks


def screen(session: Session | None, tapping: Tapping, surroundings: Surroundings) -> Screen:
    notices = [
        Text([notice], "notice") for notice in (surroundings.trouble, *tapping.notices) if notice
    ]
    if not session:
        return Screen(sheet=_with(notices, _names()))
    view = View(session, tapping, surroundings)
    table = _table(view)
    sheet, warnings = _sheet(view), [_warning(text, tapping) for text in surroundings.warnings]
    return replace(
        table,
        says=[*notices, *table.says],
        sheet=sheet and _with([*warnings, *notices], sheet),
        map_name=_map_name(view.rules),
        warnings=[] if sheet else warnings,
    )


def _table(view: View) -> Screen:
    past, painting = view.tapping.past, view.tapping.painting
    if past and past.mistake:
        return one_mistake(view, past.mistake, past.better, REVIEW)
    if past and view.tapping.is_looking():
        return looking_back(view, past)
    return Painter(view, painting).screen() if painting else Playing(view).screen()


def _warning(text: str, tapping: Tapping) -> Text:
    stays = Effect(replace(tapping, notices=()), (Acknowledge(text),))
    return Text([text, Control(f"seen:{hash(text)}", "OK", stays, any_time=True)], "warning")


def _map_name(rules: Rules) -> str:
    letters = [kind.letter for kind in rules.terrains]
    return str(
        hash(
            (
                *rules.grid.cells.items(),
                rules.grid.staggered,
                rules.bonus_cells,
                *looks(rules),
                *letters,
            )
        )
    )


def _sheet(view: View) -> Sheet | None:
    tapping = view.tapping
    if tapping.asking:
        return about_the_move(view, tapping.asking)
    if not tapping.sheet:
        return None
    sheet: Sheet = tapping.sheet.draw(view, *tapping.sheet.about)
    return sheet


def _with(notices: list[Text], sheet: Sheet) -> Sheet:
    return replace(sheet, notices=notices)


def _names() -> Sheet:
    fields = [Field("name-0", "First player (Active in round 1)"), Field("name-1", "Second player")]
    fields += (Field(f"name-{at}", f"{ORDINALS[at].title()} player, if any") for at in (2, 3))

    def named(entered: Entered) -> Effect:
        first, second, *more = (entered[each.name].strip() for each in fields)
        return Effect(Tapping(), (Names((first, second, *filter(None, more))),))

    return Sheet("Who is playing?", [Form(fields, Control("names", "Start", named, "main"))], None)

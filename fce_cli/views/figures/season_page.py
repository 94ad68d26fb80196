"""A season as one web page: its versions' story, its games with their replays, and its figures."""

from contextlib import suppress
from pathlib import PurePath
from typing import Any

from markupsafe import Markup

from fce_cli.analysis.groups import Survey
from fce_cli.analysis.notable import KINDS, MOST_LISTED, OF_EACH_KIND, Listing
from fce_cli.analysis.order import doubts
from fce_cli.analysis.summary import Summary
from fce_cli.analysis.versions import Version, versions
from fce_cli.english import counted, listing
from fce_cli.game.play.endings import UNFINISHED, ending_in_brief
from fce_cli.game.table.board import Board
from fce_cli.logs.as_scored import as_scored
from fce_cli.logs.log import AsIf, load_log
from fce_cli.reading.problems import UnreadableError
from fce_cli.views.figures import stats
from fce_cli.views.figures import versions as story
from fce_cli.views.figures.charts import figure_charts, tag_of
from fce_cli.views.figures.feedback import broken_unless_beside, topics
from fce_cli.views.figures.season_maps import blocked_map, terrain_maps
from fce_cli.views.figures.verdicts import claims, too_few
from fce_cli.views.formats.templating import render
from fce_cli.views.game.map_svg import drawing, outlines
from fce_cli.views.game.page import replay_of

REPLAY_BYTES = 8_000_000  # for all of them, which keeps the page small enough to mail


def season_page(survey: Survey, chosen: Listing, as_if: AsIf) -> str:
    told = versions(survey.groups())
    groups = [version.group for version in told]
    places = {id(group.tally): place for place, group in enumerate(groups)}
    anchors = {game.file: f"game-{number}" for number, game in enumerate(chosen.games, 1)}
    replays = _replays(chosen, anchors, as_if)
    notable = chosen.notable()
    rows: list[dict[str, Any]] = [
        _row(game, places[id(survey.group_of(game).tally)])
        | {"anchor": anchors[game.file] if game.file in replays else None}
        | {"kinds": [kind for kind, best in notable.items() if best is game]}
        for game in chosen.games
    ]
    links = {file: anchors[file] for file in replays}
    simulated = any(group.has_bots() for group in groups)
    return render(
        "season.html",
        caveats=[
            *stats.caveats(survey),
            *doubts(groups),
            *([stats.BOTS_ARE_NOT_PEOPLE] if simulated else []),
        ],
        size=f"{counted(chosen.total, 'game')} in {stats.versions_in_words(groups)}",
        versions=[_version(version, place, links) for place, version in enumerate(told)],
        side_by_side=story.side_by_side(groups) if groups else None,
        links=links,
        games=rows,
        notable=[(kind, row) for kind in KINDS for row in rows if kind in row["kinds"]],
        not_listed=_not_listed(chosen, len(replays)),
        charts=list(figure_charts(groups)),
        replays=list(replays.values()),
        footnotes=[
            *too_few(groups),
            *stats.name_hints(groups),
            *stats.left_out_lines(survey, True),
        ],
    )


def _replays(chosen: Listing, anchors: dict[str, str], as_if: AsIf) -> dict[str, Markup]:
    """The notable games have first claim on the room."""
    found, room = {}, REPLAY_BYTES
    for file in dict.fromkeys(game.file for game in (*chosen.notable().values(), *chosen.games)):
        with suppress(UnreadableError):  # it has changed since it was counted
            html = replay_of(as_scored(load_log(file, as_if)), anchors[file])
            if (size := len(html.encode(errors="replace"))) <= room:
                found[file], room = html, room - size
    return found


def _not_listed(chosen: Listing, replays: int) -> str:
    said = []
    if chosen.total > MOST_LISTED:
        said.append(
            f"With more than {MOST_LISTED} games, only the {OF_EACH_KIND} {listing(KINDS)} are "
            "listed. The figures are of them all."
        )
    if missing := len(chosen.games) - replays:
        said.append(
            f"To keep the page small, the replay is left out for {counted(missing, 'game')}."
        )
    return " ".join(said)


def _row(game: Summary, place: int) -> dict[str, Any]:
    picture, rating = drawing(Board(game.rules, game.tiles)), game.rating()
    return {
        "file": PurePath(game.file).name,
        "date": game.date or "",
        "players": game.players,
        "totals": game.totals,
        "margin": game.facts["margin"],
        "rounds": game.facts.get("rounds", ""),
        "rating": "" if rating is None else f"{round(rating, 1):g}",
        "ending": ending_in_brief(game.ending or UNFINISHED)
        + (", cubes uncounted" if game.is_uncounted else "")
        + (", in doubt: a move was missed" if game.has_missed else ""),
        "place": place,
        "tag": tag_of(place),
        "map": {"width": picture.width, "height": picture.height, "paths": outlines(picture)},
    }


def _version(version: Version, place: int, links: dict[str, str]) -> dict[str, Any]:
    group, (base, changes) = version.group, story.changes(version)
    assert group.chronicle
    comments = [
        {"text": each.remark.text, "source": story.source_of(each)}
        | {"anchor": links.get(each.file), "move": each.remark.move}
        for each in story.comments(group)
    ]
    tables = (stats.records_table(group), stats.findings_table(group))
    return {
        "tag": tag_of(place),
        "title": group.title(),
        "about": f"{stats.census(group)}. {story.about(group)}",
        "base": base,
        "changes": changes,
        "outcome": story.outcome(version),
        "broken": broken_unless_beside(group),
        "topics": list(topics(group)),
        "verdicts": claims(group),
        "comments": comments,
        "unshown": group.chronicle.comments - len(comments),
        "tables": [table for table in tables if table.rows],
        "terrains": terrain_maps(group),
        "blocked": blocked_map(group),
    }

"""A document's blocks, as the live page's shapes."""

from collections.abc import Iterable, Iterator
from typing import assert_never

from fce_cli.recorder.web import shapes
from fce_cli.recorder.web.view import View
from fce_cli.views.formats import document
from fce_cli.views.formats.tables import Table
from fce_cli.views.game.map_svg import board_data


def as_shapes(view: View, blocks: Iterable[document.Block]) -> Iterator[shapes.Block]:
    for block in blocks:
        match block:
            case str():
                yield view.text(block)
            case document.Heading(text):
                yield shapes.Heading(text)
            case document.Items(texts):
                yield from map(view.text, texts)
            case document.Ranked(texts):
                yield from (view.plain(f"{at}. {text}") for at, text in enumerate(texts, 1))
            case document.Labelled(pairs):
                yield from (view.plain(f"{text} ({label})") for label, text in pairs)
            case Table(headers, rows):
                yield shapes.Grid([[str(cell) for cell in row] for row in (headers, *rows)])
            case document.Lines(lines):
                yield view.plain("\n".join(lines), "fixed")
            case document.Map(board, lit, caption):
                yield shapes.Maps([shapes.Map(board_data(board, latest=lit), caption)])
            case document.Chart():
                yield from as_shapes(view, [block.table()])
            case _:
                assert_never(block)

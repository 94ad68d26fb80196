"""The templates of the pages and pictures. What goes into them stays text."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from unicodedata import bidirectional

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from fce_cli import __version__
from fce_cli.views.formats.text import printable

SCRIPTS = Path(__file__).parents[1] / "scripts"


def _as_text(value: object) -> object:
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def isolated(text: str, names: Sequence[str] = ()) -> str:
    """Text with its line breaks, in which a right-to-left name cannot reorder its neighbours."""
    text = "\n".join(map(printable, text.splitlines()))
    turning = [printable(name) for name in names if {"R", "AL"} & set(map(bidirectional, name))]
    pattern = "|".join(map(re.escape, sorted(turning, key=len, reverse=True)))
    return re.sub(pattern, "\u2068\\g<0>\u2069", text) if turning else text


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("fce_cli.views"),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_as_text,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["said"] = lambda text, names=(): Markup.escape(isolated(text, names))
    environment.filters["css_text"] = _css_text
    environment.globals["scripts"] = _scripts
    return environment


def _css_text(text: str) -> str:
    """For within quotes in a style sheet, where HTML's escapes mean nothing."""
    return re.sub("[^A-Za-z0-9]", lambda char: f"\\{ord(char[0]):06x}", printable(text))


def _scripts(*names: str) -> Markup:
    """A page that is mailed is one file, so its modules are joined, each after those it imports."""
    texts = ((SCRIPTS / f"{name}.js").read_text("utf-8") for name in names)
    joined = re.sub(r"^import .*\n", "", "".join(texts), flags=re.MULTILINE)
    return Markup(f'<script type="module">\n{joined}</script>')


def render(template: str, **values: object) -> str:
    return _environment().get_template(template).render(version=__version__, **values)

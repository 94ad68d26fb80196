"""`--web` and `--phone`."""

import logging
import secrets
import time
import webbrowser
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from itertools import zip_longest
from threading import Thread

import click
import segno
from waitress.server import create_server
from wakepy import keep

from fce_cli.commands.console import Failure, show, warn
from fce_cli.recorder.web.host import Host, Opener
from fce_cli.recorder.web.listening import CannotListenError, listen
from fce_cli.recorder.web.server import MOST_BYTES, application
from fce_cli.recorder.web.table import Table
from fce_cli.system import windows
from fce_cli.views.formats.text import wrapped

_OPEN_TO_ALL = (
    "Anyone on this network who has that address can change the game, and the link is not "
    "encrypted. If the phone cannot open it, scan the code on this computer's page, check that "
    "both are on the same Wi-Fi, and let the firewall allow Python."
)
_MAY_SLEEP = "This computer could not be kept awake. If it sleeps, the phone loses touch with it."
_BLACK, _WHITE = 16, 231  # of the 256 colours, which no theme changes


def serve(
    open_game: Opener, named: bool, locks: ExitStack, joining: bool, port: int | None, phone: bool
) -> None:
    """Until Ctrl-C."""
    try:
        sockets = listen(port, phone)
    except CannotListenError as error:
        raise Failure(str(error)) from None
    secret, hosts = secrets.token_urlsafe(16), ["{}:{}".format(*it.getsockname()) for it in sockets]
    here, *on_network = (f"http://{host}/{secret}/" for host in hosts)
    table = Table(Host(open_game, named, locks), on_network, joining)
    app = application(table, secret, {*hosts, f"localhost:{sockets[0].getsockname()[1]}"})
    for name in ("waitress", "wakepy"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    server = create_server(app, sockets=sockets, max_request_body_size=MOST_BYTES, ident="")
    with suppress(KeyboardInterrupt), ExitStack() as awake:
        show([here])
        if on_network:
            _invite(on_network)
            # With its display dark, a laptop may sleep although it has been told to run.
            if not awake.enter_context(keep.presenting(on_fail="pass")).active:
                warn(wrapped(_MAY_SLEEP))
        warn(["Open that address in a browser. Keep this window open; Ctrl-C leaves."])
        Thread(target=webbrowser.open, args=(here,), daemon=True).start()
        Thread(target=_tick, args=(table,), daemon=True).start()
        server.run()
    table.lock.acquire()  # for good, so that no save is cut short
    for said in table.on_leaving():
        warn(wrapped(said))


def _tick(table: Table) -> None:
    while True:
        time.sleep(1)
        with table.lock:
            table.host.tick()


def _invite(addresses: Sequence[str]) -> None:
    """The likeliest comes last, where it stays on the screen."""
    for address in reversed(addresses):
        if windows.shows_colour():
            click.echo("\n".join(("", *qr_code(address))), color=True)
        how = "On a phone, scan that or open:" if address == addresses[0] else "Another to try:"
        show([how, address])
    warn(wrapped(_OPEN_TO_ALL))


def qr_code(address: str) -> list[str]:
    """Two rows to a line. The upper is the background, which also fills any gap between lines."""
    rows = [
        [_BLACK if dark else _WHITE for dark in row]
        for row in segno.make(address, error="l").matrix_iter()
    ]
    return [
        "".join(
            click.style(" " if upper == lower else "▄", fg=lower, bg=upper)
            for upper, lower in zip(*pair, strict=True)
        )
        for pair in zip_longest(rows[::2], rows[1::2], fillvalue=rows[0])
    ]

"""`--web` and `--phone`."""

import io
import logging
import secrets
import time
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from threading import Thread

import segno
from waitress.server import create_server

from fce_cli.commands.console import Failure, show, warn
from fce_cli.recorder.session import Session
from fce_cli.recorder.web.listening import CannotListenError, listen
from fce_cli.recorder.web.server import MOST_BYTES, application
from fce_cli.recorder.web.table import Table
from fce_cli.views.formats.text import wrapped

_OPEN_TO_ALL = (
    "Anyone on this network who has that address can change the game, and the link is not "
    "encrypted. If the phone cannot open it, check that both are on the same Wi-Fi, and let the "
    "firewall allow Python."
)


def serve(
    open_game: Callable[[tuple[str, str] | None], Session],
    named: bool,
    command: str,
    port: int | None,
    phone: bool,
) -> None:
    """Until Ctrl-C."""
    try:
        sockets = listen(port, phone)
    except CannotListenError as error:
        raise Failure(str(error)) from None
    table = Table(open_game, named, f"fce {command} --{'phone' if phone else 'web'}")
    secret, hosts = secrets.token_urlsafe(16), ["{}:{}".format(*it.getsockname()) for it in sockets]
    here, *on_network = (f"http://{host}/{secret}/" for host in hosts)
    app = application(table, secret, {*hosts, f"localhost:{sockets[0].getsockname()[1]}"})
    logging.getLogger("waitress").setLevel(logging.CRITICAL)
    server = create_server(app, sockets=sockets, max_request_body_size=MOST_BYTES, ident="")
    with suppress(KeyboardInterrupt):
        show([here])
        if on_network:
            show(["", *_qr_code(on_network[0]), "On a phone, scan that or open:", *on_network])
            warn(wrapped(_OPEN_TO_ALL))
        warn(["Open that address in a browser. Keep this window open; Ctrl-C leaves."])
        Thread(target=webbrowser.open, args=(here,), daemon=True).start()
        Thread(target=_tick, args=(table,), daemon=True).start()
        server.run()
    table.lock.acquire()  # for good, so that no save is cut short
    for said in table.session.on_leaving() if table.session else ():
        warn(wrapped(said))


def _tick(table: Table) -> None:
    while True:
        time.sleep(1)
        with table.lock:
            table.tick()


def _qr_code(address: str) -> list[str]:
    drawn = io.StringIO()
    segno.make(address, error="l").terminal(drawn, border=2, compact=True)
    return drawn.getvalue().splitlines()

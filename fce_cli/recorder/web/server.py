"""The routes, each behind the secret in the page's address."""

import hmac
from collections.abc import Collection, Mapping
from typing import Any

from flask import Flask, Response, abort, jsonify, request, send_from_directory
from werkzeug.exceptions import HTTPException

from fce_cli.recorder.web.late_taps import Tap
from fce_cli.recorder.web.page import Page
from fce_cli.recorder.web.shapes import as_json
from fce_cli.recorder.web.table import Receipt, Table
from fce_cli.views.formats.templating import SCRIPTS, render
from fce_cli.views.game.map_svg import drawing

MOST_BYTES = 64 * 1024  # of a request's body
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_OLD_ADDRESS = (
    "There is no game at this address. fce makes a new address each time that it starts, and "
    "prints it in its window. Open that one, or scan its code. Every recorded move is in the log."
)


def _sent(**kinds: type) -> list[Any]:
    """These parts of the request's body, each of its kind."""
    try:
        return _checked(request.get_json(), kinds)
    except RecursionError:
        abort(400)


def _checked(sent: object, kinds: Mapping[str, type]) -> list[Any]:
    if not isinstance(sent, dict) or any(type(sent.get(it)) is not kinds[it] for it in kinds):
        abort(400)
    return [sent[name] for name in kinds]


def _text(sent: object) -> str:
    if not isinstance(sent, str):
        abort(400)
    return sent.encode(errors="replace").decode()  # half a character cannot be saved


def _tap(sent: object) -> Tap:
    name, key, enters = _checked(sent, {"id": str, "key": str, "enters": str})
    return Tap(name, key, _text(enters))


def application(table: Table, secret: str, hosts: Collection[str]) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = MOST_BYTES

    def answer(page: Page, receipt: Receipt | None = None) -> Response:
        return jsonify(
            screen=as_json(page.screen),
            news=as_json(page.following.news),
            page=page.name,
            serial=page.serial,
            file=page.version.file,
            again=table.again(),
            receipt=receipt and receipt._asdict(),
        )

    @app.before_request
    def guard() -> None:
        host, given = request.headers.get("Host", ""), request.path.split("/")[1]
        if not hmac.compare_digest(given.encode(errors="replace"), secret.encode()):
            abort(404)
        if host not in hosts or request.headers.get("Origin", f"http://{host}") != f"http://{host}":
            abort(403)

    @app.after_request
    def secure(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response

    @app.errorhandler(Exception)
    def refuse(error: Exception) -> tuple[str, int, dict[str, str]]:
        status = (error.code or 500) if isinstance(error, HTTPException) else 500
        said = {404: _OLD_ADDRESS, 500: f"fce has met a fault of its own: {error!r}"}
        text = said.get(status, "Refused.")
        if request.accept_mimetypes.best == "text/html":  # a phone shows plain text very small
            return render("notice.html", text=text), status, {}
        return text, status, {"Content-Type": "text/plain; charset=utf-8"}

    @app.get(f"/{secret}/")
    def page() -> str:
        return render("table.html")

    @app.get(f"/{secret}/table.css")
    def style() -> Response:
        return Response(render("table.css"), mimetype="text/css")

    @app.get(f"/{secret}/scripts/<name>")
    def script(name: str) -> Response:
        return send_from_directory(SCRIPTS, name, mimetype="text/javascript")

    @app.get(f"/{secret}/map")
    def empty_map() -> Response:
        with table.lock:
            session = table.host.session or abort(400)
            picture = drawing(session.recording.state.board)
        return jsonify(render("table_map.html", map=picture))

    @app.post(f"/{secret}/open")
    def open_page() -> Response:
        (reloaded,) = _sent(page=str)
        with table.lock:
            return answer(table.open(reloaded))

    @app.post(f"/{secret}/look")
    def look() -> Response:
        name, seen = _sent(page=str, seen=int)
        with table.lock:
            page = table.look(name, seen)
            is_known = (page.name, page.serial) == (name, seen)
            return jsonify(None) if is_known else answer(page)

    @app.post(f"/{secret}/tap")
    def tap() -> Response:
        name, seen, file, entered, behind = _sent(
            page=str, seen=int, file=str, entered=dict, behind=list
        )
        typed = {field: _text(text) for field, text in entered.items()}
        first = _tap(request.get_json())._replace(entered=typed, seen=seen, file=file)
        with table.lock:
            return answer(*table.tap(name, first, [_tap(each) for each in behind]))

    return app

"""The routes, each behind the secret in the page's address."""

import hmac
import json
from collections.abc import Collection
from pathlib import Path

from flask import Flask, Response, abort, jsonify, request, send_from_directory
from werkzeug.exceptions import HTTPException

from fce_cli.recorder.web.asks import Json, MalformedError
from fce_cli.recorder.web.table import Table
from fce_cli.views.formats.templating import render

MOST_BYTES = 64 * 1024  # of a request's body
_STATIC = Path(__file__).with_name("static")
_TYPES = {".js": "text/javascript", ".css": "text/css"}  # Windows' own table can be wrong
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def _sent() -> Json:
    try:
        sent = json.loads(request.get_data())
        json.dumps(sent, ensure_ascii=False).encode()  # half a character cannot be saved
    except (ValueError, RecursionError):
        abort(400)
    if not (request.is_json and isinstance(sent, dict)):
        abort(400)
    return sent


def application(table: Table, secret: str, hosts: Collection[str]) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = MOST_BYTES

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
        status = 400 if isinstance(error, MalformedError) else 500
        status = (error.code or 500) if isinstance(error, HTTPException) else status
        said = f"fce has met a fault of its own: {error!r}" if status == 500 else "Refused."
        return said, status, {"Content-Type": "text/plain; charset=utf-8"}

    @app.get(f"/{secret}/")
    def page() -> str:
        return render("table.html")

    @app.get(f"/{secret}/map.css")
    def shared_style() -> Response:
        return Response(render("map.css"), mimetype="text/css")

    @app.get(f"/{secret}/static/<name>")
    def static(name: str) -> Response:
        return send_from_directory(_STATIC, name, mimetype=_TYPES.get(Path(name).suffix))

    @app.get(f"/{secret}/scene")
    def scene() -> Response:
        with table.lock:
            if request.args.get("known", type=int) == table.version():
                return jsonify(None)
            before = request.args.get("before", 0, type=int)
            return jsonify(table.scene(max(before, 0)))

    @app.get(f"/{secret}/pages/<name>")
    def pages(name: str) -> Response:
        with table.lock:
            return jsonify(table.page(name))

    @app.post(f"/{secret}/preview")
    def preview() -> Response:
        sent = _sent()
        with table.lock:
            return jsonify(table.preview(sent))

    @app.post(f"/{secret}/do")
    def do() -> Response:
        sent = _sent()
        with table.lock:
            return jsonify(table.do(sent))

    return app

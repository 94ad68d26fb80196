"""The server behind the page: who gets in, and that nothing is lost or doubled."""

import json
import socket
import sys

import pytest

from fce_cli.logs.log import load_log
from tests.helpers import fce, flat
from tests.recorder.served import Served

pytestmark = pytest.mark.slow

NOTE = {"kind": "play", "moves": [{"note": "hello"}]}


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    file = tmp_path_factory.mktemp("served") / "g.yaml"
    server = Served("record", file, "--players", "Sol", "Luna", "--web")
    server.moves = lambda: len(load_log(str(file)).entries)
    server.file = file
    yield server
    status, said = server.stop()
    assert (status, "Traceback" in said, "all saved" in flat(said)) == (0, False, True)


@pytest.mark.parametrize("path", ["", "scene", "pages/score", "static/table.js", "map.css", "do"])
def test_every_route_needs_the_secret(served, path):
    body = {"id": "a", "version": served.scene()["version"], "ask": NOTE} if path == "do" else None
    before = served.moves()
    for secret in ("/", "/guess/", served.parts.path[:-2] + "/", "/%ff/"):
        assert served.ask(path, body, secret=secret)[:2] == (404, "Refused.")
    assert served.moves() == before


@pytest.mark.parametrize(
    "header", [("Host", "example.test"), ("Origin", "http://example.test"), ("Origin", "null")]
)
def test_another_site_is_refused(served, header):
    assert served.ask("scene", headers=[header])[0] == 403


def test_it_listens_on_loopback_and_sends_strict_headers(served):
    status, _, headers = served.ask("")
    assert (status, served.parts.hostname) == (200, "127.0.0.1")
    assert "default-src 'none'; script-src 'self'" in headers["Content-Security-Policy"]
    assert headers["Referrer-Policy"] == "no-referrer"


@pytest.mark.parametrize(
    "body",
    [
        b"{",
        b"[]",
        b"[" * 50_000,
        b"\xff\xfe\xfd",
        b'{"id": "\\ud800"}',
        {"id": "a", "version": "1"},
    ],
    ids=range(6),
)
def test_a_malformed_body_is_refused(served, body):
    assert served.ask("do", body)[0] == served.ask("preview", body)[0] == 400


@pytest.mark.parametrize(
    "ask",
    [{"kind": "use"}, {"kind": "play", "moves": []}, {"kind": "rename", "player": 2, "name": "x"}],
)
def test_a_malformed_ask_is_refused(served, ask):
    assert served.ask("do", {"id": "m", "version": served.scene()["version"], "ask": ask})[0] == 400


def test_a_large_body_is_refused_unread(served):
    assert served.ask("do", b"{}", [("Content-Length", "70000")])[0] == 413


def test_no_request_names_a_file(served):
    assert served.ask("static/..%2Fserver.py")[0] == 404
    assert served.do({"kind": "rematch", "file": "other.yaml"})["scene"]["file"] == "g-2.yaml"
    assert served.do({"kind": "undo"})["scene"]["file"] == "g.yaml"


def test_a_retry_or_a_stale_page_records_nothing(served):
    before, version = served.moves(), served.scene()["version"]
    outcomes = [served.do(NOTE, id=name, version=version)["outcome"] for name in "aab"]
    assert (outcomes, served.moves()) == (["done", "done", "stale"], before + 1)


def test_an_outside_edit_is_followed(served):
    version = served.scene()["version"]
    served.file.write_text(served.file.read_text().replace("Luna", "Mona"))
    assert json.loads(served.ask(f"scene?known={version}")[1])["players"] == ["Sol", "Mona"]
    assert served.do(NOTE)["outcome"] == "done"


def test_phone_prints_a_code_and_a_warning(tmp_path):
    """Another loopback address stands in for the local network."""
    program = (
        "from fce_cli.recorder.web import listening; from fce_cli.commands.main import main;"
        "listening.local_addresses = lambda: ['127.0.0.2']; main()"
    )
    server = Served("play", tmp_path / "g.yaml", "--phone", program=[sys.executable, "-c", program])
    server.parts = server.parts._replace(netloc=f"127.0.0.2:{server.parts.port}")
    assert server.scene()["players"] == ["You", "planner"]
    said = flat(server.stop()[1])
    for words in ("█", "http://127.0.0.2:", "can change the game", "not encrypted"):
        assert words in said


def test_calls_that_cannot_be_served(tmp_path, monkeypatch):
    monkeypatch.setattr("fce_cli.recorder.web.listening.local_addresses", list)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for options, words in (
            (["--web", "--port", taken.getsockname()[1]], "is in use"),
            (["--phone"], "no local network"),
            (["--web", "--join"], "--join is for the keyboard"),
            (["--port", 8000], "--port is for"),
        ):
            result = fce("record", tmp_path / "g.yaml", "--players", "A", "B", *options)
            assert (result.exit_code, words in flat(result.stderr)) == (2, True)
    assert list(tmp_path.iterdir()) == []

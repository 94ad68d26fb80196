"""The server behind the page: who gets in, and that nothing is lost or doubled."""

import errno
import socket
import sys

import ifaddr
import pyte
import pytest
import segno

from fce_cli.commands.browser import qr_code
from fce_cli.logs.log import load_log
from fce_cli.recorder.web import listening
from tools.drivers.helpers import fce, flat
from tools.drivers.served import Served

pytestmark = pytest.mark.slow

TAP = {
    "page": "",
    "seen": 1,
    "file": "",
    "id": "",
    "key": "",
    "enters": "",
    "entered": {},
    "behind": [],
}


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    file = tmp_path_factory.mktemp("served") / "g.yaml"
    server = Served("record", file, "--players", "Sol", "Luna", "--web")
    server.file = file
    yield server
    status, said = server.stop()
    assert (status, "Traceback" in said, "all saved" in flat(said)) == (0, False, True)


@pytest.mark.parametrize(
    "path", ["", "map", "scripts/table.js", "table.css", "open", "look", "tap"]
)
def test_every_route_needs_the_secret(served, path):
    body = {"page": ""} if path in ("open", "look", "tap") else None
    for secret in ("/", "/guess/", served.parts.path[:-2] + "/", "/%ff/"):
        status, said, _ = served.ask(path, body, secret=secret)
        assert (status, "new address" in said, served.parts.path[1:9] in said) == (404, True, False)


@pytest.mark.parametrize(
    "header", [("Host", "example.test"), ("Origin", "http://example.test"), ("Origin", "null")]
)
def test_another_site_is_refused(served, header):
    assert served.ask("map", headers=[header])[0] == 403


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
        {"page": 1},
        TAP | {"seen": "1"},
        TAP | {"behind": [{"id": 1}]},
        TAP | {"entered": {"note": 1}},
    ],
    ids=range(8),
)
def test_a_malformed_body_is_refused(served, body):
    assert served.ask("tap", body)[0] == 400


def test_a_large_body_is_refused_unread(served):
    assert served.ask("tap", b"{}", [("Content-Length", "70000")])[0] == 413


def test_no_request_names_a_file(served):
    assert served.ask("scripts/..%2F__init__.py")[0] == 404


def test_half_a_character_is_saved_as_a_question_mark(served):
    page = served.post("open", page="")
    for key in ("start", "more", "open:A note"):
        page = served.tap(page, key)
    assert served.tap(page, "save:A note", note="hi \ud800")["receipt"]["done"]
    assert load_log(str(served.file)).entries[-1]["note"] == "hi ?"


def test_an_outside_edit_is_followed(served):
    page = served.post("open", page="")
    about = {"page": page["page"], "seen": page["serial"]}
    assert served.post("look", **about) is None
    served.file.write_text(served.file.read_text().replace("Luna", "Mona"))
    assert "Mona" in str(served.post("look", **about)["screen"]["rows"])


def adapter(name, address, prefix=24):
    return ifaddr.Adapter(name, name, [ifaddr.IP(address, prefix, name)])


@pytest.mark.parametrize("wifi", ["10.0.0.23", "100.72.3.9", "172.20.10.2"])
@pytest.mark.parametrize(
    "other",
    [
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("bridge100", "192.168.64.1"),
        ("Local Area Connection* 10", "192.168.137.1"),
        ("NordLynx", "10.5.0.2", 32),
    ],
)
def test_the_likeliest_address_comes_first(monkeypatch, wifi, other):
    adapters = [adapter("lo", "127.0.0.1", 8), adapter(*other), adapter("en0", wifi)]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert listening.local_addresses() == [wifi, other[1]]


def test_an_adapter_that_cannot_be_bound_is_skipped(monkeypatch):
    def bind(address, bind=socket.create_server):
        if address[0] == "127.0.0.3":
            raise OSError(errno.EADDRNOTAVAIL, "not valid in its context")
        return bind(address)

    monkeypatch.setattr(listening, "local_addresses", lambda: ["127.0.0.3", "127.0.0.2"])
    monkeypatch.setattr(socket, "create_server", bind)
    sockets = listening.listen(None, phone=True)
    assert [it.getsockname()[0] for it in sockets] == ["127.0.0.1", "127.0.0.2"]
    for each in sockets:
        each.close()


def test_the_terminals_code_is_the_same_in_any_theme():
    address, screen = "http://127.0.0.2:8000/secret/", pyte.Screen(80, 30)
    pyte.Stream(screen).feed("\r\n".join(qr_code(address)))
    rows = [list(map(bool, row)) for row in segno.make(address, error="l").matrix_iter(border=4)]
    for y, row in enumerate(rows):
        cells = [screen.buffer[y // 2][x] for x in range(len(row))]
        colours = [it.fg if y % 2 and it.data == "▄" else it.bg for it in cells]
        assert colours == ["000000" if dark else "ffffff" for dark in row]


def test_phone_prints_a_code_and_a_warning(tmp_path):
    """Another loopback address stands in for the local network."""
    program = (
        "from fce_cli.recorder.web import listening; from fce_cli.commands.main import main;"
        "listening.local_addresses = lambda: ['127.0.0.2']; main()"
    )
    server = Served("play", tmp_path / "g.yaml", "--phone", program=[sys.executable, "-c", program])
    server.parts = server.parts._replace(netloc=f"127.0.0.2:{server.parts.port}")
    assert "data:image/svg" in str(server.post("open", page="")["screen"]["sheet"])
    said = flat(server.stop()[1])
    for words in ("▄", "http://127.0.0.2:", "can change the game", "not encrypted"):
        assert words in said


def test_calls_that_cannot_be_served(tmp_path, monkeypatch):
    monkeypatch.setattr("fce_cli.recorder.web.listening.local_addresses", list)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for options, words in (
            (["--web", "--port", taken.getsockname()[1]], "is in use"),
            (["--phone"], "no local network"),
            (["--web", "--plain"], "--plain is for the keyboard"),
            (["--port", 8000], "--port is for"),
        ):
            result = fce("record", tmp_path / "g.yaml", "--players", "A", "B", *options)
            assert (result.exit_code, words in flat(result.stderr)) == (2, True)
    assert list(tmp_path.iterdir()) == []


def test_the_same_command_again_tells_of_the_game_that_was_meant(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    fce("record", "g.yaml", "--players", "A", "B", typed="end\nrematch\n")
    fce("play", typed="")
    for arguments, meant in (
        (["record", "g.yaml"], "g-2.yaml"),
        (["play"], next(tmp_path.glob("play-*")).name),
    ):
        server = Served(*arguments, "--web")
        assert f"fce {arguments[0]} {meant}" in str(server.post("open", page="")["screen"]["sheet"])
        server.stop()

"""What Windows and macOS do, with stand-ins for them."""

import errno
import os
import shlex
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import pytest
from filelock import FileLock

from fce_cli import api
from fce_cli.logs.log import load_log
from fce_cli.logs.logfile import locked
from fce_cli.system import files, shell, windows
from fce_cli.system.files import Target
from tools.drivers.helpers import FCE, fce, fce_process, flat

PLAYERS = ("--players", "Солнце", "月")


def test_redirected_output_is_utf_8(tmp_path):
    fce("record", tmp_path / "g.yaml", *PLAYERS)
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    assert (
        "Солнце v 月".encode()
        in fce_process("score", "g.yaml", cwd=tmp_path, env=environment).stdout
    )


def test_a_save_waits_for_a_virus_scanner(tmp_path, monkeypatch):
    replace, refusals, drafts = Path.replace, [1, 2, 3], set()

    def held(draft, target):
        drafts.add(draft)
        if refusals and refusals.pop():
            raise PermissionError(errno.EACCES, "in use")
        replace(draft, target)

    monkeypatch.setattr(Path, "replace", held)
    for data in (b"one", b"two"):
        files.write_whole(files.Target.of(str(tmp_path / "g")), [data])
        assert (tmp_path / "g").read_bytes() == data
    assert len(drafts) == 2  # so two writers cannot meet in one


def test_a_mac_is_asked_to_flush_its_drive(tmp_path, monkeypatch):
    asked = []
    stand_in = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda _, command: asked.append(command))
    monkeypatch.setitem(sys.modules, "fcntl", stand_in)
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    files.write_whole(files.Target.of(str(tmp_path / "g")), [b""])
    assert asked == [51]


@pytest.mark.parametrize(("accepts", "colour"), [(1, True), (0, False)])
def test_the_classic_console_is_asked_for_colour(monkeypatch, accepts, colour):
    kernel = SimpleNamespace(
        GetConsoleMode=lambda *_: 1, SetConsoleMode=lambda _, mode: accepts and mode == 4
    )
    monkeypatch.setitem(sys.modules, "msvcrt", SimpleNamespace(get_osfhandle=int))
    monkeypatch.setattr("ctypes.windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr(windows, "sys", SimpleNamespace(platform="win32", stdout=sys.__stdout__))
    assert windows.shows_colour() is colour


def test_a_closed_pipe_on_windows_does_not_stop_the_recording(tmp_path):
    program = (
        "import click, errno, sys\n"
        "def echo(*_): raise OSError(errno.EINVAL, 'Invalid argument')\n"
        "click.echo = echo\n"
        "from fce_cli.commands.main import main; main()"
    )
    command = [sys.executable, "-c", program, "record", tmp_path / "g.yaml", *PLAYERS]
    subprocess.run(command, input=b"note a\nnote b\n", check=True)
    assert len(load_log(str(tmp_path / "g.yaml")).entries) == 2


def test_wildcards_are_expanded_and_names_are_not(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("a.yaml").touch()
    typed = ["*.yaml", "$HOME", "%PATH%", "--players", "~", "*"]
    assert windows.expanded(typed) == ["a.yaml", *typed[1:]]


def test_git_bash_gets_the_prompt_with_plain(tmp_path):
    result = fce_process(
        *("record", tmp_path / "g.yaml", *PLAYERS, "--plain"),
        input="nonsense\nnote é\n".encode(),
        env=os.environ | {"MSYSTEM": "MINGW64"},
    )
    assert (result.returncode, b"> " in result.stdout) == (0, True)
    assert load_log(str(tmp_path / "g.yaml")).entries[0]["note"] == "é"


def test_an_endless_line_is_refused_without_waiting_for_its_end(tmp_path):
    command = [*FCE, "record", tmp_path / "g.yaml", *PLAYERS]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE, bufsize=0) as run:
        with pytest.raises(BrokenPipeError):
            run.stdin.writelines([b"note "] + [b"x" * 2**20] * 300)
        assert b"too long" in run.stderr.read()
    assert run.returncode == 1


def test_a_killed_worker_ends_the_run_with_an_error():
    command = [*FCE, "simulate", "--games", "1000000", "--jobs", "2"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as run:
        children = ["pgrep", "-P", str(run.pid)]
        while len(workers := subprocess.run(children, capture_output=True).stdout.split()) < 2:
            assert run.poll() is None
        os.kill(int(workers[-1]), signal.SIGKILL)
        said = run.communicate(timeout=60)[1]
    assert (run.returncode, "processes was stopped" in said) == (2, True)


def test_the_shell_can_complete_after_a_misspelt_command():
    words = {"_FCE_COMPLETE": "bash_complete", "COMP_WORDS": "fce scroe ", "COMP_CWORD": "2"}
    result = fce_process(env=os.environ | words)
    assert (result.returncode, result.stderr) == (0, b"")


def test_a_control_character_in_a_files_name_is_refused(tmp_path):
    result = fce("record", tmp_path / "g.yaml", *PLAYERS, typed="rematch a\1b")
    assert (result.exit_code, "cannot be a file's name" in flat(result.stderr)) == (1, True)
    with pytest.raises(api.UnreadableError, match="no such file"):
        api.load("a\0b")


AWKWARD = ["Ke$ha O'Neil", "O’Neil", "friday night.yaml", "draft=[1, 2]", "a;b", "Zoë"]


def test_a_printed_command_reads_back_in_a_unix_shell():
    line = shell.command_line(*AWKWARD).replace("fce", "printf '%s\\n'", 1)
    printed = subprocess.run(["sh", "-c", line], capture_output=True, text=True).stdout
    assert printed.splitlines() == AWKWARD


def test_a_printed_command_is_quoted_for_powershell(monkeypatch):
    monkeypatch.setattr(shell, "sys", SimpleNamespace(platform="win32"))
    quoted = [
        "'Ke$ha O''Neil'",
        '"O’Neil"',
        '"friday night.yaml"',
        '"draft=[1, 2]"',
        '"a;b"',
        "Zoë",
    ]
    assert list(map(shell.as_argument, AWKWARD)) == quoted


def test_a_printed_command_is_never_wrapped(tmp_path):
    file = tmp_path / f"{'a long night ' * 8}.yaml"
    said = fce("record", file, *PLAYERS, typed="nonsense").stderr
    assert shlex.split(said.splitlines()[-1]) == ["fce", "record", str(file), "--from", "FILE"]


@pytest.mark.parametrize("method", ["spawn", "forkserver"])
def test_ctrl_c_while_workers_start_is_as_quiet_as_later(method):
    program = (
        f"import multiprocessing; multiprocessing.set_start_method({method!r})\n"
        "from fce_cli.commands.main import main; main()"
    )
    command = [sys.executable, "-c", program, "simulate", "--games", "99999", "--jobs", "2"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, start_new_session=True, text=True, **pipes) as run:
        children = ["pgrep", "-P", str(run.pid)]
        while len(subprocess.run(children, capture_output=True).stdout.split()) < 2:
            assert run.poll() is None
        time.sleep(0.03)  # so that the second has begun to run Python
        os.killpg(run.pid, signal.SIGINT)
        said = run.communicate(timeout=60)[1]
    assert (run.returncode, "Traceback" in said) == (130, False)


def test_a_lock_that_one_thread_took_is_let_go_by_another(tmp_path):
    target, held = Target.of(str(tmp_path / "g.yaml")), ExitStack()
    with ThreadPoolExecutor(1) as pool:
        pool.submit(held.enter_context, locked(target)).result()
        lock = target.hidden("lock").rename(tmp_path / "seen")  # or letting go would remove it
        held.close()
        FileLock(lock, blocking=False).acquire()

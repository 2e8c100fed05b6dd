"""What only a real process shows: imports, encodings, pipes and signals."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
FIT = [sys.executable, str(ROOT / "main.py"), "fit", "-", "--method", "ridge"]
TABLE = "温度 °C,λ\n0,1\n1,3\n2,2\n3,4\n4,\n".encode()
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX pipes and signals")


def test_fit_never_imports_qt():
    done = subprocess.run([FIT[0], "-X", "importtime", *FIT[1:]], input=TABLE, capture_output=True)
    assert done.returncode == 0 and b"solver.fit" in done.stderr
    assert b"PySide6" not in done.stderr and b"app.ui" not in done.stderr


def test_a_small_ascii_table_imports_no_reader_that_it_does_not_need():
    command = [FIT[0], "-X", "importtime", *FIT[1:]]
    done = subprocess.run(command, input=b"x,y\n0,1\n1,3\n2,2\n3,4\n", capture_output=True)
    assert done.returncode == 0
    assert b"chardet" not in done.stderr and b"polars" not in done.stderr


def test_the_way_to_the_window_imports_nothing_heavy():
    code = "import sys, app.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert "app.cli" in loaded and not {"numpy", "argparse", "solver"} & {*loaded}


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_narrow_stdout_gets_ascii(encoding):
    env = os.environ | {"PYTHONIOENCODING": encoding}
    done = subprocess.run(FIT, input=TABLE, capture_output=True, env=env)
    assert done.returncode == 0 and done.stdout.isascii() and done.stderr.isascii()
    assert b"R^2" in done.stdout and b'"lambda"' in done.stderr


@posix
def test_a_closed_pipe_is_quiet():
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run(FIT, input=TABLE, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")


@posix
def test_ctrl_c_is_quiet():
    def take_interrupts():  # A test run in the background inherits SIGINT ignored.
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(FIT, preexec_fn=take_interrupts, **pipes) as process:
        process.stdin.write(b"1,2\n" * 100_000)  # More than a pipe holds, so it is being read.
        process.stdin.flush()
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=30) == (b"", b"")
    assert process.returncode == 130


@pytest.mark.parametrize(("asked", "used"), [({}, 1), ({"OPENBLAS_NUM_THREADS": "2"}, 2)])
def test_blas_has_one_thread_unless_more_are_asked_for(asked, used):
    code = "import app.cli, threadpoolctl; app.cli.main(['models'])\n"
    code += "print(*(each['num_threads'] for each in threadpoolctl.threadpool_info()))"
    env = {name: value for name, value in os.environ.items() if "NUM_THREADS" not in name}
    shown = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, env=env | asked)
    assert int(shown.splitlines()[-1]) == min(used, os.cpu_count())

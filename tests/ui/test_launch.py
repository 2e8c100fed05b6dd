import os
import pkgutil
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLabel, QWidget

from app.ui.shell import preflight, shortcuts
from solver import InputError

ROOT = Path(__file__).resolve().parents[2]
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these checks are for Linux")


def run(home, *words):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in unset}
    environment |= {"XDG_DATA_HOME": str(home), "XDG_CONFIG_HOME": str(home)}
    return subprocess.run(
        [sys.executable, ROOT / "main.py", *words],
        env=environment,
        capture_output=True,
        text=True,
        timeout=60,
    )


@pytest.mark.parametrize("words", [[], [ROOT / "resources/examples/sensor.csv"]])
def test_without_a_display_the_app_says_so(home, words):
    ended = run(home, *words)
    assert ended.returncode == 1 and len(ended.stderr.splitlines()) == 1
    assert "no display" in ended.stderr or "apt-get install" in ended.stderr


def test_a_missing_library_is_named_with_its_package(monkeypatch):
    monkeypatch.setitem(preflight.ALWAYS, "libabsent.so.1", "libabsent1")
    with pytest.raises(InputError, match=r"cannot load libabsent\.so\.1.*install libabsent1$"):
        preflight.check_machine()


def test_the_setup_script_installs_every_library():
    script = (ROOT / ".ci" / "setup").read_text("utf-8")
    assert {*preflight.ALWAYS.values(), *preflight.FOR_X11.values()} <= set(script.split())


@pytest.mark.parametrize(("language", "word"), [("en", "Coefficients"), ("ja", "最小二乗法")])
def test_a_report_needs_no_display(home, language, word):
    ended = run(
        home,
        "fit",
        ROOT / "resources/examples/sensor.csv",
        "--report",
        home / "r",
        "--language",
        language,
    )
    assert ended.returncode == 0, ended.stderr
    assert word in (home / "r.html").read_text("utf-8") and (home / "r.pdf").stat().st_size > 10_000


def test_the_desktop_entry_starts_this_copy(home):
    entry = Path(run(home, "install-launcher").stdout.strip()).read_text("utf-8")
    assert (
        f'"{ROOT / "main.py"}" %f' in entry and f"Icon={ROOT / 'resources' / 'icon.svg'}" in entry
    )


def test_projects_get_a_type_that_opens_with_the_entry(home):
    shutil.which("update-mime-database") or pytest.skip("shared-mime-info is not installed")
    entry = Path(run(home, "install-launcher").stdout.strip()).read_text("utf-8")
    assert ":application/x-curvewise:*.curvewise\n" in (home / "mime/globs2").read_text("utf-8")
    assert "\nMimeType=application/x-curvewise;" in entry


@pytest.fixture
def wayland(monkeypatch):
    """The path that WAYLAND_DISPLAY names, where nothing listens yet."""
    with tempfile.TemporaryDirectory() as folder:  # A socket's path must be short.
        monkeypatch.setenv("XDG_RUNTIME_DIR", folder)
        monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-7")
        monkeypatch.setenv("QT_QPA_PLATFORM", "")
        for name in ("DISPLAY", "WAYLAND_SOCKET"):
            monkeypatch.delenv(name, raising=False)
        yield str(Path(folder, "wayland-7"))


@pytest.mark.parametrize("platform", ["", "wayland"])
def test_a_stale_wayland_display_is_named(wayland, monkeypatch, platform):
    monkeypatch.setenv("QT_QPA_PLATFORM", platform)
    with socket.socket(socket.AF_UNIX) as ended:
        ended.bind(wayland)
    with pytest.raises(InputError, match="The display wayland-7 cannot be opened"):
        preflight.check_machine()


def test_a_live_wayland_display_is_left_to_qt(wayland):
    with socket.socket(socket.AF_UNIX) as compositor:
        compositor.bind(wayland)
        compositor.listen()
        preflight.check_machine()
    assert os.environ["QT_QPA_PLATFORM"] == ""


def test_a_stale_wayland_display_gives_way_to_x11(wayland, monkeypatch):
    xvfb = shutil.which("xvfb-run") or pytest.skip("Xvfb is not installed")
    monkeypatch.setenv("QT_QPA_PLATFORM", "wayland")
    script = "from app.ui.shell import launch; print(launch._application().platformName())"
    command = [xvfb, "--auto-servernum", sys.executable, "-c", script]
    ended = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert (ended.returncode, ended.stdout) == (0, "xcb\n"), ended.stderr


@pytest.mark.parametrize("words", [[], ["absent.csv"]])
def test_the_entry_without_a_console_opens_the_window(monkeypatch, words):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    entry = pkgutil.resolve_name(project["gui-scripts"]["curvewise-gui"])
    opened = []
    monkeypatch.setattr("app.ui.shell.launch.run", lambda path: opened.append(path) or 7)
    monkeypatch.setattr(sys, "argv", ["curvewise-gui", *words])
    assert entry() == 7 and opened == [Path(*words) if words else None]


def test_f1_names_every_key_as_the_system_does(qtbot, monkeypatch):
    def as_on_macos(keys):
        return keys.toString().replace("Ctrl+", "⌘").replace("Shift+", "⇧").replace("Alt+", "⌥")

    monkeypatch.setattr(shortcuts, "_native", as_on_macos)
    qtbot.addWidget(window := QWidget())
    QAction("Save", window).setShortcut("Ctrl+S")
    shortcuts.show_shortcuts(window)
    texts = [label.text() for label in window.findChildren(QLabel)]
    assert {"⌘S", "⌘arrows", "⌥click or ⇧click", "⇧drag"} <= set(texts)
    assert not re.search("Ctrl|Alt|Shift", " ".join(texts))

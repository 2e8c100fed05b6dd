"""Launch time and memory, each in a process of its own."""

import compileall
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.timing import ms, once, table

ROOT = Path(__file__).resolve().parents[2]
LEAVE_AFTER_PAINT = """
import os
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
import pyqtgraph as pg
def leaving(paint):
    return lambda *given: (paint(*given), QTimer.singleShot(0, lambda: os._exit(0)))[0]
"""
BARE = f"""{LEAVE_AFTER_PAINT}
class Plot(pg.PlotWidget):
    paintEvent = leaving(pg.PlotWidget.paintEvent)
application = QApplication([])
plot = Plot()
plot.plot([0, 1], [0, 1])
plot.resize(1400, 900)
plot.show()
application.exec()
"""
OURS = """
import os, sys
from app.cli import main
from app.ui.shell import launch
opened = launch.open_window
def watched(path):
    from PySide6.QtCore import QTimer
    from app.ui.plot.view import Plot
    paint = Plot.paintEvent
    def painting(*given):
        paint(*given)
        if window.workspace.analysis.fit:
            QTimer.singleShot(0, lambda: os._exit(0))
    Plot.paintEvent = painting
    window = opened(path)
    return window
launch.open_window = watched
main([])
"""
MEMORY = """
from tests.benchmarks.bench_window import showing, sliding
def peak():
    return int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]) * 1024
showing(10)
empty = peak()
user = showing(10**7)
sliding(user, "degree_slider", 0, 12)
user.click(user.pixel(0.5, 2.3))
print((peak() - empty) / 16e7)
user.open_panel("degree")
print((peak() - empty) / 16e7)
user.window.close()
"""


def run(code):
    with tempfile.TemporaryDirectory() as home:
        environment = {**os.environ, "XDG_CONFIG_HOME": home, "XDG_DATA_HOME": home}
        return subprocess.run(
            [sys.executable, "-c", code],
            cwd=ROOT,
            env=environment,
            check=True,
            capture_output=True,
            text=True,
        ).stdout


def main():
    for package in ("app", "solver"):  # As an installer does.
        compileall.compile_dir(ROOT / package, quiet=1)
    pairs = [(once(lambda: run(OURS)), once(lambda: run(BARE))) for _ in range(11)]
    ours, bare = map(statistics.median, zip(*pairs, strict=True))
    table(
        "Launch to the first painted fit",
        ["Ours, ms", "A bare pyqtgraph window, ms", "Ours over bare"],
        [[ms(ours), ms(bare), f"{ours / bare:.2f}"]],
    )
    shares = [f"{float(share):.1f}×" for share in run(MEMORY).split()]
    table(
        "Peak memory at 10⁷ points above the empty app, over the data's 160 MB",
        ["Sliding and editing", "With Choose M open"],
        [shares],
    )

import faulthandler
import gc
import os
import sys
import tempfile
import time
import traceback
from collections import Counter
from pathlib import Path

from PySide6.QtCore import QSettings, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from app.ui.shell.launch import tune_interpreter
from app.ui.state import preferences
from tests.ui.endurance.walk import Walk


def resident_megabytes():
    gc.collect()
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def report_qt(kind, context, text):
    if not text.startswith("This plugin does not support"):  # Said of windows without a screen.
        print(text, file=sys.stderr)


def main(steps, seed=0):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application, errors, step = QApplication([]), Counter(), 0
    tune_interpreter()
    faulthandler.enable()
    qInstallMessageHandler(report_qt)

    def record(kind, error, trace):
        """Each place in the code is reported in full once."""
        place = tuple(frame[:2] for frame in traceback.extract_tb(trace))
        errors[kind, place] += 1
        if errors[kind, place] == 1:
            traceback.print_exception(error)
        print(f"{kind.__name__} at step {step}: {walk}", file=sys.stderr, flush=True)

    sys.excepthook = record
    with tempfile.TemporaryDirectory() as folder:
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder)
        preferences.put("language", "en")
        preferences.data_folder = lambda: Path(folder)
        walk, began, used = Walk(seed, Path(folder)), time.monotonic(), time.process_time()
        for step in range(1, steps + 1):
            faulthandler.dump_traceback_later(150, exit=True)  # A hang ends with its stacks.
            try:
                walk.step()
            except Exception:
                record(*sys.exc_info())
            if step % max(250, steps // 20) == 0 or step == steps:
                elapsed, cpu = time.monotonic() - began, time.process_time() - used
                print(
                    f"{step} steps, {errors.total()} errors, {resident_megabytes():.0f} MB resident, "
                    f"{1000 * elapsed / step:.1f} ms a step ({1000 * cpu / step:.1f} of CPU)",
                    flush=True,
                )
        walk.close()
    application.quit()
    print("Visited:", ", ".join(f"{name} {count}" for name, count in sorted(walk.visited.items())))
    print(f"Seed {seed}: {steps} steps, {errors.total()} errors")
    return bool(errors)


sys.exit(main(*map(int, sys.argv[1:])))

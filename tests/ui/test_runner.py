import threading
import weakref

from PySide6.QtCore import QObject

from app.ui.state.runner import Runner


def test_a_worker_never_frees_a_qt_object(qtbot):
    runner, freed_on, done = Runner(owner := QObject()), [], []
    forgotten = QObject()
    forgotten.cycle = forgotten
    weakref.finalize(forgotten, lambda: freed_on.append(threading.current_thread()))
    del forgotten
    runner.submit(lambda: [[] for _ in range(200_000)], done.append)
    runner.wait()
    qtbot.waitUntil(lambda: bool(freed_on and done))
    assert freed_on == [threading.main_thread()] and runner.parent() is owner

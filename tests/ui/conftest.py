import pytest
from PySide6.QtCore import QSettings

from app.ui.shell.window import MainWindow
from app.ui.state import preferences
from tests.ui.user import User


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch, qapp):
    """Settings and kept work go to a fresh folder."""
    QSettings.setPath(
        QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(tmp_path / "settings")
    )
    monkeypatch.setattr(preferences, "data_folder", lambda: tmp_path / "data")
    preferences.put("language", "en")
    return tmp_path


@pytest.fixture
def user(qtbot):
    window = MainWindow()
    qtbot.addWidget(window)
    person = User(window, qtbot)
    yield person
    window.close()

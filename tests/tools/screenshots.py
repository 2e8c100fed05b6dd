"""Regenerates docs/images from the real window.

python -m tests.tools.screenshots
"""

import os
import tempfile
from pathlib import Path

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QApplication

from app.ui.shell.window import MainWindow
from app.ui.state import preferences
from tests.ui.user import ALT, User

ROOT = Path(__file__).resolve().parents[2]


def window(user):
    user.choose("method_combo", "bayes")
    user.find("degree_slider").setValue(9)
    user.open_panel("degree")


def calibration(user):
    user.open(ROOT / "resources" / "examples" / "sensor.csv")
    user.press("use_sigma_button")
    user.click(user.pixel_of(17), modifiers=ALT)
    user.press("degree_auto")
    user.open_panel("predict").values.setPlainText("15500\n27250\n36500")


def lesson(user):
    for action in ("language_ja_action", "theme_dark_action", "lesson_map_is_ridge"):
        user.trigger(action)


def main(folder):
    application = QApplication([])
    with tempfile.TemporaryDirectory() as settings:
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, settings)
        preferences.put("language", "en")
        preferences.put("theme", "light")
        for scene in (window, calibration, lesson):
            scene(user := User(MainWindow(), size=(1280, 800)))
            user.settle()
            user.window.grab().save(str(folder / f"{scene.__name__}.png"))
            user.window.close()
    application.quit()


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    main(ROOT / "docs" / "images")

"""Regenerates docs/images from the real window.

pip install --group images && python -m tests.tools.screenshots
"""

import os
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw
from PySide6.QtCore import QPoint, QSettings
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.ui.shell.window import MainWindow
from app.ui.state import preferences
from tests.ui.user import ALT, LEFT, User

ROOT = Path(__file__).resolve().parents[2]


def window(user):
    user.choose("method_combo", "bayes")
    user.find("degree_slider").setValue(9)
    user.open_panel("degree")


def calibration(user):
    user.open(ROOT / "resources" / "examples" / "sensor.csv")
    user.press("use_sigma_button")
    user.click(user.pixel_of(17), modifiers=ALT)
    user.open_panel("predict").values.setPlainText("15500\n27250\n36500")


def lesson(user):
    for action in ("language_ja_action", "theme_dark_action", "lesson_map_is_ridge"):
        user.trigger(action)


def clicking(user):
    """Yields the pointer's widget and place for each frame, and how many ms the frame lasts."""
    yield user.plot, user.pixel(0.5, 1), 1200  # What a viewer shows that cannot animate.
    user.trigger("clear_action")
    clicks = (0.05, 0.2), (0.2, 1.1), (0.33, 0.7), (0.45, 0.45), (0.58, -0.6), (0.7, -0.8)
    for x, t in (*clicks, (0.83, -1.0), (0.95, -0.15)):
        user.click(place := user.pixel(x, t))
        yield user.plot, place, 450
    slider = user.find("degree_slider")
    QTest.mousePress(slider, LEFT, pos=handle(slider))
    for degree in (3, 2, 1, 2, 3, 4, 5, 6, 7, 6, 5, 4, 3):
        slider.setSliderPosition(degree)
        yield slider, handle(slider), 1200 if degree in (1, 7) else 350
    QTest.mouseRelease(slider, LEFT, pos=handle(slider))


def handle(slider):
    share = (slider.value() - slider.minimum()) / (slider.maximum() - slider.minimum())
    return QPoint(round(7 + share * (slider.width() - 14)), slider.height() // 2)


def animate(user, path):
    frames, durations = [], []
    for widget, place, duration in clicking(user):
        user.settle()
        frame = Image.fromqimage(user.window.grab().toImage()).convert("RGB")
        x, y = widget.mapTo(user.window, place).toTuple()
        arrow = (0, 0), (0, 19), (5, 15), (8, 22), (11, 20), (8, 14), (14, 14)
        ImageDraw.Draw(frame).polygon([(x + dx, y + dy) for dx, dy in arrow], "black", "white")
        frames.append(frame)
        durations.append(duration)
    # With one palette and no dithering, a frame stores only what has changed.
    palette = frames[0].quantize(64)
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in frames)
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0, optimize=True)


def main(folder):
    application = QApplication([])
    with tempfile.TemporaryDirectory() as settings:
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, settings)
        preferences.put("language", "en")
        preferences.put("theme", "light")
        animate(user := User(MainWindow(), size=(1100, 560)), folder / "clicking.gif")
        user.window.close()
        for scene in (window, calibration, lesson):
            scene(user := User(MainWindow(), size=(1280, 800)))
            user.settle()
            user.window.grab().save(str(folder / f"{scene.__name__}.png"))
            user.window.close()
    application.quit()


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    main(ROOT / "docs" / "images")

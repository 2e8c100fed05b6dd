"""The manual as Help shows it."""

from PySide6.QtGui import QMovie


def test_the_animation_plays_only_while_its_page_is_shown(user):
    user.trigger("manual_action")
    manual = user.find("manual")
    first = manual.text.grab().toImage()
    manual.movie.jumpToNextFrame()
    assert manual.text.grab().toImage() != first
    assert manual.movie.state() == QMovie.MovieState.Running
    manual.contents.setCurrentRow(1)
    assert manual.text.toPlainText().startswith("Recipes")
    assert manual.movie.state() == QMovie.MovieState.NotRunning


def test_long_code_is_wrapped(user):
    user.trigger("manual_action")
    manual = user.find("manual")
    manual.contents.setCurrentRow(1)
    assert manual.text.document().size().width() <= manual.text.viewport().width()

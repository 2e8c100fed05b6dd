"""The reader's questions, answered with buttons, in the preview and with options."""

import json
import shlex

import pytest
from PySide6.QtWidgets import QDialog, QToolButton

from app.cli import main

RUNS = "Run 1\nx,y\n1,2\n2,4\n3,6\n\nRun 2\nu,v\n1,3\n2,6\n3,9\n"  # Like runs would be series.
ACROSS = "conc,1,2,3,4\nabs,3,6,9,12\n"
UNREADABLE = "u,set point,out\n900 mV,1,3\n1.1 V,2,6\n1.3 V,3,9\n"


@pytest.mark.parametrize(
    ("text", "answer"),
    [(RUNS, "Table 2: Run 2"), (ACROSS, "Across the rows"), (UNREADABLE, "“set point” is x")],
)
def test_a_button_answers(user, text, answer):
    user.paste(text)
    buttons = user.contents.banner.findChildren(QToolButton)
    user.press(next(each for each in buttons if each.text() == answer and each.isVisible()))
    assert (user.document.data.t / user.document.data.x).tolist()[:3] == [3, 3, 3]


@pytest.mark.parametrize(
    ("text", "option", "value"), [(RUNS, "table", "2"), (ACROSS, "transpose", True)]
)
def test_the_preview_answers(user, text, option, value):
    user.paste(text)
    buttons = user.contents.banner.findChildren(QToolButton)
    user.press(next(each for each in buttons if each.text() == "Preview…" and each.isVisible()))
    dialog = user.window.findChild(QDialog)
    user.choose(dialog.choices[option], value)
    dialog.accept()
    user.settle()
    assert user.document.data.t.tolist()[:3] == [3, 6, 9]


@pytest.mark.parametrize(("text", "offer"), [(RUNS, 1), (ACROSS, 0), (UNREADABLE, 0)])
def test_the_options_that_a_question_names_can_be_typed(tmp_path, capsys, text, offer):
    (path := tmp_path / "a.csv").write_text(text)
    words = ["fit", str(path), "--degree", "1", "--format", "json"]
    assert main(words) != 0
    options = capsys.readouterr().err.partition("Add one of: ")[2].split(" | ")[offer]
    assert main(words + shlex.split(options)) == 0
    assert json.loads(capsys.readouterr().out)["coefficients"] == pytest.approx([0, 3], abs=1e-12)

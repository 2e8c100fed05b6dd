"""docs/recipes.md, followed in the window, finds the curves that its files were made from."""

import csv
import re
import shutil
import subprocess

import numpy as np
import pytest
from PySide6.QtWidgets import QDialog, QFileDialog

from app.core.outputs.queries import Question
from tests.tools import examples
from tests.tools.examples import FOLDER
from tests.ui.test_formula_window import pick
from tests.ui.test_same_again import answer

PAGE = (FOLDER.parents[1] / "docs" / "recipes.md").read_text("utf-8")


@pytest.fixture
def saved(home, monkeypatch):
    """Every file dialog chooses this folder."""
    monkeypatch.setattr(QFileDialog, "exec", lambda _: True)
    monkeypatch.setattr(QFileDialog, "selectedFiles", lambda _: [str(home)])
    return home


def integer_export(user):
    user.trigger("export_action")
    dialog = next(each for each in user.window.findChildren(QDialog) if each.isVisible())
    dialog.formats.setCurrentRow([*dialog.kinds].index("c-int"))
    dialog.text_page.tolerance.setText("0.05")
    dialog.text_page.scale.setText("100")
    user.settle()
    user.press(dialog.save_all_button)


def wait_for(user, name):
    user.qtbot.waitUntil(lambda: name in user.banner, timeout=30_000)


def assert_near_truth(fit, truth):
    for name, value in truth.items():
        found = fit.parameters[name]
        assert abs(found.value - value) < 3 * found.std_error < 0.15 * value


def test_the_files_are_those_of_their_curves():
    for name, text in examples.texts().items():
        assert (FOLDER / name).read_text("utf-8") == text


@pytest.mark.skipif(not shutil.which("gcc"), reason="there is no gcc")
def test_a_thermistor_to_firmware(user, saved):
    user.open(FOLDER / "thermistor.csv")
    assert (user.document.x_name, user.document.y_name) == ("code", "celsius")
    pick(user, re.search(r"`(1/\(A.*?)`", PAGE)[1])
    integer_export(user)
    wait_for(user, "thermistor-fit.c")
    source = """#include <stdio.h>
        #include "thermistor-fit.c"
        int main(void) { for (int x = 300; x <= 3700; x++) printf("%d ", (int)curve(x)); }"""
    subprocess.run(["gcc", "-xc", "-"], input=source, text=True, check=True, cwd=saved)
    found = np.array(subprocess.check_output([saved / "a.out"]).split(), int) / 100
    assert found == pytest.approx(examples.thermistor_celsius(np.arange(300, 3701)), abs=0.06)


def test_a_decay(user):
    user.open(FOLDER / "decay.csv")
    assert "Exponential decay" in user.find("offer_1").text()
    user.press("offer_1")
    assert_near_truth(user.fit, examples.DECAY)


def test_a_standard_curve(user):
    user.open(FOLDER / "standards.csv")
    user.press("all_series_button")
    user.press("pool_check")
    pick(user, "4PL")
    user.choose("sigma_combo", "1/y^2")
    assert_near_truth(user.fit, examples.ASSAY)
    panel = user.open_panel("predict")
    user.choose(panel.direction, Question.X_FROM_Y)
    panel.values.setPlainText((FOLDER / "unknowns.csv").read_text("utf-8"))
    user.settle()
    *within, beyond = panel.table.rows
    for (name, _, _, x, low, high, _), sample in zip(within, ("S1", "S2", "S3"), strict=True):
        assert name == sample and low < examples.SAMPLES[name] < high < 1.3 * x
    assert beyond[0] == "S4" and "above" in str(beyond[-1])


def test_a_batch_and_the_next(user, saved):
    user.open(FOLDER / "batch.csv")
    user.press("all_series_button")
    user.type_into("degree_box", 2)
    integer_export(user)
    wait_for(user, "batch-fit.c")
    user.open(FOLDER / "next-batch.csv")
    answer(user, "Export the same again…")
    wait_for(user, "next-batch-fit.c")
    for stem, sensors in zip(("batch", "next-batch"), examples.SENSORS, strict=True):
        assert (saved / f"{stem}-report.pdf").exists()
        rows = csv.DictReader((saved / f"{stem}-fit.csv").read_text("utf-8-sig").splitlines())
        for row, truth in zip(rows, sensors, strict=True):
            found = [float(row[name]) for name in ("w0", "w1", "w2")]
            assert np.polynomial.polynomial.polyval([200, 2000, 4000], found - truth) == (
                pytest.approx(0, abs=0.1)
            )

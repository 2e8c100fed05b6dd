"""The diagnosis and the intervals as the window, the command line and the exports give them."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from app.core.analysis import analyse
from app.core.document import Document, Source
from app.core.model import Model
from solver import Dataset

MAIN = Path(__file__).resolve().parents[2] / "main.py"


def notes(user):
    user.settle()
    return user.find("notes").toolTip()


def test_the_first_screen_is_quiet(user):
    assert notes(user) == ""


@pytest.mark.parametrize(
    ("name", "degree", "said", "unsaid"),
    [
        ("adc_calibration.csv", 3, "Likely outlier: line 18.", "pattern"),
        ("adc_calibration.csv", 5, "Likely outlier: line 18.", "pattern"),
        ("real/ntc_thermistor_noheader.csv", 3, "The residuals follow a pattern", "outlier"),
        ("battery.csv", 7, "near x = 2996 it reaches −20.7", "outlier"),
        ("battery.csv", 10, "near x = 2981 it reaches 219", "outlier"),
    ],
)
def test_the_window_and_the_command_line_say_the_same(
    user, shared_data, name, degree, said, unsaid
):
    user.open(shared_data / name)
    user.workspace.set_model(degree=degree)
    run = subprocess.run(
        [sys.executable, MAIN, "fit", shared_data / name, f"--degree={degree}", "--format=json"],
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    copied = user.copied_json()["notes"]
    for text in (
        notes(user),
        run.stderr,
        *map(" ".join, (json.loads(run.stdout)["notes"], copied)),
    ):
        assert said in text and unsaid not in text


def test_of_many_points_the_outliers_are_named_once_the_pass_ends(user):
    rng = np.random.default_rng(0)
    x, t = rng.random(50_000), rng.normal(size=50_000)
    t[[77, 40_000]] = 9
    user.workspace.start_over(Document(Dataset(x, t)))
    assert "2 likely outliers: points 78, 40001." in notes(user)


def test_a_point_that_is_in_no_file_is_named_by_its_number():
    x = np.arange(30.0)
    data = Dataset(x, np.sin(x * x) + 20 * (x == 4))
    source = Source("a.csv", "x", "y", line_runs=((0, 3, 1),))
    for points, said in (
        (data, "Likely outlier: line 7."),
        (data.with_point(20.5, -20), "2 likely outliers: points 5, 31."),
    ):
        assert [*map(str, analyse(Document(points, Model(degree=1), source)).findings)] == [said]


def test_predict_takes_a_sigma_and_a_number_of_readings(user):
    panel = user.open_panel("predict")
    assert not panel.sigma.isVisible()
    data = Dataset([0, 1, 2, 3], [1, 3, 2, 4], [0.5] * 4)
    user.workspace.start_over(Document(data, Model(degree=1), Source("a.csv", "x", "y", "σ")))
    panel.values.setPlainText("1.5")

    def new_sd():
        user.settle()
        return panel.table.rows[0][3] / 1.959963984540

    assert new_sd() == pytest.approx((0.25 / 4 + 0.25) ** 0.5)
    user.type_into(panel.readings, "4")
    assert new_sd() == pytest.approx((0.25 / 4 + 0.25 / 4) ** 0.5)
    user.type_into(panel.sigma, "2")
    assert new_sd() == pytest.approx((0.25 / 4 + 1) ** 0.5)
    user.type_into(panel.readings, "0")
    assert "readings" in user.banner and new_sd() == pytest.approx((0.25 / 4 + 1) ** 0.5)

"""A new model takes one class and one line to register, and gets the rest of the product."""

import json
from dataclasses import dataclass

import numpy as np
import pytest

from app.cli import main
from app.core.analysis import analyse
from app.files.projects import project
from app.ui.shell.window import MainWindow
from solver import MODELS, CurveModel, Dataset, Fit, InputError, Parameter, Ridge, fit
from solver.expression import X, apply
from solver.messages import Message
from solver.settings import Number
from tests.ui.user import User


class PowerFit(Fit):
    def __init__(self, data, model, method):
        super().__init__(data, model, method)
        column = data.x**model.exponent
        self._length = np.linalg.norm(column)
        self._gain = float(column @ data.t / self._length**2)

    def list_parameters(self):
        sd = np.linalg.norm(self.data.t - self.curve(self.data.x)) / (len(self.data) - 1) ** 0.5
        return [Parameter("gain", self._gain, float(sd / self._length))]

    def curve(self, x, tolerance=0.0):
        return self._gain * x**self.model.exponent

    def orthonormal(self, x, tolerance=0.0):
        return (x**self.model.exponent / self._length)[:, None]

    def program(self, style):
        return (("y", apply("*", self._gain, apply("^", X, self.model.exponent))),)


@dataclass(frozen=True)
class Power(CurveModel):
    name = "toy"
    title = Message("Toy power")
    settings = (Number("exponent", Message("Exponent"), Message("The power of x"), 1.0),)

    exponent: float

    def fit(self, data, method, near=None):
        return PowerFit(data, self, method)


@pytest.fixture(autouse=True)
def table(monkeypatch, tmp_path):
    monkeypatch.setitem(MODELS, Power.name, Power)
    path = tmp_path / "squares.csv"
    path.write_text("x,y\n1,2.1\n2,7.9\n3,18.2\n4,31.8\n5,50.3\n")
    return path


def printed(capsys, *words):
    assert main(["fit", *map(str, words)]) == 0
    return capsys.readouterr().out


def test_it_gets_options_statistics_and_intervals(table, capsys):
    """The same model as own terms goes through the exact linear solver, which is the oracle."""
    rest = "--at", 2.5, "--solve", 20, "--format", "json"
    toy = json.loads(printed(capsys, table, "--model", "toy", "--exponent", 2, *rest))
    exact = json.loads(printed(capsys, table, "--terms", "x^2", *rest))
    assert (toy["model"], toy["basis"], toy["parameters"][0]["name"]) == ("toy", None, "gain")
    for key in ("coefficients", "std_errors", "residual_sd", "loo_rms", "max_residual", "bic"):
        assert toy[key] == pytest.approx(exact[key], rel=1e-10), key
    for key in ("predictions", "solutions"):
        assert toy[key][0] == pytest.approx(exact[key][0], rel=1e-9)


def test_it_gets_checked_exports(table, capsys):
    options = table, "--model", "toy", "--exponent", 2, "--format"
    scope = {}
    exec(printed(capsys, *options, "python"), scope)  # noqa: S102
    assert scope["curve"](2.0) == pytest.approx(4 * 1963.8 / 979, rel=1e-13)
    for format in ("text", "csv", "c", "c-float", "latex"):
        written = printed(capsys, *options, format)
        assert "Checked in" in written and "Toy power" in written
    assert printed(capsys, *options, "excel").startswith("=2.00592")


def test_it_gets_controls_and_is_saved(table, qtbot, tmp_path):
    qtbot.addWidget(window := MainWindow())
    user = User(window)
    user.open(table)
    user.open_panel("degree")
    user.choose("basis_combo", "toy")
    user.type_into("exponent_box", 2)
    assert user.fit(2.0) == pytest.approx(4 * 1963.8 / 979)
    assert user.find("equation").text() == "y = 2.006·x^2"
    assert not user.find("degree_slider").isVisible() and not user.find("panel_degree").isVisible()
    assert user.contents.drawer.key is None and user.find("method_combo").values == [
        "least-squares",
        "robust",
    ]
    project.save(user.workspace.project, tmp_path / "toy.curvewise")
    assert analyse(project.load(tmp_path / "toy.curvewise").document).fit(2.0) == user.fit(2.0)
    window.close()


def test_a_method_that_it_does_not_list_is_refused():
    with pytest.raises(InputError, match="“Ridge” cannot fit the model “Toy power”"):
        fit(Dataset([1, 2], [1, 4]), Power(2.0), Ridge(1.0))


def test_its_statistics_count_points_with_sigma_that_were_added_to_none():
    data = Dataset([], [], []).with_point(1, 1, 0.5).with_point(2, 3, 0.5)
    assert fit(data, Power(1.0)).chi_squared == pytest.approx((0.4**2 + 0.2**2) / 0.25)

"""Formulas as a user meets them: the picker, the formula box, and the rows of the results."""

import json
import math
import shlex

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QScrollArea

from app.cli import main
from app.core.analysis import analyse
from app.core.editing import edits
from app.core.editing.formulas import named_models
from app.core.text.notation import symbolic_equation
from app.files.exports import ExportOptions, export
from app.files.projects import project
from app.ui.controls.catalogue import picture
from app.ui.io.report.writing import write_report
from solver import MODELS
from tests.ui.user import ALT, LEFT

NOISE = np.random.default_rng(4).normal(size=200)
TIME = np.linspace(0, 20, 60)
VOLTS = 5 * np.exp(-TIME / 4.7) + 0.01 * NOISE[:60]


def open_table(user, folder, **columns):
    path = folder / "bench.csv"
    np.savetxt(path, np.c_[*columns.values()], "%.17g", ",", header=",".join(columns), comments="")
    user.open(path)
    return path


def search(user, words):
    box = user.find("basis_combo")
    box.showPopup()
    QTest.keyClicks(box.catalogue.search, words)
    return box.catalogue


def pick(user, words):
    QTest.keyClick(search(user, words).search, Qt.Key.Key_Return)
    user.settle()


def rows(user, name="coefficient_table"):
    table = user.find(name)
    lines = [
        [table.item(i, j).text() for j in range(table.columnCount())]
        for i in range(table.rowCount())
    ]
    return {first: rest for first, *rest in lines}


def on_show(user, name):
    return float(rows(user)[name][0].replace("−", "-"))


def click_row(user, name):
    table = user.find("coefficient_table")
    place = table.visualItemRect(table.item([*rows(user)].index(name), 0)).center()
    user.click(place, widget=table)


def labels(user):
    return [mark.label for mark in user.contents.area.picture(0).chart.marks]


@pytest.fixture
def decay(user, tmp_path):
    path = open_table(user, tmp_path, time=TIME, volts=VOLTS)
    pick(user, "decay")
    return path


def test_tau_of_a_discharge(user, decay):
    assert user.find("basis_combo").currentText() == "Exponential decay"
    assert user.find("formula_box").text() == "a*exp(-x/tau)+c"
    assert user.find("equation").text().split() == ["y", "=", "a·e^(−x/τ)", "+", "c"]
    assert on_show(user, "τ") == pytest.approx(4.7, rel=0.01)
    assert on_show(user, "half life") == pytest.approx(on_show(user, "τ") * math.log(2), rel=1e-5)
    assert [*rows(user, "statistics_table")] == ["RMS error", "Largest residual", "R²"]
    user.press("more_statistics")
    assert "BIC" in rows(user, "statistics_table")


def test_ec50_of_a_dose_response(user, tmp_path):
    dose = np.geomspace(1e-9, 1e-4, 24)
    open_table(user, tmp_path, dose=dose, effect=100 / (1 + (3e-7 / dose) ** 1.2) + NOISE[:24])
    pick(user, "ec50")
    name = next(name for name in rows(user) if name.lower() == "ec50")
    assert on_show(user, name) == pytest.approx(3e-7, rel=0.05) and user.plot.logs[0]


def test_two_overlapping_peaks(user, tmp_path):
    x = np.linspace(0, 10, 200)
    y = 3 * np.exp(-((x - 4) ** 2) / 0.72) + 2 * np.exp(-((x - 5.5) ** 2) / 1.28) + 0.01 * NOISE
    open_table(user, tmp_path, shift=x, counts=y)
    pick(user, "2 gauss peak")
    root = math.sqrt(math.tau)
    truth = {"centre1": 4, "centre2": 5.5, "area1": 1.8 * root, "area2": 1.6 * root}
    assert {name: on_show(user, name) for name in truth} == pytest.approx(truth, rel=0.02)


def test_the_catalogue_lists_every_model_and_takes_the_keys(user):
    assert user.find("basis_combo").catalogue is None
    catalogue = search(user, "")
    assert sorted(catalogue.listed()) == sorted([*MODELS, *named_models()])
    assert all(np.isfinite(picture(name)).all() for name in catalogue.listed())
    QTest.keyClick(catalogue.search, Qt.Key.Key_Down)
    QTest.keyClick(catalogue.search, Qt.Key.Key_Return)
    assert user.document.model.basis == "gaussian" and not catalogue.isVisible()
    assert search(user, "gaussian basis").listed() == ["gaussian"]
    QTest.keyClick(search(user, "no such thing").search, Qt.Key.Key_Return)
    QTest.keyClick(catalogue.search, Qt.Key.Key_Escape)
    assert user.document.model.basis == "gaussian" and not catalogue.isVisible()


@pytest.mark.parametrize(
    ("word", "degree"), [("linear", 1), ("line", 1), ("quad", 2), ("cubic", 3)]
)
def test_a_polynomial_is_found_by_its_everyday_name(user, tmp_path, word, degree):
    x = np.linspace(0, 10, 200)
    y = np.exp(-x) + 0.01 * NOISE
    open_table(user, tmp_path, x=x, y=y)
    pick(user, "decay")
    pick(user, word)
    assert user.fit.coefficients == pytest.approx(np.polyfit(x, y, degree)[::-1])
    assert user.find("basis_combo").currentText() == "Polynomial"


def test_a_formula_typed_as_a_search_is_fitted(user):
    pick(user, "A*sin(w*x")
    assert user.find("formula_mistake").isVisible() and user.document.model.basis == "polynomial"
    pick(user, "A*sin(w*x)")
    assert user.find("formula_box").text() == "A*sin(w*x)"
    assert abs(on_show(user, "w")) == pytest.approx(math.tau, rel=0.1)


@pytest.mark.parametrize("text", ["a*exp(-x/tau)+c", "p*exp(-k*x)"])
def test_enter_fits_a_formula_set_while_the_box_is_hidden(user, tmp_path, text):
    open_table(user, tmp_path, time=TIME, volts=VOLTS)
    box = user.find("formula_box")
    assert not box.isVisible()
    box.setText(text)
    QTest.keyClick(box, Qt.Key.Key_Return)
    assert user.fit(4.7) == pytest.approx(5 / math.e, rel=0.01) and box.isVisible()
    assert user.document.model.formula == text
    user.trigger("undo_action")
    assert user.document.model.basis == "polynomial" and not box.isVisible()


def test_a_mistake_is_explained_in_place_and_the_text_stays(user, decay):
    before = user.document
    user.type_into("formula_box", "a*exp(-t/tau)")
    assert user.find("formula_box").text() == "a*exp(-t/tau)" and user.document is before
    assert user.find("formula_mistake").isVisible() and user.find("formula_mistake").text()
    user.press("formula_correction")
    assert user.document.model.formula == "a*exp(-x/tau)"
    assert not user.find("formula_mistake").isVisible()


def test_a_failed_search_says_so_and_draws_no_curve(user, decay):
    user.type_into("formula_box", "a*sqrt(-1-x^2-b^2)")
    assert user.fit is None and "Fit" not in labels(user)
    assert user.find("equation").text() == str(user.workspace.analysis.notes[0])
    assert [*rows(user)] == ["a", "b"]


def test_a_parameter_is_scrubbed_fixed_bounded_and_started_behind_its_row(user, decay):
    assert not user.find("parameter_slider").isVisible()
    click_row(user, "c")
    before = user.document
    user.find("parameter_slider").setValue(40)
    user.settle()
    tried = float(user.find("parameter_value").text())
    line = next(m for m in user.contents.area.picture(0).chart.marks if m.label.startswith("c ="))
    assert user.document is before and tried > 0.5
    assert line.y - user.fit(line.x) == pytest.approx(tried - user.fit.parameters["c"].value)
    user.find("parameter_fixed").click()
    assert user.fit.parameters["c"].value == tried and line.label not in labels(user)
    user.type_into("parameter_value", 0)
    assert rows(user)["c"] == ["0", "fixed"]
    click_row(user, "τ")
    user.type_into("parameter_high", 4)
    user.type_into("parameter_start", 2)
    assert rows(user)["τ"] == ["4", "at bound"] and user.document.model.start == ("tau=2",)
    user.type_into("parameter_start", 9)
    assert "outside its bounds" in user.banner and user.find("parameter_start").text() == "9"


def test_a_derived_value_is_added_and_removed(user, decay):
    user.press("derive_button")
    user.type_into("derive_box", "thrice = 3*tau")
    thrice, tau = user.fit.derived["thrice"], user.fit.parameters["tau"]
    assert thrice[1:3] == pytest.approx((3 * tau.value, 3 * tau.std_error))
    assert rows(user)["thrice"][1].startswith("± ")
    click_row(user, "thrice")
    user.type_into("derive_box", " ")
    assert "thrice" not in rows(user) and "half life" in rows(user)


def test_entries_last_as_long_as_they_hold(user, decay):
    user.workspace.set_model(fix=("c=0",), start=("a=4",))
    user.type_into("formula_box", "a*exp(-x/tau)+b*x")
    model = user.document.model
    assert (model.fix, model.start) == ((), ("a=4",)) and "half_life" in user.fit.derived
    user.type_into("formula_box", "a*exp(-(x/tau)^2)")
    assert not user.fit.derived and not user.document.model.bound


def test_a_drag_refines_and_a_copy_searches_in_full(user, decay):
    user.trigger("lock_action")
    start, rough = user.pixel_of(10), []

    def look():
        user.settle()
        rough.append(user.workspace.analysis.rough)

    user.drag(start, start + QPoint(0, -60), on_the_way=look)
    assert rough[-1] and not user.workspace.analysis.rough
    QTest.mousePress(user.plot.viewport(), LEFT, pos=user.pixel_of(30))
    user.move(user.pixel_of(30) + QPoint(0, -60), LEFT)
    user.settle()
    assert user.workspace.analysis.rough and user.workspace.project.fit is None
    assert user.copied_json()["coefficients"] == analyse(user.document).fit.coefficients.tolist()
    QTest.mouseRelease(user.plot.viewport(), LEFT, pos=user.pixel_of(30))


def test_a_gesture_that_is_never_ended_still_gets_its_search(user, decay):
    user.workspace.edit(lambda document: edits.add_point(document, 3.0, 2.0), object())
    user.settle()
    user.qtbot.waitUntil(lambda: user.workspace.settled, timeout=5000)


def test_sigma_exclusions_predictions_projects_and_the_report(user, tmp_path):
    """b*x^2 has a closed form under weights, and is searched for like any other formula."""
    x = np.arange(1.0, 13)
    y, sigma = 2 * x**2 + NOISE[:12], 0.5 + x / 10
    open_table(user, tmp_path, x=x, y=y, sigma=sigma)
    box = user.find("sigma_combo")
    box.setCurrentIndex(box.findText("sigma"))
    user.settle()
    user.type_into("formula_box", "b*x^2")
    user.click(user.pixel_of(7), modifiers=ALT)
    column, heights = np.delete(x**2 / sigma, 7), np.delete(y / sigma, 7)
    b, error = column @ heights / (column @ column), (column @ column) ** -0.5
    assert user.fit.parameters["b"][1:3] == pytest.approx((b, error), rel=1e-9)
    marks = user.contents.area.picture(0).chart.marks
    band = next(mark for mark in marks if hasattr(mark, "high") and len(mark.x) > 50)
    assert (band.high - band.low) / 2 == pytest.approx(error * band.x**2, rel=1e-6)
    panel = user.open_panel("predict")
    for backwards, given, found in ((False, 3, 9 * b), (True, 50, (50 / b) ** 0.5)):
        user.choose(panel.direction, backwards)
        panel.values.setPlainText(str(given))
        user.settle()
        assert panel.table.rows[0][1] == pytest.approx(found)
    project.save(user.workspace.project, saved := tmp_path / "p.curvewise")
    user.trigger("generate_action")
    user.open(saved)
    assert user.find("formula_box").text() == "b*x^2" and user.fit(1.0) == pytest.approx(b)
    _, page = write_report(user.workspace.analysis, tmp_path / "r", ExportOptions())
    assert "b*x^2" in page.read_text("utf-8")


def test_to_repeat_repeats_a_formula_fit(user, decay, capsys):
    user.workspace.set_model(fix=("c=-0.01",), start=("tau=3",))
    user.settle()
    text = export(user.workspace.analysis, "text", ExportOptions()).text
    options = next(line for line in text.splitlines() if "To repeat" in line)
    words = shlex.split(options[options.index("--") :])
    assert main(["fit", str(decay), *words, "--format", "json"]) == 0
    again, shown = json.loads(capsys.readouterr().out), user.copied_json()
    assert (again["parameters"], again["derived"]) == (shown["parameters"], shown["derived"])


def test_the_width_slides_in_the_units_of_x(user, tmp_path):
    open_table(user, tmp_path, time=1000 * TIME, volts=VOLTS)
    user.choose("basis_combo", "gaussian")
    user.type_into("degree_box", 5)
    assert user.find("width_auto").isChecked() and float(user.find("width_box").text()) == 5000
    slider = user.find("width_slider")
    slider.setValue(slider.value() - 10)
    assert user.fit.basis.actual_width == pytest.approx(5000 / math.e, rel=0.06)
    user.press("width_auto")
    assert user.document.model.width is None


def test_an_undefined_error_is_not_zero(user):
    user.choose("method_combo", "ml")
    user.type_into("degree_box", 9)
    assert [error for _, error in rows(user).values()] == ["–"] * 10


def test_each_coefficient_shows_its_term(user):
    assert [*rows(user)][2].split() == ["w₂", "x²"]


def test_numbers_align_on_the_point_but_leave_room_for_the_names(user, tmp_path):
    table = user.find("coefficient_table")
    width = table.fontMetrics().horizontalAdvance
    values = [value for value, _ in rows(user).values()]
    assert len({table.indent(text) + width(text.partition(".")[0]) for text in values}) == 1
    open_table(user, tmp_path, time=TIME, volts=VOLTS)
    user.type_into("degree_box", 25)
    assert table.columnWidth(0) > width("w₂₅ x²⁵")
    assert table.columnWidth(1) > max(width(value) for value, _ in rows(user).values())


def test_nothing_is_clipped_in_a_small_window(user, decay):
    user.window.resize(1024, 700)
    pick(user, "8 voigt")
    click_row(user, next(iter(rows(user))))
    user.press("more_statistics")
    results = user.find("statistics_table").parent()
    assert results.layout().minimumSize().height() <= results.height()
    assert results.layout().minimumSize().width() <= results.width()
    equation = user.window.findChild(QLabel, "equation")
    assert equation.heightForWidth(equation.width()) <= equation.height()
    left = user.contents.findChild(QScrollArea)
    assert left.widget().width() <= left.viewport().width()


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("y = a*x**-2 - 1e-3*beta", "y = a·x^−2 − 1e−3·β"),
        ("exp(a*x)^2+tau+τ", "y = exp(a·x)^2 + tau + τ"),
        ("-a/(1+k1-x)", "y = −a/(1 + k1 − x)"),
    ],
)
def test_a_formula_is_written_without_changing_its_meaning(typed, written):
    assert str(symbolic_equation(typed)).split() == written.split()

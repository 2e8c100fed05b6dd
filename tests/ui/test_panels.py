import math

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from app.core.editing import edits
from app.core.text.typed import typed_values
from app.ui.charts.marks import Axis
from app.ui.charts.ticks import short_ticks, ticks
from solver.data.columns import State


def pixel_in(view, x):
    return QPoint(int(view.mapping().across(x)), view.height() // 2)


def paste(user, text):
    QGuiApplication.clipboard().setText(text)
    user.trigger("paste_action")


def test_choose_m_sets_the_slider_and_follows_the_data(user):
    panel = user.open_panel("degree")
    assert panel.sweep.recommended == 3 and panel.sweep.test[9] > 2 * panel.sweep.test[3]
    user.drag(pixel_in(panel.errors, 1), pixel_in(panel.errors, 7), widget=panel.errors)
    assert user.find("degree_slider").value() == 7 and len(user.workspace.history.past) == 1
    user.click(user.pixel(0.6, 1.2))
    assert panel.sweep.training[7] == pytest.approx(user.fit.e_rms)


def test_choose_lambda_sets_lambda_or_alpha(user):
    user.find("degree_slider").setValue(9)
    panel = user.open_panel("penalty")
    user.click(pixel_in(panel.errors, -10), widget=panel.errors)
    assert user.document.model.method == "ridge" and math.log(user.fit.lam) == pytest.approx(
        -10, abs=0.3
    )
    user.choose("method_combo", "map")
    user.click(pixel_in(panel.paths, -5), widget=panel.paths)
    assert user.fit.beta == 11.1 and math.log(user.fit.lam) == pytest.approx(-5, abs=0.4)


def test_a_closed_panel_does_no_work(user):
    panel = user.open_panel("degree")
    sweep = panel.sweep
    user.trigger("panel_degree")
    user.click(user.pixel(0.6, 1.2))
    assert panel.sweep is sweep and not panel.isVisible()


def test_the_data_tab_edits_sorts_and_shares_its_selection(user):
    panel = user.open_panel("data")
    model, table = panel.model, panel.table
    model.setData(model.index(2, 2), "−2.5")
    assert user.fit.data.point(2).t == -2.5
    table.horizontalHeader().setSortIndicator(2, Qt.SortOrder.AscendingOrder)
    user.settle()
    assert model.data(model.index(0, 2)) == "−2.5"
    assert (
        float(model.data(model.index(0, 4), Qt.ItemDataRole.EditRole))
        == -2.5 - user.fit.curve(np.array([2 / 9]))[0]
    )
    user.click(table.visualRect(model.index(0, 1)).center(), widget=table.viewport())
    assert user.contents.plot_state.selection.tolist() == [2]
    box = table.visualRect(model.index(0, 0))
    user.click(QPoint(box.left() + 9, box.center().y()), widget=table.viewport())
    assert user.document.data.point(2).state is State.EXCLUDED
    user.click(user.pixel_of(3))
    assert [index.row() for index in table.selectionModel().selectedRows()] == [9]
    user.keys(Qt.Key.Key_Delete)
    assert model.rowCount() == 9


def test_predict_both_ways(user):
    paste(user, "0\t1\n1\t3\n2\t2\n3\t4\n")
    user.find("degree_slider").setValue(1)
    panel = user.open_panel("predict")
    panel.values.setPlainText("0, 5")
    user.settle()
    student = 4.302652729749  # 95%, two degrees of freedom
    assert panel.table.rows[0][:4] == pytest.approx(
        [0, 1.3, student * 0.63**0.5, student * 1.53**0.5]
    )
    assert [row[4] for row in panel.table.rows] == ["", "extrapolated"]
    user.choose(panel.direction, True)
    panel.values.setPlainText("2.5\n99")
    user.settle()
    assert panel.table.rows == [
        [2.5, pytest.approx(1.5), None, None, "the interval has no end"],
        [99, None, None, None, "above the standards"],
    ]


@pytest.mark.parametrize(
    ("text", "values"),
    [("1, 2.5;3\n4", [1, 2.5, 3, 4]), ("0,5\n1,5", [0.5, 1.5]), ("1.5,2.5", [1.5, 2.5]), ("1,2,3", [1, 2, 3]),
     ("−1e-3", [-0.001]), ("2024-01-03 12:00", [2.5]), ("1,234.5\n2", [1234.5, 2]), ("", []),
     ("48,793\n6,5", [48.793, 6.5]), ("48,793\n1,234.5", [48793, 1234.5])],
)  # fmt: skip
def test_values_as_people_type_them(text, values):
    found, faults = typed_values(text, "2024-01-01")
    assert (found.tolist(), faults) == (values, [])


@pytest.mark.parametrize("text", ["1,5", "abc", "nan", "2024-13-01", "4/5/2024", "48,793;"])
def test_unclear_values_are_left_out_and_named(text):
    found, (fault,) = typed_values(f"7 {text} 8", "2024-01-01")
    assert found.tolist() == [7, 8] and text.strip(";") in str(fault)


def test_a_typed_comma_is_never_guessed_at(user):
    model, before = user.open_panel("data").table.model(), user.document
    assert not model.setData(model.index(0, 2), "-35,141")
    assert user.document is before and "-35.141 or -35141" in user.banner
    model.setData(model.index(0, 2), "-35,14")
    assert user.document.data.t[0] == -35.14
    user.type_into("count_box", "1,000")
    assert len(user.document.data) == 1000


@pytest.mark.parametrize("seed", range(20))
def test_ticks_lie_in_range_and_read_differently(seed):
    rng = np.random.default_rng(seed)
    low = rng.normal() * 10.0 ** rng.integers(-12, 12)
    high = low + abs(low) * 10.0 ** rng.uniform(-12, 2)
    days = rng.uniform(0, 9000), 10.0 ** rng.uniform(-3, 4.5)
    for found, axis in [
        (ticks(plain := Axis("x", low, high), 6), plain),
        (short_ticks(plain, 6, 7)[0], plain),
        (ticks(dated := Axis("x", days[0], sum(days), "date", "2001-02-03"), 6), dated),
    ]:
        slack = 1e-3 * (axis.high - axis.low)
        assert len({text for _, text in found}) == len(found) > 0
        assert all(axis.low - slack <= value <= axis.high + slack for value, _ in found)


def test_the_copy_key_copies_the_table_that_has_the_focus(user):
    def copied_from(widget):
        widget.setFocus()
        QTest.keyClick(
            user.window.windowHandle(), Qt.Key.Key_C, Qt.KeyboardModifier.ControlModifier
        )
        user.settle()
        return [line.split("\t") for line in QGuiApplication.clipboard().text().splitlines()]

    user.click(user.pixel_of(3))
    ((x, t, *_),) = copied_from(user.open_panel("data").table)
    assert (float(x), float(t)) == user.document.data.point(3)[:2]
    panel = user.open_panel("predict")
    panel.values.setPlainText("0")
    user.settle()
    assert float(copied_from(panel.table)[1][1]) == user.fit.coefficients[0]
    assert float(copied_from(user.plot)[-1][1]) == user.fit.coefficients[3]


@pytest.mark.parametrize("rule", ["1/x^2", "1/y"])
def test_coefficients_side_by_side_are_weighted_as_the_fit_is(user, rule):
    user.paste("x,y\n1,2.1\n2,3.9\n5,10.6\n10,19\n20,43\n50,95\n")
    user.workspace.set_model(degree=1, weights=rule)
    table = user.open_panel("compare").table
    column = table.titles.index("M = 1")
    assert [row[column] for row in table.rows[:2]] == user.fit.coefficients.tolist()


def test_the_data_tab_lists_the_points_that_remain_when_it_reopens(user):
    def remove(row):
        user.workspace.edit(lambda now: edits.set_state(now, np.array([row]), State.REMOVED))

    remove(1)
    model = user.open_panel("data").model
    user.open_panel(None)
    user.workspace.undo()
    remove(5)
    user.open_panel("data")
    assert model.rows_at(np.arange(model.rowCount())).tolist() == [0, 1, 2, 3, 4, 6, 7, 8, 9]

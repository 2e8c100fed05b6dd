"""Several series in the window."""

import csv

import numpy as np
import pytest
from PySide6.QtCore import QMimeData, Qt, QUrl
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from app.ui.io import autosave
from app.ui.widgets import file_dialogs
from solver.data.columns import State
from tests.batches import DECAY, X, as_text, decays, wide_rows, workbook
from tests.ui.test_keeping import start  # noqa: F401
from tests.ui.user import LEFT

ALT = Qt.KeyboardModifier.AltModifier


@pytest.fixture
def three(user, tmp_path):
    (path := tmp_path / "three.csv").write_text(as_text(wide_rows(3)))
    user.open(path)
    user.press("all_series_button")
    return user


def excluded(document):
    return [
        np.flatnonzero(each.data.states() == State.EXCLUDED).tolist() for each in document.series
    ]


def exclude(user, series, row):
    user.choose("series_combo", series)
    user.click(user.pixel_of(row), modifiers=ALT)


def test_eight_sensors_go_to_one_saved_table_in_four_actions(user, tmp_path, monkeypatch):
    monkeypatch.setattr(file_dialogs, "to_save", lambda *_: tmp_path / "table.csv")
    user.open(workbook(tmp_path / "batch.xlsx", {"all": wide_rows(8)}))
    assert user.find("all_series_button").text() == "Fit all 8 columns"
    user.press("all_series_button")
    user.type_into("formula_box", DECAY)
    user.press("save_series_button")
    rows = [*csv.DictReader((tmp_path / "table.csv").read_text("utf-8-sig").splitlines())]
    assert [float(row["tau"]) for row in rows] == pytest.approx(2 + np.arange(8) / 8, abs=0.03)
    user.press("copy_series_button")
    heads, *lines = (line.split("\t") for line in QGuiApplication.clipboard().text().splitlines())
    assert [line[heads.index("tau")] for line in lines] == [row["tau"] for row in rows]


def test_one_series_shows_none_of_it(user):
    user.paste("x,y\n1,2\n2,4\n3,7\n")
    for name in (
        "more_series_button",
        "all_series_button",
        "series_combo",
        "pool_check",
        "panel_series",
    ):
        assert not user.find(name).isVisible()
    assert user.workspace.analyses == []


def test_focus_is_no_edit_and_exclusions_are_each_series_own(three):
    steps = len(three.workspace.history.past)
    table = three.find("series_table")
    QTest.mouseClick(
        table.viewport(), LEFT, pos=table.visualRect(table.model().index(2, 0)).center()
    )
    assert three.document.y_name == "S3" and three.fit.data.t.tolist() == decays(3)[:, 2].tolist()
    assert len(three.workspace.history.past) == steps
    exclude(three, 1, 4)
    exclude(three, 2, 7)
    assert excluded(three.document) == [[], [4], [7]]
    assert [row[1] for row in table.model().rows] == [30, 29, 29]
    three.choose("series_combo", 0)
    three.trigger("undo_action")
    assert excluded(three.document) == [[], [4], []] and table.currentIndex().row() == 2


def test_a_slider_refits_them_all(three):
    three.find("degree_slider").setValue(2)
    three.settle()
    for analysis, y in zip(three.workspace.analyses, decays(3).T, strict=True):
        assert analysis.fit.coefficients == pytest.approx(np.polyfit(X, y, 2)[::-1])


def test_the_plot_frames_and_names_every_series(user):
    user.paste("x,y\n1,2\n2,4\n3,7\n\n1,200\n2,400\n5,700\n")
    chart = user.contents.area.picture(0).chart
    assert {"run 1", "run 2"} <= {mark.label for mark in chart.marks}
    assert chart.x.high > 5 and chart.y.high > 700
    user.click(user.pixel(2, 400))
    assert user.document.series_name == "run 2"


def test_exclusions_outlast_pooling_and_other_columns(three):
    exclude(three, 1, 4)
    three.press("pool_check")
    assert excluded(three.document) == [[34]] and len(three.fit.data) == 89
    three.click(three.pixel_of(60), modifiers=ALT)
    three.press("pool_check")
    assert excluded(three.document) == [[], [4], [0]]
    menu = three.find("more_series_button").menu()
    for expected in ([[], [0]], [[], [0], [4]]):
        menu.aboutToShow.emit()
        next(each for each in menu.actions() if each.text() == "S2").trigger()
        three.settle()
        assert excluded(three.document) == expected


def test_the_click_that_opens_the_menu_ticks_nothing(three):
    menu = three.find("more_series_button").menu()
    menu.popup(three.window.pos())
    place = menu.actionGeometry(menu.actions()[-1]).center()
    QTest.mouseRelease(menu, LEFT, pos=place)
    three.settle()
    assert len(three.document.series) == 3
    QTest.mouseClick(menu, LEFT, pos=place)
    three.settle()
    assert len(three.document.series) == 2 and menu.isVisible()
    menu.close()


def test_a_label_column_is_offered(user):
    user.paste(
        "probe,x,y\n"
        + "".join(f"{p},{x},{k * x}\n" for x in range(4) for k, p in enumerate("AB", 1))
    )
    assert user.find("all_series_button").text() == "Split by “probe”"
    user.press("all_series_button")
    assert [each.data.t.tolist() for each in user.document.series] == [[0, 1, 2, 3], [0, 2, 4, 6]]


def test_dropped_files_are_series_even_where_one_fails(user, tmp_path):
    content, texts = (
        QMimeData(),
        {"a": "", "b": "x,y\n1,2\n2,4\n3,6\n", "c": "x,y\n1,3\n2,6\n3,9\n"},
    )
    for name, text in texts.items():
        (tmp_path / f"{name}.csv").write_text(text)
    content.setUrls([QUrl.fromLocalFile(tmp_path / f"{name}.csv") for name in texts])
    user.window.opener.take(content)
    user.settle()
    summary = user.find("series_table").model()
    assert [summary.text(k, 0) for k in range(3)] == ["⚠ a", "b", "c"]
    assert "nothing to read" in summary.text(0, -1) and user.document.series_name == "b"
    user.choose("series_combo", 0)
    assert user.fit is None


def test_work_on_a_series_out_of_focus_is_never_lost(start):  # noqa: F811
    three = start()
    three.paste(as_text(wide_rows(3)))
    three.press("all_series_button")
    exclude(three, 2, 7)
    three.choose("series_combo", 0)
    three.trigger("generate_action")
    assert not three.document.others and three.contents.drawer.key is None
    work, _ = autosave.leftovers()[0].journal.recover()
    assert excluded(work.document) == [[], [], [7]]
    three.trigger("undo_action")
    assert excluded(three.document) == [[], [], [7]] and len(three.workspace.analyses) == 3


def test_a_project_reopens_with_all_its_series_and_pools(three, tmp_path, monkeypatch):
    monkeypatch.setattr(file_dialogs, "to_save", lambda *_: tmp_path / "p.curvewise")
    exclude(three, 1, 3)
    three.window.output.save()
    three.settle()
    three.trigger("generate_action")
    three.open(tmp_path / "p.curvewise")
    assert excluded(three.document) == [[], [3], []] and three.document.focus == 1
    assert all(each.standing_fit for each in three.document.each())
    three.choose("series_combo", 2)
    assert not three.workspace.unsaved
    three.press("pool_check")
    assert excluded(three.document) == [[33]]


@pytest.mark.parametrize("formula", ["a+b*x+c*x^2+d*x^3", DECAY, "exponential-decay"])
def test_the_table_fits_a_small_screen_and_unfolds_on_a_large_one(three, formula):
    def shown():
        return [title for k, title in enumerate(titles) if not table.isColumnHidden(k)]

    three.type_into("formula_box", formula)
    table = three.find("series_table")
    titles = table.model().titles
    assert table.isVisible() and table.horizontalScrollBar().maximum() == 0
    assert {"Series", "a", "± a", "c", "± c", "RMS error"} <= {*shown()}
    three.window.resize(2400, 1080)
    three.settle()
    assert shown() == titles and table.horizontalScrollBar().maximum() == 0

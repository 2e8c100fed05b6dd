"""The next file with the same header, and Reload."""

import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtWidgets import QToolButton

from app.core.editing import edits
from app.core.editing.series import Wanted
from app.core.model import Model
from app.core.outputs.export_settings import ExportSettings
from app.core.outputs.presentation import FigureSettings, RecordFields
from app.files.projects import project
from app.ui.shell.launch import open_window
from app.ui.widgets import file_dialogs
from solver.data.columns import State
from tests.ui.user import User

X = np.arange(1.0, 13)
NOISE = np.random.default_rng(3).normal(0, 0.01, 12)
COLUMNS = {"t": X, "a": 2 * X + NOISE, "b": 3 * np.log(X) + NOISE, "sd": 0.01 + X / 1000}
INTEGER = ExportSettings(format="c-int", tolerance=0.05, scale=100)


def text_of(names="t a b sd", **changed):
    columns = [(COLUMNS | changed)[name] for name in names.split()]
    rows = [",".join(f"{value:.5f}" for value in row) for row in zip(*columns, strict=True)]
    return "\n".join([names.replace(" ", ","), *rows, ""])


def written(path, text):
    path.write_text(text)
    return path


def answer(user, title):
    buttons = user.contents.banner.findChildren(QToolButton)
    user.press(next(each for each in buttons if each.text() == title and each.isVisible()))


def exclude(user, *rows):
    user.workspace.edit(lambda work: edits.set_state(work, np.array(rows), State.EXCLUDED))
    user.settle()


def excluded_x(document):
    data = document.data
    return data.columns().points.x[data.states() == State.EXCLUDED].tolist()


@pytest.fixture
def first(user, home):
    user.open(written(home / "first.csv", text_of()))
    user.window.opener.choose_columns(("log({1})", "b", "sd"))
    user.settle()
    user.type_into("formula_box", "k*x+c")
    exclude(user, 4)
    settings = {
        "exports": (INTEGER,),
        "figure": FigureSettings(title="May", font_size=11),
        "record": RecordFields("Probe", "SN 1", "QA", "Dropped once"),
    }
    user.workspace.edit(lambda work: replace(work, **settings))
    return user.document


def assert_carried(user, first):
    work = user.document
    assert "first.csv" in user.banner and "are kept" in user.banner
    assert (work.x_name, work.y_name, work.source.sigma_name) == ("log({4})", "b", "sd")
    assert (work.model, work.exports, excluded_x(work)) == (first.model, (INTEGER,), [])
    assert work.figure == FigureSettings(font_size=11)
    assert work.record == RecordFields("Probe", operator="QA")
    assert user.fit.parameters["k"].value == pytest.approx(5, abs=0.02)


NEXT = text_of("sd b a t", b=5 * np.log(X) + NOISE)


@pytest.mark.parametrize("how", ["open", "paste", "project"])
def test_the_same_names_keep_the_work_in_any_order(user, home, first, how):
    if how == "project":
        project.save(user.workspace.project, home / "work.curvewise")
        user.trigger("generate_action")
        user.open(home / "work.curvewise")
    user.paste(NEXT) if how == "paste" else user.open(written(home / "next.csv", NEXT))
    assert_carried(user, first)
    answer(user, "Start fresh")
    work = user.document
    assert (work.model, work.exports, work.data.has_sigma) == (Model.for_measurements(), (), False)
    assert (work.figure, user.banner) == (FigureSettings(), "")
    user.trigger("undo_action")
    user.trigger("undo_action")
    assert user.document.record == first.record and len(excluded_x(user.document)) == 1


def test_a_project_of_version_1_goes_by_the_names_that_it_uses(user, home):
    user.open(shutil.copy(Path("tests/app/projects/version-1.curvewise"), home / "1.curvewise"))
    old = user.document
    names = [old.source.sigma_name or "other", old.y_name, old.x_name]
    user.paste(text_of("sd a t").replace("sd,a,t", ",".join(f'"{name}"' for name in names)))
    assert "are kept" in user.banner and user.document.model == old.model
    assert user.document.data.x.tolist() == X.tolist()


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (text_of("t a"), text_of("t b")),
        (text_of("t a"), text_of("t a b")),
        (text_of("t a").partition("\n")[2],) * 2,
    ],
)
def test_other_names_or_none_start_fresh(user, before, after):
    user.paste(before)
    user.type_into("formula_box", "k*x+c")
    user.paste(after)
    assert (user.document.model, user.banner) == (Model.for_measurements(), "")


def test_auto_chooses_again_after_a_project(user, home):
    user.paste(text_of("t a"))
    assert user.workspace.shown_model.degree == 1
    project.save(user.workspace.project, home / "line.curvewise")
    user.open(home / "line.curvewise")
    user.paste(text_of("t a", a=X**2 + NOISE))
    assert "are kept" in user.banner and user.workspace.shown_model.degree == 2


def test_an_answer_is_kept_until_a_file_contradicts_it(user):
    user.paste("day,v\n01/02/2024,1\n03/02/2024,2\n02/05/2024,4\n07/01/2024,3\n")
    user.press(user.contents.banner.findChildren(QToolButton)[1])
    assert user.document.source.answers == {"date_order": "dmy"}
    user.paste("day,v\n01/03/2024,1\n03/03/2024,2\n02/05/2024,4\n07/04/2024,3\n")
    assert "are kept" in user.banner and user.document.origin == "2024-03-01"
    user.paste("day,v\n01/03/2024,1\n03/23/2024,2\n02/05/2024,4\n07/04/2024,3\n")
    assert (user.document.origin, len(user.document.data)) == ("2024-01-03", 4)


def test_several_series_are_kept_and_each_reloads_its_own_exclusions(user, home):
    user.paste(text_of())
    user.window.opener.choose_series(Wanted("t", ("a", "b")))
    user.settle()
    user.open(path := written(home / "next.csv", text_of("b sd a t")))
    assert [each.name for each in user.document.series] == ["a", "b"]
    exclude(user, 2)
    user.trigger("next_series_action")
    exclude(user, 7)
    header, *rows = text_of("b sd a t").splitlines()
    written(path, "\n".join([header, "0,1,1,0.5", *rows]))
    user.trigger("reload_action")
    assert [excluded_x(each) for each in user.document.each()] == [[3], [8]]
    assert (user.document.series_name, user.document.data.size) == ("b", 13)


def test_a_changed_file_is_offered_and_never_reloaded_unasked(user, qtbot, home, first):
    qtbot.wait(600)
    header, *rows = text_of().splitlines()
    written(home / "new", "\n".join([header, *rows[:2], "2.5,5,2.7,0.01", *rows[2:], rows[4]]))
    (home / "new").replace(home / "first.csv")
    qtbot.waitUntil(lambda: "first.csv has changed" in user.banner)
    assert user.document is first
    answer(user, "Reload")
    work = user.document
    assert np.flatnonzero(work.data.states()).tolist() == [5] and work.data.size == 14
    assert (work.model, work.record, work.figure) == (first.model, first.record, first.figure)
    user.trigger("undo_action")
    assert user.document is first


def test_a_reload_that_lacks_a_column_loses_nothing(user, home, first):
    written(home / "first.csv", text_of("t a sd"))
    user.trigger("reload_action")
    assert "no column “b”" in user.banner and user.document is first


def test_news_of_a_changed_file_waits_behind_an_error(user, home, first):
    written(home / "first.csv", text_of("t a sd"))
    user.trigger("reload_action")
    user.window.opener.offer_reload(home / "first.csv")
    assert "no column “b”" in user.banner
    answer(user, "×")
    assert user.banner == "first.csv has changed since it was read."
    answer(user, "×")
    assert not user.banner


def test_a_range_spares_a_point_excluded_by_hand_also_in_a_project(user, home):
    user.paste(text_of("t a"))
    exclude(user, 0, 5, 11)
    for span, out in [((6.5, 9.5), [1, 2, 3, 4, 5, 6, 10, 11, 12]), ((0, 10.5), [1, 6, 11, 12])]:
        user.contents.area.commands.fit_range(span)
        user.settle()
        assert excluded_x(user.document) == out
    project.save(user.workspace.project, home / "range.curvewise")
    user.open(home / "range.curvewise")
    user.trigger("whole_range_action")
    assert excluded_x(user.document) == [1, 6, 12]


def test_work_carries_over_a_restart_and_what_it_replaces_is_kept(qtbot, home):
    def start():
        qtbot.addWidget(window := open_window(None))
        return User(window, qtbot)

    user = start()
    user.open(written(home / "first.csv", text_of()))
    user.window.opener.choose_columns(("t", "b", None))
    user.settle()
    user.type_into("formula_box", "k*log(x)")
    exclude(user, 3)
    for name in ("second.csv", "third.csv"):
        user.window.close()
        user = start()
        user.open(written(home / name, NEXT))
        assert "are kept" in user.banner
        assert user.fit.parameters["k"].value == pytest.approx(5, abs=0.02)
    user.window.keeper.keep_now()
    next(each for each in user.unsaved_work() if "first.csv" in each.text()).trigger()
    user.settle()
    assert excluded_x(user.document) == [4]
    user.window.close()


def test_a_range_still_gives_way_after_another_formula_of_the_columns(user):
    user.paste(text_of("t a"))
    exclude(user, 11)
    user.contents.area.commands.fit_range((2.5, 9.5))
    user.settle()
    user.window.opener.choose_columns(("2*{t}", "log({a})", None))
    user.settle()
    assert excluded_x(user.document) == [2, 4, 20, 22, 24]
    user.trigger("whole_range_action")
    assert excluded_x(user.document) == [24]


def test_exporting_the_same_says_that_a_series_is_missing(user, home, monkeypatch):
    monkeypatch.setattr(file_dialogs, "to_folder", lambda _: home)
    user.paste(text_of())
    user.window.opener.choose_series(Wanted("t", ("a", "b")))
    user.settle()
    user.workspace.edit(lambda work: replace(work, exports=(INTEGER,)))
    user.open(written(home / "next.csv", text_of(b=X * np.nan)))
    answer(user, "Export the same again…")
    user.qtbot.waitUntil(lambda: "next-fit.c: 1 of 2" in user.banner)


@pytest.mark.parametrize("ys", [("2*{2}",), ("2*{2}", "2*{3}")])
def test_reload_follows_columns_that_moved(user, home, ys):
    user.open(path := written(home / "log.csv", text_of("t a b")))
    user.window.opener.choose_series(Wanted("t", ys))
    user.settle()
    exclude(user, 2)
    written(path, text_of("t sd a b"))
    user.trigger("reload_action")
    assert user.document.y_name == "2*{3}"
    assert [excluded_x(each) for each in user.document.each()] == [[3], []][: len(ys)]

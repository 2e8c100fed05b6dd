"""Every lesson opens, and every claim in its text holds."""

import math
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest

from app.core import edits
from app.core.analysis import analyse
from app.files import lessons
from app.files.lessons import lesson_files, load_lesson
from app.files.projects import project
from app.files.projects.schema import Project, View
from app.ui.shell.lesson_card import LessonCard
from solver import InputError
from solver.data.columns import State
from tests.ui.user import ALT

GRID = np.linspace(0, 1, 101)


def tried(name, count=None, **settings):
    """The lesson's analysis after what its text says to try."""
    document = load_lesson(name).on_sample()
    if count:
        sampler = replace(document.sampler, count=count)
        document = edits.generate(document, sampler, sampler.dataset())
    return analyse(replace(document, model=document.model.changed(**settings)))


def errors(analyses):
    return np.array([(each.fit.e_rms, each.test_rms) for each in analyses]).T


def started(user, name):
    user.trigger(f"lesson_{name}")
    return user.contents.drawer.panel


def bar_of(user):
    return user.contents.findChild(LessonCard)


def columns_of(panel):
    columns = list(zip(*panel.table.rows, strict=True))[1:]
    return [[cell for cell in column if cell != ""] for column in columns]


def test_every_lesson_opens_in_one_step_and_undoes(user):
    actions = [a for a in user.window.findChildren(QAction) if a.objectName().startswith("lesson_")]
    assert len(actions) == len(lesson_files()) >= 12
    user.click(user.pixel(0.5, 0.9))
    work, bar = user.document, bar_of(user)
    for name in lesson_files():
        lesson = load_lesson(name)
        english, japanese = lesson.in_language("en"), lesson.in_language("ja")
        assert 2 <= english.text.count(". ") + 1 <= 3 and 2 <= japanese.text.count("。") <= 3
        assert all(("Bishop" in w.source) == (lesson.example == "bishop.csv") for w in lesson.words)
        started(user, name)
        assert user.fit and user.document.lesson == name and not user.banner
        assert user.contents.drawer.key == lesson.view.panel
        assert bar.isVisible() and bar.text.text() == english.text
        user.workspace.undo()
        assert user.document is work and bar.isHidden() and user.contents.drawer.key is None


def test_the_bar_steps_closes_and_keeps_its_height(user):
    names, bar = list(lesson_files()), bar_of(user)
    started(user, names[0])
    assert not bar.previous.isEnabled()
    height = bar.height()
    user.find("degree_slider").setValue(9)
    user.settle()
    assert bar.isVisible() and bar.height() == height
    for press, expected in ((bar.next, names[1]), (bar.previous, names[0]), (bar.leave, None)):
        user.press(press)
        assert user.document.lesson == expected
    assert bar.isHidden() and len(user.document.data) == 10


def test_menu_and_bar_follow_the_language(user):
    user.trigger("language_ja_action")
    action = user.find("lesson_overfitting")
    action.parent().aboutToShow.emit()
    started(user, "overfitting")
    assert action.text() == bar_of(user).title.text() == "2. 過学習"


def test_a_project_with_an_unknown_lesson_shows_no_bar(user, home):
    started(user, "noise")
    path = home / "old.curvewise"
    project.save(Project(replace(user.document, lesson="gone"), View()), path)
    user.open(path)
    assert user.document.lesson == "gone" and bar_of(user).isHidden()


@pytest.mark.parametrize("text", ["= 1", "words = []", "[model]\ncolour = 1"])
def test_a_faulty_file_is_named(text, home, monkeypatch):
    path = home / "99-faulty.toml"
    path.write_text(text)
    monkeypatch.setattr(lessons, "lesson_files", lambda: {"faulty": path})
    with pytest.raises(InputError, match="99-faulty"):
        load_lesson("faulty")


def test_the_books_tables(user):
    columns = columns_of(started(user, "overfitting"))
    assert user.document.data.x.tolist() == [i / 9 for i in range(10)] and user.fit.e_rms == 0
    for column, printed in zip(
        columns, ([0.19], [0.82, -1.27], [0.31, 7.99, -25.43, 17.37]), strict=False
    ):
        assert column == pytest.approx(printed, abs=0.005)
    printed = [0.35, 232.37, -5321.83, 48568.31, -231639.30, 640042.26, -1061800.52, 1042400.18]
    assert columns[3] == pytest.approx([*printed, -557682.99, 125201.43], abs=0.13)

    panel = started(user, "regularisation")
    assert columns_of(panel)[1][:4] == pytest.approx([0.35, 5.77, -14.97, 29.86], abs=0.005)
    assert "−16.0814 and 2.3026" in bar_of(user).text.text()
    user.type_into(panel.box, "−16.0814, 2.3026")
    small, large = columns_of(panel)
    printed = [0.35, 4.74, -0.77, -31.97, -3.89, 55.28, 41.32, -45.95, -91.53, 72.68]
    assert small == pytest.approx(printed, abs=0.01)
    printed = [0.13, -0.05, -0.06, -0.05, -0.03, -0.02, -0.01, 0.00, 0.00, 0.01]
    assert large == pytest.approx(printed, abs=0.005)


def test_errors_against_degree():
    training, test = errors(tried("test_error", degree=degree) for degree in range(10))
    assert (np.diff(training) < 0).all() and training[9] == 0
    assert np.ptp(test[3:9]) < 0.05 and test[9] > 2 * test[8]
    line = tried("underfitting")
    for error, first in ((training, line.fit.e_rms), (test, line.test_rms)):
        assert error[2] == pytest.approx(first, rel=0.05) and error[3] < 0.7 * first


def test_more_data():
    assert tried("more_data").test_rms > 0.6
    assert tried("more_data", count=100).test_rms == pytest.approx(0.3, abs=0.03)


def test_errors_against_lambda():
    training, test = errors(tried("choosing_lambda", lam=math.exp(k)) for k in range(-32, 1, 4))
    assert (np.diff(training) > 0).all()
    assert np.ptp(test[2:7]) < 0.05 and min(test[0], test[-1]) > 1.5 * test.min()
    assert tried("regularisation").test_rms < test[0] / 2
    assert np.ptp(tried("regularisation", lam=1.0).fit.curve(GRID)) < 1.0  # The sine spans 2.


def test_noise():
    likeliest, squares = tried("noise").fit, tried("noise", method="least-squares").fit
    assert round(likeliest.noise_sd, 2) == 0.19 and tried("noise", degree=9).fit.noise_sd == 0
    assert likeliest.coefficients.tolist() == squares.coefficients.tolist()


def test_map_is_ridge(user):
    panel, before = started(user, "map_is_ridge"), user.fit.coefficients.tolist()
    assert panel.equations.ridge.coefficients.tolist() == before
    user.workspace.set_model(method="ridge")
    assert user.fit.coefficients.tolist() == before


def test_predictive_band():
    analysis = tried("predictive_band")
    sd = analysis.fit.predict([0, 0.5, 1]).sd
    assert sd == pytest.approx([0.40138, 0.34436, 0.42256], abs=1e-5)
    gap = edits.set_state(analysis.document, np.arange(3, 7), State.REMOVED)
    assert analyse(gap).fit.predict([0.5]).sd[0] > 1.2 * sd[1]


def test_bias_and_variance(user):
    panel = started(user, "bias_variance")
    found = [panel.errors]
    for ln_lambda in (0.0, 2.6):
        user.workspace.set_model(lam=math.exp(ln_lambda))
        user.settle()
        found.append(panel.errors)
    loose, between, tight = found
    assert loose.variance > 10 * loose.squared_bias and tight.squared_bias > 3 * tight.variance
    assert between.test < min(loose.test, tight.test)


def test_a_tighter_prior_pulls_towards_zero():
    sizes = [tried("weight_space", alpha=alpha).fit.squared_norm for alpha in (2, 20, 200)]
    assert sizes[0] > sizes[1] > sizes[2]


def test_sequential_learning():
    sds = np.array([tried("sequential", count=n).fit.predict(GRID).sd for n in range(1, 21)])
    assert (np.diff(sds, axis=0) <= 0).all() and (sds > 0.2).all()


def test_gaussian_basis():
    analysis = tried("gaussian_basis")
    sd = analysis.fit.predict(GRID).sd
    widest = GRID[sd.argmax()]
    pinched = analyse(edits.add_point(analysis.document, widest, 0.0)).fit
    assert pinched.predict([widest]).sd[0] < sd.max() / 2
    many = tried("gaussian_basis", count=25)
    assert many.test_rms < 0.27 and many.fit.predict(GRID).sd.mean() < sd.mean() / 2


def test_equivalent_kernel():
    result = tried("kernel").fit
    x = result.data.x
    weights = result.orthonormal(x) @ result.orthonormal(x[15:16])[0]
    assert weights.sum() == pytest.approx(1, abs=0.02)
    assert weights.argmax() == 15 and weights.min() < -0.01


def test_evidence(user):
    sweep = started(user, "evidence").sweep
    evidence = sweep.evidence
    assert sweep.recommended == 4 and 0 < evidence[4] - evidence[3] < 0.3
    assert evidence[2] < min(evidence[1], evidence[3])


def test_sensor_calibration(user):
    started(user, "sensor")
    assert user.document.locked and user.fit.chi_squared > 10 * user.fit.degrees_of_freedom
    user.click(user.pixel_of(user.document.data.x.tolist().index(29000)), modifiers=ALT)
    assert user.fit.chi_squared < user.fit.degrees_of_freedom
    user.choose("sigma_combo", None)
    assert not user.fit.data.has_sigma and user.document.lesson == "sensor"


def test_page_keys_scroll_a_focused_tab_and_never_reach_a_control(user):
    user.trigger("lesson_sensor")
    (box := user.find("method_combo")).setFocus()
    QTest.keyClick(box, Qt.Key.Key_PageDown)
    assert user.document.model.method == "least-squares"
    (view := started(user, "map_is_ridge").view).setFocus()
    QTest.keyClick(view, Qt.Key.Key_PageDown)
    assert user.document.lesson == "map_is_ridge" and view.y() < 0
    user.plot.setFocus()
    QTest.keyClick(user.plot, Qt.Key.Key_PageDown)
    assert user.document.lesson == "predictive_band"

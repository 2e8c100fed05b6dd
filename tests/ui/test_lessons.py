"""How lessons open, what they show, and how they are left."""

import re
from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QTableWidget

from app.files import lessons
from app.files.lessons import LINK, lesson_files, load_lesson
from app.files.projects import project
from app.files.projects.schema import Project, View
from app.ui.shell.launch import open_window
from app.ui.state.plot_state import DEFAULT_LAYERS, LAYERS
from solver import InputError
from tests.ui.user import User

NAMES_IN_1_0 = """underfitting overfitting test_error more_data regularisation choosing_lambda noise
map_is_ridge predictive_band bias_variance weight_space sequential gaussian_basis kernel evidence sensor"""
FILE_OF_1_0 = """
[sampler]
formula = "1/(1 + 25*x^2)"
span = [-1, 1]
count = 11
noise = 0
[model]
degree = 10
[view]
panel = "degree"
[[words]]
language = "en"
title = "Runge's <b>phenomenon</b>"
text = "The curve hits every point."
"""


def started(user, name):
    user.trigger(f"lesson_{name}")
    return user.contents.drawer.panel


def links(words):
    return [steps for each in words.tries for _, steps in LINK.findall(each)]


def test_every_lesson_opens_in_one_step_and_undoes(user):
    actions = [a for a in user.window.findChildren(QAction) if a.objectName().startswith("lesson_")]
    assert len(actions) == len(lesson_files()) and {*NAMES_IN_1_0.split()} < {*lesson_files()}
    user.click(user.pixel(0.5, 0.9))
    work, card = user.document, user.contents.card
    for name in lesson_files():
        lesson = load_lesson(name)
        assert all(("Bishop" in w.source) == (lesson.example == "bishop.csv") for w in lesson.words)
        started(user, name)
        assert user.fit and user.document.lesson == name and not user.banner
        assert user.contents.drawer.key == lesson.view.panel
        assert card.isVisible() and card.text.text().replace("\xa0", " ") == lesson.words[0].text
        assert card.values.text().count("\n") + bool(card.values.text()) == len(
            lesson.shows.statistics
        )
        user.workspace.undo()
        assert user.document is work and card.isHidden() and user.contents.drawer.key is None


@pytest.mark.parametrize("name", lesson_files())
def test_both_languages_offer_the_same_steps_and_quote_the_same_numbers(name):
    def quoted(words):
        return set(re.findall(r"\d+\.\d+", " ".join([words.text, *words.tries, words.footnote])))

    lesson = load_lesson(name)
    english, japanese = lesson.words
    assert (english.language, japanese.language) == ("en", "ja")
    assert links(english) == links(japanese) != [] and quoted(english) == quoted(japanese)
    assert {*lesson.shows.layers} <= LAYERS


@pytest.mark.parametrize("presenting", [False, True])
@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_lesson_fits_a_small_screen_before_and_after_its_steps(user, language, presenting):
    def check(name):
        contents, table = user.contents, user.contents.drawer.findChild(QTableWidget)
        assert not user.banner, name
        assert user.window.size().toTuple() == (1366, 768), name
        assert user.plot.plotItem.area.height() >= 320, name
        assert contents.card.page.verticalScrollBar().maximum() == 0, name
        assert contents.card.next.visibleRegion().boundingRect() == contents.card.next.rect(), name
        if contents.drawer.key == "compare":
            assert table.verticalScrollBar().maximum() == 0, name
            assert table.horizontalScrollBar().maximum() == 0, name

    user.window.resize(1366, 768)
    user.trigger(f"language_{language}_action")
    if presenting:
        user.trigger("present_action")
    for name in lesson_files():
        started(user, name)
        check(name)
        for steps in links(load_lesson(name).in_language(language)):
            user.contents.card.tries.linkActivated.emit(steps)
            user.settle()
        check(name)


def test_a_click_on_a_link_is_one_undo_step_and_reset_starts_again(user):
    started(user, "underfitting")
    card = user.contents.card
    user.click(QPoint(8, card.fontMetrics().height() // 2), widget=card.tries)
    assert user.document.model.degree == 0
    user.contents.steps.take("method=map; alpha=2; beta=3")
    user.workspace.undo()
    assert (user.document.model.method, user.document.model.degree) == ("least-squares", 0)
    user.window.plot_state.set_layer("errors", True)
    user.press(card.reset)
    assert user.document.model.degree == 1 and "errors" not in user.window.plot_state.layers


@pytest.mark.parametrize("step", ["degree=99", "colour=1", "add=1", "panel.nothing", "sample.x=1"])
def test_a_faulty_step_is_refused(user, step):
    started(user, "underfitting")
    before = user.document
    user.contents.steps.take(step)
    assert user.banner and user.document is before


def test_links_and_a_new_theme_cope_with_a_lesson_that_has_moved_on(user):
    started(user, "map_is_ridge")
    user.workspace.set_model(method="least-squares")
    user.open_panel("data")
    user.trigger("theme_dark_action")
    assert not user.banner and user.contents.drawer.key == "data"
    user.contents.steps.take(links(load_lesson("map_is_ridge").words[0])[0])
    assert not user.banner and user.contents.drawer.key == "equations"


def test_the_card_steps_and_closes(user):
    names, card = list(lesson_files()), user.contents.card
    started(user, names[0])
    assert not card.previous.isEnabled() and card.next.text() == f"Next, 2 of {len(names)}"
    for press, expected in ((card.next, names[1]), (card.previous, names[0]), (card.leave, None)):
        user.press(press)
        assert user.document.lesson == expected
    assert card.isHidden() and len(user.document.data) == 10


def test_a_lesson_inherits_nothing_and_gives_the_layers_back(user):
    state = user.window.plot_state
    user.trigger("pin_action")
    user.trigger("functions_action")
    state.hidden.add("truth")
    own = state.layers
    started(user, "map_is_ridge")
    user.contents.steps.take("panel.equations_section=ridge")
    user.settle()
    assert user.contents.drawer.panel.view.y() < 0
    assert started(user, "normal_equations").view.y() == 0
    started(user, "sequential")
    started(user, "underfitting")
    chart = user.contents.area.picture(0).chart
    labels = {mark.label for mark in (*chart.backdrop, *chart.marks)}
    assert labels - {""} == {"Points", "Fit", "True curve"} and not state.hidden
    assert not user.find("coefficient_table").isVisible() and user.contents.area.strip.isHidden()
    user.trigger("theme_dark_action")
    user.press(user.contents.card.leave)
    assert state.layers == own and state.hidden == {"truth"}
    assert user.find("coefficient_table").isVisible()


def test_the_menu_is_grouped_and_follows_the_language(user):
    menu = user.find("lesson_overfitting").parent()
    for _ in range(2):
        menu.aboutToShow.emit()
    headings = [each.text().split(":")[0] for each in menu.actions() if each.isSeparator()]
    assert headings == ["Chapter 1", "Chapter 3", "Chapter 6", "Beyond the book"]
    user.trigger("language_ja_action")
    action = user.find("lesson_underfitting")
    action.parent().aboutToShow.emit()
    started(user, "underfitting")
    assert action.text() == user.contents.card.title.text() == "2. 学習不足"


def test_only_the_first_launch_offers_a_lesson(qtbot):
    first = User(open_window(None))
    qtbot.addWidget(first.window)
    assert first.contents.offer.isVisible()
    second = User(open_window(None))
    qtbot.addWidget(second.window)
    assert not second.contents.offer.isVisible()
    first.press(first.contents.offer.start)
    assert first.document.lesson == next(iter(lesson_files())) and first.contents.offer.isHidden()


def test_a_file_written_for_1_0_opens_with_the_usual_window(user, home, monkeypatch):
    (path := home / "99-runge.toml").write_text(FILE_OF_1_0)
    monkeypatch.setitem(lesson_files(), "runge", path)
    started(user, "errors")
    user.window.course.start("runge")
    card = user.contents.card
    assert user.fit.e_rms < 1e-12 and user.contents.drawer.key == "degree"
    assert card.title.text().endswith("<b>phenomenon</b>") and card.tries.isHidden()
    assert user.window.plot_state.layers == DEFAULT_LAYERS
    assert user.find("coefficient_table").isVisible() and user.contents.sample.isVisible()


def test_the_manuals_example_works(user, home, monkeypatch):
    manual = (lessons.RESOURCES.parent / "docs" / "lessons.md").read_text("utf-8")
    (path := home / "99-manual.toml").write_text(re.findall(r"(?s)```toml(.*?)```", manual)[0])
    monkeypatch.setitem(lesson_files(), "manual", path)
    user.window.course.start("manual")
    for steps in links(load_lesson("manual").words[0]):
        user.contents.steps.take(steps)
    assert not user.banner and user.document.model.basis == "gaussian"


def test_a_project_with_an_unknown_lesson_shows_no_card(user, home):
    started(user, "noise")
    path = home / "old.curvewise"
    project.save(Project(replace(user.document, lesson="gone"), View()), path)
    user.open(path)
    assert user.document.lesson == "gone" and user.contents.card.isHidden()


@pytest.mark.parametrize("text", ["= 1", "words = []", "[model]\ncolour = 1"])
def test_a_faulty_file_is_named(text, home, monkeypatch):
    path = home / "99-faulty.toml"
    path.write_text(text)
    monkeypatch.setattr(lessons, "lesson_files", lambda: {"faulty": path})
    with pytest.raises(InputError, match="99-faulty"):
        load_lesson("faulty")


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

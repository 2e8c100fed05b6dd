import threading

import numpy as np
import pytest
from PySide6.QtGui import QGuiApplication

from app.core.document import Document
from app.ui.charts.marks import Axis, Cells
from app.ui.plot import density
from app.ui.state import workspace
from solver import Dataset
from solver.data.columns import State
from solver.progress import report
from tests.ui.user import RIGHT, SHIFT

COUNT = 100_000


@pytest.fixture
def crowd(user):
    rng = np.random.default_rng(0)
    x = rng.random(COUNT)
    t = np.sin(6 * x) + 0.1 * rng.normal(size=COUNT)
    x[77], t[77] = 0.8, 2.0
    user.workspace.start_over(Document(Dataset(x, t)))
    user.settle()
    return user


@pytest.fixture
def held_fit(monkeypatch):
    """Fits wait, reporting progress, until the event is set."""
    release, prepared = threading.Event(), workspace._prepared

    def waiting(*given):
        while not release.wait(0.002):
            report(0.5)
        return prepared(*given)

    monkeypatch.setattr(workspace, "_prepared", waiting)
    yield release
    release.set()


def has_cells(user, index=0):
    return any(isinstance(mark, Cells) for mark in user.contents.area.picture(index).chart.marks)


def test_a_lone_outlier_stands_out_and_can_be_removed(crowd):
    assert has_cells(crowd) and has_cells(crowd, 1)
    assert crowd.plot.grab().toImage().pixelColor(crowd.pixel_of(77)).lightness() < 150
    crowd.click(place := crowd.pixel_of(77), RIGHT)
    assert crowd.document.data.point(77).state is State.REMOVED
    assert crowd.plot.grab().toImage().pixelColor(place).lightness() > 220


def test_zooming_in_brings_back_single_points(crowd):
    x, t, *_ = crowd.document.data.point(5)
    crowd.plot.look_at((x - 1e-3, x + 1e-3), (t - 0.02, t + 0.02))
    crowd.settle()
    assert not has_cells(crowd)
    crowd.drag(crowd.pixel_of(5), crowd.pixel(x, t + 0.01))
    assert crowd.document.data.point(5).t == pytest.approx(t + 0.01, abs=2e-4)


def test_a_box_excludes_many_points(crowd):
    crowd.drag(crowd.pixel(-0.03, -1.5), crowd.pixel(0.5, 1.9), SHIFT)
    assert crowd.document.data.x.min() == pytest.approx(0.5, abs=0.003)
    assert crowd.fit.coefficients == pytest.approx(
        np.polyfit(*crowd.document.data.points[:2], 3)[::-1]
    )


def test_counting_matches_a_histogram():
    x, y = np.random.default_rng(0).normal(size=(2, 20_000))
    grid = density.Grid(Axis("", -1, 2), Axis("", -2, 1), 30, 20)
    counts = grid.inner(density.gather(grid, density.batches_of(Dataset(x, y))).counts)[0]
    assert np.array_equal(counts, np.histogram2d(y, x, (20, 30), [(-2, 1), (-1, 2)])[0])


def test_a_copy_waits_for_the_current_fit(user, held_fit):
    QGuiApplication.clipboard().setText("earlier")
    user.find("degree_slider").setValue(5)
    user.find("copy_json_action").trigger()
    assert (
        user.find("updating_label").text() == "updating…"
        and QGuiApplication.clipboard().text() == "earlier"
    )
    held_fit.set()
    user.settle()
    assert (
        '"degree": 5' in QGuiApplication.clipboard().text()
        and not user.find("updating_label").text()
    )


def test_long_work_shows_progress_and_can_be_cancelled(user, held_fit, qtbot):
    user.find("degree_slider").setValue(5)
    qtbot.waitUntil(user.find("cancel_button").isVisible)
    user.press("cancel_button")
    assert user.find("updating_label").text() == "out of date"
    held_fit.set()
    assert user.copied_json()["degree"] == 5


def test_closing_in_the_middle_of_work_ends_it(user, held_fit):
    user.find("degree_slider").setValue(5)
    job = user.workspace.runner._outcome
    assert not job.done()
    user.window.close()
    assert job.done()


@pytest.mark.parametrize("distance", [7, 15])
def test_an_outlier_close_to_the_crowd_is_ringed(user, distance):
    rng = np.random.default_rng(0)
    x, t = rng.random(COUNT), rng.normal(size=COUNT)
    t[77] = distance
    user.workspace.start_over(Document(Dataset(x, t)))
    user.settle()
    for index in (0, 1):
        marks = user.contents.area.picture(index).chart.marks
        (ring,) = [mark for mark in marks if getattr(mark, "shape", "") == "ring"]
        assert ring.x.tolist() == [x[77]]

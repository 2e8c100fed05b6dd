import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication

from app.core.document import Document, Source
from app.files.projects import project
from app.ui.charts.marks import Axis, Cells
from app.ui.plot import density
from app.ui.plot.framing import framing
from solver import Dataset
from solver.data.columns import State
from tests.ui.user import RIGHT, SHIFT

X = np.array([0, 1, 3, 10, 30, 100, 300, 1000, 3000, 1e4])
T = np.array([5, -2, 1, 4, 9, 20, 45, 110, 240, 500])


@pytest.fixture
def decades(user):
    user.workspace.start_over(Document(Dataset(X, T), source=Source("gain.csv", "f", "gain")))
    user.trigger("y_log_action")
    return user


def marks(user, label, index=0):
    return [mark for mark in user.contents.area.picture(index).chart.marks if mark.label == label]


def test_a_scale_changes_only_the_view(user):
    document, result, first = user.document, user.copied_json(), user.plot.viewRange()
    user.trigger("y_log_action")
    assert user.document is document and user.copied_json() == result
    (curve,) = marks(user, "Fit")
    heights = np.polyval(result["coefficients"][::-1], curve.x)
    assert curve.y[heights > 0] == pytest.approx(np.log10(heights[heights > 0]), abs=1e-6)
    assert (curve.y[heights < 0] < user.plot.viewRange()[1][0]).all()
    assert user.plot.viewRange()[0] == first[0] and user.plot.getAxis("left").logMode
    user.trigger("y_log_action")
    assert user.plot.viewRange() == first


def test_going_back_to_linear_frames_the_points(decades):
    for name in ("x_log_action", "y_log_action"):
        decades.trigger(name)
    (left, right), (low, high) = decades.plot.viewRange()
    assert (left, right, low, high) == pytest.approx((-400, 10_400, -47, 545), abs=0.5)


def test_clicks_drags_and_keys_work_in_decades(decades):
    decades.click(decades.pixel(3, 1))
    assert decades.document.data.point(10)[:2] == pytest.approx((1000, 10), rel=0.02)
    decades.drag(decades.pixel(2, np.log10(20)), decades.pixel(1, 2))
    assert decades.document.data.point(5)[:2] == pytest.approx((10, 100), rel=0.03)
    decades.click(decades.pixel(3, np.log10(110)))
    decades.keys(Qt.Key.Key_Right)
    step = 10 ** (0.02 * np.ptp(decades.plot.viewRange()[0]))
    assert decades.document.data.point(7)[:2] == (pytest.approx(1000 * step), 110)
    decades.keys(Qt.Key.Key_Escape, Qt.Key.Key_Return)
    middle = 10 ** np.mean(decades.plot.viewRange(), axis=1)
    assert decades.document.data.point(11)[:2] == pytest.approx(middle)
    decades.move(decades.pixel(2.5, 0.5))
    assert decades.contents.plot_state.cursor_x == pytest.approx(10**2.5, rel=0.02)


def test_points_at_or_below_zero_are_fitted_and_marked_at_the_edge(decades):
    assert decades.fit.coefficients == pytest.approx(np.polyfit(X, T, 3)[::-1])
    (left, right), (low, high) = decades.plot.viewRange()
    below, before = marks(decades, "At or below zero")
    assert low < below.y[0] < low + (high - low) / 30 and below.x.tolist() == [0]
    assert left < before.x[0] < left + (right - left) / 30
    decades.click(decades.pixel(before.x[0], before.y[0]), RIGHT)
    assert decades.document.data.point(0).state is State.REMOVED
    decades.drag(decades.pixel(-0.1, low), decades.pixel(0.7, 0.3), SHIFT)
    assert np.flatnonzero(decades.document.data.states() == State.EXCLUDED).tolist() == [1, 2]


def test_scales_are_saved_with_the_view(decades, tmp_path):
    decades.wheel(decades.plot.rect().center(), 2)
    shown, path = decades.plot.viewRange(), tmp_path / "gain.curvewise"
    project.save(decades.workspace.project, path)
    decades.workspace.start_over(Document.opening())
    assert not decades.find("x_log_action").isChecked()
    decades.open(path)
    assert np.array(decades.plot.viewRange()) == pytest.approx(np.array(shown))
    assert decades.find("x_log_action").isChecked() and decades.find("y_log_action").isChecked()


def test_an_axis_offers_its_scale(user):
    strip = user.find("residuals")
    for widget, place, logs in [
        (user.plot, QPoint(30, 200), (False, True)),
        (strip, QPoint(300, strip.height() - 20), (True, True)),
    ]:
        user.click(place, RIGHT, widget=widget)
        menu = QApplication.activePopupWidget()
        user.click(menu.actionGeometry(menu.actions()[0]).center(), widget=menu)
        assert (user.workspace.view.x_log, user.workspace.view.y_log) == logs


def test_zooming_stops_within_float64(decades):
    for notches in (40, -40):
        for _ in range(12):
            decades.wheel(decades.plot.rect().center(), notches)
            decades.settle()
            view = decades.workspace.view
            assert 0 < view.x[0] < view.x[1] < np.inf and 0 < view.y[0] < view.y[1] < np.inf


@pytest.mark.parametrize(
    ("x", "log"),
    [
        (np.geomspace(20, 2e4, 31), True),
        (np.geomspace(1e-9, 1e-3, 50_000), True),
        ([0, 1, 2, 5, 10, 20, 50, 100], True),
        (np.arange(1, 5000), False),
        ([*range(1, 20), 99_999], False),
        (np.geomspace(1, 30, 20), False),
        ([-1, 1, 10, 100, 1000, 1e4], False),
        (np.random.default_rng(0).random(200), False),
    ],
)
def test_x_opens_on_a_log_axis_where_it_spreads_over_decades(x, log):
    document = Document(Dataset(x, np.ones(len(x))), source=Source("", "x", "y"))
    assert [axis.log for axis in framing(document)] == [log, False]


def test_the_density_is_counted_in_decades(user):
    rng = np.random.default_rng(0)
    x, t = 10 ** rng.uniform(0, 4, 20_000), rng.normal(2, 1, 20_000)
    grid = density.Grid(Axis("", 1, 3, "log"), Axis("", -1, 1, "log"), 30, 20)
    counts = grid.inner(density.gather(grid, density.batches_of(Dataset(x, t))).counts)[0]
    expected = np.histogram2d(np.log10(t[t > 0]), np.log10(x[t > 0]), (20, 30), [(-1, 1), (1, 3)])
    assert np.array_equal(counts, expected[0])
    user.workspace.start_over(Document(Dataset(x, t), source=Source("", "x", "y")))
    user.trigger("y_log_action")
    cells = next(mark for mark in marks(user, "Points") if isinstance(mark, Cells))
    assert [list(cells.x), list(cells.y)] == user.plot.viewRange()
    assert len(marks(user, "At or below zero")[0].x) > 100


def test_a_figure_has_the_scales_on_screen(decades):
    figures = []
    decades.window.output.with_figure("plot", figures.append)
    decades.settle()
    plot, residuals = figures[0].charts
    assert (plot.x.log, plot.y.log, residuals.x.log, residuals.y.log) == (True, True, True, False)
    points = next(mark for mark in plot.marks if mark.label == "Points")
    assert np.array([points.x, points.y]) == pytest.approx(np.log10([X[2:], T[2:]]))

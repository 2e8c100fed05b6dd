import numpy as np
from matplotlib.backends.backend_qtagg import FigureCanvasQTAgg
from matplotlib.figure import Figure
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.core.document import Document
from app.core.editing.formulas import named_models, settings_for
from app.core.model import Model
from app.ui.charts.marks import Axis, Band, Chart, Dots, Line
from app.ui.charts.view import ChartView
from solver import Auto, Bayesian, Dataset, Polynomial, fit
from tests.benchmarks.bench_window import dragging, frames, release, showing, sliding, until_rest
from tests.benchmarks.timing import SIZES, median, ms, power, ratio, sample, table
from tests.ui.user import LEFT, PLAIN


def gestures(count):
    user = showing(count)
    viewport, centre = user.plot.viewport(), user.plot.rect().center()
    times = [sliding(user, "alpha_slider", -100, -50), sliding(user, "degree_slider", 0, 12)]
    user.find("degree_slider").setValue(9)
    times.append(
        frames(
            user, lambda k: QTest.mouseClick(viewport, LEFT, PLAIN, QPoint(100 + 12 * k, 45)), 60
        )
    )
    start = user.pixel_of(user.document.data.size - 1)
    QTest.mousePress(viewport, LEFT, PLAIN, start)
    times.append(frames(user, lambda k: user.move(start + QPoint(-k, 5 + k), LEFT)))
    QTest.mouseRelease(viewport, LEFT, PLAIN, start)
    (left, right), y = user.plot.spans
    times.append(frames(user, lambda k: user.plot.look_at((left + k / 400, right + k / 400), y)))
    times.append(frames(user, lambda k: user.wheel(centre, 1 if k % 40 < 20 else -1)))
    return [power(count), *map(ms, times)]


def formula_drag(name, count=1000):
    named, user = named_models()[name], showing(10)
    x, y = named.picture(count)
    data = Dataset(x, y + 0.01 * np.ptp(y) * np.random.default_rng(0).normal(size=count))
    user.workspace.start_over(
        Document(data.with_point(x[-9], y.mean()), Model(**settings_for(name)))
    )
    user.settle()
    seconds = dragging(user, count)
    assert user.workspace.analysis.rough
    return [f"`{name}`", ms(seconds), ms(until_rest(user, lambda: release(user))[0])]


def heavier_gestures():
    alpha, degree = ("alpha_slider", -100, -50), ("degree_slider", 0, 12)
    process = {"basis": "gaussian-process", "method": "posterior"}
    cases = {
        "α at M = 30, 100 points": (100, None, {"degree": 30}, alpha),
        "α, with Equations open": (10, "equations", {}, alpha),
        "M, with Equations open": (10, "equations", {}, degree),
        "α, with Choose M open": (10, "degree", {}, alpha),
        "M, with Choose M open": (10, "degree", {}, degree),
        "Lasso's λ": (10, None, {"method": "lasso"}, ("lambda_slider", -100, -20)),
        "A Gaussian process' length, with Sampled curves open": (
            10,
            "samples",
            process,
            ("length_slider", -30, 0),
        ),
        **{f"Noise, {power(n)} points": (n, None, {}, ("noise_slider", 10, 40)) for n in SIZES[:3]},
    }
    for name, (count, panel, settings, slider) in cases.items():
        yield [name, ms(sliding(showing(count, panel, **settings), *slider))]
    user = showing(10)
    for each in range(9):
        user.workspace.set_model(degree=each)
        user.trigger("pin_action")
    yield ["α, with nine pinned curves", ms(sliding(user, *alpha))]
    user = showing(1000, degree=1)
    assert user.workspace.analysis.diagnosis.pattern
    yield ["Dragging one of 1,000 points, with other models to rank", ms(dragging(user, 999))]
    release(user)


def plot_alone():
    """The same prepared curves in both, so that only the drawing is timed."""
    (x, t, _), grid = sample(10), np.linspace(0, 1, 400)
    draws, scenes = np.random.default_rng(0).normal(size=(10, 20)), []
    for alpha in (1e-3, 1e-1):
        result = fit(Dataset(x, t), Polynomial(9), Bayesian(alpha, 11.1))
        band = result.predict(grid)
        scenes.append(
            (band.mean, band.mean - band.sd, band.mean + band.sd, result.sample_curves(grid, draws))
        )

    view = ChartView("")
    canvas = FigureCanvasQTAgg(Figure())
    axes = canvas.figure.add_subplot(xlim=(0, 1), ylim=(-2, 2))
    area = axes.fill_between(grid, 0, 0, alpha=0.2, animated=True)
    samples = axes.plot(grid, scenes[0][3], linewidth=0.72, alpha=0.5, animated=True)
    (curve,) = axes.plot(grid, grid, linewidth=1.6, animated=True)
    (dots,) = axes.plot(x, t, "o", animated=True)
    for widget in (view, canvas):
        widget.resize(1400, 900)
        widget.show()
        QTest.qWaitForWindowExposed(widget)
    canvas.draw()
    background = canvas.copy_from_bbox(axes.bbox)

    def ours():
        scenes.reverse()
        mean, low, high, curves = scenes[0]
        marks = (
            Band(grid, low, high, opacity=0.2),
            Line(grid, curves, 1.0, opacity=0.5),
            Line(grid, mean, 2.2),
            Dots(x, t),
        )
        view.show_chart(Chart(Axis("x", 0, 1), Axis("t", -2, 2), marks))
        QApplication.processEvents()

    def theirs():
        scenes.reverse()
        mean, low, high, curves = scenes[0]
        canvas.restore_region(background)
        area.set_data(grid, low, high)
        for line, values in zip([*samples, curve], [*curves.T, mean], strict=True):
            line.set_ydata(values)
        for artist in (area, *samples, curve, dots):
            axes.draw_artist(artist)
        canvas.blit(axes.bbox)
        QApplication.processEvents()

    canvas.raise_()
    their_time = median(theirs)
    canvas.close()
    our_time = median(ours)
    view.close()
    return [[ms(our_time), ms(their_time), ratio(their_time, our_time)]]


def follow_edit(panel, **settings):
    user = showing(100, panel, **settings)
    clicks = [QPoint(200 + 20 * k, 60) for k in range(9)]
    times = [
        until_rest(user, lambda at=at: QTest.mouseClick(user.plot.viewport(), LEFT, PLAIN, at))[0]
        for at in clicks
    ]
    return ms(float(np.median(times)))


def main():
    heads = ["N", "α slider", "M slider, 0 to 12", "Add a point", "Drag a point", "Pan", "Zoom"]
    table("From a gesture to the painted window: p95, ms", heads, map(gestures, SIZES))
    table("Sliders and drags with more to do: p95, ms", ["Gesture", "ms"], heavier_gestures())
    table(
        "Dragging one of 1,000 points under a formula, ms",
        ["Model", "To the painted window, p95", "The full search on release"],
        map(formula_drag, ("exponential-decay", "4pl", "gaussian-peaks-2")),
    )
    table(
        "The plot alone, with a band and 20 sampled curves",
        ["Ours, ms", "matplotlib with blitting, ms", "Ratio"],
        plot_alone(),
    )
    cases = {
        "Least squares, M = 9": {"method": "least-squares"},
        "Bayesian, M = 9": {},
        "Bayesian, M = 30": {"degree": 30},
        "Bayesian, 9 Gaussians": {"basis": "gaussian"},
        "Ridge, with Auto λ for each M": {"method": "ridge", "auto": Auto(lam=True)},
    }
    rows = (
        [name, follow_edit("degree", **each), follow_edit("penalty", **each)]
        for name, each in cases.items()
    )
    table(
        "From an edit of 100 points to the painted sweep, ms",
        ["Model", "Choose M", "Choose λ"],
        rows,
    )

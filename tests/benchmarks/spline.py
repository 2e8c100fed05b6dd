"""The spline beside SciPy's: its speed, its memory and its error; and its slider in the window."""

import tracemalloc

import numpy as np
from scipy.interpolate import make_lsq_spline

from app.core.document import Document
from app.core.model import Model
from solver import Dataset, Spline, fit
from tests.benchmarks.bench_window import dragging, release, showing, sliding
from tests.benchmarks.timing import in_turns, ms, power, ratio, sample, table
from tests.solver.test_spline import BANK, drawn, error_ratio

SHAPES = {
    "one cycle": lambda x: np.sin(2 * np.pi * x),
    "twenty cycles": lambda x: np.sin(40 * np.pi * x),
    "stairs": lambda x: np.floor(5 * x),
}


def points(shape, count):
    x = sample(count)[0]
    return x, SHAPES[shape](x) + 0.1 * np.random.default_rng(1).normal(size=count)


def speed(shape, count=10**6):
    x, t = points(shape, count)

    def ours():
        return fit(Dataset(x, t), Spline())

    def scipy():
        order = np.argsort(x)
        make_lsq_spline(x[order], t[order], np.pad(np.linspace(0, 1, 38), 3, "edge"))

    data = Dataset(x, t)
    tracemalloc.start()
    pieces = fit(data, Spline()).stated()["pieces"][1]
    memory = tracemalloc.get_traced_memory()[1] / (x.nbytes + t.nbytes)
    tracemalloc.stop()
    own, peer = in_turns(ours, scipy)
    return [shape, str(pieces), ms(own), ms(peer), ratio(peer, own), f"{memory:.2g}×"]


def gestures(shape, count):
    user, times = showing(10), []
    data = Dataset(*points(shape, count)).with_point(0.5, 2.0)
    for monotone in (False, True):
        user.workspace.start_over(Document(data, Model(basis="spline", monotone=monotone)))
        user.settle(600)
        if count <= 1000 and not monotone:
            drag = ms(dragging(user, count))
            release(user)
        times.append(ms(sliding(user, "smoothness_slider", -70, -10)))
    return [shape, power(count), *times, drag if count <= 1000 else "–"]


def main():
    table(
        "A spline with Auto on 10⁶ unsorted points (ms)",
        [
            "Curve",
            "Pieces",
            "Curvewise",
            "Sort and `make_lsq_spline`",
            "Faster",
            "Memory over the data's",
        ],
        map(speed, SHAPES),
    )
    ratios = {name: error_ratio(name, 10) for name in BANK if len(set(drawn(name, 0)[0])) > 4}
    worst = max(ratios, key=ratios.get)
    table(
        "A spline's error over that of `make_smoothing_spline`",
        ["Shapes", "Median", "Worst"],
        [
            [
                str(len(ratios)),
                f"{np.median([*ratios.values()]):.2f}",
                f"{ratios[worst]:.2f} ({worst})",
            ]
        ],
    )
    table(
        "A spline in the window (p95 to the painted frame, ms)",
        ["Curve", "N", "Smoothness slider", "With Monotone", "Dragging a point"],
        (gestures(shape, count) for count in (1000, 10**6) for shape in SHAPES),
    )

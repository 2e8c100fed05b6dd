"""A batch of series of 30 points: reading and fitting them all, and a slider in the window."""

import time

import numpy as np
from scipy.optimize import curve_fit

from app.core.analysis import analyse_all
from app.core.document import Document
from app.core.editing.series import Wanted
from app.core.model import Model
from app.files.tables import ReadOptions
from app.files.tables.series import open_tables, read_series
from tests.batches import DECAY, X, as_text, decays, wide_rows
from tests.benchmarks.bench_window import sliding, user
from tests.benchmarks.timing import ms, table

COUNT = 96
AUTO = Model.for_measurements()
CUBIC = AUTO.changed(degree=3, auto=AUTO.auto.changed(degree=False))


def read(count):
    opened = open_tables([as_text(wide_rows(count))], ReadOptions())
    return read_series(opened, Wanted(0, tuple(range(1, count + 1)))).series


def document(count, model):
    series = read(count)
    return Document(series[0].data, model).with_series(series)


def cpu(prepare, work):
    """The least of five runs, each on fresh input, so that nothing is remembered."""
    times = []
    for _ in range(5):
        given, start = prepare(), time.process_time()
        work(given)
        times.append(time.process_time() - start)
    return min(times)


def fitting(model):
    def with_errors_and_diagnosis(batch):
        return [(each.fit.parameters, each.diagnosis) for each in analyse_all(batch)]

    return cpu(lambda: document(COUNT, model), with_errors_and_diagnosis)


def scipy(columns):
    for y in columns:
        curve_fit(lambda x, a, tau, c: a * np.exp(-x / tau) + c, X, y, (4, 2, 0))


def slider(count):
    person = user()
    person.workspace.start_over(document(count, CUBIC))
    person.open_panel("series")
    return sliding(person, "degree_slider", 1, 9)


def main():
    rows = [
        ["Reading the table", cpu(lambda: COUNT, read)],
        ["Cubic", fitting(CUBIC)],
        ["Polynomial, Auto degree", fitting(AUTO)],
        [f"`{DECAY}`, no start", fitting(AUTO.changed(basis="formula", formula=DECAY))],
        [
            "SciPy `curve_fit`, started near the answer, no diagnosis",
            cpu(lambda: decays(COUNT).T, scipy),
        ],
    ]
    table(f"{COUNT} series of 30 points", ["Work", "CPU ms"], ([name, ms(s)] for name, s in rows))
    frames = ([str(count), ms(slider(count))] for count in (1, 8, COUNT))
    table("The degree slider, with the Series tab open", ["Series", "Frame, p95, ms"], frames)

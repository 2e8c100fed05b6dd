"""Every feature, through the window, the command line and the API, on inputs that nothing was tuned to."""

import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import polars as pl
from PySide6.QtCore import Qt

from app.files.projects import project
from app.ui.panels import PANELS
from solver import (
    Auto,
    Bayesian,
    Dataset,
    Fourier,
    Gaussian,
    LeastSquares,
    Polynomial,
    Ridge,
    Terms,
    choose,
    fit,
)
from tests.benchmarks.bench_window import showing, sliding, until_rest, user
from tests.benchmarks.timing import ms, once, table

ROOT = Path(__file__).resolve().parents[2]
COUNTS = {"250": 250, "10⁶": 10**6, "10⁷": 10**7}
LS = LeastSquares()


def logged(count):
    """A drifting sensor: timestamps with jitter, and uneven σ."""
    rng = np.random.default_rng(count)
    u = np.sort(rng.random(count))
    sigma = rng.uniform(0.02, 0.08, count)
    return (
        1.7e9 + np.round(3e7 * u),
        20 + 5 * np.exp(-3 * u) + u**2 + sigma * rng.normal(size=count),
        sigma,
    )


def write_log(path, count):
    x, t, sigma = logged(count)
    frame = pl.DataFrame(
        {"time": pl.from_epoch(pl.Series(x.astype(int))), "value": t, "sigma": sigma}
    )
    frame.write_csv(path, float_precision=5, datetime_format="%Y-%m-%d %H:%M:%S")


def window_steps(person, folder):
    workspace, contents, saved = person.workspace, person.contents, folder / "work.curvewise"

    def model(**settings):
        return lambda: workspace.set_model(**settings)

    def sort():
        contents.drawer.open("data")
        contents.drawer.panel.table.horizontalHeader().setSortIndicator(
            2, Qt.SortOrder.AscendingOrder
        )

    def auto(name):
        return person.find(f"{name}_auto").click

    def box():
        place = person.plot.rect().center()
        person.drag(place / 4, place, Qt.KeyboardModifier.ShiftModifier, settle=False)

    yield "Open a CSV with dates", lambda: person.window.opener.open(folder / "log.csv")
    yield "Use σ", person.find("use_sigma_button").click
    yield "M from 3 to 30", model(degree=30)
    yield "Copy JSON at M = 30", person.find("copy_json_action").trigger
    yield "M back to 9", model(degree=9)
    yield "Ridge with Auto λ", model(method="ridge")
    yield "Bayesian with Auto α and β", model(method="bayes")
    for key, entry in ((k, e) for k, e in PANELS.items() if not e.needs_series):
        yield f"Open {entry.title}", lambda key=key: contents.drawer.open(key)
    yield "Sort the Data tab", sort
    contents.drawer.open(None)
    yield "Auto M with them", auto("degree")
    yield "Least squares with Auto M", model(method="least-squares")
    yield "9 Gaussians", model(basis="gaussian", degree=9)
    yield "Open Choose M with them", lambda: contents.drawer.open("degree")
    contents.drawer.open(None)
    yield "9 sigmoids", model(basis="sigmoid")
    yield "9 harmonics", model(basis="fourier")
    yield "3 own terms", model(basis="terms")
    workspace.set_model(basis="polynomial")
    person.settle(600)
    yield "Exclude a box", box
    yield "Undo", workspace.undo
    yield "Save", lambda: workspace.run(lambda: project.save(workspace.project, saved), id)
    yield "Figure as PNG", lambda: person.window.output.write_figure_to(folder / "figure.png")
    yield "Report", lambda: person.window.output.write_report_to(folder / "report")
    yield "Open the project", lambda: person.window.opener.open(saved)


def command_steps(folder):
    def command(*words):
        line = [sys.executable, ROOT / "main.py", "fit", folder / "log.csv", *words]
        return lambda: subprocess.run(line, check=True, capture_output=True)

    yield "fit", command()
    yield (
        "--sigma sigma --degree 30 --format c",
        command("--sigma", "sigma", "--degree", "30", "--format", "c"),
    )
    yield "--degree auto", command("--degree", "auto")
    yield "--method bayes --degree auto", command("--method", "bayes", "--degree", "auto")
    yield "--basis gaussian --degree 9", command("--basis", "gaussian", "--degree", "9")
    yield "--report", command("--report", folder / "report")


def api_steps(count):
    x, t, sigma = logged(count)
    result = fit(Dataset(x, t), Polynomial(9), LS)
    far, clusters = np.append(x[1:], 3e9), x + 1e12 * (np.arange(count) % 2)
    yield "M = 30 with σ", lambda: fit(Dataset(x, t, sigma), Polynomial(30), LS).std_errors
    yield "M = 30, ridge on raw timestamps", lambda: fit(Dataset(x, t), Polynomial(30), Ridge(1))
    yield "M = 9, no noise", lambda: fit(Dataset(x, ((x - 1.7e9) / 3e7) ** 3), Polynomial(9), LS)
    yield "M = 9, one far point", lambda: fit(Dataset(far, t), Polynomial(9), LS)
    yield "M = 9, two tight clusters", lambda: fit(Dataset(clusters, t), Polynomial(9), LS)
    yield "Predict with sd at every x", lambda: result.predict(x).sd
    yield "Leave-one-out", lambda: result.loo_rms
    yield "9 Gaussians", lambda: fit(Dataset(x, t), Gaussian(9), LS)
    yield "9 harmonics", lambda: fit(Dataset(x, t), Fourier(9), LS)
    yield "3 own terms", lambda: fit(Dataset(x, t), Terms("1, log(x), log(x)^3"), LS)
    yield (
        "Auto α and β",
        lambda: choose(
            Dataset(x, t), Polynomial(9), Bayesian(1, 1, scale_x=True), Auto(alpha=True, beta=True)
        ),
    )


def main():
    window, command, api = {}, {}, {}
    for count in COUNTS.values():
        with tempfile.TemporaryDirectory() as name:
            write_log((folder := Path(name)) / "log.csv", count)
            for title, act in window_steps(showing(10), folder):
                elapsed, blocked = until_rest(user(), act)
                window.setdefault(title, []).append(f"{ms(elapsed)} ({ms(blocked)})")
            showing(10)
            for title, act in command_steps(folder):
                command.setdefault(f"`{title}`", []).append(ms(once(act)))
        for title, act in api_steps(count):
            api.setdefault(title, []).append(ms(once(act)))
    for title, rows in {
        "The window, one step after another: ms until shown (longest ms without a response)": window,
        "The command line on the same files, start-up included: ms": command,
        "The API: ms": api,
    }.items():
        table(title, ["N", *COUNTS], ([name, *cells] for name, cells in rows.items()))

    def with_panel(key, count):
        person = showing(count)
        opening, _ = until_rest(person, lambda: person.contents.drawer.open(key))
        return f"{ms(sliding(person, 'alpha_slider', -100, -50))} ({ms(opening)})"

    rows = [
        [str(entry.title), with_panel(key, 10), with_panel(key, 10**6)]
        for key, entry in PANELS.items()
        if not entry.needs_series
    ]
    rows.append(
        [
            "None, at M = 30",
            *(ms(sliding(showing(n, degree=30), "alpha_slider", -100, -50)) for n in (10, 10**6)),
        ]
    )
    table(
        "The α slider with a panel open: p95, ms (ms to open it)",
        ["Panel", "N = 10", "N = 10⁶"],
        rows,
    )

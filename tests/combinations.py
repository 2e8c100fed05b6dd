"""Every model, method and weighting on awkward tables, through the command line.

Each run must give a result or a one-line refusal. Excluded points must count for nothing, a series
must fit as it does alone, and exported Python must give the predictions.

python -m tests.combinations [SEED [RUNS]]
"""

import io
import json
import random
import re
import runpy
import shlex
import sys
import tempfile
import traceback
import warnings
from contextlib import redirect_stderr, redirect_stdout
from itertools import product
from pathlib import Path

import numpy as np

from app.cli import main as curvewise
from app.cli.arguments import parse
from app.cli.loading import load
from app.core.editing import edits
from app.core.model import Model
from app.files.exports import FORMATS
from app.files.projects import project
from app.files.projects.schema import Project, View
from solver import MODELS
from solver.linear.summary import EXACT_LIMIT
from solver.rules import RULES
from tests.awkward_tables import SHAPES, table_text

OPTIONS = {
    "terms": ["--terms", "1, x, sqrt(abs(x))"],
    "formula": ["--formula", "a*exp(-x/tau)+c"],
}
VARIANTS = {
    "spline": [["--monotone"], ["--smoothness", "0.1"]],
    "formula": [["--fix", "c=0"], ["--bound", "tau=1:2"], ["--derive", "half=tau*log(2)"]],
    "gaussian-process": [["--zero-mean"], ["--length", "2"]],
    "terms": [["--relative-sigma"]],
}
LINEAR = [["--degree", "auto"], ["--degree", "0"], ["--degree", "9"], ["--no-intercept"]]
QUESTIONS = [[], ["--solve", "2"], ["--slope", "2"], ["--area", "1:3"], ["--recovery"]]
PAIRS = [(name, method) for name in MODELS for method in Model(basis=name).methods]


def run(*words):
    """What it printed, or None after a refusal."""
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True) for _ in range(2))
    with redirect_stdout(out), redirect_stderr(err), warnings.catch_warnings(action="error"):
        status = curvewise(["fit", *map(str, words)])
    out, err = (each.buffer.getvalue().decode() for each in (out, err))
    assert bool(out) == (status == 0), f"status {status} with “{out}” and “{err}”"
    assert status == 0 or (err.startswith("curvewise: ") and err.count("\n") == 1), err
    assert not re.search(r"\bnan\b|\{[a-z_]+\}", err), err
    return out or None


def as_json(*words):
    def refuse(constant):
        raise AssertionError(f"{constant} is not JSON")

    text = run(*words, "--format", "json")
    return text and json.loads(text, parse_constant=refuse)


def predicted(found):
    return found and [each["mean"] for each in found["predictions"]]


class Case:
    def __init__(self, seed, pair, shape):
        self.random, self.shape = random.Random(f"{seed} {pair} {shape}"), shape
        (model, method), choose = pair, self.random.choice
        self.size = choose([0, 1, 2, 3, 5, 12, 12, 30, 30, 300, 6000])
        self.text = table_text(shape, self.size, self.random.randrange(1000))
        self.words = ["--model", model, "--method", method, *OPTIONS.get(model, [])]
        self.words += choose([[], choose(VARIANTS.get(model, LINEAR))])
        self.words += choose([[], choose([["--sigma", "sd"], *(["--weights", r] for r in RULES)])])

    def __str__(self):
        return f"{self.size} points, {self.shape}: {' '.join(self.words)}"

    def check(self, folder):
        (path := folder / "table.csv").write_text(self.text)
        header, *lines = self.text.splitlines()
        at = [f"--at={line.split(',')[0]}" for line in lines[:3]] or ["--at=1"]
        words, choose = [*self.words, "--x", "1"], self.random.choice
        alone = as_json(path, *words, "--y", "A", *at)
        for name in self.random.sample([*FORMATS], 3):
            several = choose([["--y", "A"], ["--y", "A", "--y", "B"], ["--y", "A", "--by", "lot"]])
            run(path, *words, *several, *choose([[], [], ["--pool"]]), *choose(QUESTIONS),
                "--format", name)  # fmt: skip
        if self.random.random() < 0.2:
            run(path, *words, "--y", "A", "--y", "B", *choose(QUESTIONS), "--report", folder / "r")
        if not alone:
            return
        text = run(path, *words, "--y", "A")
        assert not re.search(r"\bnan\b", text), text
        repeat = next(line for line in text.splitlines() if "To repeat" in line)
        again = as_json(
            path, "--x", "1", "--y", "A", *shlex.split(repeat[repeat.index("--") :]), *at
        )
        self.assert_close(predicted(again), predicted(alone), f"{repeat} differs")
        both = as_json(path, *words, "--y", "B", "--y", "A", *at)
        assert predicted(both["series"][1]) == predicted(alone), (
            "a series differs from its fit alone"
        )
        if code := run(path, *words, "--y", "A", "--format", "python"):
            (script := folder / "curve.py").write_text(code, "utf-8")
            names = runpy.run_path(str(script))
            found = [names["curve"](each["x"]) for each in alone["predictions"]]
            self.assert_close(found, predicted(alone), "exported Python differs")
        if len(lines) > 3:  # The first row sets the origin of dates.
            self.check_exclusion(folder, [*words, "--y", "A"], header, lines, at)

    def check_exclusion(self, folder, words, header, lines, at):
        if "lasso" in words:  # Its folds go by the row, so its choice of λ may differ.
            words = [*words, "--lambda", "0.01"]
        document, _ = load(parse([str(folder / "table.csv"), *words]))
        row = self.random.randrange(1, len(lines))
        document = edits.toggle_excluded(document, np.array([row]))
        project.save(Project(document, View()), saved := folder / "work.curvewise")
        (fewer := folder / "fewer.csv").write_text(
            "\n".join([header, *lines[:row], *lines[row + 1 :]])
        )
        found, expected = (predicted(as_json(*each, *at)) for each in ([saved], [fewer, *words]))
        assert bool(found) == bool(expected), "only one of exclusion and deletion is fitted"
        if found and self.size <= EXACT_LIMIT:  # Beyond it, so do those of the other methods.
            self.assert_close(found, expected, f"excluding row {row} differs from deleting it")

    def assert_close(self, found, expected, what):
        found, expected = np.array(found, float), np.array(expected, float)
        size = np.abs(np.nan_to_num(expected)).max()
        np.testing.assert_allclose(found, expected, rtol=0, atol=1e-5 * size + 1e-12, err_msg=what)


def cases(seed):
    every = [Case(seed, pair, shape) for pair, shape in product(PAIRS, SHAPES)]
    random.Random(seed).shuffle(every)
    return every


def main(seed=0, runs=None):
    chosen, errors = cases(seed)[:runs], 0
    with tempfile.TemporaryDirectory() as folder:
        for case in chosen:
            try:
                case.check(Path(folder))
            except Exception:
                errors += 1
                print(f"{case}\n{traceback.format_exc()}", flush=True)
    print(f"{len(chosen)} cases, {errors} errors")
    return bool(errors)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))

import json
import random
import subprocess
import sys
import zipfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from app.core.analysis import analyse
from app.core.document import Document, SavedFit, Source
from app.core.model import Model
from app.files.projects import project
from app.files.projects.schema import Project, View
from solver import Auto, Dataset, InputError
from solver.data.columns import State
from solver.messages import Message
from tests.oracle import BASES

ROOT = Path(__file__).resolve().parents[2]
VERSION_1 = Path(__file__).parent / "projects" / "version-1.curvewise"
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits and signals")


def measured():
    data = Dataset([0.1, 1 / 3, 2.0, 5e-324, 7.0], [1e300, -0.0, 3.0, 4.0, 5.0], [1, 2, 3, 4, 0.5])
    data = (
        data.with_state(np.array([0]), State.EXCLUDED)
        .with_state(np.array([2]), State.REMOVED)
        .with_point(9, 8, 7)
    )
    notes = (
        Message(
            "Skipped {count:,} rows: {why}.",
            count=1200,
            why=Message("no value in “{name}”", name="{温度}"),
        ),
    )
    source = Source(
        "run <1>.csv", "日付", "=cmd()", "σ", "2024-02-29", 1200, notes, "/home/someone/run.csv"
    )
    model = Model(
        "bayes", "fourier", degree=1, period=365.25, free_intercept=True, auto=Auto(alpha=True)
    )
    return Project(
        Document(data, model, source, locked=True), View((-1.0, 10.0), (0.0, 9.0), "data")
    )


def assert_is_measured(opened):
    expected, (points, state) = measured(), opened.document.data.columns()
    assert (
        np.array(points).tobytes()
        == np.array(
            [[0.1, 1 / 3, 5e-324, 7, 9], [1e300, -0.0, 4, 5, 8], [1, 2, 4, 0.5, 7]]
        ).tobytes()
    )
    assert state.tolist() == [1, 0, 0, 0, 0]
    assert (opened.view, opened.document.model, opened.document.locked) == (
        expected.view,
        expected.document.model,
        True,
    )
    assert vars(opened.document.source) == {**vars(expected.document.source), "path": None}


def rewritten(path, change):
    with zipfile.ZipFile(VERSION_1) as old, zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as new:
        description = json.loads(old.read("project.json"))
        change(description)
        for name in old.namelist():
            new.writestr(
                name, json.dumps(description) if name == "project.json" else old.read(name)
            )
    return path


def test_a_project_keeps_every_bit(tmp_path):
    project.save(measured(), tmp_path / "a.curvewise")
    assert_is_measured(project.load(tmp_path / "a.curvewise"))
    assert b"someone" not in (tmp_path / "a.curvewise").read_bytes()


def test_version_1_opens_whole():
    assert_is_measured(project.load(VERSION_1))


@pytest.mark.parametrize("basis", BASES)
def test_every_basis_gives_the_same_fit_again(tmp_path, basis):
    document = replace(Document.opening(), model=Model("ridge", basis, lam=0.01, width=0.2))
    project.save(Project(document, View()), tmp_path / "a")
    opened = project.load(tmp_path / "a").document
    assert opened.truth == document.truth
    assert analyse(opened).fit.coefficients.tolist() == analyse(document).fit.coefficients.tolist()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda d: d.update(version=3, settings=None), "newer Curvewise"),
        (lambda d: d.update(rows=10**8), "more rows"),
        (lambda d: d.update(rows=4), "wrong length"),
        (
            lambda d: d["settings"]["model"].update(basis="terms", terms="__import__('os')"),
            "not a formula",
        ),
        (
            lambda d: d["settings"]["source"]["notes"][0].update(
                template="{why.worded.__globals__}"
            ),
            "unexpected field",
        ),
    ],
)
def test_a_newer_or_damaged_project_says_so(tmp_path, change, cause):
    with pytest.raises(InputError, match=cause):
        project.load(rewritten(tmp_path / "a", change))


def test_fuzzed_projects_open_or_are_refused_clearly(tmp_path):
    rng, path, outcomes = random.Random(0), tmp_path / "a", set()
    junk = [None, True, -1, 0, 2.5, 10**400, 1e308, float("nan"), "", "x", [], [1, 2], {}, {"a": 1}]

    def spoil(node):
        key = rng.choice(list(node) if isinstance(node, dict) else range(len(node)))
        if isinstance(node[key], dict | list) and node[key] and rng.random() < 0.85:
            spoil(node[key])
        else:
            node[key] = rng.choice(junk)

    for attempt in range(900):
        if attempt % 3:
            rewritten(
                path,
                lambda description: spoil(
                    description if rng.random() < 0.1 else description["settings"]
                ),
            )
        else:
            content = bytearray(VERSION_1.read_bytes())
            content[rng.randrange(len(content))] = rng.randrange(256)
            path.write_bytes(content[: rng.choice([None, None, rng.randrange(len(content))])])
        try:
            outcomes.add(type(analyse(project.load(path).document)).__name__)
        except InputError as error:
            assert "\n" not in str(error)
            outcomes.add("refused")
    assert outcomes == {"Analysis", "refused"}


SAVE_A_LARGE_ONE = """
import os, resource, signal, sys
from pathlib import Path
from app.core.document import Document
from app.files.projects import project
from app.files.projects.schema import Project, View
from solver import Dataset, InputError
from solver.progress import watching
work = Project(Document(Dataset(range(200_000), range(200_000))), View())
if sys.argv[2] == "full":
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))
try:
    with watching(lambda done: done > 0.5 and os.kill(os.getpid(), 9)):
        project.save(work, Path(sys.argv[1]))
except InputError as error:
    sys.exit(str(error))
"""


@posix_only
@pytest.mark.parametrize(("mishap", "status"), [("kill", -9), ("full", 1)])
def test_a_save_that_fails_midway_leaves_the_old_file_whole(tmp_path, mishap, status):
    path = tmp_path / "a.curvewise"
    path.write_bytes(VERSION_1.read_bytes())
    ended = subprocess.run(
        [sys.executable, "-c", SAVE_A_LARGE_ONE, path, mishap],
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    assert ended.returncode == status and path.read_bytes() == VERSION_1.read_bytes()
    if mishap == "full":
        assert ended.stderr.startswith("Could not write") and [*tmp_path.iterdir()] == [path]


@posix_only
def test_saving_through_a_link_keeps_the_link_and_the_permissions(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o600)
    link.symlink_to(real)
    project.save(measured(), link)
    assert link.is_symlink() and real.stat().st_mode & 0o777 == 0o600
    assert_is_measured(project.load(real))


def test_version_2_opens_whole():
    assert_is_measured(project.load(VERSION_1.with_name("version-2.curvewise")))


def test_version_1_says_that_auto_chose_again():
    notes = analyse(project.load(VERSION_1).document).notes
    assert sum("its choice may have changed" in str(note) for note in notes) == 1


def test_version_1_never_scaled_own_terms(tmp_path):
    def with_terms(file):
        file["settings"]["model"].update(basis="terms", terms="1, x", scale_x=True, auto={})

    document = project.load(rewritten(tmp_path / "a", with_terms)).document
    assert not document.model.scale_x and document.standing_fit is None


def saved_with_auto(path, change):
    """A project with every setting automatic, as a release that chose otherwise would save it."""
    x = np.linspace(0, 9, 30)
    t = x**2 + np.random.default_rng(1).normal(size=30)
    document = Document(Dataset(x, t), Model.for_measurements().changed(method="bayes"))
    first = analyse(document)
    project.save(Project(document, View(), change(first.as_saved)), path)
    return first, project.load(path).document


def test_a_project_reopens_as_the_same_curve_with_the_same_intervals(tmp_path):
    first, opened = saved_with_auto(tmp_path / "a", lambda saved: saved)
    again = analyse(opened)
    assert again.fit.coefficients.tolist() == first.fit.coefficients.tolist()
    assert (again.fit.noise, again.notes, again.model) == (
        first.fit.noise,
        first.notes,
        first.model,
    )


def test_a_saved_choice_stands_until_the_points_change(tmp_path):
    first, opened = saved_with_auto(
        tmp_path / "a", lambda saved: SavedFit({**saved.chosen, "degree": 7})
    )
    assert (first.model.degree, analyse(opened).model.degree) == (2, 7)
    project.save(Project(opened, View()), tmp_path / "b")
    assert analyse(project.load(tmp_path / "b").document).model.degree == 7
    assert analyse(replace(opened, data=opened.data.with_point(10, 100))).model.degree == 2


def test_a_fit_that_differs_from_the_saved_one_says_so(tmp_path):
    _, opened = saved_with_auto(
        tmp_path / "a", lambda saved: replace(saved, parameters={"w2": 2.0})
    )
    assert "w2 was 2, and is now" in str(analyse(opened).notes[-1])

"""`curvewise suggest`, `curvewise models` and `--model auto`."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from app.cli import main


@pytest.fixture
def decay(tmp_path):
    x = np.linspace(0, 20, 60)
    y = 5 * np.exp(-x / 4.7) + 1 + np.random.default_rng(3).normal(0, 0.005, 60)
    np.savetxt(path := tmp_path / "rc.csv", np.c_[x, y], delimiter=",")
    return str(path)


def printed(capsys, *words):
    assert main(words) == 0
    return capsys.readouterr()


def test_auto_fits_the_first_suggestion(decay, capsys):
    ranking = json.loads(printed(capsys, "suggest", decay, "--format", "json").out)["suggestions"]
    bics = [round(each["bic"], 3) for each in ranking]
    assert bics == sorted(bics) and "polynomial" in [each["model"] for each in ranking]
    run = printed(capsys, "fit", decay, "--model", "auto", "--format", "json")
    fitted = json.loads(run.out)
    tau = next(each for each in fitted["parameters"] if each["name"] == "tau")
    assert tau["value"] == pytest.approx(4.7, abs=0.02) and ranking[0]["model"] in run.err
    assert fitted["e_rms"] == pytest.approx(ranking[0]["e_rms"])
    assert printed(capsys, "suggest", decay).out.splitlines()[1].startswith(ranking[0]["model"])


def test_the_options_of_each_row_fit_it(decay, capsys):
    ranking = json.loads(printed(capsys, "suggest", decay, "--format", "json").out)["suggestions"]
    for row in (ranking[0], next(each for each in ranking if each["model"] == "polynomial")):
        run = printed(capsys, "fit", decay, *row["options"].split(), "--format", "json")
        assert json.loads(run.out)["e_rms"] == pytest.approx(row["e_rms"])


def test_a_pattern_names_the_option(decay, capsys):
    assert "--model auto" in printed(capsys, "fit", decay, "--degree", "1").err


@pytest.mark.parametrize(
    ("text", "cause"), [("1,2\n2,3\n", "three or more"), ("1,2\n2,2\n3,2\n4,2\n", "Every y")]
)
def test_what_cannot_be_ranked_says_why(tmp_path, capsys, text, cause):
    (path := tmp_path / "a.csv").write_text(text)
    assert main(["suggest", str(path), "--x", "1", "--y", "2"]) == 1
    assert cause in capsys.readouterr().err


def test_none_imports_qt(decay):
    script = (
        "import sys; from app.cli import main\n"
        f"assert not main(['models']) and not main(['suggest', {decay!r}])\n"
        "assert 'PySide6' not in sys.modules"
    )
    root = Path(__file__).resolve().parents[2]
    run = subprocess.run([sys.executable, "-c", script], cwd=root, capture_output=True, check=True)
    assert b"gaussian-peaks-2" in run.stdout

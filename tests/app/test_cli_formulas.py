"""--model with a library name or a formula, and the options on its parameters."""

import json
import math

import numpy as np
import pytest

from app.cli import main


@pytest.fixture
def run(tmp_path, capsys):
    path = tmp_path / "rc.csv"
    path.write_text("t,v\n" + "".join(f"{x},{5 * math.exp(-x / 4) + 1!r}\n" for x in range(12)))

    def fitted(*words):
        code = main(["fit", str(path), *words, "--format", "json"])
        out, err = capsys.readouterr()
        if code:
            return err
        result = json.loads(out)
        return {each["name"]: each["value"] for each in result["parameters"] + result["derived"]}

    return fitted


def test_a_library_name_brings_its_derived_values(run):
    found = run("--model", "exponential-decay", "--derive", "top=a+c")
    expected = {"a": 5, "tau": 4, "c": 1, "half_life": 4 * math.log(2), "rate": 0.25, "top": 6}
    assert found == pytest.approx(expected)


@pytest.mark.parametrize("option", ["--model", "--formula"])
def test_a_formula_may_start_with_a_minus(run, option):
    found = run(option, "-a*exp(k*x)+c", "--fix", "c=1", "--start", "k=-1")
    assert found == pytest.approx({"a": -5, "k": -0.25, "c": 1})


def test_a_model_may_be_named_as_people_write_it(run):
    x = np.arange(12)
    line = np.polyfit(x, 5 * np.exp(-x / 4) + 1, 1)[::-1]
    assert [*run("--model", "Linear").values()] == pytest.approx(line)
    assert run("--model", "Exponential-Decay")["tau"] == pytest.approx(4)
    assert "not both" in run("--model", "linear", "--degree", "2")


def test_a_bound_replaces_that_of_the_library(run):
    assert run("--model", "exponential-decay", "--bound", "tau=1:3")["tau"] == 3


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--model", "exponential-decy"], "exponential-decay"),
        (["--model", "a*exp(-x"], "character 6"),
        (["--model", "a*x", "--fix", "b=1"], "“b” is not a parameter"),
        (["--model", "a*x", "--formula", "b*x"], "not both"),
        (["--model", "a*x", "--method", "ridge"], "cannot fit"),
    ],
)
def test_a_mistake_gets_one_line(run, words, cause):
    (line,) = run(*words).splitlines()
    assert cause in line

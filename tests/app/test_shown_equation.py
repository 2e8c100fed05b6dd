"""The window's equation, copied by eye, is the curve to within a tenth of the residual sd."""

import re
from fractions import Fraction

import numpy as np
import pytest

from app.core.analysis import analyse
from app.core.document import Document
from app.core.model import Model
from tests.app.exports.curves import STAMPS, UNIT, analysed
from tests.oracle import Exact, power_rows

_PLAIN = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹−\xa0", "0123456789- ")


def by_eye(text, x):
    """The value of the printed polynomial, in rational arithmetic."""
    series, _, where = text.translate(_PLAIN).removeprefix("y = ").partition(", u = ")
    variable = Fraction(x)
    if where:
        shift, scale = re.fullmatch(r"\(?x(.*?)\)?/(.+)", where.replace(" ", "")).groups()
        variable = (variable + Fraction(shift or 0)) / Fraction(scale)
    total = 0
    for term in series.replace(" - ", " + -").split(" + "):
        number, _, power = term.partition(" ")
        total += Fraction(number) * variable ** (int(power[1:] or 1) if power else 0)
    return total


def worst_share(x, t, degree):
    fit, exact = analysed(x, t, Model(degree=degree)).fit, Exact(power_rows(x, degree), t)
    places = np.linspace(x.min(), x.max(), 23)
    rows, text = power_rows(places, degree), str(fit.equation())
    errors = [float(by_eye(text, p)) - exact.mean(row) for p, row in zip(places, rows, strict=True)]
    return np.abs(errors).max() / fit.residual_sd


def test_the_calibration(shared_data):
    x, t = np.loadtxt(shared_data / "adc_calibration.csv", delimiter=",", skiprows=1).T[:2]
    assert worst_share(x, t, 5) < 0.1


@pytest.mark.parametrize("seed", range(30))
def test_any_units_and_any_noise(seed):
    random = np.random.default_rng(seed)
    x = (UNIT + random.choice([0, -0.5, 3, -1e3, 1e6])) * 10 ** random.uniform(-9, 9)
    t = np.sin(UNIT) + random.normal(random.choice([0, 1e4]), 10 ** random.uniform(-7, 0), 40)
    assert worst_share(x, t * 10 ** random.uniform(-9, 9), int(random.integers(0, 10))) < 0.1


def test_a_plain_fit_keeps_four_digits_in_x():
    line = analysed([0, 1, 2, 3], [-1, 2, 1 / 3, 4], Model(degree=1))
    assert str(line.fit.equation()).replace("\xa0", " ") == "y = −0.6667 + 1.333 x"
    opening = str(analyse(Document.opening()).fit.equation())
    assert "u" not in opening and max(map(len, re.findall(r"[1-9][\d.]*", opening))) <= 5


def test_bishops_overfit_shows_its_large_coefficients(bishop):
    text = str(analysed(bishop.x, bishop.t, Model(degree=9)).fit.equation())
    assert "u" not in text and "1042400." in text  # Table 1.1 has 1042400.18.
    assert worst_share(bishop.x, bishop.t, 8) < 0.1


def test_nothing_is_shown_where_no_digits_would_do():
    model = Model(basis="terms", terms="1, x, x*x")
    assert analysed(STAMPS, UNIT**2, model).fit.equation() is None

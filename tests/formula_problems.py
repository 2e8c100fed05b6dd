"""Problems with known answers for the formula solver: NIST's sets, and a seeded bank."""

import json
import re
from functools import cache
from typing import NamedTuple

import numpy as np

from solver import Dataset
from solver.expression import compute

NIST_SETS = """Bennett5 BoxBOD Chwirut1 Chwirut2 DanWood ENSO Eckerle4 Gauss1 Gauss2 Gauss3 Hahn1 Kirby2
Lanczos1 Lanczos2 Lanczos3 MGH09 MGH10 MGH17 Misra1a Misra1b Misra1c Misra1d Rat42 Rat43 Roszman1
Thurber""".split()  # noqa: SIM905


class Certified(NamedTuple):
    formula: str
    x: np.ndarray
    y: np.ndarray
    starts: dict
    values: dict
    errors: dict
    sse: float


def nist(shared_data, name):
    folder = shared_data / "nist_nonlinear"
    text = (folder / f"{name}.dat").read_text()
    rows = re.findall(r"^\s*(b\d+) =\s+\S+\s+(\S+)\s+(\S+)\s+(\S+)", text, re.MULTILINE)
    y, x = np.loadtxt(text.rpartition("Data:")[2].splitlines()[1:]).T
    columns = ({row[0]: float(row[k]) for row in rows} for k in (1, 2, 3))
    sse = float(re.search(r"Residual Sum of Squares:\s+(\S+)", text)[1])
    return Certified(json.loads((folder / "formulas.json").read_text())[name], x, y, *columns, sse)


def digits(found, certified):
    """The fewest right digits. Sizes are compared in order, since like terms may swap or flip."""
    found, certified = np.sort(np.abs(list(found))), np.sort(np.abs(list(certified)))
    return -np.log10(max(np.abs(found / certified - 1).max(), 1e-11))


# A formula, how x is laid out, and each parameter as "name low high unit". In a unit, X and Y are
# those of the axes, and @ is a place on the x axis. Any origin suits the layout "free".
BANK = [
    ("a*exp(-x/tau)+c", "free", "a 1 5 Y, tau .05 .8 X, c -2 2 Y"),
    ("a*exp(k*x)", "free", "a 1 5 Y, k 1 5 1/X"),
    ("a*(1-exp(-k*x))", "zero", "a 1 5 Y, k 1 12 1/X"),
    ("a*exp(-x/t1)+b*exp(-x/t2)+c", "free", "a 2 5 Y, t1 .03 .08 X, b 1 4 Y, t2 .25 .6 X, c 0 1 Y"),
    ("a*exp(-(x/tau)^b)", "zero", "a 1 5 Y, tau .1 .6 X, b .4 2.5 1"),
    ("a*x^b+c", "positive", "b .3 3 1, a 1 5 Y/X**b, c -1 1 Y"),
    ("a+b*log(x+c)", "zero", "a 1 5 Y, b 1 3 Y, c .02 .5 X"),
    ("v*x/(k+x)", "positive", "v 1 5 Y, k .03 .8 X"),
    ("v*x^n/(k^n+x^n)", "decades", "v 1 5 Y, k .005 .2 X, n .7 3 1"),
    ("d+(a-d)/(1+(x/c)^b)", "decades", "d 3 5 Y, a 0 1 Y, c .003 .1 X, b .6 3 1"),
    ("d+(a-d)/(1+(x/c)^b)^g", "decades", "d 3 5 Y, a 0 1 Y, c .003 .05 X, b .8 2 1, g .5 2 1"),
    ("a/(1+exp(-k*(x-m)))+c", "free", "a 1 5 Y, k 8 40 1/X, m .25 .75 @, c -1 1 Y"),
    ("a*exp(-b*exp(-k*x))", "zero", "a 1 5 Y, b 2 20 1, k 4 12 1/X"),
    ("a*(1-exp(-(x/s)^k))", "positive", "a 1 5 Y, s .2 .6 X, k .8 5 1"),
    ("a*exp(-b/x)", "kelvin", "a 1 5 Y, b 3 20 X"),
    ("a*sin(w*x+p)+c", "free", "a 1 5 Y, w 5 50 1/X, p -3 3 1, c -2 2 Y"),
    (
        "a*exp(-x/tau)*cos(2*pi*f*x+p)+c",
        "free",
        "a 1 5 Y, tau .2 1 X, f 2 8 1/X, p -3 3 1, c -1 1 Y",
    ),
    ("a*exp(-(x-m)^2/(2*s^2))+c", "free", "a 1 5 Y, m .2 .8 @, s .03 .2 X, c -1 1 Y"),
    ("a*g^2/((x-m)^2+g^2)+c+d*x", "free", "a 2 5 Y, g .03 .15 X, m .2 .8 @, c -1 1 Y, d -1 1 Y/X"),
    (
        "a*exp(-((x-m)/s)^2)+b*exp(-((x-n)/r)^2)+c",
        "free",
        "a 2 5 Y, m .3 .42 @, s .05 .1 X, b 1 5 Y, n .55 .7 @, r .05 .12 X, c 0 1 Y",
    ),
    ("a+b*x+c*max(x-k,0)", "free", "a -1 1 Y, b -1 1 Y/X, c 3 8 Y/X, k .25 .75 @"),
    ("a*erf((x-m)/s)+c", "free", "a 1 5 Y, m .3 .7 @, s .05 .3 X, c -1 1 Y"),
    ("a*tanh(k*x)+b*x", "zero", "a 2 5 Y, k 3 15 1/X, b -1 1 Y/X"),
    ("(a+b*x)/(1+c*x+d*x^2)", "zero", "a 1 2 Y, b 5 20 Y/X, c .5 3 1/X, d 5 30 1/X**2"),
    ("a*x*exp(-x/tau)", "zero", "a 1 5 Y/X, tau .08 .5 X"),
    ("a*(exp(-k*x)-exp(-q*x))", "zero", "a 1 5 Y, k 1 4 1/X, q 10 30 1/X"),
    ("a/sqrt(1+(x/f)^2)", "decades", "a 1 5 Y, f .003 .2 X"),
    ("a/sqrt((1-(x/f)^2)^2+(x/(q*f))^2)", "positive", "a 1 5 Y, f .3 .7 X, q 1 6 1"),
    ("a*exp(-(log(x)-m)^2/(2*s^2))/x", "positive", "a 1 5 Y*X, m -1.5 -.5 log, s .2 .6 1"),
    ("v*x/(k+x+x^2/i)", "positive", "v 1 5 Y, k .03 .2 X, i .2 1 X"),
    (
        "a*sin(w*x+p)+b*sin(v*x+q)",
        "free",
        "a 2 5 Y, w 6 20 1/X, p -3 3 1, b 1 3 Y, v 30 55 1/X, q -3 3 1",
    ),
    ("1/(a+b*log(x)+c*log(x)^3)", "ohms", "a .0009 .0014 1, b .0002 .00026 1, c 5e-8 2e-7 1"),
    ("i*(exp(x/v)-1)", "zero", "i 1 5 Y, v .1 .5 X"),
    ("a*atan((x-m)/w)+c", "free", "a 1 5 Y, m .3 .7 @, w .03 .2 X, c -1 1 Y"),
    ("a*x^3/(exp(x/T)-1)", "positive", "a 1 5 Y/X**3, T .05 .25 X"),
    ("b+(t-b)/(1+10^((m-x)*h))", "free", "b 0 1 Y, t 3 5 Y, m .3 .7 @, h 4 15 1/X"),
]


class Problem(NamedTuple):
    formula: str
    x: np.ndarray
    y: np.ndarray
    truth: dict  # With x measured from `origin`.
    origin: float


def curve(formula, x, values):
    """By Python's own reading of the formula, which owes nothing to the product's parser."""
    with np.errstate(all="ignore"):
        return eval(*_compiled(formula), values | {"x": x})  # noqa: S307


@cache
def _compiled(formula):
    from scipy.special import erf

    names = vars(np) | {"erf": erf, "max": np.maximum, "min": np.minimum}
    return compile(formula.replace("^", "**"), "formula", "eval"), names


def problem(entry, seed, count=None):
    formula, layout, parameters = entry
    random = np.random.default_rng([seed, *formula.encode()])
    count = count or random.choice([30, 60, 200, 1000])
    u = np.linspace(0, 1, count) if random.random() < 0.7 else np.sort(random.random(count))
    X, Y = 10.0 ** random.uniform(-9, 9, 2)
    origin = 0.0
    if layout == "free" and (draw := random.random()) < 0.5:
        X = 10 ** random.uniform(2, 7) if draw < 0.3 else X
        origin = 1.7e9 if draw < 0.3 else X * random.uniform(-1, 8)
    x = {
        "positive": X * (0.02 + u),
        "decades": X * 10 ** (4 * u - 4),
        "kelvin": X * (1 + 0.4 * u),
        "ohms": 300 * 1000**u,
    }.get(layout, origin + X * u)
    truth = {}
    for name, low, high, unit in map(str.split, parameters.split(",")):
        value = random.uniform(float(low), float(high))
        if unit == "log":
            truth[name] = value + np.log(X)
        else:
            truth[name] = value * curve(unit.replace("@", "X"), None, truth | {"X": X, "Y": Y})
    y = curve(formula, x - origin, truth)
    noise = 10 ** random.uniform(-3, np.log10(0.05)) * np.ptp(y)
    return Problem(formula, x, y + noise * random.standard_normal(count), truth, origin)


def sse_from_truth(problem):
    """What SciPy reaches from the true values."""
    from scipy.optimize import least_squares

    start, unit = np.array(list(problem.truth.values())), np.ptp(problem.y)

    def residuals(factors):
        values = dict(zip(problem.truth, start * factors, strict=True))
        found = curve(problem.formula, problem.x - problem.origin, values)
        return np.nan_to_num((found - problem.y) / unit, nan=1e6, posinf=1e6, neginf=-1e6)

    return 2 * least_squares(residuals, np.ones(len(start)), method="lm").cost * unit**2


def library_sample(model, count, seed):
    """A library model near its example, with 0.1 to 2% noise."""
    random = np.random.default_rng([seed, *model.name.encode()])
    x = model.picture(count)[0]
    near = {name: value * random.uniform(0.9, 1.1) for name, value in model.example.items()}
    y = compute(model.formula.tree, near | {"x": x})
    return Dataset(
        x, y + np.ptp(y) * 10 ** random.uniform(-3, -1.7) * random.standard_normal(count)
    )

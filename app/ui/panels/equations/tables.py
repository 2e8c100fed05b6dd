"""The numbers of a derivation that come in rows and columns."""

from itertools import zip_longest

from flint import arb_mat

from app.ui.panels.equations.numbers import Equations
from app.ui.theme import Ink
from app.ui.translation import say
from app.ui.typeset.boxes import Box, beside, bracketed, glyphs, grid, inked, words
from app.ui.typeset.notation import formula, number
from solver import LinearFit

_MOST_IN_FULL = 4


def matrix_of(equations: Equations, with_lambda: bool) -> Box:
    """A, and λ on the diagonal wherever the penalty applies."""
    penalised = equations.problem.penalised if with_lambda else []

    def entry(i: int | None, j: int | None) -> Box:
        if i is None or j is None:
            return glyphs("⋱" if i is j else "⋮" if i is None else "⋯")
        value = number(equations.gram[i, j], 3)
        return beside(value, formula(r"\prior{ + λ}")) if i == j and i in penalised else value

    kept = _abridged(equations.gram.nrows())
    return bracketed(grid([[entry(i, j) for j in kept] for i in kept]))


def vector_of(column: arb_mat) -> Box:
    kept = _abridged(column.nrows())
    return bracketed(grid([[glyphs("⋮") if i is None else number(column[i, 0], 3)] for i in kept]))


def side_by_side(*fits: LinearFit) -> Box:
    """A column of coefficients for each fit."""
    free = fits[0].basis.free
    titles = [glyphs(""), *(inked(Ink.QUIET, words(say(fit.method.title))) for fit in fits)]
    rows = [
        [formula(f"w_{{{j}}}"), *(number(fit.coefficients[j], 5) for fit in fits)] for j in free
    ]
    return _folded(titles, rows)


def with_pulls(equations: Equations, letter: str) -> Box:
    """The lasso's penalised coefficients, each beside the error's pull on it."""
    free, pulls = equations.fit.basis.free, equations.pulls()
    rows = [
        [glyphs(str(free[i])), number(equations.weights[i, 0]), number(pulls[i, 0])]
        for i in equations.problem.penalised
    ]
    return _folded([formula(title) for title in ("i", f"{letter}_i", "g_i")], rows)


def _folded(titles: list[Box], rows: list[list[Box]]) -> Box:
    """A long table is folded in two."""
    if len(rows) <= _MOST_IN_FULL + 1:
        return grid([titles, *rows], align=1, gap=1.2)
    half, blank = (len(rows) + 1) // 2, [glyphs("")] * len(titles)
    pairs = [(titles, titles), *zip_longest(rows[:half], rows[half:], fillvalue=blank)]
    return grid([[*left, glyphs(""), *right] for left, right in pairs], align=1)


def _abridged(size: int) -> list[int | None]:
    """The positions to show; None stands for those left out."""
    return [*range(size)] if size <= _MOST_IN_FULL else [0, 1, None, size - 1]

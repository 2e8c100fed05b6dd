"""Singular values that differ by hundreds of orders of magnitude, each to full relative accuracy."""

from functools import cache

import numpy as np

from solver.numerics.arrays import Floats, Rows

_MILD_SPREAD = 18.0  # Up to this range of ln σ, LAPACK is accurate enough and much quicker.
_MOST_ROWS = 25  # Beyond this, LAPACK changes to a method that loses the small values.
_WIDEST_SPREAD = 300.0  # Beyond this, the squares of the smallest rows underflow.
_ORTHOGONAL = 1e-13


def graded_svd(vectors: Floats, log_sizes: Floats) -> tuple[Floats, Floats]:
    """For X with rows exp(log_sizes)·vectors: ln σ, and the orthogonal J whose JX has orthogonal rows.

    One-sided Jacobi rotations, which keep small values accurate where `vectors` is well conditioned.
    """
    count = len(vectors)
    if not count:
        return log_sizes, np.empty((0, 0))
    if np.ptp(log_sizes) < _MILD_SPREAD:
        top = log_sizes.max()
        left, values, _ = np.linalg.svd(
            vectors * np.exp(log_sizes - top)[:, None], full_matrices=False
        )
        return np.log(values) + top, left.T
    vectors, log_sizes, rotation = vectors.copy(), log_sizes.copy(), np.eye(count)
    for rows in _groups(count) * 2:
        _turn_at_once(vectors, log_sizes, rotation, rows)
        if _worst_overlap(vectors) < _ORTHOGONAL:
            return log_sizes, rotation
    for _ in range(30):
        worst = 0.0
        for first, second in _pairings(count):
            lengths = np.sqrt(np.einsum("ij,ij->i", vectors, vectors))
            vectors /= lengths[:, None]
            log_sizes += np.log(lengths)
            swap = log_sizes[first] < log_sizes[second]
            long, short = np.where(swap, second, first), np.where(swap, first, second)
            a, b = vectors[long], vectors[short]
            overlap = np.einsum("ij,ij->i", a, b)[:, None]
            ratio = np.exp(log_sizes[short] - log_sizes[long])[:, None]
            gap = 1 - ratio * ratio
            pull = 2 * overlap / (gap + np.hypot(gap, 2 * ratio * overlap) + 1e-300)
            tangent = ratio * pull
            cosine = 1 / np.hypot(1, tangent)
            vectors[long], vectors[short] = (
                cosine * (a + ratio * tangent * b),
                cosine * (b - pull * a),
            )
            a, b = rotation[long], rotation[short]
            rotation[long], rotation[short] = cosine * (a + tangent * b), cosine * (b - tangent * a)
            worst = max(worst, float(np.abs(overlap).max()))
        if worst < 1e-8:  # Convergence is quadratic: this sweep has left about 1e-16.
            break
    return log_sizes + np.log(np.linalg.norm(vectors, axis=1)), rotation


def _turn_at_once(vectors: Floats, log_sizes: Floats, rotation: Floats, rows: Rows) -> None:
    """Take LAPACK's rotation of some rows, if it leaves them nearly orthogonal.

    It usually does so to the last digit, but does not promise to. If it does, no large row has
    swamped a small one, so nothing is lost.
    """
    rows = rows[np.argsort(-log_sizes[rows], kind="stable")]
    top = log_sizes[rows[0]]
    if top - log_sizes[rows[-1]] > _WIDEST_SPREAD:
        return
    graded = vectors[rows] * np.exp(log_sizes[rows] - top)[:, None]
    # A triangle with the same row lengths and angles, which is the shape that suits LAPACK.
    turn = np.linalg.svd(np.asarray(np.linalg.qr(graded.T, "r")).T)[0].T
    turned = turn @ graded
    lengths = np.linalg.norm(turned, axis=1)
    if lengths.all() and _worst_overlap(turned := turned / lengths[:, None]) < 0.5 / len(rows):
        vectors[rows], log_sizes[rows] = turned, np.log(lengths) + top
        rotation[rows] = turn @ rotation[rows]


def _worst_overlap(vectors: Floats) -> float:
    return float(np.abs(vectors @ vectors.T - np.eye(len(vectors))).max())


def _groups(count: int) -> list[Rows]:
    """Sets of rows that LAPACK can take. For up to 37 rows, they hold every pair."""
    rows = np.arange(count)
    if count <= _MOST_ROWS:
        return [rows]
    return [np.roll(rows, shift)[:_MOST_ROWS] for shift in (0, _MOST_ROWS, _MOST_ROWS // 2)]


@cache
def _pairings(count: int) -> list[tuple[Rows, Rows]]:
    """Rounds of disjoint pairs that together hold every pair once."""
    first, second = np.triu_indices(count, 1)
    rounds = (first + second) % count
    return [(first[rounds == k], second[rounds == k]) for k in np.unique(rounds)]

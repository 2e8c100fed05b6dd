import numpy as np
import pytest

from solver import Dataset, Polynomial, Ridge, fit
from solver.data.columns import Point, State


@pytest.mark.parametrize("start", [0, 5, 3000])
def test_random_edits_agree_with_a_plain_list(start):
    rng = np.random.default_rng(start)
    rows = [Point(*rng.uniform(0.5, 2, 3)) for _ in range(start)]
    data = Dataset(*np.array([row[:3] for row in rows]).reshape(-1, 3).T)
    for step in range(1500):
        action, point = rng.random(), Point(*rng.uniform(0.1, 3, 3))
        if action < 0.6 or not rows:
            data, rows = data.with_point(*point[:3]), [*rows, point]
        elif action < 0.9:
            row = int(rng.integers(len(rows)))
            data, rows[row] = data.with_row(row, point), point
        else:
            chosen = rng.permutation(len(rows))[: 1100 if action > 0.998 else 2]
            state = State(rng.integers(3))
            data = data.with_state(chosen, state)
            for row in chosen:
                rows[row] = rows[row]._replace(state=state)
        if step % 150 and step > 5:
            continue
        fresh = Dataset(
            *np.array([r[:3] for r in rows if r.state is State.INCLUDED]).reshape(-1, 3).T
        )
        assert all(np.array_equal(a, b) for a, b in zip(data.points, fresh.points, strict=True))
        assert (len(data), data.x_span, data.t_span) == (len(fresh), fresh.x_span, fresh.t_span)
        assert data.log_sigma == pytest.approx(np.log(fresh.sigma).sum())
        some = rng.integers(len(rows), size=9)
        assert data.take(some).points.t.tolist() == [rows[row].t for row in some]
        if len(fresh):
            ours, theirs = (fit(each, Polynomial(3), Ridge(0.1)) for each in (data, fresh))
            assert ours.coefficients.tolist() == theirs.coefficients.tolist()


def test_edits_share_the_columns():
    data = edited = Dataset(np.arange(1e5), np.zeros(100_000))
    for row in range(1000):
        edited = edited.with_row(row, Point(row, 1.0))
    assert edited.store is data.store
    excluded = edited.with_state(np.arange(50_000), State.EXCLUDED)
    assert np.shares_memory(excluded.store.columns.points.x, data.x)
    assert len(excluded) == 50_000


def test_the_callers_array_may_change_afterwards():
    t = np.array([1.0, 2.0])
    data = Dataset([0, 1], t)
    t[:] = 0
    assert fit(data, Polynomial(1), Ridge(0)).coefficients.tolist() == [1, 1]

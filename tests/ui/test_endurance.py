import pytest

from tests.ui.endurance.walk import Walk


@pytest.fixture
def walk(qtbot, tmp_path, seed):
    walk = Walk(seed, tmp_path)
    yield walk
    walk.close()


@pytest.mark.parametrize("seed", range(2))
def test_what_is_shown_equals_a_fresh_fit_and_no_work_is_lost(walk):
    for _ in range(150):
        walk.step()
    assert walk.ledger.read


@pytest.mark.parametrize("seed", [2])
def test_no_work_is_lost_where_it_is_replaced_often(walk):
    often = (walk.paste, walk.recent, walk.restart, walk.second_window, walk.fill_disk, walk.load)
    walk.moves = {walk.click: 8, walk.replace: 8, walk.save: 1, **dict.fromkeys(often, 1)}
    for _ in range(120):
        walk.step()
    assert walk.ledger.owed

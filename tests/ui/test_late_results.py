"""A result that arrives from a worker belongs to the work that asked for it.

A worker's result is delivered by an event, so nothing arrives here until `settle`.
"""

import pytest


@pytest.mark.parametrize("how", ["reload", "columns"])
def test_a_table_that_is_read_again_stays_out_of_other_work(user, home, how):
    (first := home / "first.csv").write_text("x,y\n1,2\n2,4\n3,7\n")
    (second := home / "second.csv").write_text("t,a,b\n1,5,8\n2,3,9\n3,2,7\n4,1,5\n")
    user.open(first)
    earlier = user.document
    user.open(second)
    if how == "reload":
        user.window.opener.reload()
    else:
        user.window.opener.choose_columns((0, 2, None))
    user.workspace.undo()
    user.settle()
    assert user.document is earlier

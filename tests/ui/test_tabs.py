"""The row of tabs under the plot."""

from PySide6.QtWidgets import QToolButton

from app.ui.panels import PANELS
from solver.messages import InputError, Message


def test_any_panel_can_take_the_plots_room_and_gives_it_back(user):
    contents = user.contents
    assert not contents.drawer.enlarge.isEnabled()
    for key, entry in PANELS.items():
        if entry.suits(user.document):
            height = (panel := user.open_panel(key)).height()
            user.trigger("enlarge_action")
            assert panel.height() > 2 * height and not user.plot.isVisible()
            user.trigger("enlarge_action")
            assert panel.height() == height and user.plot.isVisible()
    user.trigger("enlarge_action")
    user.workspace.refuse(InputError(Message("Working…")))
    assert user.banner
    user.open_panel(None)
    assert user.plot.isVisible()


def test_tabs_that_find_no_room_go_behind_more(user):
    user.window.resize(1024, 700)
    user.trigger("lesson_normal_equations")
    drawer = user.contents.drawer
    shown = [
        each
        for each in drawer.findChildren(QToolButton)
        if each.property("tab") and each.isVisible()
    ]
    assert all(each.width() >= each.sizeHint().width() for each in shown)
    in_row, in_menu = {each.defaultAction() for each in shown}, {*drawer.more_menu.actions()}
    assert drawer.tab_actions["equations"] in in_row and drawer.tab_actions["predict"] in in_menu
    assert all((each in in_row) != (each in in_menu) for each in drawer.tab_actions.values())

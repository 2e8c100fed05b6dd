"""Further series of the table on screen: choosing them, pooling them, and which is in focus."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from app.core.editing.series import Wanted, pool
from app.core.text.cleaning import one_line
from app.ui.io.opening import Opener
from app.ui.io.reading import Reading
from app.ui.state.workspace import Workspace
from app.ui.translation import tr
from app.ui.widgets.basic import (
    button,
    check_box,
    describe,
    holding,
    label,
    menu_button,
    row,
    show_if,
    stack,
    without_mnemonic,
)
from app.ui.widgets.inputs import Choice

_Act = Callable[[], object]
_MOST_ABREAST = 200  # A longer menu scrolls, since its columns would not fit the screen.


class _ColumnMenu(QMenu):
    """It stays open while columns are ticked."""

    _pressed = False  # A long menu opens under the pointer, and gets the end of that click.

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = self.rect().contains(event.position().toPoint())
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        action = self.actionAt(event.position().toPoint())
        pressed, self._pressed = self._pressed, False
        if pressed and action and action.data() is not None:
            action.trigger()
        else:
            super().mouseReleaseEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        action = self.activeAction()
        if event.text() == " " and action and action.data() is not None:
            action.trigger()
        else:
            super().keyPressEvent(event)


class SeriesControls(QWidget):
    """`more` is the + that belongs beside y."""

    def __init__(self, workspace: Workspace, opener: Opener) -> None:
        super().__init__()
        self._workspace, self._opener = workspace, opener
        self._shown: object = None
        self._wanted = Wanted()  # With the ticks whose columns are still being read.
        self._offered: _Act = lambda: None
        self.menu = _ColumnMenu(self)
        self.menu.aboutToShow.connect(self._fill_menu)
        self.more = menu_button("+", self.menu)
        self.more.setStyleSheet("QToolButton::menu-indicator { image: none; }")
        describe(
            self.more, tr("More series"), tr("Fit further columns, or one series for each label")
        )
        self._offer = button("", lambda: self._offered())
        self._offer.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._focus = Choice(
            tr("Series"), {}, workspace.focus_on, tr("The series to edit, and whose results show")
        )
        self._focus_row = holding(row(label(tr("Series")), self._focus, grow=self._focus))
        self._pool = check_box(
            tr("Pool as replicates"),
            self._set_pooled,
            tr("Fit one curve to the points of all the series"),
        )
        for widget, name in (
            (self.more, "more_series_button"),
            (self._offer, "all_series_button"),
            (self._focus, "series_combo"),
            (self._pool, "pool_check"),
        ):
            widget.setObjectName(name)
        self.setLayout(stack(self._offer, self._focus_row, self._pool))

    def refresh(self) -> None:
        document, reading = self._workspace.document, self._opener.reading
        self._pool.setChecked(document.split.pool)
        if (shown := (document.source, document.focus)) == self._shown:
            return
        self._shown = shown
        self._focus.offer(dict(enumerate(one_line(each.name) for each in document.series)))
        self._focus.show_value(document.focus)
        several, pooled = bool(document.others), document.split.pool
        offers = self._offers(reading) if reading else []
        # Labels or runs that have become series leave the further columns to the menu.
        offer = next(iter(offers), None) if not (several or pooled or document.lesson) else None
        if offer:
            self._offer.setText(without_mnemonic(offer[0]))
            self._offered = offer[1]
        self._pool.setEnabled(several or reading is not None)
        show_if(
            self.more,
            bool(reading and (len(reading.table.columns) > 2 or reading.table.sheets[1:])),
        )
        show_if(self._offer, offer is not None)
        show_if(self._focus_row, several)
        show_if(self._pool, several or pooled)
        show_if(self, several or pooled or offer is not None)

    def _offers(self, reading: Reading) -> list[tuple[str, _Act]]:
        """The ways to more series that the table suggests, the likeliest first."""
        from app.files.tables.labels import label_column, like_columns

        table, wanted, choose = reading.table, reading.request.wanted, self._opener.choose_series
        used, offers = {wanted.x, *wanted.ys, *wanted.sigmas}, list[tuple[str, _Act]]()
        if wanted.by is None and (by := label_column(table, {*used})) is not None:
            title = tr("Split by “{name}”", name=one_line(table.columns[by].name))
            offers.append((title, partial(choose, replace(wanted, by=by))))
        if isinstance(y := wanted.ys[0], int):
            like = tuple(
                k for k in like_columns(table, wanted.x, y) if k not in (wanted.by, *wanted.sigmas)
            )
            if {*like} - used:
                every = replace(wanted, ys=like, sigmas=wanted.sigmas[:1])
                offers.append(
                    (tr("Fit all {count} columns", count=len(like)), partial(choose, every))
                )
        if table.sheets[1:] and not reading.request.each_sheet:
            title = tr("Fit all {count} sheets", count=len(table.sheets))
            offers.append((title, partial(self._opener.read_each_sheet, True)))
        return offers

    def _fill_menu(self) -> None:
        menu, reading = self.menu, self._opener.reading
        for submenu in menu.findChildren(QMenu):
            submenu.deleteLater()
        menu.clear()
        if not reading:
            return
        table, choose = reading.table, self._opener.choose_series
        menu.setStyleSheet(f"menu-scrollable: {len(table.columns) > _MOST_ABREAST:d}")
        wanted = self._wanted = reading.request.wanted
        for title, act in self._offers(reading):
            _add(menu, title, act)
        if wanted.ys[1:]:
            _, y, sigma = reading.columns
            alone = replace(wanted, ys=(y,), sigmas=(sigma,), pool=False)
            _add(menu, tr("One column only"), partial(choose, alone))
        if reading.request.each_sheet:
            _add(menu, tr("One sheet only"), partial(self._opener.read_each_sheet, False))
        labels = menu.addMenu(tr("Split by"))
        _add(labels, tr("none"), partial(choose, replace(wanted, by=None)), wanted.by is None)
        menu.addSeparator()
        for index, column in enumerate(table.columns):
            if index not in (wanted.x, *wanted.ys, *wanted.sigmas):
                act = partial(choose, replace(wanted, by=index))
                _add(labels, column.name, act, wanted.by == index)
            if index in wanted.ys or (index in table.usable and index not in (wanted.x, wanted.by)):
                _add(menu, column.name, partial(self._toggle, index), index in wanted.ys)
                menu.actions()[-1].setData(index)

    def _toggle(self, index: int) -> None:
        self._wanted = self._wanted.toggling(index)
        for action in self.menu.actions():
            action.setChecked(action.data() is not None and action.data() in self._wanted.ys)
        self._opener.choose_series(self._wanted)

    def _set_pooled(self, on: bool) -> None:
        workspace = self._workspace
        if on == workspace.document.split.pool:
            return
        if reading := self._opener.reading:
            self._opener.choose_series(replace(reading.request.wanted, pool=on))
        else:
            document = workspace.document
            workspace.load_again(
                lambda: pool(document),
                lambda pooled: workspace.start_over(pooled, workspace.view, workspace.origin),
                quick=True,
            )


def _add(menu: QMenu, title: str, act: _Act, ticked: bool | None = None) -> None:
    action = menu.addAction(without_mnemonic(one_line(title)))
    action.setCheckable(ticked is not None)
    action.setChecked(bool(ticked))
    action.triggered.connect(lambda: act())

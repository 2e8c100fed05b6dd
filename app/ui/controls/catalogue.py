"""The list that the Model box opens: every model by group, with its picture and its formula."""

import unicodedata
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import (
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRect,
    QRectF,
    QSignalBlocker,
    QSize,
    Qt,
)
from PySide6.QtGui import QKeyEvent, QPainter, QPalette, QPen
from PySide6.QtWidgets import (
    QFrame,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from app.core.analysis import analyse
from app.core.document import Document
from app.core.editing.formulas import DEGREES, named_models
from app.core.model import Model
from app.core.text.notation import readable
from app.ui.translation import language, say, tr
from app.ui.widgets.basic import named, stack, tooltip
from solver import MODELS, Formula, InputError
from solver.numerics.arrays import Floats
from solver.settings import Text

_NAME, _OUTLINE = Qt.ItemDataRole.UserRole, Qt.ItemDataRole.AccessibleDescriptionRole
_STEERING = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class Offer(NamedTuple):
    name: str
    title: str
    outline: str
    words: str  # What a search looks through.


def offers() -> dict[str, list[Offer]]:
    """By group. A model's group follows from what it declares."""
    bases, smooth, own = list[Offer](), list[Offer](), list[Offer]()
    for name, kind in MODELS.items():
        title, outline = say(kind.title), say(kind.outline)
        if kind is Formula:
            title, outline = tr("Type a formula…"), tr("Any formula of x, with no starting values")
        typed = any(isinstance(setting, Text) for setting in kind.settings)
        group = own if typed else bases if kind.linear else smooth
        group.append(Offer(name, title, outline, f"{name} {kind.title} {title} {outline}"))
    library = []
    for name, each in named_models().items():
        title, outline = each.title(language()), readable(each.text)
        derived = " ".join(each.record.get("derived", ()))
        words = f"{name} {each.title()} {title} {each.text} {outline} {derived}"
        library.append(Offer(name, title, outline, words))
    return {
        tr("Polynomial and bases"): bases,
        tr("Smooth curves"): smooth,
        tr("Formulas"): library,
        tr("Your own"): own,
    }


@cache
def picture(name: str) -> Floats:
    """A row of heights from 0 to 1 for each line: a basis's functions, or else a typical curve."""
    x, lines = np.linspace(0, 1, 48), np.empty((0, 48))
    if name in named_models():
        lines = named_models()[name].picture()[1][None]
    elif name in DEGREES:
        lines = (2 * x[None] - 1) ** DEGREES[name]
    elif name in MODELS and not any(isinstance(setting, Text) for setting in MODELS[name].settings):
        model = Model(basis=name).with_suitable_method()
        document = Document(Document.opening().data, model)
        if MODELS[name].linear:
            lines = document.basis().values(x)[1:5]
        elif fit := analyse(document).fit:
            lines = fit.curve(x)[None]
    return (lines - lines.min()) / (np.ptp(lines) or 1.0) if len(lines) else lines


def _degrees() -> list[Offer]:
    """Only a search shows these, since they are the polynomial."""
    titles = tr("Straight line (linear)"), tr("Quadratic"), tr("Cubic")
    terms = "w₀", "w₁x", "w₂x²", "w₃x³"
    return [
        Offer(name, title, " + ".join(terms[: degree + 1]), f"{name} {title}")
        for (name, degree), title in zip(DEGREES.items(), titles, strict=True)
    ]


def _typed(text: str) -> list[Offer]:
    """A search that is itself a formula, perhaps with a mistake."""
    try:
        outline = readable(Formula(text).formula)
    except InputError as mistake:
        if set(text).isdisjoint("*/^+("):
            return []
        outline = say(mistake.message)
    return [Offer(text, tr("Fit this formula"), outline, text)]


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().replace("–", "-").replace("_", "-")


class _Rows(QStyledItemDelegate):
    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        return QSize(1, int(option.fontMetrics.height() * (2.5 if index.data(_NAME) else 1.7)))

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        if not index.data(_NAME):
            super().paint(painter, option, index)
            return
        palette, area, line = option.palette, option.rect, option.fontMetrics.height()
        inks = palette.highlight(), palette.text(), palette.placeholderText()
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(area, palette.highlight())
            inks = (palette.highlightedText(),) * 3
        frame = QRectF(area.left() + line / 2, area.top() + line / 2, 3 * line, 1.5 * line)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(inks[0], 1.4))
        lines = picture(index.data(_NAME))
        for heights in lines:
            xs = np.linspace(frame.left(), frame.right(), len(heights))
            painter.drawPolyline([*map(QPointF, xs, frame.bottom() - heights * frame.height())])
        if not len(lines):
            painter.drawText(frame, Qt.AlignmentFlag.AlignCenter, "f(x)")
        room = QRect(4 * line + 4, area.top() + line // 4, area.width() - 4 * line - 8, line)
        for text, ink in zip((index.data(), index.data(_OUTLINE)), inks[1:], strict=True):
            painter.setPen(ink.color())
            short = option.fontMetrics.elidedText(text, Qt.TextElideMode.ElideRight, room.width())
            painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, short)
            room.translate(0, line)
        painter.restore()


class Catalogue(QFrame):
    """Typing narrows the list, the arrows move in it, Enter takes a model and Escape none."""

    def __init__(self, box: QWidget, chosen: Callable[[str], None]) -> None:
        super().__init__(box, Qt.WindowType.Popup)
        self.setFrameShape(QFrame.Shape.StyledPanel)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)
        self._box, self._chosen, self._offers = box, chosen, offers()
        self.search = named(QLineEdit(), tr("Search the models"))
        self.search.setPlaceholderText(tr("Search (decay, peak, EC50…) or type a formula"))
        self.list = named(QListWidget(), tr("Models"))
        self.search.setObjectName("model_search")
        self.list.setObjectName("model_list")
        self.list.setItemDelegate(_Rows(self))
        self.list.setFrameShape(QFrame.Shape.NoFrame)
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setLayout(stack(self.search, self.list, margin=6))
        self.search.textChanged.connect(self._fill)
        self.list.itemClicked.connect(self._take)

    def open(self, current: str) -> None:
        with QSignalBlocker(self.search):
            self.search.clear()
        self._fill("")
        line, screen = self.fontMetrics().height(), self._box.screen().availableGeometry()
        corner = self._box.mapToGlobal(self._box.rect().bottomLeft())
        area = QRect(corner, QSize(25 * line, 32 * line).boundedTo(screen.size()))
        area.moveRight(min(area.right(), screen.right()))
        area.moveBottom(min(area.bottom(), screen.bottom()))
        self.setGeometry(area)
        self.show()
        self.search.setFocus()
        for row in range(self.list.count()):
            if self.list.item(row).data(_NAME) == current:
                self.list.setCurrentRow(row)

    def listed(self) -> list[str]:
        """The names of the models on show."""
        names = (self.list.item(row).data(_NAME) for row in range(self.list.count()))
        return [name for name in names if name]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEERING:
            self.list.keyPressEvent(event)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._take(self.list.currentItem())
        else:
            super().keyPressEvent(event)

    def _fill(self, text: str) -> None:
        """Models that have the words in their titles come first, and the best is selected."""
        words = _plain(text).split()

        def misses(offer: Offer) -> int:
            return sum(word not in _plain(offer.title) for word in words)

        self.list.clear()
        items: list[tuple[int, int]] = []
        more = (
            {tr("Polynomial and bases"): _degrees(), tr("Your own"): _typed(text)} if words else {}
        )
        for title, listed in self._offers.items():
            group = listed + more.get(title, [])
            found = [each for each in group if all(w in _plain(each.words) for w in words)]
            if found:
                self._add_heading(title)
            for offer in sorted(found, key=misses):
                item = QListWidgetItem(offer.title, self.list)
                item.setData(_NAME, offer.name)
                item.setData(_OUTLINE, offer.outline)
                item.setToolTip(tooltip(offer.outline))
                items.append((misses(offer), self.list.count() - 1))
        if items:
            self.list.setCurrentRow(min(items)[1])
        else:
            self._add_heading(tr("No model matches"))

    def _add_heading(self, title: str) -> None:
        item, font = QListWidgetItem(title, self.list), self.font()
        font.setBold(True)
        item.setFont(font)
        item.setFlags(Qt.ItemFlag.NoItemFlags)
        item.setForeground(self.palette().brush(QPalette.ColorRole.PlaceholderText))

    def _take(self, item: QListWidgetItem | None) -> None:
        if item and (name := item.data(_NAME)):
            self.hide()
            self._chosen(name)

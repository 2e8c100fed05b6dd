"""Help: the manual's pages in a window of their own, and About."""

import platform
from importlib.resources import files
from pathlib import Path

from PySide6.QtCore import Qt, QUrl, qVersion
from PySide6.QtGui import QDesktopServices, QImage, QMovie, QTextCursor, QTextDocument, QTextTable
from PySide6.QtWidgets import QDialog, QListWidget, QMessageBox, QTextBrowser, QWidget

from app.core.version import version
from app.ui.translation import tr
from app.ui.widgets.basic import button, named, row, stack

_ORDER = (
    *("window", "recipes", "lessons", "reading", "formulas", "methods", "statistics"),
    *("calibration", "batches", "exports", "figures", "projects", "command-line", "python"),
)
_IMAGE_WIDTH = 620


def pages() -> list[Path]:
    """A wheel holds docs/ among its resources; a checkout has it beside them."""
    resources = Path(str(files("resources")))
    folder = resources / "manual" if (resources / "manual").is_dir() else resources.parent / "docs"
    rank = {name: place for place, name in enumerate(_ORDER)}
    return sorted(folder.glob("*.md"), key=lambda page: (rank.get(page.stem, len(rank)), page))


class Manual(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("manual")
        self.setWindowTitle(tr("Manual"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._pages = pages()
        self._trail: list[tuple[int, int]] = []  # The page and place that each link was left at.
        self._animated = ""  # The name of the image that the movie plays in.
        self.text = named(QTextBrowser(openLinks=False), tr("Manual"))
        self.text.anchorClicked.connect(self.follow)
        self.movie = QMovie(self)  # Qt's text shows only an animation's first frame by itself.
        self.movie.frameChanged.connect(self._show_frame)
        self.contents = named(QListWidget(), tr("Pages"))
        self.contents.addItems(
            [page.read_text("utf-8").partition("\n")[0].lstrip("# ") for page in self._pages]
        )
        line = self.fontMetrics().height()
        self.contents.setFixedWidth(11 * line)
        self.contents.setWordWrap(True)
        self.contents.currentRowChanged.connect(self._show_page)
        self.back = button(tr("Back"), self._go_back)
        self.back.setEnabled(False)
        self.setLayout(row(stack(self.back, self.contents), self.text, margin=8, grow=self.text))
        self.resize(min(60 * line, parent.width()), min(44 * line, parent.height()))
        self.contents.setCurrentRow(0)

    def follow(self, link: QUrl) -> None:
        """A link to a page, to a heading, or to the web."""
        if not link.isRelative():
            QDesktopServices.openUrl(link)
            return
        self._trail.append((self.contents.currentRow(), self.text.verticalScrollBar().value()))
        self.back.setEnabled(True)
        names = [page.name for page in self._pages]
        if link.path() in names:
            self.contents.setCurrentRow(names.index(link.path()))
        self.text.verticalScrollBar().setValue(0)
        self.text.scrollToAnchor(link.fragment())

    def _go_back(self) -> None:
        page, place = self._trail.pop()
        self.back.setEnabled(bool(self._trail))
        self.contents.setCurrentRow(page)
        self.text.document().size()  # Lays the page out, so that it can scroll that far.
        self.text.verticalScrollBar().setValue(place)

    def _show_page(self, number: int) -> None:
        page, document = self._pages[number], self.text.document()
        self.movie.stop()
        self.text.setMarkdown(page.read_text("utf-8"))
        document.setDocumentMargin(14)
        cursor = QTextCursor(document)
        cursor.beginEditBlock()
        for frame in document.rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                style = frame.format()
                style.setCellPadding(4)
                style.setBottomMargin(10)
                frame.setFormat(style)
        for block in map(document.findBlockByNumber, range(document.blockCount())):
            if block.blockFormat().headingLevel():
                _make_anchor(QTextCursor(block))
            elif (style_of_code := block.blockFormat()).nonBreakableLines():
                style_of_code.setNonBreakableLines(False)  # Or long code scrolls sideways.
                QTextCursor(block).setBlockFormat(style_of_code)
            for part in block.textFormats():
                if part.format.isImageFormat():
                    self._add_image(page.parent, part.format.toImageFormat().name())
        cursor.endEditBlock()
        document.markContentsDirty(0, document.characterCount())

    def _add_image(self, folder: Path, name: str) -> None:
        self._set_image(name, QImage(folder / name))
        if name.endswith(".gif"):
            self._animated = name
            self.movie.setFileName(str(folder / name))
            self.movie.start()

    def _show_frame(self) -> None:
        self._set_image(self._animated, self.movie.currentImage())
        self.text.viewport().update()

    def _set_image(self, name: str, image: QImage) -> None:
        ratio = self.devicePixelRatioF()
        smooth = Qt.TransformationMode.SmoothTransformation
        image = image.scaledToWidth(min(image.width(), round(_IMAGE_WIDTH * ratio)), smooth)
        image.setDevicePixelRatio(ratio)
        self.text.document().addResource(QTextDocument.ResourceType.ImageResource, name, image)


def _make_anchor(heading: QTextCursor) -> None:
    """Qt's Markdown gives headings no anchors, and no room above."""
    name, room = heading.block().text().lower().replace(" ", "-"), heading.blockFormat()
    room.setTopMargin(16)
    room.setBottomMargin(6)
    heading.setBlockFormat(room)
    heading.movePosition(QTextCursor.MoveOperation.NextCharacter, QTextCursor.MoveMode.KeepAnchor)
    style = heading.charFormat()
    style.setAnchor(True)
    style.setAnchorNames([name])
    heading.setCharFormat(style)


def show_manual(window: QWidget) -> None:
    manual = window.findChild(Manual) or Manual(window)
    manual.show()
    manual.raise_()
    manual.activateWindow()


def show_about(window: QWidget) -> None:
    lines = [
        f"Curvewise {version()}",
        tr("Exact, instant curve fitting. Free software under the MIT licence."),
        tr("The lessons follow C. M. Bishop, Pattern Recognition and Machine Learning (2006)."),
        tr(
            "Runs on Python {python} and Qt {qt}, through PySide6 (LGPL 3).",
            python=platform.python_version(),
            qt=qVersion(),
        ),
    ]
    box = QMessageBox(window, text="\n\n".join(lines))
    box.setWindowTitle(tr("About Curvewise"))
    box.setIconPixmap(window.windowIcon().pixmap(64))
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()

"""The Model box. It opens the catalogue, and names the model in use."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent

from app.core.editing import formulas
from app.core.model import Model
from app.ui.state.workspace import Workspace
from app.ui.translation import language, say, tr
from app.ui.widgets.inputs import Choice
from solver import MODELS, Formula, Polynomial

if TYPE_CHECKING:
    from app.ui.controls.catalogue import Catalogue


class ModelPicker(Choice):
    """Its values are the names of MODELS and, once the library is needed, those of the library."""

    typing_wanted = Signal(str)  # With the formula, if one was typed as the search.

    def __init__(self, workspace: Workspace) -> None:
        titles = {name: say(kind.title) for name, kind in MODELS.items()}
        meaning = tr("The kind of curve to fit. Type to search")
        super().__init__(tr("Model"), titles, lambda name: self.pick(name), meaning)
        self.setObjectName("basis_combo")
        self._workspace, self._titles = workspace, titles
        self.catalogue: Catalogue | None = None

    def pick(self, name: str) -> None:
        if name in MODELS:
            self._workspace.set_model(basis=name)
        elif name in formulas.DEGREES:
            self._workspace.set_model(basis=Polynomial.name, degree=formulas.DEGREES[name])
        elif name in formulas.named_models():
            self._workspace.set_model(**formulas.settings_for(name))
        else:
            self.typing_wanted.emit(name)
        if name == Formula.name:
            self.typing_wanted.emit("")

    def show_model(self, model: Model) -> None:
        if named := formulas.named_model(model):
            self._add_library()
        self.show_value(named.name if named else model.basis)

    def showPopup(self) -> None:
        if self.catalogue is None:
            from app.ui.controls.catalogue import Catalogue  # On first use, as is the library.

            self._add_library()
            self.catalogue = Catalogue(self, self.pick)
        self.catalogue.open(self.value)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A letter starts a search."""
        commands = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
        if event.text().isalnum() and not event.modifiers() & commands:
            self.showPopup()
            assert self.catalogue
            self.catalogue.search.insert(event.text())
        else:
            super().keyPressEvent(event)

    def _add_library(self) -> None:
        if self.count() == len(self._titles):
            value, named = self.value, formulas.named_models()
            self.offer(self._titles | {name: named[name].title(language()) for name in named})
            self.show_value(value)

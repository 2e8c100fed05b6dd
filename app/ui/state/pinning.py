"""Pinning the fit that is on screen."""

import math

from app.core.analysis import Analysis
from app.core.document import Pin, Source
from app.core.editing import formulas, pins
from app.ui.state.workspace import Workspace
from app.ui.translation import language, say, tr
from solver.formatting import shown


def is_pinned(workspace: Workspace) -> bool:
    return pins.pin_showing(workspace.document, workspace.analysis) is not None


def toggle_pin(workspace: Workspace) -> None:
    """Pin the present fit, or take its pin away."""

    def toggle(analysis: Analysis) -> None:
        if pin := pins.pin_showing(workspace.document, analysis):
            workspace.edit(lambda document: pins.remove_pin(document, pin))
            return
        name, origin = name_of(analysis), workspace.origin
        workspace.run(
            lambda: pins.pin_of(analysis, name),
            lambda new: add(new, analysis.document.source) if workspace.origin is origin else None,
            quick=True,
        )

    def add(pin: Pin, source: Source | None) -> None:
        """To the series that was fitted, which may have lost the focus meanwhile."""
        sources = [each.source for each in workspace.document.series]
        if source in sources:
            index = sources.index(source)
            workspace.edit(lambda now: pins.add_pin(now.focused(index), pin).focused(now.focus))

    workspace.when_current(toggle)


def name_of(analysis: Analysis) -> str:
    """A few words that set this fit apart from the next."""
    model, fit = analysis.model, analysis.require_fit()
    parts = [say(fit.model.title)]
    if model.uses("formula"):
        named = formulas.named_model(model)
        parts = [named.title(language()) if named else model.formula]
    elif model.basis == "polynomial" and analysis.document.source:
        parts = [tr("{model}, degree {degree}", model=parts[0], degree=model.degree)]
    elif model.uses("degree"):
        parts = [*([] if model.basis == "polynomial" else parts), f"M = {model.degree}"]
    if fit.lam and model.uses("degree"):
        parts.append(f"ln λ = {shown(math.log(fit.lam), 3)}")
    elif model.method != model.methods[0]:
        parts.append(say(fit.method.title))
    return ", ".join(parts)

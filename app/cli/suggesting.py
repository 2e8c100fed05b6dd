"""`curvewise suggest`, `curvewise models` and `--model auto`.

The library and its ranking are imported on use, since a plain fit needs neither.
"""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from app.cli import console
from app.cli.loading import load
from app.cli.model_options import overridden
from app.cli.values import Given
from app.core.document import Document
from solver.formatting import shown
from solver.messages import InputError, Message

if TYPE_CHECKING:
    from solver.formula.ranking import Suggestion


def models_command() -> None:
    from solver.formula.library import library

    console.write(_aligned([(name, each.text) for name, each in library().items()]))


def suggest_command(given: Given) -> None:
    from app.core.results.suggestions import formula_of, offer_of

    document, _ = load(given)
    document = _ranked_series(document)
    ranking = _ranking(document)
    if given.get("format") == "json":
        rows = [
            {
                "model": each.name,
                "formula": formula_of(each),
                "bic": each.bic,
                "e_rms": each.fit.e_rms,
                "n_parameters": round(each.fit.effective_parameters, 2),
                "options": offer_of(each).option,
            }
            for each in ranking
        ]
        whole = {"format_version": 1, "n_points": len(document.data), "suggestions": rows}
        console.write(json.dumps(whole, indent=2) + "\n")
    else:
        lines = [
            (
                each.name,
                f"{each.bic:.1f}",
                f"{each.bic - ranking[0].bic:z.1f}",
                shown(each.fit.e_rms, 4),
                formula_of(each),
            )
            for each in ranking
        ]
        console.write(_aligned([("model", "BIC", "behind", "RMS error", "formula"), *lines]))
    for note in document.source.notes if document.source else ():
        console.tell(note)
    if given.get("format") != "json":
        option = offer_of(ranking[0]).option
        console.tell(Message("To fit the first, give curvewise fit {option}", option=option))


def with_first_suggestion(document: Document, given: Given) -> Document:
    """The other model options that were given then apply to that model."""
    from app.core.results.suggestions import offer_of

    document = _ranked_series(document)
    offer = offer_of(_ranking(document)[0])
    console.tell(Message("--model auto chose {option}", option=offer.option))
    adopted = offer.edit(document)
    return replace(adopted, model=overridden(adopted.model, given))


def _ranked_series(document: Document) -> Document:
    """Series share one model, so one of them is ranked: the first with the most points."""
    if document.others:
        document = max(document.each(), key=lambda each: len(each.data))
        console.tell(Message("The models are ranked on “{name}”.", name=document.series_name))
    return document


def _ranking(document: Document) -> "list[Suggestion]":
    from app.core.results.suggestions import ranking_of, why_unranked

    if ranking := ranking_of(document):
        return ranking
    raise InputError(why_unranked(document))


def _aligned(rows: Sequence[Sequence[str]]) -> str:
    """Names, then any numbers, then formulas."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "".join(
        "  ".join([name.ljust(widths[0]), *map(str.rjust, numbers, widths[1:]), formula]).rstrip()
        + "\n"
        for name, *numbers, formula in rows
    )

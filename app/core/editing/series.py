"""Which series the user wants of a table, and the joining of series into one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import repeat

import numpy as np

from app.core.document import Document, Series, Source
from solver import Dataset
from solver.messages import InputError, Message

Choice = int | str | None

MOST_SERIES = 1000
_MOST_NAMED = 4


@dataclass(frozen=True)
class Wanted:
    """An index, a name or a formula for each column; None takes the default."""

    x: Choice = None
    ys: tuple[Choice, ...] = (None,)
    sigmas: tuple[Choice, ...] = (None,)  # One for all the y, or one for each.
    by: Choice = None
    pool: bool = False

    @classmethod
    def of(cls, document: Document) -> "Wanted":
        """By name, to read another table as the document's was read."""
        source = next((s.source for s in document.series if s.data.size), document.source)
        split = document.split
        assert source
        sigmas = split.sigmas or (source.sigma_name or None,)
        return cls(source.x_name, split.ys or (source.y_name,), sigmas, split.by, split.pool)

    def toggling(self, y: Choice) -> "Wanted":
        """With this y added or, unless it is the last, taken away."""
        pairs = [pair for pair in self.pairs if pair[0] != y] or self.pairs
        if y not in self.ys:
            pairs.append((y, self.sigmas[0]))
        ys, sigmas = zip(*pairs, strict=True)
        return replace(self, ys=ys, sigmas=sigmas)

    @property
    def pairs(self) -> list[tuple[Choice, Choice]]:
        """Each y with its σ."""
        if len(self.sigmas) not in (1, len(self.ys)):
            raise InputError(Message("Give one σ for all the y columns, or one for each."))
        sigmas = self.sigmas if self.sigmas[1:] else repeat(self.sigmas[0])
        return [*zip(self.ys, sigmas, strict=False)]


def too_many() -> InputError:
    return InputError(Message("That would be more than {most} series.", most=MOST_SERIES))


def pool(document: Document) -> Document:
    joined = document.with_series([pooled(document.series)])
    return replace(joined, split=replace(document.split, pool=True))


def pooled(series: Sequence[Series]) -> Series:
    """One set of points, of all the series in order."""
    sound = [(each.data, each.source) for each in series if each.source and each.data.size]
    points, sources = zip(*sound, strict=True)
    if len({source.origin for source in sources}) > 1:
        raise InputError(Message("Series with dates as x cannot be pooled with others."))
    if len({data.has_sigma for data in points}) > 1:
        raise InputError(Message("Series with a σ column cannot be pooled with others."))
    x, t, sigma = zip(*(data.columns().points for data in points), strict=True)
    data = Dataset(
        np.concatenate(x),
        np.concatenate(t),
        np.concatenate(sigma) if points[0].has_sigma else None,
        state=np.concatenate([data.states() for data in points]),
    )
    names = _listed(source.series for source in sources)
    notes = [
        Message("{count} series are pooled as replicates: {names}.", count=len(sound), names=names),
        *remarks_by_series(
            (each.name, [each.source.unread] if each.source.unread else each.source.notes)
            for each in series
            if each.source
        ),
    ]
    source = replace(_joined(points, sources), notes=tuple(notes))
    return Series(data, source, altered=any(each.altered for each in series))


def remarks_by_series(said: Iterable[tuple[str, Iterable[Message]]]) -> list[Message]:
    """Each remark once: as it is where it holds for every series, and else after their names."""
    names: dict[Message, dict[str, None]] = {}
    pairs = [*said]
    for name, remarks in pairs:
        for remark in remarks:
            names.setdefault(remark, {})[name] = None
    return [
        remark
        if len(of) == len(pairs)
        else Message("{name}: {remark}", name=", ".join(of), remark=remark)
        for remark, of in names.items()
    ]


def _joined(points: Sequence[Dataset], sources: Sequence[Source]) -> Source:
    first, starts = sources[0], np.cumsum([0, *(data.size for data in points)]).tolist()
    is_one_file = all((each.name, each.path) == (first.name, first.path) for each in sources)
    runs = tuple(
        (start + row, line, step)
        for start, source in zip(starts, sources, strict=False)
        for row, line, step in source.line_runs
    )
    return replace(
        first,
        name=_listed(each.name for each in sources),
        y_name=_listed(each.y_name for each in sources),
        sigma_name=_listed(each.sigma_name for each in sources),
        n_skipped=sum(each.n_skipped for each in sources),
        line_runs=runs if is_one_file else (),
        sha256=" ".join(dict.fromkeys(each.sha256 for each in sources)),
        more_paths=tuple(dict.fromkeys(s.path for s in sources if s.path and s.path != first.path)),
        series="",
        sheet=None if len({each.sheet for each in sources}) > 1 else first.sheet,
        table=None,
        label=None,
    )


def _listed(names: Iterable[str]) -> str:
    distinct = [*dict.fromkeys(names)]
    return ", ".join(distinct if len(distinct) <= _MOST_NAMED else [distinct[0], "…", distinct[-1]])

"""The rule of kept work, checked item by item from what is on the screens and the disk."""

from app.files.projects import project
from app.ui.state import preferences
from solver.data.columns import State

MOST_KEPT = 12  # The walk throws older work away, as 90 days would.


def rows_of(series):
    (x, t, _), _ = series.data.columns()
    rows = zip(x.tolist(), t.tolist(), series.data.states().tolist(), strict=True)
    return {row for row in rows if row[2] != State.REMOVED}


def items_of(document):
    """The rows and pins of every series, and the words that were typed."""
    items = {*document.figure.typed, *document.record.typed, *document.queries.texts}
    for series in document.series:
        items |= rows_of(series) | {(pin.model, *pin.fit.parameters.items()) for pin in series.pins}
    return items


class Ledger:
    def __init__(self, saved):
        self.saved, self.given, self.owed, self.read = saved, set(), set(), {}
        self.stamp, self.in_project, self.checked = None, set(), None

    def own(self, document):
        """Its items, less the rows that a sample or a file gives."""
        for series in document.series:
            if not series.altered and (not series.source or series.source.path):
                self.given |= {(x, t, State.INCLUDED) for x, t, _ in rows_of(series)}
        return items_of(document) - self.given

    def replacing(self, document):
        if (stamp := project.stamp(self.saved)) != self.stamp:
            self.stamp, self.in_project = stamp, items_of(project.load(self.saved).document)
        self.owed |= self.own(document) - self.in_project

    def check(self, users):
        for user in users:
            self.owed -= self.own(user.document)  # On screen, they are the user's to change.
        self.owed -= self.given  # A file may bring a row that was pasted before.
        folders = {*(preferences.data_folder() / "recovery").glob("*")}
        warned = any(user.find("warning_text").isVisible() for user in users)
        if (state := (folders, {*users}, {*self.owed}, warned)) == self.checked:
            return
        self.checked, found = state, users[0].window.keeper.unsaved_work()
        assert len(users[0].unsaved_work()) == len(found)
        works = [self.recovered(each) for each in found]
        described = [(each.snapshot.path, work[1]) for each, work in zip(found, works, strict=True)]
        assert len(set(described)) == len(found), "Open recent lists the same work twice"
        for each, (items, _) in [*zip(found, works, strict=True)][MOST_KEPT:]:
            self.owed -= items
            each.discard()
        if not warned:
            lost = self.owed.difference(*(items for items, _ in works))
            self.owed -= lost  # Each loss is reported once.
            assert not lost, f"lost {len(lost)}, such as {[*lost][:3]}"

    def recovered(self, leftover):
        key = leftover.journal.folder, leftover.time
        if key not in self.read:
            document = leftover.journal.recover()[0].document
            own = self.own(document)
            assert own or document.source or document.altered or leftover.snapshot.path
            series = [
                ([*map(each.data.point, range(each.data.size))], each.source, each.altered)
                for each in document.series
            ]
            pins = [[(pin.name, pin.model) for pin in each.pins] for each in document.series]
            words = document.figure, document.record, document.queries, document.exports
            about = repr((series, pins, words, document.truth, document.lesson))
            self.read[key] = own, hash((about, document.model))
        return self.read[key]

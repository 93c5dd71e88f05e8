"""All entries together, found by name or by the rule that they explain."""

from collections import defaultdict
from collections.abc import Iterable

from rules.citations import Book, Citation
from rules.glossary.entry import DUEL_MASTERS, MAGIC, Entry


class Glossary:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self.entries = tuple(entries)
        self._by_slug = {(entry.game, entry.slug): entry for entry in self.entries}
        self._citing: dict[Citation, list[Entry]] = defaultdict(list)
        self._within: dict[Citation, list[Entry]] = defaultdict(list)
        for entry in self.entries:
            for citation in entry.citations:
                self._citing[citation].append(entry)
                for outer in citation.enclosing():
                    self._within[outer].append(entry)
        for citation, citing in self._citing.items():
            citing.sort(key=lambda entry: _remoteness(entry, citation))
        for citation, within in self._within.items():
            within.sort(key=lambda e: (citation not in e.rule.enclosing(), e.rule.position))

    def get(self, game: str, slug: str) -> Entry | None:
        return self._by_slug.get((game, slug))

    def of_game(self, game: str | None) -> list[Entry]:
        """Returns the entries of one game, or with none given, of both."""
        return [entry for entry in self.entries if game in (None, entry.game)]

    def related(self, entry: Entry) -> list[Entry]:
        return [self._by_slug[entry.game, slug] for slug in entry.related]

    def counterpart(self, entry: Entry) -> Entry | None:
        return self._by_slug[entry.other_game, entry.counterpart] if entry.counterpart else None

    def citing(self, citation: Citation) -> list[Entry]:
        """Lists the entries that cite exactly this rule.

        Those whose own rule it is, or its parent, come first.
        """
        return list(self._citing.get(citation, ()))

    def explaining(self, citation: Citation, about: str = "") -> Entry | None:
        """Returns the entry for this rule, or else for the nearest rule that encloses it.

        One rule may cover several subjects; `about` is the slug of the one that is meant.
        """
        if entry := self.get(DUEL_MASTERS if citation.book is Book.DUEL_MASTERS else MAGIC, about):
            return entry
        for candidate in (citation, *citation.enclosing()):
            if citing := self._citing.get(candidate):
                return citing[0]
        return None

    def around(self, citation: Citation) -> list[Entry]:
        """Returns the entries for this rule, its subrules and what encloses it, nearest first."""
        found = [*self.citing(citation), *self._within.get(citation, ())]
        for outer in citation.enclosing():
            found += self.citing(outer)
        return list(dict.fromkeys(found))


def _remoteness(entry: Entry, cited: Citation) -> tuple[bool, ...]:
    return (
        cited not in entry.first_for,
        entry.rule != cited,
        entry.rule not in cited.enclosing()[:1],
        cited not in entry.also_rules,
    )

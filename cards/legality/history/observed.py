"""Records the changes of legality between one import of card data and the next."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from datetime import date, timedelta

from msgspec import Struct

from cards.legality.memo import Memo

NOT_LEGAL = "not_legal"


class Observation(Struct, frozen=True):
    """These cards were listed as `before` on one day, and as `after` at the next import."""

    format: str
    cards: tuple[str, ...]
    before: str
    after: str
    last_before: date
    first_after: date


class Snapshot(Struct, frozen=True):
    """What one import listed: each card's name, with its status by format."""

    as_of: date
    formats: frozenset[str]
    legalities: Mapping[str, Mapping[str, str]]


class Span(Struct, frozen=True):
    """A run of imports, from `since` to `until`, that all gave a card the status `listed`."""

    listed: str
    since: date
    until: date


def changes_between(old: Snapshot, new: Snapshot) -> Iterator[Observation]:
    """Yield the changes to the cards and formats that both imports have.

    A second file of the same day is taken as a correction of the first.
    """
    changed = defaultdict(list)
    formats = sorted(old.formats & new.formats)
    for name, after in new.legalities.items():
        if (before := old.legalities.get(name, after)) != after:
            for key in formats:
                if before.get(key) != after.get(key):
                    changed[key, before.get(key, NOT_LEGAL), after.get(key, NOT_LEGAL)].append(name)
    last_before = min(old.as_of, new.as_of - timedelta(days=1))
    for (key, was, now), names in sorted(changed.items()):
        yield Observation(key, tuple(sorted(names)), was, now, last_before, new.as_of)


class Observed:
    """The observations in the order made, from the imports of `first_day` to `last_day`."""

    def __init__(
        self,
        observations: Iterable[Observation] = (),
        first_day: date = date.max,
        last_day: date = date.min,
    ) -> None:
        self.observations = list(observations)
        self.first_day, self.last_day = first_day, last_day
        self._by_format = Memo(self._index)

    def has_changed(self, format_key: str, name: str) -> bool:
        return name in self._by_format[format_key]

    def spans(self, format_key: str, name: str, listed: str, as_of: date) -> list[Span]:
        """Return a card's statuses, oldest first. `listed` is its status in the live data."""
        alone = [Span(listed, as_of, as_of)]
        if not self.first_day <= as_of <= self.last_day:
            return alone
        spans, since, status = [], self.first_day, listed
        for seen in self._by_format[format_key].get(name, ()):
            if since <= seen.last_before:
                spans.append(Span(seen.before, since, seen.last_before))
            since, status = seen.first_after, seen.after
        spans.append(Span(status, since, self.last_day))
        # The live data wins over a record that contradicts it.
        agrees = all(span.listed == listed for span in spans if span.since <= as_of <= span.until)
        return spans if agrees else alone

    def _index(self, format_key: str) -> dict[str, list[Observation]]:
        by_card = defaultdict(list)
        for seen in self.observations:
            if seen.format == format_key:
                for name in seen.cards:
                    by_card[name].append(seen)
        return by_card

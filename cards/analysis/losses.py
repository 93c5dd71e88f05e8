"""Finds the later days on which a deck loses cards, to a ban or a rotation."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date, timedelta

from msgspec import Struct

from cards.legality.card_limits import limit_of_legality
from cards.legality.history.statuses import Why
from cards.legality.pool.card import Card
from cards.legality.pool.rebalanced import REVERTED_ON
from cards.legality.problems import Kind, Severity
from cards.legality.report import DeckCard, Report
from cards.legality.rulebook import FormatDay


class Loss(Struct, frozen=True):
    day: date
    # Each card's name comes with the problem that it will cause.
    cards: dict[str, Kind]
    # False for a rotation that is expected on that day or later.
    is_dated: bool = True
    # True for a rotation whose day has not been announced, but is taken to be this one.
    is_inferred: bool = False


def coming_losses(report: Report, rules: FormatDay) -> list[Loss]:
    """Return the losses after the day of `rules`, soonest first."""
    places: dict[Card, list[DeckCard]] = defaultdict(list)
    unknown = report.unknown_names
    for held in report.cards:
        if held.name not in unknown and (card := rules.pool.get(held.name)):
            places[card].append(held)
    for_all = {each.on for each in rules.format.rotations if each.on > rules.day}
    if rules.format.rebalanced and rules.day < REVERTED_ON:
        for_all.add(REVERTED_ON)
    inferred = {each.on for each in rules.format.rotations if each.inferred}
    lost: dict[tuple[date, bool, bool], dict[str, Kind]] = defaultdict(dict)
    for card, held_in in places.items():
        for day in for_all.union(day for day in _days_of(card, rules) if day > rules.day):
            kind = _problem_on(day, card, held_in, rules)
            if kind and not _problem_on(day - timedelta(days=1), card, held_in, rules):
                is_inferred = day in inferred and day not in _days_of(card, rules)
                lost[day, kind is not Kind.ROTATION_DAY_UNKNOWN, is_inferred][card.name] = kind
    return [
        Loss(day, dict(sorted(cards.items())), is_dated, is_inferred)
        for (day, is_dated, is_inferred), cards in sorted(lost.items())
    ]


def _days_of(card: Card, rules: FormatDay) -> Iterator[date]:
    """Yield the days on which an announcement or an import changes this one card."""
    book, key = rules.rulebook, rules.format.key
    for change in book.history.of_card(key, card):
        yield change.effective
    if book.observed.has_changed(key, card.name):
        listed = card.legalities.get(key, "not_legal")
        for span in book.observed.spans(key, card.name, listed, rules.pool.data.as_of)[1:]:
            yield span.since


def _problem_on(day: date, card: Card, places: list[DeckCard], rules: FormatDay) -> Kind | None:
    """Return the card's problem on a day. Of the doubts, only an expected rotation counts."""
    then = rules.rulebook.on(rules.format, day)
    legality = then.legality(card)
    limit = limit_of_legality(then, card, legality)
    if limit is None or not limit.is_broken_by(places):
        return None
    counts = limit.kind.severity is Severity.ERROR or legality.why is Why.ROTATION_DAY_UNKNOWN
    return limit.kind if counts else None

"""Which cards each list holds, for the roster's search and the published results."""

import random

from django.db.models import F, Q, QuerySet

from cards import catalogue
from cards.legality.formats import FORMATS
from tournaments.desk.batches import LISTS_IN_MEMORY, batches
from tournaments.events.publishing import public_report
from tournaments.judging.players import name_words
from tournaments.models import CardIndex, Event, Registration, Revision
from tournaments.registrations.verdicts import EventChecker


def index(event: Event, registrations: QuerySet[Registration]) -> None:
    checker = EventChecker(event)
    current = CardIndex.objects.filter(
        registration__event=event,
        checked_with=checker.version,
        revision=F("registration__revision"),
    )
    stale = list(registrations.exclude(card_index__in=current).values_list("pk", flat=True))
    # Processes that index one event at the same time then share the work.
    random.shuffle(parts := list(batches(stale, LISTS_IN_MEMORY)))
    for batch in parts:
        newest = Revision.objects.filter(
            registration__in=batch, number=F("registration__revision")
        ).exclude(registration__card_index__in=current.filter(registration__in=batch))
        CardIndex.objects.bulk_create(
            [_entry(revision, checker) for revision in newest],
            update_conflicts=True,
            unique_fields=["registration"],
            update_fields=["revision", "checked_with", "cards", "words"],
        )


def holding(event: Event, text: str, *, is_whole_name: bool) -> Q:
    """Lists with a card of this English name, or with these words in it."""
    index(event, event.registrations.all())
    return Q(card_index__words__contains=f"|{_words(text)}|" if is_whole_name else _words(text))


def card_named(event: Event, text: str) -> str:
    card = catalogue.current().pools[FORMATS[event.format].game].get(text)
    return card.name if card else ""


def _entry(revision: Revision, checker: EventChecker) -> CardIndex:
    cards = public_report(checker.report_alone(revision)).cards
    return CardIndex(
        registration_id=revision.registration_id,
        revision=revision.number,
        checked_with=checker.version,
        cards=[[card.zone, card.name, card.quantity] for card in cards],
        words="|".join(["", *(_words(card.name) for card in cards), ""]),
    )


def _words(name: str) -> str:
    return "".join(f" {word}" for word in name_words(name) if word != "//")

"""An event's registrations as the staff look at them: counted, filtered and in order."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

from django.db.models import Case, Count, F, Q, QuerySet, When

from tournaments.desk.labels import PENALTIES
from tournaments.judging.players import name_words
from tournaments.judging.policy import Penalty
from tournaments.models import DeckCheck, Event, Intervention, Registration, Revision

_MOST_SEARCH_WORDS = 8
_BATCH = 500
# Each may have a megabyte.
_LISTS_IN_MEMORY = 50

Status = Registration.Status


@dataclass(frozen=True)
class Entry:
    registration: Registration
    has_namesake: bool
    # The same name and list came again with nothing to show that it was from the same sender.
    sent_twice: bool
    # The outcome and penalty of each finished deck check. Both are blank until a judge rules.
    rulings: list[tuple[str, str]]

    @property
    def is_checked(self) -> bool:
        return any(outcome for outcome, _penalty in self.rulings)

    @property
    def awaits_ruling(self) -> bool:
        return any(not outcome for outcome, _penalty in self.rulings)

    @property
    def penalties(self) -> list[str]:
        return [
            str(PENALTIES[penalty])
            for outcome, penalty in self.rulings
            if outcome and penalty != Penalty.NONE
        ]


def has_namesake(registration: Registration) -> bool:
    return _shared_names(registration.event).filter(name_key=registration.name_key).exists()


def _shared_names(event: Event) -> QuerySet[Any, Any]:
    by_name = event.registrations.active().values("name_key")
    return by_name.alias(players=Count("*")).filter(players__gt=1)


def _checked(event: Event) -> QuerySet[DeckCheck, Any]:
    ruled = DeckCheck.objects.filter(registration__event=event).exclude(outcome="")
    return ruled.values("registration")


def _filters(event: Event) -> dict[str, Q]:
    active = Q(status=Status.ACTIVE)
    # A repeat that left with its registration has no record of its own, and is no second player.
    withdrawals = Intervention.objects.filter(
        registration__event=event, kind=Intervention.Kind.WITHDRAWN
    )
    return {
        "all": active,
        "illegal": active & Q(verdict="illegal"),
        "unverified": active & Q(verdict="unverified"),
        "legal": active & Q(verdict="legal"),
        "changed": active & ~Q(verdict=F("submitted_verdict")),
        "namesakes": active & Q(name_key__in=_shared_names(event)),
        "checked": active & Q(pk__in=_checked(event)),
        "withdrawn": Q(status=Status.WITHDRAWN, pk__in=withdrawals.values("registration")),
    }


def counts(event: Event) -> Counter[str]:
    """How many registrations each filter of `search` shows."""
    tallies = {name: Count("pk", filter=rule) for name, rule in _filters(event).items()}
    return Counter(event.registrations.aggregate(**tallies))


def search(event: Event, text: str = "", show: str = "all") -> QuerySet[Registration]:
    """Illegal lists first, then unverified ones, then namesakes; by last name within each."""
    filters = _filters(event)
    found = event.registrations.filter(filters.get(show, filters["all"]))
    if words := name_words(text)[:_MOST_SEARCH_WORDS]:
        by_name = Q(*(Q(name_key__contains=word) for word in words))
        found = found.filter(by_name | Q(player_id__icontains=text.strip()))
    urgency = Case(
        When(verdict="illegal", then=0),
        When(verdict="unverified", then=1),
        When(name_key__in=_shared_names(event), then=2),
        default=3,
    )
    return found.order_by(urgency, "sort_key", "pk")


def in_name_order(event: Event) -> QuerySet[Registration]:
    return event.registrations.active().order_by("sort_key", "pk")


def entries(
    event: Event, registrations: Iterable[Registration], *, lists: bool = True
) -> Iterator[Entry]:
    """Registrations with their flags, and their lists if wanted, in a few queries for many."""
    for batch in _batches(registrations, _BATCH):
        names = _shared_names(event).filter(name_key__in={each.name_key for each in batch})
        shared = set(names.values_list("name_key", flat=True))
        firsts = {each.first_id for each in batch}
        repeats = Registration.objects.filter(repeat_of__in=firsts, status=Status.REPEAT)
        repeated = set(repeats.values_list("repeat_of", flat=True))
        rulings = _rulings(batch)
        for each in with_lists(batch) if lists else batch:
            sent_twice = each.revision == 1 and each.first_id in repeated
            yield Entry(each, each.name_key in shared, sent_twice, rulings[each.pk])


def _rulings(batch: list[Registration]) -> defaultdict[int, list[tuple[str, str]]]:
    finished = DeckCheck.objects.filter(registration__in=batch, finished_at__isnull=False)
    rulings = defaultdict(list)
    for pk, outcome, penalty in finished.values_list("registration", "outcome", "penalty"):
        rulings[pk].append((outcome, penalty))
    return rulings


def with_lists(registrations: Iterable[Registration]) -> Iterator[Registration]:
    """Loads each registration's `latest`, many to a query."""
    for batch in _batches(registrations, _LISTS_IN_MEMORY):
        newest = Revision.objects.filter(registration__in=batch, number=F("registration__revision"))
        revisions = {(each.registration_id, each.number): each for each in newest}
        for registration in batch:
            # One that was revised in between fetches the revision that it knows by itself.
            if revision := revisions.get((registration.pk, registration.revision)):
                registration.latest = revision
            yield registration


def _batches(registrations: Iterable[Registration], size: int) -> Iterator[list[Registration]]:
    remaining = iter(registrations)
    while batch := list(islice(remaining, size)):
        yield batch

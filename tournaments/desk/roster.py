"""An event's registrations as the staff look at them: counted, filtered and in order."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

from django.db.models import (
    Case,
    Count,
    F,
    Q,
    QuerySet,
    TextField,
    Value,
    When,
    prefetch_related_objects,
)
from django.db.models.functions import Lower, Replace
from django.db.models.lookups import Contains, In

from cards.sheets.surnames import name_order
from tournaments.desk import card_index, players, seating, tables
from tournaments.desk.batches import LISTS_IN_MEMORY, batches
from tournaments.judging.pasting.model import Kind
from tournaments.judging.players import name_key, name_words
from tournaments.judging.policy import Penalty
from tournaments.labels import PENALTIES
from tournaments.models import (
    DeckCheck,
    Event,
    GivenPenalty,
    Intervention,
    Player,
    Registration,
    Revision,
    Seat,
)
from tournaments.registrations.verdicts import PENDING

_MOST_SEARCH_WORDS = 8
_TABLE = re.compile(
    r"(?:(?:table|tisch|mesa|tavolo|テーブル|卓|t) ?|#)?([0-9]{1,5})(?:番?卓|番)?", re.IGNORECASE
)
_BATCH = 500
_MOST_UNLISTED = 50

Status = Registration.Status


@dataclass(frozen=True)
class Entry:
    registration: Registration
    has_namesake: bool
    shares_id: bool
    # The same name and list came again with nothing to show that it was from the same sender.
    sent_twice: bool
    # The outcome of each finished deck check, which is blank until a judge rules.
    outcomes: list[str]
    penalties: list[str]
    # In the newest round.
    table: int | None

    @property
    def is_checked(self) -> bool:
        return any(self.outcomes)

    @property
    def awaits_ruling(self) -> bool:
        return not all(self.outcomes)


def missing(event: Event) -> QuerySet[Seat]:
    """The enrolled players who owe a list."""
    enrolment = seating.current(event, Kind.ENROLMENT)
    return enrolment.seats.filter(registration=None) if enrolment else Seat.objects.none()


def unlisted(event: Event, text: str) -> list[Player]:
    """The players without a list whom a search finds, by name, ID or table."""
    if not (words := name_words(text)):
        return []
    players.catch_up(event)
    alone = event.players.filter(registration=None, same_as=None, is_present=True)
    table = _TABLE.fullmatch(text.strip())
    seats = tables.seats_in(event, tables.current_round(event))
    seated = set(seats.filter(number=table[1]).values_list("record", flat=True)) if table else ()
    found = (
        each
        for each in alone.order_by("name")
        if each.pk in seated
        or all(word in name_key(f"{each.name} {each.player_id}") for word in words)
        # A Japanese name is typed with or without the space after the family name.
        or (len(words) == 1 and "".join(name_words(each.name)).startswith(words[0]))
    )
    return list(islice(found, _MOST_UNLISTED))


def _not_enrolled(event: Event) -> Q:
    if enrolment := seating.current(event, Kind.ENROLMENT):
        return ~Q(pk__in=enrolment.seats.exclude(registration=None).values("registration"))
    return Q(pk=0)


def has_namesake(registration: Registration) -> bool:
    return _shared_names(registration.event).filter(name_key=registration.name_key).exists()


def _shared_names(event: Event) -> QuerySet[Any, Any]:
    by_name = event.registrations.active().values("name_key")
    return by_name.alias(players=Count("*")).filter(players__gt=1)


def _same_id(event: Event) -> Q:
    with_id = event.registrations.active().exclude(player_id="")
    shared = with_id.values(id_key=Lower("player_id")).alias(n=Count("*")).filter(n__gt=1)
    return Q(In(Lower("player_id"), shared), status=Status.ACTIVE)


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
        "changed": active & ~Q(verdict=F("submitted_verdict")) & ~Q(verdict=PENDING),
        "namesakes": active & Q(name_key__in=_shared_names(event)),
        "same_id": _same_id(event),
        "not_enrolled": active & _not_enrolled(event),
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
    found: QuerySet[Registration] = event.registrations.filter(filters.get(show, filters["all"]))
    if name_words(text):
        found = _matching(event, found, text.strip())
    urgency = Case(
        When(verdict="illegal", then=0),
        When(verdict="unverified", then=1),
        When(name_key__in=_shared_names(event), then=2),
        When(filters["same_id"], then=2),
        default=3,
    )
    return found.order_by(urgency, "sort_key", "pk")


def _matching(event: Event, found: QuerySet[Registration], text: str) -> QuerySet[Registration]:
    """A table means only that table. Part of a card's name counts if no player matches."""
    if table := _TABLE.fullmatch(text):
        seats = tables.seats_in(event, tables.current_round(event)).filter(number=int(table[1]))
        if seats.exists():
            return found.filter(Q(pk__in=seats.values("registration")) | Q(player_id=text))
    by_name = Q(*(Q(name_key__contains=word) for word in name_words(text)[:_MOST_SEARCH_WORDS]))
    wanted = by_name | Q(player_id__icontains=text) | Q(deck_name__icontains=text)
    wanted |= Q(team__name__icontains=text)
    if not text.isascii():
        # A Japanese name is typed with or without the space after the family name.
        unspaced = Replace("sort_key", Value(" "), output_field=TextField())
        wanted |= Q(Contains(unspaced, name_order(text)[1].replace(" ", "")))
    card = card_index.card_named(event, text)
    if card or not found.filter(wanted).exists():
        wanted |= card_index.holding(event, card or text, is_whole_name=bool(card))
    return found.filter(wanted)


def in_name_order(event: Event) -> QuerySet[Registration]:
    return event.registrations.active().order_by("sort_key", "pk")


def entries(
    event: Event, registrations: Iterable[Registration], *, lists: bool = True
) -> Iterator[Entry]:
    """Registrations with their flags, and their lists if wanted, in a few queries for many."""
    players.catch_up(event)
    seats = tables.seats_in(event, tables.current_round(event))
    for batch in batches(registrations, _BATCH):
        prefetch_related_objects(batch, "team")
        names = _shared_names(event).filter(name_key__in={each.name_key for each in batch})
        shared = set(names.values_list("name_key", flat=True))
        with_id = event.registrations.filter(pk__in=[each.pk for each in batch if each.player_id])
        same_id = set(with_id.filter(_same_id(event)).values_list("pk", flat=True))
        firsts = {each.first_id for each in batch}
        repeats = Registration.objects.filter(repeat_of__in=firsts, status=Status.REPEAT)
        repeated = set(repeats.values_list("repeat_of", flat=True))
        finished = DeckCheck.objects.filter(registration__in=batch, finished_at__isnull=False)
        outcomes = _by_player(finished, "outcome")
        given = GivenPenalty.objects.filter(registration__in=batch, is_void=False)
        penalties = _by_player(given.exclude(penalty=Penalty.NONE), "penalty")
        table = dict(seats.filter(registration__in=batch).values_list("registration", "number"))
        for each in with_lists(batch) if lists else batch:
            sent_twice = each.revision == 1 and each.first_id in repeated
            yield Entry(
                each,
                each.name_key in shared,
                each.pk in same_id,
                sent_twice,
                outcomes[each.pk],
                [str(PENALTIES[penalty]) for penalty in penalties[each.pk]],
                table.get(each.pk),
            )


def _by_player(records: QuerySet[Any], field: str) -> defaultdict[int, list[str]]:
    found = defaultdict(list)
    for pk, value in records.values_list("registration", field):
        found[pk].append(value)
    return found


def with_lists(registrations: Iterable[Registration]) -> Iterator[Registration]:
    """Loads each registration's `latest`, many to a query."""
    for batch in batches(registrations, LISTS_IN_MEMORY):
        newest = Revision.objects.filter(registration__in=batch, number=F("registration__revision"))
        revisions = {(each.registration_id, each.number): each for each in newest}
        for registration in batch:
            # One that was revised in between fetches the revision that it knows by itself.
            if revision := revisions.get((registration.pk, registration.revision)):
                registration.latest = revision
            yield registration

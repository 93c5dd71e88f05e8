"""Storing a paste, and keeping its names matched with the roster.

Lists come in after the enrolment, so whoever is about to show a paste first matches it again if
the roster has changed.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from django.db import transaction
from django.db.models import Count, Max, Sum
from django.utils import timezone

from foundation.saving.versions import version_of
from tournaments.events.roles import Visitor
from tournaments.judging import matching
from tournaments.judging.matching import Entrant
from tournaments.judging.pasting.model import Kind, Reading
from tournaments.judging.players import name_key
from tournaments.models import Desk, Event, NameChoice, Paste, Player, Registration, Seat

# Each search reads every free name, so a wholly wrong paste must not search for all.
MOST_SEARCHES = 200


@dataclass(frozen=True)
class Unmatched:
    seat: Seat
    offers: list[Entrant]


def preview(event: Event, kind: Kind, reading: Reading) -> list[Seat]:
    """The seats that the paste would give, unsaved."""
    seats = [
        Seat(number=number, name=each.name, player_id=each.player_id, points=each.points)
        for number, each in reading.seats
    ]
    for seat, found in zip(seats, _matches(event, kind, seats), strict=True):
        seat.registration_id = found
    return seats


@transaction.atomic
def store(event: Event, kind: Kind, round_: int, reading: Reading, judge: Visitor) -> list[Seat]:
    """Replaces what was pasted before."""
    _lock(event)
    changes = {"by_id": judge.pk, "at": timezone.now(), "roster_version": roster_version(event)}
    seats = preview(event, kind, reading)
    paste, _is_new = Paste.objects.update_or_create(
        changes, changes | {"first_at": changes["at"]}, event=event, kind=kind, round=round_
    )
    before = defaultdict(list)
    for seat in paste.seats.exclude(record=None):
        before[seat.number, seat.name, seat.player_id].append(seat.record_id)
    paste.seats.all().delete()
    for seat in seats:
        seat.paste = paste
        if same := before[seat.number, seat.name, seat.player_id]:
            seat.record_id = same.pop(0)
    _give_records(paste, seats)
    if kind is Kind.ENROLMENT:
        event.pastes.exclude(pk=paste.pk).update(roster_version="")
    return Seat.objects.bulk_create(seats, batch_size=500)


@transaction.atomic
def replace(
    seen: Paste | None, event: Event, kind: Kind, round_: int, reading: Reading, judge: Visitor
) -> bool:
    """Store, unless the paste that the judge saw has just given way to another."""
    _lock(event)
    now = event.pastes.filter(kind=kind, round=round_).first()
    if now and now.version != (seen and seen.version):
        return holds(now, reading)
    store(event, kind, round_, reading, judge)
    return True


def holds(paste: Paste, reading: Reading) -> bool:
    return [(seat.number, seat.named) for seat in paste.seats.all()] == reading.seats


def current(event: Event, kind: Kind, round_: int = 0) -> Paste | None:
    paste = event.pastes.filter(kind=kind, round=round_).first()
    if paste and paste.roster_version != (version := roster_version(event)):
        _match_again(paste, version)
        paste.roster_version = version
    return paste


def unmatched(
    event: Event, seats: Sequence[Seat], taken: Collection[int | None] = ()
) -> list[Unmatched]:
    """Gives the names without a list, those with a likely one first.

    A list that one of `seats` has, or that is in `taken`, is not offered.
    """
    alone = [seat for seat in seats if seat.registration_id is None]
    asked = [seat for seat in alone if not seat.is_chosen][:MOST_SEARCHES]
    taken = {*taken, *(seat.registration_id for seat in seats)}
    names = [seat.name for seat in asked]
    found = matching.offers(names, entrants_of(event), taken) if names else []
    offers = dict(zip(map(id, asked), found, strict=True))
    listed = [Unmatched(seat, offers.get(id(seat), [])) for seat in alone]
    return sorted(listed, key=lambda each: not each.offers)


@transaction.atomic
def choose(seat: Seat, registration: Registration | None) -> None:
    """The choice holds for later pastes too, unless this one has the name twice.

    Without a registration, it says that the name belongs to none of the present lists.
    """
    paste = seat.paste
    _lock(paste.event)
    if registration:
        paste.seats.filter(registration=registration).update(registration=None, is_chosen=False)
    newest = 0 if registration else paste.event.registrations.aggregate(n=Max("pk", default=0))["n"]
    chosen = {"registration": registration, "is_chosen": True, "refused_up_to": newest}
    paste.seats.filter(pk=seat.pk).update(**chosen)
    key = name_key(seat.name)
    if [name_key(name) for name in paste.seats.values_list("name", flat=True)].count(key) == 1:
        if registration:
            paste.event.name_choices.filter(registration=registration).exclude(key=key).delete()
            NameChoice.objects.update_or_create(
                event=paste.event, key=key, defaults={"registration": registration}
            )
        else:
            paste.event.name_choices.filter(key=key).delete()
    paste.event.pastes.update(roster_version="")


def _lock(event: Event) -> None:
    """Takes the desk's lock, and has the players' records follow the seats afterwards."""
    Desk.locked(event)
    Desk.objects.filter(event=event).update(roster_version="")


@transaction.atomic
def _match_again(paste: Paste, version: str) -> None:
    _lock(paste.event)
    seats = list(paste.seats.all())
    before = [(seat.registration_id, seat.record_id) for seat in seats]
    for seat, found in zip(seats, _matches(paste.event, Kind(paste.kind), seats), strict=True):
        if seat.registration_id != found:
            seat.registration_id, seat.is_chosen = found, False
    _give_records(paste, seats)
    pairs = zip(seats, before, strict=True)
    changed = [seat for seat, old in pairs if (seat.registration_id, seat.record_id) != old]
    Seat.objects.bulk_update(changed, ["registration", "record", "is_chosen"], batch_size=200)
    Paste.objects.filter(pk=paste.pk).update(roster_version=version)


def _give_records(paste: Paste, seats: Sequence[Seat]) -> None:
    """Gives each name without a list the record that it had in another paste, or a new one."""
    alone = [seat for seat in seats if not (seat.registration_id or seat.record_id)]
    if not alone or paste.kind == Kind.STANDINGS:
        return
    taken = {seat.record_id for seat in seats}
    records = paste.event.players.filter(registration=None).order_by("pk")
    known = [Entrant(*row) for row in records.values_list("pk", "name", "player_id")]
    free = [each for each in known if each.id not in taken]
    found = matching.match([seat.named for seat in alone], free)
    new = Player.objects.bulk_create(
        Player(event=paste.event, name=seat.name, player_id=seat.player_id)
        for seat, record in zip(alone, found, strict=True)
        if record is None
    )
    fresh = iter(new)
    for seat, record in zip(alone, found, strict=True):
        seat.record_id = record or next(fresh).pk


def _matches(event: Event, kind: Kind, seats: Sequence[Seat]) -> list[int | None]:
    entrants = entrants_of(event)
    active = {each.id for each in entrants}
    settled = {
        place: seat.registration_id
        for place, seat in enumerate(seats)
        if seat.is_chosen and seat.registration_id in active
    }
    free = active - set(settled.values())
    known = _known_names(event, kind)
    for key, place in _unique(enumerate(seat.name for seat in seats)).items():
        if place not in settled and known.get(key) in free:
            free.remove(known[key])
            settled[place] = known[key]
    named = [seat.named for seat in seats]
    found = matching.match(named, entrants, settled, namesakes_in_order=kind is Kind.ENROLMENT)
    # "Nobody here" speaks of the lists that the judge saw, not of one that came in later.
    return [
        None if each and not seat.registration_id and each <= seat.refused_up_to else each
        for seat, each in zip(seats, found, strict=True)
    ]


def _known_names(event: Event, kind: Kind) -> dict[str, int]:
    """The judges' choices, and the names that the enrolment's IDs explain."""
    known = {}
    if kind is not Kind.ENROLMENT and (enrolment := current(event, Kind.ENROLMENT)):
        columns = "name", "player_id", "registration", "registration__player_id"
        seats = list(enrolment.seats.values_list(*columns))
        for key, place in _unique(enumerate(seat[0] for seat in seats)).items():
            _name, enrolled_id, found, registered_id = seats[place]
            # Without its ID, the enrolment took the first of any namesakes.
            if found and matching.is_same_id(enrolled_id, registered_id):
                known[key] = found
    return known | dict(event.name_choices.values_list("key", "registration"))


def _unique(names: Iterable[tuple[int, str]]) -> dict[str, int]:
    places = defaultdict(list)
    for place, name in names:
        places[name_key(name)].append(place)
    return {key: found[0] for key, found in places.items() if len(found) == 1}


def entrants_of(event: Event) -> list[Entrant]:
    rows = event.registrations.active().order_by("pk").values_list("pk", "player", "player_id")
    return [Entrant(*row) for row in rows]


def roster_version(event: Event) -> str:
    sums = event.registrations.active().aggregate(Count("pk"), Sum("pk"), Sum("revision"))
    return version_of(*sums.values())

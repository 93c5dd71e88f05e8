"""Keeping the players' records in step with the lists and the pastes.

Registering must stay quick, so it writes no record. Whoever is about to read the records calls
`catch_up` first, which does nothing unless the roster has changed.
"""

from collections.abc import Sequence

from django.db import transaction
from django.db.models import CharField, Count, F, Q, Sum
from django.db.models.functions import Concat

from foundation.saving.versions import version_of
from tournaments.desk import log, seating, tables
from tournaments.judging import matching
from tournaments.judging.matching import Entrant
from tournaments.judging.pasting.model import Kind, Named
from tournaments.models import Desk, Event, LogEntry, Paste, Player, Registration, Seat
from tournaments.registrations import interventions

# A name or an ID changes only with a new revision.
_SOURCE = Concat("revision", "status", "report_digest", output_field=CharField())


def of(registration: Registration) -> Player:
    catch_up(registration.event)
    return registration.event.players.get(registration=registration)


def named(event: Event, name: str) -> list[Player]:
    """The players whom a name or an ID may mean. There are several for namesakes."""
    catch_up(event)
    present = event.players.filter(is_present=True).values_list(
        "pk", "name", "player_id", "same_as"
    )
    rows = [Entrant(same_as or pk, *rest) for pk, *rest, same_as in present]
    # A pasted name may be matched with a list that has another name.
    seats = Seat.objects.filter(paste__event=event, registration__record__is_present=True)
    rows += [
        Entrant(*row)
        for row in seats.values_list("registration__record", "name", "player_id").distinct()
    ]
    return list(event.players.filter(pk__in=matching.meant_by(name, rows)))


def erase(*registrations: Registration) -> None:
    """A player may have a record from before their list, which must be linked so that it goes."""
    for event in {each.event for each in registrations}:
        catch_up(event)
    interventions.erase(*registrations)


def catch_up(event: Event) -> Desk:
    active = Q(status=Registration.Status.ACTIVE)
    sums = event.registrations.aggregate(
        Count("pk"), Sum("revision"), Sum("report_digest"), active=Sum("pk", filter=active)
    )

    def version_with(*pastes: Paste | None) -> str:
        return version_of(sums, [each and (each.pk, each.roster_version) for each in pastes])

    by_kind = {each.kind: each for each in event.pastes.order_by("round")}
    enrolment, pairings = by_kind.get(Kind.ENROLMENT), by_kind.get(Kind.PAIRINGS)
    unchanged = Desk.objects.filter(event=event, roster_version=version_with(enrolment, pairings))
    if desk := unchanged.first():
        return desk
    enrolment = seating.current(event, Kind.ENROLMENT)
    pairings = pairings and seating.current(event, Kind.PAIRINGS, pairings.round)
    version = version_with(enrolment, pairings)
    with transaction.atomic():
        desk = Desk.locked(event)
        if desk.roster_version != version:
            desk.version += 1
            _update_records(event, desk.version, [each for each in (enrolment, pairings) if each])
            desk.roster_version = version
            seated = tables.seated_players(pairings)
            desk.tables_version = version_of(pairings and pairings.round, seated)
            desk.save()
    return desk


def _update_records(event: Event, version: int, pastes: Sequence[Paste]) -> None:
    _update_listed(event, version)
    unlisted = list(event.players.filter(registration=None).order_by("pk"))
    lists, pasted = _lists_of(event, unlisted, pastes)
    linked = event.players.filter(registration__in=set(lists.values()))
    by_list = dict(linked.values_list("registration", "pk"))
    changed, moves = [], []
    for record in unlisted:
        was = record.same_as_id
        if record.pk in lists:
            record.same_as_id = by_list.get(lists[record.pk] or 0)
        record.is_present = record.pk in pasted
        if record.source != (source := version_of(record.same_as_id, record.is_present)):
            record.source = source
            changed.append(record)
        if record.same_as_id != was:
            moves.append((record.pk, was or record.pk, record.same_as_id or record.pk))
    Player.objects.bulk_update(changed, ["is_present", "same_as", "source"], batch_size=200)
    moved = _move_penalties(event, moves)
    event.players.filter(pk__in=[each.pk for each in changed] + moved).update(version=version)


def _update_listed(event: Event, version: int) -> None:
    """Write the record of each list that is new or has changed."""
    stale = event.registrations.annotate(source=_SOURCE).filter(
        Q(record=None) | ~Q(source=F("record__source"))
    )
    rows = stale.order_by("pk").values_list("pk", "player", "player_id", "status", "source")
    Player.objects.bulk_create(
        [
            Player(
                event=event,
                registration_id=pk,
                name=name,
                player_id=player_id,
                is_present=status == Registration.Status.ACTIVE,
                source=source,
                version=version,
            )
            for pk, name, player_id, status, source in rows
        ],
        batch_size=500,
        update_conflicts=True,
        unique_fields=["registration"],
        update_fields=["name", "player_id", "is_present", "source", "version"],
    )


def _lists_of(
    event: Event, unlisted: Sequence[Player], pastes: Sequence[Paste]
) -> tuple[dict[int, int | None], set[int]]:
    """The registration of each record whose link may have changed, and the records still pasted."""
    seats = Seat.objects.filter(paste__event=event).exclude(record=None)
    lists: dict[int, int | None] = {}
    # The seats of earlier rounds are not matched again, so only a judge's choice counts there.
    telling = seats.filter(Q(paste__in=pastes) | Q(is_chosen=True))
    columns = "record", "registration", "is_chosen"
    for record, found, is_chosen in telling.order_by("is_chosen", "pk").values_list(*columns):
        lists[record] = found if is_chosen else found or lists.get(record)
    others = [each for each in unlisted if each.pk not in lists and not each.same_as_id]
    if others:
        names = [Named(each.name, each.player_id) for each in others]
        found_lists = matching.match(names, seating.entrants_of(event))
        lists |= zip((each.pk for each in others), found_lists, strict=True)
    return lists, set(seats.values_list("record", flat=True))


def _move_penalties(event: Event, moves: Sequence[tuple[int, int, int]]) -> list[int]:
    """Each move has a record and its main record before and after. Returns the records touched."""
    logged = LogEntry.objects.filter(event=event, player__registration=None)
    with_entries = set(logged.values_list("player", flat=True))
    moves = [move for move in moves if move[0] in with_entries]
    # The new owner takes a penalty's row before the old one could delete it.
    touched = [after for _pk, _before, after in moves] + [before for _pk, before, _after in moves]
    players = event.players.in_bulk(touched)
    for pk in dict.fromkeys(touched):
        if players[pk].same_as_id:
            players[pk].notices.all().delete()
        else:
            log.summarise(players[pk], log.history_of(players[pk]))
    return touched

"""Whose lists the standings open to others. Changing that is for organisers alone."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.utils.translation import gettext as _

from tournaments.desk import seating
from tournaments.events import roles
from tournaments.judging.pasting.model import Kind
from tournaments.models import Event, Seat


@dataclass(frozen=True)
class Change:
    opened: list[str]
    closed: list[str]
    is_allowed: bool


def change_by(event: Event, seats: Iterable[Seat], user: roles.Visitor) -> Change | None:
    """What these standings would do in place of the stored ones, if they would do anything."""
    return _change(event, _stored(event), _open_lists(event, seats), user)


@contextmanager
def guarding(event: Event, kind: str, user: roles.Visitor) -> Iterator[None]:
    """Undoes the block and raises `PermissionDenied` if a judge changed whose lists are open."""
    if kind != Kind.STANDINGS:
        yield
        return
    with transaction.atomic():
        event.refresh_from_db(from_queryset=Event.objects.select_for_update(no_key=True))
        before = _stored(event)
        yield
        change = _change(event, before, _stored(event) or set(), user)
        if change and not change.is_allowed:
            raise PermissionDenied(
                _("This would change whose lists others can read, so only an organiser may do it.")
            )


def _change(
    event: Event,
    before: set[tuple[int, int]] | None,
    after: set[tuple[int, int]],
    user: roles.Visitor,
) -> Change | None:
    def names(lists: set[tuple[int, int]]) -> list[str]:
        players = event.registrations.filter(pk__in={pk for _top, pk in lists})
        return list(players.order_by("sort_key").values_list("player", flat=True))

    known = before or set()
    if known == after:
        return None
    # An organiser who chose a number of ranks before there were any meant the first standings.
    is_allowed = before is None or roles.is_organiser(user, event)
    return Change(names(after - known), names(known - after), is_allowed)


def _stored(event: Event) -> set[tuple[int, int]] | None:
    standings = seating.current(event, Kind.STANDINGS)
    return _open_lists(event, standings.seats.all()) if standings else None


def _open_lists(event: Event, seats: Iterable[Seat]) -> set[tuple[int, int]]:
    """Each open list's registration, with the number of ranks that opens it."""
    tops = [top for top in (event.published and event.publish_top, event.top_cut) if top]
    return {
        (top, seat.registration_id)
        for seat in seats
        for top in tops
        if seat.registration_id and seat.number is not None and seat.number <= top
    }

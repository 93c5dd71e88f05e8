"""What the tournaments hold about one account, for its owner's download."""

from typing import Any

from cards.wording import report_json
from tournaments.desk import players
from tournaments.events import roles
from tournaments.models import DeckCheck, Event, GivenPenalty, Intervention, Registration


def export_for(user: roles.Visitor) -> dict[str, Any]:
    """Other players' names and lists are theirs, so staff work is listed without them."""
    registrations = Registration.objects.filter(user=user.pk).select_related("event")
    checks = DeckCheck.objects.filter(judge=user.pk)
    rulings = DeckCheck.objects.filter(ruled_by=user.pk)
    changes = Intervention.objects.filter(by=user.pk)
    return {
        "events": [
            _event(event) | {"role": "organiser" if roles.is_organiser(user, event) else "judge"}
            for event in roles.events_staffed_by(user)
        ],
        "registrations": [
            _registration(each) for each in registrations.prefetch_related("revisions")
        ],
        "deck_checks": [
            {"event": code, "started_at": started.isoformat(), "outcome": outcome}
            for code, started, outcome in checks.values_list(
                "registration__event__code", "started_at", "outcome"
            )
        ],
        "rulings": [
            {"event": code, "started_at": at.isoformat(), "outcome": outcome, "penalty": penalty}
            for code, at, outcome, penalty in rulings.values_list(
                "registration__event__code", "started_at", "outcome", "penalty"
            )
        ],
        "penalties_given": [
            {"event": code, "at": at.isoformat(), "infraction": infraction, "penalty": penalty}
            for code, at, infraction, penalty in GivenPenalty.objects.filter(
                judge=user.pk
            ).values_list("player__event__code", "at", "infraction", "penalty")
        ],
        "staff_changes": [
            {"event": code, "at": at.isoformat(), "kind": kind}
            for code, at, kind in changes.values_list("registration__event__code", "at", "kind")
        ],
    }


def _event(event: Event) -> dict[str, Any]:
    return {
        "code": event.code,
        "name": event.name,
        "format": event.format,
        "date": event.date.isoformat(),
        "deadline": event.deadline.astimezone(event.zone).isoformat(),
        "time_zone": event.time_zone,
        "level": event.level,
        "house_bans": event.house_bans,
        "published": event.published,
    }


def _registration(registration: Registration) -> dict[str, Any]:
    # A penalty from before the list came may not have been linked to it yet.
    players.catch_up(registration.event)
    revisions = sorted(registration.revisions.all(), key=lambda revision: revision.number)
    return {
        "event": _event(registration.event),
        "penalties": [
            {"at": each.at.isoformat(), "infraction": each.infraction, "penalty": each.penalty}
            for each in registration.penalties.filter(is_void=False)
        ],
        "revisions": [
            {
                "revision": revision.number,
                "player": revision.player,
                "player_id": revision.player_id,
                "decklist": revision.decklist,
                "pool": revision.pool,
                "team": revision.team,
                "deck_name": revision.deck_name,
                "submitted_at": revision.submitted_at.isoformat(),
                "report": report_json(revision.report_given),
            }
            for revision in revisions
        ],
    }

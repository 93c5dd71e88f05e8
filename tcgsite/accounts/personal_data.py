"""Exports and deletes all that the site holds about an account."""

from typing import Any

from django.db import transaction
from django.db.models import Count, QuerySet

from cards.models import Deck
from cards.wording import report_json
from foundation.saving import erasing
from tcgsite.accounts.models import User
from tournaments.models import Event
from tournaments.reporting import personal_data as tournament_data


def export_for(user: User) -> dict[str, Any]:
    """Return the user's data, leaving out the hashes of the password and the tokens."""
    return {
        "account": {
            "username": user.username,
            "email": user.email,
            "first_name": user.first_name,
            "last_name": user.last_name,
            "joined": user.date_joined,
            "last_login": user.last_login,
        },
        "api_tokens": list(user.api_tokens.values("name", "prefix", "created", "last_used")),
        "decks": [_deck(deck) for deck in user.decks.prefetch_related("revisions")],
        "house_formats": list(user.house_formats.values("key", "name", "base", "rules")),
        **tournament_data.export_for(user),
    }


def events_left_behind(user: User) -> QuerySet[Event]:
    """Return the user's events that have registrations, which stay when the account is deleted."""
    return user.organised_events.annotate(lists=Count("registrations")).filter(lists__gt=0)


@transaction.atomic
def delete_account(user: User) -> None:
    """Delete the account but keep its registrations, so that nobody escapes a deck check."""
    # The events are locked first, so that no player registers for one that is being deleted.
    list(user.organised_events.select_for_update())
    user.organised_events.filter(registrations=None).delete()
    erasing.forget(User, [user.pk])
    erasing.forget(Deck, user.decks.values_list("pk", flat=True))
    erasing.clear_the_files()
    user.delete()


def _deck(deck: Deck) -> dict[str, Any]:
    return {
        "id": deck.pk,
        "name": deck.name,
        "format": deck.format,
        "decklist": deck.decklist,
        "shared": bool(deck.share_key),
        "revisions": [
            {
                "number": revision.number,
                "name": revision.name,
                "format": revision.format,
                "decklist": revision.decklist,
                "restored_from": revision.restored_from,
                "created": revision.created,
                "report": report_json(revision.report_given),
            }
            for revision in deck.revisions.all()
        ],
    }

"""Saves decks. Pages and the API both come here."""

import secrets
from collections.abc import Iterable
from functools import cache
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from cards.checking import check_list
from cards.legality.shortening import shortened
from cards.models import Deck, DeckRevision
from cards.models.decks import MAX_NAME_LENGTH
from foundation.saving.versions import require_version


def create_deck(owner: Any, name: str, format: str, decklist: str) -> Deck:
    """Any list that can be read is stored, legal or not; any other raises `CheckError`."""
    return _create(owner, name, format, decklist, _report(format, decklist))


def create_decks(owner: Any, decks: Iterable[tuple[str, str, str]]) -> None:
    """Store all the decks or none. Each is a name, a format and a list."""
    checked = [(name, key, text, _report(key, text)) for name, key, text in decks]
    with transaction.atomic():
        for each in checked:
            _create(owner, *each)


def save_deck(
    deck: Deck,
    *,
    name: str | None = None,
    format: str | None = None,
    decklist: str | None = None,
    restored_from: int | None = None,
    base_revision: int | str | None = None,
) -> DeckRevision | None:
    """Add a revision, and bring `deck` up to date. Raises `StaleError` if it is past the base.

    What is left out stays as it is. Returns None if nothing changed, as after a double tap.
    Raises `Deck.DoesNotExist` if the deck was deleted meanwhile.
    """
    sent = {"name": name, "format": format, "decklist": decklist}
    changes = {field: value for field, value in sent.items() if value is not None}
    report_for = cache(_report)
    if (expected := _list_of(deck, changes)) != _list_of(deck):
        report_for(*expected)
    with transaction.atomic():
        deck.refresh_from_db(from_queryset=Deck.objects.select_for_update())
        stored = {field: getattr(deck, field) for field in sent}
        if stored | changes == stored:
            return None
        require_version(base_revision, deck.revision, stored)
        if (new_list := _list_of(deck, changes)) != _list_of(deck):
            report = report_for(*new_list)
        else:
            # A new name must not hide that the list has become illegal since it was saved.
            report = deck.revisions.get(number=deck.revision).report
        deck.name, (deck.format, deck.decklist) = changes.get("name", deck.name), new_list
        deck.revision += 1
        deck.save()
        return _add_revision(deck, report, restored_from)


def restore(deck: Deck, revision: DeckRevision, base_revision: str = "") -> DeckRevision | None:
    """Save an earlier list again. The deck keeps its name, and its history only grows."""
    return save_deck(
        deck,
        format=revision.format,
        decklist=revision.decklist,
        restored_from=revision.number,
        base_revision=base_revision,
    )


def copy_deck(deck: Deck) -> Deck:
    """The copy is private and starts a history of its own."""
    return create_deck(deck.owner, name_of_copy(deck), deck.format, deck.decklist)


def name_of_copy(deck: Deck) -> str:
    pattern = _("%(name)s (copy)")
    room = MAX_NAME_LENGTH - len(pattern % {"name": ""})
    return pattern % {"name": deck.name[:room]}


def share(deck: Deck) -> None:
    """A deck that is shared already keeps its link."""
    Deck.objects.filter(pk=deck.pk, share_key="").update(share_key=secrets.token_urlsafe(16))
    deck.refresh_from_db(fields=["share_key"])


def stop_sharing(deck: Deck) -> None:
    deck.share_key = ""
    Deck.objects.filter(pk=deck.pk).update(share_key="")


def _report(format: str, decklist: str) -> dict[str, Any]:
    """Check the list. Call this outside a transaction, which on SQLite blocks other writers."""
    return shortened(check_list(decklist, format)).to_stored()


def _list_of(deck: Deck, changes: dict[str, str] | None = None) -> tuple[str, str]:
    changes = changes or {}
    return changes.get("format", deck.format), changes.get("decklist", deck.decklist)


@transaction.atomic
def _create(owner: Any, name: str, format: str, decklist: str, report: dict[str, Any]) -> Deck:
    deck = Deck.objects.create(owner=owner, name=name, format=format, decklist=decklist)
    _add_revision(deck, report)
    return deck


def _add_revision(
    deck: Deck, report: dict[str, Any], restored_from: int | None = None
) -> DeckRevision:
    return deck.revisions.create(
        number=deck.revision,
        name=deck.name,
        format=deck.format,
        decklist=deck.decklist,
        report=report,
        restored_from=restored_from,
    )

"""Saves decks. Pages and the API both come here."""

import secrets
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from cards.checking import check_list
from cards.legality.shortening import shortened
from cards.models import Deck, DeckRevision
from cards.models.decks import MAX_NAME_LENGTH
from cards.saving.versions import require_version


def create_deck(owner: Any, name: str, format: str, decklist: str) -> Deck:
    """Any list that can be read is stored, legal or not; any other raises `CheckError`."""
    report = shortened(check_list(decklist, format)).to_stored()
    with transaction.atomic():
        deck = Deck.objects.create(owner=owner, name=name, format=format, decklist=decklist)
        _add_revision(deck, report)
    return deck


@transaction.atomic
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
    deck.refresh_from_db(from_queryset=Deck.objects.select_for_update())
    old_name, old_list = deck.name, (deck.format, deck.decklist)
    stored = {"name": deck.name, "format": deck.format, "decklist": deck.decklist}
    sent = {"name": name, "format": format, "decklist": decklist}
    if any(value not in (None, stored[field]) for field, value in sent.items()):
        require_version(base_revision, deck.revision, stored)
    deck.name = deck.name if name is None else name
    deck.format = deck.format if format is None else format
    deck.decklist = deck.decklist if decklist is None else decklist
    if (deck.format, deck.decklist) != old_list:
        report = shortened(check_list(deck.decklist, deck.format)).to_stored()
    elif deck.name != old_name:
        # A new name must not hide that the list has become illegal since it was saved.
        report = deck.revisions.get(number=deck.revision).report
    else:
        return None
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
    pattern = _("%(name)s (copy)")
    room = MAX_NAME_LENGTH - len(pattern % {"name": ""})
    return create_deck(deck.owner, pattern % {"name": deck.name[:room]}, deck.format, deck.decklist)


def share(deck: Deck) -> None:
    """A deck that is shared already keeps its link."""
    Deck.objects.filter(pk=deck.pk, share_key="").update(share_key=secrets.token_urlsafe(16))
    deck.refresh_from_db(fields=["share_key"])


def stop_sharing(deck: Deck) -> None:
    deck.share_key = ""
    Deck.objects.filter(pk=deck.pk).update(share_key="")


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

"""Decides what becomes of an imported edition, in the same way for every book."""

from datetime import date
from enum import Enum, auto
from typing import TypeVar

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from rules.models.book_edition import BookEdition

_Edition = TypeVar("_Edition", bound=BookEdition)


class Outcome(Enum):
    IMPORTED = auto()
    ALREADY_IN_USE = auto()
    WAITING = auto()


class OlderEditionError(Exception):
    def __init__(self, in_use: date) -> None:
        super().__init__(f"The edition in use, of {in_use}, is newer.")
        self.in_use = in_use


@transaction.atomic
def store(edition: _Edition, stored: QuerySet[_Edition], *, keep: int, force: bool) -> Outcome:
    """Adds an edition to the `stored` ones of its book, and keeps the latest `keep` in effect.

    An edition that is older than the one in use raises `OlderEditionError` unless it is forced.
    """
    today = timezone.localdate()
    edition.in_use_from = max(edition.effective, today)
    if edition.effective > today:
        # A publisher sometimes corrects an edition before its date.
        stored.filter(effective=edition.effective).delete()
        edition.save()
        return Outcome.WAITING
    in_effect = stored.filter(effective__lte=today).only("effective", "digest")
    if in_use := in_effect.first():
        if in_use.digest == edition.digest:
            return Outcome.ALREADY_IN_USE
        if in_use.effective > edition.effective and not force:
            raise OlderEditionError(in_use.effective)
    edition.save()
    stored.filter(pk__in=[each.pk for each in in_effect[keep:]]).delete()
    return Outcome.IMPORTED

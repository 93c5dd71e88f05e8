"""Downloads the cards and the books of rules if they are missing or old."""

import logging
import os
import signal
import sys
from datetime import timedelta

from django.core.management import CommandError, call_command
from django.utils import timezone

from rules.citations import Book
from rules.models import Edition, PolicyEdition
from rules.policy.document import TITLES
from tcgsite.database.outages import OUTAGES

# A new edition comes with each set, which is about every two months.
RULES_MAX_AGE = timedelta(days=30)

logger = logging.getLogger(__name__)


def update(look_for_new_rules: bool) -> None:
    """The whole work of a background process."""
    # Ctrl+C reaches this process too, but it is `serve` that stops it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Leaving by an exception lets an import record that it was interrupted.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    if sys.platform != "win32":
        # Visitors go first. A lower priority would keep them waiting for the import's writes.
        os.nice(5)
    try:
        _run("import_cards", "--if-due")
        if books := books_due(look_for_new_rules):
            _run("import_rules", *(f"--book={book}" for book in books))
    except OUTAGES as error:
        logger.warning("The updates have to wait for the database: %s", error)


def books_due(look_for_new: bool) -> list[Book]:
    """The tournament documents change on no schedule, so each look fetches them."""
    held = [] if look_for_new else list(PolicyEdition.objects.values_list("book", flat=True))
    documents = [book for book in TITLES if book not in held]
    return [Book.COMPREHENSIVE, *documents] if rules_due(look_for_new) else documents


def rules_due(look_for_new: bool) -> bool:
    if not Edition.objects.exists():
        return True
    today = timezone.localdate()
    in_use = Edition.objects.filter(effective__lte=today).only("effective").first()
    return look_for_new and (in_use is None or in_use.effective < today - RULES_MAX_AGE)


def _run(*command: str) -> None:
    try:
        call_command(*command)
    except CommandError as error:
        logger.warning("%s The site keeps serving, and will try again later.", error)

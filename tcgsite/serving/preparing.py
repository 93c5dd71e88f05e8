"""Names all that is prepared ahead of the visitors, and builds it in a process of its own."""

import math
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress

from django.conf import settings
from django.utils import timezone

from cards import catalogue
from cards.search.stored import ReplacedError, live_index, prepare_statuses
from foundation.outside.giving_way import give_way
from foundation.prepared import Prepared, writing
from rules.books.documents import document_digests
from rules.books.editions import edition_digests
from rules.reference.content import site_languages
from rules.reference.lookup import current_books, glossary_index
from tcgsite.database.outages import OUTAGES
from tcgsite.offline.reference import current_reference, packed


def data_state() -> object:
    """Changes whenever something has to be prepared again."""
    books = edition_digests(), sorted(document_digests())
    return catalogue.current().data_version, books, timezone.localdate()


def load_indexes() -> None:
    """A search cannot answer without these. The quickest to build come first."""
    with suppress(ReplacedError):
        live_index()
    glossary_index(settings.LANGUAGE_CODE)
    current_books()
    for language in site_languages():
        glossary_index(language)


def extras(state: object) -> Prepared[bool]:
    """This file says that the extras are there. A request can build the one that it needs."""
    return Prepared("extras", state)


def build_indexes() -> None:
    _build(load_indexes, niceness=5)


def build_extras() -> None:
    """Nobody waits for these, so they take only the time that requests leave."""
    give_way(math.inf)
    _build(lambda: extras(data_state()).load_or(_make_extras), niceness=19)


def _make_extras() -> bool:
    with suppress(ReplacedError):
        prepare_statuses()
    reference = current_reference()
    for language in site_languages():
        for number in range(len(reference.parts)):
            packed(reference, language, number)
    return True


def _build(work: Callable[[], object], niceness: int) -> None:
    # Ctrl+C reaches this process too, but it is its worker that stops it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(niceness)
    with writing(), suppress(*OUTAGES):
        work()

"""Stores the tournament documents, and keeps those in use in memory."""

from collections.abc import Mapping
from dataclasses import asdict
from functools import lru_cache
from hashlib import sha256

import msgspec

from rules.citations import Book
from rules.models import PolicyEdition
from rules.policy.document import TITLES, Document, Section

_DIGESTS = PolicyEdition.objects.values_list("digest", flat=True)


def store_document(document: Document) -> bool:
    """Make this its book's edition. False if it already was."""
    digest = sha256(repr(document).encode()).hexdigest()
    if PolicyEdition.objects.filter(book=document.book, digest=digest).exists():
        return False
    sections = [asdict(section) for section in document.sections]
    PolicyEdition.objects.update_or_create(
        book=document.book,
        defaults={"effective": document.effective, "digest": digest, "sections": sections},
    )
    return True


def current_documents() -> Mapping[Book, Document]:
    """The imported documents. It is the same object until one of them is replaced."""
    return _documents(frozenset(_DIGESTS.all()))


@lru_cache(maxsize=1)
def _documents(digests: frozenset[str]) -> Mapping[Book, Document]:
    stored = PolicyEdition.objects.in_bulk()
    return {
        book: Document(book, row.effective, msgspec.convert(row.sections, tuple[Section, ...]))
        for book in TITLES
        if (row := stored.get(book))
    }

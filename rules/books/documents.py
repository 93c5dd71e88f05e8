"""Stores the tournament documents, and keeps those in use in memory."""

from collections.abc import Mapping
from dataclasses import asdict
from functools import lru_cache
from hashlib import sha256

import msgspec
from django.utils import timezone

from rules.books.storing import Outcome, store
from rules.citations import Book
from rules.models import PolicyEdition
from rules.policy.document import TITLES, Document, Section

_STORED = PolicyEdition.objects.values_list("book", "effective", "digest")


def store_document(document: Document, *, force: bool = False) -> Outcome:
    edition = PolicyEdition(
        book=document.book,
        effective=document.effective,
        digest=sha256(repr(document).encode()).hexdigest(),
        sections=[asdict(section) for section in document.sections],
    )
    return store(edition, PolicyEdition.objects.filter(book=document.book), keep=1, force=force)


def current_documents() -> Mapping[Book, Document]:
    """Gives the documents in use. It is the same object until one of them is replaced."""
    return _documents(document_digests())


def document_digests() -> frozenset[str]:
    """Identifies the editions in use."""
    today = timezone.localdate()
    in_use: dict[str, str] = {}
    for book, effective, digest in _STORED.all():
        if effective <= today:
            in_use.setdefault(book, digest)
    return frozenset(in_use.values())


@lru_cache(maxsize=1)
def _documents(digests: frozenset[str]) -> Mapping[Book, Document]:
    stored = {row.book: row for row in PolicyEdition.objects.filter(digest__in=digests)}
    return {
        book: Document(book, row.effective, msgspec.convert(row.sections, tuple[Section, ...]))
        for book in TITLES
        if (row := stored.get(book))
    }

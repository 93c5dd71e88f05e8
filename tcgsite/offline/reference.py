"""The copy of the reference: the site's own pages, packed into a few compressed parts."""

import gzip
import os
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from itertools import product

import msgspec
from django.urls import reverse

from foundation.prepared import Prepared
from foundation.release import release
from rules.books.documents import document_digests
from rules.books.editions import edition_digests
from rules.glossary.entry import GAMES
from rules.reference.content import site_glossary
from rules.reference.links import entry_url
from rules.reference.offline import reference_addresses
from rules.tutorials.addresses import lesson_addresses
from tcgsite.offline.release import static_files
from tcgsite.offline.rendering import render_for_anyone


@dataclass(frozen=True)
class PageGroup:
    """Holds the addresses of the pages of one kind."""

    addresses: list[str]
    # A part is rendered in one request, which should take well under a second.
    pages_a_part: int
    # This estimates a compressed page with its look-up rows, since rendering them all is slow.
    usual_page_bytes: int

    @property
    def size(self) -> int:
        return len(self.addresses) * self.usual_page_bytes


@dataclass(frozen=True)
class Reference:
    version: str
    glossary: PageGroup
    lessons: PageGroup
    books: PageGroup

    @property
    def parts(self) -> list[tuple[str, ...]]:
        return [
            tuple(group.addresses[start : start + group.pages_a_part])
            for group in (self.glossary, self.lessons, self.books)
            for start in range(0, len(group.addresses), group.pages_a_part)
        ]

    @property
    def size(self) -> int:
        return self.glossary.size + self.lessons.size + self.books.size + self.frame_size

    @property
    def frame_size(self) -> int:
        return sum(static_files().values())


def current_reference() -> Reference:
    books = sorted(document_digests())
    rules = edition_digests()[:1]
    return _reference(sha256(repr((release(), rules, books)).encode()).hexdigest()[:16])


@lru_cache(maxsize=1)
def _reference(version: str) -> Reference:
    choices = product(["", *(f"game={game}&" for game in GAMES)], ["", "order=topic"])
    results = reverse("rules:glossary_results")
    listings = [reverse("rules:glossary")]
    listings += [f"{results}?{game}{order}".rstrip("?&") for game, order in choices]
    entries = [entry_url(entry) for entry in site_glossary().entries]
    books = reference_addresses()
    return Reference(
        version,
        glossary=PageGroup(listings + entries, pages_a_part=60, usual_page_bytes=500),
        lessons=PageGroup(list(dict.fromkeys(lesson_addresses())), 25, usual_page_bytes=1_200),
        books=PageGroup(books, pages_a_part=2, usual_page_bytes=50_000),
    )


def packed(reference: Reference, language: str, number: int) -> bytes:
    """Return a part's pages by address, as gzipped JSON."""

    def render() -> bytes:
        pages = {address: render_for_anyone(address, language) for address in addresses}
        return gzip.compress(msgspec.json.encode(pages), mtime=0)

    addresses = reference.parts[number]
    # A page's header and footer follow some of the settings.
    options = sorted(item for item in os.environ.items() if item[0].startswith("DECKWARDEN_"))
    key = reference.version, addresses, options
    return Prepared[bytes](f"reference-{language}-{number}", key).load_or(render)

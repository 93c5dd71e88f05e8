"""Finds the tournament documents on Wizards' page of them, since each edition has a new address."""

import html
import re
from urllib.parse import unquote, urljoin

from rules.citations import Book
from rules.comprehensive.download import fetch, page_text

# The page shows only its ten newest files. The rest stand in its embedded JSON.
_LINK = re.compile(
    r"""["']([^"'<>\s]{0,300}MTG_(MTR|IPG|JAR)_([^"'<>/]{0,60}?)_EN\.pdf(?:\?[^"'<>\s\\]*)?)""",
    re.I,
)
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
# As in "2026_Feb27", "2025_Apr 21" and "2024Sep23".
_DATE = re.compile(rf"([0-9]{{4}})[_ -]*({'|'.join(_MONTHS)})[a-z]*[_ -]*([0-9]{{0,2}})")


def document_links(page_url: str) -> dict[Book, str]:
    """Return the address of each book's newest English PDF, or raise `RulesError`."""
    page, final_url = fetch(page_url)
    links = sorted(_LINK.findall(page_text(page)), key=lambda link: _date_in(link[2]))
    return {Book(book.upper()): urljoin(final_url, html.unescape(url)) for url, book, _ in links}


def _date_in(name: str) -> tuple[int, ...]:
    match = _DATE.search(unquote(name).lower())
    return (int(match[1]), _MONTHS.index(match[2]), int(match[3] or 0)) if match else ()

"""Recognises a deck's web address, which people paste in place of its list."""

import re

from cards.decklists.model import Cause

_SITES = {
    "moxfield.com": Cause.MOXFIELD,
    "archidekt.com": Cause.ARCHIDEKT,
    "mtggoldfish.com": Cause.MTGGOLDFISH,
}
_ADDRESS = re.compile(r"https?://|www\.\w|\w\.(?:com|net|org|gg|app)/", re.IGNORECASE)
_CARD_LINE = re.compile(r"^\s*\d+x? \S", re.MULTILINE)
# An app's "Share" adds a title or a sentence.
_LONGEST = 600
_MOST_LINES = 3


def address_in(text: str) -> Cause | None:
    """Return the site that a text points to, if the text is little more than an address."""
    if len(text) > _LONGEST or not _ADDRESS.search(text) or _CARD_LINE.search(text):
        return None
    if (
        text.lstrip()[0] in '{["'
        or sum(bool(line.strip()) for line in text.split("\n")) > _MOST_LINES
    ):
        return None
    return next((cause for host, cause in _SITES.items() if host in text.lower()), Cause.ADDRESS)

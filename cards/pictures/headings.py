"""Recognises the headings in a picture, with the words that pasted lists use."""

import re

from msgspec.structs import replace
from rapidfuzz.distance import Indel

from cards.decklists.lines.headings import Heading, read_heading
from cards.decklists.model import Zone
from cards.decklists.typography import key_of
from cards.pictures.anatomy import is_only_types, lies_below
from cards.pictures.model import Text
from cards.pictures.names import Names

_CONTINUED = re.compile(r"\s*\([^\W\d]+\)$")
QUANTITY = re.compile(r"(?:Qty|Quantity):? ?(\d{1,3})\b")


def headings_in(texts: list[Text], names: Names) -> list[tuple[Text, Heading]]:
    """A line such as "Qty: 12" gives the total of the heading above it, whatever that is called."""
    totals = [(text, int(found[1])) for text in texts if (found := QUANTITY.match(text.text))]
    headings = []
    for text in texts:
        heading = heading_of(text, names)
        for line, total in totals:
            if lies_below(text, line, 0.3, 1.8):
                heading = replace(heading or Heading(), total=total)
        if heading:
            headings.append((text, heading))
    return headings


def heading_of(text: Text, names: Names) -> Heading | None:
    """A bare "Creature" or "Land" is taken for a card's type line."""
    words = _CONTINUED.sub("", text.text)
    if len(words) > 40 or len(key_of(words)) < 4 or is_only_types(words) or names.exactly(words):
        return None
    if Indel.normalized_similarity(key_of(words).rstrip("0123456789"), "sideboard") >= 0.85:
        return read_heading(words) or Heading(Zone.SIDEBOARD)
    return read_heading(words)

"""Recognises the headings in a picture, with the words that pasted lists use."""

import re

from rapidfuzz.distance import Indel

from cards.decklists.lines.headings import Heading, read_heading
from cards.decklists.model import Zone
from cards.decklists.typography import key_of
from cards.pictures.anatomy import is_only_types
from cards.pictures.model import Text
from cards.pictures.names import Names

_CONTINUED = re.compile(r"\s*\([^\W\d]+\)$")


def heading_of(text: Text, names: Names) -> Heading | None:
    """A bare "Creature" or "Land" is taken for a card's type line."""
    words = _CONTINUED.sub("", text.text)
    if len(words) > 40 or len(key_of(words)) < 4 or is_only_types(words) or names.exactly(words):
        return None
    if Indel.normalized_similarity(key_of(words).rstrip("0123456789"), "sideboard") >= 0.85:
        return read_heading(words) or Heading(Zone.SIDEBOARD)
    return read_heading(words)

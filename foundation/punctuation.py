"""Separates the items of a list, and sentences, as the reader's language does."""

from django.utils.translation import get_language

_OWN = {"ja": {", ": "、", "; ": "／", " ": ""}, "fr": {"; ": "\u202f; "}}


def separator(english: str) -> str:
    """Returns what stands in place of ", ", "; " or the space between two sentences."""
    return _OWN.get(get_language() or "", {}).get(english, english)

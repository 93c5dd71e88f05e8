"""Separates items, labels and sentences as the reader's language does."""

from django import template
from django.utils.translation import get_language

register = template.Library()

_OWN = {
    "ja": {", ": "、", "; ": "／", ": ": "：", " ": ""},
    "fr": {"; ": "\u202f; ", ": ": "\u00a0: "},
}


def separator(english: str) -> str:
    """Returns what stands in place of ", ", "; ", ": " or the space between two sentences."""
    return _OWN.get(get_language() or "", {}).get(english, english)


@register.simple_tag
def colon() -> str:
    """Returns a colon with its spaces. Every template has this tag."""
    return separator(": ")

"""Filters for the card pages."""

from django import template
from django.utils.translation import get_language

from cards.legality.pool.card import Card
from cards.wording.cards import colour_name, language_name, language_tag, rarity_name

register = template.Library()
for _filter in (colour_name, language_name, language_tag, rarity_name):
    register.filter(_filter)


@register.filter
def local_name(card: Card) -> str:
    """The card's name in the reader's language, or "" if that is the English one."""
    name = card.name_in(get_language() or "en")
    return name if name != card.name else ""

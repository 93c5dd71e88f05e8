"""Rulings with their cards' names as links, for a page that has only the name of their own card."""

from functools import lru_cache

from django import template
from django.utils.html import escape
from django.utils.safestring import SafeString

from cards import catalogue
from cards.legality.pool.card import Game
from cards.templatetags.card_mentions import with_card_names

register = template.Library()


@register.simple_tag
@lru_cache(maxsize=1000)
def linked_ruling(game: str, name: str, text: str) -> SafeString:
    """The result is kept, since the cards that a ruling names do not change with an import."""
    pool = catalogue.current().pools[Game(game)]
    card = pool.get(name)
    return with_card_names(text, card, pool) if card else escape(text)

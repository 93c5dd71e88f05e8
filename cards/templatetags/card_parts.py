"""Filters for the card pages."""

from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.translation import get_language

from cards.legality.pool.card import Card, Game
from cards.legality.pool.colours import tint
from cards.wording.cards import colour_name, language_name, language_tag, rarity_name

register = template.Library()
for _filter in (colour_name, language_name, language_tag, rarity_name):
    register.filter(_filter)


@register.filter
def local_name(card: Card) -> str:
    """The card's name in the reader's language, or "" if that is the English one."""
    name = card.name_in(get_language() or "en")
    return name if name != card.name else ""


@register.filter
def frame(card: Card) -> str:
    """The class that tints a card as its printed frame is: lands by the mana that they make."""
    is_land = card.game is Game.MAGIC and "Land" in card.faces[0].type_line
    colours = card.colours or (card.identity if is_land else ())
    if len(colours) != 1:
        return "frame-gold" if colours else "frame-c"
    return f"frame-{tint(colours[0])}"


@register.filter
def card_in_row(card: Card, name: str) -> str:
    """A card's link, local name and cost in a report, where they are most of the page's work."""
    return _in_row(card.game, name, local_name(card), card.faces[0].mana_cost, get_language())


@lru_cache(maxsize=4_000)
def _in_row(game: Game, name: str, local: str, cost: str, language: str) -> str:
    """The language is part of the key, since the symbols are labelled in it."""
    parts = {"game": game, "name": name, "local": local, "cost": cost}
    return render_to_string("cards/report/_card.html", parts)

"""`{% card_mention game name %}`: a card named in running text."""

from django import template
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from cards import catalogue
from cards.legality.pool.card import Game

register = template.Library()

_FACES = " // "


@register.simple_tag
def card_mention(game: str, name: str) -> SafeString:
    """A link under the name printed in the reader's language, if the site has the card."""
    card = catalogue.current().pools[Game(game)].get(name)
    if card is None:
        return format_html('<i lang="en">{}</i>', name)
    url = reverse("cards:card", args=[game, card.name])
    printed = card.name_in(get_language() or "en")
    faces = dict(zip(card.name.split(_FACES), printed.split(_FACES), strict=False))
    local = faces.get(name, printed)
    if local in (name, card.name):
        return format_html('<a href="{}"><i lang="en">{}</i></a>', url, name)
    return format_html('<a href="{}" title="{}"><i>{}</i></a>', url, name, local)

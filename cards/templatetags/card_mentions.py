"""Cards' names as links. js/card-preview.js shows the card of any link with `data-card`."""

from django import template
from django.urls import reverse
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from cards import catalogue
from cards.analysis.cited_cards import cited_cards
from cards.legality.pool.card import Card, Game
from cards.legality.pool.card_pool import CardPool

register = template.Library()

_FACES = " // "


@register.simple_tag
def card_name(game: str, name: str) -> SafeString:
    """A link that shows the card. It makes no query, so the caller vouches for the name."""
    url = reverse("cards:card", args=[game, name])
    return format_html('<a href="{}" data-card>{}</a>', url, name)


@register.simple_tag
def card_pool(game: str) -> CardPool:
    return catalogue.current().pools[Game(game)]


@register.simple_tag
def name_as_written(name: str, pool: CardPool) -> str:
    """A name from a list or a count, which is a link if the pool has the card."""
    card = pool.get(name)
    return card_name(card.game, name) if card else name


@register.simple_tag
def card_mention(game: str, name: str) -> SafeString:
    """A link under the name printed in the reader's language, if the site has the card."""
    card = card_pool(game).get(name)
    if card is None:
        return format_html('<i lang="en">{}</i>', name)
    url = reverse("cards:card", args=[game, card.name])
    printed = card.name_in(get_language() or "en")
    faces = dict(zip(card.name.split(_FACES), printed.split(_FACES), strict=False))
    local = faces.get(name, printed)
    if local in (name, card.name):
        return format_html('<a href="{}" data-card><i lang="en">{}</i></a>', url, name)
    return format_html('<a href="{}" title="{}" data-card><i>{}</i></a>', url, name, local)


@register.simple_tag
def with_card_names(text: str, about: Card, pool: CardPool) -> SafeString:
    """An English ruling on a card, in which each other card that it names is a link."""
    pieces, done = [], 0
    for start, end in cited_cards(text, about, pool):
        pieces += [escape(text[done:start]), card_name(about.game, text[start:end])]
        done = end
    return mark_safe("".join(pieces) + escape(text[done:]))

"""`{% drawn_card card "tile" %}`: any card of either game, as a row, a tile or a full card."""

import re
from collections.abc import Iterable
from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from cards.analysis.drawing import Drawing, draw
from cards.catalogue.printed import printed_texts
from cards.images.addresses import image_address
from cards.legality.pool.card import Card, Game
from cards.templatetags.card_parts import local_name
from cards.templatetags.mana import mana

register = template.Library()

_REMINDER = re.compile(r"\([^()]*\)|（[^（）]*）")


@register.filter
def drawings(cards: Iterable[Card]) -> list[Drawing]:
    """The cards with their printed words in the reader's language, for at most one query."""
    listed, language = list(cards), get_language() or "en"
    printed = printed_texts(listed, language)
    return [draw(card, language, printed.get(card)) for card in listed]


@register.simple_tag
def drawn_card(card: Card | Drawing, size: str = "full") -> SafeString:
    """A row makes no query. For many tiles or full cards, pass the items of `cards|drawings`."""
    if size == "row":
        card = card.card if isinstance(card, Drawing) else card
        front = draw(card, "en").faces[0]
        parts = card.game, card.name, local_name(card), front.oracle.mana_cost, front.frame
        return _row(*parts, get_language())
    drawing = card if isinstance(card, Drawing) else drawings([card])[0]
    context = {
        "drawing": drawing,
        "card": drawing.card,
        "sides": [
            (faces, image_address(drawing.card, number))
            for number, faces in enumerate(drawing.sides)
        ],
    }
    return render_to_string(f"cards/drawn/{size}.html", context)


@register.filter
def rules_text(text: str) -> SafeString:
    """Draws the symbols of a paragraph, and sets its reminder text in italics."""
    return mana(mark_safe(_REMINDER.sub(r"<i>\g<0></i>", escape(text))))


@lru_cache(maxsize=4_000)
def _row(game: Game, name: str, local: str, cost: str, frame: str, language: str) -> SafeString:
    """Rows are most of a report's work. The key has the language, in which symbols are labelled."""
    parts = {"game": game, "name": name, "local": local, "cost": cost, "frame": frame}
    return render_to_string("cards/drawn/row.html", parts)

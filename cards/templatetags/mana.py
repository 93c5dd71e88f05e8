"""Mana symbols, drawn by css/mana.css: `{{ face.mana_cost|mana }}`."""

import re

from django import template
from django.utils.html import conditional_escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext_lazy as _

from cards.legality.pool.colours import COLOURS
from cards.wording.cards import COLOUR_NAMES

register = template.Library()

_SYMBOL = re.compile(r"\{([0-9A-Z½∞]{1,7}(?:/[A-Z]){0,2})\}")
_GLYPHS = {"T": "↷", "Q": "↶"}
_SPOKEN = COLOUR_NAMES | {
    "S": _("Snow"),
    "P": _("Phyrexian"),
    "E": _("Energy"),
    "T": _("Tap symbol"),
    "Q": _("Untap symbol"),
}


@register.filter
def mana(text: str) -> SafeString:
    """Draw each symbol in a cost or a rules text, and escape the rest unless it is safe HTML."""
    return mark_safe(_SYMBOL.sub(_drawn, conditional_escape(text)))


def _drawn(symbol: re.Match[str]) -> str:
    parts = symbol[1].split("/")
    colours = [part.lower() for part in parts if part in COLOURS]
    classes = [f"mana-{colours[0]}", f"mana-to-{colours[-1]}"] if colours else []
    if symbol[1] in COLOURS:
        classes.append("mana-pictured")
    elif len(colours) == len(parts) == 2:
        classes.append("mana-hybrid")
    return format_html(
        '<span class="{}" role="img" aria-label="{}">{}</span>',
        " ".join(["mana", *classes]),
        "/".join(str(_SPOKEN.get(part, part)) for part in parts),
        _GLYPHS.get(symbol[1], symbol[1]),
    )

"""`{% load tutorials %}`: the words of lessons and of the table."""

import re
from collections.abc import Iterable, Mapping

from django import template
from django.urls import reverse
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe

from rules.languages.habits import habits
from rules.reference.content import reading_language, site_glossary
from rules.tutorials import labels
from rules.tutorials.lessons import prose
from rules.tutorials.lessons.prose import Span
from rules.tutorials.table.model import ShownCard, Table

SYMBOL_ART = {
    **dict.fromkeys(("W", "light"), "sun"),
    **dict.fromkeys(("U", "water"), "drop"),
    **dict.fromkeys(("B", "darkness"), "skull"),
    **dict.fromkeys(("R", "fire"), "flame"),
    **dict.fromkeys(("G", "nature"), "tree"),
}

register = template.Library()
register.filter(labels.say)
register.filter(prose.spans)


@register.inclusion_tag("rules/tutorials/_in_english.html")
def english_note(*content: object) -> dict[str, bool]:
    return {"partly_in_english": labels.partly_in_english(*content)}


@register.filter
def as_link(span: Span) -> SafeString:
    if not span.slug:
        return escape(span.words)
    url = reverse("rules:entry", args=(span.game, span.slug))
    return format_html('<a href="{}">{}</a>', url, span.words)


@register.filter
def with_links(spans: Iterable[Span]) -> SafeString:
    return mark_safe("".join(map(as_link, spans)))


@register.filter
def reminders(card: ShownCard, game: str) -> list[tuple[str, str]]:
    """Returns each of the card's keywords, with the glossary's plain sentence if it has one."""
    found, language = [], reading_language()
    for key in (key for key in labels.KEYWORDS if key in card.keyword_keys):
        entry = site_glossary().get(game, key.replace("_", "-"))
        wording = entry and entry.wordings.get(language)
        found.append((str(labels.KEYWORDS[key]), wording.summary if wording else ""))
    return found


@register.filter
def letter(number: int) -> str:
    return chr(ord("A") + number - 1)


@register.filter
def breakable(label: str) -> str:
    """Lets a word that is too long for a card's face break. Not every browser can hyphenate."""
    starts = "|".join(map(re.escape, habits(reading_language()).hyphenate_after)) or "(?!)"
    return re.sub(rf"\b({starts})(?=\w{{4}})", "\\1\N{SOFT HYPHEN}", str(label))


@register.filter
def step_name(step: str) -> str:
    return str(labels.STEPS[step])


@register.filter
def phase_name(phase: str) -> str:
    return str(labels.PHASES[phase])


@register.filter
def color_name(symbol: str) -> str:
    """Returns a colour or civilization in words. A number stays as it is."""
    return str(labels.COLORS.get(symbol, symbol))


@register.filter
def name_of(table: Table, card_or_seat: str) -> str:
    return table.name_of(card_or_seat)


@register.filter
def role_of(table: Table, card_id: str) -> str:
    return table.roles.get(card_id, "")


@register.filter
def symbol_art(symbol: str) -> str:
    return SYMBOL_ART.get(symbol, "")


@register.filter
def of_card(by_id: Mapping[str, object] | None, card_id: str) -> object:
    return by_id.get(card_id) if by_id else None

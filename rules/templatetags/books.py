"""`{% load books %}`: the text of the imported books, with its references linked."""

import re

from django import template
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from rules.comprehensive.references import references
from rules.comprehensive.rulebook import ComprehensiveRules
from rules.policy.document import TITLES, Document, Section
from rules.reference import links

register = template.Library()
register.simple_tag(links.section_url)

_SECTION = re.compile(r"(?<=\b[Ss]ection )[0-9]{1,2}\.[0-9]{1,2}\b|(?<=\bAppendix )[A-Z]\b")
# The name of another book may stand this far from a reference.
_NEARBY = 60
_BULLET = re.compile(r"[•o▪] |[A-Z0-9][.)] ")


@register.filter
def link_within_chapters(text: str, rulebook: ComprehensiveRules) -> SafeString:
    found = (match for match in references(text) if match[0] in rulebook.rules)
    return _with_links(text, {match: links.rule_in_chapter_url(match[0]) for match in found})


@register.inclusion_tag("rules/documents/_text.html")
def section_text(document: Document, section: Section, level: int) -> dict[str, object]:
    """`level` is that of the section's subheadings."""
    paragraphs = [
        (_linked(text, document), text in section.subheadings, bool(_BULLET.match(text)))
        for text in section.text.splitlines()
    ]
    return {"paragraphs": paragraphs, "level": level}


def _linked(text: str, document: Document) -> SafeString:
    others = [name for book in TITLES if book != document.book for name in (book, TITLES[book])]
    targets = {}
    for match in _SECTION.finditer(text):
        around = text[max(0, match.start() - _NEARBY) : match.end() + _NEARBY]
        if document.section(match[0]) and not any(name in around for name in others):
            targets[match] = links.section_url(document.book, match[0])
    return _with_links(text, targets)


def _with_links(text: str, targets: dict[re.Match[str], str]) -> SafeString:
    pieces, end = [], 0
    for match, url in targets.items():
        pieces += [escape(text[end : match.start()]), f'<a href="{escape(url)}">{match[0]}</a>']
        end = match.end()
    return mark_safe("".join(pieces) + escape(text[end:]))

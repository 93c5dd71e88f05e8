"""`{% load glossary %}`: links into the glossary and the rules."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache

from django import template
from django.utils.html import conditional_escape, escape, format_html
from django.utils.safestring import SafeData, SafeString, mark_safe

from rules.citations import CITATION, Citation
from rules.comprehensive.references import references
from rules.comprehensive.rulebook import ComprehensiveRules
from rules.glossary.entry import CARD_MARK, MAGIC, Entry
from rules.glossary.jargon import JargonFinder
from rules.glossary.keywords import KeywordFinder
from rules.reference import links
from rules.reference.content import reading_language, site_glossary
from rules.reference.labels import GAME_NAMES

register = template.Library()
register.filter(links.entry_url)
register.filter(links.rule_url)

_TAG = re.compile(r"(<[^>]*>)")


@dataclass(frozen=True, slots=True)
class LinkedText:
    """An entry's text in one language, with its jargon and citations linked."""

    summary: SafeString
    details: SafeString
    # Each stretch of the example comes with the name of the card that follows it, if any.
    example: tuple[tuple[SafeString, str], ...]


@register.filter
@lru_cache(maxsize=512)
def linked_text(entry: Entry, language: str) -> LinkedText:
    wording = entry.wordings[language]
    jargon = JargonFinder(site_glossary(), entry, language)

    def linked(text: str, *, is_summary: bool = False) -> SafeString:
        pieces, done = [], 0
        for start, end, other in jargon.find(text, is_summary=is_summary):
            link = format_html('<a href="{}">{}</a>', links.entry_url(other), text[start:end])
            pieces += [link_citations(text[done:start]), link]
            done = end
        return mark_safe("".join(pieces) + link_citations(text[done:]))

    parts = CARD_MARK.split(wording.marked_example)
    return LinkedText(
        linked(wording.summary, is_summary=True),
        linked(wording.details),
        tuple(zip(map(link_citations, parts[::2]), [*parts[1::2], ""], strict=True)),
    )


@register.filter
def term(entry: Entry) -> str:
    return entry.wordings[reading_language()].term


@register.filter
def summary(entry: Entry) -> SafeString:
    return linked_text(entry, reading_language()).summary


@register.filter
def game_name(game: str) -> str:
    return GAME_NAMES[game]


@register.filter
def cite(citation: Citation | str) -> SafeString:
    """Returns one citation, such as "CR 100.2a", as a link."""
    return format_html(
        '<a class="citation" href="{}">{}</a>', links.citation_url(citation), citation
    )


@register.filter
def link_citations(text: str) -> SafeString:
    """Returns plain text, with each citation in it linked."""
    return _linked(
        text, ((match, links.citation_url(match[0])) for match in CITATION.finditer(text))
    )


@register.filter
def link_references(text: str, rulebook: ComprehensiveRules) -> SafeString:
    """Returns a rule's text, with the rules that it refers to linked within its own edition."""
    found = (match for match in references(text) if match[0] in rulebook.rules)
    return _linked(text, ((match, links.rule_url(match[0])) for match in found))


@register.filter
def link_keywords(text: str, game: str = MAGIC) -> SafeString:
    """Returns a card's English text, with the first use of each keyword linked to its entry.

    Text that an earlier filter has turned into HTML keeps its tags.
    """
    linked: set[Entry] = set()
    pieces = _TAG.split(conditional_escape(text))
    for position in range(0, len(pieces), 2):
        targets = []
        for match, entry in _keyword_finder(game).find(pieces[position]):
            if entry not in linked:
                linked.add(entry)
                targets.append((match, links.entry_url(entry)))
        pieces[position] = _linked(mark_safe(pieces[position]), targets)
    return mark_safe("".join(pieces))


@register.filter
def keyword_entries(texts: Iterable[str], game: str) -> list[Entry]:
    """Returns the entry of each keyword in a card's English texts, in the order of first use."""
    finder = _keyword_finder(game)
    return list(dict.fromkeys(entry for text in texts for _, entry in finder.find(text)))


@cache
def _keyword_finder(game: str) -> KeywordFinder:
    return KeywordFinder(site_glossary(), game)


def _linked(text: str, targets: Iterable[tuple[re.Match[str], str]]) -> SafeString:
    as_html = str if isinstance(text, SafeData) else escape
    pieces, end = [], 0
    for match, url in targets:
        pieces.append(as_html(text[end : match.start()]))
        pieces.append(f'<a href="{escape(url)}">{as_html(match[0])}</a>')
        end = match.end()
    return mark_safe("".join(pieces) + as_html(text[end:]))

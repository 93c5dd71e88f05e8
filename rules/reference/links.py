"""Addresses of entries and rules, and where a citation leads."""

from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from urllib.parse import urlencode

from django.urls import reverse
from django.utils.text import slugify

from rules.books.documents import current_documents
from rules.books.editions import current_rules
from rules.citations import Book, Citation
from rules.comprehensive.rulebook import Definition, Rule
from rules.comprehensive.tracing import CITED_EDITION
from rules.glossary.entry import Entry
from rules.reference.content import site_glossary
from rules.search.passages import Passage
from rules.search.query import MAX_LENGTH

OFFICIAL_PAGES = {
    Book.COMPREHENSIVE: "https://magic.wizards.com/en/rules",
    Book.TOURNAMENT: "https://wpn.wizards.com/en/rules-documents",
    Book.INFRACTIONS: "https://wpn.wizards.com/en/rules-documents",
    Book.REGULAR: "https://wpn.wizards.com/en/rules-documents",
    Book.DUEL_MASTERS: "https://dm.takaratomy.co.jp/rule/rulechange/",
}


@dataclass(frozen=True, slots=True)
class MissingRule:
    """A cited rule whose text the site cannot show, with what is needed to say why."""

    citation: Citation
    official_page: str
    # These are set when an imported edition no longer has the rule as it was cited.
    imported_edition: date | None = None
    nearest_rule: Rule | None = None
    cited_edition: date = CITED_EDITION


# Lists link to hundreds of these, and reversing is slow.
@lru_cache(maxsize=8000)
def _path(name: str, *arguments: str) -> str:
    return reverse(name, args=arguments)


def entry_url(entry: Entry) -> str:
    return _path("rules:entry", entry.game, entry.slug)


def citation_url(citation: Citation | str) -> str:
    return _path("rules:cite", str(citation))


def rule_url(number: str) -> str:
    """A subrule is shown among its siblings, so its address scrolls to it."""
    return _path("rules:rule", number) + (f"#r{number}" if number[-1].isalpha() else "")


def rule_in_chapter_url(number: str) -> str:
    """Returns the rule on the page that prints its whole chapter."""
    return f"{_path('rules:chapter_text', number[0])}#r{number}"


def document_url(book: Book) -> str:
    return _path("rules:document", book)


def section_url(book: Book, number: str) -> str:
    return _path("rules:section", book, number)


def passage_url(passage: Passage) -> str:
    if passage.book is Book.COMPREHENSIVE:
        return rule_url(passage.number)
    return section_url(passage.book, passage.number)


def definition_url(definition: Definition) -> str:
    return f"{_path('rules:definitions')}#{slugify(definition.term)}"


def search_url(text: str) -> str:
    return f"{_path('rules:glossary')}?{urlencode({'q': text[:MAX_LENGTH]})}"


def destination(citation: Citation, about: str = "") -> str:
    """Returns the rule's own page, or else the entry that explains it, or else a search for it."""
    imported = current_rules() if citation.book is Book.COMPREHENSIVE else None
    if imported and (rule := imported.cited(citation.number)):
        return rule_url(rule.number)
    if _holds_section(citation):
        return section_url(citation.book, citation.number)
    if entry := site_glossary().explaining(citation, about):
        return f"{entry_url(entry)}?{urlencode({'cited': citation})}"
    return f"{search_url(str(citation))}&{urlencode({'cited': citation})}"


def _holds_section(citation: Citation) -> bool:
    document = current_documents().get(citation.book)
    return bool(document and document.section(citation.number))


def missing_rule(citation: Citation) -> MissingRule | None:
    if _holds_section(citation):
        return None
    imported = current_rules() if citation.book is Book.COMPREHENSIVE else None
    if imported is None:
        return MissingRule(citation, OFFICIAL_PAGES[citation.book])
    if imported.cited(citation.number):
        return None
    enclosing = (imported.cited(outer.number) for outer in citation.enclosing())
    return MissingRule(
        citation,
        OFFICIAL_PAGES[citation.book],
        imported_edition=imported.rulebook.effective,
        nearest_rule=next(filter(None, enclosing), None),
    )

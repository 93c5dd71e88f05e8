"""The imported books, cut into the numbered rules and sections that a search ranks."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from rules.citations import Book
from rules.comprehensive.rulebook import ComprehensiveRules, Rule
from rules.policy.document import Document, Section

# Sections with these titles name every subject and explain none, so they are not searched.
_LISTS = re.compile("Changes from Previous|Quick Reference|Resources", re.I)


@dataclass(frozen=True, slots=True)
class Passage:
    book: Book
    number: str
    title: str
    text: str
    # A search matches and shows this part. For a section, it is one paragraph.
    excerpt: str
    examples: tuple[str, ...] = ()
    # A search sets this to the chance, from 0 to 1, that the passage is the one that is wanted.
    chance: float = field(default=0, compare=False)
    # It also sets how close, from 0 to 1, the question is to its text or to a way of asking for it.
    fit: float = field(default=0, compare=False)


def rule_passage(rulebook: ComprehensiveRules, rule: Rule) -> Passage:
    title = rulebook.heading(rule).text
    return Passage(Book.COMPREHENSIVE, rule.number, title, rule.text, rule.text, rule.examples)


def section_passages(book: Book, section: Section) -> list[Passage]:
    """Returns one passage for each paragraph."""
    paragraphs = [
        line
        for line in section.text.splitlines()
        if line not in section.subheadings and not line.startswith("Penalty: ")
    ]
    return [
        Passage(book, section.number, section.title, section.text, paragraph)
        for paragraph in paragraphs or [section.title]
    ]


def subjects(
    rulebook: ComprehensiveRules | None, documents: Iterable[Document]
) -> Iterator[list[Passage]]:
    """Returns each numbered rule with its subrules, then each section."""
    if rulebook:
        for rule in rulebook.rules.values():
            if "." in rule.number and not rule.is_subrule:
                parts = [each for each in (rule, *rulebook.children(rule)) if not each.is_title]
                yield [rule_passage(rulebook, part) for part in parts or [rule]]
    for document in documents:
        for section in document.sections:
            if section.text and not _LISTS.search(section.title):
                yield section_passages(document.book, section)

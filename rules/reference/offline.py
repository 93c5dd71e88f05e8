"""What a copy of the reference on a device is made of."""

from django.urls import reverse

from rules.books.documents import current_documents
from rules.books.editions import current_rules
from rules.glossary.entry import MAGIC
from rules.reference.content import site_glossary
from rules.reference.labels import GAME_NAMES
from rules.reference.links import document_url, entry_url, rule_in_chapter_url


def reference_addresses() -> list[str]:
    """Returns the fewest pages that hold the imported books.

    A rule's anchor is "r" and its number.
    """
    addresses = []
    if imported := current_rules():
        chapters = imported.rulebook.chapters
        addresses += [reverse("rules:chapter_text", args=[each.number]) for each in chapters]
    return addresses + [document_url(book) for book in current_documents()]


def lookup_table(language: str) -> list[tuple[str, str, str]]:
    """Lists each entry, rule and section as its names (joined by "|"), a title and an address.

    Rules and sections lie on the pages of `reference_addresses`.
    """
    rows = []
    for entry in site_glossary().entries:
        wording = entry.wordings[language]
        names = dict.fromkeys((wording.term, *wording.aliases, *entry.terms.values()))
        game = "" if entry.game == MAGIC else f" ({GAME_NAMES[entry.game]})"
        rows.append(("|".join(names), wording.term + game, entry_url(entry)))
    if imported := current_rules():
        for number, rule in imported.rulebook.rules.items():
            title = imported.rulebook.heading(rule).text
            match = f"CR {number}|{title}" if rule.is_title else f"CR {number}"
            rows.append((match, f"CR {number} {title}", rule_in_chapter_url(number)))
    for book, document in current_documents().items():
        for section in document.sections:
            cited, address = f"{book} {section.number}", f"{document_url(book)}#r{section.number}"
            rows.append((f"{cited}|{section.title}", f"{cited} {section.title}", address))
    return rows

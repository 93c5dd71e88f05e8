"""The translated terms against Wizards' printed text, and the glossary against the books."""

import re

import pytest

from rules.citations import read_citation
from rules.glossary.entry import MAGIC
from rules.glossary.texts import TERMS_FILE
from rules.languages.files import languages_with
from rules.reference.content import site_glossary
from tests.rules.editions import AUGUST, real_edition
from tests.rules.glossary.printed import is_printed, printed_keywords
from tests.shared import shared_path

GLOSSARY = site_glossary()


def names(entry, language):
    wording = entry.wordings.get(language)
    found = (wording.term, *wording.aliases) if wording else [entry.terms.get(language, "")]
    return {name.casefold() for name in found}


def has_entry(number, language, name):
    entries = GLOSSARY.around(read_citation(f"CR {number}"))
    return any(name.casefold() in names(entry, language) for entry in entries)


def test_every_keyword_has_an_entry_under_its_own_name():
    keywords = [
        rule
        for rule in real_edition(AUGUST).rules.values()
        if re.fullmatch(r"70[12]\.(?!1$)\d+", rule.number)
    ]
    assert len(keywords) == 263
    assert [rule.text for rule in keywords if not has_entry(rule.number, "en", rule.text)] == []


def test_every_printed_keyword_is_a_name_of_its_entry():
    assert [row for row in printed_keywords() if not has_entry(*row)] == []


def test_every_infraction_has_an_entry():
    text = shared_path("data/policy/IPG-2024-09-23.extracted.txt").read_text("utf-8")
    sections = set(re.findall(r"([234]\.\d)\.\s+(?:Game Play|Tournament|Unsporting)\s", text))
    assert len(sections) == 23
    assert [n for n in sorted(sections) if not GLOSSARY.citing(read_citation(f"IPG {n}"))] == []


@pytest.mark.parametrize("language", sorted({*languages_with(TERMS_FILE)} - {"en"}))
def test_a_term_that_is_not_marked_unverified_is_found_in_print(language):
    assert [
        (entry.slug, term)
        for entry in GLOSSARY.of_game(MAGIC)
        if (term := entry.terms.get(language)) not in (None, entry.terms["en"])
        and language not in entry.unverified_terms
        and not is_printed(entry, language, term)
    ] == []


def test_another_entrys_word_does_not_count_as_printed():
    assert not is_printed(GLOSSARY.get(MAGIC, "trample"), "fr", "Tapis")

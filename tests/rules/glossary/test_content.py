"""The glossary that ships. The loader has already refused any entry that is faulty."""

from collections import Counter

import pytest

from rules.citations import Book
from rules.glossary.entry import DUEL_MASTERS, MAGIC
from rules.languages.words import words_of
from rules.reference.content import site_glossary
from tests.languages import LANGUAGES, TRANSLATIONS
from tests.rules.editions import AUGUST, real_edition

ENTRIES = site_glossary().entries


def test_both_games_are_covered():
    counts = Counter(entry.game for entry in ENTRIES)
    assert counts[MAGIC] >= 250
    assert counts[DUEL_MASTERS] >= 35


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_no_entry_falls_back_to_english(language):
    assert [entry.slug for entry in ENTRIES if entry.wordings[language].language != language] == []


@pytest.mark.parametrize("part", ["definition", "example"])
def test_every_entry_has_a_text_of_its_own_in_each_language(part):
    uses = Counter(
        getattr(entry.wordings[language], part) for entry in ENTRIES for language in LANGUAGES
    )
    assert [text for text, count in uses.items() if count > 1 or len(words_of(text)) < 4] == []


def test_every_entry_leads_on_to_others():
    assert [entry.slug for entry in ENTRIES if not site_glossary().related(entry)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_entries_of_a_game_have_the_same_term(language):
    uses = Counter((entry.game, entry.wordings[language].term.casefold()) for entry in ENTRIES)
    assert [term for term, count in uses.items() if count > 1] == []


def test_a_word_that_both_games_use_links_each_to_the_other():
    games_of = Counter((*words_of(entry.wordings["en"].term),) for entry in ENTRIES)
    assert [
        (entry.game, entry.slug)
        for entry in ENTRIES
        if games_of[(*words_of(entry.wordings["en"].term),)] > 1 and not entry.counterpart
    ] == []


def test_every_portuguese_duel_masters_term_is_marked_unofficial():
    entries = site_glossary().of_game(DUEL_MASTERS)
    assert [entry.slug for entry in entries if not entry.wordings["pt"].unofficial] == []


def test_every_cited_rule_exists():
    rulebook = real_edition(AUGUST)
    assert [
        (entry.slug, str(citation))
        for entry in ENTRIES
        for citation in entry.citations
        if citation.book is Book.COMPREHENSIVE and citation.number not in rulebook.rules
    ] == []


def test_every_rule_stands_under_the_heading_that_its_entry_names():
    rulebook = real_edition(AUGUST)

    def titles(number):
        rule = rulebook.rules[number]
        return [outer.text for outer in (rule, *rulebook.enclosing(rule)[:-1]) if outer.is_title]

    assert [
        (entry.slug, entry.heading)
        for entry in ENTRIES
        if entry.rule.book is Book.COMPREHENSIVE and entry.heading not in titles(entry.rule.number)
    ] == []

import re

import pytest

from rules.citations import read_citation
from rules.comprehensive.parsing import parse
from rules.comprehensive.tracing import cited_fingerprints
from rules.policy.reading import read_document
from rules.reference.content import site_glossary
from rules.search.asks import CardKind, RuleAsks, rule_asks
from rules.search.passage_index import CardText, PassageIndex, Question
from rules.search.terms import terms_of
from tests.rules.documents import MTR
from tests.rules.editions import CITED

FEATHERED, HORNED, TUSKED = (CardKind(re.compile(word)) for word in ("feather", "horn", "tusk"))
ASKS = [
    RuleAsks(read_citation("100.2b"), ["pile for a booster evening"], 1),
    RuleAsks(read_citation("702.9"), ["wings"], 0, FEATHERED),
    RuleAsks(read_citation("702.19"), ["stampede"], 0, pairs=[(HORNED, TUSKED)]),
]


def search(text, language="en", **more):
    index = PassageIndex(
        parse(CITED.replace("Soaring", "Gliding")), [read_document(MTR.encode())], ASKS
    )
    found = index.search(Question(terms_of(text, language), {}, **more), limit=5)
    return [f"{each.book} {each.number}" for each in found]


@pytest.mark.parametrize(
    ("text", "first"),
    [
        pytest.param("deck of sixty gnomes", "CR 100.2a", id="any of the words"),
        pytest.param("elephant", "CR 702.19b", id="example"),
        pytest.param("glide", "CR 702.9a", id="official definition"),
        pytest.param("booster evening", "CR 100.2b", id="our own words pick the subrule"),
        pytest.param("fifty minutes", "MTR B", id="document"),
    ],
)
def test_a_passage_is_found_by(text, first):
    assert search(text)[0] == first


def test_everyday_words_reach_the_english_text_from_other_languages():
    assert search("Baralho de quarenta cartas", "pt")[0] == "CR 100.2b"


def test_a_rule_comes_once_and_not_for_being_often_asked_alone():
    assert search("deck") in (["CR 100.2"], ["CR 100.2a"], ["CR 100.2b"])
    assert search("gnomes") == []


def test_a_named_cards_text_leads_to_its_rules():
    assert search("", cards=[CardText("Feathered")]) == ["CR 702.9a"]


def test_a_named_cards_rulings_lead_to_their_rules():
    assert search("", cards=[CardText("Grey")]) == []
    assert search("", cards=[CardText("Grey", ("It is an elephant.",))])[0].startswith("CR 702.19")


def test_a_pair_of_kinds_takes_two_cards_in_either_order():
    assert search("", cards=[CardText("Tusked"), CardText("Horned")])[0].startswith("CR 702.19")
    assert search("", cards=[CardText("Tusked and horned"), CardText("Grey")]) == []


def test_every_rule_with_asks_is_in_the_cited_edition():
    numbers = [row.citation.number for row in rule_asks() if row.citation.book == "CR"]
    assert set(numbers) - cited_fingerprints().keys() == set()


def test_in_another_language_the_best_entry_outweighs_a_shared_word():
    flying = next(e for e in site_glossary().entries if (e.game, e.slug) == ("magic", "flying"))
    index = PassageIndex(parse(CITED), [], ASKS)

    def first(language):
        question = Question(terms_of("deck"), {flying: 1.5}, language=language)
        return index.search(question, limit=1)[0].number

    assert first("en").startswith("100.2")
    assert first("de").startswith("702.9")

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.languages.words import words_of
from rules.reference.content import site_glossary
from rules.reference.lookup import glossary_index, site_query
from rules.search.asks import entry_asks
from rules.search.glossary_index import MAX_HITS
from tests.harness.queries import (
    BLIND,
    LATER_BLIND_SETS,
    QUERY_DIR,
    TUNING_SETS,
    is_in_the_content,
    read_cases,
    share_right,
)
from tests.languages import LANGUAGES


def search(text, game=None, language="en"):
    query = site_query(text, language)
    return glossary_index(query.language).search(query, game).entries


@pytest.mark.parametrize(
    ("query", "slug"),
    [
        pytest.param("ÍMPETO", "haste", id="case"),
        pytest.param("vigilancia", "vigilance", id="missing accent"),
        pytest.param("cemite\u0301rio", "graveyard", id="decomposed accent"),
        pytest.param("Prioritaet", "priority", id="ae for ä"),
        pytest.param("firststrike", "first-strike", id="missing space"),
        pytest.param("equipamentos", "equipment", id="plural"),
        pytest.param("sacrificed", "sacrifice", id="English verb form"),
        pytest.param("neutralisiert", "counter", id="German verb form"),
        pytest.param("angegriffen", "attack", id="irregular verb form"),
        pytest.param("counterar", "counter", id="loanword"),
        pytest.param("Trampelschadenregel", "trample", id="compound"),
        pytest.param("Ziehphase", "draw-step", id="compound with an everyday part"),
        pytest.param("comand zone", "command-zone", id="typo that is a foreign stem"),
        pytest.param("wie viele Karten darf das Sideboard haben", "sideboard", id="shared stem"),
        pytest.param("deals damage twice", "double-strike", id="description"),
        pytest.param("Einsatzv", "summoning-sickness", id="prefix"),
        pytest.param("summoning s", "summoning-sickness", id="prefix that is a stop word"),
        pytest.param("dethtuch", "deathtouch", id="two typos"),
        pytest.param("baralho", "deck", id="slang"),
        pytest.param("702.19c", "trample", id="rule number"),
        pytest.param("702.19b", "trample", id="subrule that two entries cite"),
        pytest.param("704", "state-based-action", id="section number"),
        pytest.param("quantas cartas pode ter a reserva?", "sideboard", id="Portuguese question"),
        pytest.param("can a tapped creature block?", "block", id="English question"),
        pytest.param(
            "can my creature attack the turn I play it", "summoning-sickness", id="newcomer"
        ),
        pytest.param(
            "posso atacar no turno que a criatura entrou", "summoning-sickness", id="short verb"
        ),
        pytest.param("what does X mean", "x", id="one letter"),
        pytest.param("was macht lifelink", "lifelink", id="mixed languages"),
        pytest.param('-trample* "', "trample", id="query syntax"),
    ],
)
def test_the_search_copes_with(query, slug):
    best = search(query)[0]
    assert (best.game, best.slug) == ("magic", slug)


def test_a_query_that_names_duel_masters_is_answered_for_it():
    assert search("what is summoning sickness in Duel Masters?")[0].game == "duel-masters"


def test_the_name_of_a_game_finds_its_first_entries():
    assert search("Duel Masters") == site_glossary().of_game("duel-masters")[:MAX_HITS]


def test_every_term_puts_first_an_entry_that_has_exactly_that_term():
    assert [
        wording.term
        for entry in site_glossary().entries
        for language, wording in entry.wordings.items()
        for first in search(wording.term, language=language)[:1] or [None]
        if not first
        or words_of(wording.term) not in [words_of(other.term) for other in first.wordings.values()]
    ] == []


def test_every_other_name_finds_its_entry_in_the_top_three():
    assert [
        alias
        for entry in site_glossary().entries
        for language, wording in entry.wordings.items()
        for alias in wording.aliases
        if entry not in search(alias, entry.game, language)[:3]
    ] == []


@pytest.mark.parametrize("path", TUNING_SETS, ids=lambda path: path.stem)
def test_evaluation_queries_name_real_entries_and_stay_out_of_the_content(path):
    cases = read_cases(path)
    assert [a for case in cases for a in case.answers if not site_glossary().get(*a)] == []
    names = {
        tuple(words_of(name))
        for entry in site_glossary().entries
        for wording in entry.wordings.values()
        for name in (wording.term, *wording.aliases)
    }
    asked = (case.query for case in cases if case.kind == "question")
    assert [query for query in asked if tuple(words_of(query)) in names] == []


@pytest.mark.parametrize(
    "path", [*TUNING_SETS, BLIND, *LATER_BLIND_SETS], ids=lambda path: path.stem
)
def test_no_scored_query_is_one_of_the_searchs_own_ways_of_asking(path):
    assert is_in_the_content("What are the parts of a turn?")
    assert [case.query for case in read_cases(path) if is_in_the_content(case.query)] == []


def test_the_evaluation_queries_meet_the_target():
    # The blind set is no gate, since a gate gets tuned on.
    cases = read_cases(QUERY_DIR / "first.tsv")
    assert share_right(search, cases, within=1) >= 0.90
    assert share_right(search, cases, within=3) >= 0.97
    assert share_right(search, read_cases(QUERY_DIR / "beginners.tsv"), within=1) >= 0.85


@pytest.mark.parametrize(
    ("query", "slug"),
    [
        (
            "Kann ich mit einer Kreatur angreifen, die ich gerade gespielt habe?",
            "summoning-sickness",
        ),
        ("quantas cartas tem um deck?", "deck-size"),
        ("my hand has no lands what do I do", "mulligan"),
        ("como eu pago uma mágica?", "mana-cost"),
        ("Ziel des Spiels", "winning-the-game"),
        ("Vorbereitung", "starting-the-game"),
        ("texto da carta tem precedência", "golden-rule"),
        ("goad", "goad"),
    ],
)
def test_basics_outrank_niche_keywords(query, slug):
    assert search(query)[0] is site_glossary().get("magic", slug)


def test_every_ask_belongs_to_an_entry():
    assert [key for key in entry_asks(LANGUAGES) if not site_glossary().get(*key)] == []


fragments = st.sampled_from(["tap", "dm", "CR", "702.19", "+1/+1", "ge", "ß", "can't", " ", "-"])


@given(st.lists(fragments | st.text(st.characters(), max_size=5), max_size=8).map("".join))
def test_any_text_gives_a_short_list_of_distinct_entries_of_the_game(text):
    found = search(text, "duel-masters")
    assert len(set(found)) == len(found) <= MAX_HITS
    assert {entry.game for entry in found} <= {"duel-masters"}

import pytest

from rules.languages.files import languages_with
from rules.reference.content import site_glossary
from rules.reference.lookup import glossary_index, site_query
from rules.search.calls import listed_calls
from rules.search.cues import listed_cues
from tests.harness.queries import (
    BLIND,
    CALL_SETS,
    LATER_BLIND_SETS,
    file_to_score,
    is_in_the_content,
    read_calls,
)


def matches(text):
    query = site_query(text, "en")
    return glossary_index(query.language).search(query)


@pytest.mark.parametrize(
    ("query", "slug"),
    [
        ("what does 2/3 mean", "power"),
        ("{T}", "tap"),
        ("what does +3/+0 mean", "power-toughness-change"),
        ("aquela setinha curvada na carta", "tap"),
        ("Symbole oben rechts", "mana-cost"),
        ("como faço para atacar", "attack"),
        ("wer darf anfangen", "starting-the-game"),
    ],
)
def test_a_beginners_question_is_known_by_its_family(query, slug):
    assert matches(query).entries[0] is site_glossary().get("magic", slug)


@pytest.mark.parametrize(
    ("query", "slug"),
    [
        ("Player made two land drops this turn", "game-rule-violation"),
        ("jogador comprou carta a mais de propósito", "cheating"),
        ("Spieler hat in Spiel 1 noch Sideboardkarten im Deck", "deck-problem"),
        ("8 cards in opener", "mulligan-procedure-error"),
        ("two guys put 20 bucks on the feature match", "bribery-and-wagering"),
        ("il a frappé son adversaire", "aggressive-behaviour"),
        ("対戦相手がまだ来ません", "tardiness"),
    ],
)
def test_a_call_finds_its_infraction(query, slug):
    found = matches(query)
    assert (found.entries[0].slug, found.is_call) == (slug, True)


@pytest.mark.parametrize(
    ("query", "section"),
    [
        ("can he rearrange his yard in legacy", "MTR 3.15"),
        ("wie lange zeit für deckbau im sealed", "MTR B"),
    ],
)
def test_a_call_that_no_entry_settles_finds_its_section(query, section):
    assert str(matches(query).section) == section


@pytest.mark.parametrize("path", [BLIND, *LATER_BLIND_SETS], ids=lambda path: path.stem)
def test_the_misses_of_a_blind_set_are_not_listed(path):
    assert file_to_score(["--file", str(path)]) == path
    with pytest.raises(SystemExit, match="blind set"):
        file_to_score(["--file", str(path), "--misses"])


def test_a_players_question_about_the_game_is_no_call():
    assert not matches("where do my creatures go when they die").is_call


def test_the_sides_of_a_comparison_may_share_a_word():
    found = matches("difference between activated and triggered abilities")
    assert found.is_comparison
    assert [entry.slug for entry in found.entries[:2]] == ["activated-ability", "triggered-ability"]


@pytest.mark.parametrize("language", languages_with("cues.toml"))
def test_every_cue_and_call_has_a_known_key(language):
    assert listed_cues(language).keys() <= listed_cues("en").keys()
    assert listed_calls(language).keys() <= listed_calls("en").keys()


def test_no_scored_call_is_one_of_the_searchs_own():
    calls = [call.query for path in CALL_SETS for call in read_calls(path)]
    assert [query for query in calls if is_in_the_content(query)] == []

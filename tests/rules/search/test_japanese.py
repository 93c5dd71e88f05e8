"""Text without spaces, in mixed scripts and widths, and the habits of the Romance languages."""

import pytest
from django.utils import translation

from foundation.punctuation import separator
from rules.languages.words import words_of
from rules.search import cues
from rules.search.highlighting import highlight
from rules.search.query import read_query
from rules.search.sentences import sentences

ALL = ("en", "pt", "de", "es", "fr", "it", "ja")


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("トランプル", "ﾄﾗﾝﾌﾟﾙ"),
        ("トランプル", "とらんぷる"),
        ("マナ・コスト", "マナコスト"),
        ("＋１／＋１カウンター", "+1/+1 カウンター"),
        ("¿Qué es l’œil?", "que es l'oeil"),
        ("dell’abilità", "dell abilita"),
    ],
)
def test_two_ways_of_typing_give_the_same_words(one, other):
    assert words_of(one) == words_of(other)


def test_a_french_word_is_no_english_negation():
    assert words_of("provocant") == ["provocant"]


def test_a_question_loses_its_particles_and_its_words_of_asking():
    query = read_query("デュエマのブロッカーって何ですか？", "en", ALL)
    assert (query.language, query.game, query.keywords) == ("ja", "duel-masters", ("ブロッカー",))


@pytest.mark.parametrize("typed", ["７０２．１９", "ルール702.19", "702.19とは"])
def test_a_rule_number_is_read_at_any_width(typed):
    assert str(read_query(typed, "ja", ALL).citation) == "CR 702.19"


def test_one_shared_word_does_not_take_a_query_from_its_page():
    assert read_query("criatura no bloqueada", "es", ALL).language == "es"
    assert read_query("what is the stack", "es", ALL).language == "en"


def test_a_word_is_marked_inside_a_sentence():
    assert highlight("その呪文を唱える。", "ja", {("ja", "呪文")}).runs == (
        "その",
        "呪文",
        "を唱える。",
    )


def test_sentences_end_at_a_japanese_full_stop():
    assert sentences("引く。「捨てる。」と言う。") == ["引く。", "「捨てる。」と言う。"]


def test_a_cue_is_found_however_the_query_is_cut(monkeypatch):
    listed = {"forgot": "誘発_忘れ", "table": "#番卓", "start": "^相手", "unused": "土地"}
    monkeypatch.setattr(cues, "listed_cues", lambda language: listed)
    words = words_of("１２番卓で相手が誘発を忘れた")
    found = cues._UnspacedFinder("ja").find(words)
    spelt = {cue.name: "".join(words[cue.start : cue.end]) for cue in found}
    assert spelt == {"forgot": "誘発ヲ忘レ", "table": "12番卓"}


def test_a_list_is_joined_in_the_way_of_the_language():
    marks = []
    for language in "en", "fr", "ja":
        with translation.override(language):
            marks.append(separator(", ") + separator("; "))
    assert marks == [", ; ", ", \u202f; ", "、／"]


def test_a_name_in_hiragana_is_one_word():
    assert words_of("せっしって何")[0] == "セッシ"


def test_an_ending_is_not_taken_for_a_short_loanword():
    assert "ナイト" not in words_of("捨てないとだめ")

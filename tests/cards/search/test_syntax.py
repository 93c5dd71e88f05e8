from datetime import date

import pytest
from django.utils import translation
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import msgpack

from cards.checking import Checker
from cards.legality.house_rules import HouseRules
from cards.legality.pool.card import Game
from cards.models import AnnouncedBan, CardRow, Edition
from cards.search import stored
from cards.search.language.keywords import KEYWORDS
from cards.search.language.tree import Fault, QueryError
from cards.search.query import find_cards
from cards.search.wording import error_message, in_words
from tests.cards.search.pool import POOL
from tests.cards.search.predicates import TERMS, combinations, expected

VARN = "Varn, Ember Tyrant"


@pytest.fixture(autouse=True)
def cards(install_cards):
    install_cards(POOL)


def names(text, **scope):
    return [card.name for card in find_cards(text, **scope)[:]]


def test_each_keyword_finds_what_its_plain_predicate_does():
    for term, holds in TERMS.items():
        wanted = expected(POOL, holds)
        assert 0 < len(wanted) < len(POOL), term
        assert sorted(names(term)) == wanted, term


def test_any_combination_finds_what_its_plain_predicate_does():
    @settings(max_examples=200)
    @given(combinations)
    def check(combination):
        text, holds = combination
        assert sorted(names(text)) == expected(POOL, holds)

    check()


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("s:lea r:mythic", []),
        ("s:m21 r:mythic", ["Ember", VARN]),
        ("t:bear or t:dragon c:r mv=5", ["Moss Bear", VARN]),
        ("is:commander", [VARN]),
        ("is:partner", [VARN]),
        ("is:gamechanger", [VARN]),
        ("is:companion", ["Tagalong"]),
        ("kw:cycling", ["Echo"]),
        ("kw:ward", ["Pebble"]),
        ("kw:blocker cost=2", ["Dawn Guard"]),
        ("banned:modern", ["Mist"]),
        ("restricted:vintage f:vintage", ["Mist"]),
        ("-f:modern c<=wubrg", ["Mist", "Pebble"]),
        ("o:“draw a card”", ["Fire // Ice"]),
        ("o:'draw a card'", ["Fire // Ice"]),
        ("-" * 401 + "c<=wubrg cost=2", ["Dawn Guard"]),
        ("ember c:r", ["Ember", VARN]),
        ("c:r t:creature order:cmc direction:desc", [VARN, "Moss Bear"]),
        ("c:u mv<=2 t:r order:toughness", ["Mist", "Echo"]),
        ("t:dragon order:power direction:desc", ["Blaze Wyrm", VARN]),
        ("(t:bear or t:dragon) c:r order:rarity direction:desc", [VARN, "Moss Bear"]),
        ("ember order:released direction:desc", [VARN, "Ember"]),
        (
            "mv=1 t:creature or t:bear or t:artifact order:color",
            ["Pup // Wolf", "Moss Bear", "Pebble"],
        ),
        ("ember order:name direction:desc", [VARN, "Ember"]),
        ("Circle of Protection: Red", ["Circle of Protection: Red"]),
        ("protection:re", ["Circle of Protection: Red"]),
        ("protection: red c:w", ["Circle of Protection: Red"]),
        ("fight OR flight", ["Fight or Flight"]),
        ("Fight or", ["Fight or Flight"]),
        ("flug:hoch", ["Flight"]),
        ('"Run, Hans!" (Again)', ['"Run, Hans!" (Again)']),
        ('"run, ha', ['"Run, Hans!" (Again)']),
        ("Fire // Ice", ["Fire // Ice"]),
        ("Fire - Ice", ["Fire // Ice"]),
    ],
)
def test_a_query_finds_these_cards_in_this_order(text, found):
    assert names(text) == found


@pytest.mark.parametrize(
    ("text", "fault", "part", "start"),
    [
        ("c:r usd<1", Fault.UNKNOWN_KEYWORD, "usd<1", 4),
        ("is:land", Fault.BAD_VALUE, "is:land", 0),
        ("m:ist", Fault.BAD_VALUE, "m:ist", 0),
        ("mv:nan", Fault.BAD_VALUE, "mv:nan", 0),
        ("x f:frontier", Fault.BAD_VALUE, "f:frontier", 2),
        ("x f:historic", Fault.LEGALITY_NOT_KNOWN, "f:historic", 2),
        ("t: goblin", Fault.NO_VALUE, "t:", 0),
        ("t>goblin", Fault.BAD_COMPARISON, "t>goblin", 0),
        ("mv >= 3", Fault.STRAY_COMPARISON, ">=", 3),
        ("o:/draw/", Fault.REGULAR_EXPRESSION, "o:/draw/", 0),
        ('o:"draw a', Fault.OPEN_QUOTE, '"draw a', 2),
        ("c:r (a (b)", Fault.OPEN_BRACKET, "(", 4),
        ("c:r)", Fault.MISPLACED, ")", 3),
        ("c:r or or c:g", Fault.MISPLACED, "or", 7),
        ("c:r or", Fault.ENDS_EARLY, "or", 4),
        ("-order:cmc", Fault.MISPLACED_ORDER, "order:cmc", 1),
        ("c:r or order:cmc", Fault.MISPLACED_ORDER, "order:cmc", 7),
        ("order:cmc order:name", Fault.MISPLACED_ORDER, "order:name", 10),
        ("(" * 11 + "a" + ")" * 11, Fault.TOO_DEEP, "(", 10),
        ("c:r " * 41, Fault.TOO_MANY_TERMS, "c:r", 160),
        ("a" * 501, Fault.TOO_LONG, "a", 500),
    ],
)
def test_a_broken_query_is_refused_with_its_place(text, fault, part, start):
    with pytest.raises(QueryError) as refusal:
        find_cards(text)
    assert (refusal.value.fault, refusal.value.place) == (fault, (part, start))
    assert error_message(refusal.value).startswith(f"“{part}”, at character {start + 1}: ")


def test_any_text_is_either_searched_for_or_refused_at_a_place_in_it():
    signs = [*":=<>!-()\"'“~/{}*\\% ", " ", " or ", " and ", "!=", "1", "2.5", "even", "rg", "\0"]
    piece = (
        st.sampled_from([*signs, *KEYWORDS]) | st.sampled_from(list(TERMS)) | st.text(max_size=3)
    )

    @settings(max_examples=600)
    @given(st.lists(piece, max_size=12).map("".join))
    def check(text):
        try:
            in_words(find_cards(text).query)
        except QueryError as error:
            refusals.append(error_message(error))
            starts.append(0 <= error.place.start < len(text))

    refusals, starts = [], []
    check()
    assert len(refusals) > 50
    assert all(starts)


def test_game_changers_are_not_guessed_where_the_data_marks_none(install_cards):
    install_cards(POOL[:1])
    with pytest.raises(QueryError) as refusal:
        find_cards("not:gamechanger")
    assert refusal.value.fault is Fault.GAME_CHANGERS_NOT_KNOWN


def test_a_query_is_put_into_words_in_the_readers_language():
    query = find_cards("c:g (mv<=2 or -t:elf) order:cmc").query
    assert in_words(query) == (
        "Searched for: colours are at least Green and (mana value is at most 2 or "
        "not (type contains “elf”)). Sorted by mana value, ascending."
    )
    with translation.override("de"):
        assert "höchstens 2" in in_words(query)


def test_a_search_keeps_to_a_format_on_a_day():
    AnnouncedBan.objects.create(
        card="Ember", format="modern", status="banned", effective=date(2026, 6, 1)
    )
    assert names("ember", rules=Checker().rules("modern", date(2026, 5, 31))) == ["Ember", VARN]
    assert names("ember", rules=Checker().rules("modern", date(2026, 6, 1))) == [VARN]


@pytest.mark.parametrize(
    ("house", "found"),
    [
        (HouseRules(banned=frozenset({"Moss Bear"})), ["Tagalong"]),
        (HouseRules(allowed=frozenset({"Mist"})), ["Mist", "Moss Bear", "Tagalong"]),
        (HouseRules(rarities=frozenset({"common"})), ["Moss Bear"]),
    ],
)
def test_a_search_keeps_to_house_rules(house, found):
    assert names("t:creature mv=2", rules=Checker().rules("modern", house=house)) == found


def test_a_search_keeps_to_a_commanders_colours():
    assert names("mv=2 t:creature", identity=("U",)) == ["Mist", "Tagalong"]
    assert names("mv=2 t:creature", identity=(), game=Game.MAGIC) == ["Tagalong"]


def test_cards_that_an_earlier_release_stored_are_searched_without_an_import():
    for row in CardRow.objects.all():
        fields = msgpack.decode(row.record)
        fields[1] = [face[:7] for face in fields[1]]
        CardRow.objects.filter(id=row.id).update(record=msgpack.encode(fields), printed=b"")
    assert names("kw:flying c:r pow>tou s:m21 f:modern") == [VARN]


def test_an_import_during_the_first_search_leaves_no_partial_index(install_cards, monkeypatch):
    def import_then_build(*arguments):
        monkeypatch.undo()
        install_cards(POOL[:1])
        return stored.CardIndex(*arguments)

    monkeypatch.setattr(stored, "CardIndex", import_then_build)
    assert names("c<=wubrg") == ["Ember"]
    assert Edition.objects.count() == 2

from datetime import date

import pytest
from msgspec.structs import replace

from cards.decks import storing
from cards.decks.today import deck_today, differences
from cards.models import AnnouncedBan, Deck, DeckRevision
from tests.cards.decks.cast import BOLT, BURN, KNIGHT, MOUNTAIN, POOL


def ban(name):
    AnnouncedBan.objects.create(format="modern", card=name, effective=date(2026, 5, 9))


def news(deck):
    today = deck_today(deck)
    return today.report.verdict, [(p.code, *p.cards) for p in today.new_problems]


def test_a_deck_that_nothing_has_touched_has_no_news(deck):
    assert news(deck) == ("legal", [])


def test_my_decks_says_which_ban_broke_a_deck_even_after_a_rename(deck, mine):
    ban("Ember Bolt")
    storing.save_deck(deck, name="Renamed")
    assert news(deck) == ("illegal", [("banned", "Ember Bolt")])
    (change,) = mine.get(f"/api/v1/decks/{deck.pk}/").json()["changes"]
    assert "Ember Bolt" in change
    assert change in mine.get("/decks/").text
    assert "The verdict has changed" in mine.get(deck.get_absolute_url()).text


def test_a_fault_that_was_saved_with_the_list_is_no_news(pool, owner):
    deck = storing.create_deck(owner, "Small", "modern", "5 Dawn Knight\n4 Ember Bolt")
    ban("Ember Bolt")
    assert news(deck) == ("illegal", [("banned", "Ember Bolt")])


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ([MOUNTAIN, KNIGHT], ("unverified", [("unknown_card", "Ember Bolt")])),
        (
            [MOUNTAIN, replace(BOLT, name="Cinder Dart", faces=KNIGHT.faces)],
            ("unverified", [("unknown_card", "Ember Bolt")]),
        ),
        ([MOUNTAIN, replace(BOLT, legalities={})], ("illegal", [("not_in_format", "Ember Bolt")])),
    ],
    ids=["lacks", "renames", "rotates"],
)
def test_an_import_changes_the_verdict_but_no_stored_deck(deck, install_cards, cards, expected):
    before = Deck.objects.values().get(), DeckRevision.objects.values().get()
    install_cards(cards)
    assert news(deck) == expected
    assert (Deck.objects.values().get(), DeckRevision.objects.values().get()) == before


def test_a_name_learnt_between_two_saves_is_no_difference(install_cards, owner):
    install_cards([MOUNTAIN])
    deck = storing.create_deck(owner, "Burn", "modern", BURN.lower())
    install_cards(POOL)
    new = storing.save_deck(deck, decklist=BURN.replace("56", "57"))
    (only,) = differences(deck.revisions.get(number=1), new)
    assert (only.name, only.before, only.after) == ("Mountain", 56, 57)


def test_a_stored_text_that_is_no_longer_readable_still_opens_as_unverified(deck, mine):
    Deck.objects.update(decklist="")
    assert mine.get(f"/decks/{deck.pk}/").context["today"].report.verdict == "unverified"


@pytest.mark.parametrize("path", ["copy/", "revisions/1/restore/"])
def test_a_text_that_is_no_longer_readable_is_not_saved_again(deck, mine, path):
    Deck.objects.update(decklist="")
    DeckRevision.objects.update(decklist=" ")
    assert "The list is empty" in mine.post(f"/decks/{deck.pk}/{path}", follow=True).text
    assert DeckRevision.objects.count() == 1

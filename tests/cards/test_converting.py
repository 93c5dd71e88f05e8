"""A converted deck reads back the same, or its owner is warned first."""

import pytest
from django.urls import reverse

from cards.checking import check_list
from cards.decklists.writers import WRITERS
from cards.decks.storing import create_deck
from tests.cards.legality.world import MAGIC, card, zones

LUTRI = "Companion\n1 Lutri, the Spellchaser\n"
COMMANDER = "Commander\n1 Ann\n1 Bob\nDeck\n1 Scholar\n97 Plains\n"
DECKS = {
    "commander": ("commander", COMMANDER),
    "one commander": (
        "commander",
        "Commander\n1 Ann\nDeck\n1 Encore\n98 Plains\nSideboard\n2 Lion",
    ),
    "with a sideboard": ("commander", f"{COMMANDER}Sideboard\n1 Lion\n2 Shock"),
    "with everything": ("commander", f"{LUTRI}{COMMANDER}Sideboard\n1 Lion"),
    "companion": ("modern", f"{LUTRI}Deck\n60 Island\nSideboard\n1 Fire // Ice"),
}


@pytest.fixture(autouse=True)
def pool(install_cards):
    install_cards([*MAGIC, card("Numbered", mtgo_id=77)])


def convert(client, text, key, query="?warn=1"):
    return client.post(f"/convert/{query}", {"decklist": text, "format": "modern", "as": key})


@pytest.mark.parametrize("key", WRITERS)
@pytest.mark.parametrize("deck", DECKS)
def test_under_the_default_format_a_deck_reads_back_the_same_or_was_warned_about(client, deck, key):
    deck_format, text = DECKS[deck]
    warned = "Download anyway" in convert(client, text, key).text
    before = zones(check_list(text, deck_format))
    after = zones(check_list(convert(client, text, key, "").text, deck_format))
    assert warned or after == before
    assert after.get("commander") == before.get("commander")
    assert not warned or key in ("mtgo", "dek", "cockatrice", "forge")


def test_a_short_list_keeps_its_commander_too(client):
    assert convert(client, "Commander\n1 Ann\nDeck\n5 Plains", "text").text.startswith("Commander")


def test_a_dek_has_magic_onlines_numbers_or_offers_the_text_file(client):
    assert 'CatID="77"' in convert(client, "4 Numbered", "dek").text
    page = convert(client, "4 Numbered\n4 Shock", "dek").text
    assert "no number for: Shock." in page
    assert "Take the text file instead" in page


def test_what_is_outside_the_deck_is_named_before_a_download(client, owner):
    deck = create_deck(owner, "Burn", "modern", "4 Shock\n1 Goblin\nMaybeboard\n2 Jolt")
    client.force_login(owner)
    page = client.get(reverse("cards:deck_export", args=[deck.pk, "arena"]), {"warn": 1})
    assert "left out: Goblin; 2 Jolt." in page.text


def test_cockatrice_names_a_prepare_card_by_both_parts(client):
    assert 'name="Scholar // Lightning Bolt"' in convert(client, "4 Scholar", "cockatrice").text

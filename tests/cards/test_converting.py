"""A converted deck reads back the same, or its owner is warned first."""

import re

import pytest
from django.urls import reverse

from cards.checking import check_list
from cards.decklists.writers import WRITERS
from cards.decks.storing import create_deck
from tcgsite.accounts.tokens import issue_token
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


def convert(client, text, key, query=""):
    return client.post(f"/convert/{query}", {"decklist": text, "format": "modern", "as": key})


def consent(response):
    """Return the query that "Download anyway" sends, or "" if there was no warning."""
    return "".join(re.findall(r"\?accept=\w+", response.text))


@pytest.mark.parametrize("key", WRITERS)
@pytest.mark.parametrize("deck", DECKS)
def test_under_the_default_format_a_deck_reads_back_the_same_or_was_warned_about(client, deck, key):
    deck_format, text = DECKS[deck]
    warned = consent(convert(client, text, key))
    before = zones(check_list(text, deck_format))
    after = zones(check_list(convert(client, text, key, warned).text, deck_format))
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
    page = client.get(reverse("cards:deck_export", args=[deck.pk, "arena"]))
    assert "left out: Goblin; 2 Jolt." in page.text


def test_cockatrice_names_a_prepare_card_by_both_parts(client):
    assert 'name="Scholar // Lightning Bolt"' in convert(client, "4 Scholar", "cockatrice").text


@pytest.mark.parametrize(
    "text", ["98 Plains\n\n1 Ann", "1 Ann\n\n98 Plains", "98 Plains\nSB: 1 Ann"]
)
def test_a_commander_list_that_is_one_card_short_keeps_its_commander(client, text):
    assert convert(client, text, "arena").text == "Commander\n1 Ann\n\nDeck\n98 Plains\n"
    assert "has no command zone" in convert(client, text, "cockatrice").text


def test_a_sideboard_that_may_be_a_commander_is_announced(client):
    assert "go in the sideboard: Ann." in convert(client, "58 Plains\n\n1 Ann", "arena").text


def test_download_anyway_accepts_only_what_was_announced(client):
    text = "60 Island\nMaybeboard\n2 Jolt"
    accepted = consent(convert(client, text, "text"))
    assert convert(client, text, "text", accepted).text == "Deck\n60 Island\n"
    assert "2 Jolt; 1 Lion." in convert(client, f"{text}\n1 Lion", "text", accepted).text


def test_the_text_file_that_replaces_a_dek_has_its_own_warning(client, owner):
    deck = create_deck(owner, "Pair", "commander", f"{COMMANDER}Sideboard\n1 Lion")
    client.force_login(owner)
    page = client.get(reverse("cards:deck_export", args=[deck.pk, "dek"])).text
    link = re.search(r'href="([^"]+)">Take the text file', page)[1]
    warning = client.get(link)
    assert "has no command zone" in warning.text
    assert client.get(link + consent(warning))["Content-Disposition"].startswith("attachment")


def test_the_api_names_the_losses_beforehand_and_with_the_file(client, owner):
    deck = create_deck(owner, "Burn", "modern", "4 Shock\n// 2 Jolt")
    client.defaults["HTTP_AUTHORIZATION"] = f"Bearer {issue_token(owner, 'tests')}"
    url = f"/api/v1/decks/{deck.pk}/export/text/"
    [loss] = client.get(f"{url}?preview").json()["losses"]
    assert (loss["code"], loss["message"].endswith("left out: Jolt.")) == ("lines", True)
    assert client.get(url)["Deckwarden-Losses"] == "lines"

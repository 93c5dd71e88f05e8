from datetime import date

import pytest
from django.core.management import CommandError, call_command

from cards.checking import Checker, check_list
from cards.decks.examples import example_text
from cards.models import AnnouncedBan, HallOfFameEntry
from tests.cards.legality.world import MAGIC

ADD = "/admin/cards/announcedban/add/"
BAN = {"format": "modern", "status": "banned", "effective": "2026-10-01"}
DECK = "4 Lightning Bolt\n56 Mountain"


def test_an_announced_ban_takes_effect_on_its_day_with_no_restart(admin_client):
    data_version = Checker().data_version
    assert admin_client.post(ADD, BAN | {"card": "raio"}).status_code == 302
    assert Checker().data_version != data_version
    assert check_list(DECK, "modern", date(2026, 9, 30)).verdict == "legal"
    assert check_list(DECK, "modern", date(2026, 10, 1)).verdict == "illegal"
    AnnouncedBan.objects.all().delete()
    assert check_list(DECK, "modern", date(2026, 10, 1)).verdict == "legal"


@pytest.mark.parametrize(
    ("status", "deck", "warned"),
    [
        ("banned", DECK, True),
        ("restricted", DECK, True),
        ("restricted", "1 Lightning Bolt\n59 Mountain", False),
        ("banned", "60 Mountain", False),
        ("legal", DECK, False),
    ],
)
def test_a_list_that_an_announced_ban_will_hit_is_warned(admin_client, status, deck, warned):
    admin_client.post(ADD, BAN | {"card": "Lightning Bolt", "status": status})
    report = check_list(deck, "modern", date(2026, 5, 10))
    notes = [("ban_announced", {"since": "2026-10-01"})] if warned else []
    assert (report.verdict, [(p.code, p.facts) for p in report.problems]) == ("legal", notes)


def test_a_misspelt_card_is_refused_with_a_suggestion(admin_client):
    response = admin_client.post(ADD, BAN | {"card": "Lightnig Bolt"})
    assert "Did you mean: Lightning Bolt" in response.text
    assert not AnnouncedBan.objects.exists()


def test_the_operators_hall_of_fame_is_checked(db):
    text = example_text("duel-masters")
    assert check_list(text, "duel-masters-ocg").verdict == "unverified"
    HallOfFameEntry.objects.create(card="Natural Snare")
    assert [p.code for p in check_list(text, "duel-masters-ocg").problems] == ["restricted"]


@pytest.mark.parametrize("field", ["card", "together_with"])
def test_a_misspelt_hall_of_fame_entry_is_refused_unless_the_card_is_new(admin_client, field):
    url = "/admin/cards/halloffameentry/add/"
    entry = {"card": "Aqua Hulcus", "limit": 1} | {field: "Natural Snaer"}
    assert "Did you mean: Natural Snare" in admin_client.post(url, entry).text
    assert not HallOfFameEntry.objects.exists()
    assert admin_client.post(url, entry | {"not_in_data": "on"}).status_code == 302


def test_check_bans_names_the_cards_that_the_data_lacks(install_cards):
    install_cards(MAGIC)
    with pytest.raises(CommandError, match=r"no card is named .*Black Lotus"):
        call_command("check_bans")

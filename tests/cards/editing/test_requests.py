"""What the editor asks the site: changes with their verdict, and cards to add."""

import html
import json
import re

import pytest
from django.urls import reverse

from cards.decklists.decoding import to_text
from tests.cards.legality.world import printed
from tests.tournaments.conftest import CARDS, DAY, card

MORE = {"do": "count", "name": "Ember Bolt", "zone": "main", "step": 1}
LEGAL = {"modern": "legal", "commander": "legal"}
EMBERS = [
    card("Dying Ember", "{R}", "Instant", 1, legalities=LEGAL),
    card("Ember Queen", "{R}", "Legendary Creature — Elf", 1, legalities=LEGAL),
    card("Ember Tide", "{U}", "Instant", 1, legalities=LEGAL),
    card("Ember Tyrant", "{R}", "Instant", 1, legalities={"modern": "banned"}),
]


@pytest.fixture(autouse=True)
def cards(install_cards):
    install_cards(CARDS + EMBERS)


@pytest.fixture
def ask(client):
    def ask(route, *changes, **fields):
        sent = {"format": "modern", "date": DAY, "cards": "on", "fix": json.dumps(changes)}
        return client.post(reverse(f"cards:{route}"), sent | fields).json()

    return ask


def test_each_change_is_a_step_and_the_verdict_is_the_last_ones(ask):
    answer = ask("live_check", MORE, MORE, decklist="2 Glutblitz\n56 Mountain")
    assert [text for text, _pool in answer["steps"]] == [
        "3 Glutblitz\n56 Mountain",
        "4 Glutblitz\n56 Mountain",
    ]
    assert 'data-verdict="legal"' in answer["result"]
    assert answer["cards"]["counts"]["main"] == {"Ember Bolt": 4, "Mountain": 56}
    assert answer["cards"]["curve"] == [0, 4, 0, 0, 0, 0, 0, 0]


def test_an_emptied_list_is_no_error(ask):
    answer = ask("live_check", MORE | {"step": -1}, decklist="Deck\n1 Ember Bolt")
    assert (answer["status"].strip(), answer["cards"]["groups"]) == ("", [])


@pytest.mark.parametrize(
    ("changes", "text"),
    [([MORE], "%PDF-1.7"), ([MORE] * 11, ""), ([MORE | {"zone": "attic"}], ""), ([{}], "")],
)
def test_changes_that_cannot_be_tried_get_a_reason_and_no_text(ask, changes, text):
    answer = ask("live_check", *changes, decklist=text)
    assert ("errorlist" in answer["status"], "steps" in answer) == (True, False)


def test_without_scripts_a_file_is_converted_only_after_a_second_press(client):
    def press(text, page):
        fix = html.unescape(re.search(r'name="fix" value="(.*?)"', page)[1])
        return client.post("/", {"format": "modern", "decklist": text, "fix": fix}).text

    text = '[{"name": "Ember Tyrant", "count": 1}, {"name": "Mountain", "count": 60}]'
    asked = press(text, client.post("/", {"format": "modern", "decklist": text}).text)
    assert "Convert it to plain text?" in asked
    assert "Deck\n60 Mountain\n</textarea>" in press(text, asked)


@pytest.mark.parametrize(
    ("fields", "names"),
    [
        ({}, "Bolt Queen Tide Dying"),
        ({"house_bans": "Ember Tide"}, "Bolt Queen Dying"),
        ({"everything": "on"}, "Bolt Queen Tide Tyrant Dying"),
        ({"format": "commander", "decklist": "Commander\n1 Ember Queen"}, "Queen Dying"),
        ({"format": "commander", "zone": "commander"}, "Queen"),
        ({"format": "limited", "pool": "1 Ember Tide"}, "Tide"),
        ({"q": "t:instant mv=1 id:u"}, "Tide"),
    ],
)
def test_the_search_offers_what_the_deck_may_play(ask, fields, names):
    rows = ask("offer_cards", **{"q": "ember", "zone": "main"} | fields)["rows"]
    assert [row["name"].replace("Ember", "").strip() for row in rows] == names.split()


def test_the_very_name_comes_first_and_then_the_most_printed_card(ask, install_cards):
    printings = (printed("2020-01-01"), printed("2021-01-01"))
    others = [card(name, "{R}", "Instant", 1) for name in ("Bolt Hound", "Bolt", "Arcbolt")]
    install_cards([*others, card("Ember Bolt", "{R}", "Instant", 1, printings=printings)])
    rows = ask("offer_cards", q="bolt", zone="main")["rows"]
    assert [row["name"] for row in rows] == ["Bolt", "Ember Bolt", "Bolt Hound", "Arcbolt"]


def test_a_count_may_stand_before_the_search(ask):
    answer = ask("offer_cards", q="20x mountain", zone="main")
    assert (answer["step"], [row["name"] for row in answer["rows"]]) == (20, ["Mountain"])


@pytest.mark.parametrize("fields", [{"q": "(t:elf"}, {"q": "x" * 9_000}, {"zone": "attic"}])
def test_a_search_that_cannot_run_says_why(ask, fields):
    answer = ask("offer_cards", **{"q": "ember", "zone": "main"} | fields)
    assert (answer["rows"], bool(answer["note"])) == ([], True)


def test_a_sheet_from_the_validator_keeps_the_pool(client):
    sent = {"format": "limited", "decklist": "40 Mountain", "pool": "2 River Sage"}
    assert "2 River Sage</textarea>" in client.post(reverse("cards:sheet"), sent).text
    sheet = client.post(reverse("cards:sheet"), sent | {"download": ""})
    assert "2 River Sage" in to_text(sheet.content)

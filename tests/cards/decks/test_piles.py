import re

import pytest
from django.utils.html import strip_tags

from cards.decks.storing import create_deck
from cards.legality.pool.card import Card, Face
from tests.cards.decks.cast import POOL

LIST = "5 Red One\n4 Gold Two\n1 Iron Colossus\n50 Mountain\n2 Nonesuch\n\nSideboard\n1 Gold Two"


def spell(name, cost, value, colours):
    face, legal = Face(name, cost, "Instant", "Scry 1."), {"modern": "legal"}
    return Card(name, (face,), mana_value=value, colours=tuple(colours), legalities=legal)


@pytest.fixture
def table(client, owner, install_cards):
    install_cards([*POOL, spell("Red One", "{R}", 1, "R"), spell("Gold Two", "{R}{W}", 2, "WR")])
    client.force_login(owner)
    address = create_deck(owner, "Deck", "modern", LIST).get_absolute_url()
    return lambda view: re.search(
        r'id="cards".*?</section>', client.get(address, {"view": view}).text, re.DOTALL
    )[0]


@pytest.mark.parametrize(
    ("view", "piles"),
    [
        ("type", ["Creatures 1", "Instants 9"]),
        ("text", ["Creatures 1", "Instants 9"]),
        ("no such view", ["Creatures 1", "Instants 9"]),
        ("cost", ["Cost 1 5", "Cost 2 4", "Cost 7+ 1"]),
        ("colour", ["Red 5", "Multicoloured 4", "Colourless 1"]),
    ],
)
def test_every_view_has_every_card_and_the_sideboard_apart(table, view, piles):
    headings = [strip_tags(each) for each in re.findall("<h3>(.*?)</h3>", table(view))]
    assert headings == [*piles, "Lands 50", "Unknown cards 2", "Sideboard 1"]


def test_a_problem_is_marked_on_its_card(table):
    marked = re.findall(r'<li class="has-fault">(.*?)</li>', table("cost"), re.DOTALL)
    messages = [re.search("</span> (.*?)</p>", each.split("pile-fault ")[1])[1] for each in marked]
    assert [message[:20] for message in messages] == [
        "5 copies of Red One.",
        "5 copies of Gold Two",
        "No card is named “No",
        "5 copies of Gold Two",
    ]

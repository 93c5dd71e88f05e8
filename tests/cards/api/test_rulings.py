import pytest
from pytest_django.asserts import assertContains

from cards.importing import import_files
from tests.cards.scryfall_objects import bulk_file, json_lines, ruling
from tests.tournaments.conftest import card as plain_card


@pytest.fixture(autouse=True)
def cards(db, tmp_path):
    (tmp_path / "cards").write_bytes(bulk_file("Ember Tyrant", "Ash Imp"))
    (tmp_path / "rulings").write_bytes(json_lines(ruling("Pay {R} <first>.")))
    import_files([tmp_path / "cards", tmp_path / "rulings"])


def test_a_cards_rulings_are_listed(client):
    assert client.get("/api/v1/rulings/?card=ember+tyrant").json() == {
        "count": 1,
        "next": None,
        "previous": None,
        "results": [
            {"published_at": "2020-01-24", "source": "wotc", "comment": "Pay {R} <first>."}
        ],
    }


@pytest.mark.parametrize(("query", "status"), [("", 400), ("card=%00", 400), ("card=Nobody", 404)])
def test_a_bad_name_is_refused(client, query, status):
    assert client.get(f"/api/v1/rulings/?{query}").status_code == status


def test_a_cards_page_shows_its_rulings(client):
    assertContains(client.get("/cards/magic/Ember Tyrant"), "</span> &lt;first&gt;.")
    assertContains(client.get("/cards/magic/Ash Imp"), "This card has no rulings.")


def test_cards_stored_without_ids_are_said_to_need_importing_again(client, install_cards):
    install_cards([plain_card("Ash Imp", "{R}", "Creature", 1)])
    assertContains(client.get("/cards/magic/Ash Imp"), "need importing again")
    assert "need importing again" in client.get("/api/v1/rulings/?card=Ash+Imp").json()["notice"]

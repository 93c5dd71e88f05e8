from datetime import timedelta

import pytest
from django.contrib.auth import get_user
from django.utils import timezone

from cards.decks import storing
from cards.models import Deck, DeckRevision
from tcgsite.accounts.models import ApiToken, User
from tcgsite.accounts.tokens import issue_token
from tests.cards.decks.cast import BURN, KNIGHTS, POOL
from tournaments.models import Event, Registration
from tournaments.registrations.registering import Submission, register


def new_event(name, organiser):
    deadline = timezone.now() + timedelta(days=1)
    return Event.objects.create(
        name=name, format="modern", date=deadline.date(), deadline=deadline, organiser=organiser
    )


@pytest.fixture(autouse=True)
def two_lives(install_cards, client, owner, rival):
    """Each has a deck and an event, and plays in the other's. The owner is logged in."""
    install_cards(POOL)
    storing.save_deck(storing.create_deck(owner, "Burn", "modern", BURN), decklist=KNIGHTS)
    storing.create_deck(rival, "Rival's deck", "modern", "61 Mountain")
    issue_token(owner, "script")
    new_event("Empty Cup", owner)
    register(new_event("Own Cup", owner), Submission("Rita", "", "62 Mountain"), user_id=rival.pk)
    register(new_event("Away Cup", rival), Submission("Olga", "", BURN), user_id=owner.pk)
    client.force_login(owner)


def test_the_download_holds_all_of_ones_own_data_and_nobody_elses(client, owner):
    response = client.get("/account/data/")
    data = response.json()
    assert data["account"]["email"] == "owner@example.org"
    assert [token["name"] for token in data["api_tokens"]] == ["script"]
    assert [[r["decklist"] for r in deck["revisions"]] for deck in data["decks"]] == [
        [KNIGHTS, BURN]
    ]
    assert {event["name"] for event in data["events"]} == {"Own Cup", "Empty Cup"}
    assert [each["event"]["name"] for each in data["registrations"]] == ["Away Cup"]
    others = ["Rita", "61 Mountain", "62 Mountain", owner.password, ApiToken.objects.get().digest]
    assert [text for text in others if text in response.text] == []


def test_a_visitor_gets_no_account_page(client):
    client.logout()
    for page in ("", "data/", "delete/", "email/", "password/"):
        assert client.get(f"/account/{page}").url.startswith("/account/login/")


def test_deleting_takes_the_password_and_first_says_what_will_stay(client):
    page = client.post("/account/delete/", {"old_password": "wrong"})
    assert [cup in page.text for cup in ("Own Cup", "Away Cup", "Empty Cup")] == [True, True, False]
    assert User.objects.count() == 2


def test_deleting_an_account_removes_its_decks_but_no_registration(client, rival):
    client.post("/account/delete/", {"old_password": "correct horse 1"})
    assert not get_user(client).is_authenticated
    assert (User.objects.get(), Deck.objects.get().owner) == (rival, rival)
    assert (DeckRevision.objects.count(), ApiToken.objects.count()) == (1, 0)
    assert set(Registration.objects.values_list("event__name", "user")) == {
        ("Own Cup", rival.pk),
        ("Away Cup", None),
    }
    assert set(Event.objects.values_list("name", "organiser")) == {
        ("Own Cup", None),
        ("Away Cup", rival.pk),
    }
    orphan = Event.objects.get(organiser=None)
    assert client.get(orphan.get_absolute_url()).status_code == 200
    assert client.get(f"{orphan.get_absolute_url()}desk/").status_code != 200

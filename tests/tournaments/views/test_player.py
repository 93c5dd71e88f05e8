import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import reverse
from django.utils.html import strip_tags

from cards.models import Deck
from foundation.requests.arrival import GRACE
from tests.tournaments.conftest import DAY, DEADLINE, ILLEGAL, LEGAL, OTHER, client_of
from tournaments.models import Event, Registration, Revision
from tournaments.registrations import interventions


@pytest.fixture
def path(event):
    return event.get_absolute_url()


@pytest.fixture
def new_form(client, path):
    def new_form(**fields):
        key = client.get(path).context["form"]["key"].value()
        return {"key": key, "player": "Ana Lima", "decklist": LEGAL} | fields

    return new_form


def test_a_double_tap_leads_to_the_same_receipt(client, path, new_form):
    form = new_form()
    assert client.post(path, form).url == client.post(path, form).url
    assert Revision.objects.count() == 1


def test_namesakes_with_the_same_list_are_two_players(client, path, new_form):
    assert client.post(path, new_form()).url != client.post(path, new_form()).url
    assert Registration.objects.active().count() == 2


def test_a_device_that_has_sent_a_list_is_warned_and_keeps_nothing_of_it(client, path, new_form):
    warning = "already been sent from this device"
    other = Event.objects.create(name="Other", format="modern", date=DAY, deadline=DEADLINE)
    assert warning not in client.get(path).text
    token = client.post(path, new_form()).url.split("/")[-2]

    page = client.get(path).text
    assert warning in page
    assert warning not in client.get(other.get_absolute_url()).text
    held = f"{page} {client.cookies} {dict(client.session)}"
    assert [secret for secret in (token, "Ana", "River Sage") if secret in held] == []


def test_the_receipt_warns_of_a_namesake_until_one_is_withdrawn(client, enter, judge):
    def warns(receipt):
        page = client.get(reverse("tournaments:receipt", args=[receipt.token]))
        return "Another registration has your name" in page.text

    first, retry = enter(), enter()
    assert (warns(first), warns(retry)) == (False, False)
    second = enter("LIMA, Ana", OTHER)
    assert (warns(first), warns(second)) == (True, True)
    interventions.withdraw(second.registration, judge, "Duplicate")
    assert (warns(first), warns(second)) == (False, False)


def test_going_back_to_the_form_changes_the_list(client, path, new_form):
    form = new_form()
    assert client.post(path, form).url == client.post(path, form | {"decklist": OTHER}).url
    assert Registration.objects.get().latest.decklist == OTHER


def test_the_next_player_on_a_shared_form_overwrites_nobody(client, path, new_form):
    form = new_form()
    client.post(path, form, follow=True)
    client.post(path, form | {"player": "Bob", "decklist": OTHER})
    assert {r.player: r.latest.decklist for r in Registration.objects.all()} == {
        "Ana Lima": LEGAL,
        "Bob": OTHER,
    }


def test_a_namesake_on_a_shared_form_overwrites_nobody(client, path, new_form):
    form = new_form(player_id="1")
    client.post(path, form, follow=True)
    client.post(path, form | {"player_id": "2", "decklist": OTHER})
    lists = {r.player_id: r.latest.decklist for r in Registration.objects.all()}
    assert lists == {"1": LEGAL, "2": OTHER}


def test_the_receipt_says_what_to_fix_and_when_it_came_by_the_venues_clock(client, path, new_form):
    page = client.post(path, new_form(decklist=ILLEGAL), follow=True).text
    assert "registered, but it is not legal" in page
    assert "CR 100.2a" in page
    assert "Revision 1, received 8 May 2026, 08:00:00 CEST" in strip_tags(page)


def test_a_preview_gives_the_verdict_and_stores_nothing(client, path, new_form):
    page = client.post(path, new_form(decklist=ILLEGAL, preview="", player="Ana"))
    assert page.context["preview"].verdict == "illegal"
    assert not Registration.objects.exists()


def test_a_preview_does_not_ask_for_a_name_yet(client, path, new_form):
    assert not client.post(path, new_form(preview="", player="")).context["form"].errors


def test_a_file_is_registered_as_its_text(client, path, new_form):
    client.post(
        path, new_form(decklist="", file=SimpleUploadedFile("a.txt", OTHER.encode("utf-16")))
    )
    assert Revision.objects.get().decklist == OTHER


def test_text_that_is_no_list_is_refused_and_kept(client, path, new_form):
    page = client.post(path, new_form(decklist="%PDF-1.7 my deck"))
    assert list(page.context["form"].errors) == ["decklist"]
    assert "%PDF-1.7 my deck" in page.text


def test_only_ones_own_stored_deck_fills_the_form(path, owner, rival):
    deck = Deck.objects.create(owner=rival, name="Burn", format="modern", decklist=LEGAL)
    assert client_of(rival).get(path, {"deck": deck.pk}).context["preview"].verdict == "legal"
    assert "River Sage" not in client_of(owner).get(path, {"deck": deck.pk}).text


def test_a_late_list_is_refused_with_its_text_intact(client, path, new_form, clock):
    receipt = client.post(path, new_form()).url
    late = new_form(decklist="60 Typed With Care")
    clock.now = DEADLINE + GRACE

    for page in client.post(path, late), client.post(receipt, late):
        assert page.status_code == 409
        assert "60 Typed With Care" in page.text
    frozen = client.get(receipt).text
    assert "River Sage" in frozen
    assert "<textarea" not in frozen


def test_a_list_sent_to_a_dead_link_is_handed_back(client, db):
    page = client.post(reverse("tournaments:receipt", args=["gone"]), {"decklist": "60 Typed"})
    assert (page.status_code, "60 Typed" in page.text) == (404, True)


@pytest.mark.parametrize("name", ["receipt", "receipt_sheet", "invitation"])
def test_a_private_link_is_neither_cached_nor_passed_on(client, enter, name):
    response = client.get(reverse(f"tournaments:{name}", args=[enter().token]))
    assert response["Referrer-Policy"] == "strict-origin"
    assert "no-store" in response["Cache-Control"]


def test_an_error_page_does_not_pass_a_private_link_on(enter):
    link = reverse("tournaments:receipt", args=[enter().token])
    browser = Client(enforce_csrf_checks=True)
    answers = browser.post(link, {"decklist": LEGAL}), browser.get(f"{link}mistyped")
    assert [(each.status_code, each["Referrer-Policy"]) for each in answers] == [
        (403, "strict-origin"),
        (404, "strict-origin"),
    ]


def test_no_other_address_on_the_receipt_repeats_its_secret(client, enter):
    token = enter().token
    page = client.get(reverse("tournaments:receipt", args=[token])).text
    assert token in page
    assert re.findall(rf'(?:href|src|action|url)="[^"]*{token}', page) == []


def test_a_form_with_its_key_is_not_for_shared_caches(client, path):
    assert "private" in client.get(path)["Cache-Control"]


def test_a_typed_code_finds_its_event(client, event):
    home = reverse("tournaments:home")
    assert client.get(home, {"code": f" {event.code.lower()} "}).url == event.get_absolute_url()
    assert "No event has this code" in client.get(home, {"code": "NO\0PE"}).text


def test_an_accounts_receipt_asks_a_visitor_to_log_in(enter, client, rival):
    path = reverse("tournaments:own_receipt", args=[enter(user_id=rival.pk).registration.pk])
    assert client.get(path)["Location"] == f"{reverse('accounts:login')}?next={path}"


@pytest.mark.parametrize("logged_in", [False, True])
def test_a_list_sent_to_a_receipt_that_is_out_of_reach_is_kept(enter, client, rival, logged_in):
    path = reverse("tournaments:own_receipt", args=[enter().registration.pk])
    if logged_in:
        client.force_login(rival)
    page = client.post(path, {"player": "Ana Lima", "decklist": OTHER})
    assert (page.status_code, OTHER in page.text) == (404, True)

"""A button acts only on what its page showed, and lists open only as an organiser chose."""

import re
from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from django.test import Client
from django.urls import resolve, reverse

from cards.decks import storing
from foundation.requests.policy import declared_saving
from tests.harness.forms import browser_of, button, buttons_on
from tests.tournaments.conftest import DAY, DEADLINE, LEGAL, OTHER, client_of, send
from tournaments.events import publishing, roles
from tournaments.models import Event, Registration, Seat
from tournaments.registrations.registering import Submission, revise
from tournaments.reporting import results

STALE = "Nothing was done"
RANKS = "1 Ana Lima\n2 Eva Rocha\n3 Kai Ott"
OTHER_RANKS = "1 Kai Ott\n2 Ana Lima\n3 Eva Rocha"


@pytest.fixture
def page(event, owner):
    client = browser_of(owner)
    return lambda name, *more: client.get(reverse(f"tournaments:{name}", args=[event.code, *more]))


@pytest.fixture
def put(event):
    path = f"/api/v1/events/{event.code}/standings/"
    return lambda user, text: send(client_of(user).put, path, {"text": text})


@pytest.fixture
def finished(event, enter, owner, put, clock):
    tokens = [enter(name).token for name in ("Ana Lima", "Eva Rocha", "Kai Ott")]
    put(owner, RANKS)
    clock.now = DEADLINE + timedelta(hours=8)
    return tokens


def public():
    return [each.player for each in results.published(Event.objects.get())]


@pytest.mark.parametrize(("top", "made_private"), [(2, False), (2, True), ("", True)])
def test_a_stale_publish_opens_nothing(finished, page, top, made_private):
    stale = button(page("standings"), "Publish the lists")
    button(page("standings"), "Publish the lists").press(top=top)
    if made_private:
        button(page("settings"), "Make the lists private").press()
    assert STALE in stale.press(follow=True).text
    assert public() == ([] if made_private else ["Ana Lima", "Eva Rocha"])


def test_an_old_publish_sent_again_does_not_claim_that_the_lists_are_public(finished, page):
    publish = button(page("standings"), "Publish the lists")
    assert [publish.press(follow=True).text.count(STALE) for _ in range(2)] == [0, 0]
    button(page("standings"), "Make the lists private").press(follow=True)
    again = publish.press(follow=True).text
    assert (STALE in again, "The lists are public" in again, public()) == (True, False, [])


def test_publishing_must_have_seen_the_standings(finished, page, put, judge):
    stale = button(page("standings"), "Publish the lists")
    put(judge, OTHER_RANKS)
    assert (STALE in stale.press(top=2, follow=True).text, public()) == (True, [])


def test_a_stale_tab_does_not_widen_the_top_cut(finished, page):
    stale = button(page("standings"), "Open their lists")
    button(page("standings"), "Open their lists").press(top=2)
    assert STALE in stale.press(follow=True).text
    assert Event.objects.get().top_cut == 2


@pytest.mark.parametrize("way", ["page", "api"])
def test_private_closes_the_top_cut_too(finished, page, event, owner, way):
    button(page("standings"), "Open their lists").press(top=2)
    assert Client().get(f"/p/{finished[0]}/top-cut/").status_code == 200
    if way == "page":
        button(page("settings"), "Make the lists private").press()
    else:
        send(client_of(owner).patch, f"/api/v1/events/{event.code}/", {"published": False})
    assert Client().get(f"/p/{finished[0]}/top-cut/").status_code == 404


def test_players_are_told_of_the_top_cut_and_a_judge_is_not_offered_it(event, desk, put, judge):
    assert "may show the lists of the top cut" in Client().get(event.get_absolute_url()).text
    put(judge, RANKS)
    assert "Open their lists" not in desk.get(f"/e/{event.code}/standings/").text


@pytest.mark.parametrize("chosen", [{"published": True, "publish_top": 2}, {"top_cut": 2}])
def test_a_judge_cannot_change_whose_lists_are_open(finished, event, put, judge, chosen):
    publishing.choose(event, **chosen)
    client, path = browser_of(judge), f"/e/{event.code}/standings/"
    before = list(Seat.objects.values())
    preview = button(client.get(path), "Show what").press(names=OTHER_RANKS)
    assert "only an organiser may do it" in preview.text
    choice = button(client.get(f"/e/{event.code}/seats/{Seat.objects.first().pk}/"), "Save")
    refused = [
        button(preview, "Store this").press(),
        button(client.get(path), "Remove this paste").press(),
        choice.press(registration=Registration.objects.last().pk),
        put(judge, OTHER_RANKS),
        put(judge, ""),
    ]
    assert [each.status_code for each in refused] == [403] * 5
    assert list(Seat.objects.values()) == before
    assert put(judge, "1 Eva Rocha\n2 Ana Lima\n3 Kai Ott").status_code == 200


def test_an_organiser_is_shown_whose_lists_new_standings_open(finished, event, page):
    unwarned = button(page("standings"), "Show what").press(names=OTHER_RANKS)
    publishing.choose(event, published=True, publish_top=2)
    preview = button(unwarned, "Store this").press()
    assert "Newly open: Kai Ott" in preview.text
    assert "No longer open: Eva Rocha" in preview.text
    assert public() == ["Ana Lima", "Eva Rocha"]
    button(preview, "Store this").press()
    assert public() == ["Kai Ott", "Ana Lima"]


@pytest.mark.parametrize("label", ["Make an invitation", "Turn the link off", "Remove"])
def test_a_stale_tab_does_not_end_the_newest_invitation(event, judge, page, label):
    roles.invite_judges(event)
    stale = button(page("judges"), label)
    link = button(page("judges"), "Make an invitation").press().context["link"]
    assert STALE in stale.press(follow=True).text
    assert Client().get(link, follow=True).status_code == 200


def test_a_stale_tab_does_not_end_a_new_share_link(event, owner):
    deck, client = storing.create_deck(owner, "Mine", "modern", LEGAL), browser_of(owner)
    storing.share(deck)
    stale = button(client.get(deck.get_absolute_url()), "Stop sharing")
    storing.stop_sharing(deck)
    storing.share(deck)
    assert STALE in stale.press(follow=True).text
    assert Client().get(deck.share_path).status_code == 200


def test_join_joins_the_event_on_its_page(event, rival):
    other = Event.objects.create(name="Other", format="modern", date=DAY, deadline=DEADLINE)
    client = browser_of(rival)
    first, second = [
        button(client.get(f"/p/{roles.invite_judges(each)}/judge/", follow=True), "Join")
        for each in (event, other)
    ]
    first.press()
    assert list(rival.judged_events.all()) == [event]
    second.press()
    assert rival.judged_events.count() == 2


def test_a_double_tap_on_a_judge_or_an_event_is_one_tap(event, judge, page):
    promote = button(page("judges"), "Make a co-organiser")
    assert [promote.press().status_code for _ in range(2)] == [302, 302]
    assert list(event.co_organisers.all()) == [judge]
    for name, label, said in ("judges", "Remove", "was removed"), ("delete", "Delete", "deleted"):
        form = button(page(name), label)
        form.press(code=event.code)
        again = form.press(code=event.code, follow=True)
        assert (again.status_code, said in again.text) == (200, True)


def test_an_event_is_not_deleted_with_a_list_that_its_page_did_not_count(event, page, enter):
    stale = button(page("delete"), "Delete")
    enter()
    assert STALE in stale.press(code=event.code, follow=True).text


def test_a_list_that_changed_since_is_not_withdrawn(page, enter):
    registration = enter().registration
    stale = button(page("withdraw", registration.pk), "Withdraw")
    revise(registration, Submission("Bob", "", OTHER))
    assert STALE in stale.press(reason="Duplicate", follow=True).text
    assert Registration.objects.active().count() == 1


def test_a_stale_email_form_shows_both_addresses(owner):
    client = browser_of(owner)
    stale, fresh = (button(client.get("/account/email/"), "") for _ in range(2))
    fresh.press(email="new@example.org", old_password="correct horse 1")
    refused = stale.press(old_password="correct horse 1")
    assert [field.stored for field in refused.context["conflict"].fields] == ["new@example.org"]


def test_every_button_of_a_versioned_view_carries_the_version(finished, event, owner, judge, put):
    """It follows the links of an event's and a deck's pages."""
    put(owner, f"{RANKS}s")
    deck, client = storing.create_deck(owner, "Mine", "modern", LEGAL), browser_of(owner)
    roots = f"/e/{event.code}/", deck.get_absolute_url()
    waiting, seen, versioned = [f"{roots[0]}desk/", roots[1]], set(), set()
    while waiting:
        if (route := resolve(path := waiting.pop()).route) in seen:
            continue
        seen.add(route)
        if "html" not in (shown := client.get(path))["Content-Type"]:
            continue
        waiting += [
            to for to in re.findall(r'href="([^"?#.]+)"', shown.text) if to.startswith(roots)
        ]
        for each in buttons_on(shown):
            target = resolve(urlsplit(each.address).path)
            if (saving := declared_saving(target.func)) and saving.version:
                assert (each.fields | each.own).get("version"), (path, each.label)
                versioned.add(target.url_name)
    assert versioned >= {"publish", "choose", "withdraw", "remove_judge", "deck_share", "delete"}

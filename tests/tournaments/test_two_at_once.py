"""No save overwrites what its author has not seen, and no second send repeats an action."""

import re
from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse

from cards.models import AnnouncedBan, Deck
from foundation.requests.arrival import ARRIVED, GRACE
from tests.tournaments.conftest import DAY, DEADLINE, ILLEGAL, LEGAL, OTHER, client_of, send
from tournaments.events import roles
from tournaments.models import Event, Registration

HIDDEN = re.compile(r'<input type="hidden" name="(\w+)"(?: value="([^"]*)")?')


def hidden(page):
    return dict(HIDDEN.findall(page.text))


def at(event, name, *arguments):
    return reverse(f"tournaments:{name}", args=[event.code, *arguments])


def as_ana(decklist, **more):
    return {"player": "Ana Lima", "decklist": decklist, "reason": "Typo"} | more


def stored():
    return Registration.objects.get().latest.decklist


@pytest.mark.parametrize(("seconds", "status"), [(-1, 302), (1.9, 302), (2, 409)])
def test_a_list_is_judged_by_its_arrival_and_not_by_its_turn(client, event, clock, seconds, status):
    clock.now = DEADLINE + timedelta(minutes=1)
    arrival = {ARRIVED: DEADLINE + timedelta(seconds=seconds)}
    assert client.post(event.get_absolute_url(), as_ana(LEGAL), **arrival).status_code == status


@pytest.mark.parametrize("judge_is_stale", [True, False])
def test_a_stale_list_form_shows_both_lists_and_then_may_replace(
    client, desk, event, enter, judge_is_stale
):
    receipt = enter()
    sides = [
        (desk, at(event, "correct", receipt.registration.pk)),
        (client, f"/p/{receipt.token}/"),
    ]
    (slow, slow_path), (quick, quick_path) = sides if judge_is_stale else reversed(sides)
    opened = hidden(slow.get(slow_path))
    quick.post(quick_path, hidden(quick.get(quick_path)) | as_ana(OTHER))

    refused = slow.post(slow_path, opened | as_ana(ILLEGAL))
    assert (refused.status_code, stored()) == (409, OTHER)
    assert [(f.stored, f.typed) for f in refused.context["conflict"].fields] == [(OTHER, ILLEGAL)]
    slow.post(slow_path, hidden(refused) | as_ana(ILLEGAL))
    assert stored() == ILLEGAL


def test_sending_the_first_form_again_does_not_undo_later_edits(client, event):
    first = hidden(client.get(event.get_absolute_url())) | as_ana(LEGAL)
    receipt = client.post(event.get_absolute_url(), first).url
    client.post(receipt, as_ana(OTHER))
    assert (client.post(event.get_absolute_url(), first).url, stored()) == (receipt, OTHER)
    changed = client.post(event.get_absolute_url(), first | as_ana(ILLEGAL))
    assert (changed.status_code, stored()) == (409, OTHER)


def test_the_api_refuses_a_put_on_an_older_revision(desk, event, enter):
    path = f"/api/v1/events/{event.code}/registrations/{enter().registration.pk}/"
    puts = [{"decklist": text, "base_revision": 1} for text in (OTHER, OTHER, ILLEGAL)]
    assert [send(desk.put, path, body).status_code for body in puts] == [200, 200, 409]


def test_a_stale_settings_tab_does_not_restore_the_old_deadline(event, owner):
    organiser, path = client_of(owner), at(event, "settings")
    form = hidden(organiser.get(path)) | {"name": "Open", "format": "modern", "date": DAY}
    form |= {"time_zone": "Europe/Berlin", "level": "competitive", "team_size": 1}
    organiser.post(path, form | {"deadline": "2026-05-08T10:00"})
    stale = organiser.post(path, form | {"deadline": "2026-05-08T09:00"})
    assert [field.stored for field in stale.context["conflict"].fields] == ["2026-05-08T10:00"]
    assert Event.objects.get().deadline == DEADLINE + timedelta(hours=1)


def test_a_second_send_hands_out_the_same_link(event, enter, owner):
    organiser = client_of(owner)
    link_page = at(event, "new_link", enter().registration.pk)
    for path, fields in (link_page, {"reason": "Lost"}), (at(event, "judges"), {"invite": ""}):
        form = hidden(organiser.get(path)) | fields
        first, second = (organiser.post(path, form) for _ in range(2))
        assert first.text == second.text
        assert Client().get(first.context["link"], follow=True).status_code == 200
    newer = roles.invite_judges(event)
    assert organiser.post(path, form).status_code == 302
    assert Client().get(f"/p/{newer}/judge/", follow=True).status_code == 200


def test_a_second_send_makes_no_second_deck_or_token(event, owner):
    client = client_of(owner)
    for name, fields in (
        ("cards:deck_new", {"format": "modern", "decklist": LEGAL}),
        ("accounts:home", {}),
    ):
        form = hidden(client.get(reverse(name))) | fields | {"name": "Mine"}
        for _ in range(2):
            client.post(reverse(name), form)
    assert (Deck.objects.count(), owner.api_tokens.filter(name="Mine").count()) == (1, 1)


def test_fixing_an_id_keeps_the_changed_verdict_in_view(desk, event, enter):
    registration = enter().registration
    AnnouncedBan.objects.create(format="modern", card="Ember Bolt", effective=DAY)
    form = as_ana(LEGAL.replace("\n", "\r\n"), player_id="7")
    desk.post(at(event, "correct", registration.pk), form)
    assert desk.get(at(event, "desk")).context["counts"]["changed"] == 1
    assert stored() == LEGAL


def test_the_desk_warns_of_a_far_deadline_old_data_and_public_lists(desk, event, enter, clock):
    reopen = at(event, "reopen", enter().registration.pk)
    calm = desk.get(at(event, "desk")).text + desk.get(reopen).text
    assert re.findall(r"notice-warning(?![^>]* hidden)", calm) == []
    Event.objects.update(date=DAY + timedelta(days=200), published=True)
    clock.now = DEADLINE + GRACE
    roster = desk.get(at(event, "desk")).text
    assert "Check both dates" in roster
    assert "known only up to 8 May 2026, and bans up to 12 October 2026" in roster
    assert "lists are public" in desk.get(reopen).text


def test_a_stale_list_is_shown_with_the_lines_that_differ_marked(client, enter):
    receipt = f"/p/{enter(decklist='60 Mountain').token}/"
    form = {"player": "Ana Lima", "base_revision": 1}
    client.post(receipt, form | {"decklist": "4 Ember Bolt\n56 Mountain"})
    page = client.post(receipt, form | {"decklist": "4 River Sage\n56 Mountain"}).text
    assert re.findall("<mark>(.*?)</mark>", page) == ["4 Ember Bolt", "4 River Sage"]

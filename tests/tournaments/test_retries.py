"""One form is one registration, and a changed retry is its revision."""

from datetime import timedelta

import pytest

from foundation.models import StoredAnswer
from tests.harness.forms import browser_of, button
from tests.tournaments.conftest import DEADLINE, ILLEGAL, LEGAL, OTHER
from tournaments.models import Registration

ANA = {"player": "Ana Lima", "decklist": LEGAL, "reason": "No phone"}
LATE = DEADLINE + timedelta(minutes=1)


@pytest.fixture
def form(event):
    return button(browser_of().get(event.get_absolute_url()), "Register this list")


@pytest.fixture(params=["registration", "paper list"])
def first_form(request, form, event, judge):
    if request.param == "registration":
        return form
    return button(browser_of(judge).get(f"/e/{event.code}/paper-list/"), "Save the list")


@pytest.fixture(params=["first form", "receipt", "correction"])
def any_form(request, form, judge):
    if request.param == "first form":
        return form
    receipt = form.press(**ANA | {"decklist": ILLEGAL}, follow=True)
    if request.param == "receipt":
        return button(receipt, "Send the new list")
    path = f"{Registration.objects.get().get_absolute_url()}correct/"
    return button(browser_of(judge).get(path), "Save the list")


def stored():
    return Registration.objects.get().latest.decklist


@pytest.mark.parametrize(
    "change", [{"player": "Ana Lima Souza"}, {"player_id": "7"}, {"player": "A", "decklist": OTHER}]
)
def test_a_corrected_retry_revises_the_registration(first_form, change):
    assert first_form.press(**ANA).url == first_form.press(**ANA | change).url
    latest = Registration.objects.get().latest
    assert (latest.number, {name: getattr(latest, name) for name in change}) == (2, change)


def test_after_the_answer_was_seen_the_form_takes_the_next_player(first_form):
    for name in "Ana Lima", "Bob", "Cy":
        first_form.press(**ANA | {"player": name}, follow=True)
    assert [each.revision for each in Registration.objects.all()] == [1, 1, 1]


def test_x_y_and_x_again_stores_x(any_form):
    for decklist in LEGAL, OTHER, LEGAL:
        assert any_form.press(**ANA | {"decklist": decklist}).status_code == 302
        assert stored() == decklist


def test_a_send_that_was_held_up_does_not_overwrite_a_later_one(any_form):
    for decklist, sent_at in (LEGAL, 1), (LEGAL, 3), (OTHER, 2):
        any_form.press(**ANA | {"decklist": decklist}, sent_at=sent_at)
    assert stored() == LEGAL


def test_an_unchanged_retry_is_confirmed_after_the_deadline(any_form, clock):
    first = any_form.press(**ANA)
    clock.now = LATE
    assert any_form.press(**ANA).url == first.url


def test_a_late_changed_retry_leads_to_the_list_that_came_on_time(form, clock):
    receipt = form.press(**ANA).url
    clock.now = LATE
    page = form.press(**ANA | {"player": "Ana Lim", "decklist": OTHER})
    assert (page.status_code, stored()) == (409, LEGAL)
    assert f'href="{receipt}"' in page.text
    assert OTHER in page.text


def test_a_retry_does_not_undo_a_change_through_the_receipt(form):
    button(form.press(**ANA, follow=True), "Send the new list").press(**ANA | {"decklist": OTHER})
    assert "has been changed since" in form.press(**ANA, follow=True).text
    refused = form.press(**ANA | {"decklist": ILLEGAL})
    assert (refused.status_code, stored()) == (409, OTHER)
    button(refused, "Register this list").press(**ANA)
    assert stored() == LEGAL


def test_a_registration_stores_no_answer(form):
    form.press(**ANA)
    assert (stored(), StoredAnswer.objects.count()) == (LEGAL, 0)

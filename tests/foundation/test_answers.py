"""A second send of a form gets the first one's answer."""

from copy import deepcopy
from threading import Event as Signal

import pytest
from django.contrib.auth import get_user
from django.utils import timezone

from cards.decks import storing
from cards.models import Deck
from foundation.models import StoredAnswer
from foundation.saving import answers
from tests.harness.forms import browser_of, button
from tests.tournaments.conftest import LEGAL
from tests.tournaments.test_deadline import at_once

PASSWORD = "tr0ub4dor &3"
NEW_ACCOUNT = {"username": "newcomer", "password1": PASSWORD, "password2": PASSWORD}
DECK = {"name": "Zebra", "format": "modern", "decklist": LEGAL}
pytestmark = pytest.mark.django_db


def only_button(client, path):
    return button(client.get(path), "")


@pytest.mark.parametrize("answer_is_lost", [False, True])
@pytest.mark.parametrize("way", ["signup", "login"])
def test_a_second_sign_up_or_login_logs_in_too(owner, way, answer_is_lost):
    client = browser_of()
    form = only_button(client, f"/account/{way}/")
    typed = NEW_ACCOUNT if way == "signup" else {"username": "owner", "password": "correct horse 1"}
    before = deepcopy(client.cookies)
    first = form.press(**typed)
    if answer_is_lost:
        client.cookies = before
    assert form.press(**typed).url == first.url == "/decks/"
    assert get_user(client).username == typed["username"]
    assert button(client.get("/account/"), "Log out").press().status_code == 302


def test_no_other_browser_is_handed_a_login(db):
    form = only_button(browser_of(), "/account/signup/")
    form.press(**NEW_ACCOUNT)
    other = browser_of()
    other.get("/account/login/")
    for form.client in other, browser_of():
        assert form.press(**NEW_ACCOUNT).status_code == 403
        assert not get_user(form.client).is_authenticated


def test_a_token_is_shown_again_until_it_is_revoked_or_its_owner_logs_out(owner):
    client = browser_of(owner)
    form = button(client.get("/account/"), "Create a token")
    first = form.press(name="Script")
    token = first.context["secret"]
    assert token in form.press(name="Script").text
    button(first, "Revoke").press()
    assert token not in form.press(name="Script", follow=True).text
    assert not owner.api_tokens.exists()

    token = form.press(name="Other").context["secret"]
    button(first, "Log out").press()
    assert token not in form.press(name="Other", follow=True).text


def test_the_database_holds_no_secret_or_name_in_the_clear(owner):
    client = browser_of()
    only_button(client, "/account/signup/").press(**NEW_ACCOUNT)
    token = button(client.get("/account/"), "Create a token").press(name="Zebra").context["secret"]
    kept = [bytes(each.encrypted) + each.digest.encode() for each in StoredAnswer.objects.all()]
    assert len(kept) == 2
    for secret in token, "Zebra", "newcomer", PASSWORD, client.cookies["sessionid"].value:
        assert secret.encode() not in b"".join(kept)


def test_a_second_delete_is_no_404(owner):
    deck = storing.create_deck(owner, **DECK)
    form = button(browser_of(owner).get(f"/decks/{deck.pk}/delete/"), "Delete")
    form.press()
    page = form.press(follow=True)
    assert (page.status_code, page.text.count("The deck “Zebra” was deleted.")) == (200, 1)


def test_save_deck_opens_the_list_again_after_it_was_saved(owner):
    form = button(browser_of(owner).get("/"), "Save deck")
    button(form.press(**DECK, follow=True), "Save deck").press(**DECK)
    assert "River Sage" in form.press(**DECK, follow=True).text


def test_a_second_change_of_password_does_not_say_that_the_old_one_is_wrong(owner):
    form = only_button(browser_of(owner), "/account/password/")
    typed = {
        "old_password": "correct horse 1",
        "new_password1": PASSWORD,
        "new_password2": PASSWORD,
    }
    assert [form.press(**typed).url for _ in range(2)] == ["/account/"] * 2


def test_a_new_page_or_other_content_is_a_new_action(owner):
    client = browser_of(owner)
    form = button(client.get("/decks/new/"), "Save deck")
    for name in "One", "One", "Two":
        form.press(**DECK | {"name": name})
    button(client.get("/decks/new/"), "Save deck").press(**DECK | {"name": "One"})
    assert sorted(Deck.objects.values_list("name", flat=True)) == ["One", "One", "Two"]


def test_a_send_that_failed_can_be_made_again(owner, monkeypatch):
    form = button(browser_of(owner).get("/decks/new/"), "Save deck")
    with monkeypatch.context() as patch:
        patch.setattr(storing, "create_deck", lambda *given: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            form.press(**DECK)
    assert form.press(**DECK).url == Deck.objects.get().get_absolute_url()


def test_a_send_with_no_answer_is_waited_for_and_then_given_up(owner, monkeypatch):
    monkeypatch.setattr(answers, "LONGEST_WAIT_SECONDS", 0)
    form = button(browser_of(owner).get("/decks/new/"), "Save deck")
    form.press(**DECK)
    Deck.objects.all().delete()
    StoredAnswer.objects.update(encrypted=None)
    waiting = form.press(**DECK)
    assert (waiting.status_code, "River Sage" in waiting.text) == (503, True)
    assert not Deck.objects.exists()
    StoredAnswer.objects.update(at=timezone.now() - answers.ABANDONED_AFTER)
    assert form.press(**DECK).url == Deck.objects.get().get_absolute_url()


def test_old_answers_are_deleted(owner):
    StoredAnswer.objects.create(digest="old", at=timezone.now() - answers.REMEMBERED_FOR)
    button(browser_of(owner).get("/decks/new/"), "Save deck").press(**DECK)
    assert not StoredAnswer.objects.filter(digest="old").exists()


def test_two_sends_in_flight_make_one_account_and_both_log_in(transactional_db, monkeypatch):
    first = only_button(browser_of(), "/account/signup/")
    second = deepcopy(first)
    is_waiting, keep, pause = Signal(), answers._keep, answers.sleep
    monkeypatch.setattr(answers, "sleep", lambda seconds: (is_waiting.set(), pause(seconds)))
    monkeypatch.setattr(answers, "_keep", lambda *given: (is_waiting.wait(20), keep(*given)))

    pages = at_once(*[lambda form=form: form.press(**NEW_ACCOUNT) for form in (first, second)])
    assert is_waiting.is_set()
    assert [page.url for page in pages] == ["/decks/"] * 2
    assert [get_user(form.client).username for form in (first, second)] == ["newcomer"] * 2

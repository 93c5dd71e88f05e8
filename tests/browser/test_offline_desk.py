"""The desk without a signal, in Chromium and in WebKit, with only the features of iOS 15."""

import json
from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from django.contrib.sessions.models import Session
from django.core.servers.basehttp import WSGIRequestHandler
from django.http import HttpResponse
from django.middleware.common import CommonMiddleware
from django.utils import timezone
from playwright.sync_api import expect

from tests.tournaments.conftest import LEGAL, client_of, send
from tests.tournaments.desk.phones import counts_of, finish
from tournaments.desk import deck_checks, penalties
from tournaments.models import DeckCheck, GivenPenalty
from tournaments.registrations import registering
from tournaments.registrations.registering import Submission

# Safari 15.0 has none of these.
AS_ON_IOS_15 = """
delete AbortSignal.timeout; delete AbortSignal.any; delete Object.hasOwn; delete Response.json;
delete Array.prototype.at; delete Array.prototype.findLast; delete Array.prototype.toSorted;
delete Crypto.prototype.randomUUID; delete Navigator.prototype.locks; delete window.structuredClone;
delete window.DecompressionStream; delete window.BroadcastChannel;
delete HTMLFormElement.prototype.requestSubmit; delete SubmitEvent.prototype.submitter;
"""


class Chromium:
    """This gives a Playwright page the steps of `webkit.WebKit`."""

    def __init__(self, page):
        self.driver, self.goto = self, page.goto
        self.page, self.back, self.refresh = page, page.go_back, page.reload

    def find(self, selector):
        return self.page.locator(selector).locator("visible=true").first

    def tap(self, selector):
        self.find(selector).click()

    def fill(self, selector, text):
        self.find(selector).fill(text)

    def value(self, selector):
        return self.find(selector).input_value()

    def expect_text(self, text, selector="body"):
        expect(self.find(selector)).to_contain_text(text, use_inner_text=True)

    def run(self, script):
        return self.page.evaluate(f"() => {{ {script} }}")


class Signal:
    is_up = True
    loses_answers = False


@pytest.fixture
def signal(monkeypatch):
    """While it is down, the server closes each connection without an answer."""
    signal, parse, finish = Signal(), WSGIRequestHandler.parse_request, CommonMiddleware.__call__

    def parse_or_drop(handler):
        handler.close_connection = True
        return signal.is_up and parse(handler)

    def answer(middleware, request):
        if request.path == "/ios-15.js":
            return HttpResponse(AS_ON_IOS_15, "text/javascript")
        response = finish(middleware, request)
        if signal.loses_answers and request.path.endswith("/log/"):
            return HttpResponse(status=502)
        if response.get("Content-Type", "").startswith("text/html"):
            older = b'<head><script src="/ios-15.js"></script>'
            response.content = response.content.replace(b"<head>", older, 1)
            response["Content-Length"] = len(response.content)
        return response

    monkeypatch.setattr(WSGIRequestHandler, "parse_request", parse_or_drop)
    monkeypatch.setattr(CommonMiddleware, "__call__", answer)
    return signal


@pytest.fixture
def zac(open_event):
    return registering.register(open_event, Submission("Zacarias", "", LEGAL)).registration


@pytest.fixture
def event_url(live_server, open_event):
    return f"{live_server.url}/e/{open_event.code}/"


def log_in(phone):
    phone.fill("[name=username]", "owner")
    phone.fill("[name=password]", "correct horse 1")
    phone.tap("main form button")


@pytest.fixture(params=["chromium", "webkit"])
def phone(request, signal, event_url, zac):
    is_webkit = request.param == "webkit"
    phone = request.getfixturevalue("webkit" if is_webkit else "page")
    phone = phone if is_webkit else Chromium(phone)
    phone.goto(f"{event_url}offline/")
    log_in(phone)
    phone.tap("[data-slot=keep]")
    phone.expect_text("The event is on this device.")
    assert phone.run("return typeof AbortSignal.timeout") == "undefined"
    return phone


def choose(phone, name, value):
    phone.find(f"[name={name}]")
    phone.run(
        f"const field = document.querySelector('[name={name}]'); field.value = '{value}';"
        "field.dispatchEvent(new Event('change', { bubbles: true }));"
    )


def open_live(phone, url):
    """When the site is slow to answer, the service worker leads to the kept desk instead."""
    for _ in range(5):
        phone.goto(url)
        if phone.run("return location.pathname") == urlsplit(url).path:
            return
    pytest.fail(f"{url} led to {phone.run('return location.href')}.")


def row(card):
    return f".tally-row[data-name='{card}']"


def test_a_whole_check_is_made_offline_through_a_reload_and_back(
    phone, signal, event_url, zac, rival
):
    first = deck_checks.start(zac, rival)
    open_live(phone, f"{event_url}checks/{first.pk}/")
    phone.tap(f"{row('Iron Idol')} [data-all]")
    phone.expect_text("Saved", ".tally-state")
    signal.is_up = False
    finish(first, rival)

    phone.goto(f"{event_url}players/{zac.pk}/")
    phone.expect_text("Under way", "#kept")
    phone.tap("[data-slot=start]")
    phone.expect_text("0/2", row("Iron Idol"))
    for card in "Ember Bolt", "River Sage", "Mountain", "Iron Idol":
        phone.tap(f"{row(card)} [data-all]")
    phone.tap(f"{row('Ember Bolt')} [data-step='-1']")
    phone.expect_text("No connection", ".tally-state")
    phone.driver.refresh()
    phone.expect_text("3/4", row("Ember Bolt"))
    phone.driver.back()
    phone.tap("[data-slot=work] a")
    phone.expect_text("3/4", row("Ember Bolt"))

    phone.fill("#new-main", "Sho")
    phone.tap(".tally-bar button")
    phone.fill("#new-main", "glutblitz")
    phone.tap(".tally-new button")
    phone.tap(".tally-bar button")
    phone.expect_text("The deck matches the list.")
    phone.fill("[name=note]", "In a foreign sleeve")
    phone.driver.refresh()
    phone.expect_text("What you typed here earlier has been put back.")
    choose(phone, "outcome", "no_problem")
    phone.tap("[data-slot=form] .primary")
    phone.expect_text("Not sent yet", "[data-slot=work] li")

    signal.is_up = True
    phone.expect_text("Saved", "[data-slot=work] li")
    second = DeckCheck.objects.exclude(pk=first.pk).get()
    whole = {"Ember Bolt": 3, "River Sage": 4, "Mountain": 52, "Iron Idol": 2, "+Ember Bolt": 1}
    assert (counts_of(second), second.outcome) == (whole, "no_problem")
    assert second.note == "In a foreign sleeve"
    assert counts_of(first) == {"Iron Idol": 2}


def test_advice_follows_all_that_the_phone_knows(phone, signal, event_url, zac, rival):
    slow_play = f"{event_url}players/{zac.pk}/penalty/?infraction=IPG%203.3"
    open_live(phone, slow_play)
    signal.loses_answers = True
    phone.tap("[data-slot=form] .primary")
    phone.expect_text("No connection")
    signal.loses_answers = False
    phone.expect_text("The penalty was recorded.")
    assert GivenPenalty.objects.count() == 1

    signal.is_up = False
    phone.goto(slow_play)
    phone.expect_text("Advised: Game Loss", "#kept")
    phone.tap("#kept .rows a")
    phone.tap("[name=is_void]")
    phone.tap("[data-slot=form] .primary")
    phone.tap("[data-slot=penalty]")
    phone.tap(".infractions a[href$='3.3']")
    phone.expect_text("Advised: Warning")

    choose(phone, "penalty", "disqualification")
    penalties.record(zac, rival, "IPG 3.3", None, "warning")
    signal.is_up = True
    phone.expect_text("Advised: Game Loss")
    assert phone.value("[name=penalty]") == "disqualification"
    phone.tap("[data-slot=form] .primary")
    phone.expect_text("Saved", "[data-slot=work] li")
    assert list(GivenPenalty.objects.reverse().values_list("penalty", "is_void")) == [
        ("warning", True),
        ("warning", False),
        ("disqualification", False),
    ]


def test_unsent_work_outlasts_the_login_and_a_missed_round(
    phone, signal, event_url, open_event, owner
):
    def paste(number):
        path = f"/api/v1/events/{open_event.code}/rounds/{number}/"
        send(client_of(owner).put, path, {"text": "1  Zacarias  Nora West"})

    paste(1)
    phone.tap("[data-slot=open]")
    phone.expect_text("Nora West")
    signal.is_up = False
    paste(2)
    phone.tap("a[href*=unlisted]")
    phone.tap("[data-slot=penalty]")
    phone.tap(".infractions a[href$='3.1']")
    phone.tap("[data-slot=form] .primary")
    phone.expect_text("Not sent yet")

    Session.objects.all().delete()
    signal.is_up = True
    phone.driver.refresh()
    phone.expect_text("Events on this device")
    phone.expect_text("Log in to send your work")
    phone.tap("#desk-status a")
    log_in(phone)
    phone.expect_text("Saved", "[data-slot=work] li")
    given = GivenPenalty.objects.get()
    assert (given.player.name, given.round, given.penalty) == ("Nora West", 2, "game_loss")
    assert timezone.now() - given.at < timedelta(minutes=5)


def test_work_that_was_queued_before_the_upgrade_is_shown_to_its_judge(
    phone, event_url, open_event, zac, owner
):
    player, check = zac.get_absolute_url(), deck_checks.start(zac, owner).get_absolute_url()
    penalty = {"infraction": "IPG 3.3", "penalty": "warning", "note": "Dawdled", "given_at": 0}
    queued = {
        f"outbox:{player}offline/penalty/k/": {"fields": penalty, "seen": {}},
        f"work:{player}offline/penalty/k/": {"name": "Zacarias", "text": "Slow Play: Warning"},
        f"outbox:{check}tally/": {"fields": {"count-1": "3", "extras-main": "1 Shock"}, "seen": {}},
        "outbox:/e/X/checks/9/tally/": {"fields": {"opened": 1}, "seen": {}},
    }
    for key, value in queued.items():
        phone.run(f"localStorage.setItem('deckwarden-private:{key}', '{json.dumps(value)}')")
    for _visit in range(2):
        phone.goto(f"{event_url}{check.split('/', 3)[3]}")
        for text in "Slow Play: Warning", "Dawdled", "3/4 River Sage", "1 Shock":
            phone.expect_text(text, "#desk-status")
    assert phone.run("return document.getElementById('desk-status').children.length") == 2

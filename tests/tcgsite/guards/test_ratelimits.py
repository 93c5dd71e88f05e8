from types import SimpleNamespace

import pytest
from django.contrib.sessions.models import Session
from django.test import Client
from django.urls import reverse

from tcgsite.accounts.tokens import issue_token
from tcgsite.guards import ratelimits
from tcgsite.guards.rates import DEFAULT_RATES, Rate
from tournaments.models import Event

pytestmark = pytest.mark.django_db
JSON = "application/json"
DECK = {"format": "modern", "decklist": "60 Forest"}


@pytest.fixture
def limit(settings, monkeypatch):
    """Sets limits of so many requests a minute, and stops the clock 20 s into a minute."""
    monkeypatch.setattr(ratelimits, "time", SimpleNamespace(time=lambda: 6020.0))
    ratelimits._counter.cache_clear()

    def limit(**requests):
        settings.RATE_LIMITS = DEFAULT_RATES | {name: Rate(n, 60) for name, n in requests.items()}

    return limit


def new_event():
    return Event.objects.create(
        name="Open", format="modern", date="2026-05-08", deadline="2099-01-01T00:00Z"
    )


def register(client, event, player):
    path = f"/api/v1/events/{event.code}/registrations/"
    return client.post(path, {"player": player, "decklist": "60 Forest"}, JSON)


def test_the_api_answers_429_with_retry_after(client, limit):
    limit(requests=2)
    responses = [client.post("/api/v1/validate/", DECK, JSON) for _ in range(3)]
    assert [response.status_code for response in responses] == [200, 200, 429]
    assert responses[-1]["Retry-After"] == "40"
    assert "40 seconds" in responses[-1].json()["detail"]


def test_a_page_answers_429_and_keeps_the_list(client, limit):
    limit(requests=1)
    client.get("/")
    response = client.post("/?lang=pt", DECK)
    assert (response.status_code, response["Retry-After"]) == (429, "40")
    assert "Tente de novo em 1 minuto." in response.text
    assert "60 Forest</textarea>" in response.text
    assert client.get("/healthz").status_code == 200


def test_accounts_and_events_are_spared_when_their_address_is_limited(client, limit, owner):
    limit(requests=1)
    assert [client.get("/formats/").status_code for _ in range(2)] == [200, 429]
    assert register(client, new_event(), "Ana").status_code == 201
    bearer = {"Authorization": f"Bearer {issue_token(owner, 'script')}"}
    assert client.get("/api/v1/events/", headers=bearer).status_code == 200
    client.force_login(owner)
    assert client.get("/formats/").status_code == 429


def test_requests_that_store_nothing_use_up_no_writes(client, limit, owner):
    limit(writes=1)
    event = new_event()
    for _ in range(3):
        assert register(client, event, "").status_code == 400
        client.post(event.get_absolute_url(), {})
        client.post("/convert/", DECK | {"as": "text"})
    assert register(client, event, "Ana").status_code == 201
    login = {"username": "owner", "password": "correct horse 1"}
    assert client.post(reverse("accounts:login"), login).status_code == 302


def test_no_flood_closes_the_way_to_a_receipt(client, limit):
    limit(requests=2)
    event = new_event()
    token = register(client, event, "Ana").json()["edit_token"]
    for path in ("/complete/?q=fo", "/formats/"):
        assert [client.get(path).status_code for _ in range(3)] == [200, 200, 429]
    for path in [event.get_absolute_url(), f"/p/{token}/", reverse("accounts:login")] * 3:
        assert Client().get(path).status_code == 200


def test_a_device_that_floods_uses_up_only_its_own_allowance(limit):
    limit(device_requests=2, requests=5)
    flooder, neighbour = Client(), Client()
    flooder.cookies["csrftoken"], neighbour.cookies["csrftoken"] = "a" * 32, "b" * 32
    assert [flooder.get("/complete/").status_code for _ in range(9)].count(200) == 2
    assert neighbour.get("/complete/").status_code == 200


def test_the_desk_shows_refusals_and_staff_can_lift_the_limit(client, limit, owner):
    limit(writes=1)
    event, desk = new_event(), Client()
    event.judges.add(owner)
    desk.force_login(owner)
    roster = reverse("tournaments:desk", args=[event.code])
    assert register(client, event, "Ana").status_code == 201
    assert "being refused" not in desk.get(roster).text
    assert register(client, event, "Ben").status_code == 429
    assert "being refused" in desk.get(roster).text
    desk.post(reverse("tournaments:lift_limits", args=[event.code]))
    assert register(client, event, "Ben").status_code == 201
    assert "being refused" not in desk.get(roster).text


def test_anonymous_visits_store_nothing_past_the_limit(limit):
    limit(writes=2)
    for number in range(5):
        visitor = Client()
        visitor.cookies["other"] = "1"
        visitor.post("/", DECK | {"no_script": ""})
        Client().get(f"/p/token{number}/judge/")
    assert Session.objects.count() == 2


def test_a_flood_at_one_event_spares_other_events_and_other_addresses(client, limit):
    limit(writes=1)
    event = new_event()
    assert [register(client, event, name).status_code for name in "AB"] == [201, 429]
    assert register(client, new_event(), "C").status_code == 201
    assert register(Client(REMOTE_ADDR="127.0.0.2"), event, "D").status_code == 201


def test_checking_a_list_is_not_a_write(client, limit):
    limit(writes=1)
    paths = ["/", "/check/", "/api/v1/validate/"] * 2
    assert {client.post(path, DECK).status_code for path in paths} == {200}


def test_edits_count_by_private_link(client, limit):
    limit(edits=1)
    event = new_event()
    ana, ben = (register(client, event, name).json() for name in ("Ana", "Ben"))

    def edit(entry):
        path = f"/api/v1/events/{event.code}/registrations/{entry['id']}/"
        return client.put(path, DECK, JSON, headers={"X-Edit-Token": entry["edit_token"]})

    assert [edit(entry).status_code for entry in (ana, ana, ben)] == [200, 429, 200]
    assert client.post(f"/p/{ben['edit_token']}/", DECK).status_code == 429


def test_reset_emails_count_by_recipient(client, limit, settings, owner, mailoutbox):
    limit(emails=1)
    settings.SENDS_EMAIL = True
    addresses = ["owner@example.org", "Owner@example.org ", "other@example.org"]
    sent = [client.post(reverse("accounts:reset"), {"email": email}) for email in addresses]
    assert [response.status_code for response in sent] == [302, 429, 302]
    assert len(mailoutbox) == 1


def test_a_forwarded_header_from_a_stranger_buys_nothing(client, limit):
    limit(requests=1)
    client.get("/")
    assert client.get("/", headers={"X-Forwarded-For": "127.0.0.9"}).status_code == 429


def test_an_ipv6_network_is_one_caller(limit):
    limit(requests=1)
    addresses = ["2001:db8::1", "2001:db8::2", "2001:db8:0:1::1"]
    statuses = [Client(REMOTE_ADDR=address).get("/").status_code for address in addresses]
    assert statuses == [200, 429, 200]

from datetime import UTC, date, datetime, timedelta

import pytest
from django.test import Client
from django.utils import timezone

from cards.legality.pool.card import Card, Face
from tcgsite.accounts.tokens import issue_token
from tournaments.models import Event
from tournaments.registrations import registering
from tournaments.registrations.registering import Submission

LEGAL = "4 Ember Bolt\n4 River Sage\n52 Mountain\n\nSideboard\n2 Iron Idol\n"
OTHER = "4 Ember Bolt\n56 Mountain\n"
ILLEGAL = "5 Ember Bolt\n55 Mountain\n"
UNVERIFIED = "4 Zzyzx Quorum\n56 Mountain\n"
DAY = date(2026, 5, 8)
DEADLINE = datetime(2026, 5, 8, 7, tzinfo=UTC)


def card(name, cost, type_line, value, **fields):
    fields = {
        "legalities": {"modern": "legal"},
        "identity": tuple(c for c in cost if c in "WUBRG"),
    } | fields
    return Card(name, (Face(name, cost, type_line, "Some text."),), mana_value=value, **fields)


CARDS = [
    card("Ember Bolt", "{R}", "Instant", 1, translations={"de": ("Glutblitz",)}),
    card("River Sage", "{1}{U}", "Creature — Wizard", 2),
    card("Iron Idol", "{10}", "Artifact", 10),
    card("Mountain", "", "Basic Land — Mountain", 0, identity=("R",)),
]


class Clock:
    def __init__(self, now):
        self.now = now


@pytest.fixture
def clock(monkeypatch):
    """The server's clock, an hour before the deadline until a test moves it."""
    clock = Clock(DEADLINE - timedelta(hours=1))
    monkeypatch.setattr(timezone, "now", lambda: clock.now)
    return clock


@pytest.fixture
def event(install_cards, owner, clock):
    install_cards(CARDS)
    return Event.objects.create(
        name="Spring Open",
        format="modern",
        date=DAY,
        deadline=DEADLINE,
        time_zone="Europe/Berlin",
        organiser=owner,
    )


@pytest.fixture
def enter(event):
    def enter(player="Ana Lima", decklist=LEGAL, player_id="", **options):
        return registering.register(event, Submission(player, player_id, decklist), **options)

    return enter


@pytest.fixture
def judge(event, django_user_model):
    user = django_user_model.objects.create_user("judge")
    event.judges.add(user)
    return user


@pytest.fixture
def desk(judge):
    return client_of(judge)


def client_of(user):
    """Logged in on the pages and on the API alike."""
    client = Client(headers={"Authorization": f"Bearer {issue_token(user, 'tests')}"})
    client.force_login(user)
    return client


def send(method, path, body, **headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    return method(path, body, content_type="application/json", headers=headers)

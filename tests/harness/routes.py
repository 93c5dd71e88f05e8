"""Plays an event in this process, and measures each of its routes with Django's test client.

The routes come from the URL patterns, so a new one is included. Every page is opened, and every
button on it is pressed in a transaction that is then rolled back.
"""

import re
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial
from typing import Any
from urllib.parse import urlsplit

from django.db import connection, transaction
from django.test import Client
from django.urls import URLResolver, get_resolver, resolve
from django.utils import timezone

from foundation.requests.arrival import GRACE
from tcgsite.accounts.models import User
from tcgsite.accounts.tokens import issue_token
from tests.harness import pastes
from tests.harness.forms import button, buttons_on
from tournaments.desk import deck_checks, penalties, seating
from tournaments.judging.pasting.model import Kind
from tournaments.judging.pasting.reading import read_paste
from tournaments.models import Event
from tournaments.registrations import registering

# One player in so many has a deck check and a penalty.
_PLAYERS_A_CHECK = 10
_SECONDS_WITHOUT_NOISE = 0.5
_PARAMETER = re.compile(r"([\w-]*)/<\w+:(\w+)>")
# These pages belong to no event, but show something of each of the visitor's.
_OF_THE_ACCOUNT = ("", "account/", "account/data/", "account/delete/")


@dataclass(frozen=True)
class Cost:
    queries: int
    # The CPU time of this process, which leaves out a PostgreSQL server's.
    seconds: float
    size: int
    status: int


def event_routes() -> list[str]:
    def walk(patterns: Sequence[Any], start: str) -> Iterator[str]:
        for each in patterns:
            route = start + str(each.pattern)
            if isinstance(each, URLResolver):
                yield from walk(each.url_patterns, route)
            elif each.lookup_str.startswith("tournaments.") or route in _OF_THE_ACCOUNT:
                yield route

    return [each for each in walk(get_resolver().url_patterns, "") if not each.startswith("admin/")]


class PlayedEvent:
    """An event after two rounds, with its lists published. One player has no list."""

    def __init__(self, lists: Sequence[str], deck_format: str) -> None:
        self.organiser = User.objects.create_user(f"organiser of {len(lists)}")
        self.judge = User.objects.create_user(f"judge of {len(lists)}")
        self.event = event = Event.objects.create(
            name="Open",
            format=deck_format,
            date=date(2026, 5, 8),
            deadline=timezone.now() + timedelta(days=1),
            organiser=self.organiser,
        )
        event.judges.add(self.judge)
        self.names = pastes.player_names(len(lists) + 1)
        self.first = self._register(self.names[1], lists[0], user_id=self.organiser.pk)
        for name, text in zip(self.names[2:], lists[1:], strict=True):
            self._register(name, text)
        event.deadline, event.published, event.top_cut = timezone.now() - GRACE, True, 8
        event.save()
        self._store(Kind.ENROLMENT, 0, "\n".join(self.names))
        for round_ in (1, 2):
            self._store(Kind.PAIRINGS, round_, pastes.pairings([*self.names, "Zoe Late"], round_))
        for registration in event.registrations.order_by("pk")[::_PLAYERS_A_CHECK]:
            self.check = deck_checks.start(registration, self.judge, 1)
            self.penalty = penalties.record(registration, self.judge, "IPG 2.5", 1)
        self._store(Kind.STANDINGS, 0, pastes.standings(self.names))
        self.client = Client(
            headers={"Authorization": f"Bearer {issue_token(self.organiser, 'a')}"}
        )
        self.client.force_login(self.organiser)

    def costs(self, repeats: int = 1) -> dict[str, Cost]:
        """Each request is sent once before it is measured, so that the caches are filled."""
        found = {}
        for route in event_routes():
            get = partial(self.client.get, self.address(route))
            if (page := get()).status_code == 405:
                continue
            found[f"GET {route}"] = _cost(get, repeats)
            for each in buttons_on(page) if "html" in page.get("Content-Type", "") else ():
                name = f"POST {resolve(urlsplit(each.address).path).route} {' '.join(each.own)}"
                if name.strip() not in found and "logout" not in name:
                    found[name.strip()] = _cost(each.press, 1)
        return found | self._paste_costs()

    def address(self, route: str) -> str:
        """A route with a parameter that is not named here raises `KeyError`."""
        event, registration = self.event, self.first.registration.pk
        seat = event.pastes.get(kind=Kind.STANDINGS).seats.earliest("pk")
        by_name = {"code": event.code, "token": self.first.token, "round": 2, "number": 2}
        by_folder = dict.fromkeys(["players", "lists", "mine", "registrations"], registration) | {
            "checks": self.check.pk,
            "penalties": self.penalty.pk,
            "judges": self.judge.pk,
            "pastes": seat.paste_id,
            "seats": seat.pk,
            "unlisted": event.players.filter(registration=None).earliest("pk").pk,
        }
        return "/" + _PARAMETER.sub(
            lambda found: f"{found[1]}/{by_name.get(found[2]) or by_folder[found[1]]}", route
        )

    def _paste_costs(self) -> dict[str, Cost]:
        text = pastes.pairings(self.names, 3)
        address = self.address("e/<slug:code>/pairings/")
        preview = partial(self.client.post, address, {"names": text, "round": 3})
        store = button(preview(), "Store this").press
        return {
            "POST pairings, preview": _cost(preview, 1),
            "POST pairings, store": _cost(store, 1),
        }

    def _register(self, name: str, text: str, **options: Any) -> registering.Receipt:
        return registering.register(self.event, registering.Submission(name, "", text), **options)

    def _store(self, kind: Kind, round_: int, text: str) -> None:
        seating.store(self.event, kind, round_, read_paste(text, kind), self.judge)


def _cost(send: Callable[[], Any], repeats: int) -> Cost:
    costs, queries = [], []

    def count(execute: Callable[..., object], *arguments: object) -> object:
        queries.append(arguments[0])
        return execute(*arguments)

    for _ in range(repeats):
        queries.clear()
        with transaction.atomic(), connection.execute_wrapper(count):
            started = time.process_time()
            response = send()
            size = len(response.getvalue())
            costs.append(
                Cost(len(queries), time.process_time() - started, size, response.status_code)
            )
            transaction.set_rollback(True)
        if costs[-1].seconds > _SECONDS_WITHOUT_NOISE:
            break
    return min(costs, key=lambda cost: cost.seconds)

"""An event and its players, for benchmarks that register lists."""

from collections.abc import Iterator
from itertools import count, cycle
from typing import Any

import httpx

from tests.harness.real_data import may_lists
from tests.harness.server import PASSWORD


def bearer(token: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"}


def new_event(client: httpx.Client, token: str) -> str:
    """Create an open Modern event and return its code."""
    event = {
        "name": "The big weekend",
        "format": "modern",
        "date": "2026-05-08",
        "deadline": "2099-01-01T00:00:00Z",
    }
    response = client.post("/api/v1/events/", json=event, headers=bearer(token))
    return str(response.raise_for_status().json()["code"])


def log_in(client: httpx.Client) -> str:
    """As the organiser that `Site.new_token` makes. Returns the session's cookie."""
    client.get("/account/login/")
    form = {"username": "organiser", "password": PASSWORD}
    client.post("/account/login/", data=form, headers={"X-CSRFToken": client.cookies["csrftoken"]})
    return f"sessionid={client.cookies['sessionid']};"


def registrations_path(code: str) -> str:
    return f"/api/v1/events/{code}/registrations/"


def page_path(code: str) -> str:
    return f"/e/{code}/"


def entries() -> Iterator[dict[str, str]]:
    """Real lists without end, each under a name of its own."""
    modern = [deck for deck in may_lists() if deck["format"] == "modern"]
    return (
        {"player": f"Player {number}", "decklist": deck["decklist"]}
        for number, deck in zip(count(1), cycle(modern))
    )


def roster(client: httpx.Client, code: str, token: str) -> list[dict[str, Any]]:
    rows: list[dict[str, Any]] = []
    url = f"{registrations_path(code)}?page_size=1000"
    while url:
        page = client.get(url, headers=bearer(token)).raise_for_status().json()
        rows += page["results"]
        url = page["next"]
    return rows

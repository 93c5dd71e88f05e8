"""Finds every kind of page by following the site's own links."""

import html
import os
import re
from collections import Counter, deque

import django
import httpx
from django.urls import Resolver404, resolve

from benchmarks import events
from benchmarks.visitor import expect, log_in, submit

LINK = re.compile(r'(?:href|src)="(/(?!/)[^"#]*)')
VISITS_A_ROUTE = 2
LIST = "4 Lightning Bolt\n56 Mountain\n"


def every_page(client: httpx.Client, token: str) -> list[httpx.Response]:
    """Store a deck and an event, then look around as a player and as the site's operator."""
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tcgsite.settings")
    django.setup()
    deck = {"name": "Burn", "format": "modern", "decklist": LIST}
    client.post("/api/v1/decks/", json=deck, headers=events.bearer(token)).raise_for_status()
    code = events.new_event(client, token)
    event = events.page_path(code)
    client.get(event)
    receipt = submit(client, event, {"player": "Ana", "decklist": LIST})
    _play_a_round(client, f"/api/v1/events/{code}/", events.bearer(token))
    pages = _crawl(client, "/", event, receipt.headers["location"])
    log_in(client)
    return pages + _crawl(client, "/", "/admin/")


def _play_a_round(client: httpx.Client, event: str, headers: dict[str, str]) -> None:
    for route in "enrolment", "rounds/1", "standings":
        pasted = client.put(f"{event}{route}/", json={"text": "1  Ana  Ben"}, headers=headers)
    ana = pasted.raise_for_status().json()["standings"][0]["registration"]
    penalty = {"registration": ana, "infraction": "IPG 2.5", "round": 1}
    client.post(f"{event}penalties/", json=penalty, headers=headers).raise_for_status()


def kind_of(url: str | httpx.URL) -> str:
    path = httpx.URL(url).path
    try:
        return resolve(path).route
    except Resolver404:
        return path


def _crawl(client: httpx.Client, *start: str) -> list[httpx.Response]:
    """A few pages of each route, and every static file."""
    visits: Counter[str] = Counter()
    pending, seen, pages, broken = deque(start), set(start), [], []
    while pending:
        url = pending.popleft()
        if visits[kind_of(url)] == VISITS_A_ROUTE:
            continue
        visits[kind_of(url)] += 1
        response = client.get(url, follow_redirects=True)
        if response.is_error:
            broken.append((url, response.status_code))
        elif "html" in response.headers.get("content-type", ""):
            pages.append(response)
            links = set(map(html.unescape, LINK.findall(response.text))) - seen
            seen |= links
            pending += sorted(links)
    expect(f"{visits.total()} pages and files of {len(visits)} kinds load", broken, [])
    return pages

"""Reads a page's forms and sends them as a browser without scripts does."""

from dataclasses import dataclass, field
from html.parser import HTMLParser
from typing import Any
from urllib.parse import urldefrag, urljoin

from django.test import Client


@dataclass
class Button:
    client: Client
    address: str
    fields: dict
    label: str = ""
    own: dict = field(default_factory=dict)

    def press(self, follow=False, **typed):
        return self.client.post(self.address, self.fields | self.own | typed, follow=follow)


class _Buttons(HTMLParser):
    def __init__(self, client, address):
        super().__init__()
        self.client, self.page, self.found = client, address, []
        self.action = self.fields = self.button = None

    def handle_starttag(self, tag, attributes):
        given = {name: value or "" for name, value in attributes}
        own = {given["name"]: given.get("value", "")} if "name" in given else {}
        if tag == "form":
            self.action = given.get("action", "")
            self.fields = {} if given.get("method") == "post" else None
        elif self.fields is None:
            return
        elif tag == "input" and given.get("type") not in ("checkbox", "radio", "file"):
            self.fields.update(own)
        elif tag == "button" and given.get("type") != "button":
            address = urldefrag(urljoin(self.page, given.get("formaction", self.action))).url
            self.button = Button(self.client, address, self.fields, own=own)
            self.found.append(self.button)

    def handle_data(self, data):
        if self.button:
            self.button.label += data

    def handle_endtag(self, tag):
        self.button = None if tag == "button" else self.button
        self.fields = None if tag == "form" else self.fields


def buttons_in(text: str, client: Any, address: str) -> list[Any]:
    parser = _Buttons(client, address)
    parser.feed(text)
    return parser.found


def buttons_on(page):
    return buttons_in(page.text, page.client, page.wsgi_request.get_full_path())


def button(page, label):
    return next(each for each in buttons_on(page) if label in each.label)


def browser_of(user=None):
    client = Client(enforce_csrf_checks=True)
    if user:
        client.force_login(user)
    return client

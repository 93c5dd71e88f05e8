"""Puts odd values into each field of every form and link of the site, and expects no 500.

python -m benchmarks.page_fuzz [sqlite] [postgresql]
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from html.parser import HTMLParser

import httpx

from benchmarks.crawling import every_page, kind_of
from benchmarks.visitor import expect, submit
from tests.harness.postgres import on_each_database
from tests.harness.server import RULES, Site

ODD_VALUES = [
    "",
    "a\0b",
    "-1",
    "²",
    "9" * 5000,
    "9" * 20,
    "0001-01-01",
    "9999-12-31T23:59",
    "ß'%\n",
]
# They would end the visit, or are Django's own.
LEFT_ALONE = re.compile(r"logout|delete|password|^/admin/")
# A form shows many fields of one kind, such as a count for each card.
NUMBER = re.compile(r"\d+")


@dataclass
class Form:
    method: str
    url: httpx.URL
    fields: dict[str, str] = field(default_factory=dict)


class Forms(HTMLParser):
    """A page's forms with their values. A link with a query counts as one."""

    def __init__(self, page: httpx.Response) -> None:
        super().__init__()
        self.found: list[Form] = []
        self._url = page.url
        self._open = Form("get", page.url)
        self.feed(page.text)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        if tag == "form":
            self._open = Form(given.get("method", "get"), self._url.join(given.get("action", "")))
            self.found.append(self._open)
        elif tag == "a" and (url := self._url.join(given.get("href", ""))).host == self._url.host:
            self.found.append(Form("get", url.copy_with(query=None), dict(url.params)))
        elif tag in ("input", "select", "textarea", "button") and "name" in given:
            usual = {"decklist": "60 Forest", "format": "modern", "player": "Ben"}
            self._open.fields[given["name"]] = given.get("value") or usual.get(given["name"], "")


def each_field(pages: list[httpx.Response]) -> Iterator[tuple[Form, str]]:
    seen = set()
    for form in (form for page in pages for form in Forms(page).found):
        for name in sorted(form.fields.keys() - {"csrfmiddlewaretoken", "lang"}):
            key = form.method, kind_of(form.url), NUMBER.sub("", name)
            if key not in seen and not LEFT_ALONE.search(form.url.path):
                seen.add(key)
                yield form, name


def run(site: Site) -> None:
    site.run("import_rules", RULES)
    token, statuses, crashes = site.new_token(), Counter[int](), []
    with site.serving() as server, server.client() as client:
        fields = list(each_field(every_page(client, token)))
        for form, name in fields:
            for value in ODD_VALUES:
                sent = form.fields | {name: value}
                if form.method == "get":
                    response = client.get(form.url, params=sent)
                else:
                    response = submit(client, str(form.url), sent)
                statuses[response.status_code] += 1
                if response.is_server_error:
                    crashes.append((form.method, form.url.path, name, value[:20]))
    print(f"statuses: {dict(statuses)}")
    expect(f"{len(ODD_VALUES)} odd values in each of {len(fields)} fields: no 500", crashes, [])


if __name__ == "__main__":
    for each_site, _ in on_each_database():
        run(each_site)

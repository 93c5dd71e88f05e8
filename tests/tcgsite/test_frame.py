"""Each process keeps parts of the pages' frame, which must never show another page's state."""

import re
from itertools import product

import pytest
from django.core.cache import cache
from django.test import Client

pytestmark = pytest.mark.django_db

PATHS = ["/", "/cards/", "/events/", "/glossary/", "/learn/", "/glossary/magic/trample/", "/no/"]


def test_a_kept_frame_equals_a_new_one(owner):
    def frame(client, path, language):
        page = client.get(path, {"lang": language}).text
        return re.sub(r"<main.*</main>", "", page, flags=re.DOTALL)

    stranger, member = Client(), Client()
    member.force_login(owner)
    visits = list(product([stranger, member], PATHS, ["en", "de"]))
    kept = [frame(*visit) for visit in visits]
    for visit, page in zip(visits, kept, strict=True):
        cache.clear()
        assert frame(*visit) == page


def test_a_link_to_another_language_keeps_the_query(client):
    page = client.get("/learn/?lang=de&a=1&a=%22%3C2").text
    assert 'href="?a=1&amp;a=%22%3C2&amp;lang=ja" lang="ja"' in page
    assert 'href="?lang=ja" lang="ja"' in client.get("/learn/").text

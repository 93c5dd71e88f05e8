import gzip
import json
import re

import pytest

from foundation.release import release
from rules.reference.content import site_glossary
from rules.reference.links import entry_url
from tcgsite.offline.reference import current_reference, packed
from tests.rules.editions import CITED

pytestmark = pytest.mark.django_db


def unpack(client, part):
    return json.loads(gzip.decompress(client.get(part).content))


def test_every_entry_is_in_a_part_and_in_the_look_up(client):
    contents = client.get("/offline/reference/de/").json()
    kept = {address for addresses in contents["parts"].values() for address in addresses}
    entries = {entry_url(entry) for entry in site_glossary().entries}
    assert entries <= kept
    assert {address for _match, _title, address in contents["lookup"]} == entries


def test_a_part_is_in_the_language_asked_for_and_knows_no_account(client, owner):
    client.force_login(owner)
    part, addresses = next(iter(client.get("/offline/reference/pt/").json()["parts"].items()))
    pages = unpack(client, part)
    assert list(pages) == addresses
    page = pages["/glossary/"]["html"]
    assert '<html lang="pt">' in page
    assert "/account/login/" in page
    assert not any("csrfmiddlewaretoken" in each["html"] for each in pages.values())


def test_the_stated_size_of_the_lessons_is_near_the_real_one():
    reference = current_reference()
    parts = [part for part in reference.parts if part[0] in reference.lessons.addresses][::5]
    real = sum(len(packed(reference, "en", reference.parts.index(part))) for part in parts)
    stated = sum(map(len, parts)) * reference.lessons.usual_page_bytes
    assert 0.5 < stated / real < 2


def test_an_unchanged_reference_is_not_sent_again(client):
    tag = {"If-None-Match": f'"{current_reference().version}"'}
    assert client.get("/offline/reference/en/", headers=tag).status_code == 304


def test_an_import_makes_a_new_version_and_retires_the_old_parts(client, import_rules):
    before = client.get("/offline/reference/en/").json()
    import_rules(CITED)
    after = client.get("/offline/reference/en/").json()
    assert "/rules/1/text/" in [each for part in after["parts"].values() for each in part]
    assert client.get(next(iter(before["parts"]))).status_code == 404


@pytest.mark.parametrize("tail", ["ru/", "ru/{}/0/", "en/{}/9999/", "en/older/0/"])
def test_what_is_no_part_is_not_found(client, tail):
    address = f"/offline/reference/{tail.format(current_reference().version)}"
    assert client.get(address).status_code == 404


def test_the_worker_names_its_release_and_pages_that_exist(client):
    response = client.get("/worker.js")
    assert response["Cache-Control"] == "no-cache"
    site = json.loads(re.match(r"const SITE = (.*);", response.text)[1])
    assert site["release"] == release()
    assert site["static"] + "js/desk/outbox.js" in site["files"]
    assert {client.get(page).status_code for page in site["pages"].values()} == {200}


def test_the_page_says_what_is_kept_and_what_needs_the_network(client):
    page = client.get("/offline/").text
    assert f"({len(site_glossary().entries)})" in page
    assert "None on this site" in page
    assert "Practice games" in page

import re

import pytest
from django.urls import reverse
from pytest_django.asserts import assertContains, assertNotContains

from rules.glossary.infractions import handlings
from rules.reference.content import site_glossary
from tests.languages import LANGUAGES
from tournaments.judging.infractions import INFRACTIONS

pytestmark = pytest.mark.django_db

CALL = "A player sat down six minutes after the round had started"


def leading(client, query, **more):
    html = client.get("/glossary/", {"q": query, **more}).text
    return "".join(re.findall(r'<section class="best.*?</section>', html, re.S))


def test_the_sentence_that_answers_is_marked(client):
    lead = leading(client, "how many extra minutes do we get for a deck check")
    assert "plus three minutes" in re.search(r'<mark class="answer">(.*?)</mark>', lead)[1]


def test_nothing_leads_when_all_is_a_guess(client):
    assert leading(client, "my uncle keeps an elephant in his garage") == ""


def test_a_card_can_be_found_by_its_picture_before_anything_is_typed(client):
    assertContains(client.get("/glossary/"), "Find a card by its picture")
    assertNotContains(client.get("/glossary/", {"q": "tap"}), "Find a card by its picture")


def test_two_entries_that_are_compared_stand_side_by_side(client):
    lead = leading(client, "Unterschied zwischen opfern und zerstören")
    assert re.findall(r"/glossary/magic/([a-z]+)/", lead) == ["sacrifice", "destroy"]


def test_an_infraction_shows_its_penalty_remedy_upgrade_and_the_way_at_regular(client):
    lead = leading(client, CALL)
    parts = (">Game Loss</a>", "lost time back", "After 10 minutes", "Teach the player", "JAR 2")
    assert [part for part in parts if part not in lead] == []
    assert "Give this penalty" not in lead


@pytest.mark.parametrize("page", ["/glossary/", "/glossary/results/", "/glossary/magic/tardiness/"])
def test_from_the_desk_an_infraction_leads_to_giving_its_penalty(client, page):
    desk = reverse("tournaments:give_penalty", args=["abc", 7])
    assertContains(client.get(page, {"q": CALL, "desk": desk}), f'"{desk}?infraction=IPG%203.1"')


@pytest.mark.parametrize("desk", ["https://example.org/", "//example.org/", "/glossary/", "x"])
def test_only_a_penalty_page_counts_as_the_desk(client, desk):
    assertNotContains(client.get("/glossary/", {"q": CALL, "desk": desk}), "Give this penalty")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_infraction_has_the_penalty_that_the_desk_gives(language):
    found = handlings(site_glossary(), language).values()
    assert {each.language for each in found} == {language}
    assert {each.section: each.penalty.slug if each.penalty else "none" for each in found} == {
        section: each.penalty.replace("_", "-") for section, each in INFRACTIONS.items()
    }

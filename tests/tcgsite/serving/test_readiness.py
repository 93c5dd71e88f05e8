"""What one process prepares, a worker loads instead of building."""

import shutil
import sys
import time
from datetime import date

import pytest

from cards import catalogue
from cards.checking import Checker
from cards.legality.pool.card import Card, Face
from cards.models import AnnouncedBan
from cards.search import stored
from cards.search.query import find_cards
from foundation import prepared
from rules.reference import lookup
from tcgsite.serving import preparing, readiness
from tests.harness.server import scratch_site
from tests.rules.editions import CITED

QUESTIONS = ["how does trample work", "o que é atropelar", "Trampelschaden", "late for my round"]


@pytest.fixture
def restart(settings, tmp_path, monkeypatch):
    """Gives a function that forgets the indexes, and from then on fails if one is built."""
    settings.DATA_DIR = tmp_path

    def forget():
        lookup._glossary_index.cache_clear()
        monkeypatch.setattr(lookup, "_books", None)
        stored._current.clear()

    def restart():
        forget()
        monkeypatch.setattr(prepared, "_builder", lambda path, wait: pytest.fail(path.name))
        for index in (lookup.GlossaryIndex, lookup.Books, stored.CardIndex):
            monkeypatch.setattr(index, "__init__", lambda *_: pytest.fail("An index was built."))

    forget()
    return restart


def card(name):
    return Card(name, (Face(name, type_line="Instant"),), legalities={"modern": "legal"})


def found(query):
    return [each.name for each in find_cards(query)]


def answers():
    findings = [lookup.look_up(lookup.site_query(text, "en"), None) for text in QUESTIONS]
    return [(each.matches.entries, each.passages) for each in findings], found("t:instant")


def test_loaded_indexes_answer_as_the_built_ones_did(restart, install_cards, import_rules):
    install_cards([card("Ember")])
    import_rules(CITED)
    with prepared.writing():
        preparing.load_indexes()
    built = answers()
    restart()
    assert answers() == built
    assert all(entries for entries, _ in built[0])


def test_a_starting_worker_loads_the_search_but_never_builds_it(restart, db):
    with prepared.writing():
        preparing.load_indexes()
    restart()
    readiness.load_what_is_built()
    assert lookup._glossary_index.cache_info().currsize > 1
    shutil.rmtree(prepared.folder())
    restart()
    readiness.load_what_is_built()
    assert lookup._glossary_index.cache_info().currsize == 0


def test_an_import_prepares_the_index_before_its_cards_go_live(restart, install_cards, monkeypatch):
    monkeypatch.setattr(stored, "_MANY_CARDS", 1)
    install_cards([card("Ash")])
    found("Ash")
    install_cards([card("Ember")])
    restart()
    assert found("t:instant") == ["Ember"]


def test_prepared_statuses_count_only_until_a_ban(restart, install_cards, monkeypatch, verdict_day):
    install_cards([card("Ash"), card("Ember")])
    with prepared.writing():
        found("Ash")
        stored.prepare_statuses()
    restart()
    with monkeypatch.context() as patch:
        patch.setattr(stored.StoredIndex, "status_codes", None)
        assert found("f:modern") == ["Ash", "Ember"]
    before = catalogue.current().data_version
    AnnouncedBan.objects.create(
        format="modern", card="Ash", status="banned", effective=verdict_day.today
    )
    assert catalogue.current().data_version != before
    assert found("f:modern") == ["Ember"]


def test_another_day_costs_only_the_cards_that_the_query_leaves(install_cards, monkeypatch):
    install_cards([card("Ash"), card("Ember")])
    asked, status = [], stored.status_in_deck
    monkeypatch.setattr(
        stored, "status_in_deck", lambda each, rules: asked.append(each.name) or status(each, rules)
    )
    rules = Checker().rules("modern", date(2026, 5, 20))
    assert [each.name for each in find_cards("ember", rules=rules)] == asked == ["Ember"]
    assert len(find_cards("t:instant", rules=rules)) == 2
    assert asked == ["Ember", "Ash"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
def test_serve_has_the_indexes_built_before_anyone_searches():
    with scratch_site() as site, site.serving("--workers=1") as server, server.client() as client:
        deadline = time.monotonic() + 120
        while not all(
            list(site.folder.glob(f"prepared/{name}*")) for name in ("cards", "glossary")
        ):
            assert time.monotonic() < deadline
            time.sleep(0.2)
        assert "Trample" in client.get("/glossary/?q=trampel").text

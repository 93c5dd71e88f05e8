from datetime import date
from types import SimpleNamespace

import pytest
from django.utils import translation
from hypothesis import settings as hypothesis_settings

from cards import checking
from cards.importing import install
from cards.legality.pool.card import CardData
from cards.sources.model import GameCards
from rules.books import editions
from rules.books.documents import store_document
from rules.comprehensive.parsing import parse
from rules.comprehensive.tracing import fingerprints
from rules.policy.reading import read_document
from tcgsite.languages.catalogs import compile_stale_catalogs
from tests.rules.editions import CITED

compile_stale_catalogs()
hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--only-database", action="store_true", help="Run only tests that use it.")


def pytest_collection_modifyitems(config, items):
    def uses_database(item):
        fixtures = {"db", "transactional_db"} & set(item.fixturenames)
        return fixtures or item.get_closest_marker("django_db")

    if config.getoption("--only-database"):
        items[:] = filter(uses_database, items)


@pytest.fixture(autouse=True)
def english():
    """A request leaves its language active; the next test starts in English again."""
    translation.activate("en")


@pytest.fixture(autouse=True)
def verdict_day(monkeypatch):
    """Verdicts take today to be a day just after the test data's, until a test sets `today`."""
    day = SimpleNamespace(today=date(2026, 5, 10))
    monkeypatch.setattr(checking, "current_day", lambda zone=None: day.today)
    return day


@pytest.fixture
def owner(django_user_model):
    return django_user_model.objects.create_user("owner", "owner@example.org", "correct horse 1")


@pytest.fixture
def rival(django_user_model):
    return django_user_model.objects.create_user("rival", "rival@example.org", "correct horse 2")


@pytest.fixture
def install_cards(db):
    """Replace the pool of each game among the cards. `formats` defaults to those they name."""

    def install_cards(
        cards, as_of=date(2026, 5, 8), formats=None, source="scryfall", detailed=True
    ):
        games = []
        for game in {card.game for card in cards}:
            own = [card for card in cards if card.game == game]
            keys = {key for card in own for key in card.legalities} if formats is None else formats
            games.append(GameCards(game, CardData(source, as_of, frozenset(keys), detailed), own))
        install(games)

    return install_cards


@pytest.fixture
def import_documents(db):
    def run(*texts):
        for text in texts:
            store_document(read_document(text.encode()))

    return run


@pytest.fixture
def import_rules(db, monkeypatch):
    """Imports rules texts into a site that cites the small edition of `tests.rules.editions`."""
    monkeypatch.setattr(editions, "cited_fingerprints", lambda: fingerprints(parse(CITED)))

    def run(*texts):
        for text in texts:
            editions.import_edition(text.encode())

    return run

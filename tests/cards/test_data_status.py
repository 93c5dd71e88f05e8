from datetime import timedelta

import pytest
from django.template import Context, Template
from django.utils import timezone

from cards.legality.pool.card import Card, Face
from cards.models import ImportRun

pytestmark = pytest.mark.django_db


def status():
    return " ".join(
        Template("{% load card_data %}{% card_data_status %}").render(Context()).split()
    )


def test_the_starter_pool_is_named_with_its_date_and_how_to_get_more():
    assert "only its starter pool" in status()
    assert "as of 8 May 2026" in status()
    assert "deckwarden import_cards" in status()
    assert "data-waiting" in status()


@pytest.mark.parametrize(("days", "warns"), [(2, False), (40, True)])
def test_imported_data_shows_its_age_and_warns_once_it_is_old(install_cards, days, warns):
    as_of = timezone.localdate() - timedelta(days=days)
    install_cards([Card("Ember Tyrant", (Face("Ember Tyrant"),))], as_of=as_of)
    assert "1 Magic card from Scryfall" in status()
    assert f"The data is {days} days old." in status()
    assert ("notice-warning" in status()) is warns


def test_a_running_import_shows_its_progress_in_the_readers_language(client):
    ImportRun.objects.create(stage="downloading", percent=42)
    assert "card-data.js" in status()
    assert "Baixando: 42%" in client.get("/card-data/status/?lang=pt").text


def test_a_failure_shows_its_cause_but_not_the_operators_details():
    ImportRun.objects.create(stage="failed", failure="unreachable", detail="/srv/private")
    assert "could not be reached" in status()
    assert "private" not in status()


def test_an_import_that_fell_silent_counts_as_interrupted():
    ImportRun.objects.create(stage="storing", heard_at=timezone.now() - timedelta(hours=1))
    assert "The import was interrupted." in status()
    assert "<progress" not in status()

import gc
import weakref
from datetime import date

import pytest
from django.db import transaction

from cards import catalogue
from cards.catalogue import packed
from cards.legality.pool.card import Card, Face, Game
from cards.models import Edition, PoolPart

pytestmark = pytest.mark.django_db


def card(name, game=Game.MAGIC):
    return Card(name, (Face(name),), game, legalities={"modern": "legal"})


def names(game=Game.MAGIC):
    return [each.name for each in catalogue.current().pools[game]]


def test_a_game_with_no_import_has_the_starter_pool(install_cards):
    install_cards([card("Ember Tyrant")])
    assert names() == ["Ember Tyrant"]
    data = catalogue.current().pools[Game.DUEL_MASTERS].data
    assert (data.source, data.detailed) == ("starter", False)
    assert "Bolshack Dragon" in names(Game.DUEL_MASTERS)


def test_a_pool_carries_its_source_date_and_formats(install_cards):
    install_cards([card("Ember Tyrant")], as_of=date(2025, 1, 2))
    data = catalogue.current().pools[Game.MAGIC].data
    assert (data.source, data.as_of, data.formats) == ("scryfall", date(2025, 1, 2), {"modern"})


def test_an_unchanged_catalogue_costs_one_query(install_cards, django_assert_num_queries):
    install_cards([card("Ember Tyrant")])
    names()
    with django_assert_num_queries(1):
        assert names() == ["Ember Tyrant"]


def test_a_touch_changes_the_data_version_and_keeps_the_loaded_pool(install_cards):
    install_cards([card("Ember Tyrant")])
    before = catalogue.current()
    pool = before.pools[Game.MAGIC]
    catalogue.touch()
    assert catalogue.current().data_version != before.data_version
    assert catalogue.current().pools[Game.MAGIC] is pool


def test_a_replaced_pool_is_freed(install_cards):
    install_cards([card("Ember Tyrant")])
    old = weakref.ref(catalogue.current().pools[Game.MAGIC])
    install_cards([card("Frost Tyrant")])
    assert names() == ["Frost Tyrant"]
    gc.collect()
    assert old() is None


def test_no_cache_survives_a_rollback(install_cards):
    with transaction.atomic():
        install_cards([card("Ember Tyrant")])
        assert names() == ["Ember Tyrant"]
        transaction.set_rollback(True)
    install_cards([card("Frost Tyrant")])
    assert names() == ["Frost Tyrant"]


def test_a_pool_packed_by_another_release_is_packed_anew(install_cards):
    install_cards([card("Ember Tyrant"), card("Frost Tyrant")])
    PoolPart.objects.update(pack_version=0, content=b"unreadable now")
    assert names() == ["Ember Tyrant", "Frost Tyrant"]
    assert PoolPart.objects.filter(pack_version=packed.PACK_VERSION).count() == 1


def test_a_pool_that_lacks_a_part_is_packed_anew(install_cards, monkeypatch):
    monkeypatch.setattr(packed, "_PART_SIZE", 16)
    install_cards([card("Ember Tyrant"), card("Frost Tyrant")])
    PoolPart.objects.filter(position=1).delete()
    assert names() == ["Ember Tyrant", "Frost Tyrant"]


def test_an_edition_swept_while_loading_is_not_taken_for_an_empty_pool(install_cards):
    install_cards([card("Ember Tyrant")])
    old = Edition.objects.get()
    install_cards([card("Frost Tyrant")])
    assert packed.load_packed(old) is None

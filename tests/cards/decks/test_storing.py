from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection
from django.urls import reverse

from cards.checking import CheckError
from cards.decks import storing
from cards.models import Deck
from tests.cards.decks.cast import BURN, KNIGHTS


def history(deck):
    return list(deck.revisions.order_by("number").values_list("number", "name", "decklist"))


def test_each_save_adds_a_revision_and_restoring_only_adds_another(deck):
    storing.save_deck(deck, name="Knights", decklist=KNIGHTS)
    restored = storing.restore(deck, deck.revisions.get(number=1))
    assert history(deck) == [
        (1, "Secret burn", BURN),
        (2, "Knights", KNIGHTS),
        (3, "Knights", BURN),
    ]
    assert (restored.restored_from, Deck.objects.get().decklist) == (1, BURN)


def test_saving_the_same_again_adds_nothing(deck):
    assert storing.save_deck(deck, name=deck.name, format="modern", decklist=BURN) is None
    assert len(history(deck)) == 1


def test_a_stale_rename_keeps_the_newer_list_and_the_share_link(deck):
    stale = Deck.objects.get()
    storing.save_deck(deck, decklist=KNIGHTS)
    storing.share(deck)
    storing.save_deck(stale, name="New name")
    assert Deck.objects.values_list("name", "decklist", "share_key").get() == (
        "New name",
        KNIGHTS,
        deck.share_key,
    )


def test_a_list_that_cannot_be_read_changes_nothing(deck):
    with pytest.raises(CheckError):
        storing.save_deck(deck, decklist=" \n")
    assert Deck.objects.values_list("revision", "decklist").get() == (1, BURN)


def test_a_copys_name_fits_its_column(deck):
    storing.save_deck(deck, name="x" * 200)
    assert storing.copy_deck(deck).name == "x" * 193 + " (copy)"


@pytest.mark.django_db(transaction=True)
def test_saves_at_the_same_moment_all_become_revisions(deck):
    lists = [f"{count} Mountain" for count in range(60, 64)]
    start = Barrier(len(lists))

    def save(text):
        try:
            own = Deck.objects.get()
            start.wait(timeout=10)
            storing.save_deck(own, decklist=text)
        finally:
            connection.close()

    with ThreadPoolExecutor(len(lists)) as threads:
        list(threads.map(save, lists))
    saved = [text for _, _, text in history(deck)]
    assert sorted(saved[1:]) == lists
    assert Deck.objects.values_list("revision", "decklist").get() == (5, saved[-1])


def test_no_list_is_checked_while_other_writers_wait(deck, mine, monkeypatch):
    outside, depths, check = len(connection.atomic_blocks), [], storing.check_list

    def check_and_note(*arguments):
        depths.append(len(connection.atomic_blocks) - outside)
        return check(*arguments)

    monkeypatch.setattr(storing, "check_list", check_and_note)
    storing.save_deck(deck, decklist=KNIGHTS)
    mine.post(reverse("cards:deck_copy", args=[deck.pk]))
    mine.post(reverse("cards:deck_new"), {"name": "New", "format": "modern", "decklist": BURN})
    assert (depths, Deck.objects.count()) == ([0, 0, 0], 3)

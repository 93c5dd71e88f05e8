"""Taps on a set's list, and a Limited list's way to its sheet."""

import pytest
from django.urls import reverse

from cards.decklists.decoding import to_text
from tests.tournaments.conftest import send
from tournaments.models import Event

PLAYED = {"field": "decklist", "name": "Ember Bolt", "step": 1}


@pytest.fixture
def tap(client, event):
    Event.objects.update(format="limited")

    def tap(pool, decklist, *taps):
        body = {"pool": pool, "decklist": decklist, "taps": taps}
        return send(client.post, reverse("tournaments:set_list", args=[event.code]), body)

    return tap


def test_a_tap_on_played_never_changes_what_was_opened(tap):
    boxes = tap("1 Ember Bolt (FDN) 20", "", PLAYED, PLAYED).json()
    opened = {"text": "1 Ember Bolt (FDN) 20", "copies": {"Ember Bolt": 1}, "total": 1}
    assert (boxes["pool"], boxes["decklist"]["text"]) == (opened, "2 Ember Bolt\n")


def test_a_sideboard_was_opened_but_is_not_played(tap):
    text = "3 Glutblitz\nSB: 2 Ember Bolt"
    assert [box["total"] for box in tap(text, text).json().values()] == [5, 3]


@pytest.mark.parametrize(
    "arguments",
    [
        ("%PDF-1.7", ""),
        ("x" * 20_001, ""),
        ("", "", *[PLAYED] * 11),
        ("", "", PLAYED | {"name": "?"}),
    ],
    ids=["no list", "too long", "too many taps", "no card"],
)
def test_what_cannot_be_ticked_is_refused_with_its_reason(tap, arguments):
    answer = tap(*arguments)
    assert (answer.status_code, list(answer.json())) == (400, ["error"])


def test_a_sheet_from_the_validator_keeps_the_pool(client, event):
    sent = {"format": "limited", "decklist": "40 Mountain", "pool": "2 River Sage"}
    assert "2 River Sage</textarea>" in client.post(reverse("cards:sheet"), sent).text
    sheet = client.post(reverse("cards:sheet"), sent | {"download": ""})
    assert "2 River Sage" in to_text(sheet.content)


def test_the_sets_list_offers_basic_lands_to_play(client, event):
    assert (
        "Played −1: Mountain" in client.get(reverse("tournaments:set_list", args=[event.code])).text
    )

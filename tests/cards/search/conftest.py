from datetime import date

import pytest

from cards.legality.pool.card import Card, Face, Game, Printing

FIRST_SET = Printing("one", "First Set", "expansion", "7", "rare", date(2020, 1, 10))


def card(name, type_line="Instant", text="", cost="{R}", **fields):
    faces = tuple(Face(each, cost, type_line, text) for each in name.split(" // "))
    defaults = {"legalities": {"modern": "legal"}, "printings": (FIRST_SET,), "colours": ("R",)}
    return Card(name, faces, **defaults | fields)


@pytest.fixture(autouse=True)
def cards(install_cards):
    dragon = "Legendary Creature — Dragon"
    install_cards(
        [
            card("Ash and Ember", legalities={"modern": "banned"}, mana_value=1),
            card("Ember", translations={"de": ("Glüh",), "ja": ("残り火",)}, mana_value=1),
            card("Ember", "Token Creature — Elemental", layout="token", legalities={}),
            card("Ember Tyrant", dragon, "Flying\n{T}: Deal 1 <b>damage</b>.", mana_value=5),
            card("Dawn // Dusk?", colours=("W", "B"), translations={"pt": ("Aurora // Ocaso",)}),
            card("100% Stone", "Artifact", colours=(), legalities={}, aliases=("Rock",)),
            card("Tidal Sentry", "Creature", game=Game.DUEL_MASTERS, colours=("Water",)),
        ]
    )

"""A small pool in which each keyword has cards that match and cards that do not."""

from datetime import date

from cards.legality.pool.card import Card, Face, Game, Printing
from cards.legality.pool.costs import cost_colours, mana_value

OLD = Printing("lea", "Alpha", "core", "7", "common", date(1993, 8, 5))
NEW = Printing("m21", "Core 2021", "core", "12a", "mythic", date(2020, 7, 3))
MIDDLE = Printing("mid", "Middle", "expansion", "100", "uncommon", date(2010, 1, 1))
LEGAL = {"modern": "legal", "vintage": "legal", "commander": "legal"}


def card(*faces, **fields):
    cost = "".join(face.mana_cost for face in faces)
    own = {"colours": cost_colours(cost), "identity": cost_colours(cost), "legalities": LEGAL}
    own |= {"mana_value": mana_value(cost), "printings": (MIDDLE,)}
    return Card(" // ".join(face.name for face in faces), faces, **own | fields)


def duel(name, cost, race, power, *civilizations):
    face = Face(name, f"{{{cost}}}", f"Creature — {race}", "Blocker (It may block.)", power)
    fields = {"colours": civilizations, "identity": civilizations, "printings": ()}
    return card(face, game=Game.DUEL_MASTERS, legalities={"duel-masters": "legal"}, **fields)


POOL = [
    card(Face("Ember", "{R}", "Instant", "Ember deals 13 damage."), printings=(OLD, NEW)),
    card(
        Face(
            "Varn, Ember Tyrant",
            "{3}{R}{R}",
            "Legendary Creature — Dragon",
            "Flying, first strike\nVarn deals 13 damage to you.\nPartner (You can have two.)",
            "5",
            "4",
        ),
        printings=(NEW,),
        game_changer=True,
    ),
    card(
        Face("Fire", "{1}{R}", "Instant", "Flying creatures can't block."),
        Face("Ice", "{1}{U}", "Instant", "Draw a card."),
        layout="split",
    ),
    card(Face("Moss Bear", "{R/G}{G}", "Creature — Bear", "", "2", "2"), printings=(OLD, MIDDLE)),
    card(
        Face("Mist", "{1}{U}", "Creature — Spirit", "Flash\nFear (It can't be blocked.)", "*", "1"),
        legalities={"modern": "banned", "vintage": "restricted"},
    ),
    card(
        Face("Echo", "{U}", "Sorcery", "Scry 1. (Then draw.)\nFlashback {2}{U}\nIslandcycling {1}")
    ),
    card(Face("Sela", "{W}{B}", "Legendary Planeswalker — Sela", "+1: Draw two.", loyalty="3")),
    card(Face("Grove", "", "Land"), Face("Growth", "{G}", "Sorcery", "Grow."), layout="modal_dfc"),
    card(
        Face("Pup", "{G}", "Creature — Wolf", "Howl.", "1", "1"), Face("Wolf"), layout="transform"
    ),
    card(Face("Pebble", "{0}", "Artifact", "Ward—Pay 2 life."), legalities={}, printings=()),
    card(Face("Island", "", "Basic Land — Island", "({T}: Add {U}.)"), identity=("U",)),
    card(Face("Tagalong", "{2}", "Creature — Cat", "Companion — Cats only.", "1+*", "3")),
    card(Face("Circle of Protection: Red", "{1}{W}", "Enchantment", "Prevent.")),
    card(Face("Fight or Flight", "{3}{W}", "Enchantment", "Choose.")),
    card(Face("Flight", "{U}", "Enchantment", "Fly."), translations={"de": ("Flug: Hoch",)}),
    card(Face('"Run, Hans!" (Again)', "{R}", "Sorcery", "Run.")),
    duel("Blaze Wyrm", 6, "Armored Dragon", "6000+", "Fire"),
    duel("Steam Sentry", 3, "Liquid People / Human", "2000", "Water", "Fire"),
    duel("Dawn Guard", 2, "Guardian", "1000", "Light"),
]

"""A tiny card pool, and lists made of it."""

from cards.legality.pool.card import Card, Face


def card(name, cost, value, type_line, identity="", status="legal"):
    face = Face(name, cost, type_line, "Some text.")
    legalities = {"modern": status}
    return Card(name, (face,), mana_value=value, identity=tuple(identity), legalities=legalities)


MOUNTAIN = card("Mountain", "", 0, "Basic Land — Mountain", "R")
BOLT = card("Ember Bolt", "{R}", 1, "Instant", "R")
KNIGHT = card("Dawn Knight", "{1}{R/W}", 2, "Creature — Knight", "WR")
COLOSSUS = card("Iron Colossus", "{11}", 11, "Artifact Creature — Golem")
POOL = [MOUNTAIN, BOLT, KNIGHT, COLOSSUS]

BURN = "4 Ember Bolt\n56 Mountain\n"
KNIGHTS = "2 Ember Bolt\n4 Dawn Knight\n54 Mountain\n\nSideboard\n1 Iron Colossus\n"

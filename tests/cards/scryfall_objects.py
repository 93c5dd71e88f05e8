"""Made-up cards in the shapes of Scryfall's and Duel Masters' files."""

import gzip
import json


def printing(name="Ember Tyrant", **fields):
    return {
        "object": "card",
        "oracle_id": f"id of {name}",
        "name": name,
        "lang": "en",
        "layout": "normal",
        "mana_cost": "{2}{R}",
        "cmc": 3.0,
        "type_line": "Creature — Dragon",
        "oracle_text": "Flying",
        "color_identity": ["R"],
        "legalities": {"modern": "legal", "standard": "not_legal"},
        "set": "one",
        "set_name": "First Set",
        "set_type": "expansion",
        "collector_number": "1",
        "rarity": "rare",
        "released_at": "2020-01-10",
    } | fields


def two_faced(front="Dawn", back="Dusk", printed=(None, None), **fields):
    faces = [
        {"name": name, "mana_cost": "{W}", "type_line": "Instant", "printed_name": printed_name}
        for name, printed_name in zip((front, back), printed, strict=True)
    ]
    return printing(f"{front} // {back}", layout="split", card_faces=faces) | fields


def json_lines(*objects):
    return "".join(json.dumps(each, ensure_ascii=False) + "\n" for each in objects).encode()


def bulk_file(*names):
    return gzip.compress(json_lines(*map(printing, names)))


def duel_masters_card(name="Tidal Sentry", **fields):
    return {
        "name": name,
        "civilizations": ["Water"],
        "cost": 3,
        "type": "Creature",
        "subtypes": ["Liquid People"],
        "power": "2000",
        "printings": [{"set": "DM-01 Base Set", "id": "1/110", "rarity": "Common"}],
    } | fields


def duel_masters_file(*cards):
    return json.dumps({"$schema": "schema.json", "cards": cards}, indent=2).encode()


def ruling(comment="It flies.", card="Ember Tyrant", **fields):
    return {
        "object": "ruling",
        "oracle_id": f"id of {card}",
        "source": "wotc",
        "published_at": "2020-01-24",
        "comment": comment,
    } | fields

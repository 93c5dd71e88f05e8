import re
from datetime import date

import pytest

from cards.legality.pool.card import Game
from cards.legality.pool.card_pool import CardPool
from cards.legality.pool.packing import pack
from cards.sources.files import CardFile, read_files
from cards.sources.starter import starter_cards
from tests.shared import real_games, shared_path, shared_records

CONSTRUCTION_TEXT = re.compile(
    r"^(?:Partner[^(\n]*|Choose a Background|Doctor's companion|Changeling|Companion"
    r"|A deck can have [^.]*|.* can be your commander)",
    re.MULTILINE,
)
# The shared pool cannot tell these bans from cards outside the format.
KNOWN_DIFFERENCES = {("Hullbreacher", "commander"), ("Jeweled Lotus", "duel")}


def read(*paths):
    return read_files([CardFile(path) for path in paths], date(2026, 12, 1))


@pytest.fixture(scope="module")
def real():
    return {game.game: {card.name: card for card in game.cards} for game in real_games()}


def facts(card, formats):
    return {
        "faces": [(face.name, face.mana_cost, face.type_line) for face in card.faces],
        "layout": card.layout,
        "mana value": card.mana_value,
        "identity": card.identity,
        "text": {each.strip() for each in CONSTRUCTION_TEXT.findall(card.faces[0].text)},
    } | {key: card.legalities.get(key) for key in formats}


@pytest.mark.parametrize("game", Game)
def test_the_starter_pool_agrees_with_the_real_cards(real, game):
    starter, differences = starter_cards(game), []
    for card in starter.cards:
        other = real[game][card.name]
        ours, theirs = facts(card, starter.data.formats), facts(other, starter.data.formats)
        if not other.faces[0].text:
            del ours["text"]
        differences += [
            (card.name, key, theirs[key])
            for key in ours
            if ours[key] != theirs[key] and (card.name, key) not in KNOWN_DIFFERENCES
        ]
        differences += [
            (card.name, language, other.translations.get(language))
            for language, (name,) in card.translations.items()
            if name not in other.translations.get(language, ())
        ]
    assert differences == []


def test_garbled_duel_masters_names_are_repaired(real):
    assert sum(name.startswith("Überdragon ") for name in real[Game.DUEL_MASTERS]) == 4


def test_every_object_of_every_scryfall_sample_is_found_by_its_names():
    paths = sorted(shared_path("data/scryfall-samples").iterdir())
    assert paths
    for path in paths:
        [game] = read(path)
        pool = CardPool(pack(game.cards), game.data)
        for record in shared_records(path):
            front = record.get("card_faces", [record])[0]
            names = {front["name"], front.get("printed_name"), front.get("flavor_name")}
            assert all(pool.match(name) for name in names if name), record["name"]

import pytest

from cards.importing import import_files
from tests.cards.legality.world import MAGIC, card
from tests.cards.outlook.spellbook import variants_file

CHANGERS = [f"Changer {letter}" for letter in "ABCD"]
CARDS = [
    *MAGIC,
    *(card(name, text="Draw a card.", game_changer=True) for name in CHANGERS),
    card("Doomsday Bell", text="Destroy all lands."),
    card("Spare Hour", text="Take an extra turn after this one."),
    card("Left Cog", text="Untap target artifact."),
    card("Right Cog // Spring", text="Add {C}{C}.", back=("Land", ""), layout="modal_dfc"),
    card("Blank Page"),
]


@pytest.fixture
def cards(install_cards):
    install_cards(CARDS)


@pytest.fixture
def import_combos(db, tmp_path):
    def run(*variants, force=False, **fields):
        (path := tmp_path / "any-name").write_bytes(variants_file(*variants, **fields))
        return import_files([path], force=force)

    return run


@pytest.fixture
def ask(client, cards):
    def ask(text, key="commander", route="outlook", **fields):
        body = {"decklist": text.replace(" | ", "\n"), "format": key, **fields}
        return client.post(f"/api/v1/{route}/", body, "application/json").json()

    return ask

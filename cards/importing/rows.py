"""The searchable row that stands for a card."""

from msgspec import msgpack

from cards.catalogue.printed import pack_texts
from cards.legality.pool.card import Card
from cards.legality.pool.names import NON_CARD_LAYOUTS, fold, names_of
from cards.legality.pool.printed import Printed
from cards.models import CardRow, Edition


def card_row(edition: Edition, card: Card, printed: dict[str, Printed]) -> CardRow:
    return CardRow(
        edition=edition,
        name=storable(card.name),
        folded_name=storable(fold(card.name)),
        folded_names=folded_names(card),
        is_deck_card=card.layout not in NON_CARD_LAYOUTS,
        mana_value=card.mana_value,
        type_line=storable(" // ".join(face.type_line for face in card.faces)),
        text=storable("\n".join(face.text for face in card.faces)),
        record=msgpack.encode(card),
        printed=pack_texts(card, printed),
    )


def folded_names(card: Card) -> str:
    names = dict.fromkeys(fold(name) for name, _ in names_of(card))
    return storable("|".join(["", *names, ""]))


def storable(text: str) -> str:
    """PostgreSQL stores no NUL."""
    return text.replace("\0", "")

"""The searchable row that stands for a card."""

from collections.abc import Iterable

from msgspec import msgpack

from cards.legality.pool.card import Card
from cards.legality.pool.names import NON_CARD_LAYOUTS, fold, names_of
from cards.models import CardRow, Edition


def card_row(edition: Edition, card: Card) -> CardRow:
    return CardRow(
        edition=edition,
        name=storable(card.name),
        folded_name=storable(fold(card.name)),
        folded_names=folded_names(card),
        is_deck_card=card.layout not in NON_CARD_LAYOUTS,
        mana_value=card.mana_value,
        colours=_listed(card.colours),
        type_line=storable(" // ".join(face.type_line for face in card.faces)),
        text=storable("\n".join(face.text for face in card.faces)),
        record=msgpack.encode(card),
    )


def folded_names(card: Card) -> str:
    return _listed(fold(name) for name, _ in names_of(card))


def _listed(items: Iterable[str]) -> str:
    return storable("|".join(["", *dict.fromkeys(items), ""]))


def storable(text: str) -> str:
    """PostgreSQL stores no NUL."""
    return text.replace("\0", "")

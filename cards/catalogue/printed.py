"""Cards' printed words in other languages. They are read from the database, and never cached."""

from collections.abc import Collection

from msgspec import Raw, msgpack

from cards.legality.pool.card import Card, Game
from cards.legality.pool.printed import Printed
from cards.models import CardRow, Edition

# A row holds its card's oracle id, which tells namesakes apart, and the texts by language.
_decode_row = msgpack.Decoder(tuple[str, dict[str, Raw]]).decode
_decode_text = msgpack.Decoder(Printed).decode


def printed_texts(cards: Collection[Card], language: str) -> dict[Card, Printed]:
    """The words of those of the cards that were printed in the language, with one query."""
    names = {card.name for card in cards if card.game is Game.MAGIC}
    if language == "en" or not names:
        return {}
    rows = CardRow.objects.filter(
        name__in=names, edition__state=Edition.State.LIVE, edition__game=Game.MAGIC
    )
    found = {}
    for name, record in rows.values_list("name", "printed"):
        oracle_id, texts = _decode_row(record) if record else ("", {})
        if language in texts:
            found[name, oracle_id] = _decode_text(texts[language])
    keys = {card: (card.name, card.oracle_id) for card in cards if card.game is Game.MAGIC}
    return {card: found[key] for card, key in keys.items() if key in found}


def pack_texts(card: Card, texts: dict[str, Printed]) -> bytes:
    return msgpack.encode((card.oracle_id, texts)) if texts else b""


def unpack_texts(record: bytes | memoryview) -> dict[str, Printed]:
    texts = _decode_row(record)[1] if record else {}
    return {language: _decode_text(text) for language, text in texts.items()}

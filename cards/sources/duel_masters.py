"""Reads DuelMastersCards.json, the community's list of Duel Masters cards."""

import io
import re
from collections.abc import Iterable
from datetime import date
from typing import Annotated

import msgspec
from ftfy import fix_encoding

from cards.legality.pool.card import Card, CardData, Face, Game, Printing
from cards.legality.pool.colours import CIVILIZATIONS
from cards.sources.model import CardFileError, GameCards

SOURCE = "duel-masters-json"
ENGLISH_GAME = "duel-masters"
# The file has no date and needs none: the English game's last set came out in November 2006.
AS_OF = date(2006, 11, 30)


_LAST_ENGLISH_SET = 12
_MAX_SIZE = 64 << 20
_SET = re.compile(r"(DM-(\d{1,3})) +(.+)")


class _Printing(msgspec.Struct):
    set: str
    id: str = ""
    rarity: str = ""


class _Entry(msgspec.Struct):
    name: Annotated[str, msgspec.Meta(min_length=1, max_length=300)]
    civilizations: list[str]
    cost: Annotated[int, msgspec.Meta(ge=0, le=10**9)]
    type: str
    printings: list[_Printing] = []
    supertypes: list[str] = []
    subtypes: list[str] = []
    power: str | None = None
    text: str = ""


class _File(msgspec.Struct):
    cards: list[_Entry]


def read(stream: io.BufferedReader) -> list[Card]:
    try:
        entries = msgspec.json.decode(stream.read(_MAX_SIZE), type=_File).cards
    except msgspec.ValidationError as error:
        raise CardFileError(f"it is not a list of Duel Masters cards ({error})") from error
    except (ValueError, RecursionError) as error:
        raise CardFileError("it is cut short or is not JSON") from error
    if not entries:
        raise CardFileError("it holds no cards")
    return [_card(entry) for entry in entries]


def merge(cards: Iterable[Card]) -> GameCards:
    """Keep one card for each name. A later file's card replaces an earlier one's."""
    # The file does not hold the Japanese game's Hall of Fame, so it cannot speak for that format.
    data = CardData(SOURCE, AS_OF, frozenset({ENGLISH_GAME}))
    return GameCards(Game.DUEL_MASTERS, data, list({card.name: card for card in cards}.values()))


def _card(entry: _Entry) -> Card:
    # The file has "Ãœberdragon".
    name = fix_encoding(entry.name)
    types = " ".join([*entry.supertypes, entry.type])
    type_line = f"{types} — {' / '.join(entry.subtypes)}" if entry.subtypes else types
    known = [each for each in CIVILIZATIONS if each in entry.civilizations]
    civilizations = tuple(dict.fromkeys([*known, *entry.civilizations]))
    in_english = any(_is_english(printing.set) for printing in entry.printings)
    return Card(
        name=name,
        faces=(Face(name, f"{{{entry.cost}}}", type_line, fix_encoding(entry.text), entry.power),),
        game=Game.DUEL_MASTERS,
        mana_value=entry.cost,
        identity=civilizations,
        colours=civilizations,
        legalities={ENGLISH_GAME: "legal"} if in_english else {},
        printings=tuple(map(_printing, entry.printings)),
        # Apps that read the same file export the garbled name.
        aliases=(entry.name,) if entry.name != name else (),
    )


def _is_english(set_title: str) -> bool:
    if numbered := _SET.fullmatch(set_title):
        return int(numbered[2]) <= _LAST_ENGLISH_SET
    return set_title.startswith("Promo")


def _printing(entry: _Printing) -> Printing:
    numbered = _SET.fullmatch(entry.set)
    code, name, kind = (
        (numbered[1], numbered[3], "expansion") if numbered else ("promo", entry.set, "promo")
    )
    return Printing(code.lower(), name, kind, entry.id, entry.rarity.lower())

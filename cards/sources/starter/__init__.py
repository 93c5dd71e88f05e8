"""The built-in starter pool: bare facts about well-known cards, for a site with no card data.

Each data file explains its own notation.
"""

import hashlib
import re
from collections.abc import Iterator
from datetime import date
from functools import cache
from importlib.resources import files

from cards.legality.pool.card import Card, CardData, Face, Game
from cards.legality.pool.colours import CIVILIZATIONS, in_colour_order
from cards.legality.pool.costs import cost_colours, mana_value
from cards.sources import duel_masters
from cards.sources.model import GameCards

SOURCE = "starter"
_MAGIC_AS_OF = date(2026, 5, 8)
_FILES = ("magic.txt", "magic-names.txt", "duel-masters.txt")

_FORMATS = {
    "S": "standard",
    "P": "pioneer",
    "M": "modern",
    "L": "legacy",
    "V": "vintage",
    "C": "commander",
    "D": "duel",
    "c": "pauper",
    "e": "premodern",
}
_POOLS = {"S": "SPMLVCD", "P": "PMLVCD", "M": "MLVCD", "L": "LVCD", "-": ""}
_LEGALITY = re.compile(r"([SPML-])(c?e?)(?: !([A-Za-z]+))?(?: 1([A-Za-z]+))?")
_SYMBOL = re.compile(r"\(([^)]+)\)|(\d+|[WUBRGCSX])")
_NOTES = {"id", "colours", "layout", "text", "alias"}


def starter_cards(game: Game) -> GameCards:
    if game is Game.DUEL_MASTERS:
        formats = frozenset({duel_masters.ENGLISH_GAME})
        data = CardData(SOURCE, duel_masters.AS_OF, formats, detailed=False)
        return GameCards(game, data, [_duel_masters(*row) for row in _rows("duel-masters.txt")])
    names: dict[str, dict[str, tuple[str, ...]]] = {
        english: {language: (name,) for language, name in (("pt", pt), ("de", de)) if name != "-"}
        for english, pt, de in _rows("magic-names.txt")
    }
    cards = [_magic(names.get(row[0], {}), *row) for row in _rows("magic.txt")]
    data = CardData(SOURCE, _MAGIC_AS_OF, frozenset(_FORMATS.values()), detailed=False)
    return GameCards(game, data, cards)


@cache
def version() -> str:
    """Return a hash that changes whenever the starter pool does."""
    return hashlib.sha256("".join(map(_text, _FILES)).encode()).hexdigest()[:16]


def _text(name: str) -> str:
    return files(__name__).joinpath(name).read_text(encoding="utf-8")


def _rows(name: str) -> Iterator[list[str]]:
    for line in _text(name).splitlines():
        if line and not line.startswith("#"):
            yield [field.strip() for field in line.split("|")]


def _magic(
    translations: dict[str, tuple[str, ...]],
    name: str,
    costs: str,
    types: str,
    legality: str,
    *written_notes: str,
) -> Card:
    notes = dict(note.split("=", 1) for note in written_notes)
    if unknown := notes.keys() - _NOTES:
        raise ValueError(f"{name} has unknown notes: {sorted(unknown)}")
    columns = (column.split("//") for column in (name, costs, types))
    faces = [
        Face(face_name.strip(), _cost(cost), _type_line(type_line))
        for face_name, cost, type_line in zip(*columns, strict=True)
    ]
    front = faces[0]
    text = notes.get("text", "").replace("~", front.name).replace("; ", "\n")
    faces[0] = Face(front.name, front.mana_cost, front.type_line, text)
    layout = notes.get("layout", "normal")
    all_costs = "".join(face.mana_cost for face in faces)
    in_costs = "".join(cost_colours(all_costs))
    return Card(
        name=name,
        faces=tuple(faces),
        layout=layout,
        mana_value=mana_value(all_costs if layout == "split" else front.mana_cost),
        identity=in_colour_order(notes.get("id", in_costs)),
        colours=in_colour_order(notes.get("colours", in_costs)),
        legalities=_legalities(legality),
        translations=translations,
        aliases=(notes["alias"],) if "alias" in notes else (),
    )


def _cost(written: str) -> str:
    return "".join(f"{{{hybrid or plain}}}" for hybrid, plain in _SYMBOL.findall(written))


def _type_line(written: str) -> str:
    return written.strip().replace(": ", " — ")


def _legalities(written: str) -> dict[str, str]:
    parts = _LEGALITY.fullmatch(written)
    if parts is None:
        raise ValueError(f"Not a legality: {written!r}")
    pool, extras, banned, restricted = parts.groups("")
    statuses = {"legal": _POOLS[pool] + extras, "banned": banned, "restricted": restricted}
    return {_FORMATS[letter]: status for status, letters in statuses.items() for letter in letters}


def _duel_masters(name: str, cost: str, civilizations: str, types: str) -> Card:
    identity = tuple(sorted(civilizations.split("/"), key=list(CIVILIZATIONS).index))
    return Card(
        name=name,
        faces=(Face(name, _cost(cost), _type_line(types)),),
        game=Game.DUEL_MASTERS,
        mana_value=int(cost),
        identity=identity,
        colours=identity,
        legalities={duel_masters.ENGLISH_GAME: "legal"},
    )

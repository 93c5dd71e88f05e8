"""Counts a Magic deck's lands and coloured sources, and sets them against its costs."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction

from msgspec import Struct

from cards.analysis.draws.library import Library
from cards.analysis.grouping import Row
from cards.decklists.model import Zone
from cards.legality.pool.card import Card, Face
from cards.legality.pool.colours import COLOURLESS, COLOURS
from cards.legality.pool.costs import mana_value, symbols_in

_LAND_TYPES = dict(zip(("Plains", "Island", "Swamp", "Mountain", "Forest"), "WUBRG", strict=True))
_LAST_TURN = 20
_REMINDER = re.compile(r"\([^()]*\)")
_ADDS = re.compile(r"\b[Aa]dds? ([^.]*)")
_ANY_COLOUR = re.compile(r"\bany (?:one )?(?:color|type)|combination of colors|chosen color")
_SEARCHES = re.compile(r"[Ss]earch your library for ([^.]*?) cards?\b[^.]*onto the battlefield")


class Colour(Struct, frozen=True):
    letter: str
    lands: int
    # These are the other permanents that make the colour, such as mana creatures.
    others: int
    # This is the card whose symbols are least likely to be met when it can first be cast.
    hardest: Card
    symbols: int
    turn: int
    chances: list[Fraction]


def land_count(library: Library) -> int:
    """Count the cards that can be played as a land, which a modal card's back face can."""
    return sum(row.held.quantity for row in library.rows if row.card and _land_faces(row.card))


def colour_sources(library: Library, rows: Sequence[Row]) -> list[Colour]:
    """Return each colour that a cost demands. `rows` are the whole deck's, commanders included."""
    held = [(row.card, row.held.quantity) for row in library.rows if row.card]
    targets = [card.faces[0] for card, _ in held if "Land" in card.faces[0].type_line]
    lands: Counter[str] = Counter()
    others: Counter[str] = Counter()
    for card, copies in held:
        if faces := _land_faces(card):
            lands.update({c: copies for f in faces for c in _land_colours(card, f, targets)})
        elif not re.search("Instant|Sorcery", card.faces[0].type_line):
            others.update(dict.fromkeys(_made_by(card.faces[0]), copies))
    colours = []
    for letter in (*COLOURS, COLOURLESS):
        demands = {(symbols, turn): card for card, symbols, turn in _demands(rows, letter)}
        chances = {key: library.chances(key[0], lands[letter], key[1]) for key in demands}
        if chances:
            key = min(chances, key=chances.__getitem__)
            sources = lands[letter], others[letter]
            colours.append(Colour(letter, *sources, demands[key], *key, chances[key]))
    return colours


def _demands(rows: Sequence[Row], letter: str) -> Iterator[tuple[Card, int, int]]:
    """Yield each cost's symbols of a colour, and its turn. A hybrid symbol demands no colour."""
    for row in rows:
        if row.card and row.held.zone in (Zone.MAIN, Zone.COMMANDER):
            for face in row.card.faces:
                if symbols := symbols_in(face.mana_cost).count(letter):
                    yield row.card, symbols, min(mana_value(face.mana_cost), _LAST_TURN)


def _land_faces(card: Card) -> list[Face]:
    playable = card.faces if card.layout == "modal_dfc" else card.faces[:1]
    return [face for face in playable if "Land" in face.type_line.partition("—")[0].split()]


def _land_colours(card: Card, face: Face, targets: list[Face]) -> set[str]:
    """A land that fetches counts for the colours of the lands that it can find in this deck."""
    if not face.text:
        return _made_by(face) or set(card.identity)
    colours = _made_by(face)
    for wanted in _SEARCHES.findall(face.text):
        types = [name for name in _LAND_TYPES if name in wanted]
        for target in targets:
            is_of_type = any(name in target.type_line for name in types or ["Land"])
            may_find = is_of_type and (types or "land" in wanted)
            if may_find and ("basic" not in wanted or "Basic" in target.type_line):
                colours |= _made_by(target)
    return colours


def _made_by(face: Face) -> set[str]:
    """Mana that may pay for only some things is left out, and so are abilities in quotes."""
    colours = {letter for name, letter in _LAND_TYPES.items() if name in face.type_line.split()}
    for ability in re.sub(r'"[^"]*"', "", _REMINDER.sub("", face.text)).splitlines():
        if "Spend this mana only" not in ability:
            for made in _ADDS.findall(ability):
                colours.update(COLOURS if _ANY_COLOUR.search(made) else symbols_in(made))
    return colours

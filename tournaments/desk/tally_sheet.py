"""A deck check laid out for counting: zones, piles and rows, with names in a second language."""

from dataclasses import dataclass

from cards import catalogue
from cards.decklists.model import Zone
from tournaments.judging.piles import Order, Row, sort_into_piles
from tournaments.models import DeckCheck

# The card data's language codes, with each language's own name.
CARD_LANGUAGES = {
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "it": "Italiano",
    "pt": "Português",
    "ru": "Русский",
    "ja": "日本語",
    "ko": "한국어",
    "zhs": "简体中文",
    "zht": "繁體中文",
}


@dataclass(frozen=True)
class Line:
    position: int
    name: str
    other_name: str
    listed: int
    counted: int
    # Of a card with two faces. `name` is then its front.
    back: str = ""


@dataclass(frozen=True)
class Section:
    zone: Zone
    piles: dict[str, list[Line]]
    extras: str

    @property
    def size(self) -> int:
        return sum(line.listed for lines in self.piles.values() for line in lines)


@dataclass(frozen=True)
class TallySheet:
    sections: list[Section]
    # False if a second language was asked for and the card data has no name in it.
    has_language: bool


def lay_out(check: DeckCheck, order: Order, language: str) -> TallySheet:
    deck_format = check.registration.event.deck_format
    zones = sort_into_piles(check.listed, catalogue.current().pools[deck_format.game], order)
    # A deck box may hold cards for a zone of which the list has none.
    zones.setdefault(Zone.MAIN, [])
    if deck_format.max_sideboard != 0:
        zones.setdefault(Zone.SIDEBOARD, [])

    def line(row: Row) -> Line:
        name = row.copies.name
        other = row.card.name_in(language) if row.card else name
        counted = check.counts[row.position]
        back = ""
        # A split card shows both its names at once.
        if row.card and row.card.layout != "split":
            name, _, back = name.partition(" // ")
            other = other.partition(" // ")[0]
        other = "" if other == name else other
        return Line(row.position, name, other, row.copies.quantity, counted, back)

    rows = [row for piles in zones.values() for pile in piles for row in pile.rows]
    return TallySheet(
        sections=[
            Section(
                zone,
                {pile.key: [line(row) for row in pile.rows] for pile in piles},
                check.extras.get(zone, ""),
            )
            for zone, piles in zones.items()
        ],
        has_language=not language
        or any(row.card and language in row.card.translations for row in rows),
    )

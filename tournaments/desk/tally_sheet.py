"""A deck check laid out in zones, piles and rows, for counting in a browser without scripts."""

from dataclasses import astuple, dataclass

from cards import catalogue
from cards.decklists.model import Zone
from cards.legality.pool.card import Card
from tournaments.judging.checks import Check
from tournaments.judging.piles import Order, Row, sort_into_piles
from tournaments.judging.tally import Copies
from tournaments.models import Event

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
    card: Card | None


@dataclass(frozen=True)
class Section:
    zone: Zone
    piles: dict[str, list[Line]]
    # Each extra card comes with its place among those of the whole check.
    extras: list[tuple[int, Copies]]

    @property
    def size(self) -> int:
        return sum(line.listed for lines in self.piles.values() for line in lines)


def usual_zones(event: Event) -> list[Zone]:
    """A deck box may hold cards for these zones even if the list has none there."""
    return [Zone.MAIN] if event.deck_format.max_sideboard == 0 else [Zone.MAIN, Zone.SIDEBOARD]


def lay_out(event: Event, check: Check, order: Order, language: str) -> list[Section]:
    zones = sort_into_piles(check.listed, catalogue.current().pools[event.deck_format.game], order)
    for zone in usual_zones(event):
        zones.setdefault(zone, [])
    counts = {(each.zone, each.name): each.quantity for each in check.counts}

    def line(row: Row) -> Line:
        zone, name, listed = astuple(row.copies)
        other = row.card.name_in(language) if row.card else name
        other = "" if other == name else other
        return Line(row.position, name, other, listed, counts.get((zone, name), 0), row.card)

    return [
        Section(
            zone,
            {pile.key: [line(row) for row in pile.rows] for pile in piles},
            [(place, each) for place, each in enumerate(check.extras) if each.zone == zone],
        )
        for zone, piles in zones.items()
    ]

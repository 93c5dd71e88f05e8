"""Writes a deck as the file that each app imports."""

import csv
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from io import StringIO
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from msgspec import Struct
from msgspec.structs import replace

from cards.decklists.lines.cells import escape_cell
from cards.decklists.model import Zone
from cards.decklists.structured.xml_decks import MTGO_COMMANDER
from cards.decklists.typography import one_line


class ListedCard(Struct, frozen=True):
    """Holds some copies of a card, with its full name ("Fire // Ice") and Scryfall's layout."""

    zone: Zone
    quantity: int
    name: str
    layout: str = "normal"
    # Scryfall's layout for these is "split", but Arena writes them differently.
    aftermath: bool = False
    # This is Magic Online's number for the card, or 0 if it is not known.
    mtgo_id: int = 0


class Writer(Struct, frozen=True):
    label: str
    extension: str
    media_type: str
    write: Callable[[Sequence[ListedCard], str], str]
    # The app lacks these zones, so their cards go to its sideboard.
    lacks: tuple[Zone, ...] = ()


HEADINGS = {
    Zone.COMMANDER: "Commander",
    Zone.COMPANION: "Companion",
    Zone.MAIN: "Deck",
    Zone.SIDEBOARD: "Sideboard",
    Zone.HYPERSPATIAL: "Hyperspatial",
    Zone.GR: "GR",
}
_FRONT_ONLY = frozenset({"transform", "modal_dfc", "flip", "adventure", "prepare", "meld"})
_BESIDE_DECK = (Zone.COMMANDER, Zone.COMPANION)

_Zones = dict[Zone, Counter[str]]


def _write_arena(cards: Sequence[ListedCard], title: str) -> str:
    zones = _by_zone(cards, lambda card: _short_name(card, " /// " if card.aftermath else " // "))
    zones[Zone.SIDEBOARD].update(zones[Zone.COMPANION])
    about = [f"About\nName {name}\n"] if (name := _title(title)) else []
    return "\n".join(about + _headed(zones))


def _write_text(cards: Sequence[ListedCard], title: str) -> str:
    about = [f"// Name: {name}\n"] if (name := _title(title)) else []
    return "\n".join(about + _headed(_with_full_names(cards)))


def _write_mtgo(cards: Sequence[ListedCard], title: str) -> str:
    zones = _by_zone(_in_sideboard(cards, [Zone.COMPANION]), _mtgo_name)
    if not zones[Zone.MAIN]:  # a blank line alone could not show where the sideboard starts
        return "\n".join(_headed(zones))
    blocks = [_lines(zones.pop(zone)) for zone in (Zone.MAIN, Zone.SIDEBOARD, Zone.COMMANDER)]
    return "\n".join([*filter(None, blocks), *_headed(zones)])


def _write_forge(cards: Sequence[ListedCard], title: str) -> str:
    zones = _by_zone(_in_sideboard(cards, [Zone.COMPANION]), _short_name)
    headings = HEADINGS | {Zone.MAIN: "Main"}
    sections = [f"[{headings[zone]}]\n{_lines(names)}" for zone, names in zones.items() if names]
    return "".join([f"[metadata]\nName={_title(title) or 'Deck'}\n", *sections])


def _write_dek(cards: Sequence[ListedCard], title: str) -> str:
    root = Element("Deck")
    SubElement(root, "NetDeckID").text = "0"
    SubElement(root, "PreconstructedDeckID").text = "0"
    ids = {one_line(_mtgo_name(card)): card.mtgo_id for card in cards}
    for zone, names in _by_zone(_in_sideboard(cards, [Zone.COMPANION]), _mtgo_name).items():
        for name, quantity in names.items():
            sideboard = "false" if zone is Zone.MAIN else "true"
            card = SubElement(root, "Cards", {"CatID": str(ids[name])} if ids[name] else {})
            card.attrib.update(Quantity=str(quantity), Sideboard=sideboard, Name=name)
            card.set("Annotation", MTGO_COMMANDER if zone is Zone.COMMANDER else "0")
            if zone in (Zone.HYPERSPATIAL, Zone.GR):
                card.set("Zone", zone.value)
    return _xml(root)


def _write_cockatrice(cards: Sequence[ListedCard], title: str) -> str:
    root = Element("cockatrice_deck", version="1")
    SubElement(root, "deckname").text = _title(title)
    leaders = [card for card in cards if card.zone is Zone.COMMANDER]
    if leaders:
        SubElement(root, "bannerCard").text = one_line(_cockatrice_name(leaders[0]))
    cards = [*leaders, *(card for card in cards if card.zone is not Zone.COMMANDER)]
    for zone, names in _by_zone(_in_sideboard(cards, _BESIDE_DECK), _cockatrice_name).items():
        if names:
            element = SubElement(
                root, "zone", name="side" if zone is Zone.SIDEBOARD else zone.value
            )
            for name, quantity in names.items():
                SubElement(element, "card", number=str(quantity), name=name)
    return _xml(root)


def _write_csv(cards: Sequence[ListedCard], title: str) -> str:
    text = StringIO()
    table = csv.writer(text)
    table.writerow(["Quantity", "Name", "Board"])
    for zone, names in _with_full_names(cards).items():
        table.writerows([count, escape_cell(name), zone.value] for name, count in names.items())
    return text.getvalue()


def _by_zone(cards: Iterable[ListedCard], name_of: Callable[[ListedCard], str]) -> _Zones:
    zones: _Zones = {zone: Counter() for zone in HEADINGS}
    for card in cards:
        zones[card.zone][one_line(name_of(card))] += card.quantity
    return zones


def _with_full_names(cards: Iterable[ListedCard]) -> _Zones:
    zones = _by_zone(cards, lambda card: card.name)
    # A reader takes one sideboard copy for the companion itself, so further copies need it there.
    for name in zones[Zone.COMPANION].keys() & zones[Zone.SIDEBOARD].keys():
        zones[Zone.SIDEBOARD][name] += zones[Zone.COMPANION][name]
    return zones


def _in_sideboard(cards: Iterable[ListedCard], zones: Sequence[Zone]) -> list[ListedCard]:
    """Return the cards, with those of zones that an app lacks moved to its sideboard."""
    return [replace(card, zone=Zone.SIDEBOARD) if card.zone in zones else card for card in cards]


def _short_name(card: ListedCard, joint: str = " // ") -> str:
    faces = card.name.split(" // ")
    return faces[0] if card.layout in _FRONT_ONLY else joint.join(faces)


def _mtgo_name(card: ListedCard) -> str:
    return _short_name(card, "/")


def _cockatrice_name(card: ListedCard) -> str:
    return card.name if card.layout in ("adventure", "prepare") else _short_name(card)


def _title(title: str) -> str:
    return one_line(title)[:200].strip()


def _headed(zones: _Zones) -> list[str]:
    return [f"{HEADINGS[zone]}\n{_lines(names)}" for zone, names in zones.items() if names]


def _lines(names: Counter[str]) -> str:
    return "".join(f"{quantity} {name}\n" for name, quantity in names.items())


def _xml(root: Element) -> str:
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'


WRITERS = {
    "arena": Writer("MTG Arena", "txt", "text/plain", _write_arena),
    "mtgo": Writer("Magic Online (.txt)", "txt", "text/plain", _write_mtgo, _BESIDE_DECK),
    "dek": Writer("Magic Online (.dek)", "dek", "application/xml", _write_dek, (Zone.COMPANION,)),
    "cockatrice": Writer("Cockatrice", "cod", "application/xml", _write_cockatrice, _BESIDE_DECK),
    "forge": Writer("Forge", "dck", "text/plain", _write_forge, (Zone.COMPANION,)),
    "csv": Writer("CSV", "csv", "text/csv", _write_csv),
    "text": Writer("Plain text", "txt", "text/plain", _write_text),
}

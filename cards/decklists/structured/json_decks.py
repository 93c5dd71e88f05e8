"""Reads JSON decks, which list counts and names under sections or categories."""

from cards.decklists import vocabulary
from cards.decklists.builder import DecklistBuilder
from cards.decklists.counts import is_number, read_count
from cards.decklists.lines.card_lines import CountPlace, read_card
from cards.decklists.lines.columns import COUNT_HEADERS, NAME_HEADERS, ZONE_HEADERS
from cards.decklists.lines.decorations import without_printing
from cards.decklists.model import (
    MAX_LINE_LENGTH,
    Cause,
    Decklist,
    Fault,
    NameTest,
    Reason,
    Section,
    UnreadableListError,
    Zone,
)
from cards.decklists.structured.json_categories import (
    Categories,
    declared_categories,
    filed_section,
)
from cards.decklists.structured.json_nodes import Node, parse
from cards.decklists.tables.layout import section_in_cell
from cards.decklists.typography import key_of, keys

_WRAPPERS = keys("entries, boards, cards, data, deck, decklist, list")
_CARD_DETAILS = keys("card_digest, card, oracle card")
_SIZES = COUNT_HEADERS | vocabulary.TOTALS
_RAW_TEXT = keys("raw_text")
_CARD_FIELDS = keys("cmc, cn, mana cost, type line, scryfall id, oracle id, collector number")
# A text under one of these keys is a card. Under "deck" it may be a title.
_BESIDE_THE_DECK = (Zone.SIDEBOARD, Zone.COMMANDER, Zone.COMPANION)

# A place is a section, None if the file names none, or a fault if it names an unknown one.
_Place = Section | Fault | None


def read_json(text: str, builder: DecklistBuilder, is_card: NameTest) -> Decklist:
    root = parse(text)
    reader = _Reader(builder, is_card)
    reader.read(root, None)
    if not reader.found_list:
        raise UnreadableListError(Cause.NOT_A_DECK)
    builder.entries[:] = [without_printing(entry, is_card) for entry in builder.entries]
    title = root.get(vocabulary.TITLE_LABELS)
    builder.title = title.text if title else ""
    reader.skip_the_rest(root)
    builder.note_the_rest()
    return builder.close("json", is_markup=True)


class _Reader:
    def __init__(self, builder: DecklistBuilder, is_card: NameTest) -> None:
        self._builder = builder
        self._is_card = is_card
        self._categories: Categories = {}
        self._entries_read: set[int] = set()
        self.found_list = False

    def skip_the_rest(self, node: Node) -> None:
        """Report every text outside the entries that were read, since it may name a card."""
        if id(node) in self._entries_read:
            return
        # Identifiers, such as "foil" or "normal", are in lower case, and many are also cards.
        if node.text and not node.text.islower():
            self._builder.skip(node.line, node.text, Reason.FIELD)
        for key, member in node.members:
            if key[:1].isupper() and id(member) not in self._entries_read:
                self._builder.skip(member.line, key, Reason.FIELD)
            self.skip_the_rest(member)
        for item in node.items:
            self.skip_the_rest(item)

    def read(self, node: Node, place: _Place) -> None:
        """Read a list of cards, or an object that holds such lists."""
        self._categories.update(declared_categories(node))
        # One card among the items shows that the others are cards too, however they are spelt.
        lists_cards = any(map(self._is_card_object, node.items))
        for item in node.items:
            if not item.members:
                self._read_item(item, place)
            elif place or _is_entry(item) or (lists_cards and _named(item)):
                self._read_entry(item, place)
        lists_names = place or self._maps_names_to_counts(node)
        for key, member in node.members:
            if lists_names and _is_count_of(key, member):  # {"Shock": 4}
                self._enter(member.line, member.text, key, place)
            else:
                self._read_member(key, member, place)

    def _read_member(self, key: str, member: Node, place: _Place) -> None:
        section = section_in_cell(key)
        is_list = bool(member.items or member.members)
        if _is_entry(member) and (place or (section and (_named(member) or self._is_card(key)))):
            self._read_entry(member, place or section, key)
        elif section and self._describes_one_card(member):
            # Moxfield's "main" is the card on the cover, which the deck lists again.
            if section is not Zone.MAIN:
                self._read_entry(member, place or section)
        elif key_of(key) in _WRAPPERS and is_list:
            holds_sections = any(section_in_cell(inner) for inner, _ in member.members)
            self.read(member, place if holds_sections else place or section)
        elif section and is_list:
            # Under a section, a further key is a type, which does not move the cards.
            self.read(member, place or section)
        elif self._holds_cards(member):
            self.read(member, place or Fault.UNKNOWN_ZONE)
        elif place and self._is_card(key) and key[:1].isupper():
            self._builder.fault(member.line, Fault.BAD_COUNT)
        elif section and self._is_card(member.text):
            self._enter(member.line, "1", member.text, section)  # {"commander": "Isamaru"}
        elif section in _BESIDE_THE_DECK and _is_words(member.text):
            self._read_item(member, section)

    def _describes_one_card(self, node: Node) -> bool:
        """Say whether an object holds one card's fields, and not counts by name."""
        named = _named(node)
        if not named or node.get(_WRAPPERS) or self._maps_names_to_counts(node):
            return False
        return bool(node.get(_CARD_FIELDS)) or (
            self._is_card(named.text)
            and not any(section_in_cell(key) or self._holds_cards(m) for key, m in node.members)
        )

    def _is_card_object(self, item: Node) -> bool:
        named = _named(item)
        return _is_entry(item) or (named is not None and self._is_card(named.text))

    def _holds_cards(self, node: Node) -> bool:
        counted = (_is_entry(item) or self._is_counted_card(item) for item in node.items)
        return any(counted) or self._maps_names_to_counts(node)

    def _maps_names_to_counts(self, node: Node) -> bool:
        counted = (key for key, member in node.members if _is_count_of(key, member))
        return any(key[:1].isupper() and self._is_card(key) for key in counted)

    def _is_counted_card(self, item: Node) -> bool:
        """Say whether a value is like "4 Shock" or [4, "Shock"]. A bare name may be a tag."""
        if len(item.items) == 2:
            name, count = _name_and_count(item)
            return is_number(count) and self._is_card(name)
        card = read_card(item.text[:MAX_LINE_LENGTH], self._is_card) if item.text else None
        return card is not None and card.place is CountPlace.BEFORE and self._is_card(card.name)

    def _read_item(self, item: Node, place: _Place) -> None:
        if len(item.items) == 2:  # [4, "Shock"]
            name, count = _name_and_count(item)
            self._enter(item.line, count, name, place)
        elif item.items or len(item.text) > MAX_LINE_LENGTH:
            self._builder.fault(item.line, Fault.MALFORMED)
        elif item.text:
            card = read_card(item.text, self._is_card)
            self._enter(item.line, card.count, card.name, card.section or place)

    def _read_entry(self, entry: Node, place: _Place, key: str = "") -> None:
        count, named, raw = entry.get(COUNT_HEADERS), _named(entry), entry.get(_RAW_TEXT)
        self._entries_read.add(id(entry))
        if (zone := entry.get(ZONE_HEADERS)) and zone.text:
            place = section_in_cell(zone.text) or Fault.UNKNOWN_ZONE
        if place in (None, Zone.MAIN):
            place = filed_section(entry, self._categories) or place
        if named or not raw:
            line, name = (named.line, named.text) if named else (entry.line, key)
            self._enter(line, count.text if count else "1", name, place)
        elif raw.text:  # a line that Scryfall did not know either; its empty rows have no text
            card = read_card(raw.text[:MAX_LINE_LENGTH], self._is_card)
            self._enter(
                raw.line, count.text if count and count.text else card.count, card.name, place
            )
        self.found_list = True

    def _enter(self, line: int, count: str | int, name: str, place: _Place) -> None:
        self.found_list = True
        if isinstance(place, Fault):
            self._builder.fault(line, place)
        else:
            known = count if isinstance(count, int | Fault) else read_count(count)
            self._builder.card(line, known, name, place)


def _is_count_of(key: str, member: Node) -> bool:
    return is_number(member.text) and key_of(key) not in _SIZES


def _is_entry(node: Node) -> bool:
    """Say whether an object is some copies of a card. Moxfield's boards have a count too."""
    return bool(node.get(COUNT_HEADERS) or node.get(_RAW_TEXT)) and not node.get(_WRAPPERS)


def _named(entry: Node) -> Node | None:
    """Return the value that holds an entry's name, in the entry or in its card's details."""
    for key, member in entry.members:
        if key_of(key) in _CARD_DETAILS and (named := _named(member)):
            return named
    names = (node for key, node in entry.members if key_of(key) in NAME_HEADERS and node.text)
    return next(names, None)


def _name_and_count(pair: Node) -> list[str]:
    return sorted((part.text for part in pair.items), key=is_number)


def _is_words(text: str) -> bool:
    return vocabulary.read_flag(text) is None and not is_number(text)

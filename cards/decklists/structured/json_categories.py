"""Reads the zone of a JSON entry from its categories and flags, as Archidekt writes them."""

from cards.decklists import vocabulary
from cards.decklists.lines.decorations import zone_in_note
from cards.decklists.model import OUTSIDE, Section, Zone
from cards.decklists.structured.json_nodes import Node
from cards.decklists.typography import keys

_CATEGORIES = keys("categories, category")
_NAME, _INCLUDED, _PREMIER = keys("name"), keys("included in deck"), keys("is premier")
_FLAGS: dict[Section, frozenset[str]] = {
    Zone.COMMANDER: keys("commander, is commander"),
    Zone.COMPANION: keys("companion, is companion"),
    Zone.SIDEBOARD: keys("sideboard, is sideboard, sideboarded"),
    OUTSIDE: keys("maybeboard, is maybeboard"),
}

Categories = dict[str, Section | None]


def declared_categories(deck: Node) -> Categories:
    """Return the section of each category that a deck defines, by its name in lower case."""
    declared: Categories = {}
    for category in listed.items if (listed := deck.get(_CATEGORIES)) else ():
        if (name := category.get(_NAME)) and name.text:
            section, included = zone_in_note(name.text), _flag(category, _INCLUDED)
            if section is OUTSIDE and included:
                section = None
            elif section in (None, Zone.MAIN) and included is False:
                section = OUTSIDE
            elif section is None and _flag(category, _PREMIER):
                section = Zone.COMMANDER
            declared[name.text.casefold()] = section
    return declared


def filed_section(entry: Node, declared: Categories) -> Section | None:
    """Return the section, other than the main deck, in which an entry's own fields put it."""
    sections: list[Section | None] = [s for s, labels in _FLAGS.items() if _flag(entry, labels)]
    if listed := entry.get(_CATEGORIES):
        names = [(item.get(_NAME) or item).text for item in listed.items or [listed]]
        sections += [declared.get(name.casefold(), zone_in_note(name)) for name in names]
    return next((section for section in sections if section not in (None, Zone.MAIN)), None)


def _flag(node: Node, labels: frozenset[str]) -> bool | None:
    member = node.get(labels)
    return vocabulary.read_flag(member.text) if member and member.text else None

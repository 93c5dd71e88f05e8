"""Decides which cards may be a deck's commander, alone or in a pair."""

import re
from datetime import date

from cards.legality.formats import Format
from cards.legality.pool.card import Card, Printing
from cards.legality.pool.exceptions import EXCEPTIONS
from cards.legality.pool.traits import traits

_PARTNER = re.compile(
    r"(?:^|, )(?:Partner with (?P<name>.+)|(?:Partner—|(?=Friends forever))(?P<label>.+)"
    r"|(?P<plain>[Pp]artner)$)",
    re.MULTILINE,
)


# This is the prerelease of Edge of Eternities.
VEHICLES_LEAD_FROM = date(2025, 7, 25)


def may_lead(card: Card, deck_format: Format) -> bool:
    """Whether the card may be a deck's only commander."""
    types = traits(card).types
    if deck_format.leader == "oathbreaker":
        return "Planeswalker" in types
    if deck_format.leader == "uncommon":
        return _has_combat_stats(card) and "Land" not in types and was_uncommon(card)
    if "can be your commander" in traits(card).text:
        return True
    planeswalker = deck_format.leader == "brawl" and "Planeswalker" in types
    return "Legendary" in types and (planeswalker or _has_combat_stats(card))


def leads_from(card: Card) -> date:
    """Return the first day on which the rules let this card be a commander."""
    own = traits(card)
    is_usual = not own.types.isdisjoint({"Creature", "Planeswalker"})
    return date.min if is_usual or "can be your commander" in own.text else VEHICLES_LEAD_FROM


def belongs_in_command_zone(card: Card, deck_format: Format) -> bool:
    if deck_format.leader == "oathbreaker":
        return may_lead(card, deck_format) or is_spell(card)
    return may_lead(card, deck_format) or is_background(card)


def is_background(card: Card) -> bool:
    return {"Legendary", "Background"} <= traits(card).types


def is_spell(card: Card) -> bool:
    return not traits(card).types.isdisjoint({"Instant", "Sorcery"})


def was_uncommon(card: Card) -> bool:
    """Whether the card was ever uncommon on paper or on Magic Online.

    Older card data marks these cards "restricted".
    """
    return card.legalities.get("paupercommander") == "restricted" or (
        "vintage" in card.legalities and any(map(_counts_as_uncommon, card.printings))
    )


def _counts_as_uncommon(printing: Printing) -> bool:
    return (
        printing.rarity == "uncommon"
        and printing.games != ("arena",)
        and printing.set_type != "masterpiece"
        and printing.set_code not in EXCEPTIONS.sets_not_in_english
    )


def may_pair(one: Card, other: Card) -> bool:
    """Whether two cards may be commanders together (CR 702.124h-m).

    A card with two partner abilities may use either.
    """
    mine, theirs = _partner_abilities(one), _partner_abilities(other)
    if any(kind != "name" for kind, _ in mine & theirs):
        return True
    if ("name", other.faces[0].name) in mine and ("name", one.faces[0].name) in theirs:
        return True
    return _brings(one, other) or _brings(other, one)


def _has_combat_stats(card: Card) -> bool:
    """Whether the card is a creature, a Vehicle or a Spacecraft with power (CR 903.3)."""
    types, front = traits(card).types, card.faces[0]
    if "Spacecraft" in types:
        return front.power is not None or card.name in EXCEPTIONS.spacecraft_with_power
    return "Creature" in types or "Vehicle" in types


def _partner_abilities(card: Card) -> set[tuple[str | None, str]]:
    found = _PARTNER.finditer(traits(card).text)
    return {
        (match.lastgroup, "" if match["plain"] else (match["name"] or match["label"]).strip())
        for match in found
    }


def _brings(chooser: Card, chosen: Card) -> bool:
    if traits(chooser).has_keyword("choose a background") and is_background(chosen):
        return True
    is_doctor = traits(chosen).subtypes == {"Time Lord", "Doctor"}
    return (
        traits(chooser).has_keyword("doctor's companion")
        and is_doctor
        and not traits(chosen).has_keyword("changeling")
    )

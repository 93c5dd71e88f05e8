"""The rules that judge a card by itself. Each gives a limit on its copies, or none.

A deck's check and the `copies_allowed` shortcut both work from these limits alone, so a rule that
is added to `CARD_RULES` cannot be skipped. A rule sees the day only through the card's legality, so
its limit holds for every day on which the legality does.
"""

from collections.abc import Callable, Iterable
from datetime import date
from typing import Protocol

from msgspec import Struct

from cards.decklists.model import Zone
from cards.legality.formats import Format
from cards.legality.history.bans import Status
from cards.legality.history.statuses import Legality, Why
from cards.legality.house_rules import HOUSE
from cards.legality.pool.card import Card, Game
from cards.legality.pool.card_pool import CardPool
from cards.legality.pool.exceptions import EXCEPTIONS
from cards.legality.pool.rebalanced import original_of
from cards.legality.pool.traits import traits
from cards.legality.problems import Kind
from cards.legality.report import DeckCard

COUNTED_ZONES = (Zone.COMMANDER, Zone.COMPANION, Zone.MAIN, Zone.SIDEBOARD)
_ALL_ZONES = tuple(Zone)
_KINDS = {
    Why.NOT_YET: Kind.NOT_YET_IN_FORMAT,
    Why.ROTATED: Kind.ROTATED_OUT,
    Why.REVERTED: Kind.REVERTED,
    Why.ROTATION_DAY_UNKNOWN: Kind.ROTATION_DAY_UNKNOWN,
    Why.CHANGE_DAY_UNKNOWN: Kind.CHANGE_DAY_UNKNOWN,
    Why.BETWEEN_IMPORTS: Kind.CHANGED_BETWEEN_IMPORTS,
    Status.NOT_LEGAL: Kind.NOT_IN_FORMAT,
    Status.BANNED: Kind.BANNED,
    Status.RESTRICTED: Kind.RESTRICTED,
    Status.BANNED_AS_COMMANDER: Kind.BANNED_AS_COMMANDER,
    Status.BANNED_AS_COMPANION: Kind.BANNED_AS_COMPANION,
}


class Rules(Protocol):
    """The part of a `FormatDay` that does not depend on the day."""

    format: Format
    pool: CardPool

    def copy_limit(self, card: Card) -> int: ...
    def is_playable(self, card: Card) -> bool: ...


class Limit(Struct, frozen=True, gc=False):
    """More than `most` copies in these zones are a problem of this kind."""

    kind: Kind
    rule: str
    most: int = 0
    zones: tuple[Zone, ...] = _ALL_ZONES
    # Whether the message gives the number of copies.
    counts: bool = False
    since: date | None = None
    suggestions: tuple[str, ...] = ()
    # Later limits that need no mention once this one is broken.
    replaces: tuple[Kind, ...] = ()
    until: date | None = None

    def is_broken_by(self, places: Iterable[DeckCard]) -> bool:
        return sum(held.quantity for held in places if held.zone in self.zones) > self.most


def limit_of_legality(rules: Rules, card: Card, legality: Legality) -> Limit | None:
    most, zones = 0, _ALL_ZONES
    match None if legality.in_doubt else legality.status:
        case Status.LEGAL:
            return None
        case Status.RESTRICTED:
            most = 1
        case Status.BANNED_AS_COMMANDER:
            zones = (Zone.COMMANDER,)
        case Status.BANNED_AS_COMPANION:
            zones = (Zone.COMPANION,)
        case Status.NOT_LEGAL if rules.format.leader == "uncommon" and not legality.why:
            # Pauper Commander's card pool describes the 99 only.
            zones = tuple(zone for zone in Zone if zone is not Zone.COMMANDER)
    kind = _KINDS[legality.why or legality.status]
    # Arena's rebalanced cards are never legal on paper; the original may be.
    original = original_of(card.name, rules.pool)
    return Limit(
        kind,
        rules.format.rules.pool,
        most,
        zones,
        counts=legality.status is Status.RESTRICTED,
        since=legality.since,
        until=legality.until,
        suggestions=(original.name,) if original and rules.is_playable(original) else (),
        replaces=(Kind.ANTE, Kind.TOO_MANY_COPIES) if kind is Kind.RESTRICTED else (Kind.ANTE,),
    )


def limit_of_copies(rules: Rules, most: int, is_own: bool) -> Limit:
    rule = "CR 113.6n" if is_own else rules.format.rules.copies
    return Limit(Kind.TOO_MANY_COPIES, rule, most, COUNTED_ZONES, counts=True)


def _ante(rules: Rules, card: Card, legality: Legality) -> Limit | None:
    is_ante = traits(card).ante and rules.format.game is Game.MAGIC
    return Limit(Kind.ANTE, "CR 407.3") if is_ante else None


def _copies(rules: Rules, card: Card, legality: Legality) -> Limit:
    return limit_of_copies(rules, rules.copy_limit(card), traits(card).copy_limit is not None)


def _house_lists(rules: Rules, card: Card, legality: Legality) -> Limit | None:
    if house := rules.format.house:
        if card.name in house.banned:
            return Limit(Kind.BANNED_BY_HOUSE, HOUSE)
        if card.name in house.restricted:
            return Limit(
                Kind.RESTRICTED_BY_HOUSE, HOUSE, 1, counts=True, replaces=(Kind.TOO_MANY_COPIES,)
            )
    return None


def _house_pool(rules: Rules, card: Card, legality: Legality) -> Limit | None:
    house = rules.format.house
    if not house or not (house.sets or house.rarities) or card.name in house.allowed:
        return None
    is_limited = "limited_pool" in rules.format.checks
    if card.name in EXCEPTIONS.free_in_limited or (
        "Basic" in traits(card).types and not house.sets
    ):
        return None
    if not card.printings:
        return Limit(Kind.PRINTINGS_UNKNOWN, HOUSE)
    printings = [p for p in card.printings if not house.sets or p.set_code in house.sets]
    if not printings and is_limited:
        return _bonus_card(rules, card, house.sets)
    if not printings:
        return Limit(Kind.NOT_IN_SETS, HOUSE)
    fits = not house.rarities or any(p.rarity.lower() in house.rarities for p in printings)
    return None if fits else Limit(Kind.NOT_OF_RARITY, HOUSE)


def _bonus_card(rules: Rules, card: Card, sets: frozenset[str]) -> Limit | None:
    """Boosters also hold cards of the sheets that came out with their set, and of The List."""
    days = {known.released for code in sets if (known := rules.pool.sets.get(code))} - {None}
    alongside = {printing.set_type for printing in card.printings if printing.released in days}
    if not alongside.isdisjoint(("masterpiece", "expansion")):
        return None
    # Commander decks and promos come out on that day too, and only some of them are in boosters.
    may_be = alongside or any(p.set_code in ("plst", "plist", "spg") for p in card.printings)
    return Limit(Kind.PERHAPS_BONUS_CARD if may_be else Kind.NOT_IN_SETS, rules.format.rules.pool)


CardRule = Callable[[Rules, Card, Legality], Limit | None]
CARD_RULES: list[CardRule] = [limit_of_legality, _house_lists, _house_pool, _ante, _copies]


def limits_on(rules: Rules, card: Card, legality: Legality) -> list[Limit]:
    return [limit for rule in CARD_RULES if (limit := rule(rules, card, legality))]

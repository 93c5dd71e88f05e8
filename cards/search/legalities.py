"""One card's legality in every format today, and the bans that it has been through."""

from dataclasses import dataclass
from datetime import date

from cards.checking import Checker
from cards.decklists.model import Zone
from cards.legality.card_limits import limits_on
from cards.legality.formats import FORMATS
from cards.legality.history.bans import Change, Status
from cards.legality.history.statuses import Legality
from cards.legality.pool.card import Card
from cards.legality.problems import Kind
from cards.legality.rulebook import FormatDay

_BY_HALL_OF_FAME_LIMIT = {0: Status.BANNED, 1: Status.RESTRICTED}


@dataclass(frozen=True)
class FormatLegality:
    format: str
    # None where the card data says nothing of the format.
    legality: Legality | None
    # The last day whose bans are known, if a later ban or unban may have changed the status.
    bans_known_until: date | None = None


def legalities(card: Card, checker: Checker) -> list[FormatLegality]:
    """Formats that take any card of a game with many formats would tell the reader nothing."""
    formats = [each for each in FORMATS.values() if each.game is card.game]
    telling = [each for each in formats if not each.any_card] or formats
    return [_in_format(card, checker.rules(each.key)) for each in telling]


def ban_history(card: Card, checker: Checker) -> list[Change]:
    """Newest first."""
    keys = (key for key, each in FORMATS.items() if each.game is card.game)
    changes = [change for key in keys for change in checker.rulebook.history.of_card(key, card)]
    return sorted(changes, key=lambda change: change.effective, reverse=True)


def status_in_deck(card: Card, rules: FormatDay) -> Status:
    """The card's status in the format. A card that house rules keep out counts as banned."""
    legality = _legality(card, rules) or rules.legality(card)
    if rules.format.house and legality.is_playable:
        limits = [each for each in limits_on(rules, card, legality) if Zone.MAIN in each.zones]
        if any(limit.most == 0 for limit in limits):
            return Status.BANNED
        if any(limit.kind is Kind.RESTRICTED_BY_HOUSE for limit in limits):
            return Status.RESTRICTED
    return legality.status


def _in_format(card: Card, rules: FormatDay) -> FormatLegality:
    legality = _legality(card, rules)
    if rules.bans_are_known or legality is None or legality.status is Status.NOT_LEGAL:
        return FormatLegality(rules.format.key, legality)
    return FormatLegality(rules.format.key, legality, rules.known_until)


def _legality(card: Card, rules: FormatDay) -> Legality | None:
    if "hall_of_fame" in rules.format.checks:
        if not rules.rulebook.hall_of_fame:
            return None
        for entry in rules.rulebook.hall_of_fame:
            listed = rules.pool.get(entry.card)
            if listed and listed.name == card.name and not entry.together_with:
                return Legality(_BY_HALL_OF_FAME_LIMIT.get(entry.limit, Status.LEGAL))
    return rules.legality(card) if rules.covered else None

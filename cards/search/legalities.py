"""One card's legality in every format today, and the bans that it has been through."""

from dataclasses import dataclass

from cards.checking import Checker
from cards.legality.formats import FORMATS
from cards.legality.history.bans import Change, Status
from cards.legality.history.statuses import Legality
from cards.legality.pool.card import Card
from cards.legality.rulebook import FormatDay

_BY_HALL_OF_FAME_LIMIT = {0: Status.BANNED, 1: Status.RESTRICTED}


@dataclass(frozen=True)
class FormatLegality:
    format: str
    # None where the card data says nothing of the format.
    legality: Legality | None


def legalities(card: Card, checker: Checker) -> list[FormatLegality]:
    """Formats that take any card of a game with many formats would tell the reader nothing."""
    formats = [each for each in FORMATS.values() if each.game is card.game]
    telling = [each for each in formats if not each.any_card] or formats
    return [FormatLegality(each.key, _legality(card, checker.rules(each.key))) for each in telling]


def ban_history(card: Card, checker: Checker) -> list[Change]:
    """Newest first."""
    keys = (key for key, each in FORMATS.items() if each.game is card.game)
    changes = [change for key in keys for change in checker.rulebook.history.of_card(key, card)]
    return sorted(changes, key=lambda change: change.effective, reverse=True)


def _legality(card: Card, rules: FormatDay) -> Legality | None:
    if "hall_of_fame" in rules.format.checks:
        if not rules.rulebook.hall_of_fame:
            return None
        for hall_of_fame in rules.rulebook.hall_of_fame:
            if not hall_of_fame.together_with and rules.pool.get(hall_of_fame.card) is card:
                return Legality(_BY_HALL_OF_FAME_LIMIT.get(hall_of_fame.limit, Status.LEGAL))
    return rules.legality(card) if rules.covered else None

"""One card's standing in every format today, and the bans that it has been through."""

from dataclasses import dataclass

from cards.checking import Checker
from cards.legality.bans import Change, Status
from cards.legality.card import Card
from cards.legality.formats import FORMATS
from cards.legality.rulebook import FormatDay
from cards.legality.standing import Standing

_BY_HALL_OF_FAME_LIMIT = {0: Status.BANNED, 1: Status.RESTRICTED}


@dataclass(frozen=True)
class FormatStanding:
    format: str
    # None where the card data says nothing of the format.
    standing: Standing | None


def standings(card: Card, checker: Checker) -> list[FormatStanding]:
    """Formats that take any card of a game with many formats would tell the reader nothing."""
    formats = [each for each in FORMATS.values() if each.game is card.game]
    telling = [each for each in formats if not each.any_card] or formats
    return [FormatStanding(each.key, _standing(card, checker.rules(each.key))) for each in telling]


def ban_history(card: Card, checker: Checker) -> list[Change]:
    """Newest first."""
    keys = (key for key, each in FORMATS.items() if each.game is card.game)
    changes = [change for key in keys for change in checker.rulebook.history.of_card(key, card)]
    return sorted(changes, key=lambda change: change.effective, reverse=True)


def _standing(card: Card, rules: FormatDay) -> Standing | None:
    if "hall_of_fame" in rules.format.checks:
        if not rules.rulebook.hall_of_fame:
            return None
        for famed in rules.rulebook.hall_of_fame:
            if not famed.together_with and rules.pool.get(famed.card) is card:
                return Standing(_BY_HALL_OF_FAME_LIMIT.get(famed.limit, Status.LEGAL))
    return rules.standing(card) if rules.covered else None

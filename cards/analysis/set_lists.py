"""Lists the cards of some sets, for a player to tick off."""

import re
from collections.abc import Iterable

from msgspec import Struct

from cards.legality.pool.card import Card
from cards.legality.pool.card_pool import CardPool
from cards.legality.pool.exceptions import EXCEPTIONS
from cards.legality.pool.traits import traits


class SetCard(Struct, frozen=True):
    set_code: str
    number: str
    card: Card


def set_list(pool: CardPool, codes: Iterable[str]) -> list[SetCard]:
    """Return each set's cards in collector order, then its bonus sheets, without basic lands."""
    codes = sorted(code for code in codes if code in pool.sets)
    days = {pool.sets[code].released for code in codes} - {None}
    listed: dict[Card, SetCard] = {}
    for code in codes + sorted(c for c, each in pool.sets.items() if each.released in days):
        own = [
            SetCard(code, printing.number, card)
            for card in pool.in_set(code)
            if not traits(card).extra and card.name not in EXCEPTIONS.free_in_limited
            for printing in card.printings
            if printing.set_code == code and (code in codes or printing.set_type == "masterpiece")
        ]
        for each in sorted(own, key=_collector_order):
            listed.setdefault(each.card, each)
    return list(listed.values())


def _collector_order(each: SetCard) -> tuple[int, str]:
    digits = re.search(r"\d{1,6}", each.number)
    return int(digits[0]) if digits else 0, each.number

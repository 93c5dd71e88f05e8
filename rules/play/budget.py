"""Spending a turn's mana well."""

from collections.abc import Iterable

from rules.play.situation import Move


def best_purchase(offers: Iterable[tuple[Move, int, float]], mana: int) -> Move | None:
    """Finds the most useful set of moves that the mana pays for, and returns the best
    move in it.
    """
    by_card = {offer[0].card: offer for offer in sorted(offers, key=lambda offer: offer[2])}
    baskets: dict[int, tuple[float, Move | None]] = {0: (0, None)}
    for move, cost, gain in sorted(by_card.values(), key=lambda offer: -offer[2]):
        for spent, (total, first) in list(baskets.items()):
            known = baskets.get(spent + cost, (0, None))[0]
            if gain > 0 and spent + cost <= mana and total + gain > known:
                baskets[spent + cost] = (total + gain, first or move)
    return max(baskets.values(), key=lambda basket: basket[0])[1]

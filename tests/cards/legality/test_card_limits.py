"""Most cards skip the per-card rules, which must never change a report."""

from collections import defaultdict
from datetime import date

import pytest

from cards.legality import card_limits
from cards.legality.formats import FORMATS
from cards.legality.pool.card import Game
from cards.legality.problems import Kind
from tests.cards.legality.world import AS_OF, faults, judge, rulebook


def test_a_new_rule_reaches_a_card_that_had_nothing_to_report(monkeypatch):
    def one_plains(rules, card, legality):
        return (
            card_limits.Limit(Kind.RESTRICTED, "", 1, counts=True)
            if card.name == "Plains"
            else None
        )

    deck = "2 Plains | 58 Wastes"
    assert faults(deck, book=rulebook()) == []
    monkeypatch.setattr(card_limits, "CARD_RULES", [*card_limits.CARD_RULES, one_plains])
    report = judge(deck, book=rulebook())
    assert [(p.kind, p.cards) for p in report.problems] == [(Kind.RESTRICTED, ("Plains",))]


@pytest.mark.parametrize("key", [key for key in FORMATS if FORMATS[key].game is Game.MAGIC])
def test_every_card_gets_the_same_report_without_the_shortcut(key):
    quick, thorough = rulebook(), rulebook()
    rules = thorough.on(FORMATS[key], AS_OF)
    rules.copies_allowed_between = defaultdict(lambda: (date.min, date.max, 0))
    names = [card.name for card in quick.pools[Game.MAGIC]]
    for copies in (1, 2, 4, 5):
        text = " | ".join(f"{copies} {name}" for name in names)
        found = [judge(text, key, book=book).problems for book in (quick, thorough)]
        assert sorted(map(repr, found[0])) == sorted(map(repr, found[1]))

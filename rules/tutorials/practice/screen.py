"""One moment of a match, ready to show. The page and the API both start here."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from rules.play.engines import obstacle
from rules.play.match import Match
from rules.play.situation import Move
from rules.tutorials.lessons.prose import Span
from rules.tutorials.practice import advice, offers, positions
from rules.tutorials.practice.journal import Entry, journal
from rules.tutorials.practice.offers import Offer
from rules.tutorials.practice.positions import Setup
from rules.tutorials.table.layout import lay_out
from rules.tutorials.table.model import Table


@dataclass(frozen=True)
class Uses:
    """What a card can do now, or else why it cannot."""

    offers: tuple[Offer, ...] = ()
    reason: str = ""
    rule: str = ""


@dataclass(frozen=True)
class Screen:
    setup: Setup
    match: Match
    pays_by_hand: bool = False

    @property
    def game(self) -> Any:
        return self.match.situation.game

    @cached_property
    def position(self) -> str:
        return positions.write(self.setup, self.match)

    @cached_property
    def state(self) -> Table:
        return offers.table_for(self.match.situation, self._plain_table)

    @cached_property
    def _plain_table(self) -> Table:
        return lay_out(self.game)

    @cached_property
    def moves(self) -> list[Offer]:
        manual = self.match.manual_moves if self.pays_by_hand else ()
        return offers.offers(self.game, (*self.match.moves, *manual), self.state)

    def offer(self, move: Move) -> Offer:
        return offers.offers(self.game, [move], self.state)[0]

    @property
    def winner(self) -> str | None:
        return advice.winner(self.game)

    @property
    def prompt(self) -> str:
        return offers.prompt(self.match.situation, self.match.moves) if self.match.moves else ""

    @cached_property
    def journal(self) -> list[Entry]:
        # The numbered names are not used, because they hold only for the table as it is now.
        return journal(self.match.trail, self._plain_table.name_of)

    @property
    def marks(self) -> set[str]:
        picked = {pick.card for pick in self.match.situation.picks}
        return picked.union(*(entry.marks for entry in self.journal))

    @property
    def ending(self) -> list[Span]:
        return list(advice.what_decided(self._plain_table)) if self.game.losses else []

    @property
    def distinct_moves(self) -> list[Offer]:
        return list({offer.text: offer for offer in self.moves}.values())

    @property
    def plain_moves(self) -> list[Offer]:
        """Returns the moves that no card on the table stands for."""
        lands = {card.id for card in self.state.you.field.cards if card.kind == "land"}
        return [offer for offer in self.distinct_moves if not offer.card or offer.card in lands]

    @cached_property
    def uses(self) -> dict[str, Uses]:
        by_card = defaultdict(list)
        for offer in sorted(self.moves, key=lambda offer: offer.backfires):
            by_card[offer.card].append(offer)
        you, found = self.state.you, {}
        for card in (*you.zones["hand"].cards, *(c for c in you.field.cards if c.kind != "land")):
            if card.id in by_card:
                found[card.id] = Uses(tuple(by_card[card.id]))
            elif refusal := obstacle(self.game, card.id):
                reason, rule = advice.why_not(refusal, card, self.state)
                found[card.id] = Uses(reason=reason, rule=rule)
        return found

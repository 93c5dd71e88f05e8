"""A card's rulings, and why the site may have none to show."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from cards.legality.pool.card import Card, Game
from cards.models import Edition, RulingRow, RulingSet


@dataclass(frozen=True, slots=True)
class Ruling:
    published_at: date
    # "wotc" for Wizards' own, "scryfall" for a note of Scryfall's.
    source: str
    comment: str


class RulingsGap(StrEnum):
    """Why a card without rulings here may still have some."""

    STARTER_CARDS = "starter_cards"
    CARDS_LACK_IDS = "cards_lack_ids"
    NOT_IMPORTED = "not_imported"


def rulings_of(card: Card) -> list[Ruling]:
    """Return a card's rulings, oldest first, and those of one day in the file's order."""
    return rulings_of_each([card])[0]


def rulings_of_each(cards: Sequence[Card]) -> list[list[Ruling]]:
    """Each card's rulings, in one query."""
    ids = [{card.oracle_id, *card.other_oracle_ids} - {""} for card in cards]
    live = RulingSet.objects.filter(state=Edition.State.LIVE)
    rows = list(
        RulingRow.objects.filter(ruling_set__in=live, oracle_id__in=set().union(*ids))
        .order_by("published_at", "id")
        .values_list("oracle_id", "published_at", "source", "comment")
    )
    return [list(dict.fromkeys(Ruling(*row[1:]) for row in rows if row[0] in own)) for own in ids]


def rulings_gap() -> RulingsGap | None:
    """Return why rulings cannot be shown, or None if Magic's cards have them."""
    cards = Edition.objects.live().filter(game=Game.MAGIC).first()
    if cards is None or cards.is_starter:
        return RulingsGap.STARTER_CARDS
    if not RulingSet.objects.filter(state=Edition.State.LIVE).exists():
        return RulingsGap.NOT_IMPORTED
    return None if cards.has_oracle_ids else RulingsGap.CARDS_LACK_IDS

"""A checked deck as the writers want it, and what a writer's file would lose."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from cards.decklists.model import Decklist, LineKind, Zone
from cards.decklists.writers import WRITERS, ListedCard
from cards.legality.pool.card_pool import CardPool
from cards.legality.problems import Kind
from cards.legality.report import DeckCard, Report


class Lost(StrEnum):
    COMMAND_ZONE = "command_zone"
    COMPANION = "companion"
    LINES = "lines"
    MTGO_IDS = "mtgo_ids"


class Loss(Struct, frozen=True):
    kind: Lost
    # Cards, or lines as they were typed.
    names: tuple[str, ...]


def listed_cards(
    cards: Iterable[DeckCard], pool: CardPool, language: str = "en", unknown: Collection[str] = ()
) -> list[ListedCard]:
    """An unknown card keeps the name that was typed."""
    listed = []
    for held in cards:
        card = None if held.name in unknown else pool.get(held.name)
        if card is None:
            listed.append(ListedCard(held.zone, held.quantity, held.name))
        else:
            aftermath = any(face.text.startswith("Aftermath") for face in card.faces)
            name = card.name if language == "en" else pool.sure_name(card, language)
            details = card.layout, aftermath, card.mtgo_id
            listed.append(ListedCard(held.zone, held.quantity, name, *details))
    return listed


def in_own_zones(report: Report) -> list[DeckCard]:
    """The cards, with the list's commanders back in their zone if the format has none."""
    moved = Counter(
        name for p in report.problems if p.kind is Kind.NO_COMMAND_ZONE for name in p.cards
    )
    cards = []
    for held in report.cards:
        leading = min(moved[held.name], held.quantity) if held.zone is Zone.MAIN else 0
        cards.append(replace(held, zone=Zone.COMMANDER, quantity=leading))
        cards.append(replace(held, quantity=held.quantity - leading))
    return [held for held in cards if held.quantity]


def losses(
    writer_key: str, cards: list[ListedCard], source: Decklist, report: Report
) -> list[Loss]:
    return [loss for loss in _losses(writer_key, cards, source, report) if loss.names]


def _losses(key: str, cards: list[ListedCard], source: Decklist, report: Report) -> Iterator[Loss]:
    def named(*zones: Zone) -> tuple[str, ...]:
        return tuple(card.name for card in cards if card.zone in zones)

    lacks = WRITERS[key].lacks
    # Alone in the sideboard, a commander is where these apps look for it.
    if Zone.COMMANDER in lacks and named(Zone.SIDEBOARD, Zone.COMPANION):
        yield Loss(Lost.COMMAND_ZONE, named(Zone.COMMANDER))
    if Zone.COMPANION in lacks:
        yield Loss(Lost.COMPANION, named(Zone.COMPANION))
    held = {line for card in report.cards for line in card.lines}
    outside = [other.text for other in source.other_lines if other.kind is LineKind.OUTSIDE]
    yield Loss(Lost.LINES, (*(e.name for e in source.entries if e.line not in held), *outside))
    if key == "dek":
        yield Loss(Lost.MTGO_IDS, tuple(dict.fromkeys(c.name for c in cards if not c.mtgo_id)))

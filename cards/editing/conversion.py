"""Prepares a checked deck for the writers, and works out what a writer's file would lose."""

from collections import Counter
from collections.abc import Collection, Iterable
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from cards.decklists.model import Decklist, LineKind, Reason, Zone
from cards.decklists.writers import WRITERS, ListedCard
from cards.legality.formats import FORMATS
from cards.legality.pool.card_pool import CardPool
from cards.legality.problems import Kind
from cards.legality.report import DeckCard, Report
from cards.legality.rulebook import FormatDay
from cards.legality.validation import validate

# A list of about this many cards, with a commander and no repeats, is a Commander deck.
_COMMANDER_SIZES = range(90, 111)
_IN_NO_ZONE = (Kind.NOT_A_DECK_CARD, Kind.STANDS_FOR_A_CARD, Kind.CONSPIRACY)
_WHOLE_DECKS = {each.min_size for each in FORMATS.values() if each.leader}


class Lost(StrEnum):
    COMMAND_ZONE = "command_zone"
    UNMARKED_COMMANDER = "unmarked_commander"
    COMPANION = "companion"
    LINES = "lines"
    MTGO_IDS = "mtgo_ids"


class Loss(Struct, frozen=True):
    kind: Lost
    # These are cards, or lines as they were typed.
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
    """Return the cards, with the list's commanders back in their zone if the format has none."""
    moved = Counter(
        name for p in report.problems if p.kind is Kind.NO_COMMAND_ZONE for name in p.cards
    )
    cards = []
    for held in report.cards:
        leading = min(moved[held.name], held.quantity) if held.zone is Zone.MAIN else 0
        cards.append(replace(held, zone=Zone.COMMANDER, quantity=leading))
        cards.append(replace(held, quantity=held.quantity - leading))
    return [held for held in cards if held.quantity]


def with_commander(source: Decklist, rules: FormatDay, report: Report) -> tuple[Report, bool]:
    """Return the report to convert, and whether its sideboard may be a commander.

    A format without a command zone takes an unmarked commander for the sideboard.
    """
    if any(held.zone is Zone.COMMANDER for held in in_own_zones(report)):
        return report, False
    is_small = report.count(Zone.SIDEBOARD) <= 2
    if rules.format.leader:
        return report, is_small
    if rules.format.game is not FORMATS["commander"].game or "limited_pool" in rules.format.checks:
        return report, False
    other = validate(source, rules.rulebook.on(FORMATS["commander"], rules.day))
    codes = {problem.code for problem in other.faults}
    if not other.count(Zone.COMMANDER) or "commander_ineligible" in codes:
        return report, False
    if other.count(Zone.MAIN, Zone.COMMANDER) in _COMMANDER_SIZES:
        return other, False
    return report, is_small and "too_many_copies" not in codes


def losses(
    writer_key: str,
    cards: list[ListedCard],
    left_out: tuple[str, ...] = (),
    may_hold_commander: bool = False,
) -> list[Loss]:
    """Return what this writer's file cannot hold. The last flag is about the sideboard."""

    def named(*zones: Zone) -> tuple[str, ...]:
        return tuple(card.name for card in cards if card.zone in zones)

    lacks, found = WRITERS[writer_key].lacks, [Loss(Lost.LINES, left_out)]
    size = sum(card.quantity for card in cards if card.zone in (Zone.MAIN, Zone.COMMANDER))
    # These apps look for a commander in the sideboard, if it is alone there and completes the deck.
    is_found = size in _WHOLE_DECKS and not named(Zone.SIDEBOARD, Zone.COMPANION)
    if Zone.COMMANDER in lacks and not is_found:
        found.append(Loss(Lost.COMMAND_ZONE, named(Zone.COMMANDER)))
    if may_hold_commander:
        found.append(Loss(Lost.UNMARKED_COMMANDER, named(Zone.SIDEBOARD)))
    if Zone.COMPANION in lacks:
        found.append(Loss(Lost.COMPANION, named(Zone.COMPANION)))
    if writer_key == "dek":
        unnumbered = dict.fromkeys(card.name for card in cards if not card.mtgo_id)
        found.append(Loss(Lost.MTGO_IDS, tuple(unnumbered)))
    return [loss for loss in found if loss.names]


def left_out_of(source: Decklist, report: Report) -> tuple[str, ...]:
    """Return the cards and lines of a list that are in no zone, and so in no converted file."""
    extras = (name for p in report.problems if p.kind in _IN_NO_ZONE for name in p.cards)
    held = {line for card in report.cards for line in card.lines}
    listed = {card.name for card in report.cards}
    # In a file of one line, only the report tells a token from the cards beside it.
    names = [entry.name for entry in source.entries if entry.line not in held] or [*extras]
    typed = {o.line: o.text for o in source.other_lines if o.kind is LineKind.OUTSIDE}
    if source.file_format != "text":  # A line of markup would mean little to its owner.
        named = {card.line for card in source.uncounted}
        typed = {line: text for line, text in typed.items() if line not in named}
    names += typed.values()
    names += [
        card.text
        for card in source.uncounted
        if card.line not in typed
        and (
            card.reason is Reason.OUTSIDE
            or (card.reason is Reason.COMMENT and card.text not in listed)
        )
    ]
    return tuple(dict.fromkeys(names))

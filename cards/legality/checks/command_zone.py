"""Checks the commanders, or the oathbreakers and their signature spells."""

from collections.abc import Iterator
from itertools import permutations

from cards.decklists.model import Zone
from cards.legality.brackets.rating import lowest_with_game_changers
from cards.legality.deck import Deck
from cards.legality.leaders import (
    is_background,
    is_spell,
    leads_from,
    may_lead,
    may_pair,
    was_uncommon,
)
from cards.legality.matching.suggestions import MOST_SUGGESTIONS
from cards.legality.pool.card import Card
from cards.legality.pool.traits import traits
from cards.legality.problems import Kind, Problem


def check_leaders(deck: Deck) -> Iterator[Problem]:
    deck_format = deck.rules.format
    size = deck.size(Zone.COMMANDER)
    if not size:
        yield _missing(deck)
        return
    known = deck.known(Zone.COMMANDER)
    oathbreaker = deck_format.leader == "oathbreaker"
    spells = [card for card in known if oathbreaker and is_spell(card)]
    leaders = [card for card in known if card not in spells]
    unknown = size - sum(known.values())
    for card in leaders:
        yield from _check_eligible(deck, card, alone=size == 1)
    if len(leaders) > 2 or size > (4 if oathbreaker else 2):
        lines = deck.lines_in(Zone.COMMANDER)
        yield Problem(Kind.TOO_MANY_COMMANDERS, "CR 702.124g", (), lines, {"count": size})
    elif len(leaders) == 2 and not may_pair(*leaders):
        yield _unless_text_missing(deck, Kind.COMMANDER_PAIR, "CR 702.124", leaders)
    if oathbreaker and not unknown:
        yield from _check_signature_spells(deck, leaders, spells)


def note_bracket(deck: Deck) -> Iterator[Problem]:
    if changers := [card for card in deck.known() if card.game_changer]:
        bracket = lowest_with_game_changers(len(changers))
        names = tuple(card.name for card in changers)
        facts: dict[str, int | str] = {"count": len(changers), "bracket": bracket}
        yield Problem(Kind.BRACKET, "Commander", names, deck.lines_of(*changers), facts)


def _missing(deck: Deck) -> Problem:
    """Names the cards of the list that could lead it, and offers the first as the commander."""
    deck_format, cards = deck.rules.format, deck.known()
    colors = {color for card in cards for color in card.identity}
    able = [c for c in cards if may_lead(c, deck_format) and colors <= set(c.identity)]
    return Problem(
        Kind.COMMANDER_MISSING,
        deck_format.rules.leader,
        facts={"leader": deck_format.leader or ""},
        suggestions=tuple(card.name for card in able[:MOST_SUGGESTIONS]),
        other_reading=(deck.lines_of(able[0])[:1], Zone.COMMANDER) if able else None,
    )


def _check_eligible(deck: Deck, card: Card, alone: bool) -> Iterator[Problem]:
    deck_format = deck.rules.format
    rule, lines = deck_format.rules.leader, deck.lines_of(card)
    if may_lead(card, deck_format):
        if deck.rules.day < (since := leads_from(card)):
            yield Problem(
                Kind.COMMANDER_TOO_EARLY, rule, (card.name,), lines, {"since": f"{since}"}
            )
        return
    by_rarity = deck_format.leader == "uncommon"
    if is_background(card) and deck_format.leader != "oathbreaker":
        if alone:
            yield Problem(Kind.BACKGROUND_ALONE, "CR 702.124k", (card.name,), lines)
            return
        if not by_rarity or was_uncommon(card):
            return
    # Only these kinds of card have ever been commanders because their text says so.
    text_may_help = not traits(card).types.isdisjoint({"Planeswalker", "Spacecraft"})
    if text_may_help and not by_rarity and _text_missing(deck, card):
        yield Problem(Kind.TEXT_MISSING, rule, (card.name,), lines)
    else:
        facts: dict[str, int | str] = {"leader": deck_format.leader or ""}
        yield Problem(Kind.COMMANDER_INELIGIBLE, rule, (card.name,), lines, facts)


def _text_missing(deck: Deck, card: Card) -> bool:
    # The starter pool has no rules text, but it does state the abilities that concern commanders.
    return deck.rules.pool.data.detailed and traits(card).text_missing


def _unless_text_missing(deck: Deck, kind: Kind, rule: str, pair: list[Card]) -> Problem:
    """A pair is in doubt, not wrong, if every card that would need an ability lacks its text."""
    lacking = [card for card in pair if _text_missing(deck, card)]
    if lacking and all(card in lacking or _may_be_chosen(card) for card in pair):
        kind, pair = Kind.TEXT_MISSING, lacking
    return Problem(kind, rule, tuple(card.name for card in pair), deck.lines_of(*pair))


def _may_be_chosen(card: Card) -> bool:
    text = traits(card).text.lower()
    words = ("partner", "friends forever", "choose a background", "doctor's companion")
    return any(w in text for w in words) or is_background(card) or "Doctor" in traits(card).types


def _check_signature_spells(
    deck: Deck, leaders: list[Card], spells: list[Card]
) -> Iterator[Problem]:
    rule, lines = deck.rules.format.rules.leader, deck.lines_in(Zone.COMMANDER)
    if not leaders:
        yield _missing(deck)
    elif len(spells) != len(leaders):
        few = len(spells) < len(leaders)
        kind = Kind.SIGNATURE_SPELL_MISSING if few else Kind.TOO_MANY_SIGNATURE_SPELLS
        yield Problem(kind, rule, tuple(card.name for card in leaders), lines)
    elif len(leaders) == 2:
        # The list does not say whose spell is whose: take the pairing that fits best.
        pairings = (zip(leaders, order, strict=True) for order in permutations(spells))
        misfits = (
            [(w, s) for w, s in p if not set(s.identity) <= set(w.identity)] for p in pairings
        )
        for walker, spell in min(misfits, key=len):
            outside = "".join(color for color in spell.identity if color not in walker.identity)
            facts: dict[str, int | str] = {"colors": outside, "identity": "".join(walker.identity)}
            yield Problem(Kind.COLOR_IDENTITY, rule, (spell.name,), deck.lines_of(spell), facts)

"""The ten companions' conditions. Each names the cards of a starting deck that break it."""

import re
from collections import Counter
from collections.abc import Callable

from cards.legality.pool.card import Card
from cards.legality.pool.traits import CARD_TYPES, PERMANENT_TYPES, traits

Condition = Callable[[dict[Card, int]], list[Card]]

YORION = "Yorion, Sky Nomad"
YORION_EXTRA_CARDS = 20
KAHEERA = "Kaheera, the Orphanguard"
ZIRDA = "Zirda, the Dawnwaker"

_KAHEERA_TYPES = ("Cat", "Elemental", "Nightmare", "Dinosaur", "Beast")
_BASIC_LAND_TYPES = frozenset({"Plains", "Island", "Swamp", "Mountain", "Forest"})
_GRANTED = re.compile(r'"[^"]*"|“[^”]*”')
_ACTIVATED = re.compile(
    r":|(?:^|, |— )(?:equip|crew|[\w ]*cycling|(?:commander )?ninjutsu|transmute|aura swap|fortify"
    r"|transfigure|reinforce|unearth|level up|scavenge|outlast|embalm|eternalize|encore"
    r"|reconfigure|craft|saddle|station)\b",
    re.IGNORECASE | re.MULTILINE,
)


def _is_land(card: Card) -> bool:
    return "Land" in traits(card).types


def _is_permanent(card: Card) -> bool:
    return not PERMANENT_TYPES.isdisjoint(traits(card).types)


def _every(passes: Callable[[Card], bool]) -> Condition:
    return lambda deck: [card for card in deck if not passes(card)]


def _repeats_no_symbol(card: Card) -> bool:
    return len(set(traits(card).symbols)) == len(traits(card).symbols)


def _suits_kaheera(card: Card) -> bool:
    return "Creature" not in traits(card).types or any(map(traits(card).is_a, _KAHEERA_TYPES))


def _suits_zirda(card: Card) -> bool:
    """Guess from the text whether a card has an activated ability. One in quotes is not its own."""
    return (
        not _is_permanent(card)
        or not _BASIC_LAND_TYPES.isdisjoint(traits(card).types)
        or _ACTIVATED.search(_GRANTED.sub("", traits(card).text)) is not None
    )


def _repeated_nonlands(deck: dict[Card, int]) -> list[Card]:
    return [card for card, copies in deck.items() if copies > 1 and not _is_land(card)]


def _outside_the_commonest_type(deck: dict[Card, int]) -> list[Card]:
    nonlands = [card for card in deck if not _is_land(card)]
    counts = Counter(kind for card in nonlands for kind in sorted(traits(card).types & CARD_TYPES))
    commonest = max(counts, key=counts.__getitem__, default="")
    return [card for card in nonlands if commonest not in traits(card).types]


CONDITIONS: dict[str, Condition] = {
    "Gyruda, Doom of Depths": _every(lambda card: card.mana_value % 2 == 0),
    "Obosh, the Preypiercer": _every(lambda card: _is_land(card) or card.mana_value % 2 == 1),
    "Keruga, the Macrosage": _every(lambda card: _is_land(card) or card.mana_value >= 3),
    "Lurrus of the Dream-Den": _every(lambda card: not _is_permanent(card) or card.mana_value <= 2),
    "Jegantha, the Wellspring": _every(_repeats_no_symbol),
    KAHEERA: _every(_suits_kaheera),
    "Lutri, the Spellchaser": _repeated_nonlands,
    "Umori, the Collector": _outside_the_commonest_type,
    ZIRDA: _every(_suits_zirda),
}


def is_companion(card: Card) -> bool:
    return card.name == YORION or card.name in CONDITIONS or "Companion —" in traits(card).text

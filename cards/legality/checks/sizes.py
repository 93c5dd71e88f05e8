"""Checks how many cards each zone holds."""

from collections.abc import Iterator

from cards.decklists.model import Zone
from cards.legality.deck import Deck
from cards.legality.formats import ExtraZone
from cards.legality.problems import Kind, Problem

_EXTRA_ZONES = (Zone.HYPERSPATIAL, Zone.GR)


def check_size(deck: Deck) -> Iterator[Problem]:
    deck_format = deck.rules.format
    found, least, most = deck.size(Zone.MAIN, Zone.COMMANDER), deck_format.min_size, deck.max_size
    if found < least:
        kind = Kind.DECK_UNDER_EXACT if most == least else Kind.DECK_TOO_SMALL
        if deck.has_unreadable_lines:
            # The missing cards may be on those lines.
            kind = Kind.SIZE_IN_DOUBT
        yield Problem(kind, deck_format.rules.size, facts={"count": found, "limit": least})
    elif most is not None and found > most:
        facts: dict[str, int | str] = {"count": found, "limit": most}
        kind = Kind.DECK_TOO_LARGE if most == least else Kind.DECK_OVER_MAXIMUM
        yield Problem(kind, deck_format.rules.most or deck_format.rules.size, facts=facts)


def check_side_zones(deck: Deck) -> Iterator[Problem]:
    deck_format = deck.rules.format
    limit, rule = deck_format.max_sideboard, deck_format.rules.sideboard
    # A companion takes a sideboard slot, where there are any.
    zones = (Zone.SIDEBOARD, Zone.COMPANION) if limit else (Zone.SIDEBOARD,)
    found = deck.size(*zones)
    if limit is not None and found > limit:
        if limit == 0:
            kind = Kind.NO_SIDEBOARD
        elif deck.size(Zone.COMPANION):
            kind = Kind.SIDEBOARD_FULL_WITH_COMPANION
        else:
            kind = Kind.SIDEBOARD_TOO_LARGE
        yield Problem(kind, rule, (), deck.lines_in(*zones), {"count": found, "limit": limit})
    for zone in _EXTRA_ZONES:
        if zone in deck.zones:
            extra = next((extra for extra in deck_format.extra_zones if extra.zone is zone), None)
            if extra:
                yield from _check_extra_zone(deck, extra)
            else:
                yield Problem(
                    Kind.NO_SUCH_ZONE, rule, (), deck.lines_in(zone), {"zone": zone.value}
                )


def _check_extra_zone(deck: Deck, extra: ExtraZone) -> Iterator[Problem]:
    found = deck.size(extra.zone)
    if found > extra.max_size or (extra.exact and found < extra.max_size):
        kind = Kind.ZONE_TOO_LARGE if found > extra.max_size else Kind.ZONE_INCOMPLETE
        facts: dict[str, int | str] = {
            "zone": extra.zone.value,
            "count": found,
            "limit": extra.max_size,
        }
        yield Problem(kind, extra.rule, (), deck.lines_in(extra.zone), facts)
    for held in deck.zones[extra.zone].values():
        if held.quantity > extra.max_copies:
            facts = {"count": held.quantity, "limit": extra.max_copies}
            yield Problem(Kind.TOO_MANY_COPIES, extra.rule, (held.name,), held.lines, facts)

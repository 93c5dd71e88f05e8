"""The checks. Each takes a `Deck` and yields its problems; a format lists those that it uses."""

from collections.abc import Callable, Iterable

from cards.legality.checks import (
    command_zone,
    companion,
    copies,
    dates,
    hall_of_fame,
    house,
    identity,
    limited,
    sizes,
)
from cards.legality.deck import Deck
from cards.legality.formats import CheckName
from cards.legality.problems import Problem

CHECKS: dict[CheckName, Callable[[Deck], Iterable[Problem]]] = {
    "size": sizes.check_size,
    "sideboard": sizes.check_side_zones,
    "cards": copies.check_cards,
    "mana_value": copies.check_mana_values,
    "leaders": command_zone.check_leaders,
    "bracket": command_zone.note_bracket,
    "identity": identity.check_identity,
    "companion": companion.check_companion,
    "dates": dates.check_dates,
    "house": house.check_house_totals,
    "limited_pool": limited.check_limited_pool,
    "hall_of_fame": hall_of_fame.check_hall_of_fame,
}

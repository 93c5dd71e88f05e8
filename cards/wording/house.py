"""House rules as sentences."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from cards import catalogue
from cards.legality.formats import Format
from foundation.punctuation import separator

RARITY_NAMES = {
    "common": pgettext_lazy("rarity", "Common"),
    "uncommon": pgettext_lazy("rarity", "Uncommon"),
    "rare": pgettext_lazy("rarity", "Rare"),
    "mythic": pgettext_lazy("rarity", "Mythic rare (Magic)"),
    "very rare": pgettext_lazy("rarity", "Very rare (Duel Masters)"),
    "super rare": pgettext_lazy("rarity", "Super rare (Duel Masters)"),
}


def house_rule_rows(deck_format: Format) -> list[tuple[str, str]]:
    """Return each change to the format as a label and a value."""
    if (house := deck_format.house) is None:
        return []
    known = catalogue.current().pools[deck_format.game].sets
    points = sorted(house.points, key=lambda entry: (-entry[1], entry[0]))
    rows: dict[str, Sequence[object]] = {
        _("Only these sets"): [
            known[c].name if c in known else c.upper() for c in sorted(house.sets)
        ],
        _("Only these rarities"): [RARITY_NAMES.get(each, each) for each in sorted(house.rarities)],
        _("Smallest deck"): [house.min_deck],
        _("Largest deck"): [house.max_deck],
        _("Largest sideboard"): [house.max_sideboard],
        _("Copies of a card"): [house.max_copies],
        _("Official ban list"): [_("Ignored") if house.no_ban_list else None],
        _("Banned cards"): sorted(house.banned),
        _("Cards restricted to one copy"): sorted(house.restricted),
        _("Cards allowed whatever the other rules say"): sorted(house.allowed),
        _("Points budget"): [house.max_points],
        _("Points list"): [f"{name} {count}" for name, count in points],
        _("Most Game Changers"): [house.max_game_changers],
        _("Highest Commander bracket"): [house.max_bracket],
    }
    return [
        (label, separator("; ").join(map(str, each)))
        for label, each in rows.items()
        if each not in ([], [None])
    ]

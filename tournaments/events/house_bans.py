"""The cards that an organiser bans from one event."""

from collections.abc import Iterable

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from cards import catalogue
from cards.checking import find_format
from foundation.punctuation import separator

MOST_BANS = 500


def resolve_house_bans(names: Iterable[str], format_key: str) -> list[str]:
    """Return full English names. A misspelt ban would let the card through, so it is refused."""
    typed = [name.strip() for name in names if name.strip()]
    if len(typed) > MOST_BANS:
        raise ValidationError(_("Ban at most %(most)s cards.") % {"most": MOST_BANS})
    if not typed:
        return []
    pool = catalogue.current().pools[find_format(format_key).game]
    cards = {name: pool.get(name) for name in typed}
    if unknown := [name[:100] for name, card in cards.items() if card is None]:
        raise ValidationError(
            _("These names do not each mean one card: %(names)s. Give one full name a line.")
            % {"names": separator("; ").join(unknown)}
        )
    return sorted({card.name for card in cards.values() if card})

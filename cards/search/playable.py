"""The rows of the cards that a format allows on a day.

No column can hold this: bans and rotations change it without an import.
"""

from array import array
from datetime import date

from cards import catalogue
from cards.catalogue.rulebook import current_rulebook
from cards.legality.formats import FORMATS
from cards.legality.history.statuses import Legalities
from cards.legality.memo import Memo
from cards.legality.rulebook import FormatDay
from cards.models import CardRow, Edition


def playable_rows(rules: FormatDay) -> set[int]:
    return set(_known[catalogue.current().data_version, rules.format.key, rules.day])


def _work_out(key: tuple[str, str, date]) -> "array[int]":
    _, format_key, day = key
    deck_format, (rulebook, _) = FORMATS[format_key], current_rulebook()
    data = rulebook.pools[deck_format.game].data
    editions = Edition.objects.live().filter(game=deck_format.game)
    ids = array("q")
    for row in CardRow.objects.filter(edition__in=editions).only("record").iterator():
        # Legalities of its own for each card, since the rulebook's would remember them all.
        legality = Legalities(deck_format, data, rulebook.history).on(row.card, day)
        if legality.is_playable:
            ids.append(row.id)
    return ids


_known = Memo(_work_out, limit=len(FORMATS))

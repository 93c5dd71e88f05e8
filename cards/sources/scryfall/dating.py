"""Works out the date of a Scryfall file's data.

From that day on the file overrules the ban history, so a guess must err on the early side.
"""

import re
from datetime import UTC, date, datetime, timedelta

from cards.legality.history.statuses import PRERELEASE
from cards.sources.scryfall.objects import CardObject

_FIRST_SET = date(1993, 8, 5)
_DATE_IN_NAME = re.compile(r"(?<!\d)(20\d\d)-?(\d\d)-?(\d\d)(?:\d{6})?(?!\d)")
_IMAGE_TIME = re.compile(r"\?(\d{10})$")


def date_in_name(name: str, today: date) -> date | None:
    """The date in "default-cards-20260508090000.jsonl.gz", unless it cannot be true."""
    found = _DATE_IN_NAME.search(name)
    try:
        named = date(*map(int, found.groups())) if found else None
    except ValueError:
        return None
    # The name is in UTC, which may be a day ahead.
    return named if named and named <= today + timedelta(days=1) else None


class DateEvidence:
    """The latest day that a file's objects show to have passed when it was made."""

    def __init__(self, today: date) -> None:
        self._today = today
        self._image_time = ""
        self._newest_printing = _FIRST_SET
        self._first_legal: dict[str, date] = {}

    def add(self, source: CardObject) -> None:
        if changed := _IMAGE_TIME.search(source.image_url):
            self._image_time = max(self._image_time, changed[1])
        released = source.released_at
        if released is None or not _FIRST_SET <= released <= self._today:
            return
        self._newest_printing = max(self._newest_printing, released)
        # A new card is not legal before its prerelease. A previewed reprint is, and shows nothing.
        if not source.reprint and "legal" in source.legalities.values():
            key = source.card_key
            self._first_legal[key] = min(released, self._first_legal.get(key, released))

    def earliest_possible(self) -> date:
        days = [released - PRERELEASE for released in self._first_legal.values()]
        if self._image_time:
            days.append(datetime.fromtimestamp(int(self._image_time), UTC).date())
        return max((day for day in days if day <= self._today), default=self._newest_printing)

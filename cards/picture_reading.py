"""Reads a list from a picture. Pages and the API both come here, and nothing is stored."""

from collections.abc import Callable
from pathlib import Path
from typing import IO, Any

from django.conf import settings
from django.core.files import File
from django.db import connection
from django.utils.translation import gettext as _

from cards.checking import CheckError, read_text
from cards.decklists.model import Cause
from cards.legality.deck import build_deck
from cards.legality.memo import forget
from cards.legality.pool.card import Card
from cards.legality.rulebook import FormatDay
from cards.pictures import seeing
from cards.pictures.listing import read_pages
from cards.pictures.model import MAX_BYTES, MAX_EXPECTED, Reading, RefusedPictureError
from cards.pictures.turns import Queue, QueueFullError
from cards.wording.pictures import NOTICES, REFUSALS
from cards.wording.reading import CAUSES


class BusyError(CheckError):
    """Too many pictures are waiting. The same one may be sent again after `seconds`."""

    seconds = 20


def can_read_pictures() -> bool:
    return seeing.is_installed()


def is_picture(file: "File[Any] | IO[bytes]") -> bool:
    """Whether the file is a JPEG, PNG, WebP or HEIC. It is left at its start."""
    start = file.read(16)
    file.seek(0)
    return seeing.starts_as_picture(start)


def read_picture(
    file: "File[Any] | IO[bytes]",
    rules_now: Callable[[], FormatDay],
    *,
    expected: str = "",
    staff: bool = False,
    ticket: str = "",
) -> Reading:
    """Wait for a turn and read a picture or a scanned PDF, or raise `CheckError`.

    `expected` is the list that should be in view. `ticket` is a random name by which
    `place_in_queue` finds this picture. The calling view must be in `Lane.PICTURES`. It must not
    hold the rules meanwhile, or an import would leave a worker with two pools of cards.
    """
    if not can_read_pictures():
        how = _("The site's operator can add a picture reader with: %(command)s")
        command = "pip install 'deckwarden[pictures]'"
        raise CheckError(f"{CAUSES[Cause.IMAGE]} {how % {'command': command}}", "image", "file")
    data = file.read(MAX_BYTES + 1)
    # A wrong format or list is refused before the wait.
    _cards_of(expected, rules_now())
    try:
        seeing.refuse_at_sight(data)
        # A waiting picture must not hold one of the database's few connections.
        if not connection.in_atomic_block:
            connection.close()
        with _queue().turn(ticket, staff=staff):
            pages = seeing.see_pages(data, seeing.keys_of(rules_now().pool))
            rules = rules_now()
            reading = read_pages(pages, rules, _cards_of(expected, rules))
        # Hundreds of cards were looked up only to be ruled out, and would fill the caches.
        forget()
        return reading
    except RefusedPictureError as error:
        raise CheckError(str(REFUSALS[error.refusal]), error.refusal.value, "file") from error
    except QueueFullError as error:
        message = _("Too many pictures are waiting to be read. Try again in a minute.")
        raise BusyError(message, "pictures_busy", "file") from error


def place_in_queue(ticket: str) -> int | None:
    """Return how many pictures are ahead: 0 while it is being read, and None if it is not there."""
    return _queue().place_of(ticket)


def notice_text(reading: Reading) -> str:
    return str(NOTICES[reading.notice]) if reading.notice else ""


def _queue() -> Queue:
    return Queue(Path(settings.DATA_DIR, "picture-queue"))


def _cards_of(expected: str, rules: FormatDay) -> list[Card]:
    if not expected.strip():
        return []
    deck = build_deck(read_text(expected, rules, "expected"), rules)
    cards = [card for zone in deck.zones.values() for card in zone if isinstance(card, Card)]
    if len(set(cards)) > MAX_EXPECTED:
        message = _("A picture can be compared with at most %(most)s different cards.")
        raise CheckError(message % {"most": MAX_EXPECTED}, "too_many_expected", "expected")
    return cards

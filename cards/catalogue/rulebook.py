"""The rulebook in force: the live card pools with the built-in and the operator's bans."""

from functools import lru_cache
from typing import Any

from cards import catalogue
from cards.legality.bans import Change, Status, built_in_history, data_fingerprint
from cards.legality.rulebook import FamedCard, Rulebook
from cards.models import AnnouncedBan, HallOfFameEntry


def current_rulebook() -> tuple[Rulebook, str]:
    """The rulebook, and a stamp that changes whenever a verdict may."""
    stamp = catalogue.current().stamp
    return _rulebook(stamp), f"{stamp}-{data_fingerprint()}"


def bans_changed(**signal: Any) -> None:
    catalogue.touch()


@lru_cache(maxsize=1)
def _rulebook(stamp: str) -> Rulebook:
    announced = [
        Change(ban.format, ban.card, Status(ban.status), ban.effective, by_operator=True)
        for ban in AnnouncedBan.objects.all()
    ]
    famed = [FamedCard(e.card, e.limit, e.together_with) for e in HallOfFameEntry.objects.all()]
    return Rulebook(catalogue.current().pools, built_in_history().plus(announced), tuple(famed))

"""The rulebook in force: the live card pools with the built-in and the operator's bans."""

from collections import defaultdict
from functools import lru_cache
from typing import Any

from cards import catalogue
from cards.catalogue.release import release_fingerprint
from cards.legality.brackets.combos import Combos
from cards.legality.formats import Rotation
from cards.legality.history.bans import Change, Status, built_in_history
from cards.legality.history.confirmations import Confirmation
from cards.legality.history.observed import Observation, Observed
from cards.legality.rulebook import HallOfFameLimit, Rulebook
from cards.models import (
    AnnouncedBan,
    AnnouncedRotation,
    BanConfirmation,
    ComboSet,
    HallOfFameEntry,
    LastImport,
    ObservedChange,
)


def current_rulebook() -> tuple[Rulebook, str]:
    """The rulebook, and a data version that changes whenever a verdict may."""
    data_version = catalogue.current().data_version
    return _rulebook(data_version), f"{data_version}-{release_fingerprint()}"


def bans_changed(**signal: Any) -> None:
    catalogue.touch()


@lru_cache(maxsize=1)
def _rulebook(data_version: str) -> Rulebook:
    history = built_in_history().plus(map(_change, AnnouncedBan.objects.all()))
    hall_of_fame = [
        HallOfFameLimit(e.card, e.limit, e.together_with, e.entered_on)
        for e in HallOfFameEntry.objects.all()
    ]
    rotations = defaultdict(list)
    for row in AnnouncedRotation.objects.all():
        rotations[row.format].append(Rotation(row.effective, row.oldest, row.oldest_set))
    confirmations = tuple(
        Confirmation(row.format, row.until, "operator", row.name)
        for row in BanConfirmation.objects.all()
    )
    pools = catalogue.current().pools
    return Rulebook(
        pools, history, tuple(hall_of_fame), _observed(), rotations, confirmations, _combos
    )


def _combos() -> Combos | None:
    stored = ComboSet.objects.first()
    return Combos(stored.combos, stored.as_of) if stored else None


def _change(ban: AnnouncedBan) -> Change:
    arrives = ban.status == AnnouncedBan.Status.ARRIVES
    status = Status.LEGAL if arrives else Status(ban.status)
    return Change(ban.format, ban.card, status, ban.effective, by_operator=True, arrives=arrives)


def _observed() -> Observed:
    days = LastImport.objects.values_list("first_day", "last_day").first()
    rows = ObservedChange.objects.values_list(*Observation.__struct_fields__)
    return Observed((Observation(*row) for row in rows), *days) if days else Observed()

"""A format's banned and restricted list on one day, and the announcements behind it."""

from collections import defaultdict
from datetime import date
from weakref import WeakKeyDictionary

from msgspec import Struct

from cards.legality.history.bans import STICKERS_AND_ATTRACTIONS, Change, Status
from cards.legality.history.observed import NOT_LEGAL, Observation
from cards.legality.history.statuses import DATA_LAG
from cards.legality.pool.card_pool import CardPool
from cards.legality.rulebook import FormatDay

_ORDER = (
    Status.BANNED,
    Status.RESTRICTED,
    Status.BANNED_AS_COMMANDER,
    Status.BANNED_AS_COMPANION,
    Status.LEGAL,
)
_limited_by_data: WeakKeyDictionary[CardPool, dict[str, list[str]]] = WeakKeyDictionary()


class Listed(Struct, frozen=True):
    name: str
    since: date | None = None
    in_pool: bool = True

    @property
    def is_category(self) -> bool:
        return self.name == STICKERS_AND_ATTRACTIONS


def ban_list(rules: FormatDay) -> dict[Status, list[Listed]]:
    changes = rules.rulebook.history.of_format(rules.format.key)
    latest = {change.card: change for change in changes if change.effective <= rules.day}
    found: dict[Status, set[Listed]] = defaultdict(set)
    once_limited = {name for seen in _observed_bans(rules) for name in seen.cards}
    for name in {*latest, *once_limited, *_names_limited(rules.pool)[rules.format.key]}:
        if card := rules.pool.get(name):
            legality = rules.legality(card)
            found[legality.status].add(Listed(card.name, legality.since))
        elif name in latest and not _may_have_rotated(latest[name], rules):
            change = latest[name]
            found[change.status].add(
                Listed(name, change.effective if change.dated else None, False)
            )
    return _in_order(
        {status: cards for status, cards in found.items() if status is not Status.LEGAL}
    )


def timeline(rules: FormatDay) -> list[tuple[date, dict[Status, list[Listed]]]]:
    """Every dated announcement, the newest first."""
    days: dict[date, dict[Status, set[Listed]]] = defaultdict(lambda: defaultdict(set))
    for change in rules.rulebook.history.of_format(rules.format.key):
        if change.dated:
            card = rules.pool.get(change.card)
            listed = Listed(card.name if card else change.card, in_pool=card is not None)
            days[change.effective][change.status].add(listed)
    for seen in _observed_bans(rules):
        after = rules.format.restricted_means if seen.after == "restricted" else seen.after
        announced = {
            listed.name
            for day, statuses in days.items()
            if seen.last_before - DATA_LAG <= day <= seen.first_after
            for listed in statuses.get(Status(after), ())
        }
        for name in set(seen.cards) - announced:
            days[seen.first_after][Status(after)].add(Listed(name))
    return [(day, _in_order(days[day])) for day in sorted(days, reverse=True)]


def _observed_bans(rules: FormatDay) -> list[Observation]:
    """Return the bans, restrictions and unbans that imports have shown."""
    return [
        seen
        for seen in rules.rulebook.observed.observations
        if seen.format == rules.format.key and NOT_LEGAL not in (seen.before, seen.after)
    ]


def _in_order(found: dict[Status, set[Listed]]) -> dict[Status, list[Listed]]:
    return {s: sorted(found[s], key=lambda card: card.name) for s in _ORDER if s in found}


def _may_have_rotated(change: Change, rules: FormatDay) -> bool:
    return any(change.effective < rotation.on <= rules.day for rotation in rules.format.rotations)


def _names_limited(pool: CardPool) -> dict[str, list[str]]:
    """Return, by format, the cards that the data bans or restricts. It reads the whole pool."""
    if pool not in _limited_by_data:
        names = defaultdict(list)
        for card in pool:
            for key, status in card.legalities.items():
                if status != "legal":
                    names[key].append(card.name)
        _limited_by_data[pool] = names
    return _limited_by_data[pool]

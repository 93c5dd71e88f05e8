"""Records what each import of Magic's cards changed."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec.structs import asdict

from cards.legality.history.observed import Snapshot, changes_between
from cards.legality.pool.card import Card, CardData, Game
from cards.models import Edition, LastImport, ObservedChange

_ROWS_A_READ = 1000


def snapshot_of(cards: Iterable[Card], data: CardData) -> Snapshot:
    """Return the cards' statuses. Equal ones share one dictionary, which saves memory."""
    shared: dict[frozenset[tuple[str, str]], dict[str, str]] = {}
    legalities: dict[str, dict[str, str]] = {}
    for card in cards:
        # A token or a playtest card may have a real card's name.
        if not legalities.get(card.name) and "\0" not in card.name + "".join(card.legalities):
            statuses = frozenset(card.legalities.items())
            legalities[card.name] = shared.setdefault(statuses, card.legalities)
    return Snapshot(data.as_of, frozenset(k for k in data.formats if "\0" not in k), legalities)


def start_history() -> None:
    """Record the live cards first, if they were imported before the site kept a history."""
    edition = Edition.objects.live().filter(game=Game.MAGIC, detailed=True, is_dated=True).first()
    if edition and not LastImport.objects.exists():
        rows = edition.rows.only("edition", "record").iterator(_ROWS_A_READ)
        record(snapshot_of((row.card for row in rows), edition.data))


def record(new: Snapshot) -> None:
    """Compare an import with the newest before it. An older file adds nothing to the history."""
    last = LastImport.objects.first()
    if last and new.as_of < last.last_day:
        return
    if last:
        legalities = {name: statuses for statuses, names in last.groups for name in names}
        old = Snapshot(last.last_day, frozenset(last.formats), legalities)
        changes = [ObservedChange(**asdict(seen)) for seen in changes_between(old, new)]
        ObservedChange.objects.bulk_create(changes)
    groups = defaultdict(list)
    for name, statuses in new.legalities.items():
        groups[id(statuses)].append(name)
    last = last or LastImport(id=1, first_day=new.as_of)
    last.last_day, last.formats = new.as_of, sorted(new.formats)
    last.groups = [(new.legalities[names[0]], names) for names in groups.values()]
    last.save()

"""An edition's packed pool, written to the database in parts and read back in them."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count

from django.db import DatabaseError, transaction

from cards.legality.pool.packing import PACK_VERSION, Packed, pack, unpack
from cards.models import Edition, PoolPart

_PART_SIZE = 1 << 20
_ROWS_A_READ = 1000


def pack_rows(edition: Edition) -> bytes:
    rows = edition.rows.only("edition", "record").order_by("id")
    return pack(row.card for row in rows.iterator(_ROWS_A_READ))


def store_packed(edition: Edition, packed: bytes) -> None:
    starts = range(0, len(packed), _PART_SIZE)
    for position, start in enumerate(starts):
        part = PoolPart(
            edition=edition,
            pack_version=PACK_VERSION,
            position=position,
            total=len(starts),
            content=packed[start : start + _PART_SIZE],
        )
        # Two workers may repack at once, and the first one's parts stay.
        with transaction.atomic():
            PoolPart.objects.bulk_create([part], ignore_conflicts=True)


def load_packed(edition: Edition) -> Packed | None:
    """Return the edition's pool, or None if an import has replaced the edition meanwhile."""
    try:
        return unpack(_parts(edition))
    except PoolPart.DoesNotExist:
        packed = _repack(edition)
        return unpack([packed]) if packed else None


def _parts(edition: Edition) -> Iterator[bytes]:
    """Read in one query, the parts would take three times their size on PostgreSQL."""
    parts = edition.parts.filter(pack_version=PACK_VERSION).values_list("total", "content")
    for position in count():
        total, content = parts.get(position=position)
        yield bytes(content)
        if position + 1 == total:
            return


def _repack(edition: Edition) -> bytes | None:
    """Pack the rows again, because an earlier release packed them in another form."""
    packed = pack_rows(edition)
    if not Edition.objects.live().filter(id=edition.id).exists():
        return None
    # Storing only saves the next process some time, so a full disk must not fail a check.
    with suppress(DatabaseError), transaction.atomic():
        store_packed(edition, packed)
    return packed

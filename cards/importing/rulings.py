"""Replaces the rulings in the same way as the cards: stores the new set, then switches to it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import islice

from django.db import DatabaseError, transaction
from django.db.models import Count, Max
from django.utils import timezone

from cards import catalogue
from cards.importing.losses import refuse_fewer_rulings
from cards.importing.progress import Progress
from cards.importing.rows import storable
from cards.importing.writing import AbandonedImportError, delete_in_batches, short_write
from cards.legality.pool.card import Game
from cards.models import Edition, ImportRun, RulingRow, RulingSet
from cards.models.import_runs import SILENCE_LIMIT
from cards.sources.opening import CardFile
from cards.sources.scryfall.rulings import RulingObject, read_rulings

_ROWS_A_WRITE = 1000
_State = Edition.State


@contextmanager
def replacing_rulings(
    files: Sequence[CardFile], progress: Progress, version: str = "", *, force: bool = False
) -> Iterator[RulingSet]:
    """Store the files' rulings, and make them the site's if the block succeeds."""
    size = sum(file.size for file in files)
    progress.begin(ImportRun.Stage.READING, size)
    # Reading is far quicker than storing, so a faulty or endless file is refused before that.
    count = sum(1 for file in files for _ in read_rulings(file, progress.advance))
    if not force:
        refuse_fewer_rulings(count)
    _delete_unused()
    staged = RulingSet.objects.create(version=version)
    try:
        progress.begin(ImportRun.Stage.STORING, size)
        for file in files:
            rows = (_row(staged, ruling) for ruling in read_rulings(file, progress.advance))
            while batch := list(islice(rows, _ROWS_A_WRITE)):
                with short_write():
                    _update_staged(staged, _State.STAGED)
                    RulingRow.objects.bulk_create(batch)
        yield staged
        with transaction.atomic():
            catalogue.touch()
            RulingSet.objects.filter(state=_State.LIVE).update(state=_State.RETIRED)
            _update_staged(staged, _State.LIVE)
    finally:
        with suppress(DatabaseError):
            RulingSet.objects.filter(id=staged.id, state=_State.STAGED).update(state=_State.RETIRED)
            _delete_unused()


def rulings_summary(stored: RulingSet) -> str:
    totals = stored.rows.aggregate(
        rulings=Count("id"), cards=Count("oracle_id", distinct=True), newest=Max("published_at")
    )
    lines = [
        "Imported {rulings:,} rulings on {cards:,} cards, the newest of {newest}. "
        "They replace any earlier rulings.".format_map(totals)
    ]
    cards = Edition.objects.live().filter(game=Game.MAGIC).first()
    if cards is None or cards.is_starter:
        lines.append("They will show once Magic's cards are imported: run `import_cards`.")
    elif not cards.has_oracle_ids:
        lines.append(
            "The Magic cards were stored without their oracle_id, so they need importing again "
            "before their rulings show: run `import_cards`."
        )
    return "\n".join(lines)


def _row(staged: RulingSet, ruling: RulingObject) -> RulingRow:
    return RulingRow(
        ruling_set=staged,
        oracle_id=storable(ruling.oracle_id),
        source=storable(ruling.source),
        published_at=ruling.published_at,
        comment=storable(ruling.comment),
    )


def _update_staged(staged: RulingSet, state: Edition.State) -> None:
    row = RulingSet.objects.filter(id=staged.id, state=_State.STAGED)
    if not row.update(state=state, written_at=timezone.now()):
        raise AbandonedImportError


def _delete_unused() -> None:
    """Delete replaced rulings, and those that a killed import left half written."""
    silent = timezone.now() - SILENCE_LIMIT
    RulingSet.objects.filter(state=_State.STAGED, written_at__lt=silent).update(
        state=_State.RETIRED
    )
    for retired in RulingSet.objects.filter(state=_State.RETIRED):
        delete_in_batches(retired.rows.all(), 2 * _ROWS_A_WRITE)
        retired.delete()

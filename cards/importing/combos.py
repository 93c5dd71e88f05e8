"""Replaces the combos. They are few, so they are read whole and then stored in one write."""

from collections.abc import Sequence

from django.db import transaction
from django.utils import timezone
from msgspec import msgpack

from cards import catalogue
from cards.importing.losses import refuse_worse_combos
from cards.importing.progress import Progress
from cards.models import ComboSet, ImportRun
from cards.sources.opening import CardFile
from cards.sources.spellbook import read_combos


def stage_combos(files: Sequence[CardFile], progress: Progress, *, force: bool = False) -> ComboSet:
    """Read the files into a set that is not stored yet."""
    progress.begin(ImportRun.Stage.READING, sum(file.size for file in files))
    read = [read_combos(file, progress.advance) for file in files]
    combos = {combo.id: combo for each in read for combo in each.combos}
    today = timezone.localdate()
    as_of = min(today, *(each.as_of or today for each in read))
    staged = ComboSet(id=1, as_of=as_of, packed=msgpack.encode(list(combos.values())))
    if not force:
        refuse_worse_combos(staged)
    return staged


def install_combos(staged: ComboSet) -> str:
    """Make the set the site's, and return a summary for the operator."""
    with transaction.atomic():
        catalogue.touch()
        staged.save()
    return (
        f"Imported {len(staged.combos):,} two-card combos from Commander Spellbook, "
        f"as of {staged.as_of}. They replace any earlier combos."
    )

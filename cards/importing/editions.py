"""Replaces a game's cards: stores a new edition in short writes, then switches to it.

Only the switch changes what anyone reads, so an import that dies at any point leaves a whole pool.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress

from django.db import DatabaseError, transaction
from django.utils import timezone

from cards import catalogue
from cards.catalogue.live import editions_staged
from cards.catalogue.packed import pack_rows, store_packed
from cards.importing import history
from cards.importing.rows import card_row
from cards.importing.writing import AbandonedImportError, delete_in_batches, short_write
from cards.legality.pool.card import Game
from cards.models import CardRow, Edition, PoolPart
from cards.models.import_runs import SILENCE_LIMIT
from cards.sources import starter
from cards.sources.model import GameCards

_ROWS_A_WRITE = 500


def install(
    games: Sequence[GameCards],
    version: str = "",
    advance: Callable[[int], None] = lambda cards: None,
) -> None:
    """Make these the site's cards, all games at once, and empty the lists that held them.

    `advance` is called with the size of each batch of cards that is stored.
    """
    # A file that does not state its day cannot date a change.
    dated = [g for g in games if g.game == Game.MAGIC and g.data.detailed and not g.date_estimated]
    snapshots = [history.snapshot_of(source.cards, source.data) for source in dated]
    if snapshots:
        history.start_history()
    with _staged(games, version, advance) as editions:
        editions_staged.send(Edition, editions=editions)
        with transaction.atomic():
            catalogue.touch()
            for snapshot in snapshots:
                history.record(snapshot)
            for edition in editions:
                _make_live(edition)


def ensure_cards() -> None:
    """Store this release's starter pool for each game that has no imported cards.

    It uses no network, and takes one query when there is nothing to do.
    """
    if games := _games_wanting_starter():
        sources = [starter.starter_cards(game) for game in games]
        with _staged(sources, starter.version()) as editions, transaction.atomic():
            catalogue.touch()
            # An import may have finished meanwhile, and real data must not be replaced.
            games = _games_wanting_starter()
            for edition in editions:
                if edition.game in games:
                    _make_live(edition)


def _games_wanting_starter() -> list[Game]:
    served = {
        edition.game
        for edition in Edition.objects.live()
        if not edition.is_starter or edition.version == starter.version()
    }
    return [game for game in Game if game not in served]


@contextmanager
def _staged(
    games: Sequence[GameCards], version: str, advance: Callable[[int], None] = lambda cards: None
) -> Iterator[list[Edition]]:
    """Store editions for the block to make live, and afterwards delete those that are not."""
    _delete_unused()
    editions: list[Edition] = []
    try:
        for source in games:
            editions.append(_new_edition(source, version))
            _fill(editions[-1], source, advance)
        yield editions
    finally:
        # If the database is failing, the next import deletes what this one leaves behind.
        with suppress(DatabaseError):
            unused = Edition.objects.filter(id__in=[edition.id for edition in editions])
            unused.filter(state=Edition.State.STAGED).update(state=Edition.State.RETIRED)
            _delete_unused()


def _new_edition(source: GameCards, version: str) -> Edition:
    return Edition.objects.create(
        game=source.game,
        source=source.data.source,
        version=version,
        as_of=source.data.as_of,
        formats=sorted(key for key in source.data.formats if "\0" not in key),
        is_dated=not source.date_estimated,
        detailed=source.data.detailed,
        card_count=len(source.cards),
    )


def _fill(edition: Edition, source: GameCards, advance: Callable[[int], None]) -> None:
    for start in range(0, len(source.cards), _ROWS_A_WRITE):
        cards = source.cards[start : start + _ROWS_A_WRITE]
        rows = [card_row(edition, card, source.printed.of(card)) for card in cards]
        with short_write():
            _update_staged(edition, Edition.State.STAGED)
            CardRow.objects.bulk_create(rows)
        advance(len(rows))
    # Packing needs as much memory as the cards take, so they are freed first.
    source.cards.clear()
    source.printed.clear()
    store_packed(edition, pack_rows(edition))


def _make_live(edition: Edition) -> None:
    Edition.objects.live().filter(game=edition.game).update(state=Edition.State.RETIRED)
    _update_staged(edition, Edition.State.LIVE)


def _update_staged(edition: Edition, state: Edition.State) -> None:
    staged = Edition.objects.filter(id=edition.id, state=Edition.State.STAGED)
    if not staged.update(state=state, written_at=timezone.now()):
        raise AbandonedImportError


def _delete_unused() -> None:
    """Delete replaced editions, and those that a killed import left half written."""
    Edition.objects.filter(
        state=Edition.State.STAGED, written_at__lt=timezone.now() - SILENCE_LIMIT
    ).update(state=Edition.State.RETIRED)
    for edition in Edition.objects.filter(state=Edition.State.RETIRED):
        for model, batch in ((PoolPart, 2), (CardRow, 2 * _ROWS_A_WRITE)):
            delete_in_batches(model.objects.filter(edition=edition), batch)
        edition.delete()

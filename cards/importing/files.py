"""Importing files of cards, rulings and combos."""

from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path

from django.utils import timezone

from cards.importing.combos import install_combos, stage_combos
from cards.importing.editions import install
from cards.importing.losses import keep_translations, refuse_worse_cards
from cards.importing.progress import Listener, Progress, printable, recorded
from cards.importing.rulings import replacing_rulings, rulings_summary
from cards.legality.pool.card import Game
from cards.models import Edition, ImportRun
from cards.sources.files import CardFile, read_files
from cards.sources.model import CardFileError, GameCards
from cards.sources.scryfall.rulings import holds_rulings
from cards.sources.spellbook import holds_combos
from cards.wording.labels import GAME_NAMES


def import_files(
    paths: Sequence[Path], listener: Listener | None = None, *, force: bool = False
) -> ImportRun:
    """Replace what the files hold (cards, rulings, combos), or raise `ImportFailedError`.

    Without `force`, a file that is older than the live data, or lacks much of it, is refused.
    """
    run = ImportRun(origin=printable(", ".join(path.name for path in paths)))
    with recorded(run, listener) as progress:
        files = [CardFile(path) for path in paths]
        rulings = [file for file in files if holds_rulings(file)]
        combos = [file for file in files if file not in rulings and holds_combos(file)]
        cards = [file for file in files if file not in rulings + combos]
        outcomes = []
        # The others go live after the cards, so that a bad file of any kind changes nothing.
        staged_combos = stage_combos(combos, progress, force=force) if combos else None
        staging = replacing_rulings(rulings, progress, force=force) if rulings else nullcontext()
        with staging as stored:
            if cards:
                outcomes.append(read_and_install(cards, progress, force=force))
        if stored:
            outcomes.append(rulings_summary(stored))
        if staged_combos:
            outcomes.append(install_combos(staged_combos))
        run.detail = "\n".join(outcomes)
    return run


def read_and_install(
    files: Sequence[CardFile],
    progress: Progress,
    version: str = "",
    only: Game | None = None,
    *,
    force: bool = False,
) -> str:
    """Import the files, and return a summary for the operator."""
    progress.begin(ImportRun.Stage.READING, sum(file.size for file in files))
    games = read_files(files, timezone.localdate(), progress.advance)
    if only and [source.game for source in games] != [only]:
        raise CardFileError(f"{files[0]}: it holds no {GAME_NAMES[only]} cards.")
    for source in games:
        live = Edition.objects.live().filter(game=source.game).first()
        if live and not live.is_starter:
            if not force:
                refuse_worse_cards(source, live)
            keep_translations(source, live)
    summary = "\n".join(map(_summary, games))
    progress.begin(ImportRun.Stage.STORING, sum(len(source.cards) for source in games))
    install(games, version, progress.advance)
    return summary


def _summary(source: GameCards) -> str:
    printings = sum(len(card.printings) for card in source.cards)
    translated = sum(bool(card.translations) for card in source.cards)
    old = Edition.objects.live().filter(game=source.game).first()
    replaced = "the starter pool"
    if old and not old.is_starter:
        replaced = f"the {old.card_count:,} cards of {old.as_of}"
    lines = [
        f"{GAME_NAMES[source.game]}: imported {len(source.cards):,} cards ({printings:,} printings,"
        f" {translated:,} cards with translated names), as of {source.data.as_of}.",
        f"They replace {replaced}: any card not among them is now unknown.",
    ]
    if source.date_estimated:
        lines.append(
            "The file's name has no date, so that is the earliest date its cards allow. "
            "To state the date, name the file like cards-2026-05-08.jsonl."
        )
    return "\n".join(lines)

"""Compares a file with the live data, so that an import loses nothing by mistake."""

from msgspec.structs import replace

from cards.catalogue.printed import unpack_texts
from cards.importing.progress import ImportFailedError
from cards.importing.rows import storable
from cards.legality.pool.card import Card
from cards.models import ComboSet, Edition, ImportRun, RulingRow
from cards.sources.model import GameCards

_ROWS_A_READ = 1000
# A file may lack this share of the live cards or rulings.
_TOLERATED_SHARE = 0.1
# Scryfall's answer for one card has fewer rulings than this, and is quickly fetched again.
_TOLERATED_RULINGS = 100
# A file with every language translates more than this share of its cards.
_TRANSLATED_SHARE = 0.5


def refusal(reason: str) -> ImportFailedError:
    advice = "To import it anyway, add --force, or tick “Import it anyway” when you upload it."
    return ImportFailedError(ImportRun.Failure.WOULD_LOSE_DATA, f"{reason} {advice}")


def refuse_worse_cards(source: GameCards, live: Edition) -> None:
    """Raise `ImportFailedError` if the file is older than the live cards, or lacks many of them."""
    if source.data.as_of < live.as_of:
        dated = f"The file is from {source.data.as_of}"
        if source.date_estimated:
            dated = f"The file's name has no date, and its cards suggest {source.data.as_of}"
        raise refusal(f"{dated}, which is older than the site's cards of {live.as_of}.")
    names = {storable(card.name) for card in source.cards}
    live_names = live.rows.values_list("name", flat=True).iterator(_ROWS_A_READ)
    missing = sum(name not in names for name in live_names)
    if missing > _TOLERATED_SHARE * live.card_count:
        raise refusal(
            f"The file lacks {missing:,} of the site's {live.card_count:,} cards. "
            "It may have been cut short."
        )


def refuse_fewer_rulings(count: int) -> None:
    """Raise `ImportFailedError` if `count` rulings are far fewer than the live ones."""
    live = RulingRow.objects.filter(ruling_set__state=Edition.State.LIVE).count()
    if live - count > max(_TOLERATED_SHARE * live, _TOLERATED_RULINGS):
        raise refusal(
            f"The file has {count:,} rulings, and the site has {live:,}. "
            "It may have been cut short."
        )


def refuse_worse_combos(staged: ComboSet) -> None:
    """Raise `ImportFailedError` if the combos are older than the live ones, or far fewer."""
    if (live := ComboSet.objects.first()) is None:
        return
    if staged.as_of < live.as_of:
        raise refusal(f"The combos are from {staged.as_of}, before the site's of {live.as_of}.")
    count, live_count = len(staged.combos), len(live.combos)
    if live_count - count > _TOLERATED_SHARE * live_count:
        raise refusal(f"The file has {count:,} two-card combos, and the site has {live_count:,}.")


def keep_translations(source: GameCards, live: Edition) -> None:
    """Add the live cards' translated names and texts to the cards of an English file.

    Such a file translates only the few printings that never appeared in English. A file with every
    language is left as it is, so that it can correct a name.
    """
    cards = source.cards
    if sum(bool(card.translations) for card in cards) > _TRANSLATED_SHARE * len(cards):
        return
    by_id = {card.oracle_id: at for at, card in enumerate(cards) if card.oracle_id}
    # Files from different makers give one card different ids.
    by_name = {(card.name, card.layout): at for at, card in enumerate(cards)}
    for row in live.rows.only("edition", "record", "printed").iterator(_ROWS_A_READ):
        old = row.card
        at = by_id.get(old.oracle_id, by_name.get((old.name, old.layout)))
        if at is None:
            continue
        if old.translations:
            cards[at] = _with_translations_of(old, cards[at])
        for language, printed in unpack_texts(row.printed).items():
            source.printed.offer(cards[at].oracle_id or cards[at].name, language, printed)


def _with_translations_of(old: Card, new: Card) -> Card:
    both = {
        language: tuple(dict.fromkeys((*names, *old.translations.get(language, ()))))
        for language, names in new.translations.items()
    }
    return replace(new, translations=old.translations | both)

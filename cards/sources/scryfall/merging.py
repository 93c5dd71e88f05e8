"""Scryfall files merged into one set of cards."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date

from cards.legality.pool.card import Card, CardData, Game
from cards.sources.model import CardFileError, GameCards
from cards.sources.printed_texts import PrintedTexts
from cards.sources.scryfall.dating import DateEvidence
from cards.sources.scryfall.draft import Draft
from cards.sources.scryfall.facts import legalities
from cards.sources.scryfall.interchangeable import INTERCHANGEABLE
from cards.sources.scryfall.objects import CardObject
from cards.sources.scryfall.printed import printed_of
from cards.sources.scryfall.sharing import Shared

SOURCE = "scryfall"


class Snapshot:
    """One file's cards, by oracle id."""

    def __init__(
        self, objects: Iterable[CardObject], as_of: date | None, today: date, printed: PrintedTexts
    ) -> None:
        """The words of translated printings go to `printed`, which all files share."""
        self.drafts: dict[str, Draft] = {}
        self.formats: set[str] = set()
        evidence, shared = DateEvidence(today), Shared()
        for source in objects:
            key = source.card_key
            if key not in self.drafts:
                self.drafts[key] = Draft(source, shared)
                self.formats.update(legalities(source))
            self.drafts[key].add(source)
            if words := printed_of(source):
                printed.offer(source.card_oracle_id or source.card_name, source.lang, words)
            if as_of is None:
                evidence.add(source)
        if not self.drafts:
            raise CardFileError("it holds no cards")
        self.as_of = as_of or evidence.earliest_possible()
        self.date_estimated = as_of is None


def merge(snapshots: Sequence[Snapshot], printed: PrintedTexts) -> GameCards:
    """Give each card the facts of the newest file that has it. This empties the snapshots.

    The whole is only as recent, and knows only as many formats, as every file that gave facts.
    """
    newest, *older = sorted(snapshots, key=lambda snapshot: snapshot.as_of, reverse=True)
    drafts = newest.drafts
    used = [newest, *(snapshot for snapshot in older if _add_older(drafts, snapshot.drafts))]
    _join_interchangeable(drafts)
    cards = [drafts.pop(key).finish() for key in list(drafts)]
    formats = frozenset(set.intersection(*(snapshot.formats for snapshot in used)))
    data = CardData(SOURCE, used[-1].as_of, formats)
    return GameCards(Game.MAGIC, data, cards, used[-1].date_estimated, printed)


def _add_older(drafts: dict[str, Draft], older: dict[str, Draft]) -> bool:
    """Merge an older file's drafts in, and say whether it had cards of its own."""
    # Files from different makers give one card different ids.
    lookalikes = defaultdict(list)
    for key, draft in drafts.items():
        if key not in older:
            lookalikes[_likeness(draft.card)].append(draft)
    size = len(drafts)
    while older:
        key, draft = older.popitem()
        same = [drafts[key]] if key in drafts else lookalikes[_likeness(draft.card)]
        if len(same) == 1:
            same[0].absorb(draft)
        else:
            drafts[key] = draft
    return len(drafts) > size


def _likeness(card: Card) -> tuple[str, bool, str]:
    return card.name, card.layout == "token", card.faces[0].mana_cost


def _join_interchangeable(drafts: dict[str, Draft]) -> None:
    keys = {draft.card.name: key for key, draft in drafts.items() if draft.card.layout != "token"}
    for licensed, within in INTERCHANGEABLE.items():
        if licensed in keys and within in keys:
            drafts[keys[within]].absorb(drafts.pop(keys[licensed]))
        elif licensed in keys:
            drafts[keys[licensed]].add_alias(within)
        elif within in keys:
            drafts[keys[within]].add_alias(licensed)

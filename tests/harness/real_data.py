"""The real cards and tournament lists that the core's benchmarks run on."""

import gzip
import json
from datetime import UTC, datetime

from cards.legality.history.bans import built_in_history
from cards.legality.pool.card_pool import CardPool
from cards.legality.pool.packing import pack
from cards.legality.rulebook import Rulebook
from cards.sources.files import CardFile, read_files
from cards.sources.model import GameCards
from tests.harness.server import FULL_POOL, SHARED

ENGLISH_POOL = SHARED / "data/cards/default-cards-20260508090000.jsonl.gz"
MAY_LISTS = SHARED / "data/decks/legal-may-2026.jsonl.gz"


def full_rulebook() -> Rulebook:
    files = [CardFile(FULL_POOL), CardFile(SHARED / "data/duel-masters/DuelMastersCards.json")]
    if not FULL_POOL.exists():
        raise SystemExit("This benchmark needs the real data in ../shared.")
    return rulebook_of(read_files(files, datetime.now(UTC).date()))


def rulebook_of(games: list[GameCards]) -> Rulebook:
    return Rulebook({g.game: CardPool(pack(g.cards), g.data) for g in games}, built_in_history())


def may_lists() -> list[dict[str, str]]:
    with gzip.open(MAY_LISTS) as lines:
        return [json.loads(line) for line in lines]


def older_lists() -> list[dict[str, str]]:
    with gzip.open(MAY_LISTS.with_name("legal-2024-2026.jsonl.gz")) as lines:
        return [json.loads(line) for line in lines]

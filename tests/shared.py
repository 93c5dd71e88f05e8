"""Other people's data, read in place from the folder beside the checkout."""

import gzip
import json
from datetime import date
from functools import cache
from pathlib import Path

import pytest

from cards.sources.files import CardFile, read_files
from tests.harness.real_data import rulebook_of

SHARED = Path(__file__).resolve().parents[2] / "shared"


def shared_path(relative):
    path = SHARED / relative
    if not path.exists():
        pytest.skip("needs the real data in ../shared")
    return path


@cache
def real_games():
    """Both games' full card data, read once for the whole run."""
    names = ("cards/all-cards-20260508090000.jsonl.gz", "duel-masters/DuelMastersCards.json")
    files = [CardFile(shared_path(f"data/{name}")) for name in names]
    return read_files(files, date(2026, 12, 1))


def shared_records(relative):
    path = shared_path(relative)
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


@cache
def full_rulebook():
    return rulebook_of(real_games())

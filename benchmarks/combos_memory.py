"""The peak memory of importing a combos file of the real size: 121,000 variants in 729 MB."""

import gzip
import json
import tempfile
from pathlib import Path
from typing import Any

from benchmarks.import_memory import measure

LIMIT_MB = 300
VARIANTS = 121_000
# One variant in this many has two cards, as in Commander Spellbook's file.
PAIRS_ONE_IN = 30
IMAGES = {f"imageUri{number}": "https://example.org/" + "x" * 75 for number in range(10)}


def variant(number: int) -> dict[str, Any]:
    names = [f"Card {(number * 7 + n) % 30_000}" for n in range(4 if number % PAIRS_ONE_IN else 2)]
    return {
        "id": str(number),
        "uses": [{"card": {"name": name, **IMAGES}, "quantity": 1} for name in names],
        "requires": [],
        "produces": [{"feature": {"id": n, "name": "Infinite mana"}} for n in range(6)],
        "legalities": {f"format{n}": True for n in range(16)},
        "description": "Do the next step. " * 42,
        "bracketTag": "RSPOC"[number // PAIRS_ONE_IN % 5],
    }


def write_file(path: Path) -> int:
    with gzip.open(path, "wt", compresslevel=1) as file:
        size = file.write('{"timestamp": "2026-05-08T09:00:00Z", "version": "1", "variants": [')
        for number in range(VARIANTS):
            size += file.write(("," if number else "") + json.dumps(variant(number)))
        return size + file.write('], "aliases": []}')


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        size = write_file(path := Path(folder, "variants.json.gz"))
        peak, seconds = measure("import_cards", str(path))
    print(f"{VARIANTS:,} variants in {size / 1e6:.0f} MB: {peak:.0f} MB, {seconds:.0f} s of CPU")
    if peak >= LIMIT_MB:
        raise SystemExit(f"Over the limit of {LIMIT_MB} MB.")


if __name__ == "__main__":
    main()

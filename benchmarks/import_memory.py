"""The peak memory of `import_cards`, against `check`, on the shared file and on full-sized ones.

A real all-cards file has twice the shared file's objects, each several times larger. The
full-sized files here imitate one: more cards, more printings, more names and Scryfall's bulk,
and a printed text on every translated printing.
"""

import gzip
import json
import os
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tests.harness.server import DECKWARDEN, FULL_POOL

LIMIT_MB = 400
# Stands for the prices, links and ids that an import skips.
BULK = {f"unread_{number}": "https://example.org/" + "x" * 80 for number in range(20)}


def full_sized_objects() -> Iterator[dict[str, Any]]:
    with gzip.open(FULL_POOL) as lines:
        for number, line in enumerate(lines):
            card = json.loads(line) | BULK | {"games": ["paper", "mtgo"]}
            card["image_uris"] = {"normal": f"https://example.org/normal/front/{card['id']}.jpg"}
            card |= {"artist": f"Artist {number % 1000}"}
            if card["lang"] != "en":
                for face in card.get("card_faces") or [card]:
                    face |= printed_words(face)
            yield card
            if card["oracle_id"][0] in "0123":
                yield renamed(card)
            elif number % 20 == 0:
                yield card | {"set": card["set"] + "2"}
            else:
                yield card


def printed_words(face: dict[str, Any]) -> dict[str, str]:
    """Translations are about a fifth longer than the English text, and are not all ASCII."""
    text = face.get("oracle_text") or ""
    longer = f"{text} — {text[: len(text) // 5]}"
    return {"printed_type_line": f"{face.get('type_line')} é", "printed_text": longer}


def renamed(card: dict[str, Any]) -> dict[str, Any]:
    """The same printing of another card, with other names in every language."""

    def rename(part: dict[str, Any]) -> dict[str, Any]:
        names = ("oracle_id", "name", "printed_name")
        return part | {key: f"{part[key]} II" for key in names if key in part}

    return rename(card) | {"card_faces": [rename(face) for face in card.get("card_faces", [])]}


def write_full_sized(lines_path: Path, array_path: Path) -> None:
    with (
        gzip.open(lines_path, "wt", compresslevel=1) as lines,
        gzip.open(array_path, "wt", compresslevel=1) as array,
    ):
        size = 0
        for number, card in enumerate(full_sized_objects()):
            text = json.dumps(card)
            size += lines.write(text + "\n")
            array.write(("," if number else "[") + text)
        array.write("]")
    print(f"Full-sized: {number + 1:,} objects, {size / 1e9:.1f} GB unpacked")


def measure(*arguments: str) -> tuple[float, float]:
    """A command's peak resident megabytes and processor seconds, on a new SQLite database."""
    with tempfile.TemporaryDirectory() as folder:
        env = os.environ | {"DECKWARDEN_DATA_DIR": folder, "DATABASE_URL": ""}
        command = [*DECKWARDEN, *arguments]
        with subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL) as process:
            _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{' '.join(arguments)} failed.")
    return usage.ru_maxrss * 1024 / 1e6, usage.ru_utime + usage.ru_stime


def main() -> None:
    if not FULL_POOL.exists():
        raise SystemExit("This benchmark needs the real data in ../shared.")
    baseline, _ = measure("check")
    print(f"check: {baseline:.0f} MB")
    peaks = []
    with tempfile.TemporaryDirectory() as folder:
        lines, array = Path(folder, "lines-20260508.gz"), Path(folder, "array-20260508.gz")
        write_full_sized(lines, array)
        files = {
            "shared all-cards": FULL_POOL,
            "full-sized lines": lines,
            "full-sized array": array,
        }
        for label, path in files.items():
            peak, seconds = measure("import_cards", str(path))
            print(f"{label}: {peak:.0f} MB, {peak / baseline:.1f} x check, {seconds:.0f} s of CPU")
            peaks.append(peak)
    if max(peaks) >= LIMIT_MB:
        raise SystemExit(f"Over the limit of {LIMIT_MB} MB.")


if __name__ == "__main__":
    main()

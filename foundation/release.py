"""Names the code that is running, so that what an earlier release made is not taken for current."""

from functools import cache
from hashlib import sha256
from pathlib import Path

SOURCES = {".py", ".html", ".css", ".js", ".svg", ".png", ".po", ".toml", ".txt"}
_FOLDERS = ("tcgsite", "tournaments", "cards", "rules", "foundation", "templates")


@cache
def release() -> str:
    """Return a hash of every file that a page or an index is made from."""
    root, digest = Path(__file__).parents[1], sha256()
    for path in sorted(path for name in _FOLDERS for path in (root / name).rglob("*")):
        if path.suffix in SOURCES:
            digest.update(sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:16]

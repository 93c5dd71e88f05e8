"""Names the code that is running, so that a device can tell when its copy is out of date."""

from functools import cache
from hashlib import sha256
from pathlib import Path

from django.conf import settings

_STATIC = Path(settings.PACKAGE_DIR) / "static"
_FOLDERS = ("tcgsite", "tournaments", "cards", "rules", "foundation", "templates")
_SOURCES = {".py", ".html", ".css", ".js", ".svg", ".png", ".po", ".toml"}


@cache
def release() -> str:
    """Return a hash of every file that a page is made from."""
    root, digest = _STATIC.parent.parent, sha256()
    for path in sorted(path for name in _FOLDERS for path in (root / name).rglob("*")):
        if path.suffix in _SOURCES:
            digest.update(sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:16]


@cache
def static_files() -> dict[str, int]:
    """Return the name and size of each of the site's own styles, scripts and icons."""
    files = sorted(path for path in _STATIC.rglob("*") if path.suffix in _SOURCES)
    return {path.relative_to(_STATIC).as_posix(): path.stat().st_size for path in files}

"""Lists the static files that a device keeps."""

from functools import cache
from pathlib import Path

from django.conf import settings

from foundation.release import SOURCES

_STATIC = Path(settings.PACKAGE_DIR) / "static"


@cache
def static_files() -> dict[str, int]:
    """Return the name and size of each of the site's own styles, scripts and icons."""
    files = sorted(path for path in _STATIC.rglob("*") if path.suffix in SOURCES)
    return {path.relative_to(_STATIC).as_posix(): path.stat().st_size for path in files}

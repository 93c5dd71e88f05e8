"""Compiles each language's `django.po`, so that running the site needs no gettext.

The build hook runs this file too, so it imports neither Django nor the rest of the project.
"""

import os
from pathlib import Path

import polib

LOCALE_DIR = Path(__file__).parents[1] / "locale"


def compile_stale_catalogs() -> None:
    """Rebuild each catalogue that is older than its source. A wheel ships no sources."""
    for source in LOCALE_DIR.glob("*/LC_MESSAGES/django.po"):
        target = source.with_suffix(".mo")
        if not target.exists() or source.stat().st_mtime >= target.stat().st_mtime:
            # Another process may be reading the old one.
            partial = target.with_name(f"{os.getpid()}.mo")
            polib.pofile(str(source)).save_as_mofile(str(partial))
            partial.replace(target)

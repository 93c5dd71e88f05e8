"""The images on disk. The folder may be deleted at any time."""

import hashlib
import pickle
import zlib
from typing import NamedTuple

from django.conf import settings
from django.core.cache.backends.filebased import FileBasedCache

# When the cache is full, one image in this many is deleted.
_CULLED = 10


class Image(NamedTuple):
    content_type: str
    content: bytes


def cached_image(original: str) -> Image | None:
    """A file that cannot be read counts as missing, so it is fetched again."""
    try:
        stored = _cache().get(original)
    except (OSError, EOFError, pickle.UnpicklingError, zlib.error):
        return None
    return Image(*stored) if stored else None


def keep_image(original: str, image: Image) -> None:
    """Raises `OSError` if the disk is full."""
    _cache().set(original, tuple(image))


def _cache() -> FileBasedCache:
    most = settings.CARD_IMAGES_KEPT
    options = {"MAX_ENTRIES": most, "CULL_FREQUENCY": min(_CULLED, most)}
    # Scryfall changes an image's address whenever it changes the image, so none ever expires.
    return FileBasedCache(
        str(settings.DATA_DIR / "card-images"),
        {"TIMEOUT": None, "OPTIONS": options, "KEY_FUNCTION": _hashed},
    )


def _hashed(key: str, prefix: str, version: int) -> str:
    """Django warns of keys that are longer than another of its backends could take."""
    return hashlib.sha256(key.encode()).hexdigest()

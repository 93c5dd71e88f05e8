"""Has a bounded child process find the text in a picture, so that no worker loads the models."""

import re
from importlib.util import find_spec

import msgspec

from cards.legality.pool.card_pool import CardPool
from cards.pictures.model import MAX_BYTES, Page, Refusal, RefusedPictureError
from foundation.outside.child import ChildFailedError, Limits, run_in_child

_HEADER_LIMITS = Limits(cpu_seconds=3, memory_bytes=10**9, wall_seconds=60, low_priority=True)
_LIMITS = Limits(
    cpu_seconds=45, memory_bytes=10**9, wall_seconds=150, low_priority=True, giving_way_seconds=60
)

_PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|RIFF....WEBP|....ftyp(?:hei[cxms]|hev[cx]|m[is]f1)", re.DOTALL
)
_PDF = re.compile(rb"\s{0,16}%PDF-")
_LIBRARIES = ("rapidocr", "onnxruntime", "cv2", "pi_heif", "pypdfium2")


def is_installed() -> bool:
    """Whether the extra `pictures` is there. None of it is imported."""
    return all(map(find_spec, _LIBRARIES))


def starts_as_picture(data: bytes) -> bool:
    return bool(_PICTURE.match(data))


def refuse_at_sight(data: bytes) -> None:
    """Raise `RefusedPictureError` for a file that need not wait for its turn to be refused."""
    if not (starts_as_picture(data) or _PDF.match(data)):
        raise RefusedPictureError(Refusal.NOT_A_PICTURE)
    if len(data) > MAX_BYTES:
        raise RefusedPictureError(Refusal.TOO_MANY_BYTES)
    _ask("cards.pictures.decoding:refusal_of", _HEADER_LIMITS, data)


def keys_of(pool: CardPool) -> str:
    """Return the folded English names as one text, which keeps no part of the pool alive."""
    return " ".join(pool.english_keys)


def see_pages(data: bytes, keys: str) -> list[Page]:
    """Return the text of each page, with the names that it may spell. `keys` is from `keys_of`.

    Raises `RefusedPictureError`.
    """
    return msgspec.convert(_ask("cards.pictures.recognition:see", _LIMITS, data, keys), list[Page])


def _ask(function: str, limits: Limits, *arguments: object) -> object:
    try:
        answer = run_in_child(function, *arguments, limits=limits)
    except ChildFailedError as error:
        raise RefusedPictureError(Refusal.TOO_COSTLY) from error
    if isinstance(answer, str):
        raise RefusedPictureError(Refusal(answer))
    return answer

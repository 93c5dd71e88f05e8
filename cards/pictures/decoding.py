"""Turns the bytes of a picture or a scanned PDF into upright pages. It runs in the child."""

import io
import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import pi_heif
import pypdfium2
from PIL import Image, ImageOps

from cards.pictures.model import MAX_PAGES, MAX_PIXELS, Refusal, RefusedPictureError

_FORMATS = ("JPEG", "PNG", "WEBP", "HEIF")
# More pixels than these show no more of a card's name.
_KEPT_PIXELS = 13_000_000
_PDF_PIXELS = 4_000_000

pi_heif.register_heif_opener(thumbnails=False, decode_threads=1)


def refusal_of(data: bytes) -> Refusal | None:
    """Return why the file's header rules it out. No pixel is decoded."""
    try:
        with _damage_refused():
            (_document if _is_pdf(data) else _picture)(data).close()
    except RefusedPictureError as error:
        return error.refusal
    return None


def pages_of(data: bytes) -> list[Image.Image]:
    """Return each page in RGB. Raises `RefusedPictureError`."""
    with _damage_refused():
        return _rendered(data) if _is_pdf(data) else [_decoded(data)]


@contextmanager
def _damage_refused() -> Iterator[None]:
    try:
        yield
    except Image.DecompressionBombError as error:
        raise RefusedPictureError(Refusal.TOO_MANY_PIXELS) from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        raise RefusedPictureError(Refusal.DAMAGED) from error


def _is_pdf(data: bytes) -> bool:
    return data.lstrip().startswith(b"%PDF-")


def _picture(data: bytes) -> Image.Image:
    picture = Image.open(io.BytesIO(data), formats=_FORMATS)
    if picture.width * picture.height > MAX_PIXELS:
        raise RefusedPictureError(Refusal.TOO_MANY_PIXELS)
    return picture


def _document(data: bytes) -> Any:
    document = pypdfium2.PdfDocument(data)
    if len(document) > MAX_PAGES:
        raise RefusedPictureError(Refusal.TOO_MANY_PAGES)
    return document


def _decoded(data: bytes) -> Image.Image:
    picture = _picture(data)
    pixels = picture.width * picture.height
    if picture.mode == "I;16":
        picture = picture.point(lambda value: value / 256).convert("L")
    elif picture.mode in ("P", "1"):
        picture = picture.convert("RGBA")
    if (scale := math.sqrt(_KEPT_PIXELS / pixels)) < 1:
        picture.thumbnail((picture.width * scale + 1, picture.height * scale + 1), reducing_gap=1)
    ImageOps.exif_transpose(picture, in_place=True)
    if picture.has_transparency_data:
        # A middle grey shows both black and white letters.
        ground = Image.new("RGBA", picture.size, "#999")
        picture = Image.alpha_composite(ground, picture.convert("RGBA"))
    return picture.convert("RGB")


def _rendered(data: bytes) -> list[Image.Image]:
    pages = []
    for page in _document(data):
        scale = math.sqrt(_PDF_PIXELS / max(1, math.prod(page.get_size())))
        pages.append(page.render(scale=scale).to_pil().convert("RGB"))
    return pages

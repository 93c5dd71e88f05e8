"""Turns the bytes of a picture or a scanned PDF into upright pages. It runs in the child."""

import io
import math
from collections.abc import Iterator

import pi_heif
import pypdfium2
from PIL import Image, ImageOps

from cards.pictures.model import MAX_PAGES, MAX_PIXELS, Refusal, RefusedPictureError

_FORMATS = ("JPEG", "PNG", "WEBP", "HEIF")
# More pixels than these show no more of a card's name.
_KEPT_PIXELS = 13_000_000
_PDF_PIXELS = 4_000_000

pi_heif.register_heif_opener(thumbnails=False, decode_threads=1)


def pages_of(data: bytes) -> Iterator[Image.Image]:
    """Yield each page in RGB. Raises `RefusedPictureError`."""
    try:
        if data.lstrip().startswith(b"%PDF-"):
            yield from _rendered(data)
        else:
            yield _decoded(data)
    except RefusedPictureError:
        raise
    except Image.DecompressionBombError as error:
        raise RefusedPictureError(Refusal.TOO_MANY_PIXELS) from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        raise RefusedPictureError(Refusal.DAMAGED) from error


def _decoded(data: bytes) -> Image.Image:
    picture: Image.Image = Image.open(io.BytesIO(data), formats=_FORMATS)
    pixels = picture.width * picture.height
    if pixels > MAX_PIXELS:
        raise RefusedPictureError(Refusal.TOO_MANY_PIXELS)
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


def _rendered(data: bytes) -> Iterator[Image.Image]:
    with pypdfium2.PdfDocument(data) as document:
        if len(document) > MAX_PAGES:
            raise RefusedPictureError(Refusal.TOO_MANY_PAGES)
        for page in document:
            scale = math.sqrt(_PDF_PIXELS / max(1, math.prod(page.get_size())))
            yield page.render(scale=scale).to_pil().convert("RGB")

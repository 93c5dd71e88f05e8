"""Turns uploaded bytes into the text that the editor shows and the site stores."""

import re

from charset_normalizer import from_bytes

from cards.decklists.model import MAX_BYTES, Cause, UnreadableListError
from cards.decklists.pdf.reader import pdf_text
from cards.decklists.tables.spreadsheets import spreadsheet_text

_SIGNATURES = {
    Cause.IMAGE: re.compile(
        rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|BM....\0\0\0\0"
        rb"|\0\0\0.ftyp(?:hei|mif|avif)",
        re.DOTALL,
    ),
    Cause.ARCHIVE: re.compile(rb"\x1f\x8b|Rar!\x1a|7z\xbc\xaf|\xfd7zXZ|BZh\d1AY|\x28\xb5\x2f\xfd"),
    Cause.DOCUMENT: re.compile(rb"\{\\rtf|\xd0\xcf\x11\xe0"),
}
_PDF = re.compile(rb"\s{0,16}%PDF-")
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
# UTF-16 and UTF-32 need a byte-order mark. Without one, almost any short text is valid UTF-16.
ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_CONTROLS = re.compile("[\x01-\x08\x0e-\x1a\x1c-\x1f\ufffd]")
_LARGEST_SHARE_OF_CONTROLS = 0.02


def to_text(data: bytes) -> str:
    """Return the text of an uploaded list. Raises `UnreadableListError`."""
    for cause, signature in _SIGNATURES.items():
        if signature.match(data):  # before the size: a photo is large too, but that is not why
            raise UnreadableListError(cause)
    if len(data) > MAX_BYTES:
        raise UnreadableListError(Cause.TOO_LARGE)
    if data.startswith(_ZIP):
        return spreadsheet_text(data)
    if _PDF.match(data):
        return pdf_text(data)
    # A list is no prose, so it must not be refused for looking like noise.
    decoded = from_bytes(data, cp_isolation=ENCODINGS, threshold=1.0).best()
    if decoded is None:
        raise UnreadableListError(Cause.BINARY)
    # Old programs pad a file with NULs, or end it with Ctrl-Z.
    text = str(decoded).lstrip("\ufeff").rstrip("\0\x1a")
    controls = len(_CONTROLS.findall(text))
    if (
        "\0" in text
        or controls > len(text) * _LARGEST_SHARE_OF_CONTROLS
        or (b"\0" in data and not text)
    ):
        raise UnreadableListError(Cause.BINARY)
    return text

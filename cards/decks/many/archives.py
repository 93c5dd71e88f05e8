"""Writes a person's decks into a zip, and reads the files of a zip without trusting its sizes."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import PurePosixPath
from typing import IO

from django.utils.translation import gettext as _
from msgspec import Struct, json

from cards.decklists.model import MAX_BYTES
from cards.models import Deck
from foundation.requests.attachments import file_name

MOST_ENTRIES = 2_000
_ENTRY_SIGNATURE = b"PK\x01\x02"
# A workbook or a document is a zip too, with one of these in it.
_PARTS_OF_A_DOCUMENT = {"[Content_Types].xml", "mimetype", "xl/workbook.xml"}
_SYSTEM_FILES = {"__MACOSX", "Thumbs.db", "desktop.ini"}
# Hidden files and Office's lock files start so.
_HIDDEN = re.compile(r"\.[^.]|~\$")
_UTF8_FLAG = 0x800
# Python unpacks the other methods without a limit on the result.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError)
_DEVICES = ("con", "prn", "aux", "nul", *(f"{n}{d}" for n in ("com", "lpt") for d in range(10)))


class TooMuchError(ValueError):
    """The upload is past one of the limits of an import."""


class Label(Struct, frozen=True):
    """A file name cannot hold every character, so our zips keep this in each entry's comment."""

    name: str = ""
    format: str = ""


class DeckFile(Struct, frozen=True):
    path: str
    content: bytes = b""
    label: Label = Label()
    # This says why the file could not be unpacked, if it could not.
    fault: str = ""


def write_archive(decks: Iterable[Deck], file: IO[bytes]) -> None:
    """Write each list as it was saved, in a folder for its format."""
    taken: set[str] = set()
    with zipfile.ZipFile(file, "w") as archive:
        for deck in decks:
            # File systems limit a name in bytes, and Windows keeps some names for its devices.
            stem = file_name(deck.name.encode()[:150].decode(errors="ignore"), "")[:-1]
            while stem.casefold() in _DEVICES or f"{deck.format}/{stem}".casefold() in taken:
                stem += f"-{deck.pk}"
            taken.add(f"{deck.format}/{stem}".casefold())
            entry = zipfile.ZipInfo(f"{deck.format}/{stem}.txt", deck.updated.timetuple()[:6])
            entry.comment = json.encode(Label(deck.name, deck.format))
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, deck.decklist, zipfile.ZIP_DEFLATED)


def files_in(name: str, content: bytes) -> Iterator[DeckFile]:
    """Yield an upload's files: those inside it if it is a zip of decks, and otherwise itself."""
    if not content.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        yield DeckFile(name, content)
        return
    # Opening a zip builds an object for every entry, so the entries are counted first.
    if content.count(_ENTRY_SIGNATURE) > MOST_ENTRIES:
        raise TooMuchError
    try:
        archive = zipfile.ZipFile(io.BytesIO(content))
    except _DAMAGE:
        yield DeckFile(name, fault=_damaged())
        return
    if not _PARTS_OF_A_DOCUMENT.isdisjoint(archive.namelist()):
        yield DeckFile(name, content)
        return
    for entry in archive.infolist():
        path = _path_of(entry)
        parts = PurePosixPath(path).parts
        is_system_file = any(part in _SYSTEM_FILES or _HIDDEN.match(part) for part in parts)
        if not path.endswith("/") and not is_system_file:
            yield _unpack(archive, entry, path)


def _path_of(entry: zipfile.ZipInfo) -> str:
    """The zips of macOS have UTF-8 names, without the flag that says so."""
    name = entry.filename
    if not entry.flag_bits & _UTF8_FLAG:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name.replace("\\", "/")


def _unpack(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, path: str) -> DeckFile:
    if entry.compress_type not in _METHODS:
        return DeckFile(path, fault=_damaged())
    try:
        with archive.open(entry) as file:
            # One byte past the limit is enough for the reader to refuse it.
            return DeckFile(path, file.read(MAX_BYTES + 1), _label_of(entry))
    except _DAMAGE:
        return DeckFile(path, fault=_damaged())


def _label_of(entry: zipfile.ZipInfo) -> Label:
    try:
        return json.decode(entry.comment, type=Label)
    except (ValueError, RecursionError):
        return Label()


def _damaged() -> str:
    return _("It is damaged, has a password, or is packed in an unusual way. Zip it again.")

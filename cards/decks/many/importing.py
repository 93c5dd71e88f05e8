"""Turns uploaded files into a preview of decks, which its owner then confirms."""

import io
import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any

from django import forms
from django.core import signing
from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from cards.analysis.other_formats import likelier_format
from cards.checking import Checker, CheckError, examine, find_format, read_upload
from cards.decks.fields import DEFAULT_FORMAT, FormatField
from cards.decks.many.archives import DeckFile, TooMuchError, files_in
from cards.house.saved import key_of
from cards.legality.formats import FORMATS
from cards.legality.report import Report
from cards.models import Deck
from cards.models.decks import MAX_NAME_LENGTH

MOST_FILES = 500
# Django refuses a form with more files than this.
MOST_UPLOADS = 100
# A PDF or a workbook costs far more to read than text does.
MOST_DOCUMENTS = 10
MOST_UNPACKED_MB = 20
MOST_TEXT_MB = 3
MOST_LINES = 75_000
_MOST_FOLDERS = 3
_KEYS_BY_NAME = {each.name.casefold(): key for key, each in FORMATS.items()}
# The end of "Burn v1.2" or "Mr. T" is no extension.
_EXTENSION = re.compile(r"\.[A-Za-z][A-Za-z0-9]{0,4}$")


def limits() -> str:
    return _(
        "One import takes up to %(uploads)s files, or zips with up to %(files)s, of which "
        "%(documents)s may be PDFs or workbooks. Together they may unpack to %(unpacked)s MB, "
        "and hold %(text)s MB of text in %(lines)s lines."
    ) % {
        "uploads": MOST_UPLOADS,
        "files": MOST_FILES,
        "documents": MOST_DOCUMENTS,
        "unpacked": MOST_UNPACKED_MB,
        "text": MOST_TEXT_MB,
        "lines": MOST_LINES,
    }


class _FilesInput(forms.FileInput):
    allow_multiple_selected = True


class ImportForm(forms.Form):
    files = forms.Field(label=gettext_lazy("Files"), widget=_FilesInput)  # type: ignore[assignment]
    format = FormatField(
        initial=DEFAULT_FORMAT,
        help_text=gettext_lazy("You can change it for each deck in the preview."),
    )


@dataclass(frozen=True)
class FoundDeck:
    name: str
    format: str
    text: str
    report: Report
    is_stored: bool


@dataclass(frozen=True)
class RefusedFile:
    path: str
    reason: str


@dataclass
class Preview:
    decks: list[FoundDeck] = field(default_factory=list)
    refused: list[RefusedFile] = field(default_factory=list)


def preview_of(uploads: Iterable["UploadedFile[Any]"], owner_id: int, format_key: str) -> Preview:
    """Read every file, or raise `TooMuchError` before any list is checked."""
    preview, checker = Preview(), Checker()
    texts = list(_texts(list(_unpacked(uploads)), preview.refused))
    names = [_name_of(file) for file, _text in texts]
    namesakes = Deck.objects.filter(owner=owner_id, name__in=names)
    stored = set(namesakes.values_list("name", "format", "decklist"))
    for name, (file, text) in zip(names, texts, strict=True):
        try:
            key, report = _judge(text, _stated_format(file), format_key, checker)
        except CheckError as error:
            preview.refused.append(RefusedFile(file.path, error.message))
        else:
            preview.decks.append(FoundDeck(name, key, text, report, (name, key, text) in stored))
            stored.add((name, key, text))
    return preview


def sign(decks: Iterable[FoundDeck]) -> str:
    """The preview's form carries the lists signed, so they come back exact and within limits."""
    return signing.dumps([(deck.name, deck.text) for deck in decks], salt=__name__, compress=True)


def chosen(signed: str, formats: list[str]) -> list[tuple[str, str, str]]:
    """Return each kept deck's name, format and text, or raise `BadSignature` or `CheckError`."""
    lists = signing.loads(signed, salt=__name__)
    if len(lists) != len(formats):
        raise signing.BadSignature
    keys = {typed: key_of(find_format(typed)) for typed in set(formats) if typed}
    pairs = zip(lists, formats, strict=True)
    return [(name, keys[typed], text) for (name, text), typed in pairs if typed]


def _unpacked(uploads: Iterable["UploadedFile[Any]"]) -> Iterator[DeckFile]:
    size = documents = 0
    files = (file for upload in uploads for file in files_in(upload.name or "", upload.read()))
    for count, file in enumerate(files, start=1):
        size += len(file.content)
        documents += file.content[:32].lstrip().startswith((b"PK\x03", b"PK\x05", b"%PDF-"))
        if count > MOST_FILES or documents > MOST_DOCUMENTS or size > MOST_UNPACKED_MB * 10**6:
            raise TooMuchError
        yield file


def _texts(files: list[DeckFile], refused: list[RefusedFile]) -> Iterator[tuple[DeckFile, str]]:
    size = lines = 0
    for file in files:
        try:
            if file.fault:
                raise CheckError(file.fault, "damaged")
            text = read_upload(io.BytesIO(file.content))
        except CheckError as error:
            refused.append(RefusedFile(file.path, error.message))
            continue
        size, lines = size + len(text.encode()), lines + len(text.splitlines())
        if size > MOST_TEXT_MB * 10**6 or lines > MOST_LINES:
            raise TooMuchError
        yield file, text


def _name_of(file: DeckFile) -> str:
    stem = _EXTENSION.sub("", PurePosixPath(file.path).name)
    name = unicodedata.normalize("NFC", file.label.name or stem)
    shown = "".join(char for char in name if unicodedata.category(char) not in ("Cc", "Cs"))
    return shown.strip()[:MAX_NAME_LENGTH] or "?"


def _stated_format(file: DeckFile) -> str | None:
    """Return the format that the file's label or its nearest folder names, if the site has it."""
    folders = PurePosixPath(file.path).parent.parts[::-1][:_MOST_FOLDERS]
    for typed in [file.label.format] if file.label.format else folders:
        with suppress(CheckError):
            if typed.isprintable():
                return key_of(find_format(_KEYS_BY_NAME.get(typed.casefold(), typed)))
    return None


def _judge(text: str, stated: str | None, usual: str, checker: Checker) -> tuple[str, Report]:
    """A list of another kind altogether, such as a Commander deck, is offered as that kind."""
    checked = examine(text, checker.rules(stated or usual))
    if not stated and (other := likelier_format(checked.source, checked.rules, checked.report)):
        return other.key, checker.check(text, other.key)
    return stated or usual, checked.report

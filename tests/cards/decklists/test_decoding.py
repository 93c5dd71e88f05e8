import gzip

import pytest

from cards.decklists.decoding import to_text
from cards.decklists.model import MAX_BYTES, MAX_LINES, Cause
from tests.cards.decklists.lists import read, refusal

TEXT = "4 Lim-Dûl’s Vault\r\n2 Opt\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_each_common_encoding_gives_the_same_text(encoding):
    assert to_text(TEXT.encode(encoding)) == TEXT


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf16_is_read_with_its_mark_and_refused_without(encoding):
    text = "4 稲妻\n2 一徹\n3 対抗呪文\n"
    assert to_text(f"\ufeff{text}".encode(encoding)) == text
    assert refusal(to_text, text.encode(encoding)) is Cause.BINARY


def test_two_files_joined_may_differ_in_encoding():
    joined = to_text(TEXT.encode() + TEXT.encode("cp1252"))
    assert read(joined).entries == read(TEXT * 2).entries


def test_padding_at_the_end_is_dropped():
    assert to_text(b"4 Shock\n\x1a\0\0\0") == "4 Shock\n"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"%PDF-1.7\n", Cause.BROKEN_PDF),
        (b"\x89PNG\r\n\x1a\n", Cause.IMAGE),
        (b"\xff\xd8\xff\xe0" + bytes(3 * MAX_BYTES), Cause.IMAGE),
        (b"\0\0\0\x18ftypheic", Cause.IMAGE),
        (gzip.compress(b"4 Shock"), Cause.ARCHIVE),
        (b"{\\rtf1\\ansi 4 Shock}", Cause.DOCUMENT),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", Cause.DOCUMENT),
        (b"PK\x03\x04 and no more", Cause.BROKEN_SPREADSHEET),
        (bytes(range(256)), Cause.BINARY),
        (bytes(range(1, 256)), Cause.BINARY),
        (bytes(100), Cause.BINARY),
        (b"4 Shock\n" * MAX_BYTES, Cause.TOO_LARGE),
    ],
    ids=range(12),
)
def test_a_file_that_is_no_list_is_refused_with_its_cause(data, cause):
    assert refusal(to_text, data) is cause


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", Cause.EMPTY),
        ("\ufeff \n\t\n", Cause.EMPTY),
        ("// nothing yet\nDeck\nSideboard\n0 Opt", Cause.EMPTY),
        ("4 Sho\0ck", Cause.BINARY),
        ("4 Shock\ud800", Cause.BINARY),
        ("%PDF-1.4\n1 0 obj", Cause.PDF),
        ("a" * (MAX_BYTES + 1), Cause.TOO_LARGE),
        ("稲" * (MAX_BYTES // 2), Cause.TOO_LARGE),
        ("1 Opt\r" * (MAX_LINES + 1), Cause.TOO_MANY_LINES),
    ],
    ids=range(9),
)
def test_pasted_text_has_the_same_limits(text, cause):
    assert refusal(read, text) is cause


def test_a_list_at_the_line_limit_is_read():
    assert len(read("1 Opt\r\n" * MAX_LINES).entries) == MAX_LINES

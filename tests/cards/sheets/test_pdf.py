from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfReader

from cards.decklists.model import Zone
from cards.sheets import layout
from cards.sheets.from_report import sheet_labels
from cards.sheets.model import Paper, Sheet, SheetCard
from cards.sheets.pdf import render_sheets


def singles(count, zone=Zone.MAIN):
    return [SheetCard(zone, f"{zone} card {number}.", 1) for number in range(count)]


def read(*sheets, paper=Paper.A4):
    return PdfReader(BytesIO(render_sheets(sheets, sheet_labels(), paper))).pages


def texts(*sheets):
    return [page.extract_text() for page in read(*sheets)]


@pytest.mark.parametrize(("paper", "width"), [(Paper.A4, 595), (Paper.LETTER, 612)])
def test_a_singleton_deck_with_partners_and_a_companion_fits_one_page(paper, width):
    cards = singles(2, Zone.COMMANDER) + singles(98) + singles(1, Zone.COMPANION)
    (page,) = read(Sheet(cards), paper=paper)
    text = page.extract_text()
    assert round(page.mediabox.width) == width
    assert [card.name for card in cards if card.name not in text] == []
    assert "Deck with command zone\n100" in text


def test_a_longer_list_continues_under_the_same_name_and_each_sheet_starts_a_page():
    pages = texts(Sheet(singles(150), player="Ana Lima"), Sheet(singles(1), player="Bo Chen"))
    assert ["Ana Lima" in page for page in pages] == [True, True, False]
    assert "main card 149." in pages[1]
    assert "2 / 2" in pages[1]


def test_names_print_as_they_were_typed():
    names = [
        "João Müller",
        "Дмитрий Иванов",
        "Łukasz Nguyễn",
        "=1+1",
        "<b>x</b>",
        "**a** (b\\ {nb}",
    ]
    for name, page in zip(names, texts(*(Sheet([], player=name) for name in names)), strict=True):
        assert name in page


def test_japanese_chinese_and_korean_names_are_printed():
    (page,) = texts(Sheet([], player="山田さくら", event="张伟杯", deck_name="김민준 Burn"))
    page = page.replace("\0", "")
    assert [name in page for name in ("山田さくら", "张伟杯", "김민준", "U+")] == [True] * 3 + [
        False
    ]


def test_a_character_that_the_font_lacks_is_spelled_out_and_explained():
    odd, plain = texts(Sheet([], player="ع Ito\x00\ud800"), Sheet([], player="Ito"))
    assert "[U+0639] Ito[U+0000][U+D800]" in odd
    assert "add it by hand" in odd
    assert "add it by hand" not in plain


def test_unknown_names_and_unread_lines_are_printed_and_marked():
    cards = [SheetCard(Zone.MAIN, "Lightnig Bolt", 4, known=False)]
    cards.append(SheetCard(Zone.MAIN, "Long " * 99, 1))
    (page,) = texts(Sheet(cards, unread_lines=["-2 Island"]))
    assert "Lightnig Bolt (?)" in page
    assert "-2 Island" in page
    assert "…" in page


def test_a_companion_counts_towards_the_sideboard_outside_commander():
    sheet = Sheet(singles(60) + singles(14, Zone.SIDEBOARD) + singles(1, Zone.COMPANION))
    assert layout.totals(sheet, sheet_labels()) == [
        ("Main deck", 60),
        ("Sideboard with companion", 15),
    ]


@settings(max_examples=60)
@given(st.dictionaries(st.sampled_from(Zone), st.integers(0, 120)))
def test_every_card_gets_one_row_under_a_heading(sizes):
    cards = [card for zone, size in sizes.items() for card in singles(size, zone)]
    pages = layout.pages(Sheet(cards), sheet_labels())
    columns = [column for page in pages for column in page if column]
    printed = [row.text for column in columns for row in column if not row.is_heading]
    assert sorted(printed) == sorted(card.name for card in cards)
    for column in columns:
        assert len(column) <= layout.MOST_ROWS
        assert (column[0].is_heading, column[-1].is_heading) == (True, False)
    if len(cards) + len(sizes) <= 2 * layout.MOST_ROWS - 2:
        assert len(pages) == 1


def test_a_pdf_drawn_in_parts_has_every_sheet_in_order(monkeypatch):
    monkeypatch.setattr("cards.sheets.pdf.SHEETS_A_PART", 2)
    names = ["Ana Lima", "Bo Chen", "Дмитрий Иванов", "João Müller", "Łukasz Nowak"]
    pages = texts(*(Sheet(singles(1), player=name) for name in names))
    assert [[name for name in names if name in page] for page in pages] == [[n] for n in names]

import io
import re
from dataclasses import replace

import pytest
from django.utils import translation
from fpdf import FPDF
from pypdf import PdfWriter

from cards.decklists.decoding import to_text
from cards.decklists.model import Cause, UnreadableListError, Zone
from cards.decklists.pdf.reader import SHEET_TITLES
from cards.decklists.vocabulary import section_named
from cards.sheets.from_report import sheet_for, sheet_labels
from cards.sheets.model import Paper
from cards.sheets.pdf import render_sheets
from tests.cards.legality.world import judge, led_by, zones
from tests.harness.costly_pdfs import drawing, repeated_form
from tests.languages import TRANSLATIONS

SINGLES = [f"Zq{number} Thing" for number in range(130)]
LISTS = {
    "historic": "Companion | 1 Lutri, the Spellchaser | Deck | 1 Fire // Ice | 59 Island"
    " | Sideboard | 1 Shock | 2 Lutri, the Spellchaser",
    "commander": led_by("Ann", "Bob", cards=SINGLES, size=140),
}


def sheet(key):
    details = {"player": "4 Ana Lima", "player_id": "12", "event": "2 Headed Giant"}
    return sheet_for(judge(LISTS[key], key), **details, note="3 Shock")


def pdf(*lines):
    document = FPDF()
    document.add_page()
    document.set_font("helvetica")
    for line in lines:
        document.cell(text=line, new_x="LEFT", new_y="NEXT")
    return bytes(document.output())


@pytest.mark.parametrize("key", LISTS)
@pytest.mark.parametrize(
    ("language", "paper"), [("en", "letter"), *((code, "a4") for code in TRANSLATIONS)]
)
def test_our_own_sheet_reads_back_as_its_list(key, language, paper):
    with translation.override(language):
        data = render_sheets([sheet(key)], sheet_labels(), Paper(paper))
    assert zones(judge(to_text(data), key)) == zones(judge(LISTS[key], key))


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_the_reader_knows_the_title_and_every_zone(language):
    with translation.override(language):
        labels = sheet_labels()
    assert labels.title in SHEET_TITLES
    assert [section_named(label) for label in labels.zones.values()] == list(labels.zones)


def test_a_sheet_in_japanese_letters_reads_back():
    names = {Zone.MAIN: "メインデッキ", Zone.COMMANDER: "統率領域"}
    english = sheet_labels()
    labels = replace(
        english, title="デッキ登録用紙", continued="（続き）", zones=english.zones | names
    )
    # A byte can number only 256 characters.
    unread = ["".join(chr(0x4E00 + 20 * row + at) for at in range(20)) for row in range(15)]
    assert unread[-1] in to_text(
        render_sheets([replace(sheet("historic"), unread_lines=unread)], labels)
    )
    text = to_text(render_sheets([sheet("commander")], labels))
    assert zones(judge(text, "commander")) == zones(judge(LISTS["commander"], "commander"))
    assert "続き" not in text


@pytest.mark.parametrize("name", [b"Adobe-Identity-UCS", b"Adobe-Identity-H", b"Other"])
def test_a_japanese_sheet_reads_back_whatever_its_encoding_is_called(name):
    with translation.override("ja"):
        data = render_sheets([sheet("historic")], sheet_labels())
    writer = PdfWriter(clone_from=io.BytesIO(data))
    encodings = [font["/Encoding"] for font in writer.pages[0]["/Resources"]["/Font"].values()]
    (encoding,) = [each for each in encodings if each != "/Identity-H"]
    encoding.set_data(re.sub(rb"(?<=/CMapName /)\S+", name, encoding.get_data()))
    writer.write(renamed := io.BytesIO())
    text = to_text(renamed.getvalue())
    assert zones(judge(text, "historic")) == zones(judge(LISTS["historic"], "historic"))


def test_another_pdf_keeps_its_other_words_as_comments():
    data = pdf("Shop League, week three", "4 Shock", "56 Mountain", "Sideboard", "2 Jolt")
    assert to_text(data) == "// Shop League, week three\n4 Shock\n56 Mountain\nSideboard\n2 Jolt\n"


def test_no_card_in_another_pdf_becomes_a_comment():
    lines = ["Sol Ring x1", "Commander", "Ann", "4 Shock", "56 Mountain", "SB 2 Jolt"]
    assert to_text(pdf("Week three", *lines)).splitlines() == ["// Week three", *lines]


def test_a_list_that_is_drawn_as_a_form_is_read():
    assert to_text(drawing(b"/Form Do", b"BT /F 9 Tf (4 Shock) Tj ET")).strip() == "4 Shock"


def test_a_pdf_that_is_not_one_list_says_why():
    files = {
        Cause.PDF_WITHOUT_TEXT: pdf(),
        Cause.BROKEN_PDF: pdf("4 Shock")[:300],
        Cause.COSTLY_PDF: repeated_form(),
        Cause.SEVERAL_LISTS: render_sheets([sheet("historic")] * 2, sheet_labels()),
    }
    for cause, data in files.items():
        with pytest.raises(UnreadableListError) as caught:
            to_text(data)
        assert caught.value.cause is cause

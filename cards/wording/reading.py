"""Puts into words why a line or a file could not be read, or a card does not count."""

from __future__ import annotations

from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

from cards.decklists.model import Cause, Fault, Reason, Remark

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

FAULTS: dict[str, StrOrPromise] = {
    Fault.NEGATIVE_COUNT: _("A count cannot be negative."),
    Fault.ABSURD_COUNT: _("The count is too large for any deck."),
    Fault.BAD_COUNT: _("The count is not a whole number."),
    Fault.NO_NAME: _("It has no card name."),
    Fault.UNKNOWN_HEADING: _(
        "It looks like a heading. Use “Deck”, “Sideboard”, “Commander” or “Companion”, or "
        "remove it."
    ),
    Fault.UNKNOWN_ZONE: _(
        "It does not say clearly whether the card is in the deck or the sideboard."
    ),
    Fault.MALFORMED: _("Write it as a count and a name, such as “4 Lightning Bolt”."),
    Fault.MORE_PLAYED_THAN_OPENED: _("It has more copies played than in total."),
}

REASONS: dict[str, StrOrPromise] = {
    Reason.OUTSIDE: _("The list puts this outside the deck, as in a maybeboard."),
    Reason.ZERO: _("The count is zero."),
    Reason.TITLE: _("This was read as the title."),
    Reason.COMMENT: _("This stands in a comment or a note."),
    Reason.FIELD: _("This stands in a part of the file that does not list the deck."),
}

REMARKS: dict[str, StrOrPromise] = {
    Remark.COLLECTION: _(
        "This file is a collection export, which has no sideboard or commander. Every card was "
        "read as part of the deck."
    ),
    Remark.RECOVERED: _(
        "The file is damaged and was read as far as it made sense. Compare the cards with your "
        "deck."
    ),
    Remark.CARD_AS_TITLE: _(
        "The line above the list was read as its title. If it is a card, put a count before it."
    ),
    Remark.TITLE_AS_CARD: _(
        "The first line has no count, and was read as one card. If it is the title, remove it."
    ),
    Remark.POINTS_NOT_COPIES: _(
        "A number beside a card's name was read as its points, not as copies."
    ),
    Remark.LABELS_BELOW: _("Each heading was read as the label of the cards above it."),
    Remark.NO_COUNT_COLUMN: _(
        "Each row of the table was read as one copy. If a column holds the counts, head it "
        "“Quantity”."
    ),
    Remark.SEVERAL_DECKS: _(
        "This table names several decks, and they were read as one. Keep only the rows of one deck."
    ),
    Remark.SHEETS_NOT_READ: _(
        "Some sheets of this spreadsheet were not read. To add a sheet to the deck, name it "
        "after its zone, such as “Sideboard”."
    ),
}

CAUSES: dict[str, StrOrPromise] = {
    Cause.EMPTY: _("The list is empty. Enter one card a line, such as “4 Lightning Bolt”."),
    Cause.TOO_LARGE: _("The list is too large: the limit is 1 MB. Check that it is one deck."),
    Cause.TOO_MANY_LINES: _(
        "The list has too many lines: the limit is 5,000. Check that it is one deck."
    ),
    Cause.BINARY: _("This is binary data, not a decklist. Export the deck as text, in UTF-8."),
    Cause.PDF: _("This is the inside of a PDF. Choose the PDF as a file instead."),
    Cause.PDF_WITHOUT_TEXT: _(
        "This PDF holds only pictures, as a scan does. Type the cards or export the deck as text."
    ),
    Cause.BROKEN_PDF: _("This PDF is damaged or locked. Save it again, or paste its text."),
    Cause.COSTLY_PDF: _("This PDF is too complex to read. Paste its text instead."),
    Cause.SEVERAL_LISTS: _("This PDF holds more than one list. Save the one list's pages alone."),
    Cause.MOXFIELD: _(
        "This is a Moxfield address, and this site does not fetch decks. On Moxfield, open the "
        "deck, choose More, then Export, then Copy for Arena, and paste that here."
    ),
    Cause.ARCHIDEKT: _(
        "This is an Archidekt address, and this site does not fetch decks. On Archidekt, open the "
        "deck, choose Extras, then Export deck, copy it as Text, and paste that here."
    ),
    Cause.MTGGOLDFISH: _(
        "This is an MTGGoldfish address, and this site does not fetch decks. On MTGGoldfish, open "
        "the deck, choose Download or Export to Arena, and paste the list or choose its file here."
    ),
    Cause.ADDRESS: _(
        "This is a web address, and this site does not fetch decks. Export the deck there as text, "
        "and paste that here."
    ),
    Cause.IMAGE: _(
        "This is a photo or an image, which cannot be read as a list. Type the cards or export "
        "the deck as text."
    ),
    Cause.ARCHIVE: _(
        "This is an archive or a document, not a decklist. Send the list inside it as text."
    ),
    Cause.DOCUMENT: _(
        "This is a word-processor document or an old Excel file. Copy its text and paste it, or"
        " save it as text or .xlsx."
    ),
    Cause.ZIP_BOMB: _(
        "This compressed file unpacks to far more than any decklist. Save the list alone, as "
        "text or CSV."
    ),
    Cause.BROKEN_SPREADSHEET: _("This spreadsheet is damaged. Save it again, or as CSV."),
    Cause.BROKEN_XML: _("This XML file is broken. Export the deck again."),
    Cause.XML_ENTITIES: _(
        "This XML file defines entities, which no decklist needs and this site does not expand."
        " Export the deck again."
    ),
    Cause.BROKEN_JSON: _("This JSON file is broken. Export the deck again."),
    Cause.NOT_A_DECK: _(
        "This file holds no decklist that this site can read. Export the deck as text."
    ),
    Cause.NO_NAME_COLUMN: _("This table has no column of card names. Head one “Name”."),
}

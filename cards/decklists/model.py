"""Defines a decklist as read, in which every line is an `Entry`, an `OtherLine` or blank."""

from collections.abc import Callable
from enum import StrEnum
from typing import Final, Literal

from msgspec import Struct

MAX_BYTES = 1_000_000
MAX_LINES = 5_000
MAX_QUANTITY = 9_999
MAX_LINE_LENGTH = 500

NameTest = Callable[[str], bool]
# This gives the points of a card of which a deck holds one copy at most, and None for any other.
PointsLookup = Callable[[str], int | None]


class Zone(StrEnum):
    MAIN = "main"
    SIDEBOARD = "sideboard"
    COMMANDER = "commander"
    COMPANION = "companion"
    HYPERSPATIAL = "hyperspatial"
    GR = "gr"


class Entry(Struct, frozen=True, gc=False):
    """Holds some copies of one card. `name` is as typed, less count, printing and tags.

    `zone` is None unless the list itself says where the card goes. `block` counts the runs of
    blank lines above the entry, from which a zone may be guessed later.
    """

    line: int
    quantity: int
    name: str
    zone: Zone | None = None
    block: int = 0


class LineKind(StrEnum):
    HEADING = "heading"
    COMMENT = "comment"  # also titles, metadata, markup, and a card with a count of zero
    OUTSIDE = "outside"  # a card in a maybeboard or token section
    UNREADABLE = "unreadable"


OUTSIDE: Final = LineKind.OUTSIDE
# A list may put a card in one of the deck's zones, or outside the deck.
Section = Zone | Literal[LineKind.OUTSIDE]


class Fault(StrEnum):
    """Says why a line is unreadable."""

    NEGATIVE_COUNT = "negative_count"
    ABSURD_COUNT = "absurd_count"
    BAD_COUNT = "bad_count"
    NO_NAME = "no_name"
    UNKNOWN_HEADING = "unknown_heading"
    UNKNOWN_ZONE = "unknown_zone"
    MALFORMED = "malformed"
    MORE_PLAYED_THAN_OPENED = "more_played_than_opened"


class OtherLine(Struct, frozen=True, gc=False):
    line: int
    kind: LineKind
    text: str
    fault: Fault | None = None


class Reason(StrEnum):
    """Says why a card that a list names does not count. Stored reports hold these values."""

    OUTSIDE = "outside"
    ZERO = "zero"
    TITLE = "title"
    COMMENT = "comment"
    FIELD = "field"  # A field of a JSON or XML file holds it, and that field lists no cards.


class Skipped(Struct, frozen=True, gc=False):
    """Holds some text that added no card to the deck, with the reason."""

    line: int
    text: str
    reason: Reason


class Remark(StrEnum):
    """Names something about the whole file that its owner should be told."""

    COLLECTION = "collection"  # a collection export, with no zones
    RECOVERED = "recovered"  # malformed markup, read as far as it made sense
    CARD_AS_TITLE = "card_as_title"  # a first line that is like a card was read as the title
    NO_COUNT_COLUMN = "no_count_column"  # a table has numbers, but under no header that we know
    SEVERAL_DECKS = "several_decks"  # a table's deck column names more than one
    SHEETS_NOT_READ = "sheets_not_read"  # a spreadsheet has further sheets
    TITLE_AS_CARD = "title_as_card"  # a first line that may be the title was read as a card
    LABELS_BELOW = "labels_below"  # each heading stands under its cards
    POINTS_NOT_COPIES = "points_not_copies"  # a number beside a name was read as its points


class Miscount(Struct, frozen=True):
    """A line states a total that the cards read do not add up to."""

    line: int
    stated: int
    read: int


class Decklist(Struct, frozen=True):
    """Line numbers start at 1 and count LF, CRLF and CR."""

    entries: list[Entry]
    other_lines: list[OtherLine]
    file_format: str = "text"
    title: str = ""
    remarks: tuple[Remark, ...] = ()
    miscounts: tuple[Miscount, ...] = ()
    # These are the lines of comments that head some cards with an unknown label.
    unknown_labels: tuple[int, ...] = ()
    # This is the card that the file shows on the deck's cover.
    banner: str = ""
    # These are the known cards that the file names and that do not count.
    uncounted: tuple[Skipped, ...] = ()


class Cause(StrEnum):
    """Says why a whole file was refused."""

    EMPTY = "empty"
    TOO_LARGE = "too_large"
    TOO_MANY_LINES = "too_many_lines"
    BINARY = "binary"
    PDF = "pdf"
    IMAGE = "image"
    DOCUMENT = "document"  # Word, RTF, OpenDocument text, or Excel's old .xls
    ARCHIVE = "archive"
    ZIP_BOMB = "zip_bomb"
    BROKEN_SPREADSHEET = "broken_spreadsheet"
    BROKEN_XML = "broken_xml"
    XML_ENTITIES = "xml_entities"
    BROKEN_JSON = "broken_json"
    NOT_A_DECK = "not_a_deck"
    NO_NAME_COLUMN = "no_name_column"
    PDF_WITHOUT_TEXT = "pdf_without_text"
    BROKEN_PDF = "broken_pdf"
    COSTLY_PDF = "costly_pdf"
    SEVERAL_LISTS = "several_lists"
    # The rest mean that the address of a deck was given in place of its list.
    MOXFIELD = "moxfield"
    ARCHIDEKT = "archidekt"
    MTGGOLDFISH = "mtggoldfish"
    ADDRESS = "address"


class UnreadableListError(ValueError):
    def __init__(self, cause: Cause, line: int | None = None) -> None:
        super().__init__(cause, line)
        self.cause = cause
        self.line = line

"""Collects what a reader finds on each line, and builds the `Decklist`."""

from cards.decklists.model import (
    MAX_LINE_LENGTH,
    MAX_LINES,
    OUTSIDE,
    Cause,
    Decklist,
    Entry,
    Fault,
    LineKind,
    Miscount,
    NameTest,
    OtherLine,
    Reason,
    Remark,
    Section,
    Skipped,
    UnreadableListError,
)
from cards.decklists.typography import key_of
from cards.decklists.uncounted import uncounted_cards


class DecklistBuilder:
    """Every reader reports here, so that no line that names a card is dropped in silence."""

    def __init__(self, lines: list[str], is_card: NameTest) -> None:
        self._is_card = is_card
        self._skipped: list[Skipped] = []
        self.lines = lines
        self.entries: list[Entry] = []
        self.title = self.banner = ""
        self.miscounts: tuple[Miscount, ...] = ()
        self.unknown_labels: tuple[int, ...] = ()
        self._others: dict[int, OtherLine] = {}
        self._remarks: list[Remark] = []

    def card(
        self, line: int, count: int | Fault, name: str, section: Section | None, block: int = 0
    ) -> None:
        """Enter a card, or the reason why the line adds none to the deck."""
        if section is OUTSIDE:
            self.note(line, OUTSIDE)
            self.skip(line, name, Reason.OUTSIDE)
        elif isinstance(count, Fault):
            self.fault(line, count)
        elif not name:
            self.fault(line, Fault.NO_NAME)
        elif len(name) > MAX_LINE_LENGTH:
            self.fault(line, Fault.MALFORMED)
        elif count == 0:
            self.note(line, LineKind.COMMENT)
            self.skip(line, name, Reason.ZERO)
        elif len(self.entries) >= MAX_LINES:  # one line of markup can hold any number of cards
            raise UnreadableListError(Cause.TOO_MANY_LINES)
        else:
            self.entries.append(Entry(line, count, name, section, block))

    def note(self, line: int, kind: LineKind) -> None:
        if line not in self._others:
            self._others[line] = OtherLine(line, kind, self._text(line))

    def skip(self, line: int, text: str, reason: Reason) -> None:
        """Record a part of a line that does not count. Whole comment lines need no call."""
        self._skipped.append(Skipped(line, text, reason))

    def fault(self, line: int, fault: Fault) -> None:
        self._others[line] = OtherLine(line, LineKind.UNREADABLE, self._text(line), fault)

    def remark(self, remark: Remark) -> None:
        if remark not in self._remarks:
            self._remarks.append(remark)

    def note_the_rest(self) -> None:
        """Count each line that is not yet accounted for as markup, unless it holds a card."""
        with_cards = {entry.line for entry in self.entries}
        for number, line in enumerate(self.lines, 1):
            if number not in with_cards:
                if line.strip():
                    self.note(number, LineKind.COMMENT)
            elif number in self._others and not self._others[number].fault:
                del self._others[number]

    def close(self, file_format: str, *, is_markup: bool = False) -> Decklist:
        """The lines of markup mean nothing, so its reader calls `skip` for each unread value."""
        others = [self._others[line] for line in sorted(self._others)]
        if not self.entries and not any(other.fault for other in others):
            raise UnreadableListError(Cause.EMPTY)
        return Decklist(
            self.entries,
            others,
            file_format,
            self.title[:MAX_LINE_LENGTH],
            tuple(self._remarks),
            self.miscounts,
            self.unknown_labels,
            self.banner[:MAX_LINE_LENGTH],
            self._uncounted(others, is_markup) if others or self._skipped else (),
        )

    def _uncounted(self, others: list[OtherLine], is_markup: bool) -> tuple[Skipped, ...]:
        skipped = self._skipped + [
            Skipped(o.line, o.text, Reason.OUTSIDE if o.kind is OUTSIDE else Reason.COMMENT)
            for o in others
            if not is_markup and o.kind in (LineKind.COMMENT, OUTSIDE)
        ]
        if not skipped:
            return ()
        # Markup repeats the deck's own cards, as its cover or as keys.
        counted = {key_of(entry.name) for entry in self.entries} if is_markup else set()
        return tuple(
            card
            for card in uncounted_cards(skipped, self._is_card)
            if card.reason is not Reason.FIELD or key_of(card.text) not in counted
        )

    def _text(self, line: int) -> str:
        return self.lines[line - 1][:MAX_LINE_LENGTH].strip()

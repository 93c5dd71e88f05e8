"""The account that a reader keeps of a file's lines."""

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
    OtherLine,
    Remark,
    Section,
    UnreadableListError,
)


class Ledger:
    def __init__(self, lines: list[str]) -> None:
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
        elif isinstance(count, Fault):
            self.fault(line, count)
        elif not name:
            self.fault(line, Fault.NO_NAME)
        elif len(name) > MAX_LINE_LENGTH:
            self.fault(line, Fault.MALFORMED)
        elif count == 0:
            self.note(line, LineKind.COMMENT)
        elif len(self.entries) >= MAX_LINES:  # one line of markup can hold any number of cards
            raise UnreadableListError(Cause.TOO_MANY_LINES)
        else:
            self.entries.append(Entry(line, count, name, section, block))

    def note(self, line: int, kind: LineKind) -> None:
        if line not in self._others:
            self._others[line] = OtherLine(line, kind, self._text(line))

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

    def close(self, file_format: str) -> Decklist:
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
        )

    def _text(self, line: int) -> str:
        return self.lines[line - 1][:MAX_LINE_LENGTH].strip()

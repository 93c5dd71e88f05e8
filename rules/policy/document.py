"""One edition of a tournament document."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property

from rules.citations import Book

# These are the documents' own titles, which Wizards prints in English.
TITLES = {
    Book.TOURNAMENT: "Magic Tournament Rules",
    Book.INFRACTIONS: "Infraction Procedure Guide",
    Book.REGULAR: "Judging at Regular REL",
}
INTRODUCTION = "0"


@dataclass(frozen=True, slots=True)
class Section:
    """A chapter (4), a section (4.2), an appendix (B) or the introduction (0)."""

    number: str
    title: str
    # Paragraphs and list items are separated by a line break. A chapter's own text may be empty.
    text: str
    # These paragraphs of the text are headings, such as "Philosophy".
    subheadings: tuple[str, ...] = ()

    @property
    def is_appendix(self) -> bool:
        return self.number.isalpha()


@dataclass(frozen=True)
class Document:
    book: Book
    effective: date
    sections: tuple[Section, ...]

    @property
    def title(self) -> str:
        return TITLES[self.book]

    @property
    def chapters(self) -> list[Section]:
        return [section for section in self.sections if "." not in section.number]

    def section(self, number: str) -> Section | None:
        return self._by_number.get(number.upper())

    def children(self, chapter: Section) -> list[Section]:
        return [each for each in self.sections if each.number.startswith(f"{chapter.number}.")]

    def chapter_of(self, section: Section) -> Section | None:
        chapter, point, _ = section.number.partition(".")
        return self.section(chapter) if point else None

    def neighbours(self, section: Section) -> tuple[Section | None, Section | None]:
        """Returns the sections before and after this one, in reading order."""
        padded = [None, *self.sections, None]
        position = padded.index(section)
        return padded[position - 1], padded[position + 1]

    @cached_property
    def _by_number(self) -> dict[str, Section]:
        return {section.number: section for section in self.sections}

"""Citations such as "CR 702.19b", and how rule numbers nest."""

import re
from dataclasses import dataclass
from enum import StrEnum


class Book(StrEnum):
    COMPREHENSIVE = "CR"
    TOURNAMENT = "MTR"
    INFRACTIONS = "IPG"
    REGULAR = "JAR"
    DUEL_MASTERS = "DM"


NUMBER = r"[0-9]{1,3}(?:\.[0-9]{1,3}[a-z]{0,2})?"
CITATION = re.compile(rf"\b({'|'.join(Book)}) ({NUMBER})\b")
_APPENDIX = re.compile(r"(MTR|IPG) +(?:appendix +)?([A-H])\.?", re.I | re.A)
# People type a citation in any case and spacing, with a full stop, or as a range, which is read as
# its start.
_RANGE_END = r"[–-](?:[0-9][0-9a-z.]*|[a-z])"
_TYPED = re.compile(rf"({'|'.join(Book)})?[ -]*({NUMBER})(?:{_RANGE_END})?\.?", re.I | re.A)


@dataclass(frozen=True, slots=True)
class Citation:
    book: Book
    number: str

    def __str__(self) -> str:
        return f"{self.book} {self.number}"

    @property
    def position(self) -> tuple[int, ...]:
        """Sorts rules as their book does, so that 702.9 comes before 702.19."""
        return tuple(map(int, re.findall("[0-9]+", self.number)))

    def enclosing(self) -> list["Citation"]:
        """Returns the rules that hold this one, nearest first."""
        return [Citation(self.book, number) for number in enclosing_numbers(self.number)]


def read_citation(text: str) -> Citation | None:
    """Returns the citation that `text` consists of.

    A bare number is one of the Comprehensive Rules.
    """
    if match := _TYPED.fullmatch(text.strip()):
        return Citation(Book((match[1] or Book.COMPREHENSIVE).upper()), match[2].lower())
    if match := _APPENDIX.fullmatch(text.strip()):
        return Citation(Book(match[1].upper()), match[2].upper())
    return None


def enclosing_numbers(number: str) -> list[str]:
    """Lists what holds a rule: subrule 702.19b lies in rule 702.19, section 702 and chapter 7."""
    section, _, rest = number.partition(".")
    found = []
    if rest and not rest.isdigit():
        found.append(number.rstrip("abcdefghijklmnopqrstuvwxyz"))
    if rest:
        found.append(section)
    if len(section) == 3:
        found.append(section[0])
    return found

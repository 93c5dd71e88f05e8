"""Works out what a drawn card shows: its sides, and the frame, picture and words of each face."""

import re
from dataclasses import dataclass
from zlib import crc32

from cards.analysis.emblems import emblem
from cards.legality.pool.card import TWO_SIDED_LAYOUTS, Card, Face, Game
from cards.legality.pool.colours import tint
from cards.legality.pool.printed import Printed, PrintedFace

# The stylesheet has this many backdrops, so that cards of one kind do not all look the same.
_BACKDROPS = 4
_LOYALTY_COST = re.compile(r"\[?([+−–-]?(?:\d+|X))\]? ?[:：] ?(.+)")
_CHAPTER = re.compile(r"([IVX]+(?:, ?[IVX]+)*) ?[—–-] ?(.+)")


@dataclass(frozen=True, slots=True)
class Line:
    """A paragraph of rules text. `marker` is its loyalty cost or its chapters, if it has any."""

    text: str
    marker: str = ""


@dataclass(frozen=True, slots=True)
class DrawnFace:
    oracle: Face
    # The words in the reader's language. Each is empty where only the English is known.
    local: PrintedFace
    # The stylesheet's letters for the face's colours. A land has those of the card's identity.
    tints: tuple[str, ...]

    @property
    def frame(self) -> str:
        return "gold" if len(self.tints) > 1 else "".join(self.tints) or "c"

    @property
    def emblem(self) -> str:
        return emblem(self.oracle.type_line, self.tints)

    @property
    def backdrop(self) -> int:
        return crc32(self.oracle.name.encode()) % _BACKDROPS

    @property
    def oracle_lines(self) -> list[Line]:
        return self._lines(self.oracle.text)

    @property
    def local_lines(self) -> list[Line]:
        return self._lines(self.local.text)

    def _lines(self, text: str) -> list[Line]:
        pattern = _CHAPTER if "Saga" in self.oracle.type_line else _LOYALTY_COST
        return [
            Line(marked[2], marked[1]) if (marked := pattern.fullmatch(line)) else Line(line)
            for line in text.splitlines()
            if line.strip()
        ]


@dataclass(frozen=True, slots=True)
class Drawing:
    card: Card
    faces: tuple[DrawnFace, ...]

    @property
    def sides(self) -> list[tuple[DrawnFace, ...]]:
        """The faces of each side. A layout that is not known has all its faces on one side."""
        if self.card.layout in TWO_SIDED_LAYOUTS:
            return [(face,) for face in self.faces]
        return [self.faces]

    @property
    def is_translated(self) -> bool:
        return any(face.local.text for face in self.faces)


def draw(card: Card, language: str, printed: Printed | None = None) -> Drawing:
    """Without `printed`, only the names are in the reader's language."""
    names = card.name_in(language).split(" // ")
    if len(names) != len(card.faces):
        names = [face.name for face in card.faces]
    words = printed.faces if printed else [PrintedFace(name) for name in names]
    faces = []
    for face, own, name in zip(card.faces, words, names, strict=True):
        local_name = next((each for each in (own.name, name) if each != face.name), "")
        local = PrintedFace(local_name, own.type_line, own.text)
        faces.append(DrawnFace(face, local, _tints(card, face)))
    return Drawing(card, tuple(faces))


def _tints(card: Card, face: Face) -> tuple[str, ...]:
    is_land = card.game is Game.MAGIC and "Land" in face.type_line
    return tuple(map(tint, card.colours_of(face) or (card.identity if is_land else ())))

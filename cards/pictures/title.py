"""Defines a text that may be a card's name."""

from dataclasses import dataclass

from cards.decklists.model import Zone
from cards.legality.pool.card import Card
from cards.pictures.model import Box, Text
from cards.pictures.names import Match


@dataclass(eq=False)
class Title:
    """Holds a text that may be a name. Later steps fill in its count and its zone."""

    text: Text
    # This is the text without its count.
    words: str
    match: Match | None
    count: int | None = None
    # The name was chosen by weighing the pixels, and `words` has its right spelling.
    is_guessed: bool = False
    count_box: Box | None = None
    in_doubt: bool = False
    zone: Zone = Zone.MAIN
    # This doubt is about its line of the list, although this copy may be sure.
    line_in_doubt: bool = False

    @property
    def fit(self) -> int:
        return self.match.fit if self.match else 0

    @property
    def card(self) -> Card | None:
        return self.match.card if self.match else None

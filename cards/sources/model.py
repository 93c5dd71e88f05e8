"""What every source yields, and how reading one fails."""

from dataclasses import dataclass, field

from cards.legality.pool.card import Card, CardData, Game
from cards.sources.printed_texts import PrintedTexts


@dataclass(frozen=True)
class GameCards:
    game: Game
    data: CardData
    cards: list[Card]
    # True when no file name or download gave a date, so that `data.as_of` is read off the cards.
    date_estimated: bool = False
    printed: PrintedTexts = field(default_factory=PrintedTexts, compare=False)


class CardFileError(Exception):
    """A file that cannot be imported. The message says why."""

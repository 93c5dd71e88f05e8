"""What this app needs to know of cards. The site supplies it, as `settings.RULES_CARD_SOURCE`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from typing import Protocol

from django.conf import settings
from django.utils.module_loading import import_string

from rules.explaining.model import CardFace, RealCard


class CardRuling(Protocol):
    @property
    def published_at(self) -> date: ...
    @property
    def source(self) -> str: ...
    @property
    def comment(self) -> str: ...


@dataclass(frozen=True, slots=True)
class NamedCard:
    """A card that a question names."""

    name: str
    # This is the name as it is printed in the reader's language.
    local_name: str
    game: str
    url: str
    faces: Sequence[CardFace]
    rulings: Sequence[CardRuling]
    # These say where the question names the card, and whether by a short or mistyped name.
    span: tuple[int, int]
    is_guess: bool
    # This is false where the words might be meant in their everyday sense.
    is_plainly_named: bool

    @property
    def text(self) -> str:
        return "\n//\n".join(face.text for face in self.faces)


@dataclass(frozen=True, slots=True)
class CardFinding:
    card: NamedCard
    # The rulings that bear on the question stand best first, apart from the rest.
    relevant: list[CardRuling]
    others: list[CardRuling]
    # The best ruling holds this share of the question's words, by their rarity.
    fit: float


class CardSource(Protocol):
    def named_in(
        self,
        text: str,
        *,
        language: str,
        game: str | None,
        is_ordinary: Callable[[str], bool],
        is_term: Callable[[str], bool],
        with_rulings: bool,
    ) -> list[NamedCard]:
        """Finds the cards that a text names.

        `is_ordinary` knows everyday words, and `is_term` knows the glossary's names.
        """

    def called(self, name: str, game: str | None) -> Sequence[RealCard]:
        """Lists the cards that have this name in some language. Magic's stand first."""

    def suggestions(self, typed: str, game: str | None) -> list[str]:
        """Lists the names of cards that an unfinished or mistyped name may mean."""

    def rulings_notice(self) -> str:
        """Says why the site has no rulings to show, or returns an empty string."""


@cache
def card_source() -> CardSource:
    source: CardSource = import_string(settings.RULES_CARD_SOURCE)()
    return source

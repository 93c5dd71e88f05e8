"""A card of either game, with all that the sources know of it."""

from datetime import date
from enum import StrEnum

from msgspec import Struct

from cards.legality.pool.costs import cost_colours

TWO_SIDED_LAYOUTS = ("transform", "modal_dfc", "double_faced_token", "art_series")


class Game(StrEnum):
    MAGIC = "magic"
    DUEL_MASTERS = "duel-masters"


class Face(Struct, frozen=True, array_like=True, gc=False):
    """For Duel Masters, `mana_cost` is "{5}" and `type_line` is "Creature — Devil Mask"."""

    name: str
    mana_cost: str = ""
    type_line: str = ""
    text: str = ""
    power: str | None = None
    toughness: str | None = None
    loyalty: str | None = None
    defence: str | None = None
    # Only a face with a side of its own has these. Use `Card.colours_of` and `Card.image_of`.
    colours: tuple[str, ...] | None = None
    image_url: str = ""
    # The artist of the printing that the image shows.
    artist: str = ""


class Printing(Struct, frozen=True, array_like=True, gc=False):
    set_code: str
    set_name: str = ""
    set_type: str = ""
    number: str = ""
    rarity: str = ""
    released: date | None = None
    # Scryfall's "paper", "mtgo" and "arena"; empty where the source does not say.
    games: tuple[str, ...] = ()


class Card(Struct, frozen=True, array_like=True, eq=False, weakref=True):
    """One card under its full English name ("Fire // Ice"), over all its printings."""

    name: str
    faces: tuple[Face, ...]
    game: Game = Game.MAGIC
    layout: str = "normal"
    mana_value: float = 0
    # Colour identity as letters in WUBRG order, or Duel Masters' civilizations ("Water").
    identity: tuple[str, ...] = ()
    # Format key to "legal", "banned" or "restricted"; "not_legal" is left out.
    legalities: dict[str, str] = {}
    printings: tuple[Printing, ...] = ()
    # Language code to that language's full names, the newest first; faces joined by " // ".
    translations: dict[str, tuple[str, ...]] = {}
    # Other English names: flavour names and the names of digital printings.
    aliases: tuple[str, ...] = ()
    game_changer: bool = False
    image_url: str = ""
    # The colours of all faces, written as `identity` is.
    colours: tuple[str, ...] = ()
    # Scryfall's key for the card's rulings, and the keys of cards that were merged into this one.
    oracle_id: str = ""
    other_oracle_ids: tuple[str, ...] = ()
    # Magic Online's number for one printing of the card, or 0.
    mtgo_id: int = 0

    def colours_of(self, face: Face) -> tuple[str, ...]:
        """Half of a split card, or an adventure, has the colours of its own cost (CR 709.3)."""
        if face.colours is not None:
            return face.colours
        return (len(self.faces) > 1 and cost_colours(face.mana_cost)) or self.colours

    def image_of(self, face: Face) -> str:
        """The address in the card data of the image that shows the face, or ""."""
        is_back = self.layout in TWO_SIDED_LAYOUTS and face is not self.faces[0]
        return face.image_url or ("" if is_back else self.image_url)

    def name_in(self, language: str) -> str:
        """The card's name in a language, or the English name if it has none."""
        return self.translations.get(language, (self.name,))[0]


class CardData(Struct, frozen=True):
    """Where one game's cards came from, and how far they can be trusted."""

    source: str  # "scryfall", "duel-masters-json" or "starter"
    as_of: date
    # The legality keys that the data has. Of any other format it knows nothing.
    formats: frozenset[str] = frozenset()
    # False for the starter pool, whose cards have no rules text and no printings.
    detailed: bool = True

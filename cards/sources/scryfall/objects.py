"""The fields that we read of a Scryfall card object. All others are skipped unparsed."""

from datetime import date
from typing import Annotated, Literal

from msgspec import Meta, Struct

Name = Annotated[str, Meta(min_length=1, max_length=300)]


class Images(Struct, gc=False):
    # Scryfall renames `normal` to `jpeg` from 2027, and files of both kinds are in use.
    normal: str | None = None
    jpeg: str | None = None


class Part(Struct, gc=False):
    component: str | None = None
    name: str | None = None


class FaceObject(Struct, kw_only=True, gc=False):
    name: Name
    oracle_id: str | None = None
    layout: str | None = None
    cmc: Annotated[float, Meta(ge=0, le=1e12)] | None = None
    mana_cost: str | None = None
    type_line: str | None = None
    oracle_text: str | None = None
    power: str | None = None
    toughness: str | None = None
    loyalty: str | None = None
    defense: str | None = None
    colors: tuple[str, ...] | None = None
    artist: str | None = None
    printed_name: str | None = None
    printed_type_line: str | None = None
    printed_text: str | None = None
    flavor_name: str | None = None
    image_uris: Images | None = None

    @property
    def own_image_url(self) -> str:
        return (self.image_uris and (self.image_uris.jpeg or self.image_uris.normal)) or ""


class CardObject(FaceObject, kw_only=True, gc=False):
    """A card with one face carries that face's fields itself."""

    legalities: dict[str, str]
    object: Literal["card"] = "card"
    lang: str = "en"
    card_faces: tuple[FaceObject, ...] | None = None
    color_identity: tuple[str, ...] | None = None
    all_parts: tuple[Part, ...] | None = None
    game_changer: bool | None = None
    set: str = ""
    set_name: str = ""
    set_type: str = ""
    collector_number: str = ""
    rarity: str = ""
    released_at: date | None = None
    games: tuple[str, ...] | None = None
    reprint: bool | None = None
    promo: bool | None = None
    image_status: str | None = None
    mtgo_id: Annotated[int, Meta(ge=0, le=2**31)] | None = None

    @property
    def sides(self) -> tuple[FaceObject, ...]:
        """The faces as printed."""
        return self.card_faces or (self,)

    @property
    def is_reversible(self) -> bool:
        return self.layout == "reversible_card"

    @property
    def faces(self) -> tuple[FaceObject, ...]:
        """The card's own faces. A reversible card shows the same card on both sides."""
        if not self.is_reversible:
            return self.sides
        by_name: dict[str, FaceObject] = {}
        for side in self.sides:
            by_name.setdefault(side.name, side)
        return tuple(by_name.values())

    @property
    def card_name(self) -> str:
        return " // ".join(face.name for face in self.faces) if self.is_reversible else self.name

    @property
    def card_oracle_id(self) -> str:
        """The card's oracle id, which a reversible card has on its faces."""
        return self.oracle_id or self.sides[0].oracle_id or ""

    @property
    def card_key(self) -> str:
        """A key that all printings of one card share."""
        return self.card_oracle_id or f"{self.layout} {self.name}"

    @property
    def image_url(self) -> str:
        return self.own_image_url or self.sides[0].own_image_url

    @property
    def has_image(self) -> bool:
        """Until a printing is scanned, its address leads to a stand-in or to nothing."""
        return bool(self.image_url) and self.image_status not in ("missing", "placeholder")

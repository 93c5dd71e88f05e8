"""Reads a card's facts from one printing, whatever its set and language."""

from cards.legality.pool.card import Card, Face
from cards.legality.pool.colours import in_colour_order
from cards.legality.pool.costs import cost_colours
from cards.sources.scryfall.objects import CardObject, FaceObject
from cards.sources.scryfall.sharing import Shared

_STATUSES = ("legal", "banned", "restricted")
# Until late 2023 "brawl" was the 60-card format.
_OLD_BRAWL_KEYS = {"historicbrawl": "brawl", "brawl": "standardbrawl"}


def bare_card(source: CardObject, shared: Shared) -> Card:
    """The card without its printings and other names."""
    faces = tuple(_face(face, source, shared) for face in source.faces)
    listed = {key: status for key, status in legalities(source).items() if status in _STATUSES}
    return Card(
        name=shared(source.card_name),
        faces=faces,
        layout=shared(_layout(source)),
        mana_value=source.cmc or source.sides[0].cmc or 0,
        identity=shared(in_colour_order(source.color_identity or ())),
        colours=shared(_colours(source)),
        legalities=shared.mapping(listed),
        game_changer=bool(source.game_changer),
        image_url=source.image_url if source.has_image else "",
        mtgo_id=source.mtgo_id or 0,
        oracle_id=source.card_oracle_id,
    )


def legalities(source: CardObject) -> dict[str, str]:
    """The object's legalities under today's keys."""
    if "historicbrawl" not in source.legalities:
        return source.legalities
    return {_OLD_BRAWL_KEYS.get(key, key): status for key, status in source.legalities.items()}


def _face(face: FaceObject, source: CardObject, shared: Shared) -> Face:
    is_one_of_several = len(source.faces) > 1
    has_colours = is_one_of_several and face.colors is not None
    return Face(
        shared(face.name),
        shared(face.mana_cost or ""),
        shared(face.type_line or ""),
        face.oracle_text or "",
        face.power,
        face.toughness,
        face.loyalty,
        face.defense,
        shared(in_colour_order(face.colors or ())) if has_colours else None,
        face.own_image_url if is_one_of_several and source.has_image else "",
        shared(face.artist or source.artist or ""),
    )


def _layout(source: CardObject) -> str:
    if source.is_reversible:
        return source.sides[0].layout or "normal"
    if source.layout == "meld" and _is_meld_result(source):
        return "meld_result"
    return source.layout or "normal"


def _is_meld_result(source: CardObject) -> bool:
    results = [part.name for part in source.all_parts or () if part.component == "meld_result"]
    if results:
        return source.name in results
    return not source.mana_cost and source.collector_number.endswith("b")


def _colours(source: CardObject) -> tuple[str, ...]:
    stated = [each.colors for each in (source, *source.sides) if each.colors is not None]
    if stated:
        return in_colour_order(colour for colours in stated for colour in colours)
    return cost_colours("".join(side.mana_cost or "" for side in source.sides))

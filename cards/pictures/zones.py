"""Puts each name in a zone, by the headings of the picture or by how its cards lie apart."""

from itertools import pairwise

from cards.decklists.lines.headings import Heading
from cards.decklists.model import OUTSIDE, Section, Zone
from cards.legality.formats import Format
from cards.legality.leaders import may_lead, may_pair
from cards.legality.pool.traits import traits
from cards.pictures.anatomy import lies_below
from cards.pictures.model import Text
from cards.pictures.titles import Title

_Headings = list[tuple[Text, Heading]]


def place_titles(
    titles: list[Title], headings: _Headings, deck_format: Format, *, is_list: bool
) -> list[Title]:
    """Fill in the zones, and return the names without those of a maybeboard or of tokens."""
    dividing: list[tuple[Text, Section]] = [
        (text, heading.section or Zone.MAIN)
        for text, heading in headings
        if heading.section not in (Zone.COMMANDER, Zone.COMPANION)
        and (heading.section in (Zone.MAIN, Zone.SIDEBOARD) or is_list)
        and (heading.section or heading.total)
        and _heads_any(text, titles)
    ]
    kept = []
    for title in titles:
        section = _section_of(title.text, dividing, titles, is_list=is_list)
        if section is not OUTSIDE:
            title.zone = section
            kept.append(title)
    for text, heading in headings:
        if heading.section in (Zone.COMMANDER, Zone.COMPANION):
            _set_beside_deck(text, Zone(heading.section), kept, deck_format)
    if not any(heading.section is Zone.SIDEBOARD for _, heading in headings):
        _set_apart([title for title in kept if title.zone is Zone.MAIN], deck_format)
    return kept


def _is_sideways(heading: Text) -> bool:
    return 45 < abs(heading.angle) < 135


def _heads_any(heading: Text, titles: list[Title]) -> bool:
    """A tab or a total has no name under it."""
    return _is_sideways(heading) or any(
        lies_below(heading, title.text, 0.3, 9, aside=7) for title in titles
    )


def _section_of(
    name: Text, headings: list[tuple[Text, Section]], titles: list[Title], *, is_list: bool
) -> Section:
    """The nearest heading above counts, or else the last one in the columns to the left."""
    above, before = [], []
    for text, section in headings:
        along, down = (offset / text.height for offset in text.offset_of(name))
        if _is_sideways(text):
            if name.x > text.x:
                return section
        elif -4 < along < 7 and down > 0:
            above.append((down * text.height, section))
        elif along >= 7 and (down > 0 or (is_list and _has_row_beside(text, titles))):
            before.append(((round(along / 7), down * text.height), section))
    return min(above)[1] if above else min(before)[1] if before else Zone.MAIN


def _has_row_beside(heading: Text, titles: list[Title]) -> bool:
    """A heading with nothing beside it spans the page, so no column runs on from under it."""
    offsets = [heading.offset_of(title.text) for title in titles]
    beside = [down / heading.height for along, down in offsets if along > 7 * heading.height]
    return any(abs(down) < 1 for down in beside) or all(down < 0 for down in beside)


def _set_beside_deck(heading: Text, zone: Zone, titles: list[Title], deck_format: Format) -> None:
    under = [title for title in titles if lies_below(heading, title.text, 0.3, 7, aside=6)]
    first, second, *_ = *sorted(under, key=lambda title: title.text.y), None, None
    if not (first and first.card):
        return
    if zone is Zone.COMPANION:
        if "Companion" in first.card.faces[0].text or traits(first.card).text_missing:
            first.zone = zone
    elif may_lead(first.card, deck_format) or "Legendary" in traits(first.card).types:
        first.zone = zone
        if second and second.card and may_pair(first.card, second.card):
            second.zone = zone


def _set_apart(titles: list[Title], deck_format: Format) -> None:
    """Take a small group beyond a wide gap, right of a deck or below it, for its sideboard."""
    most = deck_format.max_sideboard
    if not most or _copies(titles) <= deck_format.min_size:
        return
    for axis in ("x", "y"):
        ordered = sorted(titles, key=lambda title: getattr(title.text, axis))
        places = [getattr(title.text, axis) for title in ordered]
        gaps = sorted((b - a, at) for at, (a, b) in enumerate(pairwise(places), 1))
        if len(gaps) < 5:
            return
        (second, _), (widest, _) = gaps[-2:]
        for gap, at in reversed(gaps[-3:]):
            deck, side = _copies(ordered[:at]), _copies(ordered[at:])
            is_full = side == most and gap > max(0.7 * widest, 6 * ordered[at].text.height)
            if (
                deck >= 0.75 * deck_format.min_size
                and side <= most
                and (is_full or gap > 1.4 * second)
            ):
                is_whole = is_full and deck == deck_format.min_size
                for title in ordered[at:]:
                    title.zone = Zone.SIDEBOARD
                    title.line_in_doubt |= not is_whole
                return


def set_arena_leader(titles: list[Title], deck_format: Format) -> None:
    """Arena draws a commander or a companion alone, left of the deck and under no heading."""
    first, *others = sorted(titles, key=lambda title: title.text.x)
    is_alone = all(other.text.x > first.text.x + 6 * first.text.height for other in others)
    if not (first.card and is_alone and first.count is None and first.zone is Zone.MAIN):
        return
    if deck_format.leader and may_lead(first.card, deck_format):
        first.zone, first.line_in_doubt = Zone.COMMANDER, True
    elif first.card.faces[0].text.startswith("Companion"):
        first.zone, first.line_in_doubt = Zone.COMPANION, True


def _copies(titles: list[Title]) -> int:
    return sum(title.count or 1 for title in titles)

"""Puts each name in a zone, by the headings of the picture or by how its cards lie apart."""

from itertools import pairwise

from cards.decklists.lines.headings import Heading
from cards.decklists.model import OUTSIDE, Section, Zone
from cards.legality.formats import Format
from cards.legality.leaders import may_lead, may_pair
from cards.legality.pool.traits import traits
from cards.pictures.anatomy import lies_below
from cards.pictures.model import Text
from cards.pictures.title import Title

_Headings = list[tuple[Text, Heading]]


def place_titles(
    titles: list[Title], headings: _Headings, deck_format: Format, *, is_list: bool
) -> list[Title]:
    """Fill in the zones, and return the names without those that are no part of the deck."""
    dividing = [
        (text, heading)
        for text, heading in headings
        if heading.section not in (Zone.COMMANDER, Zone.COMPANION)
        and (heading.section or heading.total)
        and _heads_any(text, heading, titles)
    ]
    # A sideboard may have headings for its own card types.
    dividing = [each for each in dividing if not _is_inside_sideboard(*each, dividing, titles)]
    sections = [(text, heading.section or Zone.MAIN) for text, heading in dividing]
    kept = []
    for title in _without_strays(titles, headings, deck_format, is_list=is_list):
        section = _section_of(title.text, sections, titles, is_list=is_list)
        if section is not OUTSIDE:
            title.zone = section
            kept.append(title)
    for text, heading in headings:
        if heading.section in (Zone.COMMANDER, Zone.COMPANION):
            _set_beside_deck(text, Zone(heading.section), kept, deck_format)
    if not any(section is Zone.SIDEBOARD for _, section in sections):
        _set_apart([title for title in kept if title.zone is Zone.MAIN], deck_format)
    _doubt_overflow(kept, deck_format)
    return kept


def _is_sideways(heading: Text) -> bool:
    return 45 < abs(heading.angle) < 135


def _heads_any(text: Text, heading: Heading, titles: list[Title]) -> bool:
    """A tab or a total has no name under it. A panel's first names may be unreadable."""
    if _is_sideways(text) or any(lies_below(text, each.text, 0.3, 9, aside=7) for each in titles):
        return True
    offsets = [text.offset_of(title.text) for title in titles]
    is_on_top = all(down > 0 for _, down in offsets)
    beyond = sum(along > -4 * text.height for along, _ in offsets)
    return heading.section is Zone.SIDEBOARD and is_on_top and 0 < 3 * beyond <= len(titles)


def _is_inside_sideboard(
    text: Text, heading: Heading, headings: _Headings, titles: list[Title]
) -> bool:
    """Whether a type's heading follows a sideboard's that has no names of its own."""
    for side, other in headings:
        if heading.section is None and other.section is Zone.SIDEBOARD:
            is_divided = any(lies_below(side, each, 0.3, 3) for each, _ in headings) and not any(
                lies_below(side, title.text, 0.3, 2, aside=7) for title in titles
            )
            if is_divided and side.offset_of(text)[1] > 0 and text.x > side.x - 4 * side.height:
                return True
    return False


def _without_strays(
    titles: list[Title], headings: _Headings, deck_format: Format, *, is_list: bool
) -> list[Title]:
    """Leave out the names above or left of all headings, if the rest make up the stated totals.

    They are a page's title, its preview of a card, or the names of other decks.
    """
    stated = sum(heading.total or 0 for _, heading in headings)
    if stated < deck_format.min_size:
        return titles
    top, left = min(text.y for text, _ in headings), min(text.x for text, _ in headings)
    rest = [
        title
        for title in titles
        if (title.count or title.text.y > top) and title.text.x > left - 7 * title.text.height
    ]
    if is_list:
        return rest if _copies(rest) >= 0.9 * stated else titles
    # Magic Online's totals stand in a bar that begins right of its first pile.
    is_few = _copies(titles) - _copies(rest) <= 2
    return rest if is_few and _copies(rest) >= stated else titles


def _section_of(
    name: Text, headings: list[tuple[Text, Section]], titles: list[Title], *, is_list: bool
) -> Section:
    """The nearest heading above counts, or else the last one in the nearest column to the left."""
    above, before = [], []
    for text, section in headings:
        along, down = text.offset_of(name)
        if _is_sideways(text):
            if name.x > text.x:
                return section
        elif -4 < along / text.height < 7 and down > 0:
            above.append((down, section))
        elif along >= 7 * text.height and (down > 0 or (is_list and _has_row_beside(text, titles))):
            before.append((along, down, section))
    if above:
        return min(above)[1]
    nearest = min((along for along, *_ in before), default=0) + 7 * name.height
    column = [(down, section) for along, down, section in before if along < nearest]
    return min(column)[1] if column else Zone.MAIN


def _doubt_overflow(titles: list[Title], deck_format: Format) -> None:
    """A sideboard that is too large was misplaced, and 75 cards in one heap may hold one."""
    main = [title for title in titles if title.zone is Zone.MAIN]
    side = [title for title in titles if title.zone is Zone.SIDEBOARD]
    most = deck_format.max_sideboard
    if most and _copies(side) > most:
        doubtful = side
    elif most and not side and 5 < _copies(main) - deck_format.min_size <= most:
        doubtful = [title for at, title in enumerate(main) if _copies(main[at + 1 :]) < most]
    else:
        return
    for title in doubtful:
        title.line_in_doubt = True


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
                0.75 <= deck / deck_format.min_size <= 1.35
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

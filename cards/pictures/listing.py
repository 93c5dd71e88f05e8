"""Turns the texts that were seen in a picture into a list, and says how far it can be trusted."""

import statistics
from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from rapidfuzz.distance import Indel

from cards.decklists.model import Zone
from cards.decklists.writers import HEADINGS
from cards.legality.formats import Format
from cards.legality.pool.card import Card
from cards.legality.rulebook import FormatDay
from cards.pictures import anatomy
from cards.pictures.counts import count_titles
from cards.pictures.headings import headings_in
from cards.pictures.model import Line, Notice, Page, Reading, Text
from cards.pictures.names import Fit, Names, resemblance
from cards.pictures.piles import are_stacked, fill_gaps
from cards.pictures.title import Title
from cards.pictures.titles import Titles
from cards.pictures.zones import place_titles, set_arena_leader

# In print, at least this share of the strokes is upright.
_PRINTED = 0.34


class _ReadPage(NamedTuple):
    titles: list[Title]
    notice: Notice | None


def read_pages(pages: list[Page], rules: FormatDay, expected: Collection[Card] = ()) -> Reading:
    """Return the list that the pages show. `expected` only helps to read a name that is there."""
    names = Names(rules, expected)
    read = [_read_page(page, names, rules) for page in pages]
    titles = [title for page in read for title in page.titles]
    if not titles:
        is_dim, is_blurred = any(p.is_dim for p in pages), any(p.is_blurred for p in pages)
        notice = Notice.DIM if is_dim else Notice.BLURRED if is_blurred else Notice.NO_CARDS
        return Reading("", [], notice)
    return _written(titles, rules, next((page.notice for page in read if page.notice), None))


def _read_page(page: Page, names: Names, rules: FormatDay) -> _ReadPage:
    found = Titles(page.texts, names)
    # A few guesses with nothing clear among them are more likely noise than cards.
    if not any(title.fit == Fit.CLEAR for title in found.named) and len(found.named) < 3:
        is_one_card = found.named and found.has_cards
        if not is_one_card:
            return _ReadPage([], Notice.PARTIAL if len(page.texts) > 10 else None)
    titles = found.named + found.unread
    is_list, spare_badges = count_titles(titles, found.texts, has_cards=found.has_cards)
    # A written line is never dropped, even if it names no card.
    unread = [title for title in found.unread if not (is_list and title.count)]
    titles = [title for title in titles if title not in unread]
    if is_list:
        titles = [title for title in titles if title.count or _is_in_list(title, titles)]
        unread = [title for title in unread if _is_in_list(title, titles)]
    for title in found.unread:
        title.match = title.match if title.count and is_list else None
        title.in_doubt = True
    for title in titles:
        title.line_in_doubt |= any(_may_repeat(title, other) for other in unread)
    if found.has_cards and not any(title.count for title in titles):
        titles += fill_gaps(titles, unread)
    arena_size = next((text for text in found.texts if anatomy.is_arena_size(text.text)), None)
    if arena_size:
        titles = [t for t in titles if not _is_in_collection(t, arena_size, found)] or titles
    titles = sorted(titles, key=lambda title: _reading_order(title, titles + unread))
    titles = place_titles(titles, headings_in(found.texts, names), rules.format, is_list=is_list)
    if arena_size and titles and not is_list:
        set_arena_leader(titles, rules.format)
    if not found.has_cards and _is_handwritten(titles, is_list=is_list):
        for title in titles:
            title.in_doubt = True
        return _ReadPage(titles, Notice.HANDWRITTEN)
    missed = len(unread) + spare_badges + len(found.nameless_type_lines())
    is_partial = page.is_cut_short or _is_partial(found, titles, missed, rules.format.min_size)
    stated = _stated_size(found.texts)
    has_too_many = bool(stated) and _copies(titles, Zone.MAIN) > stated[0] + 2
    if has_too_many or (is_partial and _may_lack_counts(found, titles, missed, rules.format)):
        _doubt_uncounted(titles, is_arena=arena_size is not None)
    return _ReadPage(titles, Notice.PARTIAL if is_partial else None)


def _doubt_uncounted(titles: list[Title], *, is_arena: bool) -> None:
    """Arena's sideboard may have a row for each copy, so it needs no counts."""
    has_rows = is_arena and not any(t.count for t in titles if t.zone is Zone.SIDEBOARD)
    for title in titles:
        if title.count is None and not (has_rows and title.zone is Zone.SIDEBOARD):
            title.line_in_doubt = True


def _is_in_collection(title: Title, deck_size: Text, found: Titles) -> bool:
    """Arena shows the collection above the deck's title, or as whole cards left of its list."""
    along, down = deck_size.offset_of(title.text)
    is_whole = any(anatomy.lies_below(title.text, line, 7, 17) for line in found.type_lines)
    return down < 0 or (along < -10 * deck_size.height and is_whole and title.count is None)


def _may_lack_counts(found: Titles, titles: list[Title], missed: int, deck_format: Format) -> bool:
    """Whether a name without a count, in a picture that was read in part, may have more copies."""
    if any(title.count for title in titles) or missed > max(2, len(titles) / 3):
        return True
    is_screen = bool(titles) and statistics.median(abs(t.text.angle) for t in titles) < 0.3
    # A screen that shows each card once has its counts somewhere.
    is_each_once = len({title.card for title in titles}) > max(5, 0.8 * len(titles))
    is_short = len(titles) < 0.8 * deck_format.min_size
    return is_short and (bool(_stated_size(found.texts)) or (is_screen and is_each_once))


def _copies(titles: list[Title], zone: Zone) -> int:
    return sum(title.count or 1 for title in titles if title.zone is zone)


def _is_partial(found: Titles, titles: list[Title], missed: int, deck_size: int) -> bool:
    """A size that the screen states settles it. Otherwise the names that were missed do."""
    copies = sum(title.count or 1 for title in titles)
    beside = (Zone.SIDEBOARD, Zone.COMPANION)
    in_deck = sum(title.count or 1 for title in titles if title.zone not in beside)
    if stated := _stated_size(found.texts):
        # Copies that were read too often may hide those that are lacking.
        return in_deck < stated[0] or copies < sum(stated) or (in_deck > stated[0] and missed > 0)
    if found.has_cards and 0 < in_deck < min(deck_size, copies):
        return True
    if len(titles) == 1:
        return missed > 1 or _unexplained(found) > 20
    # Beside a whole deck, a few unread words are more likely artists' names than cards.
    tolerated = 0.1 * len(titles) if copies >= deck_size else 0
    return missed > tolerated or (found.has_cards and _unexplained(found) > len(titles))


def _is_in_list(title: Title, titles: list[Title]) -> bool:
    """A deck's name or a player's has no count, and no line with a count just above it."""
    if 2 * sum(other.count is None for other in titles) > len(titles):
        return True
    above = [other for other in titles if anatomy.lies_below(other.text, title.text, 0.5, 4, 3)]
    below = [other for other in titles if anatomy.lies_below(title.text, other.text, 0.5, 2, 3)]
    return any(other.count for other in above) or (title.fit == Fit.CLEAR and bool(below))


def _may_repeat(title: Title, unread: Title) -> bool:
    is_alike = Indel.normalized_similarity(title.words, unread.words) >= 0.45
    is_illegible = unread.text.confidence < 0.8 or resemblance(title.words, unread.words) >= 0.4
    is_next = title.count is None and is_illegible and are_stacked(title.text, unread.text)
    return is_next or (is_alike and anatomy.are_neighbours(title.text, unread.text))


def _reading_order(title: Title, titles: list[Title]) -> tuple[float, float]:
    """Names are listed column by column."""
    text = title.text
    return min(o.text.x for o in titles if abs(o.text.x - text.x) < 4 * text.height), text.y


def _is_handwritten(titles: list[Title], *, is_list: bool) -> bool:
    """Small print is too coarse to show its strokes, but it is read more exactly than any hand."""
    if not titles or not (is_list or len(titles) > 3):
        return False
    texts = [title.text for title in titles if title.text.height >= 20]
    return 2 * len(texts) > len(titles) and (
        statistics.median(text.upright_strokes for text in texts) < _PRINTED
    )


def _stated_size(texts: list[Text]) -> list[int]:
    """Return the sizes that a game's screen states at its top: the deck's, then the sideboard's."""
    sizes = [(text, size) for text in texts if (size := anatomy.stated_size(text.text))]
    top = [(text.x, size) for text, size in sizes if text.box.top < 0.25]
    ordered = [size for _, size in sorted(top)]
    if not ordered or ordered[0] < 40:
        return []
    return [ordered[0], *[size for size in ordered[1:] if size <= 15][-1:]]


def _unexplained(found: Titles) -> int:
    """Count the words that lie on none of the cards that were read."""

    def is_on_card(text: Text, name: Text) -> bool:
        along, down = name.offset_of(text)
        return -3 < along / name.height < 14 and -2 < down / name.height < 22

    return sum(
        len(text.text) > 5 and not any(is_on_card(text, title.text) for title in found.named)
        for text in found.texts
    )


def _is_sure(title: Title) -> bool:
    return title.fit == Fit.CLEAR and title.text.confidence >= 0.8 and not title.in_doubt


def _written(titles: list[Title], rules: FormatDay, notice: Notice | None) -> Reading:
    zones: dict[Zone, dict[Card | str, list[Title]]] = defaultdict(lambda: defaultdict(list))
    for title in titles:
        zones[title.zone][title.card or title.words].append(title)
    rows: list[str] = []
    lines = []
    for zone in filter(zones.__contains__, HEADINGS):
        rows += ["", HEADINGS[zone]] if rows else [HEADINGS[zone]]
        for card, same in zones[zone].items():
            quantity = sum(title.count or 1 for title in same)
            rows.append(
                f"{quantity} {card if isinstance(card, str) else rules.pool.sure_name(card)}"
            )
            line = Line(
                zone=zone,
                name=card if isinstance(card, str) else card.name,
                quantity=quantity,
                sure_quantity=sum(title.count or 1 for title in same if _is_sure(title)),
                boxes=tuple(box for t in same for box in (t.text.box, t.count_box) if box),
                number=len(rows),
                in_doubt=any(title.line_in_doubt for title in same),
            )
            lines.append(line)
    return Reading("\n".join(rows) + "\n", lines, notice)

"""Arranges a sheet's cards in rows, columns and pages."""

from dataclasses import dataclass, replace

from cards.decklists.model import Zone
from cards.sheets.model import Labels, Sheet

# Two columns hold a 100-card singleton deck with its headings and a companion.
MOST_ROWS = 54
FEWEST_ROWS = 36
_DECK = (Zone.COMMANDER, Zone.MAIN)
_BESIDE_THE_DECK = (Zone.COMPANION, Zone.SIDEBOARD, Zone.HYPERSPATIAL, Zone.GR)


@dataclass(frozen=True)
class Row:
    count: str
    text: str
    is_heading: bool = False


Column = list[Row]


def pages(sheet: Sheet, labels: Labels) -> list[list[Column]]:
    """Return each page's one or two columns. The deck gets the left one to itself where it fits."""
    deck = [row for zone in _DECK for row in _section(sheet, zone, labels)]
    rest = [row for zone in _BESIDE_THE_DECK for row in _section(sheet, zone, labels)]
    if sheet.unread_lines:
        rest.append(Row("", labels.unread_lines, is_heading=True))
        rest.extend(Row("?", line) for line in sheet.unread_lines)
    if max(len(deck), len(rest)) <= MOST_ROWS:
        return [[deck, rest]]
    rows = deck + rest
    balanced = len(rows) // 2 + 2
    columns = _flow(rows, min(balanced, MOST_ROWS), labels)
    return [columns[start : start + 2] for start in range(0, len(columns), 2)]


def totals(sheet: Sheet, labels: Labels) -> list[tuple[str, int]]:
    """Return the piles that a judge counts."""
    has_commander = sheet.count(Zone.COMMANDER) > 0
    deck_label = labels.deck_with_commander if has_commander else labels.zones[Zone.MAIN]
    piles = {zone: (labels.zones[zone], sheet.count(zone)) for zone in _BESIDE_THE_DECK}
    # Outside Commander, a companion is one of the sideboard's cards.
    if sheet.count(Zone.COMPANION) and not has_commander:
        del piles[Zone.COMPANION]
        count = sheet.count(Zone.COMPANION, Zone.SIDEBOARD)
        piles[Zone.SIDEBOARD] = (labels.sideboard_with_companion, count)
    return [(deck_label, sheet.count(*_DECK)), *(pile for pile in piles.values() if pile[1])]


def _section(sheet: Sheet, zone: Zone, labels: Labels) -> list[Row]:
    rows = [
        Row(str(card.quantity), card.name if card.known else f"{card.name} (?)")
        for card in sheet.cards
        if card.zone == zone
    ]
    if not rows:
        return []
    return [Row(str(sheet.count(zone)), labels.zones[zone], is_heading=True), *rows]


def _flow(rows: list[Row], height: int, labels: Labels) -> list[Column]:
    """Fill columns in turn. Each starts with a heading, and none ends with one."""
    columns: list[Column] = [[]]
    heading = rows[0]
    for row in rows:
        if row.is_heading:
            heading = row
            if len(columns[-1]) >= height - 1:
                columns.append([])
        elif len(columns[-1]) == height:
            columns.append([replace(heading, count="", text=f"{heading.text} {labels.continued}")])
        columns[-1].append(row)
    return columns

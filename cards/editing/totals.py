"""Keeps the totals that a list states, as in "Creatures (12)", true while its cards change.

A total may count many things. What it counted before an edit is counted again afterwards, and a
total that was already wrong is left as it was typed.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cards.decklists.lines.headings import Heading
from cards.decklists.lines.text_lines import Comment, read_line
from cards.decklists.model import OUTSIDE, Decklist, LineKind, Remark, Zone

_MOST_LABELS = 200
_MAIN = frozenset({Zone.MAIN})
_DECK = _MAIN | {Zone.COMMANDER}
_BESIDE = frozenset({Zone.SIDEBOARD, Zone.COMPANION})


class Row(NamedTuple):
    line: int
    zone: Zone
    quantity: int


class Label(NamedTuple):
    """Holds a heading or a line with a total."""

    line: int
    reading: Heading | Comment


class Layout(NamedTuple):
    rows: Sequence[Row]
    labels: Sequence[Label]
    has_labels_below: bool

    @classmethod
    def of(cls, source: Decklist, rows: Sequence[Row]) -> "Layout":
        labels = []
        kinds = (LineKind.HEADING, LineKind.COMMENT)
        for other in [each for each in source.other_lines if each.kind in kinds][:_MOST_LABELS]:
            reading = read_line(other.text, lambda _name: False)
            is_total = isinstance(reading, Comment) and reading.total is not None
            if isinstance(reading, Heading | Comment) and (
                is_total or isinstance(reading, Heading)
            ):
                labels.append(Label(other.line, reading))
        return cls(rows, labels, Remark.LABELS_BELOW in source.remarks)

    @property
    def totals(self) -> list[Label]:
        return [label for label in self.labels if label.reading.total is not None]


def restated(lines: list[str], before: Layout, after: Layout) -> list[str]:
    """Return the edited `lines`, which `after` describes, with their totals brought up to date."""
    lines = lines.copy()
    if len(before.totals) != len(after.totals):
        return lines
    for old, new in zip(before.totals, after.totals, strict=True):
        zone = next((row.zone for row in before.rows if row.line > old.line), Zone.MAIN)
        meanings = zip(_meanings(before, old, zone), _meanings(after, new, zone), strict=False)
        stated = old.reading.total
        total = next((now for then, now in meanings if then == stated), stated)
        if total != stated:
            number = re.compile(rf"(?<!\d)0*{stated}(?!\d)")
            lines[new.line - 1] = number.sub(str(total), lines[new.line - 1], count=1)
    return lines


def _meanings(layout: Layout, label: Label, zone_below: Zone) -> Iterator[int]:
    """Yield the numbers that a total may stand for, the likeliest first."""
    reading, rows = label.reading, layout.rows
    start = max((each.line for each in layout.labels if each.line < label.line), default=0)
    end = min((each.line for each in layout.labels if each.line > label.line), default=10**9)
    above = [row for row in rows if start < row.line < label.line]
    below = [row for row in rows if label.line < row.line < end and row.zone is zone_below]

    def within(*zones: frozenset[Zone]) -> list[list[Row]]:
        return [[row for row in rows if row.zone in each] for each in zones]

    deck = within(_MAIN, _DECK, _DECK | {Zone.COMPANION}, frozenset(Zone))
    side = within(frozenset({Zone.SIDEBOARD}), _BESIDE)
    if isinstance(reading, Comment):
        all_above = [row for row in rows if row.line < label.line]
        groups = side if reading.is_sideboard_total else [all_above, above, *deck, below, *side]
    elif reading.section is OUTSIDE:
        groups = []
    elif reading.section:
        zones = {Zone.MAIN: deck, Zone.SIDEBOARD: side}
        groups = zones.get(reading.section) or within(frozenset({reading.section}))
    else:
        groups = [above if layout.has_labels_below else below]
    yield from (sum(row.quantity for row in group) for group in groups)
    if isinstance(reading, Heading):
        # Some sites count the different cards under a heading.
        yield from map(len, groups[:1])

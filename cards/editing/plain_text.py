"""Writes a whole list anew as plain text, which can then be edited by line."""

import re
from bisect import bisect_left
from collections import Counter

from cards.decklists.model import Decklist, LineKind, OtherLine, Zone
from cards.decklists.writers import HEADINGS
from cards.legality.zones import Zones

LINE_END = re.compile(r"\r\n|\r|\n")


def split_lines(text: str) -> list[str]:
    return LINE_END.split(text)


def as_plain_text(text: str, source: Decklist, zones: Zones) -> str:
    """Return every card, comment and unread line of the source, under a heading for each zone."""
    original, is_text = split_lines(text), source.file_format == "text"
    # A line is kept as typed if it holds just this card, and no zone to contradict its heading.
    typed = Counter(entry.line for entry in source.entries)
    as_typed = {e for e in source.entries if is_text and e.zone is None and typed[e.line] == 1}
    sections = {
        zone: [
            original[entry.line - 1].strip()
            if entry in as_typed
            else f"{entry.quantity} {entry.name}"
            for entry in sorted(zones.get(zone, []), key=lambda entry: entry.line)
        ]
        for zone in HEADINGS
    }
    places = sorted((entry.line, zone) for zone, entries in zones.items() for entry in entries)
    for other in _others(source, LineKind.UNREADABLE):
        sections[_nearest_zone(places, other.line)].append(other.text)

    comments = [other.text for other in _others(source, LineKind.COMMENT) if is_text]
    blocks = [[line if line.startswith(("//", "#")) else f"// {line}" for line in comments]]
    blocks += [[HEADINGS[zone], *lines] for zone, lines in sections.items() if lines]
    if outside := _others(source, LineKind.OUTSIDE):
        blocks.append(["Maybeboard", *(other.text for other in outside)])
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"


def _nearest_zone(places: list[tuple[int, Zone]], line: int) -> Zone:
    """Return the zone of the card closest to a line. Of two as close, the upper one wins."""
    below = bisect_left(places, (line,))
    around = places[max(below - 1, 0) : below + 1]
    return min(around, key=lambda place: abs(place[0] - line))[1] if around else Zone.MAIN


def _others(source: Decklist, kind: LineKind) -> list[OtherLine]:
    return [other for other in source.other_lines if other.kind is kind]

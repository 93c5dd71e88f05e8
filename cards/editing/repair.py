"""Changes that a player asked for, applied to the text of a list. Nothing here runs unasked."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Collection

from msgspec import DecodeError, Struct, json
from msgspec.structs import replace

from cards.decklists.model import Decklist, Entry, LineKind, OtherLine, UnreadableListError, Zone
from cards.decklists.writers import HEADINGS
from cards.legality.pool.names import fold
from cards.legality.rulebook import FormatDay
from cards.legality.validation import read
from cards.legality.zones import Zones, assign_zones

_LINE_END = re.compile(r"(\r\n|\r|\n)")


class Repair(Struct, frozen=True, array_like=True):
    """Either moves the cards on `lines` to `zone`, or writes the name `new` for `old`."""

    lines: tuple[int, ...] = ()
    zone: Zone | None = None
    old: str = ""
    new: str = ""

    def encode(self) -> str:
        return json.encode(self).decode()

    @classmethod
    def decode(cls, encoded: str) -> "Repair | None":
        try:
            return json.decode(encoded, type=cls)
        except (DecodeError, RecursionError):
            return None

    def apply(self, text: str, source: Decklist, rules: FormatDay) -> str:
        if self.zone:
            return _rezone(text, source, rules, set(self.lines), self.zone)
        # Only a real card is ever written in.
        card = rules.pool.get(self.new)
        return _rename(text, source, rules, self.old, rules.pool.sure_name(card)) if card else text


def split_lines(text: str) -> list[str]:
    return _LINE_END.split(text)[::2]


def _rename(text: str, source: Decklist, rules: FormatDay, old: str, new: str) -> str:
    """Replace a name, and leave the rest of the text as it is if the file's syntax allows."""
    key = fold if rules.pool.sharing[old] else rules.pool.key
    wanted = [replace(e, name=new) if key(e.name) == key(old) else e for e in source.entries]
    parts = _LINE_END.split(text)
    for before, after in zip(source.entries, wanted, strict=True):
        if before is not after:
            at = 2 * (before.line - 1)
            parts[at] = parts[at].replace(before.name, new, 1)
    edited = "".join(parts)
    if _read_back(edited, rules).entries == wanted:
        return edited
    # The file's syntax would need the name quoted or escaped.
    return _rewritten(text, source, rules, assign_zones(wanted, rules, banner=source.banner)[0])


def _rezone(
    text: str, source: Decklist, rules: FormatDay, lines: Collection[int], zone: Zone
) -> str:
    """Return the list with a heading over every zone, and the cards on these lines in `zone`."""
    zones: Zones = {}
    for current, entries in assign_zones(source.entries, rules, banner=source.banner)[0].items():
        for entry in entries:
            zones.setdefault(zone if entry.line in lines else current, []).append(entry)
    return _rewritten(text, source, rules, zones)


def _rewritten(text: str, source: Decklist, rules: FormatDay, zones: Zones) -> str:
    """Write the zones as plain text, or keep `text` if a card or a fault would come or go."""
    zones = {zone: [entry for entry in held if entry.quantity] for zone, held in zones.items()}
    rewritten = _as_text(text, source, zones)
    result = _read_back(rewritten, rules)
    wanted = [entry for entries in zones.values() for entry in entries]
    same_faults = len(_others(result, LineKind.UNREADABLE)) == len(
        _others(source, LineKind.UNREADABLE)
    )
    return rewritten if same_faults and _tally(result.entries) == _tally(wanted) else text


def _as_text(text: str, source: Decklist, zones: Zones) -> str:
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


def _read_back(text: str, rules: FormatDay) -> Decklist:
    try:
        return read(text, rules)
    except UnreadableListError:
        return Decklist([], [])


def _others(source: Decklist, kind: LineKind) -> list[OtherLine]:
    return [other for other in source.other_lines if other.kind is kind]


def _tally(entries: list[Entry]) -> Counter[tuple[int, str]]:
    return Counter((entry.quantity, entry.name) for entry in entries)

"""A small pool of names, and short ways to say how a list was read."""

import re
from collections import Counter

import pytest

from cards.decklists.model import LineKind, UnreadableListError
from cards.decklists.reading import read_list
from cards.legality.pool.names import fold

NAMES = """Shock; Opt; Duress; Negate; Mountain; Island; Plains; Sol Ring; Lightning Bolt;
Fire // Ice; Dusk // Dawn; Lim-Dûl's Vault; Isamaru, Hound of Konda; Tymna the Weaver;
Thrasios, Triton Hero; Yorion, Sky Nomad; Minsc & Boo, Timeless Heroes; Living End; Visions;
1996 World Champion; +2 Mace; Pip-Boy 3000; Overseer of Vault 76; Borrowing 100,000 Arrows;
Kongming, "Sleeping Dragon"; "Ach! Hans, Run!"; Hazmat Suit (Used); B.F.M. (Big Furry Monster);
Summon: Choco/Mog; SP//dr, Piloted by Peni; Commander's Sphere; About Face; Name Dropping;
Land Tax; Conspiracy; Acquire; _____; Circle of Protection: Red; 稲妻; Commander; Terre;
Optical; X"""
CARD_NAMES = re.split(r";\s", NAMES)
_FOLDED = set(map(fold, CARD_NAMES))


def is_card(name):
    return fold(name) in _FOLDED


def read(text, is_card=is_card):
    decklist = read_list(text, is_card, lambda name: name == "Lightnig Bolt")
    assert_every_line_accounted_for(text, decklist)
    return decklist


def assert_every_line_accounted_for(text, decklist):
    lines = re.split("\r\n|\r|\n", text.lstrip("\ufeff"))
    filled = {number for number, line in enumerate(lines, 1) if line.strip()}
    with_cards = {entry.line for entry in decklist.entries}
    assert with_cards | {other.line for other in decklist.other_lines} == filled


def cards(text, is_card=is_card):
    """The entries as "4 Shock" or "2 Duress (sideboard)", of a list with no unreadable line."""
    decklist = read(text, is_card)
    assert not [other for other in decklist.other_lines if other.fault]
    return [
        f"{entry.quantity} {entry.name}" + (f" ({entry.zone})" if entry.zone else "")
        for entry in decklist.entries
    ]


def zones(decklist):
    """Copies by zone and card, in whatever order and spelling."""
    found = Counter()
    for entry in decklist.entries:
        found[entry.zone or "main", fold(entry.name)] += entry.quantity
    return found


def blocks(text):
    return [entry.block for entry in read(text).entries]


def faults(text):
    return {other.line: other.fault for other in read(text).other_lines if other.fault}


def outside(text):
    return [other.line for other in read(text).other_lines if other.kind is LineKind.OUTSIDE]


def refusal(function, argument):
    with pytest.raises(UnreadableListError) as raised:
        function(argument)
    return raised.value.cause

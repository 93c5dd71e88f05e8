"""Follows a rule from one edition to another, whatever its number has become.

Wizards renumbers and re-letters rules with most editions. The site cites one edition, and holds a
fingerprint of each of its rules: two short checksums, from which no text can be recovered.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date
from functools import cache
from hashlib import blake2b
from operator import attrgetter
from pathlib import Path

from rules.comprehensive.references import without_references
from rules.comprehensive.rulebook import ComprehensiveRules, Rule

CITED_EDITION = date(2026, 8, 7)
CITED_FINGERPRINTS = Path(__file__).with_name("cited_edition.txt")
_OPENING_WORDS = 10
_WORD = re.compile(r"\w+")


@dataclass(frozen=True, slots=True)
class Fingerprint:
    """Checksums of the titles above a rule together with its text, and with its first words."""

    whole: str
    opening: str


Fingerprints = Mapping[str, Fingerprint]


def fingerprints(rulebook: ComprehensiveRules) -> Fingerprints:
    return {number: _fingerprint(rule, rulebook) for number, rule in rulebook.rules.items()}


def _fingerprint(rule: Rule, rulebook: ComprehensiveRules) -> Fingerprint:
    titles = [outer.text for outer in rulebook.enclosing(rule) if outer.is_title]
    # A rule is still itself when the rules that it refers to are renumbered.
    words = _WORD.findall(without_references(rule.text))
    return Fingerprint(_checksum(titles + words), _checksum(titles + words[:_OPENING_WORDS]))


def _checksum(words: list[str]) -> str:
    return blake2b(" ".join(words).casefold().encode(), digest_size=5).hexdigest()


def trace(old: Fingerprints, new: Fingerprints) -> dict[str, str]:
    """Returns the new number of each old rule that can be told for certain.

    That is the rule with the same text under the same titles. A reworded rule is recognised by
    its first words, provided that no other rule under those titles begins so, in either edition.
    """
    traced: dict[str, str] = {}
    for part in (attrgetter("opening"), attrgetter("whole")):
        candidates = _unique(new, part)
        for checksum, number in _unique(old, part).items():
            if checksum in candidates:
                traced[number] = candidates[checksum]
    # Rules that differ only in what they refer to are told apart by having kept their numbers.
    return {number: number for number in old if old[number] == new.get(number)} | traced


def _unique(prints: Fingerprints, part: Callable[[Fingerprint], str]) -> dict[str, str]:
    numbers = defaultdict(list)
    for number, fingerprint in prints.items():
        numbers[part(fingerprint)].append(number)
    return {checksum: found[0] for checksum, found in numbers.items() if len(found) == 1}


@cache
def cited_fingerprints() -> Fingerprints:
    rows = map(str.split, CITED_FINGERPRINTS.read_text("ascii").splitlines())
    return {number: Fingerprint(whole, opening) for number, whole, opening in rows}


def to_text(prints: Fingerprints) -> str:
    """Returns the contents of `cited_edition.txt`."""
    return "".join(f"{number} {p.whole} {p.opening}\n" for number, p in prints.items())

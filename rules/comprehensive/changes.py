"""What changed between two editions."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from difflib import SequenceMatcher
from enum import StrEnum

from rapidfuzz import fuzz

from rules.comprehensive.rulebook import ComprehensiveRules, Rule
from rules.comprehensive.tracing import fingerprints, trace

# Two texts are shown as one reworded rule if they are this alike, in percent.
_SIMILAR = 70


class Kind(StrEnum):
    ADDED = "added"
    REMOVED = "removed"
    REWORDED = "reworded"
    RENUMBERED = "renumbered"


@dataclass(frozen=True, slots=True)
class Passage:
    """A run of words that was added or removed, or with no kind, kept."""

    kind: Kind | None
    text: str


@dataclass(frozen=True, slots=True)
class Change:
    kind: Kind
    # This is a rule's number or a glossary term. It is empty in the edition that lacks it.
    old_name: str
    new_name: str
    heading: str
    passages: tuple[Passage, ...]


@dataclass(frozen=True, slots=True)
class Comparison:
    old_date: date
    new_date: date
    rules: tuple[Change, ...]
    definitions: tuple[Change, ...]


def compare(old: ComprehensiveRules, new: ComprehensiveRules) -> Comparison:
    return Comparison(
        old.effective,
        new.effective,
        tuple(_rule_changes(old, new)),
        tuple(_definition_changes(old, new)),
    )


def _rule_changes(old: ComprehensiveRules, new: ComprehensiveRules) -> Iterator[Change]:
    sources = _sources(old, new)
    for number, rule in new.rules.items():
        source = sources.get(number, "")
        before = _full_text(old.rules[source]) if source else ""
        if (source, before) != (number, _full_text(rule)):
            yield _change(source, number, before, _full_text(rule), new.heading(rule).text)
    kept = set(sources.values())
    for number, rule in old.rules.items():
        if number not in kept:
            yield _change(number, "", _full_text(rule), "", old.heading(rule).text)


def _sources(old: ComprehensiveRules, new: ComprehensiveRules) -> dict[str, str]:
    """Finds, for each new number, the old rule that it continues.

    Both texts are shown, so unlike a citation this may also pair rules that are merely alike.
    """
    sources = {
        after: before for before, after in trace(fingerprints(old), fingerprints(new)).items()
    }
    kept = set(sources.values())
    lost = [rule for number, rule in old.rules.items() if number not in kept]
    gained = [rule for number, rule in new.rules.items() if number not in sources]
    alike = [
        (likeness, before.number == after.number, before.number, after.number)
        for before in lost
        for after in gained
        if (likeness := fuzz.ratio(before.text, after.text, score_cutoff=_SIMILAR))
    ]
    for _, _, old_number, new_number in sorted(alike, reverse=True):
        if old_number not in kept and new_number not in sources:
            sources[new_number] = old_number
            kept.add(old_number)
    return sources


def _full_text(rule: Rule) -> str:
    return " Example: ".join((rule.text, *rule.examples))


def _definition_changes(old: ComprehensiveRules, new: ComprehensiveRules) -> Iterator[Change]:
    before = {definition.term: definition.text for definition in old.definitions}
    after = {definition.term: definition.text for definition in new.definitions}
    for term in sorted(before | after):
        if before.get(term) != after.get(term):
            old_name, new_name = (term if term in texts else "" for texts in (before, after))
            yield _change(old_name, new_name, before.get(term, ""), after.get(term, ""), "")


def _change(old_name: str, new_name: str, before: str, after: str, heading: str) -> Change:
    if not old_name:
        kind = Kind.ADDED
    elif not new_name:
        kind = Kind.REMOVED
    else:
        kind = Kind.RENUMBERED if before == after else Kind.REWORDED
    passages = tuple(_passages(before.split(), after.split()))
    return Change(kind, old_name, new_name, heading, passages)


def _passages(before: list[str], after: list[str]) -> Iterator[Passage]:
    steps = SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
    for step, old_start, old_end, new_start, new_end in steps:
        if step in ("delete", "replace"):
            yield Passage(Kind.REMOVED, " ".join(before[old_start:old_end]))
        if step != "delete":
            kind = None if step == "equal" else Kind.ADDED
            yield Passage(kind, " ".join(after[new_start:new_end]))

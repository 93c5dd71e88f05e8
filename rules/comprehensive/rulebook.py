"""One edition of the Comprehensive Rules."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from rules.citations import enclosing_numbers

_LONGEST_TITLE = 60


@dataclass(frozen=True, slots=True)
class Rule:
    """A chapter (7), section (702), rule (702.19) or subrule (702.19b)."""

    number: str
    # Paragraphs are separated by a line break.
    text: str
    examples: tuple[str, ...] = ()

    @property
    def is_subrule(self) -> bool:
        return self.number[-1].isalpha()

    @property
    def is_title(self) -> bool:
        """Chapters and sections are titles, and so are rules such as "702.19. Trample"."""
        if "." not in self.number:
            return True
        is_sentence = self.text.rstrip('”")').endswith((".", ":"))
        return not self.is_subrule and not is_sentence and len(self.text) <= _LONGEST_TITLE


@dataclass(frozen=True, slots=True)
class Definition:
    """An entry of the rules' own glossary."""

    term: str
    text: str


class ComprehensiveRules:
    def __init__(
        self, effective: date, rules: Iterable[Rule], definitions: Iterable[Definition] = ()
    ) -> None:
        self.effective = effective
        self.rules = {rule.number: rule for rule in rules}
        self.definitions = tuple(definitions)
        self._children: dict[str | None, list[Rule]] = defaultdict(list)
        for rule in self.rules.values():
            parent = next(iter(self.enclosing(rule)), None)
            self._children[parent.number if parent else None].append(rule)

    @property
    def chapters(self) -> list[Rule]:
        return self._children[None]

    def children(self, rule: Rule) -> list[Rule]:
        return self._children.get(rule.number, [])

    def enclosing(self, rule: Rule) -> list[Rule]:
        """Returns what holds the rule, nearest first."""
        return [self.rules[n] for n in enclosing_numbers(rule.number) if n in self.rules]

    def heading(self, rule: Rule) -> Rule:
        """Returns the rule itself if it is a title, or else the nearest title above it."""
        return next(outer for outer in (rule, *self.enclosing(rule)) if outer.is_title)

    def neighbours(self, rule: Rule) -> tuple[Rule | None, Rule | None]:
        """Returns the rules before and after this one, under the same parent."""
        outer = self.enclosing(rule)
        siblings = [None, *(self.children(outer[0]) if outer else self.chapters), None]
        position = siblings.index(rule)
        return siblings[position - 1], siblings[position + 1]

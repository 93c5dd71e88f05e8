"""Stores editions of the Comprehensive Rules, and keeps the one in use parsed in memory."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from hashlib import sha256

from django.utils import timezone

from rules.books.storing import Outcome, store
from rules.comprehensive.changes import Comparison, compare
from rules.comprehensive.parsing import decode, parse
from rules.comprehensive.rulebook import ComprehensiveRules, Rule
from rules.comprehensive.tracing import cited_fingerprints, fingerprints, trace
from rules.models import Edition

# Every search asks for these, and building a query costs about as much as running it.
_STORED = Edition.objects.values_list("effective", "digest")


class ImportedRules:
    """An edition, with what is derived from it on first use."""

    def __init__(self, rulebook: ComprehensiveRules) -> None:
        self.rulebook = rulebook

    def cited(self, number: str) -> Rule | None:
        """Returns the rule that the site means by `number`, if this edition surely holds it."""
        return self.rulebook.rules.get(self._numbers.get(number, ""))

    def cited_as(self, rule: Rule) -> str | None:
        """Returns the number under which the site cites a rule of this edition."""
        return self._cited_numbers.get(rule.number)

    @cached_property
    def _numbers(self) -> dict[str, str]:
        return trace(cited_fingerprints(), fingerprints(self.rulebook))

    @cached_property
    def _cited_numbers(self) -> dict[str, str]:
        return {here: cited for cited, here in self._numbers.items()}


@dataclass(frozen=True)
class ImportResult:
    rulebook: ComprehensiveRules
    outcome: Outcome


def import_edition(data: bytes, *, force: bool = False) -> ImportResult:
    """Stores the edition, or raises `RulesError` or `OlderEditionError` and changes nothing."""
    text = decode(data)
    rulebook = parse(text)
    content = (rulebook.effective, list(rulebook.rules.values()), rulebook.definitions)
    digest = sha256(repr(content).encode()).hexdigest()
    edition = Edition(effective=rulebook.effective, digest=digest, text=text)
    # The edition before the one in use is kept for the page of changes.
    return ImportResult(rulebook, store(edition, Edition.objects.all(), keep=2, force=force))


def has_previous_edition() -> bool:
    return len(edition_digests()) > 1


def current_rules() -> ImportedRules | None:
    digests = edition_digests()
    return _imported(digests[0]) if digests else None


def latest_changes() -> Comparison | None:
    """Compares the last two editions that were in use, from the earlier one to the later."""
    digests = edition_digests()
    return _comparison(*digests) if len(digests) > 1 else None


def edition_digests() -> list[str]:
    """Identifies the edition in use, and then the one that was in use before it."""
    today = timezone.localdate()
    return [digest for effective, digest in _STORED.all() if effective <= today][:2]


def _rulebook(digest: str) -> ComprehensiveRules:
    return parse(Edition.objects.filter(digest=digest).latest("pk").text)


@lru_cache(maxsize=1)
def _imported(digest: str) -> ImportedRules:
    return ImportedRules(_rulebook(digest))


@lru_cache(maxsize=1)
def _comparison(current: str, previous: str) -> Comparison:
    rulebooks = [_rulebook(previous), _imported(current).rulebook]
    return compare(*sorted(rulebooks, key=lambda rulebook: rulebook.effective))

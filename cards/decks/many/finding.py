"""Searches and filters one person's decks."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from django import forms
from django.db.models import QuerySet
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from cards.analysis.losses import coming_losses
from cards.checking import Checker, CheckError, examine
from cards.legality.pool.names import fold
from cards.legality.report import Verdict
from cards.legality.rulebook import FormatDay
from cards.models import Deck
from cards.models.decks import MAX_NAME_LENGTH
from cards.wording import format_name, verdict_name

_LOSES_CARDS = "loses_cards"
_DECKS_A_QUERY = 200
# A summary takes one or two kilobytes.
_MOST_SUMMARIES = 3_000


@dataclass(frozen=True, slots=True)
class _Summary:
    verdict: Verdict
    loses_cards: bool = False
    # These are the cards' folded names, one on each line.
    cards: str = ""


# A key holds all that its summary depends on, so no summary is ever stale.
_summaries: dict[tuple[object, ...], _Summary] = {}


class DeckFilter(forms.Form):
    q = forms.CharField(
        max_length=MAX_NAME_LENGTH,
        required=False,
        widget=forms.SearchInput(
            {"placeholder": _("Deck or card"), "aria-label": _("Deck or card")}
        ),
    )
    format = forms.ChoiceField(required=False, widget=forms.Select({"aria-label": _("Format")}))
    verdict = forms.ChoiceField(
        required=False,
        widget=forms.Select({"aria-label": _("Verdict")}),
        choices=lambda: [
            ("", _("Any verdict")),
            *((verdict.value, verdict_name(verdict)) for verdict in Verdict),
            (_LOSES_CARDS, _("Will lose cards")),
        ],
    )

    def __init__(self, data: QueryDict, decks: QuerySet[Deck]) -> None:
        typed = data.get("q", "").replace("\0", "")[:MAX_NAME_LENGTH]
        super().__init__(data.dict() | {"q": typed})
        self._decks = decks
        self._formats = list(decks.order_by("format").values_list("format", flat=True).distinct())
        choices = [("", _("Any format")), *((key, format_name(key)) for key in self._formats)]
        self.fields["format"].choices = choices  # type: ignore[attr-defined]

    def matches(self) -> list[int]:
        """Return the IDs of the decks that fit, the latest first."""
        if not self.is_valid():
            return []
        typed, verdict = self.cleaned_data["q"], self.cleaned_data["verdict"]
        key = self.cleaned_data["format"]
        decks = self._decks.filter(format=key) if key else self._decks
        if not (typed or verdict):
            return list(decks.values_list("pk", flat=True))
        checker = Checker()
        # A card's whole name finds it in any language.
        named = [card for pool in checker.rulebook.pools.values() for card in pool.match(typed)]
        parts = [part for part in (fold(typed), *(fold(card.name) for card in named)) if part]
        return [
            pk
            for pk, name, summary in _summarised(decks, checker)
            if verdict in ("", summary.verdict) or (verdict == _LOSES_CARDS and summary.loses_cards)
            if any(part in summary.cards for part in parts) or _is_in(typed, name)
        ]


def _is_in(typed: str, name: str) -> bool:
    return typed.casefold() in name.casefold() or fold(typed) in fold(name)


def _summarised(decks: QuerySet[Deck], checker: Checker) -> Iterator[tuple[int, str, _Summary]]:
    """Only the decks whose text or rules have changed since the last search are checked again."""
    rules_of, data = cache(checker.rules), (checker.data_version, checker.today)
    rows = list(decks.values_list("pk", "name", "format", "updated"))
    for start in range(0, len(rows), _DECKS_A_QUERY):
        batch = rows[start : start + _DECKS_A_QUERY]
        keys = {pk: (pk, at, rules_of(key).format.house, data) for pk, _name, key, at in batch}
        found = {pk: summary for pk, key in keys.items() if (summary := _summaries.get(key))}
        if len(_summaries) > _MOST_SUMMARIES:
            _summaries.clear()
        for deck in decks.filter(pk__in=keys.keys() - found.keys()):
            summary = _summarise(deck.decklist, rules_of(deck.format))
            found[deck.pk] = _summaries[keys[deck.pk]] = summary
        yield from ((pk, name, found[pk]) for pk, name, *_rest in batch if pk in found)


def _summarise(text: str, rules: FormatDay) -> _Summary:
    try:
        report = examine(text, rules).report
    except CheckError:
        return _Summary(Verdict.UNVERIFIED)
    names = "\n".join(fold(card.name) for card in report.cards)
    return _Summary(report.verdict, bool(coming_losses(report, rules)), names)

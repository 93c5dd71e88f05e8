"""Compares two lists, each a stored deck of the reader's or a text."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from cards.analysis.differences import Difference, compare
from cards.checking import Checked, Checker, CheckError, examine
from cards.decks.fields import DEFAULT_FORMAT, FormatField
from cards.legality.pool.card import Game
from cards.models import Deck
from cards.models.decks import MAX_NAME_LENGTH

_SIDES = {"first": _("First list"), "second": _("Second list")}


@dataclass(frozen=True)
class Comparison:
    first_name: str
    second_name: str
    differences: list[Difference]
    # This many copies are in the same zone of both lists.
    shared: int
    game: Game
    known: set[str]
    has_unread_lines: bool


def _deck() -> "forms.ModelChoiceField[Deck]":
    return forms.ModelChoiceField(
        Deck.objects.none(),
        label=_("One of your decks"),
        empty_label=_("The text below"),
        required=False,
    )


def _text() -> forms.CharField:
    widget = forms.Textarea({"rows": 6, "spellcheck": "false", "wrap": "off"})
    return forms.CharField(label=_("Decklist"), required=False, strip=False, widget=widget)


class CompareForm(forms.Form):
    first, first_text = _deck(), _text()
    second, second_text = _deck(), _text()
    # A page that offers its list for comparison sends the list's name with it.
    second_name = forms.CharField(required=False, widget=forms.HiddenInput)
    format = FormatField(label=_("Format of a pasted list"), required=False)

    def __init__(self, data: dict[str, str], owner_id: int | None) -> None:
        super().__init__({"format": DEFAULT_FORMAT} | data)
        self._decks = Deck.objects.filter(owner=owner_id or 0).defer("decklist")
        for side in _SIDES:
            self.fields[side].queryset = self._decks  # type: ignore[attr-defined]

    @property
    def sides(self) -> list[tuple[Any, forms.BoundField | None, forms.BoundField]]:
        has_decks = self._decks.exists()
        return [
            (legend, self[side] if has_decks else None, self[f"{side}_text"])
            for side, legend in _SIDES.items()
        ]

    def comparison(self) -> Comparison | None:
        """Return None until both lists are given and can be read."""
        if not self.is_valid():
            return None
        given, checker = self.cleaned_data, Checker()
        first, second = (self._checked(side, checker) for side in _SIDES)
        if not (first and second):
            return None
        differences = compare(first.report.cards, second.report.cards)
        removed = sum(-each.change for each in differences if each.change < 0)
        return Comparison(
            str(given["first"] or _SIDES["first"]),
            str(given["second"] or given["second_name"][:MAX_NAME_LENGTH] or _SIDES["second"]),
            differences,
            sum(card.quantity for card in first.report.cards) - removed,
            first.rules.format.game,
            {each.name for each in differences if first.rules.pool.get(each.name)},
            any(p.code == "unreadable_line" for c in (first, second) for p in c.report.problems),
        )

    def _checked(self, side: str, checker: Checker) -> Checked | None:
        given = self.cleaned_data
        deck, text = given[side], given[f"{side}_text"]
        try:
            if deck:
                return examine(deck.decklist, checker.rules(deck.format))
            if text.strip():
                return examine(text, checker.rules(given["format"] or DEFAULT_FORMAT))
        except CheckError as error:
            self.add_error(side if deck else f"{side}_text", error.message)
        return None

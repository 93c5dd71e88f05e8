"""The desk's forms. Without scripts, the server makes log entries of what they send."""

import secrets
from collections.abc import Iterator, Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from cards.decklists.model import MAX_LINE_LENGTH, Zone
from tournaments.forms.day import round_field
from tournaments.judging.checks import Check
from tournaments.judging.entries import (
    LONGEST_NOTE,
    MOST_COPIES,
    Action,
    Correct,
    Count,
    Extra,
    Rule,
)
from tournaments.judging.history import History
from tournaments.judging.infractions import INFRACTIONS
from tournaments.judging.policy import Outcome, Penalty
from tournaments.labels import OUTCOMES, PENALTIES, infraction_name


def _copies_field() -> forms.IntegerField:
    return forms.IntegerField(required=False, min_value=0, max_value=MOST_COPIES)


def _note_field(**options: Any) -> forms.CharField:
    box = forms.Textarea({"rows": 2})
    label = _("Notes (optional)")
    return forms.CharField(
        label=label, required=False, max_length=LONGEST_NOTE, widget=box, **options
    )


class EntryFields(forms.Form):
    """The hidden fields of each form: a random ID, and how much of the log its page showed."""

    entry = forms.CharField(required=False, max_length=100, widget=forms.HiddenInput)
    seen = forms.IntegerField(
        required=False, min_value=0, max_value=2**62, widget=forms.HiddenInput
    )

    @classmethod
    def showing(cls, history: History) -> "EntryFields":
        return cls(initial={"entry": secrets.token_hex(16), "seen": history.seen}, auto_id=False)


class TallyForm(forms.Form):
    """It is read against the check as its page showed it, so only what was changed is an action."""

    def __init__(self, data: Mapping[str, Any], shown: Check) -> None:
        super().__init__(data)
        self._shown = shown
        for row in range(len(shown.listed)):
            self.fields[f"count-{row}"] = _copies_field()
        for row in range(len(shown.extras)):
            self.fields[f"extra-{row}"] = _copies_field()
        for zone in Zone:
            self.fields[f"new-{zone}"] = forms.CharField(required=False, max_length=MAX_LINE_LENGTH)
            self.fields[f"copies-{zone}"] = _copies_field()

    def actions(self) -> Iterator[Action]:
        """Call this after `is_valid`. A faulty field does not hold back the others."""
        sent = {name: value or 0 for name, value in self.cleaned_data.items() if name in self.data}
        counts = {(each.zone, each.name): each.quantity for each in self._shown.counts}
        for row, card in enumerate(self._shown.listed):
            before = counts.get((card.zone, card.name), 0)
            if (copies := sent.get(f"count-{row}", before)) != before:
                yield Count(Zone(card.zone), card.name, copies)
        extras = {}
        for row, card in enumerate(self._shown.extras):
            extras[card.zone, card.name.casefold()] = copies = sent.get(
                f"extra-{row}", card.quantity
            )
            if copies != card.quantity:
                yield Extra(Zone(card.zone), card.name, copies)
        for zone in Zone:
            if (
                name := self.cleaned_data.get(f"new-{zone}")
            ) and f"copies-{zone}" not in self.errors:
                name = self._shown.card_name(name)
                before = extras.get((zone, name.casefold()), 0)
                copies = before + (sent.get(f"copies-{zone}") or 1)
                yield Extra(zone, name, min(copies, MOST_COPIES))


class CountForm(forms.Form):
    """It settles a card that two judges counted differently."""

    kind = forms.ChoiceField(choices=[("count", ""), ("extra", "")])
    zone = forms.TypedChoiceField(choices=[(each, "") for each in Zone], coerce=Zone)
    name = forms.CharField(max_length=MAX_LINE_LENGTH, strip=False)
    copies = forms.IntegerField(min_value=0, max_value=MOST_COPIES)

    @property
    def action(self) -> Action:
        sent = self.cleaned_data
        kind = Count if sent["kind"] == "count" else Extra
        return kind(sent["zone"], sent["name"], sent["copies"])


class OutcomeForm(forms.Form):
    outcome = forms.ChoiceField(label=_("Finding"), choices=[("", "—"), *OUTCOMES.items()])
    penalty = forms.ChoiceField(label=_("Penalty"), choices=list(PENALTIES.items()))
    note = _note_field(help_text=_("Such as the remedy."))

    def clean(self) -> None:
        values = self.cleaned_data
        penalised = values.get("penalty", Penalty.NONE) != Penalty.NONE
        if penalised and values.get("outcome") == Outcome.NO_PROBLEM:
            self.add_error("outcome", _("A penalty needs a finding other than “No problem”."))

    @property
    def action(self) -> Rule:
        sent = self.cleaned_data
        return Rule(Outcome(sent["outcome"]), Penalty(sent["penalty"]), sent["note"])


class PenaltyForm(forms.Form):
    penalty = forms.ChoiceField(label=_("Penalty"), choices=list(PENALTIES.items()))
    round = round_field(required=False)
    note = _note_field()


class CorrectionForm(PenaltyForm):
    infraction = forms.ChoiceField(
        label=_("Infraction"),
        choices=lambda: [(each, f"{each} {infraction_name(each)}") for each in INFRACTIONS],
    )
    is_void = forms.BooleanField(label=_("Void: it was given by mistake"), required=False)
    field_order = ["infraction"]

    @property
    def action(self) -> Correct:
        sent = self.cleaned_data
        return Correct(sent["infraction"], Penalty(sent["penalty"]), sent["note"], sent["is_void"])

"""The forms of a deck check: the tally and the outcome."""

from collections.abc import Mapping
from datetime import timedelta
from typing import Any

import msgspec
from django import forms
from django.utils.translation import gettext_lazy as _

from cards.decklists.model import MAX_LINES, MAX_QUANTITY, Zone
from foundation.saving.versions import version_field
from tournaments.desk.deck_checks import Seen
from tournaments.judging.policy import Outcome, Penalty
from tournaments.labels import OUTCOMES, PENALTIES
from tournaments.models import DeckCheck

LONGEST_NOTE = 5_000


class TallyForm(forms.Form):
    """A phone sends only the fields that it changed, so every one may be absent."""

    finished_ago = forms.IntegerField(required=False, min_value=0, max_value=10**8)

    # JSON: each field's name, with the values that the page has shown for it.
    seen = forms.CharField(required=False)

    def __init__(self, data: Mapping[str, Any], check: DeckCheck) -> None:
        super().__init__(data)
        for row in range(len(check.cards)):
            self.fields[f"count-{row}"] = forms.IntegerField(
                required=False, min_value=0, max_value=MAX_QUANTITY * MAX_LINES
            )
        for zone in Zone:
            self.fields[f"extras-{zone}"] = forms.CharField(required=False, max_length=LONGEST_NOTE)

    @staticmethod
    def fields_of(check: DeckCheck) -> dict[str, int | str]:
        """The stored tally, under the names of this form's fields."""
        counts = {f"count-{row}": count for row, count in enumerate(check.counts)}
        return counts | {f"extras-{zone}": check.extras.get(zone, "") for zone in Zone}

    def clean_seen(self) -> Seen:
        try:
            text = self.cleaned_data["seen"] or "{}"
            shown = msgspec.json.decode(text, type=dict[str, list[int | str]])
            fields = [(*name.partition("-")[::2], values) for name, values in shown.items()]
            return Seen(
                {
                    int(row): [int(n or 0) for n in each]
                    for kind, row, each in fields
                    if kind == "count"
                },
                {
                    zone: [str(t).strip() for t in each]
                    for kind, zone, each in fields
                    if kind == "extras"
                },
            )
        except (RecursionError, ValueError) as error:
            raise forms.ValidationError(
                self.fields["finished_ago"].error_messages["invalid"]
            ) from error

    @property
    def counts(self) -> dict[int, int]:
        return {int(row): count or 0 for row, count in self._sent("count-").items()}

    @property
    def extras(self) -> dict[str, str]:
        return {zone: text.replace("\r\n", "\n") for zone, text in self._sent("extras-").items()}

    @property
    def finished(self) -> timedelta | None:
        """How long ago the judge finished, if they did."""
        seconds = self.cleaned_data.get("finished_ago")
        return None if seconds is None else timedelta(seconds=seconds)

    def _sent(self, prefix: str) -> dict[str, Any]:
        return {
            name.removeprefix(prefix): value
            for name, value in self.cleaned_data.items()
            if name.startswith(prefix) and name in self.data
        }


class OutcomeForm(forms.Form):
    outcome = forms.ChoiceField(label=_("Finding"), choices=[("", "—"), *OUTCOMES.items()])
    penalty = forms.ChoiceField(label=_("Penalty"), choices=list(PENALTIES.items()))
    note = forms.CharField(
        label=_("Notes (optional)"),
        help_text=_("Such as the remedy."),
        required=False,
        max_length=LONGEST_NOTE,
        widget=forms.Textarea({"rows": 3}),
    )
    base_revision = version_field()

    def clean(self) -> None:
        values = self.cleaned_data
        penalised = values.get("penalty", Penalty.NONE) != Penalty.NONE
        if penalised and values.get("outcome") == Outcome.NO_PROBLEM:
            self.add_error("outcome", _("A penalty needs a finding other than “No problem”."))

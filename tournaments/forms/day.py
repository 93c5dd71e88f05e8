"""The forms of an event's day: pastes, penalties and results."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from cards.decks.fields import DecklistField, DecklistInput
from foundation.saving.versions import version_field
from tournaments.desk import pastes
from tournaments.forms.desk import LONGEST_NOTE
from tournaments.judging.infractions import INFRACTIONS
from tournaments.judging.pasting.model import LAST_ROUND, MAX_PLAYERS, Kind, Reading
from tournaments.labels import PENALTIES, infraction_name

_LABELS = {
    Kind.ENROLMENT: _("Enrolled players"),
    Kind.PAIRINGS: _("Pairings"),
    Kind.STANDINGS: _("Standings"),
}


def _round_field(*, required: bool) -> forms.IntegerField:
    return forms.IntegerField(
        label=_("Round"), min_value=1, max_value=LAST_ROUND, required=required
    )


class PasteForm(forms.Form):
    round = _round_field(required=True)
    names = DecklistField(
        help_text=_("Paste it from EventLink, Melee or TopDeck, with its frame and header."),
        widget=DecklistInput({"rows": 8, "wrap": "off", "spellcheck": "false"}),
        error_messages={"required": _("Paste something, or choose a file.")},
    )
    reading: Reading

    def __init__(self, kind: Kind, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.kind = kind
        self.fields["names"].label = _LABELS[kind]
        if kind is not Kind.PAIRINGS:
            del self.fields["round"]

    def clean_names(self) -> str:
        text = str(self.cleaned_data["names"])
        self.reading = pastes.read(text, self.kind, self.cleaned_data.get("round"))
        return text


class PenaltyForm(forms.Form):
    penalty = forms.ChoiceField(label=_("Penalty"), choices=list(PENALTIES.items()))
    round = _round_field(required=False)
    note = forms.CharField(
        label=_("Notes (optional)"),
        required=False,
        max_length=LONGEST_NOTE,
        widget=forms.Textarea({"rows": 2}),
    )
    base_revision = version_field()


class CorrectionForm(PenaltyForm):
    infraction = forms.ChoiceField(
        label=_("Infraction"),
        choices=lambda: [(each, f"{each} {infraction_name(each)}") for each in INFRACTIONS],
    )
    is_void = forms.BooleanField(label=_("Void: it was given by mistake"), required=False)
    field_order = ["infraction"]


class RanksForm(forms.Form):
    top = forms.IntegerField(min_value=1, max_value=MAX_PLAYERS, required=False)

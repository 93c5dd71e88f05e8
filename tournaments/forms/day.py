"""The forms of an event's day: pastes and results."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from cards.decks.fields import DecklistField, DecklistInput
from tournaments.desk import pastes
from tournaments.judging.pasting.model import LAST_ROUND, MAX_PLAYERS, Kind, Reading

_LABELS = {
    Kind.ENROLMENT: _("Enrolled players"),
    Kind.PAIRINGS: _("Pairings"),
    Kind.STANDINGS: _("Standings"),
}


def round_field(*, required: bool) -> forms.IntegerField:
    return forms.IntegerField(
        label=_("Round"), min_value=1, max_value=LAST_ROUND, required=required
    )


class PasteForm(forms.Form):
    round = round_field(required=True)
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


class RanksForm(forms.Form):
    top = forms.IntegerField(min_value=1, max_value=MAX_PLAYERS, required=False)

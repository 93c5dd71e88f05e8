"""Forms that send a list, or a reason to change a registration."""

from django import forms
from django.utils.translation import gettext_lazy as _

from cards.decks.fields import DecklistField
from cards.saving.versions import version_field
from tournaments.events.validators import validate_one_line
from tournaments.registrations import tokens
from tournaments.registrations.registering import Submission


class ListForm(forms.Form):
    player = forms.CharField(
        label=_("First and last name"), max_length=100, validators=[validate_one_line]
    )
    player_id = forms.CharField(
        label=_("Player ID (optional)"),
        max_length=100,
        required=False,
        validators=[validate_one_line],
    )
    decklist = DecklistField()
    # New with every form that is shown, and the same however often that form is sent.
    key = forms.CharField(widget=forms.HiddenInput, required=False, initial=tokens.new_token)

    base_revision = version_field()

    @property
    def submission(self) -> Submission:
        sent = self.cleaned_data
        return Submission(sent["player"], sent["player_id"], sent["decklist"])


class ReasonForm(forms.Form):
    reason = forms.CharField(
        label=_("Reason"),
        help_text=_("Recorded with your name and the time."),
        max_length=500,
        validators=[validate_one_line],
    )


class StaffListForm(ReasonForm, ListForm):
    pass


class ReopenForm(ReasonForm):
    minutes = forms.IntegerField(
        label=_("Minutes from now"), min_value=1, max_value=24 * 60, initial=15
    )

"""Forms that send a list, or a reason to change a registration."""

from dataclasses import fields
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from cards.decks.fields import DecklistField
from foundation.saving.versions import version_field
from tournaments.events.validators import validate_one_line
from tournaments.models import Event
from tournaments.registrations import teams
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
    pool = forms.CharField(
        label=_("The cards opened"),
        help_text=_("The whole pool, with the cards that you play. The rest is your sideboard."),
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 6, "spellcheck": "false"}),
    )
    team = forms.CharField(
        label=_("Team name"),
        max_length=100,
        validators=[validate_one_line],
        show_hidden_initial=True,
    )
    leave_team = forms.BooleanField(
        label=_("Leave the team, and start a new one with this name"), required=False
    )
    team_link = forms.CharField(
        label=_("A teammate's team link (optional)"), max_length=300, required=False
    )
    deck_name = forms.CharField(
        label=_("Deck name (optional)"),
        max_length=100,
        required=False,
        validators=[validate_one_line],
    )
    # The key is new with every form that is shown, and the same however often that form is sent.
    key = forms.CharField(widget=forms.HiddenInput, required=False)
    # The page's script adds this to each send.
    sent_at = forms.IntegerField(
        widget=forms.HiddenInput, required=False, min_value=0, max_value=2**53
    )
    base_revision = version_field()

    def __init__(self, event: Event, *data: Any, **options: Any) -> None:
        super().__init__(*data, **options)
        if not event.takes_pools:
            del self.fields["pool"]
        if not event.has_teams:
            del self.fields["team"], self.fields["team_link"], self.fields["leave_team"]

    @property
    def submission(self) -> Submission:
        return Submission(*(self.cleaned_data.get(field.name, "") for field in fields(Submission)))

    @property
    def team_change(self) -> teams.Change:
        """A name that was sent as the form showed it does not undo a teammate's renaming."""
        sent = self.cleaned_data
        leave = sent.get("leave_team", False)
        name = sent["team"] if leave or "team" in self.changed_data else ""
        return teams.Change(sent.get("team_link", ""), name, leave)


class ReasonForm(forms.Form):
    reason = forms.CharField(
        label=_("Reason"),
        help_text=_("Recorded with your name and the time."),
        max_length=500,
        validators=[validate_one_line],
    )
    version = version_field()


class StaffListForm(ReasonForm, ListForm):
    pass


class StackedListForm(StaffListForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["reason"].initial = _("Handed in on paper")


class ReopenForm(ReasonForm):
    minutes = forms.IntegerField(
        label=_("Minutes from now"), min_value=1, max_value=24 * 60, initial=15
    )

"""Defines the forms of stored decks and of the registration sheet."""

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from cards.decks.drafts import Draft
from cards.decks.fields import DEFAULT_FORMAT, DayField, DecklistField, FormatField
from cards.models.decks import MAX_NAME_LENGTH
from cards.sheets.model import Paper
from foundation.saving.versions import version_field

MAX_SHEET_FIELD_LENGTH = 200


class NameForm(forms.Form):
    name = forms.CharField(label=pgettext_lazy("sheet", "Deck name"), max_length=MAX_NAME_LENGTH)


class RenameForm(NameForm):
    base_revision = version_field()


class DeckForm(NameForm):
    format = FormatField(initial=DEFAULT_FORMAT)
    decklist = DecklistField()
    # This is the revision that the page was opened on.
    based_on = forms.IntegerField(required=False, widget=forms.HiddenInput)

    def as_draft(self) -> Draft:
        """Return what the form holds, valid or not."""
        fields = ("name", "format", "decklist", "based_on")
        name, deck_format, decklist, based_on = (str(self[each].value() or "") for each in fields)
        return Draft(name, deck_format, decklist, based_on)


class SheetForm(forms.Form):
    player = forms.CharField(
        label=pgettext_lazy("sheet", "Player"),
        help_text=_("Sheets are sorted by the last word. For another order, write “Last, First”."),
        max_length=MAX_SHEET_FIELD_LENGTH,
        required=False,
        widget=forms.TextInput({"autocomplete": "name"}),
    )
    player_id = forms.CharField(
        label=pgettext_lazy("sheet", "Player ID"), max_length=MAX_SHEET_FIELD_LENGTH, required=False
    )
    event = forms.CharField(
        label=pgettext_lazy("sheet", "Event"), max_length=MAX_SHEET_FIELD_LENGTH, required=False
    )
    deck_name = forms.CharField(
        label=pgettext_lazy("sheet", "Deck name"), max_length=MAX_NAME_LENGTH, required=False
    )
    date = DayField(
        label=pgettext_lazy("sheet", "Date"), required=False, initial=timezone.localdate
    )
    paper = forms.TypedChoiceField(
        label=pgettext_lazy("sheet", "Paper"),
        choices=[(Paper.A4.value, "A4"), (Paper.LETTER.value, "US Letter")],
        coerce=Paper,
        empty_value=Paper.A4,
        required=False,
    )
    format = FormatField()
    decklist = DecklistField()
    pool = forms.CharField(
        label=_("The cards you opened (optional)"),
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 5, "spellcheck": "false"}),
    )

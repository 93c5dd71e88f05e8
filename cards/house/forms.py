"""Defines the form in which an organiser builds a house format."""

import re
from typing import Any

from django import forms
from django.db import transaction
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from cards import catalogue
from cards.decklists.points import read_points
from cards.house import resolving
from cards.legality.formats import FORMATS
from cards.models import HouseFormat
from cards.wording import format_choices
from cards.wording.brackets import BRACKET_NAMES
from cards.wording.house import RARITY_NAMES
from foundation.saving.versions import require_version, version_field

_LONGEST_TEXT = 100_000


class ListField(forms.CharField):
    """Takes one name on each line."""

    widget = forms.Textarea({"rows": 3, "spellcheck": "false"})
    between = r"\n"

    def __init__(self, **options: Any) -> None:
        super().__init__(required=False, max_length=_LONGEST_TEXT, **options)

    def clean(self, value: Any) -> list[str]:
        parts = re.split(self.between, super().clean(value))
        return [part.strip() for part in parts if part.strip()]


class SetsField(ListField):
    widget = forms.TextInput({"autocapitalize": "off"})  # type: ignore[assignment]
    between = r"[,;\n]"


class BracketField(forms.TypedChoiceField):
    def __init__(self) -> None:
        brackets = [(number, f"{number} · {name}") for number, name in BRACKET_NAMES.items()]
        super().__init__(
            label=_("Highest Commander bracket"),
            choices=[("", _("Any bracket")), *brackets],
            coerce=int,
            empty_value=None,
            required=False,
        )


def _number(name: str, label: Any) -> forms.IntegerField:
    limits = {"min_value": resolving.NUMBERS[name], "max_value": resolving.LARGEST[name]}
    return forms.IntegerField(label=label, required=False, **limits)  # type: ignore[arg-type]


class HouseFormatForm(forms.Form):
    name = forms.CharField(label=pgettext_lazy("of a format", "Name"), max_length=100)
    base = forms.ChoiceField(label=_("Start from"), choices=format_choices, initial="modern")
    banned = ListField(label=_("Banned cards"), help_text=_("One name a line."))
    restricted = ListField(label=_("Cards restricted to one copy"))
    allowed = ListField(label=_("Cards allowed whatever the other rules say"))
    no_ban_list = forms.BooleanField(label=_("Ignore the official ban list"), required=False)
    sets = SetsField(label=_("Only these sets"), help_text=_("Codes or names, such as: WOE, LCI"))
    rarities = forms.MultipleChoiceField(
        label=_("Only these rarities"),
        choices=list(RARITY_NAMES.items()),
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    min_deck = _number("min_deck", _("Smallest deck"))
    max_deck = _number("max_deck", _("Largest deck"))
    max_sideboard = _number("max_sideboard", _("Largest sideboard"))
    max_copies = _number("max_copies", _("Copies of a card"))
    points = forms.CharField(
        label=_("Points list"),
        help_text=_("Paste it as its committee publishes it, such as: Black Lotus 7"),
        required=False,
        max_length=_LONGEST_TEXT,
        widget=forms.Textarea({"rows": 5, "spellcheck": "false"}),
    )
    max_points = _number("max_points", _("Points budget"))
    max_game_changers = _number("max_game_changers", _("Most Game Changers"))
    max_bracket = BracketField()
    base_revision = version_field()

    def __init__(self, data: Any, saved: HouseFormat) -> None:
        self.saved = saved
        super().__init__(data, initial=_shown(saved) if saved.pk else {})
        # Decks and events that use it must keep their game and their zones.
        self.fields["base"].disabled = bool(saved.pk)

    def clean(self) -> None:
        if self.errors:
            return
        base = FORMATS[self.cleaned_data["base"]]
        found = read_points(self.cleaned_data["points"], catalogue.current().pools[base.game].knows)
        if found.unread:
            sentence = _("These lines give no card with its points: %(lines)s.")
            raise forms.ValidationError(
                {"points": sentence % {"lines": "; ".join(found.unread[:20])}}
            )
        try:
            points = resolving.one_price_each(found.points)
        except forms.ValidationError as error:
            raise forms.ValidationError({"points": error}) from error
        self.rules = resolving.resolve(self.cleaned_data | {"points": points}, base)

    @transaction.atomic
    def save(self) -> HouseFormat:
        """Save the format, or raise `StaleError` if someone has changed it meanwhile."""
        saved, given = self.saved, self.cleaned_data
        wanted = given["name"], resolving.to_stored(self.rules)
        if saved.pk:
            saved.refresh_from_db(from_queryset=HouseFormat.objects.select_for_update())
            if (saved.name, saved.rules) == wanted:
                return saved
            require_version(given["base_revision"], saved.revision, _shown(saved))
            saved.revision += 1
        saved.base, (saved.name, saved.rules) = given["base"], wanted
        saved.save()
        return saved


def _shown(saved: HouseFormat) -> dict[str, Any]:
    rules = saved.rules
    return {
        **dict.fromkeys(resolving.NUMBERS),
        **{"rarities": [], **rules},
        **{name: "\n".join(rules.get(name, ())) for name in resolving.NAME_LISTS},
        "sets": ", ".join(rules.get("sets", ())).upper(),
        "points": "\n".join(f"{name} {points}" for name, points in rules.get("points", {}).items()),
        "name": saved.name,
        "base": saved.base,
        "base_revision": saved.revision,
    }

"""The card search's form: the query, and a few choices that are written into it."""

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from cards.search.language.tree import LONGEST_QUERY
from cards.search.language.writing import LONGEST_FILTER, filter_terms, with_filters
from cards.search.query import read_query
from cards.wording import format_choices
from cards.wording.cards import COLOUR_NAMES, TYPE_NAMES
from cards.wording.labels import GAME_NAMES

_ANY = ("", pgettext_lazy("search filter", "Any"))
_FILTERS = ("type", "color", "mana_value", "text", "format")


class CardSearchForm(forms.Form):
    q = forms.CharField(
        label=_("Card name in any language, or a search"),
        required=False,
        strip=False,
        max_length=LONGEST_QUERY,
        widget=forms.SearchInput(
            {
                "autocomplete": "off",
                "autocapitalize": "off",
                "spellcheck": "false",
                "placeholder": "c:g t:creature mv=2",
            }
        ),
    )
    game = forms.ChoiceField(label=_("Game"), required=False, choices=[_ANY, *GAME_NAMES.items()])
    type = forms.ChoiceField(label=_("Type"), required=False, choices=[_ANY, *TYPE_NAMES.items()])
    format = forms.ChoiceField(
        label=_("Legal today in"), required=False, choices=lambda: [_ANY, *format_choices()]
    )
    mana_value = forms.IntegerField(
        label=_("Mana value"), required=False, min_value=0, max_value=10**6
    )
    text = forms.CharField(
        label=_("English text or subtype"), required=False, max_length=LONGEST_FILTER
    )
    color = forms.MultipleChoiceField(
        label=_("Colours or civilizations"),
        required=False,
        choices=list(COLOUR_NAMES.items()),
        widget=forms.CheckboxSelectMultiple,
    )

    @property
    def has_filters(self) -> bool:
        return any(name != "q" for name in self.changed_data)

    def written_query(self) -> str:
        """The typed query with the choices added to it. Raises `QueryError`."""
        text: str = self.cleaned_data["q"]
        filters = list(filter_terms(**{name: self.cleaned_data[name] for name in _FILTERS}))
        return with_filters(text, read_query(text), filters) if filters else text

"""Entering an announced ban, arrival or rotation, and Duel Masters' Hall of Fame."""

from django import forms
from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from cards import catalogue
from cards.legality.formats import FORMATS, Format
from cards.legality.matching.suggestions import suggest
from cards.models import AnnouncedBan, AnnouncedRotation, HallOfFameEntry
from cards.wording import format_choices


class _CardNamingForm(forms.ModelForm):  # type: ignore[type-arg]
    not_in_data = forms.BooleanField(
        label=gettext_lazy("The card is too new for the card data"),
        help_text=gettext_lazy("Its English name must then be spelt exactly."),
        required=False,
    )

    def check_name(self, field: str, deck_format: Format) -> None:
        """A misspelt name would ban nothing, without anyone noticing."""
        if not (name := self.cleaned_data.get(field)):
            return
        pool = catalogue.current().pools[deck_format.game]
        if card := pool.get(name):
            self.cleaned_data[field] = card.name
        elif not self.cleaned_data.get("not_in_data"):
            sentence = _(
                "No card is named “%(card)s” in this site's card data. Check the spelling."
            )
            self.add_error(field, sentence % {"card": name})
            if near := suggest(pool, name, lambda card: deck_format.key in card.legalities):
                self.add_error(field, f"{_('Did you mean:')} {'; '.join(near)}")


class AnnouncedBanForm(_CardNamingForm):
    format = forms.ChoiceField(label=gettext_lazy("Format"), choices=format_choices)

    def clean(self) -> None:
        super().clean()
        if key := self.cleaned_data.get("format"):
            self.check_name("card", FORMATS[key])


class HallOfFameEntryForm(_CardNamingForm):
    def clean(self) -> None:
        super().clean()
        for field in ("card", "together_with"):
            self.check_name(field, FORMATS["duel-masters-ocg"])


@admin.register(AnnouncedBan)
class AnnouncedBanAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    form = AnnouncedBanForm
    list_display = ["card", "format", "status", "effective"]
    list_filter = ["format", "status"]
    search_fields = ["card"]


class AnnouncedRotationForm(forms.ModelForm):  # type: ignore[type-arg]
    format = forms.ChoiceField(
        label=gettext_lazy("Format"),
        choices=[(key, each.name) for key, each in FORMATS.items() if each.rotations],
    )

    def clean(self) -> None:
        super().clean()
        effective, oldest = map(self.cleaned_data.get, ("effective", "oldest"))
        if effective and oldest and oldest > effective:
            self.add_error("oldest", _("The oldest set must be out by the day of the rotation."))


@admin.register(AnnouncedRotation)
class AnnouncedRotationAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    form = AnnouncedRotationForm
    list_display = ["oldest_set", "format", "effective"]

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, str | list[str]]:
        """The latest built-in rotation, whose day is the likeliest to need moving."""
        latest = FORMATS["standard"].rotations[-1]
        return {"oldest_set": latest.oldest_set, "oldest": latest.oldest.isoformat()}


@admin.register(HallOfFameEntry)
class HallOfFameEntryAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    form = HallOfFameEntryForm
    list_display = ["card", "limit", "together_with"]
    search_fields = ["card"]

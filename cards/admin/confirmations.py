"""The operator's page for confirming that the site's bans are complete up to a day."""

from django import forms
from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from cards.legality.formats import FORMATS
from cards.models import BanConfirmation
from cards.wording import format_name


def _format_choices() -> list[tuple[str, str]]:
    with_bans = [(key, format_name(key)) for key, each in FORMATS.items() if each.has_ban_list]
    return [("", str(_("Every format of Magic"))), *with_bans]


class BanConfirmationForm(forms.ModelForm):  # type: ignore[type-arg]
    format = forms.ChoiceField(label=_("Format"), choices=_format_choices, required=False)


@admin.register(BanConfirmation)
class BanConfirmationAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    form = BanConfirmationForm
    list_display = ["until", "formats", "name"]
    fieldsets = [
        (
            None,
            {
                "fields": ["format", "until", "name"],
                "description": _(
                    "Compare the official list with the format's page on this site, and enter "
                    "any difference as an announced ban first. Lists can then be legal for up to "
                    "seven days after the day that you confirm."
                ),
            },
        )
    ]

    @admin.display(description=_("Format"))
    def formats(self, confirmation: BanConfirmation) -> str:
        return dict(_format_choices()).get(confirmation.format, confirmation.format)

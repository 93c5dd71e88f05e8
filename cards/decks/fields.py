"""Defines the form fields for a decklist and its format."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.db.models import Q
from django.utils.datastructures import MultiValueDict
from django.utils.translation import gettext_lazy as _

from cards.checking import CheckError, find_format, read_upload
from cards.decklists.model import Cause
from cards.house.saved import key_of
from cards.models import HouseFormat
from cards.models.house_formats import PREFIX
from cards.wording import format_choices
from cards.wording.reading import CAUSES

DEFAULT_FORMAT = "modern"


class _BesideRefusedFile(str):
    """Holds what was typed when the file sent with it could not be read."""

    reason: str


class DecklistInput(forms.Textarea):
    """This is a text box whose content is replaced by a file sent as `file`."""

    needs_multipart_form = True

    def use_required_attribute(self, initial: Any) -> bool:
        return False

    def value_from_datadict(
        self, data: Mapping[str, Any], files: "MultiValueDict[str, UploadedFile[Any]]", name: str
    ) -> Any:
        upload = files.get("file")
        if upload is None:
            return data.get(name)
        try:
            upload.seek(0)
            if not (text := read_upload(upload)).strip():
                raise CheckError(str(_("This file is empty.")), Cause.EMPTY)
            return text
        except CheckError as error:
            typed = _BesideRefusedFile(data.get(name, ""))
            typed.reason = error.message
            return typed


class DecklistField(forms.CharField):
    """Keeps the text exactly as it was sent."""

    widget = DecklistInput(
        {
            "rows": 14,
            "wrap": "off",
            "spellcheck": "false",
            "autocapitalize": "off",
            "autocomplete": "off",
            "autocorrect": "off",
            "placeholder": _(
                "4 Lightning Bolt\n20 Mountain\n…\n\nSideboard\n2 Smash to Smithereens"
            ),
        }
    )
    default_error_messages = {"required": CAUSES[Cause.EMPTY]}

    def __init__(self, **options: Any) -> None:
        options.setdefault("label", _("Decklist"))
        super().__init__(strip=False, **options)

    def to_python(self, value: Any) -> str | None:
        if isinstance(value, _BesideRefusedFile):
            raise forms.ValidationError(value.reason)
        if value and "\0" in value:
            raise forms.ValidationError(CAUSES[Cause.BINARY])
        return super().to_python(value)


class FormatSelect(forms.Select):
    """Offers the built-in formats, the visitor's own house formats and the one chosen."""

    owner_id: int | None = None

    def optgroups(self, name: str, value: list[str], attrs: Any = None) -> Any:
        chosen = [key for key in value if key.removeprefix(PREFIX) != key and key.isprintable()]
        if chosen or self.owner_id:
            offered = HouseFormat.objects.filter(Q(key__in=chosen) | Q(owner=self.owner_id or 0))
            if house := list(offered.values_list("key", "name")):
                self.choices = [*format_choices(), (_("House formats"), house)]
        return super().optgroups(name, value, attrs)


def offer_house_formats(form: forms.Form, owner_id: int | None) -> None:
    form.fields["format"].widget.owner_id = owner_id


class FormatField(forms.ChoiceField):
    widget = FormatSelect

    def valid_value(self, value: str) -> bool:
        """Accept the value, since `to_python` has already looked the format up."""
        return True

    def __init__(self, **options: Any) -> None:
        options.setdefault("label", _("Format"))
        super().__init__(choices=format_choices, **options)

    def to_python(self, value: Any) -> str:
        try:
            return key_of(find_format(str(value))) if value else ""
        except CheckError as error:
            raise forms.ValidationError(error.message) from error


class DayField(forms.DateField):
    """Takes ISO 8601 in every language, so that 01/02 is never read the wrong way round."""

    widget = forms.DateInput({"type": "date"}, "%Y-%m-%d")
    input_formats = ["%Y-%m-%d"]
    default_error_messages = {
        "invalid": _("This is not a date. Write it as year-month-day, such as 2026-05-10.")
    }

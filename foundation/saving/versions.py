"""No save overwrites what its author has not seen.

A form carries the version that it showed. The function that saves compares it under a lock and
raises `StaleError`. The page then keeps what was typed, shows both versions, and takes the next
send as a decision.
"""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django import forms
from django.utils.text import normalize_newlines
from django.utils.translation import gettext as _

FIELD = "base_revision"


class StaleError(Exception):
    """Nothing was saved. `current` holds what is stored now, under the form's field names."""

    def __init__(self, version: int | str, current: Mapping[str, Any]) -> None:
        self.message = _("This was changed elsewhere in the meantime, so nothing was saved.")
        super().__init__(self.message)
        self.version, self.current = version, current


@dataclass(frozen=True)
class Disagreement:
    label: str
    stored: str
    typed: str


@dataclass(frozen=True)
class Conflict:
    message: str
    fields: list[Disagreement]


def require_version(seen: int | str | None, version: int | str, current: Mapping[str, Any]) -> None:
    """A program that states no version overwrites what is stored."""
    if seen not in (None, "") and str(seen) != str(version):
        raise StaleError(version, current)


def version_of(*values: Any) -> str:
    """Return a version for a record that has no revision number."""
    return hashlib.sha256(ascii(values).encode()).hexdigest()[:16]


def version_field() -> forms.CharField:
    return forms.CharField(required=False, max_length=100, widget=forms.HiddenInput)


def conflict_in(form: forms.Form, error: StaleError, field: str = FIELD) -> Conflict:
    """Return both values of each field that differs, and give the form the stored version."""
    form.data = form.data.copy()  # type: ignore[attr-defined]
    form.data[field] = str(error.version)
    both = (
        Disagreement(
            str(each.label), _shown(each, error.current[each.name]), _shown(each, each.value())
        )
        for each in form.visible_fields()
        if each.name in error.current
    )
    return Conflict(error.message, [each for each in both if each.stored != each.typed])


def same_text(one: str, other: str) -> bool:
    """A browser rewrites every line ending in a text box, which is no change of the player's."""
    return normalize_newlines(one) == normalize_newlines(other)


def _shown(field: forms.BoundField, value: Any) -> str:
    if isinstance(value, list | tuple):
        return ", ".join(sorted(_shown(field, each) for each in value))
    text = field.field.widget.format_value(value) or ""
    if isinstance(text, list):
        choices = dict(getattr(field.field, "choices", ()))
        return ", ".join(str(choices.get(each, each)) for each in text)
    return normalize_newlines(str(text))

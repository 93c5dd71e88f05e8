"""What a phone sends of the work that it began by itself."""

from datetime import datetime, timedelta
from typing import Annotated

import msgspec
from django import forms
from django.utils import timezone

from cards.decklists.model import MAX_LINE_LENGTH, MAX_LINES, MAX_QUANTITY, Zone
from tournaments.forms.desk import LONGEST_NOTE
from tournaments.judging.infractions import INFRACTIONS
from tournaments.judging.pasting.model import LAST_ROUND
from tournaments.labels import PENALTIES
from tournaments.offline.arrivals import Start

_Name = Annotated[str, msgspec.Meta(max_length=MAX_LINE_LENGTH, pattern=r"^[^\x00]*$")]
_Copies = Annotated[int, msgspec.Meta(ge=0, le=MAX_QUANTITY * MAX_LINES)]
_CARDS = msgspec.json.Decoder(
    Annotated[list[tuple[Zone, _Name, _Copies]], msgspec.Meta(max_length=MAX_LINES)]
)


class _SecondsAgo(forms.IntegerField):
    """A phone's clock may be wrong, so it says how long ago, not when."""

    def __init__(self) -> None:
        super().__init__(min_value=0, max_value=10**8)

    def clean(self, value: object) -> datetime:
        return timezone.now() - timedelta(seconds=super().clean(value))


class _RoundForm(forms.Form):
    round = forms.IntegerField(required=False, min_value=1, max_value=LAST_ROUND)


class StartForm(_RoundForm):
    revision = forms.IntegerField(min_value=1, max_value=10**9)
    cards = forms.CharField()
    started_ago = _SecondsAgo()

    def clean_cards(self) -> object:
        try:
            return _CARDS.decode(self.cleaned_data["cards"])
        except (msgspec.DecodeError, RecursionError) as error:
            raise forms.ValidationError(str(error)) from error

    @property
    def start(self) -> Start | None:
        if not self.is_valid():
            return None
        sent = self.cleaned_data
        return Start(sent["revision"], sent["cards"], sent["started_ago"], sent["round"])


class KeptPenaltyForm(_RoundForm):
    infraction = forms.ChoiceField(choices=[(section, section) for section in INFRACTIONS])
    penalty = forms.ChoiceField(choices=PENALTIES)
    note = forms.CharField(required=False, max_length=LONGEST_NOTE)
    given_ago = _SecondsAgo()
    advice_shown = forms.ChoiceField(required=False, choices=PENALTIES)
    last_known = forms.IntegerField(required=False, min_value=0, max_value=2**62)

"""The dates, times and time zones that an event may have."""

from datetime import date, datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from cards.wording import long_date
from tournaments.models import Event

_USUAL_LEAD = timedelta(days=7)
# Any event fits this range, and converting between time zones does not overflow within it.
FIRST_YEAR, LAST_YEAR = 1900, 9000

# The time zone database names the zones of these areas after places, and spells them in ASCII.
_AREAS = {"Africa", "America", "Antarctica", "Asia", "Atlantic", "Australia", "Europe", "Pacific"}
_ACCENTED = {
    "Araguaina": "Araguaína",
    "Asuncion": "Asunción",
    "Belem": "Belém",
    "Bogota": "Bogotá",
    "Cordoba": "Córdoba",
    "Cuiaba": "Cuiabá",
    "Eirunepe": "Eirunepé",
    "Maceio": "Maceió",
    "Santarem": "Santarém",
    "Sao Paulo": "São Paulo",
    "Tucuman": "Tucumán",
}


@cache
def time_zones() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})


def validate_time_zone(name: str) -> None:
    if name not in time_zones():
        raise ValidationError(_("Give a time zone such as Europe/Berlin or America/Sao_Paulo."))


def validate_year(moment: date) -> None:
    if not FIRST_YEAR <= moment.year <= LAST_YEAR:
        raise ValidationError(
            _("The year must be between %(first)s and %(last)s.")
            % {"first": FIRST_YEAR, "last": LAST_YEAR}
        )


def deadline_warning(event: Event) -> str:
    """A deadline after the event's day, or long before it, is usually a typo."""
    closing = event.deadline.astimezone(event.zone).date()
    if event.date - _USUAL_LEAD <= closing <= event.date:
        return ""
    sentence = _("The deadline is on %(deadline)s, but the event is on %(day)s. Check both dates.")
    return sentence % {"deadline": long_date(closing), "day": long_date(event.date)}


def zone_name(moment: datetime) -> str:
    """Return an abbreviation such as `CEST`, or else `(Lima)` or `UTC-05`."""
    name = moment.tzname() or ""
    if name.isalpha():
        return name
    parts = str(moment.tzinfo).replace("_", " ").split("/")
    return f"({_ACCENTED.get(parts[-1], parts[-1])})" if parts[0] in _AREAS else f"UTC{name}"


def moment_at(clock: datetime, zone: ZoneInfo) -> datetime:
    """Convert a zone's clock time to a moment. A time that is skipped or repeated is refused."""
    if clock.tzinfo:
        return clock
    first, second = (clock.replace(tzinfo=zone, fold=fold) for fold in (0, 1))
    if first.utcoffset() != second.utcoffset():
        raise ValidationError(
            _("The clocks change that night, so this time is skipped or comes twice. Pick another.")
        )
    return first

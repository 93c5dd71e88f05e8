"""Next week's event, made from this week's."""

from datetime import timedelta

from tournaments.models import Event

_SETTINGS = (
    "name",
    "format",
    "time_zone",
    "level",
    "house_bans",
    "house_rules",
    "team_size",
    "place",
    "description",
)
_WEEK = timedelta(weeks=1)


def a_week_later(source: Event, organiser_id: int | None) -> Event:
    """The copy is not saved yet. Its deadline is at the same time on the venue's clock."""
    return Event(
        **{name: getattr(source, name) for name in _SETTINGS},
        date=source.date + _WEEK,
        deadline=source.deadline.astimezone(source.zone) + _WEEK,
        organiser_id=organiser_id,
    )

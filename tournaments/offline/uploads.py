"""Reads the entries that a phone sends, and stores them."""

from collections import defaultdict
from datetime import UTC, datetime
from typing import Annotated, Any

import msgspec
from django.contrib.auth import get_user_model
from django.utils.translation import gettext as _
from msgspec import Meta

from tournaments.desk import log, players, tables
from tournaments.events.roles import Visitor, is_staff
from tournaments.judging.entries import Action
from tournaments.judging.pasting.model import LAST_ROUND
from tournaments.models import Event, Player

MOST_ENTRIES = 200

_Key = Annotated[str, Meta(pattern=r"\A[\w-]{1,40}\Z")]
_Number = Annotated[int, Meta(ge=0, le=2**53)]


class _Sent(msgspec.Struct, frozen=True):
    """`judging.entries.Entry` explains most of the fields."""

    id: _Key
    subject: _Key
    player: _Number
    judge: _Number
    action: Action
    # This is in milliseconds since 1970, by the server's clock as well as the phone knows it.
    at: Annotated[int, Meta(ge=0, le=10**14)]
    phone: _Key
    place: _Number
    seen: _Number
    round: Annotated[int, Meta(ge=1, le=LAST_ROUND)] | None = None
    # The judge left the round as the phone had it, though a later one may have begun.
    is_current_round: bool = False


_BATCH = msgspec.json.Decoder(Annotated[list[dict[str, Any]], Meta(max_length=MOST_ENTRIES)])


def read(body: bytes) -> list[dict[str, Any]]:
    """Raises `ValueError` if the body is no list of entries."""
    try:
        return _BATCH.decode(body)
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(str(error)) from error


def store(
    event: Event, judge: Visitor, batch: list[dict[str, Any]]
) -> tuple[list[Player], dict[str, str]]:
    """Returns the players concerned and the reason for each refusal. All else is stored."""
    players.catch_up(event)
    refused, by_player = {}, defaultdict(list)
    for each in batch:
        try:
            sent = msgspec.convert(each, _Sent)
        except msgspec.ValidationError as error:
            refused[str(each.get("id"))] = _("The site cannot read this: %(fault)s") % {
                "fault": error
            }
            continue
        if sent.judge == judge.pk:
            by_player[sent.player].append(_new_entry(event, sent))
        else:
            refused[sent.id] = _other_judge(event, sent.judge)
    found = event.players.in_bulk(by_player)
    for pk, entries in by_player.items():
        if pk in found:
            refused |= log.add(found[pk], judge, entries)
        else:
            refused |= {each.id: _("This player was erased from the site.") for each in entries}
    return list(found.values()), refused


def _new_entry(event: Event, sent: _Sent) -> log.NewEntry:
    at, round_ = datetime.fromtimestamp(sent.at / 1000, UTC), sent.round
    if sent.is_current_round:
        round_ = max(round_ or 0, tables.round_at(event, at) or 0) or None
    return log.NewEntry(
        sent.id, sent.subject, sent.action, at, round_, sent.phone, sent.place, sent.seen
    )


def _other_judge(event: Event, pk: int) -> str:
    author = get_user_model().objects.filter(pk=pk).first()
    name = author.get_username() if author and is_staff(author, event) else "?"
    return _("Another judge did this on this device. Log in as %(name)s to send it.") % {
        "name": name
    }

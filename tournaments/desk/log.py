"""Storing the desk's entries, and keeping the summaries of checks and penalties in step."""

import secrets
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, TypeVar

import msgspec
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from cards import catalogue
from cards.legality.formats import FORMATS
from cards.legality.pool.card import Game
from tournaments.desk import tables
from tournaments.events.roles import Visitor
from tournaments.judging.checks import Check
from tournaments.judging.entries import Action, Correct, Entry, Extra, Give, Rule, Start
from tournaments.judging.history import Given, History, Setting
from tournaments.judging.infractions import INFRACTIONS
from tournaments.judging.notices import notices_in
from tournaments.judging.policy import Level, Outcome, Penalty
from tournaments.models import DeckCheck, Desk, Event, GivenPenalty, LogEntry, Notice, Player
from tournaments.registrations.verdicts import EventChecker

MOST_ENTRIES_A_PLAYER = 10_000

_Row = TypeVar("_Row", DeckCheck, GivenPenalty)


class RefusedError(Exception):
    """An entry was not stored. The message tells its judge why."""


@dataclass(frozen=True)
class NewEntry:
    """An entry on its way in. `judging.entries.Entry` explains the fields."""

    id: str
    subject: str
    action: Action
    at: datetime
    round: int | None
    phone: str
    place: int
    seen: int


def has_policy(event: Event) -> bool:
    """The policy is Magic's. Duel Masters has none that the site knows."""
    return FORMATS[event.format].game is Game.MAGIC


def knows_card(event: Event, name: str) -> bool:
    return catalogue.current().pools[event.deck_format.game].get(name) is not None


def history_of(player: Player) -> History:
    main = player.main
    return histories_of(main.event, [main])[main.pk]


def histories_of(event: Event, players: Sequence[Player]) -> dict[int, History]:
    """Each history includes the entries of the records that are linked to its player."""
    main = {each.pk: each.pk for each in players}
    main |= dict(Player.objects.filter(same_as__in=main).values_list("pk", "same_as"))
    entries = defaultdict(list)
    for row in LogEntry.objects.filter(player__in=main):
        entries[main[row.player_id]].append(row.as_entry())
    setting = _setting(event)
    return {each.pk: History(entries[each.pk], setting) for each in players}


def add_now(
    player: Player,
    judge: Visitor,
    actions: Sequence[Action],
    *,
    subject: str = "",
    round_: int | None = None,
    key: str = "",
    seen: int | None = None,
) -> str:
    """Stores actions that a form or a program sends, once for each `key`. Returns the subject.

    Without `seen`, the judge is taken to know the whole log. Raises `RefusedError`.
    """
    key, now = key or secrets.token_hex(16), timezone.now()
    seen = history_of(player).seen if seen is None else seen
    subject = subject or f"{key}-0"
    entries = [
        NewEntry(f"{key}-{place}", subject, action, now, round_, key, place, seen)
        for place, action in enumerate(actions)
    ]
    for reason in add(player, judge, entries).values():
        raise RefusedError(reason)
    return subject


def add(player: Player, judge: Visitor, entries: Iterable[NewEntry]) -> dict[str, str]:
    """Stores each entry that is not stored yet. Returns the reason for each refusal, by ID."""
    event, refused = player.event, {}
    with transaction.atomic():
        desk = Desk.locked(event)
        player = event.players.select_related("same_as").get(pk=player.pk)
        rows = LogEntry.objects.filter(event=event)
        entries = sorted(entries, key=lambda each: (each.id != each.subject, each.place))
        keys = {key for each in entries for key in (each.id, each.subject)}
        owners = dict(rows.filter(key__in=keys).values_list("key", "player"))
        history = history_of(player)
        log, before = {each.id: each for each in history.entries}, history.seen
        for new in entries:
            if new.id in owners:
                continue
            try:
                entry = _completed(new, player, judge, log, before, history.setting)
            except RefusedError as error:
                refused[new.id] = str(error)
                continue
            # An entry stays with the record of its check or penalty, even if that is unlinked.
            owners[new.id] = owners.get(new.subject, player.pk)
            log[new.id] = replace(entry, number=_store(entry, event, owners[new.id]))
        if len(log) > len(history.entries):
            desk.version += 1
            desk.save(update_fields=["version"])
            Player.objects.filter(pk=player.main.pk).update(version=desk.version)
            summarise(player.main, History(log.values(), history.setting))
    return refused


def summarise(player: Player, history: History) -> None:
    """Writes a history's checks, penalties and notices to their tables, under the desk's lock."""
    checks = {}
    if history.checks:
        stored = DeckCheck.with_discarded.filter(registration=player.registration_id or 0)
        wanted = {key: _check_fields(player, each) for key, each in history.checks.items()}
        checks = _save(DeckCheck, stored, wanted)
    player.penalties.exclude(key__in=history.penalties).delete()
    # A penalty keeps its row when it follows a link from one record to another.
    given = GivenPenalty.objects.filter(player__event=player.event_id, key__in=history.penalties)
    wanted = {key: _penalty_fields(player, each, checks) for key, each in history.penalties.items()}
    penalties = _save(GivenPenalty, given, wanted)
    player.notices.all().delete()
    Notice.objects.bulk_create(
        Notice(
            player=player,
            judge_id=judge,
            kind=each.kind,
            deck_check=checks[each.about.key] if isinstance(each.about, Check) else None,
            given=penalties[each.about.key] if isinstance(each.about, Given) else None,
        )
        for each in notices_in(history)
        for judge in each.judges
    )


def _setting(event: Event) -> Setting:
    def card_name(text: str) -> str:
        card = catalogue.current().pools[event.deck_format.game].get(text)
        return card.name if card else text

    level = Level(event.level) if has_policy(event) else None
    return Setting(level, event.zone, event.deck_format, card_name)


def _completed(
    new: NewEntry,
    player: Player,
    judge: Visitor,
    log: dict[str, Entry[Action]],
    newest: int,
    setting: Setting,
) -> Entry[Action]:
    """Checks an entry against the log, and adds what only the server knows."""
    if len(log) >= MOST_ENTRIES_A_PLAYER:
        raise RefusedError(_("This player's log is full."))
    # Nobody has seen an entry that is stored later, or acts in the future.
    new = replace(new, seen=min(new.seen, newest), at=min(new.at, timezone.now()))
    new = replace(new, action=_completed_action(new, player, log.get(new.subject), setting))
    last = max((each.number for each in log.values()), default=0)
    entry: Entry[Action] = Entry(**vars(new), judge=judge.pk, number=last + 1)
    if not isinstance(entry.action, Give | Correct | Rule):
        return entry
    known = History([*filter(entry.saw, log.values()), entry], setting)
    advised = [each.advised for each in known.penalties.values() if each.last is entry]
    return replace(entry, advised=advised[0] if advised else "")


def _completed_action(
    new: NewEntry, player: Player, opening: Entry[Action] | None, setting: Setting
) -> Action:
    action = new.action
    if isinstance(action, Give | Correct) and action.infraction not in INFRACTIONS:
        raise RefusedError(_("The site does not know this infraction."))
    match action, opening and opening.action:
        case Start(revision, cards), None if new.id == new.subject:
            verdict = _verdict(player, revision)
            return Start(revision, cards, tables.table_of(player, new.round), verdict)
        case Give(infraction, penalty, note), None if new.id == new.subject:
            return Give(infraction, penalty, note)
        case Correct(), Give():
            return action
        case Rule(Outcome.NO_PROBLEM, penalty), Start() if penalty is not Penalty.NONE:
            raise RefusedError(_("A penalty needs a finding other than “No problem”."))
        case Rule(outcome, penalty, note), Start(revision):
            return Rule(outcome, penalty, note, _verdict(player.main, revision))
        case Extra(zone, name, copies), Start():
            # The phone counts by row, so a name in another language must stay a row of its own.
            english = setting.card_name(name)
            return Extra(zone, english if english.casefold() == name.casefold() else name, copies)
        case _, Start() if not isinstance(action, Start | Give | Correct):
            return action
    raise RefusedError(_("The site does not have the check or the penalty that this belongs to."))


def _verdict(player: Player, number: int) -> str:
    registration = player.registration
    revision = registration and registration.revisions.filter(number=number).first()
    if not revision:
        raise RefusedError(_("The site does not know which list this check is of. Start it again."))
    return EventChecker(player.event).report_now(revision).verdict


def _store(entry: Entry[Action], event: Event, player: int) -> int:
    copied = ("subject", "at", "round", "phone", "place", "seen", "advised")
    return LogEntry.objects.create(
        event=event,
        player_id=player,
        key=entry.id,
        judge_id=entry.judge,
        action=msgspec.to_builtins(entry.action),
        **{name: getattr(entry, name) for name in copied},
    ).pk


def _save(
    model: type[_Row], stored: Iterable[_Row], wanted: dict[str, dict[str, Any]]
) -> dict[str, _Row]:
    rows = {row.key: row for row in stored}
    for key, fields in wanted.items():
        row = rows.setdefault(key, model(key=key))
        if row.pk is None or any(getattr(row, name) != value for name, value in fields.items()):
            for name, value in fields.items():
                setattr(row, name, value)
            row.save()
    return rows


def _check_fields(player: Player, check: Check) -> dict[str, Any]:
    start, ruling = check.start, check.ruling
    return {
        "registration_id": player.registration_id,
        "revision": start.action.revision,
        "judge_id": start.judge,
        "round": start.round,
        "table": start.action.table,
        "started_at": start.at,
        "finished_at": check.finished_at,
        "verdict": check.verdict,
        "outcome": ruling.action.outcome if ruling else "",
        "penalty": ruling.action.penalty if ruling else "",
        "note": ruling.action.note if ruling else "",
        "ruled_by_id": ruling and ruling.judge,
        "is_discarded": check.is_discarded,
    }


def _penalty_fields(player: Player, given: Given, checks: dict[str, DeckCheck]) -> dict[str, Any]:
    now = given.now
    # A judge who replaces a ruling's penalty with another is the one who gave it.
    giving = [each.entry for each in given.states if not each.is_void]
    ruled = [each for each in giving if isinstance(each.action, Rule)]
    return {
        "player_id": player.pk,
        "registration_id": player.registration_id,
        "deck_check_id": checks[given.check].pk if given.check in checks else None,
        "infraction": now.infraction,
        "round": now.round,
        "penalty": now.penalty,
        "note": now.note,
        "is_void": now.is_void,
        "advised": given.advised,
        "correction_count": len(given.states) - 1,
        "judge_id": (ruled[-1] if ruled else given.first).judge,
        "at": given.first.at,
    }

"""Writes the stored checks, rulings, late tallies and penalties to the log."""

import re
from collections.abc import Iterator
from typing import Any

from django.db import migrations
from django.db.models import F, Q

_Fields = dict[str, Any]
_COUNTED = (
    re.compile(r"(?P<copies>[0-9]{1,3}) ?[x\u00d7]?\s+(?P<name>.+)", re.IGNORECASE),
    re.compile(r"(?P<name>.+?)\s+[x\u00d7]? ?(?P<copies>[0-9]{1,3})[x\u00d7]?", re.IGNORECASE),
)
_PRINTING = re.compile(r"(?<=\S)\s+[(\[]\w{2,6}[)\]](?:\s+[\w-]*[0-9][\w-]*)?$")


def _cards_in(extras: dict[str, str]) -> dict[tuple[str, str], tuple[str, int]]:
    """Reads notes such as "2 Shock" and "Shock x2". Any other line stands for one card."""
    found: dict[tuple[str, str], tuple[str, int]] = {}
    for zone, notes in extras.items():
        for line in filter(None, map(str.strip, notes.splitlines())):
            line = _PRINTING.sub("", line)
            read = next(filter(None, (each.fullmatch(line) for each in _COUNTED)), None)
            name, copies = (read["name"], int(read["copies"])) if read else (line, 1)
            name, before = found.get((zone, name.casefold()), (name, 0))
            found[zone, name.casefold()] = name, before + copies
    return found


def _entry(subject: str, at: Any, judge: int | None, kind: str, **action: Any) -> _Fields:
    return {"subject": subject, "at": at, "judge_id": judge, "action": {"kind": kind, **action}}


def _counts(
    check: Any, judge: int | None, counts: dict[int, int], extras: dict[Any, tuple[str, int]]
) -> Iterator[_Fields]:
    about = check.key, check.started_at, judge
    for row, copies in counts.items():
        zone, name, _listed = check.cards[row]
        yield _entry(*about, "count", zone=zone, name=name, copies=copies)
    for (zone, _key), (name, copies) in extras.items():
        yield _entry(*about, "extra", zone=zone, name=name, copies=copies)


def _of_check(check: Any) -> Iterator[_Fields]:
    start = {name: getattr(check, name) for name in ("revision", "cards", "table", "verdict")}
    opening = _entry(check.key, check.started_at, check.judge_id, "start", **start)
    yield opening | {"key": check.key, "round": check.round}
    # The tally says zero where only a late tally has a card, so that the two disagree.
    disputed: set[int] = set()
    extras: dict[tuple[str, str], tuple[str, int]] = {}
    for late in check.late_tallies.all():
        disputed |= set(map(int, late.counts))
        extras |= {key: (name, 0) for key, (name, _copies) in _cards_in(late.extras).items()}
    counts = {row: n for row, n in enumerate(check.counts) if n or row in disputed}
    yield from _counts(check, check.judge_id, counts, extras | _cards_in(check.extras))
    if check.finished_at:
        yield _entry(check.key, check.finished_at, check.judge_id, "finish")
    rulings = [(each, each.at, each.by_id) for each in check.rulings.order_by("pk")]
    if check.outcome and not rulings:
        rulings = [(check, check.finished_at or check.started_at, check.ruled_by_id)]
    for each, at, judge in rulings:
        ruling = {"outcome": each.outcome, "penalty": each.penalty or "none", "note": each.note}
        at = max(at, check.finished_at or at)
        yield _entry(check.key, at, judge, "rule", **ruling, verdict=check.verdict, is_logged=True)


def _of_late_tallies(check: Any) -> Iterator[_Fields]:
    """Their judges saw none of the tally, and the tally's judges saw none of theirs."""
    for late in check.late_tallies.order_by("pk"):
        counts = {int(row): copies for row, copies in late.counts.items()}
        stored = _cards_in({zone: check.extras.get(zone, "") for zone in late.extras})
        extras = {key: (name, 0) for key, (name, _copies) in stored.items()}
        for each in _counts(check, late.judge_id, counts, extras | _cards_in(late.extras)):
            yield each | {"phone": f"late-{late.pk}", "seen": 0}


def _of_penalty(given: Any) -> Iterator[_Fields]:
    """A correction held the state that it replaced, and an entry holds the state that it makes."""
    corrections = list(given.corrections.order_by("pk"))
    authors = [(given.at, given.judge_id), *((each.at, each.by_id) for each in corrections)]
    for place, (state, (at, judge)) in enumerate(zip([*corrections, given], authors, strict=True)):
        fields = {name: getattr(state, name) for name in ("infraction", "penalty", "note")}
        if place == 0:
            check = f"check-{given.deck_check_id}" if given.deck_check_id else ""
            opening = _entry(given.key, at, judge, "give", **fields, check=check)
            yield opening | {"key": given.key, "round": state.round, "advised": given.advised}
        if place or state.is_void:
            at = max(at, given.at)
            change = _entry(given.key, at, judge, "correct", **fields, is_void=state.is_void)
            yield change | {"round": state.round}


def write_the_log(apps: Any, editor: Any) -> None:
    def rows(model: str) -> Any:
        return apps.get_model("tournaments", model)._base_manager.using(editor.connection.alias)

    rows("Paste").update(first_at=F("at"), roster_version="")
    with_work = Q(pk__in=rows("DeckCheck").values("registration"))
    with_work |= Q(pk__in=rows("GivenPenalty").values("registration"))
    for registration in list(rows("Registration").filter(with_work).order_by("pk")):
        player = rows("Player").create(
            event_id=registration.event_id, registration=registration, name=registration.player
        )
        entries: list[_Fields] = []
        last: list[_Fields] = []
        for check in rows("DeckCheck").filter(registration=registration).order_by("pk"):
            check.key = f"check-{check.pk}"
            check.save(update_fields=["key"])
            entries += _of_check(check)
            last += _of_late_tallies(check)
            if check.is_discarded:
                last.append(_entry(check.key, check.started_at, None, "discard"))
        for given in rows("GivenPenalty").filter(registration=registration).order_by("pk"):
            given.key, given.player = f"penalty-{given.pk}", player
            given.correction_count = given.corrections.count()
            given.save(update_fields=["key", "player", "correction_count"])
            entries += _of_penalty(given)
        seen = 0
        for place, each in enumerate(sorted(entries, key=lambda each: each["at"]) + last):
            usual = {"key": f"earlier-{player.pk}-{place}", "phone": "earlier", "seen": seen}
            fields = usual | each | {"event_id": player.event_id, "player": player, "place": place}
            seen = rows("LogEntry").create(**fields).pk


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0013_desk_log")]

    operations = [migrations.RunPython(write_the_log)]

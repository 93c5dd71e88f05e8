"""The result of a check or a penalty as a page shows it, with scripts or without."""

from itertools import pairwise
from typing import Any

from django.contrib.auth import get_user_model
from django.template.loader import render_to_string
from msgspec.structs import replace

from foundation.punctuation import colon
from tournaments.desk import deck_checks, guidance, log, notices, tables
from tournaments.judging.checks import Check
from tournaments.judging.entries import Count
from tournaments.judging.history import Given, History
from tournaments.judging.policy import SECTIONS, Outcome, Penalty
from tournaments.labels import OUTCOMES, PENALTIES, infraction_name
from tournaments.models import DeckCheck, Event, GivenPenalty, Player


def as_json(event: Event, player: Player, history: History, key: str) -> dict[str, Any] | None:
    """A script puts the markup in its page, and the suggestion in the form for the outcome."""
    rows = DeckCheck.with_discarded.select_related("registration__event", "ruled_by")
    if key in history.checks:
        found = rows.get(registration=player.registration_id or 0, key=key)
        template, context = "_check_result", of_check(found, history)
    elif given := player.penalties.filter(key=key).first():
        template, context = "_penalty_history", of_penalty(given, history)
    else:
        return None
    html = render_to_string(f"tournaments/{template}.html", context | {"event": event})
    return {
        "subject": key,
        "seen": history.seen,
        "html": html,
        "isFinished": key in history.checks and bool(history.checks[key].finished_at),
        "suggested": context["suggested"],
    }


def of_check(found: DeckCheck, history: History) -> dict[str, Any]:
    event, check = found.registration.event, history.checks[found.key]
    verdict, names = deck_checks.verdict_of(found), _judges(history)
    advice = guidance.guidance_for(event, verdict, history, check) if check.finished_at else []
    ahead = [] if check.ruling else history.given_during(check)
    at_table = tables.checks_at(event, found.round, found.table)
    return {
        "check": found,
        "registration": found.registration,
        "findings": check.findings,
        "unknown": [each.name for each in check.extras if not log.knows_card(event, each.name)],
        "verdict": verdict,
        "notices": notices.about(history, check.key),
        "disagreements": [
            [
                {
                    "kind": "count" if isinstance(entry.action, Count) else "extra",
                    # Either choice must set the row that counts now.
                    "card": replace(entry.action, name=each.later.action.name),
                    "who": names.get(entry.judge),
                }
                for entry in (each.later, each.earlier)
            ]
            for each in check.disagreements
        ],
        "guidance": advice,
        "has_policy": log.has_policy(event),
        "extension": tables.match_extension(at_table or [found]),
        "penalties": found.registration.penalties.select_related("judge"),
        "given_ahead": [_title(each.now.infraction, each.now.penalty) for each in ahead],
        "earlier_rulings": [
            {
                "title": _with_penalty(OUTCOMES[each.action.outcome], each.action.penalty),
                "note": each.action.note,
                "at": each.at,
                "who": names.get(each.judge),
            }
            for each in reversed(check.rulings[:-1])
        ],
        "suggested": _suggested(check, ahead, verdict),
    }


def of_penalty(given: GivenPenalty, history: History) -> dict[str, Any]:
    states, names = history.penalties[given.key].states, _judges(history)
    return {
        "given": given,
        "notices": notices.about(history, given.key),
        "corrections": [
            {
                "title": _title(before.infraction, before.penalty),
                "before": before,
                "at": after.entry.at,
                "who": names.get(after.entry.judge),
            }
            for before, after in reversed(list(pairwise(states)))
        ],
        "suggested": None,
    }


def _suggested(check: Check, ahead: list[Given], verdict: str) -> dict[str, str]:
    """The check's ruling, or what a penalty that was recorded ahead of it says, or no problem."""
    if check.ruling:
        ruling = check.ruling.action
        return {"outcome": ruling.outcome, "penalty": ruling.penalty, "note": ruling.note}
    if ahead:
        now, outcomes = ahead[0].now, {section: each for each, section in SECTIONS.items()}
        return {"outcome": outcomes[now.infraction], "penalty": now.penalty, "note": now.note}
    is_clean = check.findings.matches and verdict == "legal"
    return {"outcome": Outcome.NO_PROBLEM if is_clean else "", "penalty": Penalty.NONE, "note": ""}


def _title(section: str, penalty: str) -> str:
    return _with_penalty(infraction_name(section), penalty)


def _with_penalty(finding: object, penalty: str) -> str:
    return f"{finding}{colon()}{PENALTIES[penalty]}"


def _judges(history: History) -> dict[int | None, Any]:
    ids = {each.judge for each in history.entries if each.judge}
    return dict(get_user_model().objects.in_bulk(ids))

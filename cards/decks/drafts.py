"""Keeps a typed list in the session while its author signs up or logs in."""

import secrets
from dataclasses import asdict, dataclass

from django.contrib.sessions.backends.base import SessionBase

_SESSION_KEY = "deck_drafts"
# Each open tab may keep a draft. A list may be a megabyte, so their number is limited.
_MOST_DRAFTS = 5
# This is the key of the list that a visitor checked last.
LAST_CHECKED = "checked"


@dataclass(frozen=True)
class Draft:
    name: str
    format: str
    decklist: str
    # This is the revision that was being edited, if any.
    based_on: str = ""
    # This is the deck that was being edited, if any.
    deck: int | None = None


def keep(session: SessionBase, draft: Draft, key: str = "") -> str:
    """Returns the draft's key. Keeping the same draft twice keeps it once."""
    if session.session_key is None:
        # Visitors who never come back leave their drafts behind.
        session.clear_expired()
    drafts = kept(session)
    key = key or next((key for key in drafts if drafts[key] == draft), secrets.token_hex(4))
    _store(session, dict([*(drafts | {key: draft}).items()][-_MOST_DRAFTS:]))
    return key


def kept(session: SessionBase) -> dict[str, Draft]:
    return {key: Draft(**fields) for key, fields in session.get(_SESSION_KEY, {}).items()}


def discard(session: SessionBase, key: str) -> None:
    drafts = kept(session)
    if drafts.pop(key, None):
        _store(session, drafts)


def _store(session: SessionBase, drafts: dict[str, Draft]) -> None:
    session[_SESSION_KEY] = {key: asdict(draft) for key, draft in drafts.items()}

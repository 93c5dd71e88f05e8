"""Keeps a worker ready: it loads new data before a visitor asks, and lets the old data go.

A request never relies on this. It reads the data version itself, and loads what is missing.
"""

import math
import multiprocessing
import sqlite3
import threading
import time
from contextlib import suppress
from pathlib import Path

from django.urls import reverse

from cards.catalogue.rulebook import current_rulebook
from cards.legality.matching.suggestions import is_misspelt
from cards.search.mentions import keys_from_their_ends
from foundation import prepared
from rules.reference.content import site_languages
from tcgsite.database import chores
from tcgsite.database.locks import file_lock
from tcgsite.offline.rendering import render_for_anyone
from tcgsite.serving import memory, preparing
from tcgsite.serving.children import call_in_child

# One change often follows another, such as the books after the cards, or a second ban.
SECONDS_BEFORE_EXTRAS = 20

_starting = threading.Lock()
# The latest file of each name that was asked for, with the thread that has it built.
_builds: dict[str, tuple[Path, threading.Thread]] = {}


class _NotBuiltError(Exception):
    """A file that a search needs has not been prepared yet."""


def load_what_is_built() -> None:
    """After a restart the search's files are there, and are loaded before the first request.

    At a release's first start they are missing, and the first page does not wait for them.
    """

    def refuse(path: Path, wait: bool) -> bool:
        raise _NotBuiltError

    prepared.build_with(refuse)
    with suppress(_NotBuiltError):
        _load_languages()


def start() -> None:
    prepared.build_with(_build_index)
    watcher = _Watcher()
    work = [chores.Chore(watcher.keep_ready, 0), chores.Chore(_load_languages, math.inf)]
    work.append(chores.Chore(memory.trim, 0))
    chores.start(work, name="readiness", at_once=True)


def load_cards() -> None:
    """Load all that a check needs."""
    for pool in current_rulebook()[0].pools.values():
        is_misspelt(pool, "any name")
        keys_from_their_ends(pool)


def _load_languages() -> None:
    """A first search reads its language's texts, catalogue and routes."""
    for language in site_languages():
        render_for_anyone(reverse("rules:glossary", query={"q": "mana pool"}), language)


class _Watcher:
    def __init__(self) -> None:
        self._state: object = None
        self._extras_at: float | None = None

    def keep_ready(self) -> None:
        if (state := preparing.data_state()) != self._state:
            load_cards()
            memory.give_back()
            self._state, self._extras_at = state, time.monotonic() + SECONDS_BEFORE_EXTRAS
        if self._extras_at is None:
            return
        # This is repeated, because the old books stay in use until the new ones' index is built.
        preparing.load_indexes()
        if time.monotonic() >= self._extras_at:
            self._extras_at = None
            memory.give_back()
            _start_build("build_extras", preparing.extras(state).path)


def _build_index(path: Path, wait: bool) -> bool:
    build = _start_build("build_indexes", path)
    while wait and build.is_alive() and not path.exists():
        build.join(0.05)
    return build.is_alive()


def _start_build(job: str, path: Path) -> threading.Thread:
    """A file is asked for only once, so a build that fails is not repeated without end."""
    with _starting:
        if path.stem not in _builds or _builds[path.stem][0] != path:
            thread = threading.Thread(target=_build, args=(job, path), daemon=True)
            _builds[path.stem] = path, thread
            thread.start()
        return _builds[path.stem][1]


def _build(job: str, path: Path) -> None:
    """The workers take turns, so the second finds that the first has had the file built."""
    with suppress(OSError, sqlite3.Error):
        path.parent.mkdir(mode=0o700, exist_ok=True)
        with file_lock(path.with_name(f"{job}-lock")):
            if not path.exists():
                child = multiprocessing.get_context("spawn").Process(
                    target=call_in_child, args=(f"{preparing.__name__}.{job}",), daemon=True
                )
                child.start()
                child.join()
